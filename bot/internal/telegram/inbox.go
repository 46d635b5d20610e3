package telegram

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
)

// inboxRoom is the most updates that are accepted and not yet answered. More wait at Telegram.
const inboxRoom = 40_000

// backlogRate is how fast a backlog's updates begin: faster than they can be
// answered, but not all at once, which would take the cores from new ones.
func backlogRate(sendRate int) rate.Limit { return rate.Limit(2 * cmp.Or(sendRate, 100)) }

var errInboxFull = errors.New("the inbox is full")

// Inbox takes updates, by Poll or as a Webhook, and sees each one answered: if
// this process dies first, by the next.
type Inbox struct {
	client    *Client
	router    *chat.Router
	reader    reader
	gate      gate
	notices   recent[notice, *rate.Limiter]
	scheduler *scheduler
	room      *semaphore.Weighted
	opened    time.Time
	backlog   *rate.Limiter

	// work outlives the signal to stop, so that what was accepted is finished.
	work    context.Context
	abandon context.CancelFunc

	intake  sync.Mutex // held from an update's commit until it is in its sequence
	trouble atomic.Pointer[error]
}

// OpenInbox makes an inbox, and starts on the updates that an earlier run left unanswered.
func (c *Client) OpenInbox(ctx context.Context, router *chat.Router) (*Inbox, error) {
	in := &Inbox{
		client: c, router: router, reader: reader{me: c.me.User}, room: semaphore.NewWeighted(inboxRoom), opened: time.Now(),
		backlog: rate.NewLimiter(backlogRate(c.settings.SendRate), 1),
		gate:    gate{allowed: c.settings.AllowedChats, perMinute: c.settings.UserLimit},
	}
	in.scheduler = newScheduler(in.begin)
	for _, command := range router.Commands() {
		in.reader.commands = append(in.reader.commands, command.Name)
	}
	c.commands, c.moved = in.reader.commands, in.followMove
	in.work, in.abandon = context.WithCancel(context.WithoutCancel(ctx))
	if err := in.replay(ctx); err != nil {
		return nil, fmt.Errorf("cannot read the unanswered updates: %w", err)
	}
	return in, nil
}

// Close waits for what was accepted to be answered. What takes longer than grace is left for the next run.
func (in *Inbox) Close(grace time.Duration) {
	defer in.abandon()
	defer time.AfterFunc(grace, in.abandon).Stop()
	_ = in.room.Acquire(context.Background(), inboxRoom) // cannot fail: the context never ends
	in.room.Release(inboxRoom)
}

// Trouble is why updates are not coming in, or nil if the last attempt went well.
func (in *Inbox) Trouble() error {
	if err := in.trouble.Load(); err != nil {
		return *err
	}
	return nil
}

// accept takes updates. Only if it succeeds may they be confirmed to Telegram.
// PiledUp says that they seem to have waited there while the bot was away, and so are no flood.
func (in *Inbox) accept(ctx context.Context, piledUp bool, bodies ...json.RawMessage) error {
	var updates []update
	for _, body := range bodies {
		u, ok := in.reader.update(body)
		if ok {
			updates = append(updates, u)
			continue
		}
		in.count(ignored)
		if u.outcome == malformed {
			in.client.log.WarnContext(ctx, "cannot read an update, so it is ignored", "event", u.ID)
		}
	}
	if len(updates) == 0 {
		return nil
	}
	if err := in.makeRoom(ctx, len(updates)); err != nil {
		return err
	}
	in.intake.Lock()
	defer in.intake.Unlock()
	fresh, err := in.record(ctx, updates)
	in.room.Release(int64(len(updates) - len(fresh)))
	if err != nil {
		return fmt.Errorf("cannot record an update, so it stays with Telegram: %w", err)
	}
	for range len(updates) - len(fresh) {
		in.count(repeated)
	}
	for _, u := range fresh {
		backlog := in.sentWhileAway(u) || piledUp && u.sent.IsZero() // the last batch of a pile may hold new messages
		in.scheduler.join(in.admit(u, backlog, backlog || piledUp))
	}
	return nil
}

func (in *Inbox) makeRoom(ctx context.Context, updates int) error {
	if in.room.TryAcquire(int64(updates)) {
		return nil
	}
	in.trouble.Store(&errInboxFull)
	in.client.log.WarnContext(ctx, "cannot take updates", "error", errInboxFull)
	return in.room.Acquire(ctx, int64(updates))
}

