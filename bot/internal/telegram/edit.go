package telegram

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"github.com/canju/canju/bot/internal/chat"
)

// edits keeps the edits of each message in order, and lets only the latest wait for its chat's limit.
type edits struct {
	pacer  *pacer
	mu     sync.Mutex
	latest map[chat.MessageRef]*edit
}

type edit struct {
	place    place
	after    <-chan struct{} // the done of an earlier edit that is on its way, or nil
	replaced chan struct{}
	done     chan struct{}
}

// join makes an edit the latest of its message. It takes the place of one that still waits.
func (es *edits) join(m chat.MessageRef) *edit {
	es.mu.Lock()
	defer es.mu.Unlock()
	e := &edit{replaced: make(chan struct{}), done: make(chan struct{})}
	switch earlier := es.latest[m]; {
	case earlier == nil:
		e.place = es.pacer.reserve(m.Chat)
	case time.Until(earlier.place.at) > 0:
		e.place, e.after = earlier.place, earlier.after
		close(earlier.replaced)
	default:
		e.place, e.after = es.pacer.reserve(m.Chat), earlier.done
	}
	es.latest[m] = e
	return e
}

func (es *edits) leave(m chat.MessageRef, e *edit) {
	es.mu.Lock()
	defer es.mu.Unlock()
	close(e.done)
	if es.latest[m] == e {
		delete(es.latest, m)
	}
}

// await waits for the edit's turn, and reports false if a later one has replaced it.
func (e *edit) await(ctx context.Context) (bool, error) {
	if err := e.place.waitInChat(ctx, e.replaced); err != nil {
		return false, err
	}
	if e.after != nil {
		select {
		case <-e.after:
		case <-e.replaced:
		case <-ctx.Done():
		}
	}
	select {
	case <-e.replaced:
		return false, nil
	default:
		return ctx.Err() == nil, ctx.Err()
	}
}

// Edit replaces a message's text and buttons. Text that is too long is cut. An edit
// that waits for the sending limit succeeds as soon as a later one takes its place.
func (c *Client) Edit(ctx context.Context, m chat.MessageRef, r chat.Reply) (err error) {
	defer watcherOf(ctx).sending()()
	if strings.HasPrefix(m.Inline, guestPrefix) {
		var first bool
		if m, first, err = c.answerGuest(ctx, m, r); first {
			return err
		}
	}
	if m.ID == 0 && m.Inline == "" {
		return chat.ErrGone
	}
	e := c.edits.join(m)
	defer c.edits.leave(m, e)
	if ok, err := e.await(ctx); !ok {
		return err
	}
	r.Text = c.addressed(r.Text, m.Chat)
	_, err = c.deliver(ctx, e.place, r, func(ctx context.Context, r chat.Reply) (*models.Message, error) { return c.edit(ctx, m, r) })
	_, moved := errors.AsType[*bot.MigrateError](err)
	switch {
	case says(err, "message is not modified"):
		return nil
	case moved || says(err, "to edit", "can't be edited", "message_id_invalid", "message not found"):
		return chat.ErrGone
	}
	return unreachable(err)
}

func (c *Client) edit(ctx context.Context, m chat.MessageRef, r chat.Reply) (*models.Message, error) {
	var in any // the library leaves the field out only if it is nil
	if m.Inline == "" {
		in = m.Chat
	}
	if m.Picture {
		caption := shorten(r.Text, mostCaption)
		edited, err := c.api.EditMessageCaption(ctx, &bot.EditMessageCaptionParams{
			ChatID: in, MessageID: int(m.ID), InlineMessageID: m.Inline, ReplyMarkup: keyboard(r.Buttons),
			Caption: caption.String(), CaptionEntities: entities(caption),
		})
		if !says(err, "no caption in the message") { // it went as text, where pictures are forbidden
			return edited, err
		}
	}
	body := shorten(r.Text, mostText)
	return c.api.EditMessageText(ctx, &bot.EditMessageTextParams{
		ChatID: in, MessageID: int(m.ID), InlineMessageID: m.Inline, ReplyMarkup: keyboard(r.Buttons),
		Text: body.String(), Entities: entities(body), LinkPreviewOptions: noPreview(),
	})
}
