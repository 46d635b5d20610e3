package table

import (
	"context"
	"errors"
	"net/url"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
)

const (
	// copyAfter is how long play must pause before the chat is brought up to date.
	copyAfter = 3 * time.Second
	copyEvery = 200 * time.Millisecond
	// lastCopies is how long a stopping bot spends on the copies that it owes.
	lastCopies = 2 * time.Second
)

// chatCopy is where a player's chat stands beside their table.
type chatCopy struct {
	// message is the chat's last message, if that shows a game, and inChat is what it says.
	message chat.MessageRef
	inChat  chat.Reply
	owed    chat.Reply // the last game shown at the table alone
	due     time.Time  // when that is to be copied; zero if the chat has it
	copying bool
}

// hurry makes a copy that is owed due at once.
func (c *chatCopy) hurry() {
	if !c.due.IsZero() {
		c.due = time.Now()
	}
}

// Send posts a message with its button to the table. News of a game goes only to the table
// of one who watches it, wherever the play was made: it need not wait for Telegram, and tells nothing of who made it.
func (t *Transport) Send(ctx context.Context, to chat.Chat, replyTo int64, r chat.Reply) (chat.MessageRef, error) {
	user := store.UserID(to.ID)
	if drawn(r) && r.Table.Unasked && t.isWatching(user, r.Table.Open) {
		t.showAtTable(user, r)
		return chat.MessageRef{Chat: to.ID, ID: -1}, nil
	}
	t.showInChat(to.ID, r)
	return t.send(ctx, to, replyTo, r)
}

// Edit changes a message of the chat's or, if its number is below zero, the table.
func (t *Transport) Edit(ctx context.Context, m chat.MessageRef, r chat.Reply) error {
	switch {
	case m.ID >= 0:
		t.showInChat(m.Chat, r)
		return t.edit(ctx, m, r)
	case !drawn(r):
		return chat.ErrGone
	}
	t.showAtTable(store.UserID(m.Chat), r)
	return nil
}

// showInChat passes a table that the chat is about to get to the pages that watch it.
func (t *Transport) showInChat(in store.ChatID, reply chat.Reply) {
	if in <= 0 || !drawn(reply) {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	r := t.room(store.UserID(in))
	if drawn(r.owed) && r.owed.Table.Open == reply.Table.Open {
		r.due = time.Time{}
	}
	t.publish(r, reply)
}

func (t *Transport) send(ctx context.Context, to chat.Chat, replyTo int64, r chat.Reply) (chat.MessageRef, error) {
	m, err := t.Outbox.Send(ctx, to, replyTo, t.withButton(to.ID, r))
	if err == nil {
		t.noteMessage(m, r)
	}
	return m, err
}

func (t *Transport) edit(ctx context.Context, m chat.MessageRef, r chat.Reply) error {
	err := t.Outbox.Edit(ctx, m, t.withButton(m.Chat, r))
	if err == nil {
		t.noteMessage(m, r)
	}
	return err
}

// noteMessage keeps track of the last message in the chat of a player who has a room.
func (t *Transport) noteMessage(m chat.MessageRef, reply chat.Reply) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if r := t.rooms[store.UserID(m.Chat)]; r != nil && m.ID >= r.message.ID {
		reply.Picture = nil
		r.message, r.inChat = m, reply
	}
}

// withButton adds the button to the table, to a reply that leads there. A group
// cannot have a Mini App's button, so it gets a link, as an inline message does.
func (t *Transport) withButton(in store.ChatID, r chat.Reply) chat.Reply {
	if r.Table == nil || t.options.PublicURL == "" {
		return r
	}
	b := chat.Button{Label: OpenLabel(r.Table.Lang)}
	if in > 0 {
		b.App = t.options.PublicURL + Path + "?" + url.Values{"open": {r.Table.Open.String()}, "lang": {r.Table.Lang.Tag()}}.Encode()
	} else if b.URL = t.options.GroupLink(r.Table.Open); b.URL == "" {
		return r
	}
	r.Buttons = append(slices.Clip(r.Buttons), []chat.Button{b})
	return r
}

// Run copies games from the table to the chat, and lets idle rooms go, until the context ends.
func (t *Transport) Run(ctx context.Context) {
	sending, stopSending := context.WithCancel(context.WithoutCancel(ctx))
	defer stopSending()
	var copying sync.WaitGroup
	defer copying.Wait()
	ticker := time.NewTicker(copyEvery)
	defer ticker.Stop()
	for {
		select {
		case now := <-ticker.C:
			t.tend(sending, now, &copying)
		case <-ctx.Done():
			time.AfterFunc(lastCopies, stopSending)
			t.handling.Lock() // waits for the events in hand
			defer t.handling.Unlock()
			t.tend(sending, time.Now().Add(copyAfter), &copying)
			return
		}
	}
}

// tend starts the copies that are due by a time, and drops the rooms that are idle by then.
func (t *Transport) tend(ctx context.Context, by time.Time, copying *sync.WaitGroup) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for user, r := range t.rooms {
		if by.Sub(r.used) > keepRoom {
			delete(t.rooms, user)
		} else if !r.due.IsZero() && !by.Before(r.due) && !r.copying {
			r.due, r.copying = time.Time{}, true
			copying.Go(func() { t.copyToChat(ctx, user, r) })
		}
	}
}

// copyToChat shows the game that is owed in the chat, so that its buttons go on from
// there. It takes the place of the last message if that is the same kind of game.
func (t *Transport) copyToChat(ctx context.Context, user store.UserID, r *room) {
	defer chat.LogPanic(ctx, t.options.Log)
	t.mu.Lock()
	reply, last := r.owed, r.chatCopy
	t.mu.Unlock()
	err := chat.ErrGone
	switch sameKind := drawn(last.inChat) && last.inChat.Table.Open.Feature == reply.Table.Open.Feature; {
	case sameKind && slices.Equal(last.inChat.Text, reply.Text) && reflect.DeepEqual(last.inChat.Buttons, reply.Buttons):
		err = nil
	case sameKind && !last.message.Picture:
		err = t.edit(ctx, last.message, reply)
	}
	if errors.Is(err, chat.ErrGone) {
		_, err = t.send(ctx, chat.Private(user), 0, reply)
	}
	if err != nil && !errors.Is(err, chat.ErrUnreachable) && ctx.Err() == nil {
		t.options.Log.WarnContext(ctx, "cannot copy a table to its chat", "error", err)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	r.copying = false
}