// record commits updates, and gives those that are no repeats.
func (in *Inbox) record(ctx context.Context, updates []update) (fresh []update, err error) {
	err = in.router.Store.Run(ctx, func(tx *store.Tx) {
		for _, u := range updates {
			in.gate.follow(tx, u.Event)
			if tx.Receive(store.Update{ID: u.ID, Sender: u.From.ID, Body: u.body}) {
				fresh = append(fresh, u)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return fresh, nil
}

// sentWhileAway reports whether a message dates from before this run, or from an outage.
func (in *Inbox) sentWhileAway(u update) bool {
	return !u.sent.IsZero() && (u.sent.Before(in.opened.Truncate(time.Second)) || time.Since(u.sent) > time.Minute)
}

// admit decides what is to become of an update that has its room. A free one counts against no limit.
func (in *Inbox) admit(u update, backlog, free bool) *pending {
	in.client.metrics.Pending.Inc()
	p := newPending(u.Event, in.gate.admit(u, free))
	p.backlog = backlog
	return p
}

// begin answers an update in the background, on its turn.
func (in *Inbox) begin(p *pending) {
	var ctx context.Context
	ctx, p.cancel = context.WithCancel(store.InTurn(in.work, &p.sequence.chat.storing))
	go func() {
		defer in.leave()
		defer in.scheduler.end(p)
		defer p.cancel()
		if p.outcome != handled {
			in.scheduler.pass(p) // refusals need no order
		} else if p.backlog {
			chat.Sleep(ctx, in.backlog.Reserve().Delay())
		}
		in.run(watched(ctx, turn{in.scheduler, p}), p, func() { in.scheduler.pass(p) })
	}()
}

// leave gives back an update's room.
func (in *Inbox) leave() {
	in.client.metrics.Pending.Dec()
	in.room.Release(1)
}

// run answers an update, with a record of it in the store before and after.
func (in *Inbox) run(ctx context.Context, p *pending, yield func()) {
	if in.work.Err() != nil {
		return
	}
	var body []byte
	err := in.router.Store.Run(ctx, func(tx *store.Tx) { body = tx.Begin(p.id) })
	if err != nil && body == nil { // a full disk keeps only the try from being counted
		in.client.log.Error("cannot read an update, so it is left for the next start", "event", p.id, "error", err)
		return
	}
	in.count(p.outcome)
	if u, ok := in.reader.update(body); ok {
		in.answer(ctx, p, u.Event, yield)
	}
	yield()
	if in.work.Err() != nil {
		in.setTries(p.id, p.tries) // a stop is no crash
		return
	}
	in.client.metrics.AnswerTime.Observe(time.Since(p.accepted).Seconds())
	in.finish(ctx, p.id)
}

func (in *Inbox) answer(ctx context.Context, p *pending, e chat.Event, yield func()) {
	defer chat.LogPanic(ctx, in.client.log)
	if p.outcome != handled {
		if err := in.explain(ctx, e, p.outcome); err != nil && !errors.Is(err, chat.ErrUnreachable) && ctx.Err() == nil {
			in.client.log.Warn("cannot send a notice", "event", e.ID, "error", err)
		}
		return
	}
	if e.Kind == chat.Inline {
		yield = nil // it stays in its sequence, where the next query finds it
	}
	if e.IsGuest() {
		defer in.keepGuestWaiting(ctx, e)()
	}
	e.Arrived, e.Backlog = p.since, p.backlog
	if ctx.Err() == nil {
		in.router.Handle(ctx, e, yield)
	}
}

// finish records that an update is answered. It keeps trying while the disk is
// full, or the next run would answer it again.
func (in *Inbox) finish(ctx context.Context, id store.EventID) {
	for first := true; ; first = false {
		err := in.router.Store.Run(ctx, func(tx *store.Tx) { tx.Answered(id) })
		if err != nil && first {
			in.client.log.Error("cannot record an answer", "event", id, "error", err)
		}
		if err == nil || !chat.Sleep(in.work, time.Second) {
			return
		}
	}
}

func (in *Inbox) count(o outcome) { in.client.metrics.Updates.WithLabelValues(string(o)).Inc() }
