package queue

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/canju/canju/engine/solve"
)

const secondTryFactor = 5

// Job is work that needs a core and a solver. It reports whether it finished
// before the context ended. It must not keep the solver, and must lift any
// Budget that it sets.
type Job func(context.Context, *solve.Solver) (finished bool)

// attempter makes an attempt at one search, waiting for its slot first.
type attempter func(attempt) error

// Do gives a job a short try and, if it does not finish, runs it again with its
// full time. A user gets the solver that they last used where it is free, with
// what it learnt. The error is ErrBusy, ErrTimeout, the context's or the solver's.
func (q *Queue) Do(ctx context.Context, t Ticket, job Job) error {
	return q.counted(q.searchHere(q.complete(t), false, job.attempter(ctx)))
}

// complete fills in what a ticket leaves out. A search with more than the usual time is slow.
func (q *Queue) complete(t Ticket) Ticket {
	t.Since, t.Timeout = cmp.Or(t.Since, time.Now()), cmp.Or(t.Timeout, q.options.Timeout)
	t.Slow = t.Slow || t.Timeout > q.options.Timeout
	return t
}

func (q *Queue) searchHere(t Ticket, large bool, run attempter) error {
	again := q.full(t, q.searches)
	again.claim.onlyOwn = true
	if err := run(again); !errors.Is(err, ErrBusy) {
		return err
	}
	if final, err := q.try(t, large, run, q.searches); final {
		return err
	}
	return run(q.full(t, q.searches))
}

// try gives a search its short try, and reports whether that is the end of it. If
// it would then have to wait in the next lane, it gets a longer try meanwhile:
// otherwise a position that needs a tenth of a second could wait for a whole timeout.
// A large game will probably use up its try, so small ones go ahead of it.
func (q *Queue) try(t Ticket, large bool, run attempter, next *lane) (final bool, err error) {
	trying := t
	trying.Slow = t.Slow || large
	first := q.quick(trying, q.tries, min(q.options.Try, t.Timeout))
	err = run(first)
	if !errors.Is(err, ErrTimeout) || t.Timeout <= first.limit {
		return true, err
	}
	second := q.quick(trying, q.secondTries, secondTryFactor*q.options.Try)
	if t.Timeout <= second.limit || next.couldBegin(q.full(t, next).claim) {
		return false, nil
	}
	err = run(second)
	return !cutShort(err), err
}

// counted passes on the error of a search's last attempt, and counts it if it is a timeout.
func (q *Queue) counted(err error) error {
	if errors.Is(err, ErrTimeout) {
		q.Metrics.Timeouts.Inc()
	}
	return err
}

// cutShort reports whether a search ended for lack of time or room, and so may have found something in its tries.
func cutShort(err error) bool { return errors.Is(err, ErrTimeout) || errors.Is(err, ErrBusy) }

func (job Job) attempter(ctx context.Context) attempter {
	return func(a attempt) error {
		return a.inSlot(ctx, func(s *slot) error { return job.run(ctx, a, s) })
	}
}

// run runs the job on the solver of a slot that the caller holds.
func (job Job) run(ctx context.Context, a attempt, s *slot) error {
	// The slot gets its solver back only if no panic has left it half-changed.
	solver := s.solver
	s.solver = nil
	if solver == nil {
		solver = solve.New(a.lane.options)
	}
	err := a.run(ctx, func(ctx context.Context) error {
		if !job(ctx, solver) {
			return cmp.Or(ctx.Err(), ErrTimeout)
		}
		return nil
	})
	if solver.Err() != nil {
		return solver.Err()
	}
	s.solver = solver
	return err
}
