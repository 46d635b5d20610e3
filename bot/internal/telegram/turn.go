package telegram

import (
	"context"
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
	late() bool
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

func (onHeld) late() bool { return false }

func (f onHeld) held(bool) (over func()) {
	f()
	return func() {}
}

// turn is an update in hand, as the sendWatcher of its replies.
type turn struct {
	*scheduler
	p *pending
}

func (t turn) late() bool { return time.Since(t.p.accepted) > lateAfter }

func (t turn) sending() (done func()) {
	clock := &t.p.sequence.chat.sending
	t.change(func() { clock.count(1) })
	return func() { t.change(func() { clock.count(-1) }) }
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
	going int
	total time.Duration
	since time.Time
}

func (w *stopwatch) count(change int) {
	w.total, w.since = w.read(), time.Now()
	w.going += change
}

func (w *stopwatch) read() time.Duration {
	if w.going == 0 {
		return w.total
	}
	return w.total + time.Since(w.since)
}
