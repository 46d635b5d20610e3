package solve

import (
	"context"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/solve/internal/line"
)

// How many positions the search for exact lengths may visit.
const (
	bestSteps = 4_000
	lineSteps = 100_000
)

// Choice is a legal play with the verdict for the side that makes it.
type Choice struct {
	Play    cards.Play
	Verdict cards.Verdict
}

// Choices values every legal play, the ones a good player would think of first.
// Those not settled when the search is cut short are Unknown.
func (s *Solver) Choices(ctx context.Context, p cards.Position) []Choice {
	if _, over := p.Winner(); over {
		return nil
	}
	choices := unsettled(line.New(ctx, s.prove, p, 0).Plays(p))
	s.settle(ctx, p, choices)
	return choices
}

func unsettled(plays []cards.Play) []Choice {
	choices := make([]Choice, len(plays))
	for i, play := range plays {
		choices[i].Play = play
	}
	return choices
}

// settle values the Unknown choices in rounds, so that a hard one cannot use up the time of the easy ones.
func (s *Solver) settle(ctx context.Context, p cards.Position, choices []Choice) {
	for _, nodes := range [...]uint64{500, 20_000, 0} {
		for i, c := range choices {
			if c.Verdict == cards.Unknown {
				choices[i].Verdict = line.Oracle(s.prove).Value(ctx, p, c.Play, nodes)
			}
		}
		if ctx.Err() != nil {
			return
		}
	}
}

// Best gives the play a perfect player makes, with the verdict for their side:
// the most ordinary of the quickest wins or, in a lost position, the defence that
// leaves the winner most only-moves and traps. In a large position these give way to what is natural.
// On Unknown the play is legal but only a guess. The game must not be over.
func (s *Solver) Best(ctx context.Context, p cards.Position) Choice {
	r, pl := s.Solve(ctx, p), line.New(ctx, s.prove, p, bestSteps)
	if r.Verdict != cards.Unknown {
		pl.Settle(r.Verdict)
		if play, ok := pl.Best(ctx, p); ok {
			return Choice{play, r.Verdict}
		}
	}
	if r.Verdict != cards.Win {
		r.Play = pl.Plays(p)[0]
	}
	return Choice{r.Play, r.Verdict}
}

// Line gives every turn from p until a hand is empty, each side choosing as Best
// does. It is nil if the search is cut short.
func (s *Solver) Line(ctx context.Context, p cards.Position) []cards.Step {
	v := s.Solve(ctx, p).Verdict
	if v == cards.Unknown {
		return nil
	}
	pl := line.New(ctx, s.prove, p, lineSteps)
	pl.Settle(v)
	return pl.Perfect(ctx, pl.Sharpen(ctx, ctx, pl.Draft(ctx, ctx)))
}
