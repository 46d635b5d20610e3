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
	// mostOvertaking is how many prompt messages may go ahead of each late one.
	mostOvertaking = 5
)

// pacer keeps Telegram's limits, for each chat and in all. New messages have one, and
// edits another. A nil pacer keeps no limit.
type pacer struct {
	chats recent[store.ChatID, *chatLimit]
	all   *window
	// leftover is a little slower than all. Late messages wait for its
	// tokens, in line, and prompt ones take them without waiting.
	leftover              *rate.Limiter
	lateLine, backlogLine chan struct{}
}

// urgency is how a message fares under the limit for all.
type urgency uint8

const (
	prompt     urgency = iota
	late               // it takes only what prompt ones leave, so that a crowd's replies delay no outsider's
	backlogged         // all of these together have one place among the late ones
)

type chatLimit struct {
	mu      sync.Mutex
	reserve func() time.Time
	last    time.Time
	run     int // the latest messages, with under a second between them
}

// place is a message's place within its chat's limit.
type place struct {
	pacer   *pacer
	at      time.Time
	inBurst bool // it is the third or later of a run
}

func newPacer(perSecond int) *pacer {
	if perSecond == 0 {
		return nil
	}
	return &pacer{
		all:      newWindow(perSecond, time.Second+margin),
		leftover: rate.NewLimiter(rate.Limit(perSecond)*7/8, max(perSecond/8, 1)),
		lateLine: make(chan struct{}, 1), backlogLine: make(chan struct{}, 1),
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
	at := limit.reserve()
	if at.Sub(limit.last) >= time.Second-margin {
		limit.run = 0
	}
	limit.last, limit.run = at, limit.run+1
	return place{pacer: p, at: at, inBurst: limit.run > 2}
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

// waitInAll returns when the bot as a whole has room for the message. One in a burst counts as late.
func (pl place) waitInAll(ctx context.Context) error {
	p := pl.pacer
	if p == nil {
		return nil
	}
	giveWay := func() {
		inLine(ctx, p.lateLine, func() { chat.Sleep(ctx, p.leftover.Reserve().Delay()) })
	}
	switch u := watcherOf(ctx).urgency(); {
	case u == backlogged:
		inLine(ctx, p.backlogLine, giveWay)
	case u == late || pl.inBurst:
		giveWay()
	case p.leftover.Tokens() > -mostOvertaking:
		p.leftover.Reserve()
	}
	chat.Sleep(ctx, time.Until(p.all.reserve()))
	return ctx.Err()
}

// inLine calls f after those who came to the line earlier, unless the context ends first.
func inLine(ctx context.Context, line chan struct{}, f func()) {
	select {
	case line <- struct{}{}:
		f()
		<-line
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
