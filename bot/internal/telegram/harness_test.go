package telegram

import (
	"bytes"
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/metrics"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/telegram/fakeapi"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/config"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// connect gives a client of a new fake server. The token in its log fails the test.
func connect(t testing.TB, s config.Settings) (*Client, *fakeapi.Server) {
	t.Helper()
	api := fakeapi.New(t)
	t.Cleanup(api.Close)
	var log bytes.Buffer
	s.Token, s.APIURL = fakeapi.Token, api.URL
	c, err := Connect(t.Context(), s, slog.New(slog.NewTextHandler(&log, nil)), metrics.New())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if c.Close(); strings.Contains(log.String(), fakeapi.Token) {
			t.Errorf("the token is in the log:\n%s", &log)
		}
	})
	return c, api
}

// parrot is a bot that repeats what it is told. An event that says "hold" or
// "yield" first reports its id on held, and waits for release.
type parrot struct {
	*fakeapi.Server
	client  *Client
	router  *chat.Router
	held    chan store.EventID
	release chan struct{}
}

func newParrot(t testing.TB, s config.Settings) *parrot {
	t.Helper()
	p := &parrot{held: make(chan store.EventID, 8), release: make(chan struct{})}
	p.client, p.Server = connect(t, s)
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	p.router = &chat.Router{Store: db, Out: p.client, Log: p.client.log, Features: []chat.Feature{{
		Name: "parrot",
		Commands: []chat.Command{{Name: "solve", Handle: func(x *chat.Exchange) error {
			p.dawdle(x)
			return x.Say(text.Plain(x.Text))
		}}},
		Act: func(x *chat.Exchange) error {
			return x.Notify(chat.Notice{Text: x.Action.Data})
		},
		Inline: func(x *chat.Exchange) (chat.Offer, error) {
			p.dawdle(x)
			return chat.Offer{Hint: x.Text}, nil
		},
	}}}
	return p
}

func (p *parrot) dawdle(x *chat.Exchange) {
	switch x.Text {
	case "panic":
		panic("asked to")
	case "yield":
		x.Yield()
		fallthrough
	case "hold":
		p.held <- x.ID
		select {
		case <-p.release:
		case <-x.Ctx.Done():
		}
	}
}

// open gives an inbox that is closed with the test.
func (p *parrot) open(t testing.TB) *Inbox {
	t.Helper()
	in, err := p.client.OpenInbox(t.Context(), p.router)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { in.Close(0) })
	return in
}

// poll takes updates until stop is called with the grace for its inbox, or the test ends.
func (p *parrot) poll(t *testing.T) (stop func(grace time.Duration)) {
	t.Helper()
	in := p.open(t)
	ctx, cancel := context.WithCancel(t.Context())
	polled := make(chan struct{})
	go func() {
		defer close(polled)
		if err := in.Poll(ctx); err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(func() { <-polled })
	return func(grace time.Duration) {
		cancel()
		<-polled
		in.Close(grace)
	}
}

func wantTexts(t *testing.T, shown []fakeapi.Message, want ...string) {
	t.Helper()
	var got []string
	for _, m := range shown {
		got = append(got, m.Text)
	}
	if strings.Join(got, "|") != strings.Join(want, "|") {
		t.Errorf("got %q, want %q", got, want)
	}
}
