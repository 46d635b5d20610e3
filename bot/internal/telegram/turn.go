package telegram

import (
	"context"
	"sync"
	"time"
)

// lateAfter is the age of a request from which its replies give way to prompt ones.
const lateAfter = 500 * time.Millisecond

// sendWatcher is told how the replies made under a context fare.
type sendWatcher interface {
	// sending is called as a reply is handed over, and done after its waits and retries.
	sending() (done func())
	// held is called when a reply must wait for its chat's limit, and over when that wait ends.
	held(edit bool) (over func())
	urgency() urgency
}

type watcherKey struct{}

func watched(ctx context.Context, w sendWatcher) context.Context {
	return context.WithValue(ctx, watcherKey{}, w)
}

func watcherOf(ctx context.Context) sendWatcher {
	if w, ok := ctx.Value(watcherKey{}).(sendWatcher); ok {
		return w
	}
	return onHeld(func() {})
}

// onHeld is a sendWatcher that is called when a reply is held.
type onHeld func()

func (onHeld) sending() (done func()) { return func() {} }

func (onHeld) urgency() urgency { return prompt }

func (f onHeld) held(bool) (over func()) {
	f()
	return func() {}
}

// turn is an update in hand, as the sendWatcher of its replies.
type turn struct {
	*scheduler
	p *pending
}

func (t turn) urgency() urgency {
	switch {
	case t.p.backlog:
		return backlogged
	case time.Since(t.p.accepted) > lateAfter:
		return late
	}
	return prompt
}

func (t turn) sending() (done func()) {
	clock := &t.p.sequence.chat.sending
	clock.count(1)
	return func() { clock.count(-1) }
}

// held lets the sequence go on behind an edit, which a later one may then replace. A new message
// keeps its sequence, but lets the other members go on, and answers every press of the same button.
func (t turn) held(edit bool) (over func()) {
	if edit {
		t.pass(t.p)
		return func() {}
	}
	t.change(func() {
		t.p.held++
		t.p.sequence.chat.unblock(t.p)
		t.mergePresses(t.p)
	})
	return func() { t.change(func() { t.p.held-- }) }
}

// stopwatch runs while at least one thing that it counts goes on.
type stopwatch struct {
	mu    sync.Mutex
	going int
	total time.Duration
	since time.Time
}

// count changes how many go on, and gives the time so far.
func (w *stopwatch) count(change int) time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.going > 0 {
		w.total += time.Since(w.since)
	}
	w.going, w.since = w.going+change, time.Now()
	return w.total
}

func (w *stopwatch) read() time.Duration { return w.count(0) }
