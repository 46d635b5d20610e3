package basics

import (
	"slices"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
)

// A button sets a value and never toggles one, so a doubled press changes nothing.
const (
	showMain     feature.Verb = 'm'
	setLanguage  feature.Verb = 'l' // a tag, or nothing for automatic
	setPictures  feature.Verb = 'p' // "on", or nothing
	showBans     feature.Verb = 'k'
	ban          feature.Verb = 'b' // a kind
	allow        feature.Verb = 'a' // a kind
	showCommands feature.Verb = 'c'
	turnOff      feature.Verb = 'x' // a command
	turnOn       feature.Verb = 'o' // a command
)

// bannable leaves out singles, without which a leader might have no play.
const bannable = cards.AllKinds &^ (1 << cards.Single)

func button(label string, verb feature.Verb, object string) chat.Button {
	return chat.Button{Label: label, Action: feature.Action(name, verb, object)}
}

func (b basics) settings(x *chat.Exchange) error {
	return x.Update(mainPanel(x))
}

func (b basics) change(x *chat.Exchange) error {
	if x.Kind != chat.Press || x.Chat.ID == 0 {
		return chat.ErrStale
	}
	verb, object := feature.Split(x.Action)
	if verb == erase || verb == keep {
		return b.confirmForget(x, verb, object)
	}
	if x.Chat.Group {
		admin, err := b.Out.IsAdmin(x.Ctx, x.Chat.ID, x.From)
		if err != nil {
			return err
		} else if !admin {
			return x.Notify(chat.Notice{Text: feature.SayAdminsOnly.In(x.Lang)})
		}
	}
	err := x.Run(func(tx *store.Tx) {
		tx.SaveSettings(x.Chat.ID, b.changed(tx.Settings(x.Chat.ID), verb, object))
		x.Recall(tx)
	})
	if err != nil {
		return err
	}
	switch verb {
	case showBans, ban, allow:
		return x.Update(bansPanel(x))
	case showCommands, turnOff, turnOn:
		return x.Update(b.commandsPanel(x))
	default:
		return x.Update(mainPanel(x))
	}
}

func (b basics) changed(s store.Settings, verb feature.Verb, object string) store.Settings {
	kind, _ := cards.KindOf(object)
	switch verb {
	case setLanguage:
		s.Language = ""
		if l, ok := text.LangOf(object); ok {
			s.Language = l.Tag()
		}
	case setPictures:
		s.Pictures = object != ""
	case ban:
		s.Bans |= cards.KindsOf(kind) & bannable
	case allow:
		s.Bans &^= cards.KindsOf(kind)
	case turnOff, turnOn:
		s.Off = slices.DeleteFunc(s.Off, func(command string) bool { return command == object })
		if verb == turnOff && slices.Contains(b.optionalCommands(), object) {
			s.Off = append(s.Off, object)
		}
	default:
	}
	return s
}

func (b basics) optionalCommands() []string {
	optional := slices.DeleteFunc(b.router.Commands(), func(c chat.Command) bool { return c.Always })
	return text.Each(optional, func(c chat.Command) string { return c.Name })
}

func mainPanel(x *chat.Exchange) chat.Reply {
	s := x.Settings
	languages := []chat.Button{button(autoLabel.In(x.Lang), setLanguage, "")}
	for _, l := range text.Langs() {
		languages = append(languages, button(l.Name(), setLanguage, l.Tag()))
	}
	pictures := button(picturesOnLabel.In(x.Lang), setPictures, "on")
	if s.Pictures {
		pictures = button(picturesOffLabel.In(x.Lang), setPictures, "")
	}
	rows := [][]chat.Button{languages, {button(bansLabel.In(x.Lang), showBans, ""), pictures}}
	if x.Chat.Group {
		rows = append(rows, []chat.Button{
			button(commandsLabel.In(x.Lang), showCommands, ""),
			{Label: challengesLabel.In(x.Lang), Action: feature.Action(feature.Challenge, feature.Configure, "")},
		})
	}
	return chat.Reply{Text: saySettings(x.Lang, s), Buttons: rows}
}

func bansPanel(x *chat.Exchange) chat.Reply {
	var buttons []chat.Button
	for k := range bannable.All() {
		buttons = append(buttons, toggle(cardwords.Kind(x.Lang, k), k.String(), x.Settings.Bans.Has(k), ban, allow))
	}
	return panel(x, sayPickBans.In(x.Lang), buttons)
}

func (b basics) commandsPanel(x *chat.Exchange) chat.Reply {
	return panel(x, sayPickCommands.In(x.Lang), text.Each(b.optionalCommands(), func(command string) chat.Button {
		return toggle("/"+command, command, slices.Contains(x.Settings.Off, command), turnOff, turnOn)
	}))
}

// toggle is a button that shows whether something is forbidden, and makes it the other way.
func toggle(label, object string, forbidden bool, forbid, permit feature.Verb) chat.Button {
	if forbidden {
		return button("🚫 "+label, permit, object)
	}
	return button(label, forbid, object)
}

func panel(x *chat.Exchange, written string, buttons []chat.Button) chat.Reply {
	back := []chat.Button{button(feature.BackLabel.In(x.Lang), showMain, "")}
	return chat.Reply{Text: text.Plain(written), Buttons: append(chat.Grid(3, buttons...), back)}
}
