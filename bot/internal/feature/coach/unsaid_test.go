package coach_test

import "testing"

// Only the straight wins here, and it is lost without straights.
const straight = "我 3 4 5 6 7 K 对方 A A"

func TestNoBanIsLostAmongOtherWords(t *testing.T) {
	const banned, advised = "禁用：顺子", "!请出 顺子"
	for _, opening := range []string{straight + "|", straight + "|[跟着打]|"} {
		check(t, opening, [][]string{
			{"系统提示不能出顺子", banned, "!✅"},
			{"它提示不能出顺子", banned, "!✅"},
			{"弹窗说顺子不合规则|对", banned, "!✅"},
			{"顺子不让出 我出的3", banned, "刚才：你 单3", "!输在"},
			{"我出了3 因为不能出顺子", banned, "刚才：你 单3"},
			{"顺子点不动，我出了3|对", banned, "桌面：你出了 单3"},
			{"顺子不让出，他不要", banned, "没有记下", "你（6张）", advised},
		})
	}
	check(t, straight+"|[跟着打]|", [][]string{{"顺子不让出，我出了8", banned, "没有记下", advised}})
}

func TestACorrectionBesideABanCounts(t *testing.T) {
	check(t, "我 3 3 K 对方 9 A|", [][]string{
		{"写反了，不能三带二", "你（2张）A 9", "禁用：三带二"},
		{"三张不能带，对调一下", "你（2张）A 9", "禁用：三带一"},
		{"农民先出，三带二不让出", "轮到谁出", "!必胜"},
		{"农民先出，不能三带二|[对方先出]", "对方先出必胜", "禁用：三带二"},
	})
}

func TestAQuestionLeftUnansweredIsNotDropped(t *testing.T) {
	check(t, straight+"|[跟着打]|", [][]string{
		{"顺子点不动，我出了3|他不要", "是这个意思吗", "你 单3 → 对方 不出", "禁用：顺子"},
		{"我好像出了3|他出A|对", "你 单3 → 对方 单A"},
		{"他还有个8|不对是9|我出3", "没有算进去", "对方（3张）"},
	})
	check(t, "我 3 3 7 7 K K 2 2 4 对方 5 5 9 9 Q Q 6 A|[跟着打]|我出对3|他出对5|", [][]string{
		{"他出的是对Q|改上一手", "刚才：对方 对Q", "你（7张）"},
		{"他对9 对Q|我出对7", "刚才：你 对7"},
		{"他那对Q看错了 是对K", "对方的 Q Q 改成 K K"},
		{"他那个6是9", "对方的 6 改成 9"},
		{"他是三个9|对", "9 9 9"},
	})
}

func TestARankThatAHandLacksGoesWhole(t *testing.T) {
	check(t, "我 3 A 对方 2 2 5|", [][]string{
		{"他没有2", "对方（1张）5", "必胜"},
		{"他根本就没有2", "对方（1张）5"},
		{"他的2都是K", "对方（3张）K K 5"},
	})
	check(t, some+"|[跟着打]|我出4|他出Q|", [][]string{
		{"我没K了", "你（2张）大王 8"},
		{"我一张K都没有", "你（2张）大王 8"},
		{"我出K|他不要|我没K了|对", "你（2张）大王 8"},
	})
}

func TestHisPlayIsNotTakenForMine(t *testing.T) {
	check(t, "我 3 3 K K 4 对方 Q Q 5 6|", [][]string{{"我出对3|他没听你的，出了对Q", "刚才：对方 对Q"}})
	check(t, some+"|[跟着打]|我出4|", [][]string{
		{"他不按你说的出，出了个K", "刚才：对方 单K"},
		{"他想了半天，我都急死了，最后出了个K", "是这个意思吗", "对方出 单K"},
		{"他不理我，出了个K", "是这个意思吗", "对方出 单K"},
	})
}

func TestPlansAreNotPlayed(t *testing.T) {
	for _, said := range []string{"我出4他出Q怎么办", "我出4 他会出啥", "我出大王 他要不起 那我不就赢了吗", "等下再出4", "他只能出2"} {
		check(t, some+"|[跟着打]|", [][]string{{said, "你（5张）", "!刚才"}})
	}
}

func TestKickersAlone(t *testing.T) {
	check(t, "我 3 3 5 5 5 6 K 对方 4 4 7 A|[跟着打]|", [][]string{
		{"我带的是6不是对3|对", "你 三个5带6"},
		{"带6和带对3有啥区别", "「三个5带6」", "「三个5带对3」", "你（7张）"},
	})
}

