package challenge

import (
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// refusal is a chat.Refusal that is never told so often as to flood a group.
type refusal chat.Reply

func refuse(why string) error { return refusal{Text: text.Plain(why)} }

func (refusal) Error() string { return "refused" }

func (r refusal) Tell(x *chat.Exchange) error {
	if x.Kind == chat.Press {
		return chat.Alert(r.Text.String()).Tell(x)
	}
	if x.Chat.Group {
		wanted, err := store.Query(x.Ctx, x.Store, func(tx *store.Tx) (bool, error) { return mayRepeat(tx, x.Chat.ID) })
		if err != nil || !wanted {
			return err
		}
	}
	return x.Say(r.Text, r.Buttons...)
}

// repeatsAMinute bounds the messages that tell a group what it knows already.
const repeatsAMinute = 3

// mayRepeat counts one such message, and reports whether it may be sent.
func mayRepeat(tx *store.Tx, group store.ChatID) (bool, error) {
	repeats := store.Shelf[int]{Name: "puzzle.repeats", Keep: time.Minute}
	sent, _, err := repeats.Get(tx, store.Key(group))
	if err != nil || sent >= repeatsAMinute {
		return false, err
	}
	err = repeats.Put(tx, store.Key(group), nobody, sent+1)
	return err == nil, err
}
