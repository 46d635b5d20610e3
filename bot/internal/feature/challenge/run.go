package challenge

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/engine/puzzle"
)

const (
	// beat is how often deadlines and the stock are looked at.
	beat = time.Second
	// stockAfter leaves the first moments to what waited for the start. A short session in the terminal makes no stock.
	stockAfter = 30 * time.Second
)

func (c *Challenges) run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() {
		chat.Sleep(ctx, stockAfter)
		c.every(ctx, c.restock)
	})
	c.every(ctx, func(ctx context.Context) error { return c.sendDue(ctx, &running) })
}

// every does some work on each beat until the context ends, and rests after a failure.
func (c *Challenges) every(ctx context.Context, work func(context.Context) error) {
	for chat.Sleep(ctx, beat) {
		if !c.upkeep(ctx, work) {
			chat.Sleep(ctx, 9*beat)
		}
	}
}

// upkeep does background work, and reports whether it went well.
func (c *Challenges) upkeep(ctx context.Context, work func(context.Context) error) bool {
	defer chat.LogPanic(ctx, c.Log)
	err := work(ctx)
	c.report(ctx, err)
	return err == nil
}

// sendDue starts on each message whose time has come, so that no slow chat holds up another.
func (c *Challenges) sendDue(ctx context.Context, sending *sync.WaitGroup) error {
	scheduleErr := c.scheduleDailies(ctx)
	due, err := store.Query(ctx, c.Store, (*store.Tx).DuePosts)
	for _, post := range due {
		sending.Go(func() { c.upkeep(ctx, func(ctx context.Context) error { return c.attend(ctx, post.ID) }) })
	}
	return errors.Join(scheduleErr, err)
}

func (c *Challenges) report(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		c.Log.ErrorContext(ctx, "puzzle upkeep failed", "error", err)
	}
}

// scheduleDailies makes the day's post due in each group whose hour has come.
func (c *Challenges) scheduleDailies(ctx context.Context) error {
	today := dayOf(c.Now())
	awaiting := func(tx *store.Tx) []store.Rules { return tx.AwaitingDaily(today, inBeijing(tx.Now).Hour()) }
	if groups, err := store.Query(ctx, c.Store, awaiting); err != nil || len(groups) == 0 {
		return err
	}
	z, err := c.dailyPuzzle(ctx, queue.Ticket{User: int64(schedule)}, today)
	if err != nil {
		return err
	}
	return c.Store.Run(ctx, func(tx *store.Tx) {
		for _, rules := range awaiting(tx) { // they may have changed meanwhile
			rules.Posted = today
			tx.SaveRules(rules)
			if !slices.Contains(tx.Settings(rules.Chat).Off, "daily") {
				tx.Repost(c.newPost(chat.Chat{ID: rules.Chat, Topic: rules.Topic}, rules.Language, z.ID))
			}
		}
	})
}

// stockSize is how many puzzles of each level are kept ready.
const stockSize = 3

// restock makes today's daily puzzle, and then one of the scarcest level if that
// is short, or else tomorrow's. Of equals it makes the hardest, for which a user would wait longest.
func (c *Challenges) restock(ctx context.Context) error {
	if !c.Queue.Idle() {
		return nil
	}
	idle := queue.Ticket{User: int64(nobody)}
	scarcest, fewest := anyLevel, stockSize
	err := c.Store.Run(ctx, func(tx *store.Tx) {
		for level := puzzle.Hardest; level >= puzzle.Easiest; level-- {
			if n := tx.Stock(level); n < fewest {
				scarcest, fewest = level, n
			}
		}
	})
	if err == nil {
		_, err = c.dailyPuzzle(ctx, idle, dayOf(c.Now()))
	}
	if err == nil && scarcest != anyLevel {
		err = c.make(ctx, idle, puzzle.Spec{Level: scarcest}, c.Seed(), store.Puzzle{Use: store.InStock})
	} else if err == nil {
		_, err = c.dailyPuzzle(ctx, idle, dayOf(c.Now())+1)
	}
	if errors.Is(err, queue.ErrBusy) {
		return nil
	}
	return err
}
