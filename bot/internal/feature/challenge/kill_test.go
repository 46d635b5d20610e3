package challenge_test

import (
	"errors"
	"io"
	"math"
	"net/http"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/telegram/fakeapi"
	"github.com/canju/canju/bot/internal/telegram/servetest"
)

func TestMain(m *testing.M) { servetest.Main(m) }

// startStocked serves a bot that has no puzzles to make, and will set first.
func startStocked(t *testing.T, settings ...string) servetest.Bot {
	w, dir := newWorld(t), t.TempDir()
	s, err := store.Open(t.Context(), filepath.Join(dir, "canju.db"), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	w.Env.Store, w.Env.Now = s, time.Now
	w.add(first, store.Puzzle{Use: store.InStock})
	w.addDaily(second)
	w.fillStock(3, 1, 2, 3, 4, 5)
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	b := servetest.Start(t, append(settings, "CANJU_DATA_DIR="+dir)...)
	b.DataDir = dir
	return b
}

// inStore works on a bot's database.
func inStore(t *testing.T, b servetest.Bot, work func(*store.Tx, store.Post, store.Puzzle)) {
	t.Helper()
	s, err := store.Open(t.Context(), filepath.Join(b.DataDir, "canju.db"), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	err = s.Run(t.Context(), func(tx *store.Tx) {
		post, _ := tx.LastChallenge(group)
		z, _ := tx.Puzzle(post.Puzzle)
		work(tx, post, z)
	})
	if err := errors.Join(err, s.Close()); err != nil {
		t.Fatal(err)
	}
}

// wantScoredOnce checks each verdict that a member has been told against the database, and counts them.
func wantScoredOnce(t *testing.T, b servetest.Bot, presser map[string]store.UserID) (told, right int) {
	t.Helper()
	verdicts := map[store.UserID]bool{}
	for _, call := range b.Calls("answerCallbackQuery") {
		if text := call.Params["text"]; strings.ContainsAny(text, "✅❌") {
			verdicts[presser[call.Params["callback_query_id"]]] = strings.Contains(text, "✅")
		}
	}
	inStore(t, b, func(tx *store.Tx, _ store.Post, z store.Puzzle) {
		for member, wasRight := range verdicts {
			a, _ := tx.Attempt(z.ID, member)
			player := tx.Player(member)
			points, outcome := 0, store.Failed
			if wasRight {
				points, outcome, right = 2*int(z.Level), store.Trying, right+1
			}
			// A second rating would have left Gain short of the whole change.
			if a.Points != points || a.Outcome != outcome || len(a.Game.Line) != 1 || int(math.Round(player.Rating.Value)) != 1500+a.Gain {
				t.Errorf("member %d was told %v, and has %+v with %+v", member, wasRight, a, player.Rating)
			}
		}
	})
	return len(verdicts), right
}

func TestTwoHundredMembersAnswerAcrossAKill(t *testing.T) {
	const members, topic = 200, 3
	b := startStocked(t, "CANJU_SEND_RATE=30", "CANJU_USER_LIMIT=30", "CANJU_LISTEN=127.0.0.1:0")
	limits, midway, notices := fakeapi.SendingLimits(), make(chan struct{}), 0
	withinLimits := func(c fakeapi.Call) fakeapi.Fault {
		fault := limits(c)
		if fault.Status != 0 {
			t.Errorf("%s breaks a sending limit", c.Method)
		}
		return fault
	}
	b.Fail(func(c fakeapi.Call) fakeapi.Fault {
		if c.Method == "answerCallbackQuery" && strings.ContainsAny(c.Params["text"], "✅❌") {
			if notices++; notices == members/2+1 {
				close(midway)
			}
		}
		if notices > members/2 { // so that the kill finds answers that are scored but not acknowledged
			return fakeapi.Fault{Drop: true}
		}
		return withinLimits(c)
	})
	host := b.Member(int64(group), members+1)
	host.Topic = topic
	post := host.Ask("/puzzle@" + fakeapi.Username + " 3")
	wantViewerRefuses(t, b)

	plays := slices.Concat(post.Buttons[:2]...)
	presser := map[string]store.UserID{}
	for id := range store.UserID(members) {
		for range 2 {
			presser[b.Member(int64(group), int64(id+1)).Tap(post, *plays[int(id)%len(plays)].Data)] = id + 1
		}
	}
	select {
	case <-midway:
	case <-time.After(time.Minute):
		t.Fatal("half of the members were never answered")
	}
	b.Kill()
	before, _ := wantScoredOnce(t, b, presser)

	b.Fail(withinLimits)
	b.Start()
	for query := range presser {
		b.Await("answerCallbackQuery", "callback_query_id", query)
	}
	b.Kill()
	told, right := wantScoredOnce(t, b, presser)
	t.Logf("%d members were told before the kill and %d in all, %d of them right; %d messages in the group", before, told, right, len(b.Shown(int64(group))))
	if before == 0 || before == members || told != members || right == 0 {
		t.Error("want some told before the kill, and all after it")
	}

	// The deadline passes while the bot is down.
	inStore(t, b, func(tx *store.Tx, post store.Post, z store.Puzzle) {
		post.Due, z.Closes = tx.Now, tx.Now
		tx.SavePost(post)
		tx.SavePuzzle(z)
	})
	b.Start()
	results := host.Next()
	host.Until("已截止")
	if want := "200人作答，" + strconv.Itoa(right) + "人答对第一手"; !strings.Contains(results.Text, want) || results.Topic != topic {
		t.Errorf("want %q in topic %d, got topic %d:\n%v", want, topic, results.Topic, results)
	}
	if status, shown := b.Stop(), b.Shown(int64(group)); status != 0 || len(shown) != 3 {
		t.Errorf("exit status %d; want the post, the results and one edit in %v", status, shown)
	}
}

func wantViewerRefuses(t *testing.T, b servetest.Bot) {
	t.Helper()
	var question string
	inStore(t, b, func(_ *store.Tx, _ store.Post, z store.Puzzle) {
		question = `{"text": "` + z.Endgame.Position.String() + `"}`
	})
	for _, endpoint := range []string{"/api/solve", "/api/plays"} {
		response, err := http.Post(b.Address("CANJU_LISTEN")+endpoint, "application/json", strings.NewReader(question))
		if err != nil {
			t.Fatal(err)
		}
		body, err := io.ReadAll(response.Body)
		if errors.Join(err, response.Body.Close()) != nil || response.StatusCode != http.StatusUnprocessableEntity || !strings.Contains(string(body), "挑战题") {
			t.Errorf("%s gives %s: %s", endpoint, response.Status, body)
		}
	}
}
