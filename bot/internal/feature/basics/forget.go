package basics

import (
	"fmt"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// The verbs of the buttons under /forget. Their object is the user who asked.
const (
	erase feature.Verb = 'F'
	keep  feature.Verb = 'K'
)

// asked holds the /forget that each user has just sent, so that what they type next is taken to answer it.
var asked = store.Shelf[bool]{Name: "forget", Keep: time.Minute}

// answers are the kinds of 算了, 是, 好 and 删除.
var answers = []intent.Kind{intent.Quit, intent.Talk, intent.Show, intent.Undo}

func answersForget(tx *store.Tx, x *chat.Exchange) bool {
	return slices.Contains(answers, x.Intent.Kind) && asked.Value(tx, x.Key())
}

// hearAnswer takes a typed no. Only the button erases.
func (b basics) hearAnswer(x *chat.Exchange) error {
	if x.Intent.Kind == intent.Quit {
		return b.confirmForget(x, keep, fmt.Sprint(x.From.ID))
	}
	return askForget(x, sayPressToForget)
}

// forget only asks, since nothing can bring the data back.
func (b basics) forget(x *chat.Exchange) error {
	if x.From.Anonymous {
		return x.Say(sayForgetAnonymous.Text(x.Lang))
	}
	if err := x.Run(func(tx *store.Tx) { asked.Put(tx, x.Key(), x.From.ID, true) }); err != nil {
		return err
	}
	return askForget(x, sayAskForget)
}

func askForget(x *chat.Exchange, question text.Phrase) error {
	user := fmt.Sprint(x.From.ID)
	return x.Say(question.Text(x.Lang), []chat.Button{button(eraseLabel.In(x.Lang), erase, user), button(keepLabel.In(x.Lang), keep, user)})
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
