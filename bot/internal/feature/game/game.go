// Package game is /play: a whole game against two robots, or among a group's
// members, who play in private while the group sees the table. Every view is
// made from a match.View or a match.Public, so none can hold another's cards.
package game

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/session"
	"github.com/canju/canju/engine/robot"
)

const name = "play"

// The verbs of its buttons. Their object is "TABLE.MOVES.ARGUMENT"; the capitals
// work only while that many moves have been made.
const (
	newGame   feature.Verb = 'n' // in place of the table, if one is named
	setUp     feature.Verb = 'o' // a setup's code; none shows the choices
	join      feature.Verb = 'j'
	start     feature.Verb = 's'
	review    feature.Verb = 'r'
	showTable feature.Verb = 'v'
	showCount feature.Verb = 'c'
	goAway    feature.Verb = 'a' // 托管
	comeBack  feature.Verb = 'b'
	askResign feature.Verb = 'q'
	resign    feature.Verb = 'x' // the cost that was quoted
	makeMove  feature.Verb = 'M' // a match.Move, as it prints
	showHint  feature.Verb = 'H'
	tapPad    feature.Verb = 'T' // a picker.Key; none opens the keypad
)

// Games is the feature.
type Games struct {
	feature.Env
	// Robot is the best robot. It also gives the hints, and plays for those who are away.
	Robot robot.Player
	// Pace is the pause at each person's turn while all of them are away, in which they can come back.
	// A fifth of it is the least time that a robot takes to pass among people.
	Pace time.Duration
}

// Feature is the entry for the table of features.
func (g Games) Feature() chat.Feature {
	defaults := chat.Handle(g.recall, intent.GiveUp, intent.Hint, intent.Away)
	defaults[intent.Review] = func(x *chat.Exchange) error { return g.visit(x, "").review() }
	return chat.Feature{
		Name:     name,
		Commands: []chat.Command{{Name: name, About: aboutPlay.In, Handle: g.command}},
		Focused:  chat.Handle(g.typed, slices.Concat(tableTalk, otherTalk)...),
		Default:  defaults,
		Claims:   claims, Act: g.act, Run: g.run, Forget: forget, Move: moveGroup,
	}
}

func (g Games) command(x *chat.Exchange) error {
	v, r := g.visit(x, ""), readRequest(x.Text)
	v.remark = sayUnmet(x.Lang, r)
	switch {
	case x.Chat.Group && v.remark != nil:
		return x.Say(v.remark)
	case !x.Chat.Group && (v.remark != nil || r.choices):
		return v.showChoices(r.wish)
	}
	return v.open(r.wish, "")
}

func (g Games) act(x *chat.Exchange) error {
	verb, object := feature.Split(x.Action)
	id, rest, _ := strings.Cut(object, ".")
	count, argument, _ := strings.Cut(rest, ".")
	v := g.visit(x, tableID(id))
	switch {
	case x.Message.Inline != "":
		return chat.ErrStale
	case verb == newGame:
		if id != "" {
			x.KeepPressed()
		}
		return g.visit(x, "").open(nil, v.id)
	case verb == setUp && x.Chat.Group:
		return v.openLobby(wishOf(argument))
	case verb == setUp:
		return v.showChoices(wishOf(argument))
	case id == "":
		return chat.ErrStale
	case verb == start:
		return v.start()
	case x.Chat.Group:
		return chat.ErrStale
	case verb == join:
		return v.join()
	case verb == review:
		return v.review()
	}
	at := session.Current
	if verb == makeMove || verb == showHint || verb == tapPad {
		moves, _ := strconv.ParseUint(count, 10, 16)
		at = session.Revision(moves)
	}
	err := v.play(at, func(s *session.Session) error { return v.do(s, verb, argument) })
	if verb == showTable && errors.Is(err, chat.ErrIdle) {
		return v.showFinished()
	}
	return err
}
