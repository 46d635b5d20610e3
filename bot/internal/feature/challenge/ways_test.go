package challenge_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/canju/canju/bot/internal/chattest"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/engine/puzzle"
)

const day = 24 * time.Hour

// stockEasy stocks, at a level, a puzzle for each theme. Each is won by leading 33, and lost by leading 3.
func (w *world) stockEasy(level puzzle.Level, themes ...puzzle.Theme) {
	for _, theme := range themes {
		position := fmt.Sprintf("33%c2/%cA", "456789"[w.stocked%6], "TJQK"[w.stocked/6])
		w.add(position, store.Puzzle{Use: store.InStock, Level: level, Solution: store.Solution{Themes: []puzzle.Theme{theme}}})
		w.stocked++
	}
}

func (w *world) wantNot(got chattest.Message, texts ...string) {
	w.t.Helper()
	for _, text := range texts {
		if strings.Contains(got.String(), text) {
			w.t.Errorf("%q is in:\n%s", text, got)
		}
	}
}

func TestTheLadder(t *testing.T) {
	w := newWorld(t)
	p := w.Private(1)
	p.Press(p.Say("/puzzle 选关"), "🔒2")
	p.Press(p.Last(), "第1关")
	p.Say("出3")
	p.Say("下一关")
	p.Say("重来")
	w.Advance(83 * time.Second)
	p.Press(w.win(1, 1), "从头练一遍")
	w.Advance(5 * time.Second)
	p.Press(w.win(1, 1), "分享成绩")
	w.restart()
	p.Say("我要闯关")
	p.Say("看答案")
	w.win(2, 1)
	p.Press(p.Say("更多玩法"), "闯关")
	p.Say("/puzzle 第301关")
	w.Golden("ladder")
}

func TestALevelIsSentToAFriend(t *testing.T) {
	w := newWorld(t)
	p := w.Private(1)
	for _, text := range []string{"/puzzle 闯关 121", "闯关 第一百二十一关", "/puzzle 第１２１关", "/puzzle 闯关121。"} {
		w.want(p.Say(text), "第121关", "队友")
	}
	invitation := p.Press(p.Last(), "发给朋友")
	_, link, _ := strings.Cut(invitation.Text.String(), "你也来试试：")
	w.want(w.Private(2).Open(link), "第121关")
	w.want(w.win(1, 2), "过关 ★★★", "下一关")
	w.want(w.Private(2).Say("晒一下成绩"), "过关 ★★★", "你也来试试")
	w.want(w.Private(2).Say("闯关"), "第1关")
	w.want(w.Private(2).Say("第5关"), "闯关 第5关")
	w.want(w.Private(2).Say("上一关"), "闯关 第4关")
	w.want(w.Private(3).Press(w.Choose(p.Query("闯关 121").Results[0]), "我来做"), "第121关")
	w.want(w.Private(4).Press(w.Member(group, 4).Say("/puzzle 闯关"), "私聊打开"), "第1关")
	if got := w.player(2); got.Rating != puzzle.NewRating() || got.Solved != 0 {
		t.Errorf("the ladder is rated: %+v", got)
	}
}

func TestAFailedPuzzleComesBack(t *testing.T) {
	w := newWorld(t)
	w.stockEasy(2, puzzle.SplitPair, puzzle.Kicker, puzzle.Block, puzzle.Feed)
	p := w.Private(1)
	w.want(p.Say("错题本"), "还没有错题")
	p.Say("/puzzle")
	w.want(p.Say("出3"), "会输", "错题本")
	rating := w.player(1).Rating

	p.Press(p.Say("错题本"), "3天后")
	w.want(w.win(1, 1), "还留在错题本里")
	w.Advance(3 * day)
	w.want(p.Say("/rank"), "有1题该重做了", "拆对（做1题，对0题）")
	w.wantNot(p.Say("/puzzle 2"), "错题重做")
	w.want(p.Say("/puzzle"), "错题重做")
	p.Say("提示")
	w.want(w.win(1, 1), "还留在错题本里")

	w.Advance(3 * day)
	p.Press(p.Say("错题本"), "该重做了")
	w.want(w.win(1, 1), "已从错题本里划掉")
	if w.want(p.Say("错题本"), "还没有错题"); w.player(1).Rating != rating {
		t.Error("a puzzle was rated twice")
	}
}

func TestAFailedLevelComesBackToo(t *testing.T) {
	w := newWorld(t)
	p := w.Private(1)
	p.Say("闯关")
	p.Say("出3")
	p.Say("撤回")
	w.want(w.win(1, 1), "过关 ★★☆")
	w.Advance(3 * day)
	p.Press(p.Say("错题本"), "该重做了")
	w.want(w.win(1, 1), "错题重做", "划掉")
	w.want(p.Say("闯关 1"), "闯关 第1关", "得 ★★★")
}

