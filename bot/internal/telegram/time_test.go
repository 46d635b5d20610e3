package telegram

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/metrics"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/config"
)

const (
	sentReply = `{"ok":true,"result":{"message_id":1}}`
	token     = "4242:the-key_of-the-bot"
)

type roundTripper func(*http.Request) (*http.Response, error)

func (d roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return d(r) }

// offline is a client whose every request is answered by reply, with no network and so under a fake clock.
func offline(t testing.TB, sendRate int, reply func() string) *Client {
	t.Helper()
	c, err := newClient(config.Settings{Token: token, APIURL: "http://telegram.invalid", SendRate: sendRate}, slog.New(slog.DiscardHandler), metrics.New(),
		&http.Client{Transport: roundTripper(func(*http.Request) (*http.Response, error) {
			return &http.Response{Body: io.NopCloser(strings.NewReader(reply()))}, nil
		})})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestSendingLimits(t *testing.T) {
	for _, test := range []struct {
		name     string
		sendRate int
		chat     func(i int) store.ChatID
		messages int
		want     time.Duration
	}{
		{"a burst in private", 30, func(int) store.ChatID { return 1 }, 20, 648 * time.Millisecond},
		{"and then one a second", 30, func(int) store.ChatID { return 1 }, 25, 5 * time.Second},
		{"twenty in a group", 30, func(int) store.ChatID { return -1 }, 20, 648 * time.Millisecond},
		{"and then a minute", 30, func(int) store.ChatID { return -1 }, 21, 61 * time.Second},
		{"however long it goes on", 30, func(int) store.ChatID { return -1 }, 201, 610 * time.Second},
		{"thirty in all", 30, func(i int) store.ChatID { return store.ChatID(i + 1) }, 30, 0},
		{"and then a second", 30, func(i int) store.ChatID { return store.ChatID(i + 1) }, 61, 2100 * time.Millisecond},
		{"lifted", 0, func(int) store.ChatID { return -1 }, 100, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			c, began := offline(t, test.sendRate, func() string { return sentReply }), time.Now()
			for i := range test.messages {
				_, _ = c.Send(t.Context(), chat.Chat{ID: test.chat(i)}, 0, plain("a"))
			}
			_ = c.Notify(t.Context(), "press", chat.Notice{})
			_ = c.Offer(t.Context(), "query", chat.Offer{})
			if got := time.Since(began).Round(time.Millisecond); got != test.want {
				t.Errorf("%s: took %v, want %v", test.name, got, test.want)
			}
		})
	}
}

// Sixty replies that give way compete with outsiders' prompt ones, which come at a steady rate.
func TestACrowdsRepliesTakeWhatPromptOnesLeave(t *testing.T) {
	for _, test := range []struct {
		name                string
		chats               int
		age                 time.Duration
		outsidersPerSecond  int
		outsiderWait, crowd time.Duration // at most
	}{
		{"bursts in three groups", 3, 0, 15, 100 * time.Millisecond, 6 * time.Second},
		{"late replies", 60, time.Second, 15, 100 * time.Millisecond, 6 * time.Second},
		{"late replies, and more prompt ones than the limit", 60, time.Second, 30, time.Minute, 20 * time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			c, began := offline(t, 30, func() string { return sentReply }), time.Now()
			request := watched(t.Context(), turn{newScheduler(nil), &pending{accepted: began.Add(-test.age), sequence: &sequence{chat: &chatState{}}}})
			var all sync.WaitGroup
			defer all.Wait()
			send := func(ctx context.Context, to store.ChatID, within time.Duration) {
				began := time.Now()
				if _, err := c.Send(ctx, chat.Chat{ID: to}, 0, plain("a")); err != nil || time.Since(began) > within {
					t.Errorf("%s: chat %d waited %v: %v", test.name, to, time.Since(began), err)
				}
			}
			for i := range 60 {
				all.Go(func() { send(request, store.ChatID(-1-i%test.chats), test.crowd) })
			}
			for user := store.ChatID(1); time.Since(began) < test.crowd; user++ {
				time.Sleep(time.Second / time.Duration(test.outsidersPerSecond))
				all.Go(func() { send(t.Context(), user, test.outsiderWait) })
			}
		})
	}
}