func TestAPassAfterTheLastPlayIsPassedOver(t *testing.T) {
	check(t, "我 3 K K 2 对方 4 6 Q|[跟着打]|", [][]string{{"我出3 他出4 我出2 他不要 我对K 他不要", "你赢了"}})
}

func TestACardOfAHiddenHandBeginsNoPosition(t *testing.T) {
	check(t, "我：K K 4 6，对方剩3张，没出的牌有 A 9 9 5 7|我出4|", [][]string{{"他还有个9", "只按张数估计"}})
}

// In these the player has made a first play, so that nothing depends on the advice.
const (
	tenCards = "我 3 3 5 6 6 6 9 K K 2 对方 4 4 7 8 8 J J Q A|"
	onThrees = tenCards + "我出对3|"
	onSeven  = tenCards + "我出5|他出7|"
)

func TestCardsThatWereNotPlayedAreNotTakenDown(t *testing.T) {
	for _, said := range []string{"他对J都没出", "他对J都不舍得出", "他连对4都不出", "对J他没出", "他对J留着没出", "他对3要不起"} {
		check(t, onThrees, [][]string{{said, "[接着打：对方不出]"}})
	}
	check(t, onThrees, [][]string{
		{"他对J没出，出的对8", "刚才：对方 对8\n", "对方（7张）A Q J J"},
		{"他出对8|我对K没出|对", "刚才：你 不出\n", "K K"},
		{"他出对8|对K没出", "!刚才", "K K"},
		{"他出对8|对8要不起", "刚才：你 不出\n"},
	})
}

func TestEveryCorrectionOfAMessageCounts(t *testing.T) {
	check(t, "我 3 K 对方 4 A|", [][]string{{"我的K是2，他的A是大王", "必败", "大王 4"}})
	check(t, onThrees, [][]string{
		{"他的7是10，Q是K", "A K J J 10 8"},
		{"他的7是10 Q是K", "A K J J 10 8"},
		{"他漏了个10，是9", "没看懂", "对方（9张）"},
		{"我去掉5，那张是9", "!刚才"},
		{"他的7是10，Q也不对", "牌局没有动"},
		{"他的7是10不是7", "A Q J J 10 8"},
		{"他没有7，我的5是4", "6 6 6 4", "8 8 4 4"},
		{"他的7是10，不能三带一|对", "J J 10 8", "禁用：三带一"},
		{"我还有个4，他还有个10|对", "6 5 4", "J J 10 8"},
		{"我没有5，那张是9", "你（8张）2 K K 9 9 6 6 6"},
		{"我没有2，2是他的", "你（7张）K K", "2 A Q"},
		{"他还有个2 不对 是小王", "对方（10张）小王 A"},
	})
}

func TestCardsAfterADenialPutThePlayRight(t *testing.T) {
	for _, said := range []string{"不是7|Q", "不是7|是Q", "错了|Q", "他没出7|Q", "不是7|他出Q|第二个"} {
		check(t, onSeven, [][]string{{said, "你（9张）", "对方（8张）A J J 8 8 7", "桌面：对方出了 单Q"}})
	}
}

func TestThePlayAskedAboutIsMade(t *testing.T) {
	for _, card := range []string{"9", "K"} { // both win, and at most one is the advice
		check(t, onSeven+"能出"+card+"吗|", [][]string{
			{"那就出这个，他出A", "你 单" + card + " → 对方 单A"},
			{"就它了", "刚才：你 单" + card},
		})
	}
	check(t, tenCards+"我来试试|", [][]string{{"能出9吗|那就出这个", "刚才：你 单9"}})
}

func TestAMendedCorrectionUndoesNoPlay(t *testing.T) {
	for _, said := range []string{"说错了 是三带二", "不是三带一 是三带二", "打错了，三带二"} {
		check(t, onSeven+"不能三带一|", [][]string{{said + "|第一个", "禁用：三带二\n", "桌面：对方出了 单7"}})
	}
	check(t, onSeven, [][]string{
		{"不能三带一|说错了", "[刚才改的不算]", "!已撤回"},
		{"他还有两个2|说错了 是一个|第一个", "对方（9张）2 A"},
	})
}

func TestWhatMayBeARemarkIsAskedAbout(t *testing.T) {
	check(t, onThrees, [][]string{
		{"他还有对J", "还要再加吗"},
		{"他还有个A|对", "A A Q"},
		{"他还有个A没写", "A A Q", "!还要再加吗"},
		{"他马上出对8", "[接着打：对方出 对8]"},
		{"他接下来出对8", "[接着打：对方出 对8]"},
		{"他不要|666", "[接着打：你出 三个6]"},
	})
	check(t, onSeven, [][]string{{"K A", "是这个意思吗", "你 单K → 对方 单A"}})
	check(t, straight+"|[跟着打]|", [][]string{{"五张连不了 我出3", "!刚才"}, {"顺子坏了 还能赢吗", "禁用：顺子", "!✅"}})
}

