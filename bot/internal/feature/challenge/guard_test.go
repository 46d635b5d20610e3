package challenge_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/challenge"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/web"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/puzzle"
)

func TestOpenPuzzlesAreNotSolvedInPublic(t *testing.T) {
	w := newWorld(t, first)
	w.addDaily(second)
	w.Member(group, 1).Say("/puzzle 3")
	for i, text := range []string{
		first, second,
		"农民 7 8 8 9 9 J A 地主 大王 Q 9 8 4 4",
		"78899JA/4489QR",
		"78899JA/449QR table=8",
		"449QR/7889JA table=9",
		first + " ban=bomb",
		"4489QR/?7 unseen=78899JA",
		"4489QB/78899JK",
		"3378JR/67788TA",
		"4489QR/378899JA",
		"4489QR/78899JA/3",
		"4489QB/?7 unseen=678899JA",
	} {
		p := w.Member(-200-store.ChatID(i), 2)
		w.want(p.Say("/solve "+text), "🤐")
		for _, result := range w.Private(2).Query(text).Results {
			if said := result.Title + result.Reply.Text.String(); strings.ContainsAny(said, "必%") || strings.Contains(said, "挑战") {
				t.Errorf("%s is offered inline as %s", text, said)
			}
		}
	}
	w.want(w.Member(-300, 2).Say("/puzzle "+first), "还没截止")
	w.want(w.Member(group, 2).Say("/solve 49/7J"), "必") // a few of its cards give nothing away

	position, _ := cards.ParsePosition(first)
	for _, open := range []bool{true, false} {
		if got, err := challenge.Contested(t.Context(), w.Env.Store, cards.Hidden{Known: position}); got != open || err != nil {
			t.Errorf("contested: %v, %v; want %v", got, err, open)
		}
		w.wait(time.Hour)
	}
	w.want(w.Member(group, 2).Say("/solve "+first), "必胜")
	w.want(w.Member(group, 2).Say("/solve "+second), "每日一题")
	w.Advance(untilMidnight)
	w.want(w.Member(group, 2).Say("/solve "+second), "必胜")
}

func TestAnAnswerInPrivateForfeits(t *testing.T) {
	w := newWorld(t, first)
	post := w.Member(group, 1).Say("/puzzle 3")
	answer(w.Member(group, 1), post, right)

	p := w.Private(1)
	p.Say(first)
	warning := p.Say(first) // asking twice is no consent
	w.want(warning, "⚠️", "得分作废")
	w.wantPoints(group, map[store.UserID]int{1: 6})
	w.want(p.Press(warning, "看答案"), "必胜")
	w.Member(group, 1).Press(post, playOut)
	w.want(w.win(1, 1), "不计分")

	// The buttons of a shared position lead to the same warning.
	p = w.Private(2)
	shared := w.Choose(p.Query(first).Results[0])
	w.want(p.Press(shared, "我来试试"), "⚠️")
	warning = p.Press(shared, "看答案")
	button, _ := warning.Button("看答案")
	_, token := feature.Split(button.Action)
	for _, verb := range []feature.Verb{feature.Follow, feature.Step, feature.List} {
		w.want(p.Say("/start "+feature.Action(feature.Coach, verb, token).String()), "⚠️")
	}
	w.want(p.Say("/start "+button.Action.String()), "⚠️")
	w.want(p.Press(warning, "看答案"), "必胜")
	w.wantIn(answer(w.Member(group, 2), post, right), "看过")

	w.wantPoints(group, nil)
	if begun, unbegun := w.player(1).Rating, w.player(2).Rating; begun.Value >= 1500 || unbegun != puzzle.NewRating() {
		t.Errorf("ratings after forfeits: %v and %v", begun, unbegun)
	}
}

func TestAForfeitKeepsWhoTheAskerIs(t *testing.T) {
	w := newWorld(t)
	w.addDaily(first)
	p := w.Private(1)
	w.want(p.Press(p.Say("我 78899JA 对方 4489Q大王 对方先出"), "看答案"), "❌", "你（7张）")
}

func TestAskingForALevelCostsItsStars(t *testing.T) {
	w := newWorld(t)
	p := w.Private(1)
	p.Say("闯关")
	w.want(p.Press(p.Say("AA993/AJJ"), "看答案"), "必胜")
	p.Say("闯关")
	w.want(w.win(1, 1), "过关 ★☆☆")
	w.want(p.Say("AA993/AJJ"), "必胜")
}

func TestTheViewerWithholdsAPuzzleThatItsMovesReach(t *testing.T) {
	w := newWorld(t)
	w.addDaily(first)
	viewer := web.New(w.Env.Queue, w.Env.Log, w.Env.Now)
	viewer.Contested = func(ctx context.Context, h cards.Hidden) (bool, error) {
		return challenge.Contested(ctx, w.Env.Store, h)
	}
	const before, moves = `"text":"334489QKK2R/55678899JA"`, `{"cards":"33"},{"cards":"55"},{"cards":"KK"},{"cards":"pass"}`
	for _, row := range []struct {
		path, body string
		withheld   bool
	}{
		{"solve", before, false},
		{"solve", before + `,"moves":[` + moves + `]`, true},
		{"plays", before + `,"moves":[` + moves + `]`, true},
		{"why", before + `,"moves":[` + moves + `,{"cards":"8"}]`, true},
		{"solve", `"text":"4489QB/78899JK"`, true},
	} {
		got := httptest.NewRecorder()
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/api/"+row.path, strings.NewReader("{"+row.body+"}"))
		request.Header.Set("Content-Type", "application/json")
		viewer.ServeHTTP(got, request)
		if strings.Contains(got.Body.String(), "截止以后") != row.withheld || !row.withheld && got.Code != http.StatusOK {
			t.Errorf("%s %s: %d %s", row.path, row.body, got.Code, got.Body)
		}
	}
}

func TestAnOldEstimateDrawsNoOpenPuzzle(t *testing.T) {
	w := newWorld(t)
	p := w.Member(group, 1)
	old := p.Say("/solve 4489QR/?7 unseen=78899JA")
	w.addDaily(first)
	p.Press(old, "看图")
	w.wantIn(p.Notice().Text, "🤐")
	w.wantMessages(group, 1)
}

func TestForgettingGivesNoSecondScore(t *testing.T) {
	w := newWorld(t, first, second, third)
	forget := func(id store.UserID) {
		w.do(func(tx *store.Tx) { w.Router.Forget(tx, id) })
	}
	post := w.Member(group, 1).Say("/puzzle 3")
	answer(w.Member(group, 1), post, wrong)
	w.Member(group, 2).Press(post, wrong) // and does not confirm it
	forget(1)
	forget(2)
	w.wantIn(answer(w.Member(group, 1), post, right), "已经答过了")
	forget(1)
	w.want(w.Member(group, 1).Press(post, playOut), "不计分")
	w.want(w.win(1, 1), "不计分")
	w.wantIn(answer(w.Member(group, 2), post, right), "答对了")
	w.wantPoints(group, map[store.UserID]int{2: 6})

	alone := w.Private(3)
	alone.Say("/puzzle 3")
	alone.Say("放弃")
	forget(3)
	w.want(alone.Say("/puzzle 3"), "2 2 10 8 6 3 3")

	for _, want := range []bool{true, false} {
		w.do(func(tx *store.Tx) {
			if spent := tx.Spent(1, 1); spent != want {
				t.Errorf("the try is spent: %v, want %v", spent, want)
			}
		})
		w.wait(time.Hour)
	}
}
