package challenge

import (
	"regexp"
	"slices"
	"strings"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
)

const (
	daysBack  = 180 // under half a year, so that a date needs no year
	daysAPage = 12
)

func isPlayable(day, today store.Day) bool { return day <= today && day >= today-daysBack }

// openDaily opens a day's puzzle, or today's if the day is negative. A past one is practice, since it has closed.
func (c *Challenges) openDaily(x *chat.Exchange, day store.Day) (err error) {
	today := dayOf(c.env.Now())
	if day < 0 {
		day = today
	} else if !isPlayable(day, today) {
		return refusal{Text: sayNoSuchDay(x.Lang, date(x.Lang, day))}
	}
	var z store.Puzzle
	x.KeepPressed()
	if x.WithProgress(func() { z, err = c.dailyPuzzle(x.Ctx, x.From.ID, day) }); err != nil {
		return err
	}
	return c.takeUp(x, z.ID)
}

// showPastDailies lists a page of days, back from the latest; from today if that is no playable day.
func (c *Challenges) showPastDailies(x *chat.Exchange, latest store.Day) error {
	won, err := store.Query(x.Ctx, c.env.Store, func(tx *store.Tx) (map[store.Day]int, error) { return tx.DailyStars(x.From.ID) })
	if err != nil {
		return err
	}
	l, today := x.Lang, dayOf(c.env.Now())
	if !isPlayable(latest, today) {
		latest = today
	}
	var days, pages []chat.Button
	for day := latest; day > latest-daysAPage && isPlayable(day, today); day-- {
		days = append(days, button(dayLabel(l, day, today, won[day] > 0), dailyOf, int64(day)))
	}
	if latest < today {
		pages = append(pages, button(previousPageLabel.In(l), pastDailies, int64(latest+daysAPage)))
	}
	if isPlayable(latest-daysAPage, today) {
		pages = append(pages, button(nextPageLabel.In(l), pastDailies, int64(latest-daysAPage)))
	}
	return x.Update(chat.Reply{Text: sayPastDailies(l), Buttons: append(chat.Grid(3, days...), pages)})
}

// What may follow /daily, once folded.
var (
	pastPattern    = regexp.MustCompile(`^(?:往期|历史|以前|之前|past|history|archive)`)
	dailyPattern   = regexp.MustCompile(`的?(?:每日一题|题目?|残局)| `)
	datePattern    = regexp.MustCompile(`^(?:(\d{4})[-/.年])?(?:` + numeral + `[-/.月])?` + numeral + `([日号]?)$`)
	agoPattern     = regexp.MustCompile(`^` + numeral + `(?:天前|daysago)$`)
	weekdayPattern = regexp.MustCompile(`^(上?)个?(?:周|星期|礼拜)([一二三四五六日天])$`)
)

// readDay reads a day as people write it. A date without a year or month, or a weekday, is the latest such.
func readDay(written string, today store.Day) (store.Day, bool) {
	written = dailyPattern.ReplaceAllString(written, "")
	for ago, names := range []string{"|今天|今日|today", "昨天|昨日|yesterday", "前天", "大前天"} {
		if slices.Contains(strings.Split(names, "|"), written) {
			return today - store.Day(ago), true
		}
	}
	if match := agoPattern.FindStringSubmatch(written); match != nil {
		return today - store.Day(readNumeral(match[1])), true
	}
	if match := weekdayPattern.FindStringSubmatch(written); match != nil {
		day := today - sinceMonday(today) + store.Day(min(slices.Index([]rune("一二三四五六日天"), []rune(match[2])[0]), 6))
		if match[1] != "" || day > today {
			day -= 7
		}
		return day, true
	}
	match := datePattern.FindStringSubmatch(written)
	if match == nil || match[2]+match[4] == "" {
		return 0, false
	}
	fits := func(part string, n int) bool { return part == "" || readNumeral(part) == n }
	for day := today; isPlayable(day, today); day-- {
		if y, m, d := startOf(day).Date(); fits(match[1], y) && fits(match[2], int(m)) && fits(match[3], d) {
			return day, true
		}
	}
	return 0, false
}
