package challenge

import (
	"errors"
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
func (c *Challenges) configure(x *chat.Exchange, object string) error {
	if err := c.needAdmin(x, feature.SayAdminsOnly.In(x.Lang)); err != nil {
		return err
	}
	what, rest := number(object)
	value, _ := number(rest)
	if what == cancelPost {
		if _, err := c.cancel(x, store.PostID(value)); err != nil {
			return err
		}
	}
	panel, err := store.Query(x.Ctx, c.env.Store, func(tx *store.Tx) (chat.Reply, error) {
		rules, rulesErr := tx.Rules(x.Chat.ID)
		open, _, err := openChallenge(tx, x.Chat.ID)
		rules = changed(rules, what, value, x, tx.Now)
		if what == showHours {
			return hoursPanel(x.Lang, rules), rulesErr
		}
		return rulesPanel(x.Lang, rules, open.ID), errors.Join(rulesErr, err, tx.SaveRules(rules))
	})
	if err != nil {
		return err
	}
	return x.Update(panel)
}

func changed(r store.Rules, what setting, value int64, x *chat.Exchange, now time.Time) store.Rules {
	switch minutes := time.Duration(value) * time.Minute; {
	case what == setAdminsOnly:
		r.AdminsOnly = value == 1
	case what == setGap && slices.Contains(gaps, minutes):
		r.Gap = minutes
	case what == setLength && slices.Contains(lengths, minutes):
		r.Length = minutes
	case what == setHour && value >= store.NoHour && value < 24:
		r.Hour, r.Topic, r.Language = int(value), x.Chat.Topic, x.Lang.Tag()
		if r.Hour != store.NoHour && r.Hour < inBeijing(now).Hour() {
			r.Posted = dayOf(now) // an hour that is past means tomorrow's
		}
	}
	return r
}

func choice(label string, chosen bool, what setting, value int64) chat.Button {
	if chosen {
		label = "✅ " + label
	}
	return chat.Button{Label: label, Action: action(feature.Configure, what, value)}
}

func rulesPanel(l text.Lang, r store.Rules, open store.PostID) chat.Reply {
	durations := func(all []time.Duration, chosen time.Duration, what setting, label func(text.Lang, time.Duration) string) [][]chat.Button {
		var buttons []chat.Button
		for _, d := range all {
			buttons = append(buttons, choice(label(l, d), d == chosen, what, int64(d.Minutes())))
		}
		return chat.Grid(3, buttons...)
	}
	last := []chat.Button{choice(hourLabel.In(l), false, showHours, 0)}
	if open != 0 {
		last = append(last, choice(cancelLabel.In(l), false, cancelPost, int64(open)))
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
		{Label: feature.BackLabel.In(l), Action: action(feature.Configure)},
	})}
}

// openChallenge gives a group's challenge, if it has one whose time is not up.
func openChallenge(tx *store.Tx, group store.ChatID) (posted, bool, error) {
	last, ok, err := tx.LastChallenge(group)
	if !ok {
		return posted{}, false, err
	}
	p, err := loadPost(tx, last.ID)
	if err != nil || !p.puzzle.OpenAt(tx.Now) {
		return posted{}, false, err
	}
	return p, true, nil
}

func (c *Challenges) cancelTyped(x *chat.Exchange) error {
	if err := c.needAdmin(x, sayAdminsCancel.In(x.Lang)); err != nil {
		return err
	}
	if cancelled, err := c.cancel(x, 0); err != nil {
		return err
	} else if !cancelled {
		return refuse(sayNoneOpen.In(x.Lang))
	}
	return x.Say(sayCancelled.Text(x.Lang))
}

// cancel ends the group's challenge, if it is the given one or that is 0, with
// no closing message. Points already won are kept.
func (c *Challenges) cancel(x *chat.Exchange, id store.PostID) (cancelled bool, err error) {
	var p posted
	err = c.env.Store.Do(x.Ctx, func(tx *store.Tx) error {
		if fresh, err := tx.MarkApplied(x.ID); !fresh {
			return err
		}
		p, cancelled, err = openChallenge(tx, x.Chat.ID)
		if cancelled = cancelled && (id == 0 || id == p.ID); !cancelled {
			return err
		}
		p.Due, p.puzzle.Closes = time.Time{}, tx.Now
		return errors.Join(tx.SavePost(p.Post), tx.SavePuzzle(p.puzzle))
	})
	if cancelled && err == nil {
		c.retire(x.Ctx, p, sayCancelled)
	}
	return cancelled, err
}
