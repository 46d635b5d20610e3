package chat

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// focuses holds the names of the features that a user has been busy with in a chat, the latest first.
var focuses = store.Shelf[string]{Name: "focus", Keep: 7 * 24 * time.Hour}

// languages holds the tag of the language that a user last wrote in.
var languages = store.Shelf[string]{Name: "language", Keep: 365 * 24 * time.Hour}

// Recall fills in the chat's settings, the focus and the language: the chat's
// setting, else the one the user writes in, else their client's.
func (x *Exchange) Recall(tx *store.Tx) error {
	settingsOf := x.Chat.ID
	if settingsOf == 0 {
		settingsOf = store.ChatID(x.From.ID)
	}
	var settingsErr error
	x.Settings, settingsErr = tx.Settings(settingsOf)
	names, _, focusErr := focuses.Get(tx, x.Key())
	x.Focus, _, _ = strings.Cut(names, " ")
	x.recent = strings.Fields(names)
	languageErr := x.recallLanguage(tx)
	if set, ok := text.LangOf(x.Settings.Language); ok {
		x.Lang = set
	}
	return errors.Join(settingsErr, focusErr, languageErr)
}

func (x *Exchange) recallLanguage(tx *store.Tx) error {
	key := store.Key(store.ChatID(x.From.ID))
	last, remembered, err := languages.Get(tx, key)
	tag := x.From.Language
	if remembered {
		tag = last
	}
	x.Lang, _ = text.LangOf(tag)
	if x.Command == "start" {
		return err // its text is a link's data
	}
	var written bool
	x.Lang, written = text.Written(x.Text, x.Lang)
	if err != nil || !written || x.Lang.Tag() == last || x.From.Anonymous {
		return err
	}
	return languages.Put(tx, key, x.From.ID, x.Lang.Tag())
}

// whys holds the button that a plain 为什么 stands for, until a feature next takes the focus.
var whys = store.Shelf[string]{Name: "why", Keep: 24 * time.Hour}

// OnWhy makes a plain 为什么 do what a button does. It is for answers that begin no game, and so take no focus.
func (x *Exchange) OnWhy(a Action) error {
	if x.Message.Inline != "" {
		return nil
	}
	return x.Store.Do(x.Ctx, func(tx *store.Tx) error { return whys.Put(tx, x.Key(), x.From.ID, a.String()) })
}

// why does what OnWhy has asked for, if anything.
func (r *Router) why(x *Exchange) error {
	action, err := whys.Read(x.Ctx, r.Store, x.Key())
	if action == "" {
		return cmp.Or(err, ErrIdle)
	}
	x.Action = ParseAction(action)
	x.Retry = x.Action
	return r.act(x)
}
