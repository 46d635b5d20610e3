package game

import (
	"slices"
	"strconv"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/session"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/match"
)

// gatherTime is how long a group has to take the seats.
const gatherTime = 2 * time.Minute

// open shows the game that the user or the group is at, or else begins one. The user's own table is dropped if the
// setup has changed before they have a stake in it. If discard names it, it is dropped or else resigned.
func (v *visit) open(w wish, discard tableID) error {
	if v.x.Chat.Group {
		return v.openLobby(w)
	}
	return session.Begin(v.x, v, func(tx *store.Tx, found bool) error {
		chosen := choose(tx, v.x.Chat.ID, w)
		if !found {
			v.t = tableIn(tx, v.x.Chat.ID)
		}
		switch {
		case v.t == nil:
		case v.t.inGroup():
			v.remark = text.If(w != nil, sayNextAlone(v.l, chosen))
			return nil
		case uncommitted(v.t.Match.View(0)) && (v.t.ID == discard || v.t.Setup != chosen):
		case v.t.ID == discard && v.t.Match.Resign(0) == nil:
			result, _ := v.t.Match.Result()
			v.remark = sayDiscarded(v.l, result.Scores[0])
			v.t.score(tx)
		default:
			v.offerDeal, v.remark = true, text.If(v.t.Setup != chosen, sayNextGame(v.l, chosen))
			return nil
		}
		v.t = v.newTable(chosen)
		v.t.Seats[0].User = v.x.From.ID
		v.deal(tx, v.t)
		return nil
	})
}

// uncommitted reports whether a player may leave a game at no cost: it has no landlord, or they have made no call or play.
func uncommitted(v match.View) bool {
	called := slices.ContainsFunc(v.Calls, func(c match.Call) bool { return c.Player == v.Me })
	return v.Phase == match.Bidding || v.Phase != match.Over && !called && !hasPlayed(v)
}

func hasPlayed(v match.View) bool {
	return slices.ContainsFunc(v.Turns, func(t match.Turn) bool { return t.Player == v.Me })
}

// openLobby brings a group's table to the bottom of the chat, making it if there is none.
// Once anyone is seated, only those who are may change its setup.
func (v *visit) openLobby(w wish) error {
	if slices.Contains(v.x.Settings.Off, name) {
		return v.x.Notify(chat.Notice{Text: chat.SayCommandOff(v.l, name).String()})
	}
	return session.Begin(v.x, v, func(tx *store.Tx, found bool) error {
		switch chosen := choose(tx, v.x.Chat.ID, w); {
		case !found && v.id != "", found && v.t.Chat != v.x.Chat.ID:
			return chat.ErrStale
		case !found:
			v.t = v.newTable(chosen)
			v.t.Deadline = tx.Now.Add(gatherTime)
		case v.x.Kind == chat.Press && (w == nil || v.t.Match != nil):
			return chat.Alert(sayTableOpen.In(v.l))
		case chosen == v.t.Setup:
		case v.t.Match != nil:
			v.remark = sayNextGame(v.l, chosen)
		case !v.seated && v.t.people() > 0:
			return chat.Alert(saySeatedChoose.In(v.l))
		default:
			v.t.Setup = chosen
		}
		v.t.ShownAt = tx.Now // keeps the clock from posting it too
		return nil
	})
}

func (v *visit) newTable(s setup) *table {
	in := v.x.Chat
	return &table{ID: tableID(strconv.FormatUint(v.Seed(), 36)), Chat: in.ID, Setup: s, Topic: in.Topic, Thread: in.Thread, Lang: v.l.Tag()}
}

// join seats the user who has followed a table's link, and deals once it is full.
func (v *visit) join() error {
	return session.Begin(v.x, v, func(tx *store.Tx, found bool) error {
		switch other := seatedAt(tx, v.x.From.ID); {
		case !found || !v.t.inGroup():
			return chat.Alert(sayTableGone.In(v.l))
		case v.seated:
			v.unchanged = true
			return nil
		case v.t.Match != nil:
			return chat.Alert(sayTableFull.In(v.l))
		case other != nil && other.inGroup() && !other.over():
			return chat.Alert(sayAtAnother.In(v.l))
		}
		free, _ := v.t.place(0)
		v.t.Seats[free].User = v.x.From.ID
		if v.t.people() == len(v.t.Seats) {
			v.deal(tx, v.t)
		}
		return nil
	})
}

// start deals at the word of one who is seated, with robots in the empty seats.
func (v *visit) start() error {
	v.dealing = true
	return session.Begin(v.x, v, func(tx *store.Tx, found bool) error {
		if found && !v.seated {
			return chat.Alert(sayJoinFirst.In(v.l))
		} else if !found || v.t.Match != nil {
			return chat.ErrStale
		}
		v.deal(tx, v.t)
		return nil
	})
}

func (g Games) deal(tx *store.Tx, t *table) {
	t.Match = match.NewIn(t.Setup.Mode, g.Seed())
	t.startTurn(tx.Now)
}
