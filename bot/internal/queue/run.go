package queue

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"
)

// Small is the memory that a job of Run can have without waiting for it: each slot of its lane has this much.
const Small = 8 << 20

const idleLimit = time.Minute

// ErrNoMemory refuses a job that needs more memory than the queue could ever give it.
var ErrNoMemory = errors.New("the job needs more memory than CANJU_MEMORY allows")

// Run runs work that needs a core and so many bytes, but none of the queue's
// solvers. It has lanes of its own, so it holds up no search, and work that is
// larger than Small holds up none that is not. Work must return soon after its
// context ends. The error is ErrBusy, ErrTimeout, ErrNoMemory, the context's or its own.
func (q *Queue) Run(ctx context.Context, t Ticket, memory int64, work func(context.Context) error) error {
	if memory > Small {
		return q.runLarge(ctx, t, memory, work)
	}
	a := q.quick(t, q.briefs, q.workTime(t))
	return a.inSlot(ctx, func(*slot) error { return a.run(ctx, work) })
}

func (q *Queue) runLarge(ctx context.Context, t Ticket, memory int64, work func(context.Context) error) error {
	if memory > q.mostMemory {
		return ErrNoMemory
	}
	a := q.large(t, q.pictures)
	return a.inSlot(ctx, func(*slot) error {
		if err := reserve(ctx, q.pictureMemory, memory, a.claim.until); err != nil {
			return err
		}
		defer giveBack(q.pictureMemory, memory)
		return a.run(ctx, work)
	})
}

// RunIdle runs Small work that nobody waits for, if nothing else runs. As soon as
// anything does, the work's context ends and the error is ErrBusy.
func (q *Queue) RunIdle(ctx context.Context, work func(context.Context) error) error {
	idle, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	if !q.cores.background.CompareAndSwap(nil, &stop) {
		return ErrBusy
	}
	defer q.cores.background.Store(nil)
	if !q.Idle() {
		return ErrBusy
	}
	if err := within(idle, idleLimit, work); err != nil {
		return cmp.Or(context.Cause(idle), err)
	}
	return nil
}

// Idle reports whether nothing runs but background work.
func (q *Queue) Idle() bool { return q.cores.used.Load() == 0 }

// reserve waits for memory, and gives ErrBusy if it has none by the given time.
func reserve(ctx context.Context, budget *semaphore.Weighted, bytes int64, until time.Time) error {
	waiting, cancel := context.WithDeadline(ctx, until)
	defer cancel()
	if !budget.TryAcquire(bytes) && budget.Acquire(waiting, bytes) != nil {
		return cmp.Or(ctx.Err(), ErrBusy)
	}
	return nil
}

func giveBack(budget *semaphore.Weighted, bytes int64) {
	if bytes > 0 {
		runtime.GC() // or the next job would take its memory on top of this one's garbage
		budget.Release(bytes)
	}
}
