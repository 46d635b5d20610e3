package coach_test

import (
	"strings"
	"testing"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/chattest"
	"github.com/canju/canju/bot/internal/feature/basics"
	"github.com/canju/canju/bot/internal/feature/coach"
	"github.com/canju/canju/bot/internal/feature/solving"
	"github.com/canju/canju/bot/internal/store"
)

const level = "我 3 10 10 K A A 对方 10 10 J J Q K A"

func join(w *chattest.World) *chattest.Person {
	solver := solving.New(w.Env)
	w.Add(solver.Feature(), coach.New(w.Env, solver), basics.New(w.Env, w.Router))
	return w.Private(1)
}

// newcomers gives a new user of one world at each call, since a world is slow to make.
func newcomers(t *testing.T) func() *chattest.Person {
	w, users := chattest.New(t), store.UserID(0)
	join(w)
	return func() *chattest.Person {
		users++
		return w.Private(users)
	}
}

// talk says each text, and presses each [label] on the latest message. A text after ~ is an edit of the last.
func talk(p *chattest.Person, script ...string) chattest.Message {
	for _, line := range script {
		if label, ok := strings.CutPrefix(line, "["); ok {
			p.Press(p.Last(), strings.TrimSuffix(label, "]"))
		} else if edited, ok := strings.CutPrefix(line, "~"); ok {
			p.Do(chat.Event{Message: p.Sent.Message, Text: edited, Edited: true})
		} else {
			p.Say(line)
		}
	}
	return p.Last()
}

func TestTranscripts(t *testing.T) {
	for name, script := range map[string][]string{
		"follow": {level, "[跟着打]", "[小抄]", "[返回]", "[全部出法]", "[返回]", "能出对10吗？", "我出3", "[退回出错前]",
			"[单A]", "他出对J", "不要", "他不要", "[出完了]"},
		"against": {level, "[逐步看]", "[下一步]", "[上一步]", "[我来试试]", "对A", "[退回出错前]", "[提示]", "[单K]"},
		"three":   {"地主 7772 下家 333610 上家 QQ，我是下家，下家先出", "[跟着打]", "[小抄]", "地主不要", "上家出对Q"},
		"wild":    {"我 5678Q 3 对方 9 10 J K A 4，癞子是Q", "[跟着打]", "我出5678Q", "[顺子5到9]"},
	} {
		w := chattest.New(t)
		talk(join(w), script...)
		w.Golden(name)
	}
}

func TestWhatAMessageDoesToTheGame(t *testing.T) {
	newcomer := newcomers(t)
	for name, row := range map[string]struct {
		script []string
		want   string
	}{
		"a bare play is the reply":      {[]string{"A"}, "刚才：你 单K → 对方 单A\n"},
		"the advice itself is mine":     {[]string{"K"}, "刚才：你 单K\n"},
		"one only I can make is asked":  {[]string{"对A", "对"}, "刚才：你 对A\n"},
		"several plays":                 {[]string{"我出K 他出A 我不要 他出10"}, "你 单K → 对方 单A → 你 要不起 → 对方 单10\n"},
		"only their plays":              {[]string{"他出A，他出对J"}, "你 单K → 对方 单A → 你 要不起 → 对方 对J\n"},
		"a forced pass needs no saying": {[]string{"我出对A", "我出3"}, "对方 要不起 → 你 单3\n"},
		"a choice does":                 {[]string{"我出3", "我出A"}, "现在轮到对方"},
		"not in hand":                   {[]string{"他出2"}, "对方手里没有2。"},
		"too few in hand":               {[]string{"我出对K"}, "手里缺 K"},
		"not a play":                    {[]string{"我出3K"}, "不成牌型"},
		"too low":                       {[]string{"他出Q"}, "单Q 压不过 单K"},
		"one bad play undoes them all":  {[]string{"他出A 他出2"}, "你（6张）"},
		"undo":                          {[]string{"他出A", "他出Q", "悔棋"}, "桌面：对方出了 单A"},
		"a question moves nothing":      {[]string{"能出K吗"}, "✅「单K」能赢。\n\n👉 请出 单K"},
		"nor does one that asks why":    {[]string{"为什么出K"}, "你（6张）"},
		"nor one about their reply":     {[]string{"如果他出A怎么办"}, "你（6张）"},
		"which is answered for me":      {[]string{"如果他出A怎么办"}, "✅ 若对方出 单A，你这样赢"},
		"a supposed play is built on":   {[]string{"如果我出3，他出Q"}, "假设你出 单3。\n✅ 若对方出 单Q"},
		"talk shows the game":           {[]string{"他出A", "嗯嗯"}, "👉 你要不起"},
		"a ban keeps the plays":         {[]string{"他出A", "不能三带一"}, "桌面：对方出了 单A\n禁用：三带一"},
		"a game is gone back to":        {[]string{"他出A", "3KK2 4AA", "继续"}, "桌面：对方出了 单A"},
		"or put aside":                  {[]string{"不玩了", "345"}, "另一方的牌呢"},
		"nothing to undo":               {[]string{"悔棋"}, "请出 单K"},
		"two hands start anew":          {[]string{"我 3KK2 对方 4AA"}, "你必胜：先出 单3"},
		"so do two without labels":      {[]string{"3KK2 4AA"}, "先手必胜：先出 单3"},
		"the keypad":                    {[]string{"[我出别的]", "[单3]", "[撤回]", "[我出别的]", "[对10]"}, "输在「对10」"},
	} {
		if got := talk(newcomer(), append([]string{level, "[跟着打]"}, row.script...)...); !strings.Contains(got.String(), row.want) {
			t.Errorf("%s: want %q in:\n%v", name, row.want, got)
		}
	}
}

