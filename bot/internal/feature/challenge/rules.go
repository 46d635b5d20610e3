package challenge

import (
	"fmt"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// setting is the first number of a Configure button; the second is its value.
// A button sets a value and never toggles one, so a doubled press changes nothing.
type setting = int64

const (
	setAdminsOnly setting = iota // 0 or 1
	setGap                       // minutes
	setLength                    // minutes
	setHour                      // an hour, or store.NoHour
	showHours
	cancelPost // a post's ID
)

// What an admin may choose from.
var (
	gaps    = []time.Duration{0, 10 * time.Minute, time.Hour, 6 * time.Hour, dayLength}
	lengths = []time.Duration{time.Minute, 5 * time.Minute, 10 * time.Minute, store.UsualLength, 2 * time.Hour, dayLength}
)

// configure handles the admins' panel.
func (v visit) configure(object string) error {
	what, rest := number(object)
	value, _ := number(rest)
	err := v.needAdmin(feature.SayAdminsOnly)
	if err == nil && what == cancelPost {
		_, err = v.cancel(store.PostID(value))
	}
	if err != nil {
		return err
	}
	return v.showPage(func(tx *store.Tx) chat.Reply {
		r := tx.Rules(v.x.Chat.ID)
		switch minutes := time.Duration(value) * time.Minute; {
		case what == showHours:
			return hoursPanel(v.l, r)
		case what == setAdminsOnly:
			r.AdminsOnly = value == 1
		case what == setGap && slices.Contains(gaps, minutes):
			r.Gap = minutes
		case what == setLength && slices.Contains(lengths, minutes):
			r.Length = minutes
		case what == setHour && value >= store.NoHour && value < 24:
			r.Hour, r.Topic, r.Language = int(value), v.x.Chat.Topic, v.l.Tag()
			if r.Hour != store.NoHour && r.Hour < inBeijing(tx.Now).Hour() {
				r.Posted = dayOf(tx.Now) // an hour that is past means tomorrow's
			}
		}
		tx.SaveRules(r)
		return rulesPanel(v.l, r, openChallenge(tx, r.Chat))
	})
}

func choice(label string, chosen bool, what setting, value int64) chat.Button {
	return button(feature.Ticked(label, chosen), feature.Configure, what, value)
}

func rulesPanel(l text.Lang, r store.Rules, open *posted) chat.Reply {
	durations := func(all []time.Duration, chosen time.Duration, what setting, label func(text.Lang, time.Duration) string) [][]chat.Button {
		option := func(d time.Duration) chat.Button { return choice(label(l, d), d == chosen, what, int64(d.Minutes())) }
		return chat.Grid(3, text.Each(all, option)...)
	}
	last := []chat.Button{choice(hourLabel.In(l), false, showHours, 0)}
	if open != nil {
		last = append(last, choice(cancelLabel.In(l), false, cancelPost, int64(open.ID)))
	}
	back := chat.Button{Label: feature.BackLabel.In(l), Action: chat.Action{Feature: "settings", Data: "m"}}
	return chat.Reply{Text: sayChallengeRules(l, r), Buttons: slices.Concat(
		chat.Grid(2, choice(anyoneLabel.In(l), !r.AdminsOnly, setAdminsOnly, 0), choice(adminsLabel.In(l), r.AdminsOnly, setAdminsOnly, 1)),
		durations(lengths, r.Length, setLength, lengthLabel),
		durations(gaps, r.Gap, setGap, gapLabel),
		[][]chat.Button{last, {back}})}
}

func hoursPanel(l text.Lang, r store.Rules) chat.Reply {
	var hours []chat.Button
	for hour := range 24 {
		hours = append(hours, choice(fmt.Sprintf("%02d:00", hour), hour == r.Hour, setHour, int64(hour)))
	}
	return chat.Reply{Text: sayPickHour.Text(l), Buttons: append(chat.Grid(4, hours...), []chat.Button{
		choice(noPostLabel.In(l), r.Hour == store.NoHour, setHour, store.NoHour),
		button(feature.BackLabel.In(l), feature.Configure),
	})}
}