func TestABacklogHoldsUpNoNewReply(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, began := offline(t, 30, func() string { return sentReply }), time.Now()
		send := func(user store.UserID, p pending) {
			p.sequence = &sequence{chat: &chatState{}}
			_, _ = c.Send(watched(t.Context(), turn{newScheduler(nil), &p}), chat.Private(user), 0, plain("a"))
		}
		var backlog sync.WaitGroup
		defer backlog.Wait()
		for user := range store.UserID(200) {
			backlog.Go(func() { send(10+user, pending{accepted: began, backlog: true}) })
		}
		synctest.Wait()
		send(1, pending{accepted: began})
		send(1, pending{accepted: began})
		prompt := time.Since(began)
		send(2, pending{accepted: began.Add(-time.Second)})
		if late := time.Since(began); prompt > 0 || late > 200*time.Millisecond {
			t.Errorf("two prompt replies waited %v, and a late one %v", prompt, late)
		}
	})
}

func TestRetries(t *testing.T) {
	const page = "<html>502 for /bot" + token + "/sendMessage, that is 4242%3Athe-key_of-the-bot</html>"
	for _, test := range []struct {
		name, fault string
		lasts       time.Duration
		least, most time.Duration
		fails       bool
	}{
		{"a result that cannot be read", `{"ok":true,"result":true}`, time.Hour, 0, 0, true},
		{"JSON that is no reply", `"Bad Gateway"`, time.Second, time.Second, 3 * time.Second, false},
		{"429", `{"ok":false,"error_code":429,"parameters":{"retry_after":7}}`, time.Second, 7 * time.Second, 7 * time.Second, false},
		{"400", `{"ok":false,"error_code":400,"description":"` + token + `"}`, time.Second, 0, 0, true},
		{"a minute's outage", page, time.Minute, time.Minute, time.Minute + 2*longestBackOff, false},
		{"an endless one", page, time.Hour, patiently - 2*longestBackOff, patiently, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			c := offline(t, 0, func() string {
				if time.Since(began) < test.lasts {
					return test.fault
				}
				return sentReply
			})
			_, err := c.Send(t.Context(), chat.Private(1), 0, plain("a"))
			if took := time.Since(began); (err != nil) != test.fails || took < test.least || took > test.most {
				t.Errorf("%s: took %v, error %v", test.name, took, err)
			}
			if err != nil && strings.Contains(err.Error(), "the-key") {
				t.Errorf("%s: the token is in %q", test.name, err)
			}
		})
	}
}

func TestEmptyPollsDoNotSpin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		polls := 0
		in := &Inbox{client: offline(t, 0, func() string {
			polls++
			return `{"ok":true,"result":[]}`
		})}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second-1)
		defer cancel()
		if err := in.Poll(ctx); err != nil || polls != int(time.Second/pollRest) {
			t.Errorf("%d polls in a second, error %v", polls, err)
		}
	})
}

func TestRecentForgets(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r recent[int, int]
		for i := range 100 {
			if kept := r.get(-1, func() int { return i }); kept != 0 {
				t.Fatal("a value in use was forgotten")
			}
			r.get(i, func() int { return i })
			time.Sleep(generation)
		}
		if n := len(r.young) + len(r.old); n > 6 {
			t.Errorf("%d values are kept", n)
		}
	})
}

// FuzzReply has each kind of call answered with any body.
func FuzzReply(f *testing.F) {
	for _, body := range []string{
		sentReply, `{"ok":true,"result":null}`, `{"ok":true,"result":true}`, `{"ok":true,"result":{"status":"creator","file_path":"%"}}`,
		`{"ok":false,"error_code":400,"description":"` + token + `","parameters":{"migrate_to_chat_id":-5}}`,
		`{"ok":false,"error_code":429,"parameters":{"retry_after":-1}}`,
	} {
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body string) {
		synctest.Test(t, func(t *testing.T) {
			c := offline(t, 30, func() string { return body })
			for _, try := range []func(context.Context) error{
				func(ctx context.Context) error { return second(c.Send(ctx, chat.Private(1), 0, plain("a"))) },
				func(ctx context.Context) error { return c.Edit(ctx, chat.MessageRef{ID: 1}, plain("a")) },
				func(ctx context.Context) error { return second(c.Download(ctx, chat.File{})) },
				func(ctx context.Context) error { return second(c.IsAdmin(ctx, -1, chat.User{})) },
			} {
				ctx, cancel := context.WithTimeout(t.Context(), firstBackOff/4)
				err := try(ctx)
				if cancel(); err != nil && strings.Contains(err.Error(), token) {
					t.Errorf("the token is in %q", err)
				}
			}
		})
	})
}

func second[T any](_ T, err error) error { return err }
