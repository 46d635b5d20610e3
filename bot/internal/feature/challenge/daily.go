package challenge

import (
	"context"
	"time"

	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/challenge/themes"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/engine/puzzle"
)

// Days and weeks turn over in Beijing, which has no summer time.
const (
	beijingOffset = 8 * time.Hour
	dayLength     = 24 * time.Hour
)

func inBeijing(t time.Time) time.Time {
	return t.In(time.FixedZone("Beijing", int(beijingOffset.Seconds())))
}

func dayOf(t time.Time) store.Day { return store.Day(t.Sub(startOf(0)) / dayLength) }

func startOf(day store.Day) time.Time {
	return inBeijing(time.Unix(0, 0).Add(time.Duration(day)*dayLength - beijingOffset))
}

// sinceMonday is 0 for a Monday and 6 for a Sunday.
func sinceMonday(day store.Day) store.Day { return store.Day(startOf(day).Weekday()+6) % 7 }

// dailySpec has a level that rises through the week, and takes the themes in turn.
func dailySpec(day store.Day) puzzle.Spec {
	const stride = 7 // so that like themes are days apart
	all := themes.All()
	level := [...]puzzle.Level{2, 2, 3, 3, 3, 4, 4}[sinceMonday(day)]
	want := fitted(store.Want{Level: level, Theme: all[int(day)*stride%len(all)]}, "")
	return puzzle.Spec{Level: want.Level, Theme: want.Theme}
}

// dailyPuzzle gives a day's puzzle. Its seed is the day, and a later one only if that puzzle was made before.
func (c *Challenges) dailyPuzzle(ctx context.Context, ticket queue.Ticket, day store.Day) (z store.Puzzle, err error) {
	blank := store.Puzzle{Use: store.Daily, Day: day, Closes: startOf(day + 1)}
	for seed := uint64(day); err == nil; seed += 1 << 32 {
		var made bool
		if err = c.Store.Run(ctx, func(tx *store.Tx) { z, made = tx.DailyPuzzle(day) }); err != nil || made {
			break
		}
		err = c.make(ctx, ticket, dailySpec(day), seed, blank)
	}
	return z, err
}

// dailyCommand handles /daily, with a day, a word for the past ones, or nothing.
func (v visit) dailyCommand() error {
	written, today := fold(v.x.Text), dayOf(v.Now())
	day, isDay := readDay(written, today)
	switch {
	case pastPattern.MatchString(written):
		return v.inPrivate(action(pastDailies))
	case !isDay || !isPlayable(day, today):
		return refuse(sayNoSuchDay(v.l, v.x.Text))
	case day < today || !v.x.Chat.Group:
		return v.inPrivate(action(dailyOf, int64(day)))
	}
	z, err := v.dailyPuzzle(v.x.Ctx, feature.UnguardedTicket(v.x), today)
	if err != nil {
		return err
	}
	return v.publish(func(tx *store.Tx) (store.PuzzleID, error) {
		if !mayRepeat(tx, v.x.Chat.ID) {
			return 0, nil
		}
		return z.ID, nil
	})
}
