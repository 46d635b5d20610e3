package basics

import (
	"fmt"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/store"
)

// The verbs of the buttons under /forget. Their object is the user who asked.
const (
	erase feature.Verb = 'F'
	keep  feature.Verb = 'K'
)

// asked holds the /forget that each user has just sent, so that a typed 算了 can answer it.
var asked = store.Shelf[bool]{Name: "forget", Keep: time.Minute}

func declines(tx *store.Tx, x *chat.Exchange) bool {
	return x.Intent.Kind == intent.Quit && asked.Value(tx, x.Key())
}

func (b basics) decline(x *chat.Exchange) error {
	return b.confirmForget(x, keep, fmt.Sprint(x.From.ID))
}

// forget only asks, since nothing can bring the data back.
func (b basics) forget(x *chat.Exchange) error {
	if x.From.Anonymous {
		return x.Say(sayForgetAnonymous.Text(x.Lang))
	}
	if err := x.Run(func(tx *store.Tx) { asked.Put(tx, x.Key(), x.From.ID, true) }); err != nil {
		return err
	}
	user := fmt.Sprint(x.From.ID)
	return x.Say(sayAskForget.Text(x.Lang), []chat.Button{button(eraseLabel.In(x.Lang), erase, user), button(keepLabel.In(x.Lang), keep, user)})
}

func (b basics) confirmForget(x *chat.Exchange, verb feature.Verb, user string) error {
	if user != fmt.Sprint(x.From.ID) {
		return chat.Alert(sayNotYours.In(x.Lang))
	}
	said, change := sayKept.Text(x.Lang), func(tx *store.Tx) { asked.Delete(tx, x.Key()) }
	if verb == erase {
		said, change = sayForgotten.Text(x.Lang), func(tx *store.Tx) { b.router.Forget(tx, x.From.ID) }
	}
	if err := x.Run(change); err != nil {
		return err
	}
	return x.Update(chat.Reply{Text: said})
}
