package bot

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/config"
)

// screen is an outbox that keeps the latest buttons, and notes what Telegram would refuse. It takes the log too.
type screen struct {
	chat.Outbox // what no button leads to is left out

	mu      sync.Mutex
	actions []string
	replies int
	faults  []string
	onShow  func()
}

func (s *screen) Write(line []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = append(s.faults, string(line))
	return len(line), nil
}

func (s *screen) Send(ctx context.Context, to chat.Chat, _ int64, r chat.Reply) (chat.MessageRef, error) {
	m := chat.MessageRef{Chat: to.ID, ID: 1}
	return m, s.Edit(ctx, m, r)
}

func (s *screen) Edit(_ context.Context, _ chat.MessageRef, r chat.Reply) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.replies++
	s.onShow()
	if text := r.Text.String(); !utf8.ValidString(text) || strings.TrimSpace(text) == "" && r.Picture == nil {
		s.faults = append(s.faults, "an empty or broken text: "+text)
	}
	var actions []string
	for _, b := range slices.Concat(r.Buttons...) {
		action, linked := strings.CutPrefix(b.URL, "link:")
		if !linked {
			action = b.Action.String()
		}
		if b.Label == "" || len(action) > chat.MaxAction {
			s.faults = append(s.faults, "a broken button: "+b.Label+" "+action)
		}
		actions = append(actions, action)
	}
	if actions != nil {
		s.actions = actions
	}
	return nil
}

func (s *screen) Notify(context.Context, chat.QueryID, chat.Notice) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.replies++
	return nil
}

func (*screen) Typing(context.Context, chat.Chat)                              {}
func (*screen) IsAdmin(context.Context, store.ChatID, chat.User) (bool, error) { return true, nil }
func (*screen) Link(a chat.Action) string                                      { return "link:" + a.String() }

// FuzzAction sends button data and deep links through every feature. So that it
// gets past their checks, it first plays along a path of real buttons, and then
// keeps the start of the last one's data.
func FuzzAction(f *testing.F) {
	out := &screen{}
	settings := config.Settings{DataDir: f.TempDir(), Timeout: 50 * time.Millisecond, Workers: 1, Memory: 32 << 20}
	b := New(settings, slog.New(slog.NewTextHandler(out, &slog.HandlerOptions{Level: slog.LevelError})))
	s, err := b.openStore(f.Context(), telegramDatabase)
	if err != nil {
		f.Fatal(err)
	}
	defer s.Close()
	router := b.router(s, out)
	var openings []chat.Event
	for _, text := range []string{"我 3 10 10 K A A 对方 10 10 J J Q K A", "7772/3336T/QQ turn=1", "35678Q/49TJKA wild=Q", "599/?2 unseen=44KK", "334455JQK"} {
		openings = append(openings, chat.Event{Command: "solve", Text: text})
	}
	for _, c := range router.Commands() {
		openings = append(openings, chat.Event{Command: c.Name})
	}
	for i := range uint8(len(openings)) {
		f.Add(i, i%2 == 0, []byte{0, i}, uint8(chat.MaxAction), "", i)
		f.Add(i, false, []byte{i}, 6+i, "9-\xff", i+1)
	}

	var users store.UserID
	var events store.EventID
	f.Fuzz(func(t *testing.T, opening uint8, group bool, path []byte, keep uint8, tail string, way uint8) {
		users++
		out.actions, out.faults = []string{""}, nil
		place := chat.Private(users)
		if group {
			place = chat.Chat{ID: -place.ID, Group: true}
		}
		// The fuzzer takes ten seconds for a hang, and a game on autoplay pauses for longer than that. So an
		// event is stopped soon after it has shown something, and a run of slow ones is given up.
		began := time.Now()
		do := func(e chat.Event) {
			if time.Since(began) > 6*time.Second {
				t.Skip("its events are too slow")
			}
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			out.onShow = func() { time.AfterFunc(500*time.Millisecond, cancel) }
			events++
			e.ID, e.From, e.Query = events, chat.User{ID: users, Name: "玩家"}, "query"
			if e.Message.Inline == "" {
				e.Chat, e.Message = place, chat.MessageRef{Chat: place.ID, ID: 1}
			}
			before := out.replies
			if router.Handle(ctx, e, nil); out.replies == before || out.faults != nil {
				t.Fatalf("%+v got %d replies: %s", e, out.replies-before, out.faults)
			}
		}
		do(openings[int(opening)%len(openings)])
		var data string
		for _, choice := range path[:min(len(path), 8)] {
			if data != "" {
				do(chat.Event{Kind: chat.Press, Action: chat.ParseAction(data)})
			}
			data = out.actions[int(choice)%len(out.actions)]
		}
		data = strings.ToValidUTF8(data[:min(len(data), int(keep))]+tail, "\ufffd") // as JSON would bring it
		do([]chat.Event{
			{Kind: chat.Press, Action: chat.ParseAction(data)},
			{Kind: chat.Press, Action: chat.ParseAction(data), Message: chat.MessageRef{Inline: "inline"}},
			{Command: "start", Text: data},
		}[way%3])
	})
}
