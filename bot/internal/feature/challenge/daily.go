package challenge

import (
	"context"
	"errors"
	"slices"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature/challenge/themes"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/engine/puzzle"
)

// dailySpec has a level that rises through the week, and takes the themes in turn.
func dailySpec(day store.Day) puzzle.Spec {
	const stride = 7 // so that like themes are days apart
	all := themes.All()
	level := [...]puzzle.Level{2, 2, 3, 3, 3, 4, 4}[sinceMonday(day)]
	want := fitted(store.Want{Level: level, Theme: all[int(day)*stride%len(all)]}, "")
	return puzzle.Spec{Level: want.Level, Theme: want.Theme}
}

// dailyPuzzle gives a day's puzzle. Its seed is the day, and a later one only if that puzzle was made before.
func (c *Challenges) dailyPuzzle(ctx context.Context, user store.UserID, day store.Day) (z store.Puzzle, err error) {
	for seed := uint64(day); ; seed += 1 << 32 {
		z, err = store.Query(ctx, c.env.Store, func(tx *store.Tx) (store.Puzzle, error) { return present(tx.DailyPuzzle(day)) })
		if !errors.Is(err, chat.ErrStale) {
			return z, err
		}
		if err := c.make(ctx, queue.Ticket{User: int64(user)}, dailySpec(day), seed, store.Puzzle{Use: store.Daily, Day: day, Closes: startOf(day + 1)}); err != nil {
			return z, err
		}
	}
}

// daily handles /daily, with a day, a word for the past ones, or nothing.
func (c *Challenges) daily(x *chat.Exchange) error {
	written, today := fold(x.Text), dayOf(c.env.Now())
	day, isDay := readDay(written, today)
	switch {
	case pastPattern.MatchString(written):
		return c.inPrivate(x, action(pastDailies))
	case !isDay || !isPlayable(day, today):
		return refusal{Text: sayNoSuchDay(x.Lang, x.Text)}
	case day < today || !x.Chat.Group:
		return c.inPrivate(x, action(dailyOf, int64(day)))
	}
	z, err := c.dailyPuzzle(x.Ctx, x.From.ID, today)
	if err != nil {
		return err
	}
	return c.publish(x, func(tx *store.Tx) (store.PostID, error) {
		if wanted, err := mayRepeat(tx, x.Chat.ID); !wanted {
			return 0, err
		}
		post := c.newPost(x.Chat, x.Lang.Tag(), z.ID)
		return post.ID, tx.Repost(post)
	})
}

// scheduleDailies makes the day's post due in each group whose hour has come.
func (c *Challenges) scheduleDailies(ctx context.Context) error {
	groups, err := store.Query(ctx, c.env.Store, func(tx *store.Tx) ([]store.Rules, error) {
		return tx.AwaitingDaily(dayOf(tx.Now), inBeijing(tx.Now).Hour())
	})
	if err != nil || len(groups) == 0 {
		return err
	}
	z, err := c.dailyPuzzle(ctx, schedule, dayOf(c.env.Now()))
	if err != nil {
		return err
	}
	return c.env.Store.Do(ctx, func(tx *store.Tx) error {
		groups, err := tx.AwaitingDaily(z.Day, inBeijing(tx.Now).Hour()) // they may have changed meanwhile
		for _, rules := range groups {
			if err := c.scheduleDaily(tx, rules, z); err != nil {
				return err
			}
		}
		return err
	})
}

func (c *Challenges) scheduleDaily(tx *store.Tx, rules store.Rules, z store.Puzzle) error {
	rules.Posted = z.Day
	if err := tx.SaveRules(rules); err != nil {
		return err
	}
	settings, err := tx.Settings(rules.Chat)
	if err != nil || slices.Contains(settings.Off, "daily") {
		return err
	}
	return tx.Repost(c.newPost(chat.Chat{ID: rules.Chat, Topic: rules.Topic}, rules.Language, z.ID))
}