func TestSeatsNamedByAnother(t *testing.T) {
	check(t, "我是地主 4 7 7 10 K 2 2 下家 5 8 8 J A 上家 6 9 9 Q K|我出4|", [][]string{
		{"下家不要，上家也是", "下家 不出 → 上家 不出"},
		{"我后面那个出了J", "[接着打：下家出 单J]"},
	})
}

const tenAndNine = "我 4 5 5 7 10 10 Q A A 大王 对方 3 6 6 9 9 J K K 2"

func TestReversedSwapsOnlyWhatWasWrong(t *testing.T) {
	const kept, swapped = "你（10张）大王", "你（9张）2"
	for opening, heLeads := range map[string]string{tenAndNine + "|": "对方先出", tenAndNine + "|[跟着打]|": "对方出了什么"} {
		rows := [][]string{
			{"两家的牌搞反了，对方先出", swapped, heLeads, "!请出"},
			{"牌我写反了，他先出", swapped, heLeads, "!请出"},
			{"搞反了", swapped},
		}
		for _, said := range []string{
			"搞反了 是对面先出", "搞反了 对方先出", "弄反了，他先出", "对方先出，我说反了", "颠倒了，对方先出",
			"顺序搞反了 对面先出", "先后手搞反了", "出牌顺序反了", "先后颠倒了", "先手搞反了",
		} {
			rows = append(rows, []string{said, kept, heLeads, "!请出"})
		}
		check(t, opening, rows)
	}
}

func TestACountBesideASlipIsTheTotal(t *testing.T) {
	check(t, tenAndNine+"|[跟着打]|", [][]string{
		{"对面是三个J 我漏了一张", "对方（11张）2 K K J J J 9"},
		{"对面是三个J 少写了两张", "对方（11张）2 K K J J J 9"},
		{"对面是3个9 我漏了一张", "对方（10张）2 K K J 9 9 9 6"},
		{"漏了两张，他有四个6", "对方（11张）2 K K J 9 9 6 6 6 6 3"},
		{"他是三个三 漏了两张", "对方（11张）2 K K J 9 9 6 6 3 3 3"},
		{"我是三个5 漏了一张", "你（11张）大王 A A Q 10 10 7 5 5 5 4"},
		{"他漏了三个8", "对方（12张）"},
	})
	check(t, tenAndNine+"|", [][]string{{"对面是三个J 我漏了一张|第一个", "对方（11张）2 K K J J J 9"}})
}

func TestWhenACardIsPlayed(t *testing.T) {
	const later = "后面的一手"
	check(t, tenAndNine+"|[跟着打]|", [][]string{
		{"大王留着干嘛", later, "：\n你 单4 → ", "「大王」能赢", "你（10张）"},
		{"大王什么时候出", later, "：\n你 单4 → ", "「大王」能赢", "你（10张）"},
		{"他出了9，大王什么时候出", "刚才：你 单4 → 对方 单9", "「大王」", "你（9张）"},
		{"4啥时候出", "!" + later, "「单4」能赢"},
		{"对A留着干嘛", "!" + later, "「对A」会这样输"},
		{"能出大王吗", "!" + later, "「大王」能赢"},
	})
}

func TestOnePlayersCardsUnderAnAnswer(t *testing.T) {
	check(t, tenCards, [][]string{
		{"他对J", "你的牌呢", "[接着打：对方出 对J]"},
		{"他对J|[接着打]", "桌面：对方出了 对J"},
		{"他对J|我 3 4", "你（2张）4 3", "对方（2张）J J"},
		{"他对9", "你的牌呢", "!接着打"},
	})
}

func TestMyTurnOffersThePassesBeforeIt(t *testing.T) {
	check(t, "我是地主 2 K K 9 7 7 4 下家 A J 8 8 5 上家 Q 10 10 6 3|我出4|", [][]string{
		{"下家出J|到我了", "[接着打：上家不出]"},
		{"又轮到我了|对", "下家 不出 → 上家 不出"},
		{"下家出J|上家不要|到我了", "请出", "!" + asked},
	})
}

func TestInsistingAsksWhichPlay(t *testing.T) {
	check(t, onThrees+"他出对4|", [][]string{{"我偏要出", "你出什么", "[对6]", "!刚才"}})
}

func TestARemarkOnCardsIsNoPlay(t *testing.T) {
	check(t, onThrees+"他出对4|", [][]string{{"对K可惜了", "!刚才", "你（8张）"}, {"对K完了", "!刚才", "你（8张）"}})
}
