// Package coach keeps a player's current game: a start, its rules and the moves
// since. An answer is that game before any move. The coach takes moves, repairs
// and corrections, says what to play, or plays the other seats perfectly.
package coach

import (
	"strconv"
	"strings"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/feature/solving"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/session"
)

// The verbs of buttons in a game. Their object is "REVISION.ARGUMENT", and they
// work only while the game is at that revision.
const (
	makePlay  feature.Verb = 'P' // the mover makes a play
	makeReply feature.Verb = 'R' // the player takes the advice, and the next seat makes a play
	undo      feature.Verb = 'U'
	goBack    feature.Verb = 'G' // to before the slip
	restart   feature.Verb = 'Z'
	banKind   feature.Verb = 'B'
	accept    feature.Verb = 'A' // the index of an offer
	showGame  feature.Verb = 'V'
	showOwn   feature.Verb = 'O' // the player's own plays
	showHint  feature.Verb = 'H'
	showWhy   feature.Verb = 'W'
	showCrib  feature.Verb = 'C'
	showList  feature.Verb = 'L'
	openPad   feature.Verb = 'K' // "r" for the reply to the advice, else for the mover
	tapPad    feature.Verb = 'T'
	tapEntry  feature.Verb = 'E' // on the keypad for entering hands
)

// The verbs that need no revision.
const (
	stepTo feature.Verb = 'N' // "STEP.TOKEN"
	resume feature.Verb = 'v' // the game as it stands; no object
)

var resumeAction = feature.Action(feature.Coach, resume, "")

type coach struct {
	feature.Env
	solver solving.Solving
}

// New makes the feature.
func New(env feature.Env, solver solving.Solving) chat.Feature {
	c := coach{env, solver}
	return chat.Feature{
		Name:    feature.Coach,
		Act:     c.act,
		Focused: chat.Handle(c.message, intent.Resume, intent.Command, intent.Position, intent.Call, intent.Rob, intent.Double, intent.Away),
		Default: chat.Handle(c.message, intent.Cards, intent.Moves, intent.Repair, intent.Question, intent.Correction, intent.Talk,
			intent.Show, intent.Resume, intent.Followed, intent.Undo, intent.Redo, intent.Restart, intent.Quit, intent.GiveUp, intent.Hint, intent.Why,
			intent.List, intent.Crib, intent.Count, intent.Follow, intent.Step, intent.Try, intent.Picture, intent.Rules),
	}
}

func (c coach) act(x *chat.Exchange) error {
	verb, object := feature.Split(x.Action)
	number, argument, _ := strings.Cut(object, ".")
	n, _ := strconv.ParseUint(number, 36, 32)
	t := c.turn(x)
	switch {
	case x.Message.Inline != "":
		return chat.ErrStale
	case verb == feature.Keypad:
		return c.openKeypad(x, 0, 0)
	case verb == tapEntry:
		e := &entering{coach: c, x: x}
		return session.Open(x, e, session.Revision(n), func(s *session.Session) error { return picker.Tap(s, x.Lang, e, picker.Key(argument)) })
	case verb == stepTo:
		return t.openToken(feature.Step, argument, int(n))
	case verb == feature.SitDown:
		return t.sitDown(object)
	case verb == resume:
		return t.open(session.Current, t.refresh)
	case verb >= 'A' && verb <= 'Z':
		return t.open(session.Revision(n), func() error { return t.press(verb, argument) })
	}
	x.KeepPressed()
	return t.openToken(verb, object, 0)
}

// openToken handles a button under an answer, which holds the endgame itself.
func (t *turn) openToken(verb feature.Verb, object string, step int) error {
	token, made, _ := strings.Cut(object, "_")
	e, err := endgame.FromToken(token)
	if err != nil || verb != feature.Why && e.IsHidden() != (verb == feature.Track) {
		return chat.ErrStale
	}
	t.game = game{Start: e.PlayedBy(e.Player()), Against: verb == feature.Try}
	switch verb {
	case feature.Step:
		return t.show(func() (chat.Reply, error) { return t.stepView(step) })
	case feature.Why:
		return t.show(t.whyView)
	case feature.List:
		return t.show(t.listView)
	case feature.Follow, feature.Try, feature.Track:
		if i, err := strconv.Atoi(made); err == nil && i >= 0 && i < len(e.Plays()) {
			t.step(e.Plays()[i])
		}
		return t.begin()
	}
	return chat.ErrStale
}

// revision numbers the states of a game, so that an old button can be told from a current one.
type revision uint32

func (r revision) action(verb feature.Verb, argument string) chat.Action {
	return feature.Action(feature.Coach, verb, strconv.FormatUint(uint64(r), 36)+"."+argument)
}
