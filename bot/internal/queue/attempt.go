package queue

import (
	"cmp"
	"context"
	"errors"
	"time"
)

const (
	// leastQuickWait is how long a job that is over in a moment may wait, however short the timeout.
	leastQuickWait = 500 * time.Millisecond
	// leastWorkTime keeps a very short search time from cutting off work that is no search.
	leastWorkTime = 2 * time.Second
	// leastLifetime is how long after a request its jobs may run, however short the timeout.
	leastLifetime = 2500 * time.Millisecond
	backlogWait   = 24 * time.Hour
)

// attempt is one run of a job: where, on whose turn, and for how long.
type attempt struct {
	lane  *lane
	claim claim
	limit time.Duration
	ends  time.Time // a job that begins late stops then
}

// newAttempt counts from when the request came: the job waits for so long, and has its whole limit if it begins inTime.
func newAttempt(t Ticket, l *lane, waits, inTime, limit time.Duration) attempt {
	since := cmp.Or(t.Since, time.Now())
	if t.Backlog {
		since = time.Now().Add(backlogWait)
	}
	c := claim{user: t.User, chat: cmp.Or(t.Chat, t.User), slow: t.Slow || t.Backlog, backlog: t.Backlog, until: since.Add(waits)}
	return attempt{lane: l, claim: c, limit: limit, ends: since.Add(max(inTime+limit, leastLifetime))}
}

// full is a search with all of its time. It waits for one and a half timeouts, which leaves half of one for the reply.
func (q *Queue) full(t Ticket, l *lane) attempt {
	waits := q.options.Timeout * 3 / 2
	return newAttempt(t, l, waits, waits, cmp.Or(t.Timeout, q.options.Timeout))
}

// large is a download, or work that needs much memory. It ends by one and
// a half timeouts, so that a search which follows still has its time.
func (q *Queue) large(t Ticket, l *lane) attempt {
	return newAttempt(t, l, q.options.Timeout, q.options.Timeout/2, q.workTime(t))
}

// quick is a job that is over in a moment, and so is worth a short wait however old its
// request is: half of what is left of its three timeouts, so that several may follow each other.
func (q *Queue) quick(t Ticket, l *lane, limit time.Duration) attempt {
	age := time.Since(cmp.Or(t.Since, time.Now()))
	waits := age + max((3*q.options.Timeout-age)/2, leastQuickWait)
	return newAttempt(t, l, waits, waits, limit)
}

// workTime is the limit of a job that is no search.
func (q *Queue) workTime(t Ticket) time.Duration {
	return cmp.Or(t.Timeout, max(q.options.Timeout, leastWorkTime))
}

// inSlot waits for the attempt's turn, and holds its slot while work runs.
func (a attempt) inSlot(ctx context.Context, work func(*slot) error) error {
	s, err := a.lane.take(ctx, a.claim)
	if err != nil {
		return err
	}
	defer a.lane.release(s)
	return work(s)
}

// timed gives work its time limit. A job that was too late to wait, but found
// a free slot, has only the time that is left. If that is not enough, the error is ErrBusy.
func (a attempt) timed(work func(limit time.Duration) error) error {
	left := time.Until(a.ends)
	if left <= 0 {
		return ErrBusy
	}
	err := work(min(a.limit, left))
	if left < a.limit && errors.Is(err, ErrTimeout) {
		return ErrBusy
	}
	return err
}

// run is timed for work that takes its limit from a context.
func (a attempt) run(ctx context.Context, work func(context.Context) error) error {
	return a.timed(func(limit time.Duration) error { return within(ctx, limit, work) })
}

// within runs work under a time limit. If the work fails for lack of time, the error is ErrTimeout.
func within(ctx context.Context, limit time.Duration, work func(context.Context) error) error {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	err := work(limited)
	if err == nil || errors.Is(err, ErrTimeout) { // a stalled upload also ends its request's context
		return err
	}
	if limited.Err() != nil || errors.Is(err, context.DeadlineExceeded) {
		return cmp.Or(ctx.Err(), ErrTimeout)
	}
	return err
}
