package challenge

import (
	"cmp"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/puzzle"
)

// startFromStock opens a challenge in a group, on another theme than its last unless one is asked for.
func (v visit) startFromStock(want store.Want) error {
	if want.Level == anyLevel {
		want.Level = 2 + puzzle.Level(v.Seed()%2) // what most of a group can manage
	}
	return v.start(func(tx *store.Tx, last store.Puzzle) (store.Puzzle, error) {
		return takeStock(tx, fitted(want, last.Theme()), store.Challenge)
	})
}

// start opens a challenge in a group, if its rules allow. Set is given the group's last puzzle, and gives a stored one.
func (v visit) start(set func(tx *store.Tx, last store.Puzzle) (store.Puzzle, error)) error {
	if slices.Contains(v.x.Settings.Off, "puzzle") {
		return refuse(chat.SayCommandOff(v.l, "puzzle"))
	}
	rules, err := store.Query(v.x.Ctx, v.Store, func(tx *store.Tx) store.Rules { return tx.Rules(v.x.Chat.ID) })
	if err == nil && rules.AdminsOnly {
		err = v.needAdmin(sayAdminsStart)
	}
	if err != nil {
		return err
	}
	open := func(tx *store.Tx) (store.PuzzleID, error) {
		post, _ := tx.LastChallenge(rules.Chat)
		last, _ := tx.Puzzle(post.Puzzle)
		if last.OpenAt(tx.Now) {
			return 0, refuse(sayStillOpen(v.l, last.Closes.Sub(tx.Now)))
		} else if wait := post.Opened.Add(rules.Gap).Sub(tx.Now); wait > 0 {
			return 0, refuse(sayTooSoon(v.l, wait))
		}
		z, err := set(tx, last)
		z.Closes = tx.Now.Add(rules.Length)
		tx.SavePuzzle(z)
		return z.ID, err
	}
	return v.withStock(func() error { return v.publish(open) })
}

// needAdmin refuses anyone else with the given words.
func (v visit) needAdmin(why text.Phrase) error {
	if admin, err := v.Out.IsAdmin(v.x.Ctx, v.x.Chat.ID, v.x.From); admin || err != nil {
		return err
	}
	return refuse(why.Text(v.l))
}

// openChallenge gives a group's challenge, or nil if it has none whose time is not up.
func openChallenge(tx *store.Tx, group store.ChatID) *posted {
	last, _ := tx.LastChallenge(group)
	if p := loadPost(tx, last.ID); p != nil && p.puzzle.OpenAt(tx.Now) {
		return p
	}
	return nil
}

func (v visit) cancelTyped() error {
	if err := v.needAdmin(sayAdminsCancel); err != nil {
		return err
	}
	if cancelled, err := v.cancel(0); !cancelled {
		return cmp.Or(err, refuse(sayNoneOpen.Text(v.l)))
	}
	return v.x.Say(sayCancelled.Text(v.l))
}

// cancel ends the group's challenge, if it is the given one or that is 0, with
// no closing message. Points already won are kept.
func (v visit) cancel(id store.PostID) (cancelled bool, err error) {
	p, err := store.Query(v.x.Ctx, v.Store, func(tx *store.Tx) *posted {
		p := openChallenge(tx, v.x.Chat.ID)
		if !tx.MarkApplied(v.x.ID) || p == nil || id != 0 && id != p.ID {
			return nil
		}
		p.Due, p.puzzle.Closes = time.Time{}, tx.Now
		tx.SavePost(p.Post)
		tx.SavePuzzle(p.puzzle)
		return p
	})
	if cancelled = err == nil && p != nil; cancelled {
		v.retire(v.x.Ctx, p, sayCancelled)
	}
	return cancelled, err
}

// rank shows a group's tables, and in private the player's own record.
func (v visit) rank() error {
	if !v.x.Chat.Group {
		return v.showMenu()
	}
	return v.showPage(func(tx *store.Tx) chat.Reply {
		group, today := v.x.Chat.ID, dayOf(tx.Now)
		monday, ever := startOf(today-sinceMonday(today)), time.Time{}
		return chat.Reply{Text: sayStandings(v.l, v.x.From.ID,
			tx.Standings(group, monday), tx.Standings(group, ever), tx.GameStandings(group, monday), tx.GameStandings(group, ever))}
	})
}
