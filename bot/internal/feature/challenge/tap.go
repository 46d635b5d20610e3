package challenge

import (
	"context"
	"slices"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
)

// tap handles an answer or hint button on a post. The first tap arms it and the
// second takes effect. Only a notice comes back, and only after the commit.
func (c *Challenges) tap(x *chat.Exchange, verb feature.Verb, object string) error {
	if x.From.Anonymous {
		return chat.Alert(sayAnonymous.In(x.Lang))
	}
	id, code := number(object)
	var hints []explain.Hint
	if verb == tapHint { // none is charged for before it is known
		p, err := c.readPost(x.Ctx, store.PostID(id))
		if err != nil {
			return err
		}
		if hints, err = c.judge(x, p.puzzle).hints(p.puzzle.Endgame.Position); err != nil {
			return err
		}
	}

	var play cards.Play
	var answered bool // before this tap
	t, err := store.Query(x.Ctx, c.env.Store, func(tx *store.Tx) (*try, error) {
		p, t, err := loadEntry(tx, store.PostID(id), x.From)
		if err != nil {
			return nil, err
		}
		var legal bool
		if play, legal = picker.Decode(p.puzzle.Endgame.Position, code); verb == tapPlay && !legal {
			return nil, chat.ErrStale
		}
		if fresh, err := tx.MarkApplied(x.ID); !fresh || !t.open {
			return t, err
		}
		if answered = !t.counts() || t.Opened; !answered {
			t.tap(x.Action.Data, verb, play, hints)
		}
		return t, t.enter(tx, p)
	})
	if err != nil {
		return err
	}
	x.Yield()
	return x.Notify(c.notice(x, t, verb, play, hints, answered))
}

func (t *try) tap(button string, verb feature.Verb, play cards.Play, hints []explain.Hint) {
	switch {
	case verb == tapHint && t.Game.Stage >= len(hints):
		t.Game.Armed = ""
	case t.Game.Armed != button:
		t.Game.Armed = button
	case verb == tapHint:
		t.hint(hints)
	default:
		t.play(play, slices.Contains(t.puzzle.Solution.Winning, play))
	}
}

// notice says where the player stands, so a redelivered tap is told the same as the first time.
func (c *Challenges) notice(x *chat.Exchange, t *try, verb feature.Verb, play cards.Play, hints []explain.Hint, answered bool) chat.Notice {
	l := x.Lang
	armed := t.Game.Armed == x.Action.Data
	var body text.Text
	switch {
	case !t.open:
		body = sayTooLate.Text(l)
	case t.puzzle.Author == t.Player:
		body = sayOwnPuzzle.Text(l)
	case answered:
		body = sayAlreadyAnswered(l, t)
	case t.Game.Lost:
		limited, cancel := context.WithTimeout(x.Ctx, reasonTime)
		defer cancel()
		body = sayWrongTap(l, t, judge{limited, c.env.Queue, feature.UnguardedTicket(x), t.puzzle}.refutation(t.position()))
	case t.Opened || !t.counts():
		body = sayRightTap(l, t)
	case verb == tapPlay:
		return chat.Notice{Text: sayConfirmTap(l, play)}
	default:
		body = sayHintTap(l, t, hints, armed)
	}
	return chat.Notice{Text: body.String(), Alert: !armed || t.Game.Stage > 0}
}
