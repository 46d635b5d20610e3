package telegram

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// Send posts a reply. One that is too long takes several messages; the last has the buttons, and is returned.
func (c *Client) Send(ctx context.Context, to chat.Chat, replyTo int64, r chat.Reply) (sent chat.MessageRef, err error) {
	defer watcherOf(ctx).sending()()
	r.Text = c.addressed(r.Text, to.ID)
	for _, part := range parts(r) {
		if sent, err = c.sendSomehow(ctx, &to, replyTo, part); err != nil {
			if err = unreachable(err); to.Group && errors.Is(err, chat.ErrUnreachable) {
				c.log.WarnContext(ctx, "the bot may not write in a group", "chat", to.ID, "error", err)
			}
			return chat.MessageRef{}, err
		}
		replyTo = 0
	}
	return sent, nil
}

// sendSomehow sends a message. Where Telegram refuses it as it is, it takes the next best way, and says so.
func (c *Client) sendSomehow(ctx context.Context, to *chat.Chat, replyTo int64, r chat.Reply) (chat.MessageRef, error) {
	l, _ := text.Written(r.Text.String(), text.Simplified)
	for followed := false; ; {
		sent, err := c.send(ctx, *to, replyTo, r)
		moved, migrated := errors.AsType[*bot.MigrateError](err)
		switch {
		case migrated && !followed: // a supergroup numbers its messages anew
			if c.moved != nil {
				c.moved(ctx, to.ID, store.ChatID(moved.MigrateToChatID))
			}
			*to, replyTo, followed = chat.Chat{ID: store.ChatID(moved.MigrateToChatID), Group: true}, 0, true
		case to.Topic != 0 && says(err, "topic_closed", "topic_deleted", "thread not found"):
			to.Topic, replyTo, r.Text = 0, 0, withNote(r, sayTopicClosed.Text(l))
		case r.Picture != nil && forbidsPhotos(err):
			r.Picture = nil
			r.Text = withNote(r, sayNoPhotos.Text(l))
		default:
			return sent, err
		}
	}
}

func forbidsPhotos(err error) bool {
	return says(err, "rights to send photos", "rights to send media", "send_photos_forbidden", "send_media_forbidden")
}

// withNote gives a message's text with a note under it, if there is room for one.
func withNote(r chat.Reply, note text.Text) text.Text {
	noted := text.Paragraphs(r.Text, note)
	if n := units(noted.String()); n > mostText || r.Picture != nil && n > mostCaption {
		return r.Text
	}
	return noted
}

// parts divides a reply into messages that Telegram takes.
func parts(r chat.Reply) []chat.Reply {
	var all []chat.Reply
	if r.Picture != nil {
		if units(r.Text.String()) <= mostCaption {
			return []chat.Reply{r}
		}
		all = append(all, chat.Reply{Picture: r.Picture})
	}
	for _, text := range split(r.Text) {
		all = append(all, chat.Reply{Text: text})
	}
	if all == nil {
		return []chat.Reply{r} // it is empty, and Telegram will say so
	}
	all[len(all)-1].Buttons = r.Buttons
	return all
}

func (c *Client) send(ctx context.Context, to chat.Chat, replyTo int64, r chat.Reply) (chat.MessageRef, error) {
	var quote *models.ReplyParameters
	if replyTo = cmp.Or(replyTo, to.Thread); replyTo != 0 { // or it would leave the thread
		quote = &models.ReplyParameters{MessageID: int(replyTo), AllowSendingWithoutReply: true}
	}
	p := c.pacer.reserve(to.ID)
	if err := p.waitInChat(ctx, nil); err != nil {
		return chat.MessageRef{}, err
	}
	sent, err := c.deliver(ctx, p, r, func(ctx context.Context, r chat.Reply) (*models.Message, error) {
		if r.Picture == nil {
			return c.api.SendMessage(ctx, &bot.SendMessageParams{
				ChatID: to.ID, MessageThreadID: int(to.Topic), ReplyParameters: quote, ReplyMarkup: keyboard(r.Buttons),
				Text: r.Text.String(), Entities: entities(r.Text), LinkPreviewOptions: noPreview(),
			})
		}
		return c.api.SendPhoto(ctx, &bot.SendPhotoParams{
			ChatID: to.ID, MessageThreadID: int(to.Topic), ReplyParameters: quote, ReplyMarkup: keyboard(r.Buttons),
			Caption: r.Text.String(), CaptionEntities: entities(r.Text),
			Photo: &models.InputFileUpload{Filename: "canju.png", Data: bytes.NewReader(r.Picture)},
		})
	})
	if err != nil {
		return chat.MessageRef{}, err
	}
	return chat.MessageRef{Chat: to.ID, ID: int64(orZero(sent).ID), Picture: r.Picture != nil}, nil
}

// deliver makes the request that shows a reply whose place in its chat has come.
func (c *Client) deliver(ctx context.Context, p place, r chat.Reply, request func(context.Context, chat.Reply) (*models.Message, error)) (*models.Message, error) {
	return fetch(ctx, c, patiently, func(ctx context.Context) (*models.Message, error) {
		// Retries count here too, or the end of an outage would let them all go at once.
		if err := p.waitInAll(ctx); err != nil {
			return nil, err
		}
		sent, err := request(ctx, r)
		if says(err, "button_url_invalid", "button url", "web app url") {
			c.log.WarnContext(ctx, "Telegram refuses a link to CANJU_PUBLIC_URL, so the reply goes without it")
			r.Buttons = withoutLinksTo(c.settings.PublicURL, r.Buttons)
			return request(ctx, r)
		}
		return sent, err
	})
}

func withoutLinksTo(site string, rows [][]chat.Button) (kept [][]chat.Button) {
	for _, row := range rows {
		kept = append(kept, slices.DeleteFunc(slices.Clone(row), func(b chat.Button) bool { return b.App != "" || b.URL != "" && strings.HasPrefix(b.URL, site) }))
	}
	return kept
}

// unreachable gives chat.ErrUnreachable for a chat where the bot may not write.
func unreachable(err error) error {
	if errors.Is(err, bot.ErrorForbidden) ||
		says(err, "chat not found", "rights to send", "chat_write_forbidden", "topic_closed", "topic_deleted", "thread not found") {
		return fmt.Errorf("%w: %w", chat.ErrUnreachable, err)
	}
	return err
}
