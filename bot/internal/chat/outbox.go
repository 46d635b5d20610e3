package chat

import (
	"context"
	"errors"
	"slices"

	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// Outbox is how features speak. A transport implements it, and keeps its own
// rate limits and retries, so a call may wait. It is safe for concurrent use.
type Outbox interface {
	// Send posts a message, as an answer to message replyTo unless that is 0.
	Send(ctx context.Context, to Chat, replyTo int64, r Reply) (MessageRef, error)
	// Edit replaces a message's text and buttons. Its picture stays as it is.
	Edit(ctx context.Context, m MessageRef, r Reply) error
	// Notify answers a press. Only the one who pressed sees the notice.
	Notify(ctx context.Context, press QueryID, n Notice) error
	// Offer answers an inline query.
	Offer(ctx context.Context, query QueryID, o Offer) error
	// Typing shows that the bot is at work. It may do nothing.
	Typing(ctx context.Context, in Chat)
	// Download fetches a file, or gives ErrTooLarge for one of over MaxFile bytes.
	Download(ctx context.Context, f File) ([]byte, error)
	// IsAdmin reports whether a user administers a group.
	IsAdmin(ctx context.Context, group store.ChatID, user User) (bool, error)
	// Link is the address that opens an action in the private chat of whoever
	// follows it; empty where there are no links.
	Link(a Action) string
}

// Previewer is an Outbox that can show a game at no cost, and before its event has been handled to the end.
type Previewer interface{ Preview(Reply) }

// MaxFile is the largest file that is downloaded, in bytes.
const MaxFile = 20 << 20

// Errors of an Outbox.
var (
	ErrUnreachable = errors.New("the bot is blocked in that chat, or was never started there")
	ErrGone        = errors.New("the message can no longer be edited")
	ErrTooLarge    = errors.New("the file is too large")
)

// Reply is a message of the bot's.
type Reply struct {
	Text    text.Text
	Buttons [][]Button // in rows
	Picture []byte     // a PNG, with Text as its caption

	// Table is what the card table shows in the reply's place, if anything.
	Table *Table
	// Levels is a page of the ladder, which the card table draws as a map in place of their buttons.
	Levels []Level
}

// Button does one of four things, by which field is set beside Label.
type Button struct {
	Label  string
	Action Action // sends a Press
	URL    string // opens an address
	App    string // opens an https address as a Mini App; for private chats only
	Share  string // lets the user pick a chat, and starts this inline query there

	Answer Answer // lets words stand for an Action
}

// Grid lays buttons out in rows of at most width.
func Grid(width int, buttons ...Button) [][]Button {
	return slices.Collect(slices.Chunk(buttons, width))
}

// Notice is the private answer to a press. The zero Notice only stops the spinner.
type Notice struct {
	Text  string // at most 200 characters
	Alert bool   // stays until dismissed
}

// Offer is the answer to an inline query. It is never cached.
type Offer struct {
	Results []Result
	Hint    string // a line above the results, which opens the private chat
}

// Result is a message that an inline query offers to send.
type Result struct {
	Title, Description string
	Reply              Reply // without a picture
}
