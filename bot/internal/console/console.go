// Package console is the transport for a terminal: each line read is a message
// from one user in private, and buttons are numbered.
package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/width"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/parser"
)

// User is the one user of a terminal.
const User store.UserID = 1

// Console is a chat.Outbox that prints.
type Console struct {
	store *store.Store

	mu     sync.Mutex
	out    io.Writer
	lastID int64
}

// keyboard is the buttons last shown. It is stored, so that they work after a restart.
type keyboard struct {
	Message chat.MessageRef
	Buttons []chat.Button
}

func keyboards() store.Shelf[keyboard] {
	return store.Shelf[keyboard]{Name: "console", Keep: 24 * time.Hour}
}

// New makes a console that prints to out.
func New(out io.Writer, s *store.Store, now time.Time) *Console {
	// Numbering from the clock keeps ids apart from those of earlier runs.
	return &Console{store: s, out: out, lastID: now.UnixMicro()}
}

// Run hands each line to the router, and returns when the input or the context ends.
func (c *Console) Run(ctx context.Context, in io.Reader, router *chat.Router, name string) error {
	lines := make(chan string)
	var failed error
	go func() {
		defer close(lines)
		for line, err := range parser.Lines(in) {
			if err != nil {
				failed = err
				return
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	for {
		select {
		case <-ctx.Done():
			return nil
		case line, ok := <-lines:
			if !ok {
				return failed
			}
			e, err := c.event(ctx, line)
			if err != nil {
				return err
			}
			e.From = chat.User{ID: User, Name: name}
			router.Handle(ctx, e, nil)
		}
	}
}

// event reads a line as a press if it is the number of a button, as a picture
// with its caption if it begins with a picture's file name, and else as a message.
func (c *Console) event(ctx context.Context, line string) (chat.Event, error) {
	id := c.nextID()
	e := chat.Event{ID: store.EventID(id), Chat: chat.Private(User), Message: chat.MessageRef{Chat: store.ChatID(User), ID: id}}
	shown, err := keyboards().Read(ctx, c.store, "")
	n, _ := strconv.ParseUint(strings.Trim(width.Narrow.String(line), "#[]"), 10, 16)
	if n >= 1 && int(n) <= len(shown.Buttons) {
		pressed := shown.Buttons[n-1]
		e.Kind, e.Message, e.Action = chat.Press, shown.Message, pressed.Action
		return e, errors.Join(err, c.print("→ "+pressed.Label))
	}
	if m := pictureLine.FindStringSubmatch(line); m != nil {
		e.Picture, line = &chat.File{ID: strings.ReplaceAll(m[1], `\ `, " ")}, m[2]
	}
	e.Command, e.Text = chat.SplitCommand(line)
	return e, err
}

// pictureLine matches a file name as it is typed, or quoted when dropped on a terminal, and what follows.
var pictureLine = regexp.MustCompile(`(?i)^[\s@'"]*(.+?\.(?:jpe?g|png|webp|gif|bmp))['"]?(?:[\s,，]+(.*))?$`)

func (c *Console) nextID() int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastID++
	return c.lastID
}

func (c *Console) print(text string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, err := fmt.Fprintf(c.out, "%s\n\n", text)
	return err
}
