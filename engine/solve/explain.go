package solve

import (
	"context"
	"time"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/solve/internal/line"
)

// Explanation is a verdict with what a player wants to know beside it.
type Explanation struct {
	Verdict cards.Verdict
	// Winning holds the winning plays found, best first; Complete says that there is no other.
	Winning  []cards.Play
	Complete bool
	// Line is a whole game: on a win it opens with Winning[0], on a loss with
	// the best try. It is nil only if ctx ended first.
	Line []cards.Step
	// Only holds the places in Line where the winning side has a choice, one play
	// alone wins, and that play does not simply go out. Turns not settled in time are left out.
	Only []int
	// Replies holds, on a win, up to three likely replies to Winning[0] other than the line's.
	Replies []Reply
	// Second is, for a lost lead, the verdict for the same side if the next opponent led instead.
	Second cards.Verdict
}

// Reply is a play that an opponent might make, and the winning answer to it.
// With three hands, any other turn before or between the two is a pass.
type Reply struct{ If, Then cards.Step }

const mostReplies = 3

// Explain solves p and proves a line, then spends about the extra time on the
// rest: a testing line, the other winning plays, likely replies, and moving second.
// If all of that fits, the result depends on nothing but p.
func (s *Solver) Explain(ctx context.Context, p cards.Position, extra time.Duration) Explanation {
	r := s.Solve(ctx, p)
	e := Explanation{Verdict: r.Verdict, Complete: r.Verdict != cards.Unknown}
	if _, over := p.Winner(); over || r.Verdict == cards.Unknown {
		return e
	}
	// Each extra has until its share of the time is up, and leaves what it does not need to the next.
	began := time.Now()
	until := func(percent time.Duration, work func(spare context.Context)) {
		spare, cancel := context.WithDeadline(ctx, began.Add(extra/100*percent))
		defer cancel()
		work(spare)
	}
	pl := line.New(ctx, s.prove, p, lineSteps)
	pl.Settle(r.Verdict)
	until(20, func(spare context.Context) { e.Line = pl.Draft(ctx, spare) })
	if e.Line == nil && r.Verdict == cards.Win { // ctx has ended, and with wild cards the plays alone take long to go through
		e.Winning, e.Complete = []cards.Play{r.Play}, false
		return e
	}
	if r.Verdict == cards.Loss {
		until(40, func(spare context.Context) { e.Second = s.second(spare, p) })
		until(75, func(spare context.Context) { e.Line = pl.Sharpen(ctx, spare, e.Line) })
		until(90, func(spare context.Context) { e.Line = pl.Perfect(spare, e.Line) })
		until(100, func(spare context.Context) { e.Only = pl.Only(spare, e.Line) })
		return e
	}
	choices := unsettled(pl.Plays(p))
	until(35, func(spare context.Context) { s.settle(spare, p, choices) })
	until(75, func(spare context.Context) { e.Line = pl.Sharpen(ctx, spare, e.Line) })
	until(85, func(spare context.Context) { e.Line = pl.Perfect(spare, e.Line) })
	until(90, func(spare context.Context) { e.Only = pl.Only(spare, e.Line) })
	e.Winning = []cards.Play{e.Line[0].Play}
	until(100, func(spare context.Context) { e.Replies = replies(spare, pl, e.Line) })
	until(100, func(spare context.Context) { s.settle(spare, p, choices) })
	for _, c := range choices {
		if c.Play == e.Winning[0] {
			continue
		}
		if c.Verdict == cards.Win || c.Play == r.Play {
			e.Winning = append(e.Winning, c.Play)
		} else if c.Verdict == cards.Unknown {
			e.Complete = false
		}
	}
	return e
}

func (s *Solver) second(ctx context.Context, p cards.Position) cards.Verdict {
	if !p.Leading() {
		return cards.Unknown
	}
	other := p.Next(p.Turn)
	if p.SameSide(other, p.Turn) {
		other = p.Next(other)
	}
	return s.Solve(ctx, p.LedBy(other)).Verdict.Opposite()
}

// replies answers the likeliest plays against a winning line's first that the line does not show.
func replies(ctx context.Context, pl *line.Planner, game []cards.Step) []Reply {
	var found []Reply
	for _, reply := range pl.Likely(game) {
		if len(found) == mostReplies {
			break
		}
		if play, ok := pl.Best(ctx, reply.Then); ok {
			found = append(found, Reply{If: reply.Step, Then: cards.Step{Seat: reply.Then.Turn, Play: play}})
		}
	}
	return found
}
