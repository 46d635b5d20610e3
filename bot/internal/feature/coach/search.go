package coach

import (
	"cmp"
	"slices"

	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/solve"
)

// explain solves an open position whose game is not over. Its Line is never empty.
func (t *turn) explain(p cards.Position) (solve.Explanation, error) {
	if found, ok := t.found[p]; ok {
		return found, nil
	}
	found, err := t.Queue.Explain(t.x.Ctx, t.Ticket(t.x), p)
	if err == nil && found.Line == nil {
		err = queue.ErrTimeout
	} else if err == nil {
		t.found[p] = found
	}
	return found, err
}

// replyAndAdvise brings the game to where the user must act: the bot has played its
// seats or, in a live game, has advice for the player.
func (t *turn) replyAndAdvise() error {
	for e := t.now(); t.Against && !e.Over() && e.Position.Turn != t.player(); e = t.now() {
		if err := t.playBest(); err != nil {
			return err
		}
	}
	if t.Answered {
		return nil
	}
	return t.advise()
}

// advise finds the player's play in a live game. Advice once given stands, since they may have followed it.
func (t *turn) advise() error {
	e := t.now()
	if _, given := t.advice(); given || t.Against || e.IsHidden() || e.Over() || e.Position.Turn != t.player() {
		return nil
	}
	found, err := t.explain(e.Position)
	if err != nil {
		return err
	}
	t.Advice = cmp.Or(t.solver.Advised(t.x, e.Position), picker.Code(found.Line[0].Play))
	if found.Verdict == cards.Win {
		t.Slip = nil
	}
	return nil
}

// playBest makes the advised play, or else the best one, for the mover.
func (t *turn) playBest() error {
	play, err := t.best()
	if err == nil {
		t.record(play)
	}
	return err
}

// best gives the play that the player was told to make now, or else the best for the mover.
func (t *turn) best() (cards.Play, error) {
	if play, given := t.advice(); given {
		return play, nil
	}
	found, err := t.explain(t.now().Position)
	if err != nil {
		return cards.Play{}, err
	}
	return found.Line[0].Play, nil
}

// play makes a play that the user chose or reported, and notes if it is a slip.
func (t *turn) play(play cards.Play) {
	e := t.now()
	p, advised := e.Position, picker.Code(play) == t.Advice
	t.record(play)
	if advised || e.IsHidden() || !p.SameSide(p.Turn, t.player()) {
		return
	}
	// A search that fails here only leaves the slip unnamed.
	before, err := t.explain(p)
	if err != nil || before.Verdict != cards.Win || slices.Contains(before.Winning, play) {
		return
	}
	if v, _, err := t.value(p, play); err == nil && v == cards.Loss {
		t.Slip = &slip{At: len(t.Plays) - 1, Better: picker.Code(before.Winning[0])}
	}
}

// value gives the verdict for the mover's side after a play, and the line that follows it.
func (t *turn) value(p cards.Position, play cards.Play) (cards.Verdict, []cards.Step, error) {
	next := p.Apply(play)
	if t.Start.At(next).Over() {
		return cards.Win, nil, nil
	}
	found, err := t.explain(next)
	if p.SameSide(p.Turn, next.Turn) {
		return found.Verdict, found.Line, err
	}
	return found.Verdict.Opposite(), found.Line, err
}
