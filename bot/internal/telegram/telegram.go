// Package telegram is the transport between the Bot API and chat. Coming in, an
// update is committed to the store, confirmed, and handed to the router in its
// chat's order. Going out, Client is the one place that sends: it keeps
// Telegram's limits and retries what can be retried.
package telegram

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/metrics"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/config"
)

var errToken = errors.New("TELEGRAM_BOT_TOKEN was refused by Telegram: copy the token again from @BotFather")

// Client is a bot's connection to the Bot API. It is a chat.Outbox.
type Client struct {
	settings config.Settings
	log      *slog.Logger
	metrics  *metrics.Metrics
	http     *http.Client
	api      *bot.Bot
	pacer    *pacer // for new messages
	me       identity
	commands []string                                         // the listed ones, once there is an inbox
	moved    func(ctx context.Context, from, to store.ChatID) // the inbox's, for a move that a send finds out
	edits    edits
	guests   recent[string, *guestReply]
}

func newClient(s config.Settings, log *slog.Logger, m *metrics.Metrics, through *http.Client) (c *Client, err error) {
	c = &Client{
		settings: s, log: log, metrics: m, http: through, pacer: newPacer(s.SendRate),
		edits: edits{pacer: newPacer(s.SendRate), latest: map[chat.MessageRef]*edit{}},
	}
	c.api, err = c.library(through)
	return c, err
}

// Connect checks the token, and learns who the bot is.
func Connect(ctx context.Context, s config.Settings, log *slog.Logger, m *metrics.Metrics) (*Client, error) {
	for _, why := range []cause{refused, rateLimited, unavailable} {
		m.TelegramErrors.WithLabelValues(string(why)) // so that an alert sees the first one as a rise
	}
	c, err := newClient(s, log, m, newHTTPClient())
	if err != nil {
		return nil, err
	}
	c.me, err = fetch(ctx, c, briefly, c.getMe)
	switch {
	case errors.Is(err, bot.ErrorUnauthorized) || errors.Is(err, bot.ErrorNotFound):
		return nil, fmt.Errorf("%w (%w)", errToken, err)
	case err != nil:
		return nil, fmt.Errorf("cannot reach Telegram (check the network, HTTPS_PROXY and TELEGRAM_API_URL): %w", err)
	}
	return c, nil
}

// identity is the result of getMe, of which the library's User lacks a field.
type identity struct {
	models.User
	HasMainApp bool `json:"has_main_web_app"`
}

func (c *Client) getMe(ctx context.Context) (identity, error) {
	var reply struct{ Result identity }
	api, err := c.library(bodyFilter{c.http, func(_ context.Context, body []byte) ([]byte, error) {
		_ = json.Unmarshal(body, &reply) // the library reports what is wrong with it
		return body, nil
	}})
	if err == nil {
		_, err = api.GetMe(ctx)
	}
	return reply.Result, err
}

// bodyFilter is an HTTP client that passes the body of each response through a function.
type bodyFilter struct {
	client *http.Client
	filter func(context.Context, []byte) ([]byte, error)
}

func (f bodyFilter) Do(request *http.Request) (*http.Response, error) {
	response, err := f.client.Do(request)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close()); err != nil {
		return nil, err
	}
	if body, err = f.filter(request.Context(), body); err != nil {
		return nil, fmt.Errorf("%s: %w", response.Status, err)
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

// library sets up go-telegram/bot to make its requests through client.
func (c *Client) library(client bot.HttpClient, more ...bot.Option) (*bot.Bot, error) {
	return bot.New(string(c.settings.Token), append(more,
		bot.WithServerURL(cmp.Or(c.settings.APIURL, "https://api.telegram.org")),
		bot.WithHTTPClient(pollFor, client),
		bot.WithSkipGetMe())...)
}

// Close lets go of the connections.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// Username is the bot's name, without the @.
func (c *Client) Username() string { return c.me.Username }

// SetMenu gives Telegram the command menu. The bot works without one, so a failure is only logged.
func (c *Client) SetMenu(ctx context.Context, commands []chat.Command) {
	// A menu's language has two letters, so Traditional Chinese cannot have its own.
	for code, lang := range map[string]text.Lang{"": text.Simplified, "en": text.English} {
		menu := &bot.SetMyCommandsParams{LanguageCode: code}
		for _, command := range commands {
			menu.Commands = append(menu.Commands, models.BotCommand{Command: command.Name, Description: command.About(lang)})
		}
		if _, err := call(ctx, c, time.Minute, c.api.SetMyCommands, menu); err != nil && ctx.Err() == nil {
			c.log.WarnContext(ctx, "cannot set the command menu", "error", err)
		}
	}
}

// SetMenuButton makes the button beside the text box open a Mini App. As with the menu, a failure is only logged.
func (c *Client) SetMenuButton(ctx context.Context, label, address string) {
	button := models.MenuButtonWebApp{Type: models.MenuButtonTypeWebApp, Text: label, WebApp: models.WebAppInfo{URL: address}}
	if _, err := call(ctx, c, time.Minute, c.api.SetChatMenuButton, &bot.SetChatMenuButtonParams{MenuButton: button}); err != nil && ctx.Err() == nil {
		c.log.WarnContext(ctx, "cannot set the menu button", "error", err)
	}
}
