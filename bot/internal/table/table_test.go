package table_test

import (
	"context"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/chattest"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/table"
	"github.com/canju/canju/bot/internal/text"
)

// ownPlays counts the turns that the reader has taken.
func (s *screen) ownPlays() int {
	return len(slices.DeleteFunc(slices.Clone(s.Played), func(played step) bool { return played.Seat != s.Me }))
}

func TestNothingIsPlayedTwice(t *testing.T) {
	w := newWorld(t, nil)
	p := w.page(1)
	s := p.playing()
	play := request{ID: "lost", Press: s.Moves[0].Press}
	p.settled(play)
	if s = p.table(play); s.ownPlays() != 1 {
		t.Fatalf("an event sent again makes %d plays", s.ownPlays())
	}

	var tabs sync.WaitGroup
	for tab := range 6 {
		tabs.Go(func() { p.send(request{Press: s.Moves[tab%len(s.Moves)].Press}) })
	}
	tabs.Wait()
	if s = p.table(request{Open: s.Open}); s.ownPlays() != 2 {
		t.Errorf("six tabs that play at once make %d plays", s.ownPlays()-1)
	}
}

func TestAPlayIsAnsweredBeforeTheRobotsMove(t *testing.T) {
	p := newWorld(t, nil).page(1)
	s := p.playing()
	before := len(s.Played)
	s = p.table(request{Press: s.Moves[0].Press})
	if len(s.Played) != before+1 || s.Moves != nil {
		t.Fatalf("the answer holds the plays %v, of which %d are old", s.Played, before)
	}
	for s.Moves == nil {
		s = p.watch(s).Table
	}
	if len(s.Played) < before+3 {
		t.Errorf("the watch brings the plays %v", s.Played)
	}
}

func TestAResultCanBeOpenedAgain(t *testing.T) {
	p := newWorld(t, nil).page(1)
	s := p.playing()
	for s.Outcome == "unknown" {
		s = p.settled(request{Press: s.Moves[0].Press})
	}
	if again := p.table(request{Open: s.Open}); again.Outcome != s.Outcome || again.says() != s.says() {
		t.Errorf("the result was %s %s, and is %s %s", s.Outcome, s.says(), again.Outcome, again.says())
	}
}

// awaitMessage waits until the last message of a private chat is as wanted.
func (w *world) awaitMessage(user store.ChatID, wanted func(chattest.Message) bool) chattest.Message {
	w.t.Helper()
	for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
		if all := w.Messages(user); all != nil && wanted(all[len(all)-1]) {
			return all[len(all)-1]
		}
	}
	w.t.Fatalf("the chat stays as it is:\n%s", w.Transcript())
	return chattest.Message{}
}

// leave watches a table from a page that is then closed.
func (p page) leave(s *screen) {
	closed, closePage := context.WithCancel(p.t.Context())
	closePage()
	p.post(closed, "watch", request{Open: s.Open, Version: s.Version})
}

func TestTheChatAndTheTableFollowEachOther(t *testing.T) {
	w := newWorld(t, nil)
	p := w.page(1)
	s := p.playing()
	p.leave(s)
	first := w.awaitMessage(1, func(m chattest.Message) bool { return m.Table != nil && m.Table.Moves != nil })
	if door := first.Buttons[len(first.Buttons)-1][0]; door.App != publicURL+"/table/?lang=zh-Hans&open="+s.Open {
		t.Errorf("the last button is %+v", door)
	}

	w.Deliver(chat.Event{ID: 1, Kind: chat.Press, Chat: chat.Private(1), From: chat.User{ID: 1}, Message: first.Ref, Action: first.Buttons[0][0].Action})
	if s = p.watch(s).Table; s == nil || s.ownPlays() != 1 {
		t.Fatalf("after a play in the chat the table is %+v", s)
	}

	s = p.settled(request{Press: s.Moves[0].Press})
	p.leave(s)
	if copied := w.awaitMessage(1, func(m chattest.Message) bool { return strings.Contains(m.Text.String(), "你的牌（18张）") }); copied.Ref != first.Ref {
		t.Errorf("the game is copied to a new message, and not to %v", first.Ref)
	}
}

