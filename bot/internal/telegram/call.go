package telegram

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/go-telegram/bot"
)

const (
	callTimeout = 30 * time.Second

	// How long a call is retried.
	once      = time.Nanosecond
	briefly   = 10 * time.Second // a press or a query is not worth answering later
	patiently = 30 * time.Minute // a reply outlasts an outage

	firstBackOff, longestBackOff = 100 * time.Millisecond, 4 * time.Second
	jitter                       = 0.25 // so that retries do not come in waves
)

func newHTTPClient() *http.Client {
	return &http.Client{Timeout: callTimeout, Transport: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: 10 * time.Second}).DialContext,
		ForceAttemptHTTP2:   true,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 15 * time.Second}, // finds a connection that died in silence
		MaxIdleConnsPerHost: 16,
		IdleConnTimeout:     time.Minute,
	}}
}

// orZero stands in for a result that a server gave as null.
func orZero[R any](result *R) *R { return cmp.Or(result, new(R)) }

// call is fetch for a method with parameters.
func call[P, R any](ctx context.Context, c *Client, patience time.Duration, method func(context.Context, P) (R, error), params P) (R, error) {
	return fetch(ctx, c, patience, func(ctx context.Context) (R, error) { return method(ctx, params) })
}

// fetch makes a request, and repeats it for as long as patience while its failure
// may pass. A send whose outcome is unknown is repeated too: a loss would be worse.
func fetch[R any](ctx context.Context, c *Client, patience time.Duration, request func(context.Context) (R, error)) (R, error) {
	try := func() (R, error) {
		result, err := request(ctx)
		if err == nil {
			return result, nil
		} else if ctx.Err() != nil {
			return result, ctx.Err()
		}
		err = c.failed(err)
		if limited, ok := errors.AsType[*bot.TooManyRequestsError](err); ok && limited.RetryAfter > 0 {
			return result, fmt.Errorf("%w (%w)", err, backoff.RetryAfter(limited.RetryAfter))
		} else if causeOf(err) == refused {
			return result, backoff.Permanent(err)
		}
		return result, err
	}
	var logged sync.Once
	return backoff.Retry(ctx, try,
		backoff.WithBackOff(&backoff.ExponentialBackOff{InitialInterval: firstBackOff, MaxInterval: longestBackOff, Multiplier: 2, RandomizationFactor: jitter}),
		backoff.WithMaxElapsedTime(patience),
		backoff.WithNotify(func(err error, _ time.Duration) {
			logged.Do(func() { c.log.WarnContext(ctx, "retrying a call to Telegram", "error", err) })
		}))
}

// cause is why a call failed.
type cause string

const (
	refused     cause = "refused" // repeating it cannot help
	rateLimited cause = "rate_limited"
	unavailable cause = "unavailable" // a 5xx, or the network
)

func causeOf(err error) cause {
	if _, limited := errors.AsType[*bot.TooManyRequestsError](err); limited {
		return rateLimited
	}
	refusals := []error{bot.ErrorBadRequest, bot.ErrorUnauthorized, bot.ErrorForbidden, bot.ErrorNotFound, bot.ErrorConflict}
	_, migrated := errors.AsType[*bot.MigrateError](err)
	// Telegram said "ok", so a repeat would do it twice, and still give a result that cannot be read.
	unreadable := strings.HasPrefix(err.Error(), "error decode response result")
	if migrated || unreadable || slices.ContainsFunc(refusals, func(refusal error) bool { return errors.Is(err, refusal) }) {
		return refused
	}
	return unavailable
}

// says reports whether Telegram refused a call with one of the given phrases.
func says(err error, phrases ...string) bool {
	return errors.Is(err, bot.ErrorBadRequest) && slices.ContainsFunc(phrases, func(phrase string) bool {
		return strings.Contains(strings.ToLower(err.Error()), phrase)
	})
}

// failed counts a failure, and redacts it. Every error of the library's or the network's passes through here.
func (c *Client) failed(err error) error {
	c.metrics.TelegramErrors.WithLabelValues(string(causeOf(err))).Inc()
	return c.redact(err)
}

// redact takes the secrets out of an error's text.
func (c *Client) redact(err error) error {
	token, text := string(c.settings.Token), err.Error()
	_, key, _ := strings.Cut(token, ":")
	for _, secret := range []string{token, url.QueryEscape(token), key, string(c.settings.WebhookSecret)} {
		const shortest = 6 // anything shorter would also blot out ordinary words
		if len(secret) >= shortest || secret == token {
			text = strings.ReplaceAll(text, secret, "[secret]")
		}
	}
	return redacted{err, clip(text, 400)} // it may hold a proxy's whole error page
}

type redacted struct {
	err  error
	text string
}

func (r redacted) Error() string { return r.text }
func (r redacted) Unwrap() error { return r.err }
