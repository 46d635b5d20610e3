package queue

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

// flights lets equal questions share one search, which stops when its last asker leaves.
type flights struct {
	mu     sync.Mutex
	flying map[question]*flight
}

// flight is a shared search. Each asker waits in line on their own ticket, and
// whoever first gets a slot makes the attempt for all.
type flight struct {
	askers int             // guarded by flights.mu
	ctx    context.Context // ends when the last asker leaves
	cancel context.CancelFunc

	mu     sync.Mutex
	last   *sharedRun    // the latest attempt; nil before the first
	next   chan struct{} // closed when another begins
	answer answer        // the best so far
	spent  time.Duration // on the attempt that found it
}

// sharedRun is an attempt that has begun.
type sharedRun struct {
	attempt
	done chan struct{}
	err  error
}

// searcher makes an attempt in a slot that the caller holds.
type searcher func(context.Context, attempt, *slot) (answer, error)

// join gives the search for a question. The caller must leave it.
func (fs *flights) join(ctx context.Context, q question) *flight {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	f := fs.flying[q]
	if f == nil {
		f = &flight{next: make(chan struct{})}
		f.ctx, f.cancel = context.WithCancel(context.WithoutCancel(ctx))
		if fs.flying == nil {
			fs.flying = map[question]*flight{}
		}
		fs.flying[q] = f
	}
	f.askers++
	return f
}

// leave gives what the search has found so far.
func (fs *flights) leave(q question, f *flight) answer {
	fs.mu.Lock()
	f.askers--
	if f.askers == 0 {
		f.cancel()
		delete(fs.flying, q)
	}
	fs.mu.Unlock()
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.answer
}

// attempter makes one asker's attempts, but for those that another's make needless.
func (f *flight) attempter(ctx context.Context, search searcher) attempter {
	return func(a attempt) error {
		for {
			f.mu.Lock()
			last, next := f.last, f.next
			f.mu.Unlock()
			if last != nil {
				select {
				case <-last.done:
				case <-ctx.Done():
					return ctx.Err()
				}
				if last.standsFor(a) {
					return last.err
				}
			}
			a.claim.shared = next
			if s, err := a.lane.take(ctx, a.claim); err == nil {
				f.begin(a, s, search)
			} else if !errors.Is(err, errBegun) {
				return err
			}
		}
	}
}

// standsFor reports whether an attempt would end as this run did.
func (r *sharedRun) standsFor(a attempt) bool {
	if errors.Is(r.err, ErrBusy) { // it began late, and had only part of its time
		return a.claim.overdue()
	}
	return r.err == nil || r.lane == a.lane || errors.Is(r.err, ErrTimeout) && r.limit >= a.limit
}

// begin runs an attempt in the background, unless another has begun since it was asked for.
func (f *flight) begin(a attempt, s *slot, search searcher) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if a.claim.shared != f.next {
		a.lane.release(s)
		return
	}
	r := &sharedRun{attempt: a, done: make(chan struct{})}
	close(f.next)
	f.last, f.next = r, make(chan struct{})
	go func() {
		defer close(r.done)
		defer a.lane.release(s)
		defer recovered(&r.err)
		began := time.Now()
		found, err := search(f.ctx, a, s)
		r.err = err
		f.mu.Lock()
		defer f.mu.Unlock()
		if spent := time.Since(began); err == nil || cutShort(err) && spent >= f.spent {
			f.answer, f.spent = found, spent
		}
	}()
}

// recovered, when deferred, turns a search's panic into an error.
func recovered(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic in a search: %v\n%s", cause, debug.Stack())
	}
}
