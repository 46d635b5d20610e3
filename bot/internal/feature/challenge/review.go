package challenge

import (
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
)

// mostMistakes is how many failed puzzles the book gives a button each.
const mostMistakes = 6

// showBook shows 错题本: the failed puzzles, and when each comes back.
func (c *Challenges) showBook(x *chat.Exchange) error {
	mistakes, err := store.Query(x.Ctx, c.env.Store, func(tx *store.Tx) ([]store.Mistake, error) { return tx.Mistakes(x.From.ID) })
	if err != nil {
		return err
	}
	l, now := x.Lang, c.env.Now()
	var buttons []chat.Button
	for _, m := range mistakes[:min(len(mistakes), mostMistakes)] {
		buttons = append(buttons, button(mistakeLabel(l, m, now), review, int64(m.Puzzle)))
	}
	ways := []chat.Button{button(puzzleLabel.In(l), next), button(moreLabel.In(l), menu)}
	return x.Update(chat.Reply{Text: sayBook(l, len(mistakes), countDue(mistakes, now)), Buttons: append(chat.Grid(1, buttons...), ways)})
}

func (c *Challenges) review(x *chat.Exchange, id store.PuzzleID) error {
	return c.begin(x, func(tx *store.Tx) (*try, error) { return reviewTry(tx, x.From, id) })
}

// reviewTry sets a failed puzzle afresh.
func reviewTry(tx *store.Tx, user chat.User, id store.PuzzleID) (*try, error) {
	t, err := loadTry(tx, id, user)
	if err != nil {
		return nil, err
	} else if t.Review.IsZero() {
		return nil, chat.ErrStale
	}
	t.Game.Mode, t.Game.Slips = store.InReview, 0
	t.rewind(0)
	return t, nil
}

func countDue(mistakes []store.Mistake, now time.Time) (due int) {
	for _, m := range mistakes {
		if !m.Due.After(now) {
			due++
		}
	}
	return due
}