func TestNobodyMeetsAThemeTwiceRunningUnlessTheyAsk(t *testing.T) {
	w := newWorld(t)
	w.stockEasy(2, puzzle.Kicker, puzzle.Kicker, puzzle.SplitBomb, puzzle.SplitBomb, puzzle.SplitBomb)
	w.stockEasy(3, puzzle.Block, puzzle.Block, puzzle.Feed)
	theme := func(p *chattest.Person, ask string) chattest.Message {
		p.Say(ask)
		return p.Say("放弃")
	}
	for _, user := range []store.UserID{1, 2} { // from the stock, and then those that were tried
		for _, want := range []string{"考点：带牌", "考点：拆炸", "考点：带牌"} {
			w.want(theme(w.Private(user), "/puzzle 2"), want)
		}
	}
	w.want(theme(w.Private(3), "/puzzle 拆炸弹 2"), "专项练习：拆炸")
	w.want(theme(w.Private(3), "/puzzle 难度2 拆炸"), "专项练习：拆炸")
	w.want(w.Private(1).Say("专项练习"), "你的弱项：带牌（做2题，对0题）、拆炸（做1题，对0题）")

	for _, want := range []string{"考点：顶牌", "考点：送队友"} {
		w.Member(group, 1).Say("/puzzle 3")
		w.wait(time.Hour)
		w.wantIn(fmt.Sprint(w.Messages(group)[len(w.Messages(group))-1]), want)
	}
}

func TestPracticeByThemeMakesWhatTheStockLacks(t *testing.T) {
	w := newWorld(t)
	p := w.Private(1)
	w.want(p.Press(p.Say("/puzzle 专项"), "送队友"), "专项练习：送队友", "地主")
	w.want(w.win(1, 1), "解出来了", "考点：送队友")
	w.want(p.Say("下一题"), "专项练习：送队友")
	w.want(p.Say("来道凑顺的题"), "专项练习：凑顺")
	w.want(p.Say("/puzzle 拆炸 9"), "没有难度9")
	w.want(p.Say("/puzzle 5 先出大牌"), "没有难度5的题")
}

func TestAStreakRunEndsAtTheFirstMistake(t *testing.T) {
	w := newWorld(t)
	w.stockEasy(1, puzzle.Kicker, puzzle.Block, puzzle.Feed)
	w.stockEasy(2, puzzle.SplitPair)
	p := w.Private(1)
	w.wantNot(p.Say("连胜"), "💡")
	w.want(p.Say("提示"), "没有提示")
	w.want(p.Press(w.win(1, 1), "下一题"), "连胜 第2题 ★☆")
	w.want(p.Say("连胜"), "第2题") // it cannot be skipped
	w.want(w.win(2, 1), "已连胜2题")
	w.restart()
	w.want(p.Say("下一题"), "连胜 第3题 ★★☆")
	lost := p.Say("出3")
	w.want(lost, "连胜结束：这一轮2题，最长2题")
	p.Say("撤回")
	w.want(p.Press(w.win(4, 1), "再来一轮"), "连胜 第1题")
	w.want(p.Say("/rank"), "最长连胜2题")
}

func TestPastDailies(t *testing.T) {
	w := newWorld(t)
	w.addDaily("3342/5A") // Monday 2 March
	w.Advance(day)
	w.addDaily(first)
	p := w.Private(1)
	for _, text := range []string{"/daily 昨天", "/daily 3月2日", "/daily 3-2", "/daily 2026/03/02", "/daily 2号", "/daily 周一", "/daily 一天前", "/daily Yesterday", "昨天的每日一题"} {
		w.want(p.Say(text), "每日一题 3月2日", "不计分")
	}
	for _, text := range []string{"明天", "3月4日", "2月30日", "181天前", "2", "随便"} {
		w.want(p.Say("/daily "+text), "没有「"+text+"」")
	}
	w.win(1, 1)
	w.want(p.Say("/rank"), "共得0分", "连续0天")
	w.want(p.Press(p.Say("往期"), "今天"), "3月3日", "得30分")
	w.want(p.Say("/daily 往期"), "✅ 3月2日")
	w.want(w.Private(2).Press(w.Member(group, 2).Say("/daily 昨天"), "私聊打开"), "3月2日")
}

func TestAResultIsSharedWithoutItsAnswer(t *testing.T) {
	w := newWorld(t)
	w.addDaily(first)
	p := w.Private(1)
	for _, query := range []string{"", " ", "每日一题", "每日"} {
		offered := w.Choose(p.Query(query).Results[0])
		w.want(offered, "每日一题 3月2日", "大王 Q 9 8 4 4")
		w.wantNot(offered, right)
		w.want(p.Press(offered, "我来做"), "得30分")
	}
	w.Advance(83 * time.Second)
	result := p.Press(w.win(1, 1), "分享成绩")
	send, _ := result.Button("发给朋友")
	offered := p.Query(send.Share).Results
	for _, m := range []chattest.Message{result, w.Choose(offered[0])} {
		w.want(m, "一次做对，没用提示", "用时1分23秒")
		w.wantNot(m, right, "考点", "大王")
	}
	if others := w.Private(2).Query(send.Share).Results; len(offered) != 1 || len(others) != 0 {
		t.Errorf("the solver is offered %v, and another %v", offered, others)
	}
}

func TestRatingsHaveTitles(t *testing.T) {
	w := newWorld(t)
	for want, rating := range map[string]puzzle.Rating{
		"1500（定级中）": puzzle.NewRating(), "700（短工）": {Value: 700}, "1250（长工）": {Value: 1249.6}, "1700（富农）": {Value: 1700, Deviation: 150}, "3000（牌王）": {Value: 3000},
	} {
		w.do(func(tx *store.Tx) { tx.SavePlayer(store.Player{ID: 1, Rating: rating}) })
		w.want(w.Private(1).Say("/rank"), want)
	}
}
