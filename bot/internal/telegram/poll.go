package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
	"golang.org/x/time/rate"

	"github.com/canju/canju/bot/internal/chat"
)

const (
	pollFor = 30 * time.Second
	// pollRest spaces empty polls, for a server that does not hold them open.
	pollRest  = 25 * time.Millisecond
	fullBatch = 100 // updates in one reply
	// mostConflicts is how many polls may get 409 within about a minute. One stray getUpdates from anywhere causes one.
	mostConflicts = 5
)

var errConflict = errors.New("another copy of this bot is running, or a webhook is set for it: " +
	"stop the other copy, or remove the webhook with deleteWebhook")

// poller is the state of one Poll.
type poller struct {
	*Inbox
	stop       context.CancelCauseFunc
	conflicts  *rate.Limiter
	caughtUp   bool // nothing has piled up at Telegram
	catchingUp bool // the last batch was part of a backlog
}

// Poll takes updates by long polling until the context ends, or Telegram refuses for good.
func (in *Inbox) Poll(ctx context.Context) error {
	polling, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	// The library keeps the offset and backs off; the updates themselves are taken in filter.
	p := &poller{Inbox: in, stop: stop, conflicts: rate.NewLimiter(rate.Every(time.Minute), mostConflicts)}
	waiting := *in.client.http
	waiting.Timeout += pollFor
	library, err := in.client.library(bodyFilter{&waiting, p.filter},
		bot.WithAllowedUpdates(updateKinds()),
		bot.WithNotAsyncHandlers(),
		bot.WithDefaultHandler(func(context.Context, *bot.Bot, *models.Update) {}),
		bot.WithErrorsHandler(func(err error) {
			if polling.Err() == nil {
				p.failed(in.client.failed(err))
			}
		}))
	if err != nil {
		return err
	}
	library.Start(polling)
	if ctx.Err() != nil {
		return nil
	}
	return context.Cause(polling)
}

func (p *poller) failed(err error) {
	switch {
	case errors.Is(err, bot.ErrorUnauthorized):
		p.stop(fmt.Errorf("%w (%w)", errToken, err))
	case errors.Is(err, bot.ErrorConflict) && (strings.Contains(err.Error(), "webhook is active") || !p.conflicts.Allow()):
		p.stop(fmt.Errorf("%w (409: %w)", errConflict, err))
	default:
		p.caughtUp = false
		p.trouble.Store(&err)
		p.client.log.Warn("cannot take updates", "error", err)
	}
}

// batch is the reply to getUpdates.
type batch[U any] struct {
	OK     bool `json:"ok"`
	Result []U  `json:"result"`
}

type updateID struct {
	ID int64 `json:"update_id"`
}

// filter accepts the updates in a reply to getUpdates, before the library can
// confirm them. It hands on only their ids, which are safe in a log.
func (p *poller) filter(ctx context.Context, body []byte) ([]byte, error) {
	var updates batch[json.RawMessage]
	var ids batch[updateID]
	if err := json.Unmarshal(body, &updates); err != nil || !updates.OK {
		return body, err
	}
	_ = json.Unmarshal(body, &ids) // the library reports one that has no id
	full := len(updates.Result) >= fullBatch
	piledUp := p.catchingUp || !p.caughtUp && full
	if err := p.accept(ctx, piledUp, updates.Result...); err != nil {
		return nil, err
	}
	p.caughtUp, p.catchingUp = p.caughtUp || !full, piledUp && full
	p.trouble.Store(nil)
	if len(updates.Result) == 0 {
		chat.Sleep(ctx, pollRest)
	}
	return json.Marshal(ids)
}