func TestTypingGoesOnFromAnAnswer(t *testing.T) {
	newcomer := newcomers(t)
	for _, row := range []struct {
		script []string
		want   string
	}{
		{[]string{level, "他出A"}, "刚才：你 单K → 对方 单A\n"},
		{[]string{level, "不要"}, "刚才：你 单K → 对方 不出\n"},
		{[]string{level, "能出对10吗"}, "「对10」会这样输"},
		{[]string{level, "跟着打"}, "请出 单K"},
		{[]string{level, "全部出法"}, "能赢（1种）"},
		{[]string{level, "对方出了9"}, "桌面：对方出了 单9\n\n1."},
		{[]string{level, "对方出了Q"}, "现在还剩哪些牌"},
		{[]string{level, "A"}, "另一方的牌呢"},
		{[]string{level, "对方 A K"}, "你的牌呢"},
	} {
		if got := talk(newcomer(), row.script...); !strings.Contains(got.String(), row.want) {
			t.Errorf("%q: want %q in:\n%v", row.script[1:], row.want, got)
		}
	}
}

func TestAFarmerGoesOnFromTheAdvice(t *testing.T) {
	for script, want := range map[string]string{
		"都不要":           "地主 不出 → 下家 不出\n",
		"跟着打|队友不要":      "现在轮到地主",
		"跟着打|地主不要，队友出9": "地主 不出 → 下家 单9\n",
	} {
		p := toldToPlay(t, "地主 35KK 下家 449 上家 6A2，我是上家", "6")
		if got := talk(p, strings.Split(script, "|")...).String(); !strings.Contains(got, want) {
			t.Errorf("%s: want %q in:\n%s", script, want, got)
		}
	}
}

func TestACorrectionAmendsTheGameBeingCoached(t *testing.T) {
	p := join(chattest.New(t))
	older := p.Say(level)
	p.Say("我 3KK2 对方 4AA")
	p.Press(older, "跟着打")
	if got := p.Say("对方还有个4"); !strings.Contains(got.String(), "对方（8张）") {
		t.Errorf("got %v", got)
	}
}

func TestEditingTheLastMoveReplacesIt(t *testing.T) {
	p := join(chattest.New(t))
	talk(p, level, "[跟着打]", "A")
	first := p.Sent
	edit := func(text, want string) {
		t.Helper()
		if got := p.Do(chat.Event{Message: first.Message, Text: text, Edited: true}); !strings.Contains(got.String(), want) {
			t.Errorf("edited to %s: want %q in:\n%v", text, want, got)
		}
	}
	edit("不要", "刚才：你 单K → 对方 不出\n")
	edit("他出A", "刚才：你 单K → 对方 单A\n")
	p.Say("他出Q")
	edit("不要", "只有最后一条消息")
}