func TestEachEventIsAMessageOfItsOwn(t *testing.T) {
	w := newWorld(t, nil)
	var pressed []int64
	w.Add(chat.Feature{Name: "two", Act: func(x *chat.Exchange) error {
		pressed = append(pressed, x.Message.ID)
		_ = x.Say(text.Plain("one"))
		_, err := x.Show(chat.Reply{Text: text.Plain("two")})
		return err
	}})
	p := w.page(1)
	sheets := p.send(request{Press: "two-"}).Sheets
	if len(sheets) != 2 || sheets[0].ID == sheets[1].ID {
		t.Fatalf("two replies give %+v", sheets)
	}
	p.send(request{Press: "two-"})
	p.send(request{Press: "two-", Sheet: sheets[0].ID})
	p.send(request{Press: "two-", Sheet: 7}) // a message of the chat's
	if pressed[0] == pressed[1] || pressed[2] != sheets[0].ID || slices.Max(pressed) >= 0 {
		t.Errorf("the presses are on messages %v", pressed)
	}
}

func TestAForgottenPlayersTableIsNotKept(t *testing.T) {
	w := newWorld(t, nil)
	s := w.page(1).playing()
	if err := w.Env.Store.Run(t.Context(), func(tx *store.Tx) { w.Router.Forget(tx, 1) }); err != nil {
		t.Fatal(err)
	}
	s.Version--
	if a := w.page(1).watch(s); !a.Lost {
		t.Errorf("a watch gives %s", a.body)
	}
}

func TestAPageIsToldOfARestart(t *testing.T) {
	s := newWorld(t, nil).page(1).playing()
	if a := newWorld(t, nil).page(1).watch(s); !a.Lost {
		t.Errorf("a watch from before the start gives %s", a.body)
	}
}

func TestRaisedCardsAreRefusedWithTheirFault(t *testing.T) {
	p := newWorld(t, nil).page(1)
	s := p.playing()
	if a := p.post(t.Context(), "check", request{Version: s.Version, Cards: "359"}); !strings.Contains(a.Notice, "牌型") {
		t.Errorf("3 5 9 is refused with %s", a.body)
	}
}

func TestAPageIsLoadedInItsPlayersLanguage(t *testing.T) {
	w := newWorld(t, nil)
	if err := w.Env.Store.Run(t.Context(), func(tx *store.Tx) { tx.SaveSettings(1, store.Settings{Language: "en"}) }); err != nil {
		t.Fatal(err)
	}
	if a := w.page(1).send(request{Text: "/play", First: true}); a.Lang != "en" || a.Table != nil {
		t.Errorf("a Chinese page of one who reads English is told %s", a.body)
	}
}

func TestPageAndWordsAgree(t *testing.T) {
	source := table.IndexHTML()
	scripts, _ := filepath.Glob("../web/page/table/*.js")
	for _, name := range append(scripts, "../web/page/cloth.js", "../web/page/cards.js") {
		script, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		source += string(script)
	}
	used := map[string]bool{}
	for _, match := range regexp.MustCompile(`(?:words|\{\{)\.([A-Z]\w+)`).FindAllStringSubmatch(source, -1) {
		used[match[1]] = true
	}
	for _, field := range []string{"Icon", "Label", "About", "Text"} { // of a menu's entry
		delete(used, field)
	}
	if said, worded := slices.Sorted(maps.Keys(used)), slices.Sorted(maps.Keys(table.PageWords(text.English))); !slices.Equal(said, worded) {
		t.Errorf("the page says\n%v\nand has words for\n%v", said, worded)
	}
}

func TestLimits(t *testing.T) {
	p := newWorld(t, func(o *table.Options) { o.UserLimit = 1 }).page(1)
	for _, tt := range []struct {
		e    request
		want int
	}{
		{request{Text: strings.Repeat("牌", 1<<16)}, http.StatusBadRequest},
		{request{Press: strings.Repeat("x", chat.MaxAction+1)}, http.StatusBadRequest},
		{request{Text: "/play"}, http.StatusOK},
		{request{Text: "/play"}, http.StatusTooManyRequests},
		{request{Press: "play-c"}, http.StatusOK},
	} {
		if a := p.send(tt.e); a.status != tt.want {
			t.Errorf("%.40v gives %d, want %d", tt.e, a.status, tt.want)
		}
	}
}
