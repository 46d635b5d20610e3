package telegram

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
)

const (
	privateBurst = 20 // and then one a second
	groupMinute  = 20
	// margin allows for messages that reach Telegram closer together than they left.
	margin = 50 * time.Millisecond
	// mostOvertaking is how many prompt messages may go ahead of each one that gives way.
	mostOvertaking = 5
)

// pacer keeps Telegram's limits, for each chat and in all. New messages have one, and
// edits another. A nil pacer keeps no limit.
type pacer struct {
	chats recent[store.ChatID, *chatLimit]
	all   *window
	// leftover is a little slower than all. Messages that give way wait for its
	// tokens, one at a time, and prompt ones take them without waiting.
	leftover  *rate.Limiter
	givingWay chan struct{}
}

type chatLimit struct {
	mu      sync.Mutex
	reserve func() time.Time
	last    time.Time
}

// place is a message's place within its chat's limit.
type place struct {
	pacer   *pacer
	at      time.Time
	inBurst bool // it follows another within a second
}

func newPacer(perSecond int) *pacer {
	if perSecond == 0 {
		return nil
	}
	return &pacer{
		all:       newWindow(perSecond, time.Second+margin),
		leftover:  rate.NewLimiter(rate.Limit(perSecond)*7/8, max(perSecond/8, 1)),
		givingWay: make(chan struct{}, 1),
	}
}

// reserve gives a chat's next place. Chat 0 stands for inline messages, whose chat is unknown.
func (p *pacer) reserve(id store.ChatID) place {
	if p == nil || id == 0 {
		return place{pacer: p}
	}
	limit := p.chats.get(id, func() *chatLimit { return newChatLimit(id) })
	limit.mu.Lock()
	defer limit.mu.Unlock()
	at, last := limit.reserve(), limit.last
	limit.last = at
	return place{pacer: p, at: at, inBurst: at.Sub(last) < time.Second-margin}
}

func newChatLimit(id store.ChatID) *chatLimit {
	if id < 0 {
		return &chatLimit{reserve: newWindow(groupMinute, time.Minute+20*margin).reserve}
	}
	bucket := rate.NewLimiter(1, privateBurst)
	return &chatLimit{reserve: func() time.Time { return time.Now().Add(bucket.Reserve().Delay()) }}
}

// waitInChat waits for the place. It returns early if replaced, which only an edit has, is closed.
func (pl place) waitInChat(ctx context.Context, replaced <-chan struct{}) error {
	if time.Until(pl.at) <= 0 {
		return nil
	}
	defer watcherOf(ctx).held(replaced != nil)()
	select {
	case <-time.After(time.Until(pl.at)):
	case <-replaced:
	case <-ctx.Done():
	}
	return ctx.Err()
}

// waitInAll returns when the bot as a whole has room for the message. One that is late already,
// or part of a burst, takes only what prompt ones leave, so that a crowd's replies delay no outsider's.
func (pl place) waitInAll(ctx context.Context) error {
	p := pl.pacer
	switch {
	case p == nil:
		return nil
	case pl.inBurst || watcherOf(ctx).late():
		p.giveWay(ctx)
	case p.leftover.Tokens() > -mostOvertaking:
		p.leftover.Reserve()
	}
	chat.Sleep(ctx, time.Until(p.all.reserve()))
	return ctx.Err()
}

func (p *pacer) giveWay(ctx context.Context) {
	select {
	case p.givingWay <- struct{}{}:
		chat.Sleep(ctx, p.leftover.Reserve().Delay())
		<-p.givingWay
	case <-ctx.Done():
	}
}

// window lets so many pass in any span of time. A token bucket cannot: it
// either passes its burst on top of its rate, or wastes part of the rate.
type window struct {
	span time.Duration

	mu     sync.Mutex
	passes []time.Time // the latest turns given out, oldest first
}

func newWindow(n int, span time.Duration) *window {
	return &window{span: span, passes: make([]time.Time, n)}
}

func (w *window) reserve() time.Time {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := time.Now()
	at := now.Add(max(0, w.passes[0].Add(w.span).Sub(now)))
	w.passes = append(w.passes[1:], at)
	return at
}
