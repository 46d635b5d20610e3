// Package solve finds the outcome of a position of open hands under perfect
// play. Every verdict is proven; a search that is cut short gives Unknown.
package solve

import (
	"cmp"
	"context"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/solve/internal/line"
	"github.com/canju/canju/engine/solve/internal/search"
	"github.com/canju/canju/engine/solve/internal/threads"
)

// DefaultMemory is the budget of a Solver whose Options name none.
const DefaultMemory = 256 << 20

// Options sets what a Solver may use.
type Options struct {
	Memory  int64      // bytes at most, taken only as a search needs them; 0 is DefaultMemory
	Threads int        // threads for one search; 0 is one
	Cores   Cores      // if set, each thread past the first must borrow its core here
	Without Techniques // to switch off, which changes no verdict, only the work
}

// Cores lends idle cores to a search. Its methods are called from several goroutines.
type Cores interface {
	// Borrow takes a core if one is idle. It never waits.
	Borrow() bool
	// Wanted reports whether borrowed cores should be returned now.
	Wanted() bool
	// Return gives a borrowed core back.
	Return()
}

// Solver answers questions about positions, one at a time. What it learns
// serves later questions about the same game, until Reset.
type Solver struct {
	memory  int64
	pool    *threads.Pool
	without Techniques
	prover  *search.Prover
	err     error
}

// New makes a Solver.
func New(o Options) *Solver {
	return &Solver{memory: cmp.Or(o.Memory, DefaultMemory), without: o.Without, pool: threads.New(o.Threads, o.Cores)}
}

// Reset forgets everything learnt, the node count and the budget. It is cheap after a small search.
func (s *Solver) Reset() {
	s.pool.Reset()
	s.err = nil
	if s.prover != nil {
		s.prover.Reset()
	}
}

// Err gives the last panic on a search's helper thread since New or Reset, with
// its stack, or nil. That search gave Unknown, and the Solver is still usable.
func (s *Solver) Err() error { return s.err }

// Nodes counts the positions whose moves were searched since New or Reset.
func (s *Solver) Nodes() uint64 { return s.pool.Nodes() }

// Budget lets the following questions search that many more nodes between
// them; past it they give Unknown. Zero lifts the limit. On one thread a
// budget, unlike a deadline, gives the same results every run.
func (s *Solver) Budget(nodes uint64) { s.pool.Budget(nodes) }

// Result is a verdict for the side to move.
type Result struct {
	Verdict cards.Verdict
	Play    cards.Play // on a win, a winning play, which may be a pass
}

// Solve gives the verdict for the side to move, and one winning play.
func (s *Solver) Solve(ctx context.Context, p cards.Position) Result {
	if winner, over := p.Winner(); over {
		if p.SameSide(p.Turn, winner) {
			return Result{Verdict: cards.Win}
		}
		return Result{Verdict: cards.Loss}
	}
	return Result(s.prove(ctx, p, 0))
}

// prove is the Solver as a line.Oracle.
func (s *Solver) prove(ctx context.Context, p cards.Position, nodes uint64) threads.Answer {
	if s.prover == nil {
		s.prover = search.New(p.Rules, search.Techniques(s.without), s.memory, s.pool.Size())
	}
	s.prover.SetRules(p.Rules)
	answer, err := s.pool.Run(ctx, nodes, func(t *threads.Thread) threads.Answer { return s.prover.Prove(t, p) })
	if err != nil {
		s.err, s.prover = err, nil // its tables may be half written
	}
	return answer
}

// Value gives the verdict for the side to move if it makes the given legal play.
func (s *Solver) Value(ctx context.Context, p cards.Position, play cards.Play) cards.Verdict {
	return line.Oracle(s.prove).Value(ctx, p, play, 0)
}
