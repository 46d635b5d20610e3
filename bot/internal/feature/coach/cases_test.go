package coach_test

import (
	"strings"
	"testing"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/chattest"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

const (
	long  = "我 大王 2 2 A A K K Q J 10 8 4 对方 小王 2 2 A K Q Q J J 10 9 9 7 7 6 5 3"
	some  = "我 大王 K K 8 4 对方 小王 2 2 K Q Q 5"
	short = "我 4 8 8 8 K 2 对方 5 9 A A"
	trios = "我 8883 JJJ4 5 对方 6 7 9 9 K 对方出了 3334"
)

// A row is the lines of a conversation, divided by bars, and then what the last
// message must hold or, after a "!", must not.
func check(t *testing.T, opening string, rows [][]string) {
	t.Helper()
	newcomer := newcomers(t)
	for _, row := range rows {
		got := talk(newcomer(), strings.Split(opening+row[0], "|")...).String()
		for _, want := range row[1:] {
			if part, barred := strings.CutPrefix(want, "!"); strings.Contains(got, part) == barred {
				t.Errorf("%s: want %q in:\n%s", row[0], want, got)
			}
		}
	}
}

func TestWildCardsMakeUpThePlayNamed(t *testing.T) {
	check(t, "我 3 4 4 9 K 2 对方 5 6 6 10 Q A 癞子是4|[跟着打]|", [][]string{
		{"我出对9", "对9（癞子", "你（4张）"},
		{"我出999带K", "三个9带K（癞子", "你（2张）"},
		{"我出9和4", "对9（癞子", "你（4张）"},
		{"K加癞子|对", "对K（癞子", "你（4张）"},
		{"癞子说错了 是9", "癞子：9"},
		{"我出对9|不是对9 是对K", "桌面：你出了 对K"},
		{"我出9999", "手里缺"},
		{"我出8", "手里没有8"},
	})
	check(t, "我 3 10 10 10 2 对方 5 6 癞子是10|", [][]string{{"我出3|刚才说错了 我出的是 10 10 10 2", "[炸弹2"}})
}

func TestAReplyToTheAdviceInALongGame(t *testing.T) {
	w := chattest.New(t)
	w.Env.Queue = queue.New(queue.Options{Workers: 1, Memory: 8 << 20, Timeout: time.Minute, Extra: time.Nanosecond})
	p := join(w)
	p.Say(long)
	advise(t, w, "48TJQKKAA22R/3567799TJJQQKA22B", "4")
	if got := talk(p, "[跟着打]", "他拿小王压我").String(); !strings.Contains(got, "刚才：你 单4 → 对方 小王") || !strings.Contains(got, "你（11张）") {
		t.Errorf("got %s", got)
	}
}

// advise makes it as if the search had preferred a play when user 1 was shown the answer to a position.
func advise(t *testing.T, w *chattest.World, position, play string) {
	shelf := store.Shelf[string]{Name: "solve.advice", Keep: time.Hour}
	if err := w.Env.Store.Run(t.Context(), func(tx *store.Tx) { shelf.Put(tx, "1/1 "+position, 1, play) }); err != nil {
		t.Fatal(err)
	}
}

// toldToPlay gives a user who has been answered about a position, and told to make one of its winning plays.
func toldToPlay(t *testing.T, position, play string) *chattest.Person {
	w := chattest.New(t)
	p := join(w)
	p.Say(position)
	r, _ := parser.Parse(position)
	advise(t, w, r.Position.Normal().String(), play)
	return p
}

func TestWordsThatAreNotAccountedForChangeNothing(t *testing.T) {
	const unsure, unchanged = "是这个意思吗", "桌面：你出了 单4"
	check(t, some+"|[跟着打]|我出4|", [][]string{
		{"视频里他出的是Q", unsure, "[接着打：对方出 单Q]"},
		{"视频里他出的是Q|[返回]", unchanged},
		{"他寻摸半天憋出了个Q", unsure, "[接着打：对方出 单Q]"},
		{"梦里他憋出个Q|[接着]", "桌面：对方出了 单Q"},
		{"他出2我就炸|[返回]", unchanged},
		{"他出2吧|[返回]", unchanged},
		{"他要出2了|[返回]", unchanged},
		{"视频里他出的是9", "没看懂", unchanged},
		{"这不算难", unsure, "[撤回]"},
		{"这不算难|[撤回]", "你（5张）"},
		{"游戏闪退了", "没看懂", unchanged},
		{"他还有个Q好烦", "对方（7张）"},
		{"他还剩7张", unchanged, "!⚠️"},
		{"他出Q|他居然出Q", "桌面：对方出了 单Q", "!⚠️"},
		{"他出Q|这个Q我没要", "刚才：你 不出"},
		{"他出Q|我把K打成Q了", "桌面：对方出了 单K"},
		{"我补一张9", "你（5张）"},
		{"我那张不是8 是9啦", "你（4张）大王 K K 9"},
		{"顺子最少几张", "至少5张"},
		{"下一关", "把双方的牌"},
	})
	check(t, some+"|我来试试|", [][]string{{"我要出4", "刚才：你 单4"}})
	check(t, some+"|", [][]string{
		{"我要出K|[接着]", "桌面：你出了 单K"},
		{"他还有个Q吧", unsure, "对方（8张）"},
		{"他还有个Q吧|提示", "对方（7张）"},
		{"跟着打|轮到他了", unsure},
		{"跟着打|视频里我出8他出Q", unsure, "你 单8 → 对方 单Q"},
	})
}

func TestTalkAroundAMove(t *testing.T) {
	check(t, some+"|[跟着打]|", [][]string{
		{"刚哄完娃，他用Q压了我的8", "刚才：你 单8 → 对方 单Q"},
		{"我出8|他用Q压了我的8，烦死", "刚才：对方 单Q"},
		{"我出8 他出Q|刚才那个Q不算", "已撤回：你 单8 → 对方 单Q"},
		{"我出8 他出Q|刚才那个K不算", "没有出过这一手", "桌面：对方出了 单Q"},
		{"我出8 他出Q|他没出Q", "[撤回]", "牌局没有动"},
		{"我出8 他出Q|不是Q是K", "原来记的「单Q」已改掉"},
		{"我出4 他出5|这不算什么，他出了个Q", "刚才：你 单8 → 对方 单Q"},
		{"不能三带一|顺子最少几张", "禁用：三带一"},
		{"你到底会不会啊", "抱歉"},
		{"稍等 接个电话", "不急"},
	})
}

func TestAPlayThatTheAppRefusesIsNotMade(t *testing.T) {
	check(t, "我 33344 对方 2222|", [][]string{
		{"33344出不了", "[游戏不让出三带二]", "你（5张）"},
		{"跟着打|出不了", "哪种牌型不行", "你（5张）"},
		{"跟着打|333带44不让出", "哪种牌型不行", "!可以"},
		{"三个不能带对", "禁用：三带二"},
		{"三张不能带对", "禁用：三带二"},
		{"跟着打|能不能不出333", "会输（"},
		{"真的假的", "你（5张）", "!把双方的牌"},
	})
}

func TestAHandIsCorrectedInPassing(t *testing.T) {
	check(t, some+"|[跟着打]|我出4|", [][]string{
		{"等下 对面还有张8我漏输了", "对方（8张）小王 2 2 K Q Q 8 5"},
		{"我还有一对3没输进去", "你（6张）大王 K K 8 3 3"},
		{"他只有一个2，你多算了", "对方（6张）小王 2 K Q Q 5", "去掉 2"},
		{"他手里没5就好了", "!去掉 5"},
		{"我以为他只有一个2", "!去掉 2"},
		{"他还有个K别忘了", "!加上 K"},
		{"我多算了一步，他有K", "!去掉 K"},
		{"他出2|他只有一个2", "哪种情况"},
		{"我没有8，输错了", "你（3张）大王 K K"},
		{"我这关不让出连对", "禁用：连对"},
		{"他有2", "!对方（6张）"},
		{"我这关不能三带一的", "禁用：三带一"},
		{"可以四带二", "没有改变牌局"},
	})
}

func TestThreeHandsAreToldApart(t *testing.T) {
	check(t, "地主 3 3 5 9 K 下家 4 6 A 上家 7 Q A 我是地主|[跟着打]|我出5 下家出A 上家过|", [][]string{
		{"说反了", "刚才：下家 不出 → 上家 单A"},
		{"说反了 是上家出的Q", "刚才：下家 不出 → 上家 单Q", "下家（3张）"},
		{"其实我是下家", "地主出了什么", "桌面：下家出了 单A"},
	})
}

func TestWhatIsSaidOfBothFarmers(t *testing.T) {
	check(t, "地主 3 3 5 9 K 下家 4 6 A 上家 7 Q A|", [][]string{
		{"上家下家说反了", "下家（3张）A Q 7"},
		{"跟着打|我出5|6 Q", "下家 单6 → 上家 单Q"},
	})
}

func TestAPlayThatWasAskedAboutCanBeMade(t *testing.T) {
	for script, want := range map[string]string{
		"能出对K吗|那就出这个":    "刚才：你 对K",
		"[跟着打]|能出对K吗|出了": "[对3] [对K]",
		"[跟着打]|那就出这个":    "刚才：你 对3",
	} {
		if got := talk(toldToPlay(t, "我 33KK 对方 45", "33"), strings.Split(script, "|")...).String(); !strings.Contains(got, want) {
			t.Errorf("%s: want %q in:\n%s", script, want, got)
		}
	}
}

func TestAQuestionAboutALaterTurn(t *testing.T) {
	check(t, "我 3 K K 2 对方 4 A A|", [][]string{
		{"第二手为啥这么出", "你（3张）"},
		{"第二手为啥这么出|提示", "你（4张）"},
		{"第10手为啥这么出", "没有你说的那一手"},
		{"第九手为啥这么出", "没有你说的那一手"},
		{"后面为啥出对K", "「对K」能赢"},
		{"我出3 他出4|第一手为什么这么出", "为什么出 单3"},
	})
}

func TestARuleThatWasLeftOutIsAlwaysShown(t *testing.T) {
	const note = "按标准规则算的"
	check(t, "我 5558 对方 K9，有牌必须管|[按标准规则算]|", [][]string{
		{"[跟着打]", note}, {"[为什么]", note}, {"[逐步看]", note}, {"[全部出法]", note},
		{"对方还有个3", note, "对方（3张）"}, {"我出8|对方还有个3", note},
	})
}

func TestAHandAloneIsRepaired(t *testing.T) {
	check(t, "", [][]string{
		{"我 K K 3|不是5是4", "!K K 4 3"},
		{"下家对A|点错了 是对2", "下家（2张）2 2"},
		{"我 K K 3|不是3是4|对方 5 6", "你（3张）K K 4"},
	})
}

func TestMovesAsPlayersSayThem(t *testing.T) {
	check(t, some+"|[跟着打]|我出4|", [][]string{
		{"他出5了555", "刚才：对方 单5\n"},
		{"他2 等下 是小王", "刚才：对方 小王"},
		{"对方Q，口误，对方2", "刚才：对方 单2", "Q Q"},
		{"我的4被他小王压了", "刚才：对方 小王"},
		{"他出Q|王出了", "哪一种", "[接着打：你出 大王]"},
		{"他上小王了", "刚才：对方 小王"},
		{"他拆2了", "刚才：对方 单2"},
		{"他炸了", "对方这一手出不了这样的牌"},
		{"他压了", "对方出了什么", "[单5]", "![不出]"},
		{"他那个啥", "没看懂", "桌面：你出了 单4"},
		{"他出Q|我 99999 对方 3|我出K", "刚才：你 单K"},
	})
}

func TestRepairs(t *testing.T) {
	check(t, some+"|[跟着打]|我出4 他出Q|", [][]string{
		{"点错了 他出的是K", "刚才：对方 单K", "对方（6张）小王 2 2 Q Q 5", "你（4张）"},
		{"不是Q是K", "刚才：对方 单K", "对方（6张）小王 2 2 Q Q 5"},
		{"是K不是Q|撤回", "对方（7张）", "你（5张）"},
		{"他不是出Q，是不要", "对方（7张）", "!桌面"},
		{"不是Q是4", "手里没有4", "桌面：对方出了 单Q"},
		{"手滑了 我出成8了", "刚才：你 单8 → 对方 单Q", "K K 4\n"},
		{"手滑了 我出成K了", "刚才：你 单K\n", "你（3张）"},
		{"刚才说错了 我出的是K", "「对方出 单Q」这一手就不成立了"},
		{"刚才说错了 我出的是K|[从这手重打]", "桌面：你出了 单K", "对方（7张）"},
		{"刚才说错了 我出的是K|[返回]", "桌面：对方出了 单Q"},
		{"我出K 他出2|第一手他出的是5", "刚才：对方 单5 → 你 单K → 对方 单2"},
		{"他出5", "压不过", "[上一手改成 单5]"},
		{"他出5|[上一手改成]", "桌面：对方出了 单5", "对方（6张）"},
		{"他出的是小王", "哪一种", "[接着打：对方出 小王]", "[上一手改成 小王]"},
		{"他出的是小王|[上一手]", "桌面：对方出了 小王", "你（4张）"},
		{"把他的Q换成2", "桌面：对方出了 单2"},
		{"他的5其实是6", "对方（6张）小王 2 2 K Q 6"},
		{"我刚出的是8", "桌面：对方出了 单Q", "K K 4\n"},
		{"他的Q其实是3", "对方（6张）小王 2 2 K 5 3"},
		{"我不要，他没出2，出的是5", "桌面：对方出了 单5"},
		{"他出的是5", "桌面：对方出了 单5"},
		{"~我出4 他出K", "桌面：对方出了 单K", "对方（6张）"},
		{"~我出4 他出4", "手里没有4", "桌面：对方出了 单Q"},
		{"我出K|撤回|~撤回吧", "桌面：对方出了 单Q"},
		{"我过了 他出5", "刚才：你 不出 → 对方 单5"},
		{"点错了", "你（5张）"},
	})
	check(t, level+"|", [][]string{
		{"[跟着打]|手滑了 我出成3了", "刚才：你 单3", "输在「单3」"},
		{"我来试试|对A|点错了 是K", "桌面：对方出了 单A", "你（5张）A A 10 10 3"},
		{"对方不是Q是9", "对方（7张）A K J J 10 10 9"},
	})
}

func TestClearingALevelIsNoPass(t *testing.T) {
	check(t, "我 A 2 对方 3 K|[跟着打]|我出A 他不要|", [][]string{
		{"过了", "已经出了这手吗", "!输"},
		{"我过了|[单2]", "你赢了"},
		{"出完了", "你赢了"},
		{"过了 谢谢", "恭喜"},
		{"过了 谢谢|继续", "出完就赢了"},
	})
}

func TestAPlayIsCheckedAgainstTheGame(t *testing.T) {
	check(t, short+"|", [][]string{
		{"我出8884|对方出3", "手里没有3", "桌面：你出了 三个8带4", "!必胜"},
		{"我出8884|对方出5", "管不上", "!必胜"},
		{"[跟着打]|对方出3", "手里没有3", "[这是开局时桌上的牌]"},
		{"[跟着打]|对方出3|[开局时]", "桌面：对方出了 单3", "对方（4张）"},
		{"对方出3", "桌面：对方出了 单3", "对方（4张）"},
		{"我出4K", "不成牌型"},
	})
}

func TestABanHoldsFromTheCurrentTurn(t *testing.T) {
	check(t, trios+"|", [][]string{
		{"我来试试|我出8883|不能三带一", "禁用：三带一", "你（5张）"},
		{"我来试试|我出8883|不能三带一|悔棋|提示", "禁用：三带一", "你（9张）", "👉 你要不起"},
		{"我来试试|我出8883|不能三带一|悔棋|我出8883", "这局禁用三带一"},
		{"跟着打|我出8883|不能三带一|说错了 我出的是8884", "桌面：你出了 三个8带4", "禁用：三带一"},
		{"跟着打|我出8883|不能三带一|不能连对|可以连对，对方还有个6", "对方（6张）", "!连对"},
		{"跟着打|不能三带一|可以三带一", "!禁用", "👉 请出"},
		{"跟着打|我出8883|不能三带一|对方还有个6|对|重来", "禁用：三带一", "对方（6张）", "你（9张）"},
	})
}

func TestACorrectionPlaysTheMovesAgain(t *testing.T) {
	check(t, level+"|他出A|", [][]string{
		{"对方没有Q", "对方（5张）K J J 10 10", "桌面：对方出了 单A"},
		{"对方没有Q|撤回|撤回", "对方（6张）A K J J 10 10", "你（6张）"},
		{"对方没有A", "「对方出 单A」这一手就不成立了"},
		{"对方没有A|[返回]", "对方（6张）K Q J J 10 10", "桌面：对方出了 单A"},
		{"对方没有A|[从这手重打]", "对方（6张）K Q J J 10 10", "桌面：你出了 单K"},
		{"对方先出", "「你出 单K」这一手就不成立了"},
		{"对方现在还剩 K Q 9|对|撤回|撤回", "对方（4张）A K Q 9"},
		{"还有个5|[对方]", "对方（7张）K Q J J 10 10 5", "桌面：对方出了 单A"},
		{"对方还有个9|~对方还有个8", "对方（7张）K Q J J 10 10 8\n", "桌面：对方出了 单A"},
		{"我：567|对方：89J", "你（3张）7 6 5"},
		{"地主 9 农民 99993|对方还有个9", "还没读成", "[改之前那一局]"},
	})
	check(t, level+"|", [][]string{
		{"对方还有个9|~对方还有个8", "对方（8张）A K Q J J 10 10 8\n"},
		{"还有个9|~对方还有个8", "对方（8张）A K Q J J 10 10 8\n"},
		{"对方还有个9|~对方还有个8|~对方还有个7", "对方（8张）A K Q J J 10 10 7\n"},
		{"对方还有个9|~对方还有四个K|提示", "对方（8张）A K Q J J 10 10 9\n"},
	})
}

func TestAQuestionKeepsThePosition(t *testing.T) {
	check(t, level+"|", [][]string{
		{"为啥不能先出3", "「单3」会这样输", "!另一方"},
		{"为啥不能先出3|对方还有个4", "对方（8张）"},
		{"为啥不能先出3|提示", "请出 单K"},
		{"提示", "请出 单K"},
		{"为什么", "单K"},
		{"撤回", "还没有出过牌"},
	})
	check(t, "", [][]string{{"为啥不能先出3", "没有进行中的牌局"}, {"提示", "没有进行中的牌局"}})
}

func TestAStandingInstructionIsGivenOnce(t *testing.T) {
	check(t, level+"|", [][]string{{"[跟着打]", "点按钮"}, {"他出A", "点按钮"}, {"[跟着打]|他出A", "!点按钮"}, {"我来试试|K", "!我不会出错"}})
}

func TestSecondThoughts(t *testing.T) {
	check(t, level+"|[跟着打]|", [][]string{
		{"他出Q", "如果你出的不是 单K"},
		{"他出Q|哦不对 是A", "刚才：你 单K → 对方 单A"},
		{"他出Q|哦不对 是勾", "对方不能这样出：单J"},
		{"他出A|他出9|点错了 是Q", "刚才：你 要不起 → 对方 单Q"},
		{"他出Q 啊不 A", "刚才：你 单K → 对方 单A"},
		{"为什么不出对子", "!禁用"},
		{"他出A|3KK2 4AA|好的|继续", "桌面：对方出了 单A"},
		{"他出A|~他还没出", "对方（7张）"},
		{"/forget|算了", "什么都没删"},
		{"/forget|算了|算了", "先放着"},
	})
	check(t, "我 3 4 5 对方 大王 小王 6 7|[跟着打]|我出3 他出6 我不要 他出7|不是6是王|", [][]string{
		{"[返回]", "桌面：对方出了 单7"},
		{"[小王]", "桌面：对方出了 单7", "对方（2张）大王 6"},
	})
	check(t, "", [][]string{{"我是地主 我的牌 3 K K 下家剩1张 上家剩1张|没出的牌有 A 5", "估计"}})
}

func TestAdviceOnceShownStands(t *testing.T) {
	p := toldToPlay(t, "33KK/45", "KK")
	for _, script := range [][]string{{"[跟着打]"}, {"不要", "撤回"}} {
		if got := talk(p, script...).String(); !strings.Contains(got, "请出 对K") {
			t.Errorf("%q gives:\n%s", script, got)
		}
	}
}

func TestAReactionToAForgottenPositionLeavesTheGame(t *testing.T) {
	p := join(chattest.New(t))
	talk(p, level, "他出A")
	p.Do(chat.Event{Text: short, Edited: true})
	if got := p.Say("他出Q").String(); !strings.Contains(got, "你 要不起 → 对方 单Q") {
		t.Errorf("got %s", got)
	}
}

func TestAMessageMendedAfterButtonsIsTooLate(t *testing.T) {
	p := join(chattest.New(t))
	talk(p, level, "[跟着打]", "他那个")
	typo := p.Sent.Message
	talk(p, "[单A]")
	if got := p.Do(chat.Event{Message: typo, Text: "他出K", Edited: true}).String(); !strings.Contains(got, "只有最后一条") {
		t.Errorf("got %s", got)
	}
}

func TestWordsForWildCards(t *testing.T) {
	check(t, "我 3 3 4 K K 对方 A A 5 8 8 Q Q，癞子是8|我出对3|", [][]string{
		{"他Q+癞子", "刚才：对方 对Q（癞子8当Q）", "对方（5张）"},
		{"他出对Q 一个是癞子", "刚才：对方 对Q（癞子8当Q）"},
		{"两个癞子", "刚才：对方 对8"},
		{"他出俩癞子", "刚才：对方 对8"},
		{"他AA88", "刚才：对方 炸弹A"},
		{"他软炸", "[炸弹Q", "![对A]"},
		{"他还有个癞子|对", "对方（8张）"},
		{"癞子不是8是5", "癞子：5"},
		{"癞子能当王吗", "王以外", "癞子：8"},
	})
}

func TestWhatWasTakenBackCanBeBroughtBack(t *testing.T) {
	const played = "对方（5张）小王 2 K Q 5"
	check(t, some+"|[跟着打]|我出4 他出Q|我出K 他出2|", [][]string{
		{"重来|撤回", played},
		{"重来|[撤回]", played},
		{"重来|天气不错|取消撤回", played},
		{"撤回|取消撤回", "刚才：你 单K → 对方 单2", played},
		{"撤回|取消撤回|撤回", "对方（6张）"},
		{"撤回|撤回|撤回", "没有可撤回的"},
		{"重来|我出8|撤回|撤回", "没有可撤回的"},
		{"撤回|不能三带一|取消撤回", "没有可恢复的", "禁用：三带一"},
		{"取消撤回", "没有可恢复的", played},
	})
}

func TestARemarkIsNoNewGame(t *testing.T) {
	check(t, some+"|[跟着打]|我出4|", [][]string{
		{"他有小王我有大王", "桌面：你出了 单4"},
		{"他有个2", "对方（7张）"},
		{"对方有 2 K Q|我有 3 4", "你（2张）4 3"},
		{"666 他拿K顶我", "刚才：对方 单K"},
		{"他出了个鬼啊", "是这个意思吗"},
		{"见鬼了", "没看懂"},
		{"他顺子到8", "没看懂", "桌面：你出了 单4"},
		{"他出了一条龙", "出不了这样的牌", "桌面：你出了 单4"},
		{"他出9还是5来着", "手里没有9"},
		{"他刚才是出了5还是Q", "若对方出 单Q", "桌面：你出了 单4"},
		{"他真出了", "[单5]", "![不出]"},
		{"他出Q|他出Q", "已经记过了"},
		{"他出Q|不是Q", "那是什么"},
		{"他出Q|他没有Q", "出过这张牌", "[照这句话改牌]"},
		{"他出Q|上一手是啥", "你 单4 → 对方 单Q"},
		{"他出Q|能过吗", "「不出」"},
	})
	check(t, "我：K K 4 7，对方剩3张，没出的牌有 A 9 9 5 6|我出4|", [][]string{
		{"他有个A", "只按张数", "桌面：你出了 单4"},
		{"他出Q", "还差 Q"},
	})
	check(t, level+"|", [][]string{{"如果对方先出呢", "[改成对方先出]"}, {"他不按你说的出", "对方出了什么"}})
}

func TestSeatsOfThree(t *testing.T) {
	check(t, "地主 3 3 5 9 K 下家 4 6 A 上家 7 Q A|跟着打|我出5|", [][]string{
		{"上家Q 下家6", "下家 单6 → 上家 单Q"},
		{"如果上家出Q呢", "假设下家不出", "若上家出 单Q", "桌面：地主出了 单5"},
		{"俩都过", "下家 不出 → 上家 不出"},
		{"队友出6", "哪个农民"},
		{"我是农民|[我是下家]", "👉", "桌面：地主出了 单5"},
	})
}

func TestAnOpenQuestionIsAskedAgain(t *testing.T) {
	const unsure = "地主 3 5 9 农民 4 6，站在农民的角度看|"
	check(t, "", [][]string{
		{unsure + "快点啊", "轮到谁"},
		{unsure + "？？|地主先出", "地主（3张）"},
		{unsure + "3 4 K K", "另一方的牌呢"},
		{unsure + "我 3 4 对方 5 6", "你（2张）4 3"},
		{"我 K K 3|快点啊", "另一方的牌呢"},
	})
}

func TestIdiomsWithTheNamesOfCardsAreNoPlays(t *testing.T) {
	var rows [][]string
	for _, idiom := range strings.Fields("他太6了 我真是二 他好二 真6 我就是个2 6啊|不是 他出了个鬼啊|不是") {
		rows = append(rows, []string{idiom, "桌面：你出了 单4", "对方（5张）", "!刚才"})
	}
	check(t, "我 大王 2 K 8 4 对方 小王 2 Q 6 5|[跟着打]|我出4|", rows)
}

func TestACorrectionIsPutRight(t *testing.T) {
	for _, opening := range []string{"|", "|[跟着打]|", "|我出4 他出5|"} {
		check(t, some+opening, [][]string{
			{"对方还有个K|说错了是Q", "[以这句为准]", "!必胜"},
			{"对方还有个K|说错了是Q|第一个", "小王 2 2 K Q Q Q"},
			{"对方漏了个K|说错了是Q|不是|提示", "小王 2 2 K K Q Q"},
			{"对方还有个K|不是K是A|第一个", "小王 2 2 A K Q Q"},
			{"对方还有个K|是A不是K|第一个", "小王 2 2 A K Q Q"},
			{"对方还有个K|说错了是Q|第一个|不对 是A|第一个", "小王 2 2 A K Q Q", "!Q Q Q"},
			{"对方还有个K|说错了是Q|不对 是A|第一个", "小王 2 2 A K Q Q", "!Q Q Q"},
			{"对方漏了个K|说错了是Q|~说错了是A|第一个", "小王 2 2 A K Q Q", "!Q Q Q"},
			{"他还有两个9|打错了 是10|第一个", "K Q Q 10 10", "!9 9"},
			{"他的K改成9|说错了是10|第一个", "小王 2 2 Q Q 10"},
			{"他还有个9吧|对|说错了是A|第一个", "小王 2 2 A K Q Q", "!9"},
			{"对方还有 J 9|不是9是7", "Q Q J 7"},
			{"对方还有 J 9|说错了是7", "!必胜", "!赢不了"},
			{"他还有两个9|说错了是三个|不是|提示", "Q Q 9 9", "!3"},
		})
	}
	check(t, some+"|", [][]string{
		{"对方应该是 2 K Q 5|不是5是6", "对方（4张）2 K Q 6"},
		{"跟着打|对方应该是 2 K Q 5|不是5是6", "对方（4张）2 K Q 6"},
		{"对方出了3|说错了是7|对", "桌面：对方出了 单7"},
	})
	check(t, some+"|[跟着打]|我出4|他还有个9|", [][]string{
		{"他出5|说错了是Q", "桌面：对方出了 单Q", "K Q 9 5"},
		{"他出的是Q", "桌面：对方出了 单Q", "K Q 9 5"},
		{"他出J|说错了是Q", "桌面：对方出了 单Q", "K Q 9 5"},
		{"他这次是Q", "桌面：对方出了 单Q", "K Q 9 5"},
	})
	check(t, some+"|[跟着打]|我出4|他出5|他还有个9|", [][]string{
		{"上一手说错了是Q", "桌面：对方出了 单Q", "K Q 9 5"},
		{"第一手是8", "「对方出 单5」这一手就不成立了"},
		{"说错了是Q", "[以这句为准]", "[上一手改成 单Q]"},
		{"说错了是王", "!必胜", "!赢不了"},
		{"说错了是Q|第二个", "桌面：对方出了 单Q", "K Q 9 5"},
	})
}

func TestBothOthersPass(t *testing.T) {
	const both = "下家 不出 → 上家 不出"
	check(t, "地主 3 5 K K 2 下家 4 6 9 A 上家 7 8 Q Q 我是地主|[跟着打]|我出3|", [][]string{
		{"他们都不要", both}, {"他们要不起", both}, {"他们全不要", both}, {"农民都过", both}, {"对面都没要", both}, {"两个农民不要", both},
		{"他不要", "刚才：下家 不出\n"}, {"下家都不要", "刚才：下家 不出\n"}, {"他们出了4", "刚才：下家 单4\n"},
	})
}

func TestAQuestionIsAnsweredInWords(t *testing.T) {
	const made, unchanged = "桌面：对方出了 单Q", "桌面：你出了 单4"
	check(t, some+"|[跟着打]|我出4|", [][]string{
		{"视频里他出的是Q|对", made}, {"视频里他出的是Q|嗯", made}, {"视频里他出的是Q|是的", made},
		{"视频里他出的是Q|不是", unchanged, "!没看懂"},
		{"视频里他出的是Q|不是|对", unchanged},
		{"视频里他出的是Q|谢谢|对", unchanged},
		{"视频里他出的是Q|对吗", unchanged},
		{"视频里他出的是Q|他出K", "桌面：对方出了 单K"},
		{"他出5|他出的是Q|对", "是哪一个"},
		{"他出5|他出的是Q|对|第二个", made, "对方（6张）"},
		{"他出5|他出的是Q|第一个", made, "对方（5张）"},
	})
	check(t, "", [][]string{
		{some + "|还有个9|对方", "对方（8张）"},
		{some + "|还有个9|我的", "你（6张）"},
		{some + "|还有个9|都不是", "再写一次"},
		{"地主 3 5 K 农民 4 6 9 底牌 A A 2|不用", "地主（3张）"},
		{"地主 3 5 K 农民 4 6 9 底牌 A A 2|要", "地主（6张）"},
		{some + " 能管必须管|好的", "按标准规则算的"},
		{"我 3 5 K 地主 4 6 9 队友 7 8 Q|我是下家", "下家（3张）K 5 3"},
		{"我 3 5 K 地主 4 6 9 队友 7 8 Q|上家", "上家（3张）K 5 3"},
		{"我 3 5 K 下家 4 6 9 上家 7 8 Q|[跟着打]|我是农民|下家", "地主出了什么"},
	})
}

func TestWordsAboutTheWildRankEditNoHand(t *testing.T) {
	const wild, hand = "我 3 3 4 K K 对方 A A 5 8 8 Q Q，癞子是8|", "对方（7张）"
	var rows [][]string
	for _, said := range strings.Fields("癞子应该是5 癞子其实是5 癞子应为5 这局5是癞子 其实5才是癞子 5当癞子 这把癞子5 癞子用的是5") {
		rows = append(rows, []string{said, "癞子：5", hand, "!去掉"})
	}
	for _, said := range strings.Fields("这局没有癞子 其实没有癞子 去掉癞子") {
		rows = append(rows, []string{said, hand, "!癞子："})
	}
	for _, said := range strings.Fields("他没有癞子 他的癞子应该是5 他那个Q是癞子 没用癞子 癞子Q") {
		rows = append(rows, []string{said, "牌局没有动"}, []string{said + "|不是|提示", hand, "癞子：8"})
	}
	check(t, wild, rows)
	check(t, wild+"跟着打|", rows)
}

func TestAnEarlierTurnIsUnderEveryBanButThatOfItsOwnPlay(t *testing.T) {
	check(t, "我 333 44 9 K 对方 5 6 A|跟着打|", [][]string{
		{"不能三带二|我出9|他出A|不能三带一|第一手出33344行吗", "这局禁用三带二", "!✅「"},
		{"不能三带二|我出9|他出A|不能三带一|第一手为啥这么出", "禁用：三带一、三带二"},
		{"不能三带二|我出9|不能三带一|说错了 我出的是33344", "这局禁用三带二"},
		{"不能三带二|我出3339|不能三带一|说错了 我出的是33344", "这局禁用三带二"},
		{"不能三带二|我出3339|不能三带一|说错了 我出的是333K", "桌面：你出了 三个3带K", "禁用：三带一、三带二"},
	})
}

func TestOnlyAPlainAnswerPressesAButton(t *testing.T) {
	check(t, "", [][]string{
		{some + "|他还有个9吧|不是|好的", "对方（7张）"},
		{some + " 能管必须管|不是|好的", "!按标准规则算的"},
		{some + " 能管必须管|规则", "!按标准规则算的"},
		{some + " 能管必须管|算", "!按标准规则算的"},
		{some + "|跟着打|我出4|视频里他出的是Q|他", "!桌面：对方"},
		{some + "|还有个9|对面", "对方（8张）"},
		{some + "|还有个9|对手", "对方（8张）"},
		{some + "|还有个9|加", "是哪一个"},
	})
	check(t, "我 333 44 对方 5 5，不能三带二吗|", [][]string{
		{"可以", "是哪一个"}, {"行", "是哪一个"}, {"没问题", "是哪一个"}, {"不是", "再写一次"}, {"不能", "再写一次"},
		{"可以|都可以出", "必胜", "!禁用"}, {"禁用", "禁用：三带二"},
	})
}

func TestARestartIsUndoneWhereTheBotLeads(t *testing.T) {
	check(t, "我 4 9 K 对方 5 A A|对方先出|我来试试|", [][]string{{"不要|重来|撤回", "已恢复"}})
}

func TestNoChangeIsOvertakenByTheNextMessage(t *testing.T) {
	w := chattest.New(t)
	w.Env.Guard = func(x *chat.Exchange, _ cards.Hidden) error {
		x.Yield() // as a slow search does
		return nil
	}
	p := join(w)
	for i, script := range [][]string{{some, "跟着打"}, {"我出4", "视频里他出的是Q", "对"}} {
		last := len(script) - 1
		talk(p, script[:last]...)
		e := chat.Event{ID: store.EventID(1000 + i), Chat: p.Chat, From: p.User, Text: script[last]}
		w.Router.Handle(t.Context(), e, func() { t.Errorf("%s lets the next message go ahead", e.Text) })
	}
}

const (
	pairs   = "我 3 3 5 8 8 J K K 2 对方 4 4 6 9 9 Q A|跟着打|我出对3|"
	kickers = "我 4 6 6 6 9 9 10 J Q K 2 对方 3 5 5 7|跟着打|"
)

func TestCardsThatAreOnlyPartOfTheKindNamedAreAskedAbout(t *testing.T) {
	check(t, kickers, [][]string{
		{"我用10出顺子", "[顺子9到K]", "!刚才"},
		{"我用10出顺子|顺子9到K", "刚才：你 顺子9到K"},
		{"我拿9出了个对子|对9", "刚才：你 对9"},
		{"我用6出了三带一", "[三个6带Q]", "!刚才"},
		{"我出三带一 带的Q", "!单Q"},
		{"我拿A出了个对子", "出不了这样的牌"},
		{"我出4|他留着对子出了个5", "刚才：对方 单5"},
		{"系统不给三带", "禁用：三带一、三带二"},
		{"我拿9出了个对子 他不要", "[对9]", "!刚才"},
		{"我拆了顺子出10", "刚才：你 单10"},
		{"我三个6带的Q", "刚才：你 三个6带Q"},
	})
	check(t, "我 3 4 5 6 9 K K 对方 8 8 A，癞子是9|跟着打|", [][]string{{"我用9当7出顺子", "[顺子3到7", "!刚才"}, {"我用癞子当7出顺子", "[顺子3到7", "!刚才"}})
}

func TestAPlayThatIsTakenBackInItsOwnMessage(t *testing.T) {
	check(t, pairs, [][]string{
		{"他出对4 哦不是 他出对9", "刚才：对方 对9"},
		{"他出对4 不是 出对9", "刚才：对方 对9"},
		{"他出对4，啊不是，对9", "刚才：对方 对9"},
		{"他出对4哦不是他出对9", "!刚才"},
		{"他出对4 不是 对9", "!刚才"},
		{"他出对4|不是对4是对9|不是对4是对9", "已经记过了", "桌面：对方出了 对9", "6 4 4"},
		{"他出对4|不，是对9", "刚才：对方 对9"},
		{"他出对4|哦不 是对9", "刚才：对方 对9"},
	})
}

func TestNoPlayOfMineIsAssumedThatIWasNotShown(t *testing.T) {
	check(t, pairs, [][]string{
		{"他不要 他过了", "刚才：对方 不出\n", "你（7张）"},
		{"对方不要，对方过", "刚才：对方 不出\n", "你（7张）"},
		{"他出对4 他出对9", "现在轮到你", "你（7张）", "对方（7张）"},
		{"他出对4|我没压 放他走了", "刚才：你 不出\n"},
	})
}

func TestAPlayIsRepairedByItsRank(t *testing.T) {
	check(t, pairs, [][]string{
		{"他出对4|不是4是9|对", "桌面：对方出了 对9", "对方（5张）A Q 6 4 4"},
		{"他出对4|他的4改成7", "不成立", "对方（7张）A Q 9 9 7"},
		{"他出对4|我出对8 他不要|他不是对4 是对9", "不成立", "!已改掉"},
		{"他不要|我出5 他出6|我出J 他出Q|他第二手出的不是6是9", "对方 单9 → 你 单J"},
		{"他出对4|我出对8 他不要|等下 他要了，出的对9", "桌面：对方出了 对9"},
	})
	check(t, "我 3 3 5 8 8 K K 2 对方 4 6 9 Q A 7，癞子是7|跟着打|我出对3|", [][]string{{"他出Q加癞子|不是Q是9|对", "对9（癞子7当9）", "A Q 6 4"}})
}

func TestACorrectionIsTakenBack(t *testing.T) {
	for _, opening := range []string{"|", "|跟着打|", "|我出4 他出5|"} {
		check(t, some+opening, [][]string{
			{"对方还有个7|不对，是我有个7|第一个", "K K 8 7", "!Q Q 7"},
			{"对方还有个7|不对 我还有个7|两句都算", "K K 8 7", "Q Q 7"},
			{"不能三带一|说错了 是不能三带二|第一个", "禁用：三带二"},
			{"对方还有个7|我还有个7", "K K 8 7", "Q Q 7"},
		})
	}
	check(t, some+"|", [][]string{
		{"对方还有个7|撤回", "对方（7张）"},
		{"我出4|对方还有个7|不对|对", "对方（7张）", "桌面：你出了 单4"},
		{"对方还有个7|撤回|撤回", "没有可撤回的"},
		{"跟着打|对方还有个7|说错了", "对方（7张）"},
		{"跟着打|对方还有个7|刚才那个7不要了", "对方（7张）", "!桌面"},
		{"我出4|对方还有个7|撤回|第一个", "对方（7张）", "桌面：你出了 单4"},
		{"我出4|对方还有个7|撤回|撤回", "对方（8张）", "!桌面"},
		{"我出4|对方还有个7|他出7|撤回|撤回", "对方（8张）", "!桌面"},
	})
}

func TestAHandIsSaidToHoldACard(t *testing.T) {
	check(t, some+"|跟着打|我出4|", [][]string{{"他出8|他有个8|第一个", "对方（8张）"}, {"他有2啊", "没有改变牌局"}})
}
