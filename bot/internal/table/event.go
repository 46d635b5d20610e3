package table

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"sync"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
)

// event is one thing that a player did at the table: at most one of Press, Open and Text.
type event struct {
	// ID is chosen by the page, and is the same when it sends the event again.
	ID    string `json:"id"`
	Press string `json:"press"` // the action of a button or a move
	Open  string `json:"open"`  // an action to follow as a deep link
	Text  string `json:"text"`  // a message
	// Sheet is the message whose button was pressed, unless it was the table's own.
	Sheet int64 `json:"sheet"`
	// First marks a page's first event, which is handled only if the page is in the player's language.
	First bool `json:"first"`
}

// answer is the body of every response.
type answer struct {
	Lang   string  `json:"lang,omitempty"` // the language to load the page in, before the event is sent again
	Notice string  `json:"notice,omitempty"`
	Table  *screen `json:"table,omitempty"`
	Sheets []sheet `json:"sheets,omitempty"`
	// Lost tells a watching page that it may have missed a change, and should open its game again.
	Lost bool `json:"lost,omitempty"`
}

// of is the event as the router takes it. Its number, and its message's, are below
// zero, apart from Telegram's, and are the same each time that it is sent.
func (e event) of(user chat.User) chat.Event {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %#v", user.ID, e))
	id := -1 - int64(binary.BigEndian.Uint64(sum[:])>>12) // small enough for JavaScript
	made := chat.Event{
		ID: store.EventID(id), Chat: chat.Private(user.ID), From: user, Arrived: time.Now(),
		Message: chat.MessageRef{Chat: store.ChatID(user.ID), ID: id},
	}
	if e.Press != "" && e.Sheet < 0 {
		made.Message.ID = e.Sheet
	}
	switch {
	case e.Press != "":
		made.Kind, made.Action = chat.Press, chat.ParseAction(e.Press)
	case e.Open != "":
		made.Command, made.Text = "start", e.Open
	default:
		made.Command, made.Text = chat.SplitCommand(e.Text)
	}
	return made
}

// handle gives an event to the router, after the player's earlier ones, and answers with what was said to it.
// A preview is answered with at once, and the tables that follow it reach the page by its watch.
func (t *Transport) handle(ctx context.Context, router *chat.Router, c call, e event) (answer, error) {
	if e.ID == "" || len(e.Press) > chat.MaxAction || len(e.Open) > chat.MaxAction {
		return answer{}, errMalformed
	}
	if e.First {
		x := chat.Exchange{Event: event{}.of(c.user)}
		if router.Store.Run(ctx, x.Recall) == nil && x.Lang != c.lang {
			return answer{Lang: x.Lang.Tag()}, nil
		}
	}
	if e.Press+e.Open+e.Text == "" {
		return answer{}, nil
	} else if e.Text != "" && !c.room.texts.Allow() {
		return answer{}, errTooOften
	}
	if c.room.events.Add(1) > maxEvents {
		c.room.events.Add(-1)
		return answer{}, errTooOften
	}

	c.room.turn.Lock()
	happened := e.of(c.user)
	answered := make(chan answer, 1)
	said := &replies{Outbox: t.Outbox, transport: t, user: c.user.ID, lastID: int64(happened.ID)}
	said.ready = sync.OnceFunc(func() { answered <- said.answer() })
	own := *router
	own.Out = said
	t.handling.RLock()
	go func() {
		defer t.handling.RUnlock()
		yield := sync.OnceFunc(c.room.turn.Unlock)
		own.Handle(ctx, happened, yield)
		yield()
		c.room.events.Add(-1)
		said.ready()
	}()
	a := <-answered
	return a, ctx.Err()
}
