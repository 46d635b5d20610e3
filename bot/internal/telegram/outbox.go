package telegram

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// Notify answers a press. No sending limit holds it up.
func (c *Client) Notify(ctx context.Context, press chat.QueryID, n chat.Notice) error {
	_, err := call(ctx, c, briefly, c.api.AnswerCallbackQuery, &bot.AnswerCallbackQueryParams{
		CallbackQueryID: string(press), Text: clip(n.Text, mostNotice), ShowAlert: n.Alert,
	})
	return unlessTooLate(err)
}

// Offer answers an inline query, for its user alone and for this once.
func (c *Client) Offer(ctx context.Context, query chat.QueryID, o chat.Offer) error {
	params := &bot.AnswerInlineQueryParams{InlineQueryID: string(query), IsPersonal: true, DisableCache: true}
	if o.Hint != "" {
		params.Button = &models.InlineQueryResultsButton{Text: o.Hint, StartParameter: openChat}
	}
	for i, r := range o.Results[:min(len(o.Results), mostResults)] {
		params.Results = append(params.Results, article(i, r))
	}
	_, err := call(ctx, c, briefly, c.api.AnswerInlineQuery, params)
	return unlessTooLate(err)
}

func article(id int, r chat.Result) *models.InlineQueryResultArticle {
	body := shorten(r.Reply.Text, mostText)
	return &models.InlineQueryResultArticle{
		ID: strconv.Itoa(id), Title: r.Title, Description: r.Description, ReplyMarkup: keyboard(r.Reply.Buttons),
		InputMessageContent: &models.InputTextMessageContent{MessageText: body.String(), Entities: entities(body), LinkPreviewOptions: noPreview()},
	}
}

func unlessTooLate(err error) error {
	if says(err, "query is too old", "query_id_invalid") {
		return nil
	}
	return err
}

// Typing shows that the bot is at work. It is tried once, and not for long.
func (c *Client) Typing(ctx context.Context, in chat.Chat) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	_, _ = call(ctx, c, once, c.api.SendChatAction,
		&bot.SendChatActionParams{ChatID: in.ID, MessageThreadID: int(in.Topic), Action: models.ChatActionTyping})
}

// IsAdmin reports whether a user administers a group.
func (c *Client) IsAdmin(ctx context.Context, group store.ChatID, user chat.User) (bool, error) {
	if user.Anonymous {
		return user.ID == anonymousAdmin, nil
	}
	member, err := call(ctx, c, briefly, c.api.GetChatMember, &bot.GetChatMemberParams{ChatID: group, UserID: int64(user.ID)})
	if status := orZero(member).Type; err == nil || causeOf(err) != refused {
		return status == models.ChatMemberTypeOwner || status == models.ChatMemberTypeAdministrator, err
	}
	// A bot that is no admin may not ask about a member where members are hidden.
	admins, err := call(ctx, c, briefly, c.api.GetChatAdministrators, &bot.GetChatAdministratorsParams{ChatID: group})
	if err != nil && causeOf(err) == refused {
		l, _ := text.LangOf(user.Language)
		return false, chat.Alert(sayAdminsUnknown.In(l))
	}
	return slices.ContainsFunc(admins, func(m models.ChatMember) bool {
		return orZero(orZero(m.Owner).User).ID == int64(user.ID) || orZero(m.Administrator).User.ID == int64(user.ID)
	}), err
}

// openChat is the data of a deep link that only opens the private chat.
const openChat = "inline"

// Link is the deep link of an action.
func (c *Client) Link(a chat.Action) string { return c.link(a.String()) }

func (c *Client) link(data string) string { return "https://t.me/" + c.me.Username + "?start=" + data }

// AppLink is the address that opens the Main Mini App on an action, from any chat.
// It is empty unless the owner has set such an app with BotFather.
func (c *Client) AppLink(a chat.Action) string {
	if !c.me.HasMainApp {
		return ""
	}
	return "https://t.me/" + c.me.Username + "?startapp=" + a.String()
}
