package queue

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/canju/canju/bot/internal/metrics"
	"github.com/canju/canju/engine/solve"
)

// lane is a number of slots with a bounded line in front of them. A user holds one slot at most.
type lane struct {
	room    int // jobs that may wait, for each slot
	cores   *cores
	options solve.Options
	metrics metrics.Lane

	mu    sync.Mutex
	slots []*slot
	line  line
	jobs  uint64 // jobs begun, which dates the slots
}

// slot is a place for one job, with a solver that keeps what it learnt.
type slot struct {
	solver *solve.Solver
	busy   bool
	holder claim  // who has it, or had it last
	used   uint64 // the number of its last job; 0 if it had none
	began  time.Time
}

// claim is a request for a slot.
type claim struct {
	user, chat int64
	slow       bool
	backlog    bool      // it is slow too, and takes no room in the line, since the inbox bounds it
	until      time.Time // after this the job does not wait
	onlyOwn    bool      // take the slot that the user had last, at once, or none
	// shared is the same in all claims for one shared search, and is closed when any of them has its slot.
	shared <-chan struct{}
}

// rank orders those who wait: usual jobs, then slow ones, then a backlog's.
func (c claim) rank() int {
	switch {
	case c.backlog:
		return 2
	case c.slow:
		return 1
	}
	return 0
}

func (c claim) overdue() bool { return time.Now().After(c.until) }

// errBegun ends the wait for a shared search that has begun on another's turn.
var errBegun = errors.New("the search has begun")

func newLane(m metrics.Lane, slots, room int, c *cores, o solve.Options) *lane {
	l := &lane{room: room, cores: c, options: o, metrics: m}
	l.resize(slots)
	return l
}

// resize sets the number of slots. A job whose slot is taken away runs to its end.
func (l *lane) resize(slots int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for len(l.slots) < slots {
		l.slots = append(l.slots, &slot{})
	}
	l.slots = l.slots[:slots]
	l.admit()
}

// take waits for a claim's turn. The caller must release the slot.
func (l *lane) take(ctx context.Context, c claim) (s *slot, err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if c.onlyOwn {
		return l.retake(c)
	}
	l.metrics.Depth.Inc()
	defer l.metrics.Depth.Dec()
	defer metrics.Time(l.metrics.Wait)()
	s, err = l.wait(ctx, l.join(c))
	if errors.Is(err, ErrBusy) {
		l.metrics.Full.Inc()
	}
	return s, err
}

func (l *lane) wait(ctx context.Context, w *waiter) (*slot, error) {
	var err error
	select {
	case s, ok := <-w.granted:
		if !ok {
			return nil, ErrBusy
		}
		return s, nil
	case <-time.After(time.Until(w.until)):
		err = ErrBusy
	case <-w.shared:
		err = errBegun
	case <-ctx.Done():
		err = ctx.Err()
	}
	l.mu.Lock()
	l.line.refuse(w)
	l.mu.Unlock()
	if s, ok := <-w.granted; ok { // its turn came meanwhile
		if errors.Is(err, ErrBusy) {
			return s, nil
		}
		l.release(s)
	}
	return nil, err
}

// retake takes the slot that the user had last, if it is free and nobody waits.
func (l *lane) retake(c claim) (*slot, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := l.freeFor(c)
	if s == nil || !s.wasUsedBy(c.user) || len(l.line) > 0 || c.overdue() {
		return nil, ErrBusy
	}
	l.grant(s, c)
	return s, nil
}

// couldBegin reports whether a claim would get a slot at once.
func (l *lane) couldBegin(c claim) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.freeFor(c) != nil
}

func (l *lane) join(c claim) *waiter {
	w := &waiter{claim: c, granted: make(chan *slot, 1)}
	l.mu.Lock()
	defer l.mu.Unlock()
	switch s := l.freeFor(c); {
	case s != nil:
		l.grant(s, c)
		w.granted <- s
	case c.overdue():
		close(w.granted)
	default:
		l.line.add(w, l.room*len(l.slots))
	}
	return w
}

func (l *lane) release(s *slot) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s.busy = false
	l.metrics.Run.Observe(time.Since(s.began).Seconds())
	l.cores.Return()
	l.line.sendBack(s.holder)
	l.admit()
}

// admit gives free slots to those who wait, by rank and then in order.
func (l *lane) admit() {
	for rank := range 3 {
		l.line = slices.DeleteFunc(l.line, func(w *waiter) bool {
			free := l.freeFor(w.claim)
			if free == nil || w.rank() != rank {
				return false
			}
			l.grant(free, w.claim)
			w.granted <- free
			return true
		})
	}
}

// freeFor picks the free slot that a user had last, else the one unused for
// longest. It is nil if none is free, the user holds one, or slow jobs would hold them all.
func (l *lane) freeFor(c claim) *slot {
	var own, oldest *slot
	slow := 0
	for _, s := range l.slots {
		switch {
		case s.busy && s.holder.user == c.user:
			return nil
		case s.busy && s.holder.slow:
			slow++
		case s.busy:
		case s.wasUsedBy(c.user):
			own = s
		case oldest == nil || s.used < oldest.used:
			oldest = s
		}
	}
	switch {
	case c.slow && slow >= max(len(l.slots)-1, 1):
		return nil
	case own != nil:
		return own
	}
	return oldest
}

func (s *slot) wasUsedBy(user int64) bool { return s.used > 0 && s.holder.user == user }

func (l *lane) grant(s *slot, c claim) {
	l.jobs++
	s.busy, s.holder, s.used, s.began = true, c, l.jobs, time.Now()
	l.cores.take()
}
