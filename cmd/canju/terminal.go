package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"unicode/utf8"

	"github.com/canju/canju/bot"
	"github.com/canju/canju/config"
	"github.com/canju/canju/parser"
)

// terminal is a command's surroundings.
type terminal struct {
	ctx         context.Context
	in          io.Reader
	out, errOut io.Writer
	json        bool
	lang        string
}

// text gives the arguments or, when there are none, standard input.
func (t *terminal) text(args []string) (string, error) { return t.textUpTo(parser.MaxText, args) }

func (t *terminal) textUpTo(characters int, args []string) (string, error) {
	if len(args) > 0 {
		return strings.Join(args, " "), nil
	}
	// Reading stops once the text is sure to be too long, and the parser then says so.
	enough := utf8.UTFMax * (characters + 1)
	data, err := io.ReadAll(io.LimitReader(parser.Decode(t.in), int64(enough)))
	if err != nil {
		return "", fmt.Errorf("cannot read standard input: %w", err)
	} else if len(data) == enough {
		return string(data), nil
	}
	return strings.TrimSpace(string(data)), nil
}

// language is the one to answer a text in.
func (t *terminal) language(text string) bot.Language { return bot.LanguageFor(t.lang, text) }

// print writes a result: under --json the object on one line, else the words.
func (t *terminal) print(object any, words func() string) error {
	if !t.json {
		_, err := fmt.Fprintln(t.out, words())
		return err
	}
	encoder := json.NewEncoder(t.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

// bot makes the bot from the environment's settings, logging to standard error.
func (t *terminal) bot() (*bot.Bot, error) {
	settings, err := config.Load(os.Getenv)
	if err != nil {
		return nil, refuse(err.Error())
	}
	fitRuntime(settings)
	return bot.New(settings, slog.New(slog.NewTextHandler(t.errOut, nil))), nil
}

// untilSignal gives a context that SIGINT or SIGTERM ends. A second signal kills.
func (t *terminal) untilSignal() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(t.ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// refusal is input that cannot be used, in the words to show for it.
type refusal struct {
	Message string   `json:"error"`
	Choices []string `json:"choices,omitempty"` // positions that the input may mean
	Mine    []string `json:"mine,omitempty"`    // the player's hand in each choice of a picture, unless it comes first in all
	labels  []string // a name for each choice, where there is one
}

func (r *refusal) Error() string { return r.Message }

func refuse(message string) error { return &refusal{Message: message} }

// errReported is a refusal that has been shown already.
func errReported() error { return &refusal{} }

// misread is the refusal for an error of the parser.
func misread(l bot.Language, err error) error {
	r := &refusal{Message: l.Refusal(err), labels: l.Choices(err)}
	if q, ok := errors.AsType[*parser.Question](err); ok {
		for _, choice := range q.Choices {
			r.Choices = append(r.Choices, choice.String())
		}
	}
	if e, ok := errors.AsType[*parser.ClauseError](err); ok && e.Standard != nil {
		r.Choices = []string{e.Standard.String()}
	}
	return r
}

// report shows an error: under --json as an object on standard output, else on standard error.
func (t *terminal) report(err error) {
	r, ok := errors.AsType[*refusal](err)
	if !ok {
		r = &refusal{Message: err.Error()}
	}
	if r.Message == "" || t.json && t.print(r, nil) == nil {
		return
	}
	text := r.Message
	for i, choice := range r.Choices {
		text += "\n  " + choice
		if i < len(r.labels) {
			text += "\t" + r.labels[i]
		}
	}
	_, _ = fmt.Fprintln(t.errOut, text) // there is nowhere left to report to
}
