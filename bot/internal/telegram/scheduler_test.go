package telegram

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
)

// newSequences gives sequences that run handle for each update, and a function that waits for them all.
func newSequences(t *testing.T, handle func(context.Context, *pending)) (*scheduler, func()) {
	var running sync.WaitGroup
	sc := newScheduler(nil)
	sc.begin = func(p *pending) {
		running.Go(func() {
			defer sc.end(p)
			handle(watched(t.Context(), turn{sc, p}), p)
		})
	}
	return sc, func() {
		if running.Wait(); len(sc.sequences)+len(sc.chats)+len(sc.turns)+sc.inHand > 0 {
			t.Errorf("something is left over: %+v", sc)
		}
	}
}

func pressBy(user store.UserID, group store.ChatID, data string) *pending {
	return newPending(chat.Event{
		Kind: chat.Press, Chat: chat.Chat{ID: group, Group: true}, From: chat.User{ID: user},
		Message: chat.MessageRef{Chat: group, ID: 1}, Action: chat.Action{Data: data},
	}, handled)
}

func TestNoChatCanFillTheInbox(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mu sync.Mutex
		outcomes, began := map[outcome]int{}, time.Now()
		sc, wait := newSequences(t, func(_ context.Context, p *pending) {
			mu.Lock()
			outcomes[p.outcome]++
			mu.Unlock()
			if p.key.chat == 1 && time.Since(began) > 0 {
				t.Errorf("the outsider waited %v", time.Since(began))
			} else if p.outcome == handled {
				time.Sleep(time.Minute)
			}
		})
		for user := range store.UserID(mostChatInHand + chatRoom + 5) {
			sc.join(pressBy(user, -100, "x"))
		}
		for i := range 20 * mostChatInHand {
			sc.join(pressBy(store.UserID(i), store.ChatID(-1-i%20), "x"))
		}
		sc.join(newPending(chat.Event{Chat: chat.Private(1)}, handled))
		if wait(); outcomes[overLimit] != 5 {
			t.Errorf("outcomes: %v", outcomes)
		}
	})
}

func TestABacklogLeavesPlacesToNewUpdates(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		sc, wait := newSequences(t, func(_ context.Context, p *pending) {
			if !p.backlog && time.Since(began) > 0 {
				t.Errorf("the new update waited %v", time.Since(began))
			}
			time.Sleep(time.Minute)
		})
		for user := range store.UserID(mostInHand + 1) {
			p := newPending(chat.Event{Chat: chat.Private(1 + user)}, handled)
			p.backlog = user < mostInHand
			sc.join(p)
		}
		wait()
	})
}

func TestPressesBehindAGroupsLimitAreMerged(t *testing.T) {
	const members, presses = 40, 110
	for _, edits := range []bool{true, false} {
		synctest.Test(t, func(t *testing.T) {
			c := offline(t, 30, nil)
			var mu sync.Mutex
			var shown []string
			c.http.Transport = roundTripper(func(r *http.Request) (*http.Response, error) {
				mu.Lock()
				defer mu.Unlock()
				shown = append(shown, r.FormValue("text"))
				return &http.Response{Body: io.NopCloser(strings.NewReader(sentReply))}, nil
			})
			outcomes := map[outcome]int{}
			sc, wait := newSequences(t, func(ctx context.Context, p *pending) {
				mu.Lock()
				outcomes[p.outcome]++
				mu.Unlock()
				switch r := plain(fmt.Sprint(p.id)); {
				case p.outcome != handled:
				case edits:
					_ = c.Edit(ctx, p.press.message, r)
				default:
					_, _ = c.Send(ctx, chat.Chat{ID: -9}, 0, r)
				}
			})
			for i := range members * presses {
				p := pressBy(store.UserID(i%members), -9, "x")
				p.id = store.EventID(i)
				sc.join(p)
				time.Sleep(time.Millisecond)
			}
			wait()
			// Each press that edits may change something, as a keypad's does, so only its edit is merged.
			if edits && (outcomes[handled] != members*presses || len(shown) != groupMinute+1 || shown[groupMinute] != fmt.Sprint(members*presses-1)) {
				t.Errorf("edits: %v showed %v", outcomes, shown)
			}
			if !edits && (len(shown) != groupMinute+members || outcomes[merged] != members*presses-len(shown)) {
				t.Errorf("new messages: %v showed %v", outcomes, shown)
			}
		})
	}
}

func TestARequestAgesOnlyBehindWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var ages []time.Duration
		sc, wait := newSequences(t, func(ctx context.Context, p *pending) {
			ages = append(ages, time.Since(p.since))
			time.Sleep(time.Second)
			defer watcherOf(ctx).sending()()
			time.Sleep(time.Minute)
		})
		for range 3 {
			sc.join(newPending(chat.Event{Chat: chat.Private(1)}, handled))
		}
		if wait(); !slices.Equal(ages, []time.Duration{0, time.Second, 2 * time.Second}) {
			t.Errorf("they began at the ages %v", ages)
		}
	})
}

func TestMembersOfAGroupTakeTurns(t *testing.T) {
	for name, work := range map[string]func(context.Context, *scheduler, *pending){
		"behind the sending limit": func(ctx context.Context, _ *scheduler, _ *pending) { watcherOf(ctx).held(false)() },
		"behind slow work":         func(_ context.Context, sc *scheduler, p *pending) { sc.pass(p) },
	} {
		synctest.Test(t, func(t *testing.T) {
			var sc *scheduler
			began := time.Now()
			sc, wait := newSequences(t, func(ctx context.Context, p *pending) {
				if waited := time.Since(began); p.key.member == 2 && waited != time.Second {
					t.Errorf("%s: the other member waited %v, not for one message", name, waited)
				}
				time.Sleep(time.Second)
				work(ctx, sc, p)
				time.Sleep(time.Hour)
			})
			for _, member := range append(slices.Repeat([]store.UserID{1}, 100), 2) {
				sc.join(newPending(chat.Event{Chat: chat.Chat{ID: -9, Group: true}, From: chat.User{ID: member}}, handled))
			}
			wait()
		})
	}
}

func TestTheNewestPressStaysBehindAnotherButton(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var order []store.EventID
		sc, wait := newSequences(t, func(ctx context.Context, p *pending) {
			if p.outcome == handled {
				order = append(order, p.id)
				defer watcherOf(ctx).held(false)()
				time.Sleep(time.Minute)
			}
		})
		for i, button := range "AABAA" {
			p := pressBy(1, -9, string(button))
			p.id = store.EventID(i)
			sc.join(p)
			synctest.Wait()
		}
		if wait(); !slices.Equal(order, []store.EventID{0, 2, 4}) {
			t.Errorf("handled %v", order)
		}
	})
}

func TestHeldMessagesKeepNoPressWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		sc, wait := newSequences(t, func(ctx context.Context, p *pending) {
			if p.press != (pressKey{}) && time.Since(began) > 0 {
				t.Errorf("a press in chat %d waited %v", p.key.chat, time.Since(began))
			}
			defer watcherOf(ctx).held(false)()
			time.Sleep(time.Minute)
		})
		for i := range 600 {
			sc.join(newPending(chat.Event{Chat: chat.Chat{ID: store.ChatID(-1 - i%3), Group: true}, From: chat.User{ID: store.UserID(1 + i)}}, handled))
		}
		synctest.Wait()
		sc.join(pressBy(1, -1, "x"))
		sc.join(pressBy(2, -1, "x"))
		wait()
	})
}