func TestTheKeypadChoosesAPlay(t *testing.T) {
	p := join(chattest.New(t))
	talk(p, "我 45567899JQK 对方 3469QAAA2大王", "[跟着打]", "[我出别的]", "[点选牌]", "[4]", "[4]", "[9]", "[确定]")
	if !strings.Contains(p.Notice().Text, "9 4 不成牌型") {
		t.Errorf("confirming 4 and 9 gave %+v", p.Notice())
	}
	if got := talk(p, "[删一张]", "[删一张]", "[9]", "[9]", "[确定]"); !strings.Contains(got.String(), "刚才：你 对9") {
		t.Errorf("got %v", got)
	}
}

func TestTheKeypadEntersHands(t *testing.T) {
	p := join(chattest.New(t))
	p.Say("/start coach-k")
	got := talk(p, "[3]", "[K]", "[K]", "[2]", "[确定]", "[4]", "[A]", "[A]", "[确定]")
	if !strings.Contains(got.String(), "你（4张）2 K K 3\n对方（3张）A A 4") {
		t.Errorf("got %v", got)
	}
}

func TestAKindThatTheAppRefusesIsBanned(t *testing.T) {
	got := talk(join(chattest.New(t)), "我 33344 对方 2222", "[跟着打]", "[游戏不让出三带二]").String()
	if !strings.Contains(got, "禁用：三带二") || strings.Contains(got, "带对") || !strings.Contains(got, "赢不了") {
		t.Errorf("got %s", got)
	}
}

func TestTapsEditAndTextMovesToTheBottom(t *testing.T) {
	p := join(chattest.New(t))
	answer := p.Say(level)
	begun := p.Press(answer, "跟着打")
	tapped := p.Press(begun, "单A")
	if typed := p.Say("他出Q"); begun.Ref == answer.Ref || tapped.Ref != begun.Ref || typed.Ref == tapped.Ref {
		t.Errorf("messages: answer %v, begun %v, tapped %v, typed %v", answer.Ref, begun.Ref, tapped.Ref, typed.Ref)
	}
}

func TestOldAndDoubledEventsChangeNothing(t *testing.T) {
	w := chattest.New(t)
	p := join(w)
	answer := p.Say(level)
	begun := p.Press(answer, "跟着打")
	if p.Press(answer, "跟着打"); p.Notice().Text == "" || len(w.Messages(1)) != 2 {
		t.Errorf("a doubled start gave %+v and %d messages", p.Notice(), len(w.Messages(1)))
	}
	once := p.Press(begun, "单A").String()
	if twice := p.Press(begun, "单A").String(); twice != once || p.Notice().Text == "" {
		t.Errorf("a doubled press gave %+v and:\n%s", p.Notice(), twice)
	}
	p.Say("他出10")
	w.Deliver(p.Sent)
	p.Do(chat.Event{Text: "他出10", Edited: true})
	if !strings.Contains(p.Last().String(), "对方（5张）K Q J J 10\n") {
		t.Errorf("a move that arrived three times gave:\n%v", p.Last())
	}
	w.Advance(4 * 24 * time.Hour)
	if p.Press(p.Last(), "撤回"); p.Notice().Text == "" {
		t.Error("an idle game did not expire")
	}
}

func TestEveryEventOfAGameMayComeAgain(t *testing.T) {
	w := chattest.New(t)
	p := join(w)
	p.Say("我：4 6 8 10 Q 对方：3")
	var events []chat.Event
	var shown chattest.Message
	for _, line := range []string{"[跟着打]", "不出", "不出"} {
		shown = talk(p, line)
		events = append(events, p.Sent)
	}
	for _, e := range events {
		w.Deliver(e)
	}
	if got := p.Press(shown, "要不起").String(); !strings.Contains(got, "你（2张）") || p.Notice().Text != "" {
		t.Errorf("three moves of five cards gave %+v and:\n%s", p.Notice(), got)
	}
}

func TestAMessageTakesFewTransactions(t *testing.T) {
	w := chattest.New(t)
	p := join(w)
	talk(p, level, "[跟着打]")
	for _, row := range []struct {
		said string
		most int64
	}{{"帮助", 2}, {"我出K", 4}, {"他出A", 5}} {
		w.Transactions.Store(0)
		if p.Say(row.said); w.Transactions.Load() > row.most {
			t.Errorf("%s took %d", row.said, w.Transactions.Load())
		}
	}
}
