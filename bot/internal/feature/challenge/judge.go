package challenge

import (
	"context"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/reason"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
	"github.com/canju/canju/engine/puzzle"
	"github.com/canju/canju/engine/solve"
)

// judge makes the searches of one player's game.
type judge struct {
	ctx    context.Context
	queue  *queue.Queue
	ticket queue.Ticket
	puzzle store.Puzzle
}

func (v visit) judgeOf(z store.Puzzle) judge {
	return judge{v.x.Ctx, v.Queue, feature.UnguardedTicket(v.x), z}
}

// wins reports whether a play keeps the win for the mover's side.
func (j judge) wins(p cards.Position, play cards.Play) (bool, error) {
	if p == j.puzzle.Endgame.Position {
		return slices.Contains(j.puzzle.Solution.Winning, play), nil
	}
	var verdict cards.Verdict
	err := j.queue.Do(j.ctx, j.ticket, func(ctx context.Context, s *solve.Solver) bool {
		verdict = s.Value(ctx, p, play)
		return verdict != cards.Unknown
	})
	return err == nil && verdict == cards.Win, err
}

// replies plays on from p until the player has a play to make, or the game is over.
func (j judge) replies(p cards.Position) (steps []cards.Step, err error) {
	for !j.puzzle.Endgame.At(p).Over() && (p.Turn != j.puzzle.Endgame.Position.Turn || !p.CanBeat()) {
		var play cards.Play
		if p.CanBeat() {
			if play, err = j.best(p); err != nil {
				return nil, err
			}
		}
		steps, p = append(steps, cards.Step{Seat: p.Turn, Play: play}), p.Apply(play)
	}
	return steps, nil
}

// best is the bot's play: the defence that the puzzle was graded against or, in
// a member's position, which may be too large for that, the solver's best.
func (j judge) best(p cards.Position) (play cards.Play, err error) {
	err = j.queue.Do(j.ctx, j.ticket, func(ctx context.Context, s *solve.Solver) bool {
		if j.puzzle.Use != store.Posed {
			play = puzzle.Respond(ctx, s, p, j.puzzle.Endgame.Position.Turn)
			return ctx.Err() == nil
		}
		best := s.Best(ctx, p)
		play = best.Play
		return best.Verdict != cards.Unknown
	})
	return play, err
}

// refutation is the rest of a game that has been thrown away. It is nil if the
// search fails, since the verdict is worth more than its proof.
func (j judge) refutation(p cards.Position) []cards.Step {
	found, _ := j.queue.Explain(j.ctx, j.ticket, p)
	return found.Line
}

// hints gives a turn's hints, of which the last names a winning play. There are none if no play loses.
func (j judge) hints(p cards.Position) ([]explain.Hint, error) {
	return reason.FindHints(j.ctx, j.queue, j.ticket, p)
}

// reasonTime is how long a verdict may wait for its reason.
const reasonTime = time.Second

// reason finds why a play wins or loses. Like a refutation, it is empty if the search fails.
func (j judge) reason(p cards.Position, play cards.Play) explain.Reason {
	ctx, cancel := context.WithTimeout(j.ctx, reasonTime)
	defer cancel()
	found, _ := reason.Find(ctx, j.queue, j.ticket, p, play)
	return found
}

// why says why a first play of the puzzle wins.
func (j judge) why(l text.Lang, play cards.Play) text.Text {
	return reason.Labelled(l, reason.Text(l, j.puzzle.Endgame, j.reason(j.puzzle.Endgame.Position, play)))
}

// whyNot says why a play loses, and nothing of the one that wins.
func (j judge) whyNot(l text.Lang, p cards.Position, play cards.Play) text.Text {
	if found := j.reason(p, play); found.Trap != nil {
		return reason.Labelled(l, reason.Trap(l, j.puzzle.Endgame.At(p), found))
	}
	return nil
}
