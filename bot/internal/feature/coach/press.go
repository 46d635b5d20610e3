package coach

import (
	"slices"
	"strconv"

	"github.com/canju/canju/bot/internal/answerwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/session"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
)

// press handles a button of the game as it stands.
func (t *turn) press(verb feature.Verb, argument string) error {
	switch verb {
	case makePlay, makeReply:
		e := t.choosing(verb == makeReply)
		play, ok := picker.Decode(e.Possible(), argument)
		if !ok || !e.Fits(play) || e.Over() {
			return chat.ErrStale
		}
		return t.choose(play, verb == makeReply)
	case undo, goBack, restart:
		return t.advance(func() error { return t.takeBack(verb) })
	case banKind:
		advice, given := t.advice()
		if !given || !refusable(t.now().Position, advice) {
			return chat.ErrStale
		}
		return t.advance(func() error {
			t.setBan(t.now().Position.Rules.Ban | cards.KindsOf(advice.Kind))
			return nil
		})
	case accept:
		i, err := strconv.Atoi(argument)
		if err != nil || i < 0 || i >= len(t.Offers) {
			return chat.ErrStale
		}
		next := t.Offers[i]
		for t.told > 0 && t.told <= len(next.Plays) && !slices.Equal(t.Plays[:t.told], next.Plays[:t.told]) {
			t.told-- // so that a repaired play is echoed
		}
		return t.advance(func() error { return t.adopt(next) })
	case showGame:
		return t.refresh()
	case openPad:
		if err := t.session.Commit(func(*store.Tx) error {
			t.Keys, t.PadReply = "", argument == "r"
			return nil
		}); err != nil {
			return err
		}
		return t.ShowPad()
	case tapPad:
		return picker.Tap(t.session, t.l, t, picker.Key(argument))
	default:
		return t.panel(verb)
	}
}

// choosing is the endgame in which the user picks a play: as it stands or, for a reply, after the advice.
func (t *turn) choosing(reply bool) endgame.Endgame {
	if advice, given := t.advice(); given && reply {
		return t.now().Apply(advice)
	}
	return t.now()
}

func (t *turn) choose(play cards.Play, reply bool) error {
	return t.advance(func() error {
		t.mark()
		if advice, given := t.advice(); given && reply {
			t.record(advice)
		}
		t.play(play)
		return nil
	})
}

func (t *turn) takeBack(verb feature.Verb) error {
	switch {
	case verb == undo && t.Restarted && t.Undone != nil:
		return t.redo()
	case t.displaced && t.Answered:
		return chat.Alert(sayResume.In(t.l))
	case len(t.Marks) == 0:
		return chat.Alert(sayNothingToUndo.In(t.l))
	case t.in.Wrong != nil && !t.repeats(intent.Move{Move: *t.in.Wrong}):
		return chat.Alert(sayNoSuchTurn.In(t.l))
	}
	to := t.Marks[len(t.Marks)-1]
	switch {
	case verb == restart:
		to = 0
	case t.Slip != nil && (verb == goBack || t.in.Marks.Has(intent.ToSlip)):
		to = t.Slip.At
	case t.in.Marks.Has(intent.Twice):
		to = t.Marks[max(len(t.Marks)-2, 0)]
	}
	t.remark, t.told = text.If(verb == undo, sayTakenBack(t.l, t.game, to)), to
	t.rewind(to)
	t.Restarted = verb == restart
	return nil
}

// redo brings back the plays that were last taken back.
func (t *turn) redo() error {
	if t.Undone == nil {
		return chat.Alert(sayNothingToRedo.In(t.l))
	}
	t.remark = sayRedone.Text(t.l)
	return t.adopt(*t.Undone)
}

// refusable reports whether an app might refuse the play's kind. None refuses
// singles or pairs, or a kind that has just been played.
func refusable(p cards.Position, play cards.Play) bool {
	return play.Kind > cards.Pair && play.Kind != p.Table.Kind
}

// Pad is the keypad for a play.
func (t *turn) Pad() (*picker.Pad, cards.Hand) {
	return &t.Keys, t.choosing(t.PadReply).Possible().Mover()
}

// ShowPad shows the keypad under the hands.
func (t *turn) ShowPad() error {
	e := t.choosing(t.PadReply)
	keys := picker.Keypad(t.l, e.Possible().Mover(), func(k picker.Key) chat.Action { return t.Number.action(tapPad, string(k)) })
	return t.x.Update(chat.Reply{
		Text:    text.Paragraphs(answerwords.Position(t.l, e), picker.SayTapped(t.l, t.Keys.Hand())),
		Buttons: append(keys, t.backRow()),
	})
}

// Confirm makes the play that was tapped.
func (t *turn) Confirm(_ *session.Session, tapped cards.Hand) error {
	readings, err := t.readings(t.choosing(t.PadReply), moveOf(tapped.Counts()))
	if err != nil {
		return err
	} else if len(readings) == 1 {
		return t.choose(readings[0], t.PadReply)
	}
	t.askWhich(readings, t.PadReply)
	return t.Show()
}
