package chat

import (
	"context"

	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// Handler deals with one event. The router tells the user of the errors in
// errors.go. Any other is a fault of ours: the router logs it and apologises, so
// it must not hold what the user wrote.
type Handler func(*Exchange) error

// Handlers gives the handler of each kind of message.
type Handlers map[intent.Kind]Handler

// Handle gives one handler several kinds of message.
func Handle(handler Handler, kinds ...intent.Kind) Handlers {
	handlers := Handlers{}
	for _, kind := range kinds {
		handlers[kind] = handler
	}
	return handlers
}

// Feature is one thing that the bot does. Every field but Name may be left out.
type Feature struct {
	// Name, in lower-case letters, is the Feature of its actions.
	Name     string
	Commands []Command
	// Act handles its buttons and, as a Message, its deep links.
	Act Handler
	// Focused handles plain messages while the feature has the user's focus. It
	// gets intent.Resume also if it had the focus earlier.
	Focused Handlers
	// Default handles those that the focus has no handler, or no game, for. A kind has one such feature.
	Default Handlers
	// Claims reports whether a message is the feature's whatever has the focus,
	// as a reply to one of its posts is.
	Claims func(*store.Tx, *Exchange) bool
	// Picture handles a picture, and /solve with one or in reply to one.
	Picture Handler
	// Inline adds results for an inline query.
	Inline func(*Exchange) (Offer, error)
	// Run works in the background until the context ends.
	Run func(context.Context)
	// Forget erases what the feature holds about a user beyond their shelves.
	Forget func(*store.Tx, store.UserID)
	// Move carries a group's state over to the supergroup that it has become.
	Move func(tx *store.Tx, from, to store.ChatID)
}

// Command is a slash command. Help and Telegram's menu are made from these.
type Command struct {
	Name string
	// About describes it in a line; a command without one is not listed.
	About func(text.Lang) string
	// Takes, unless nil, lists all that may follow the command. Other words are refused by name.
	Takes []string
	// Always marks a command that a group cannot turn off.
	Always bool
	Handle Handler
}
