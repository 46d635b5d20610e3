package coach_test

import "testing"

// In each of these the player's next play is named, or is the advice: 3, 10, the straight and 对4.
const (
	atThree    = "我 3 4 4 7 7 10 Q Q A 2 对方 5 5 6 9 9 J K K|[跟着打]|"
	onNine     = atThree + "我出3 他出6 我出7 他出9|"
	atStraight = "我 3 4 5 6 7 9 9 J A A 小王 对方 4 8 8 8 10 10 Q K 2|[跟着打]|"
	onFours    = "我是地主 4 4 6 9 J J K 2 2 下家 3 5 5 8 10 Q 上家 6 7 7 9 A|我出对4|"
)

func TestASlipOfMineLeavesHisPlay(t *testing.T) {
	for _, slip := range []string{" 我手滑过了", "我手滑过了", " 我不小心过了", " 我按错了 过了", " 我点错了 没要", " 手滑过了"} {
		check(t, onNine+"我出10|", [][]string{{"他出K" + slip, "刚才：对方 单K → 你 不出\n", "对方（5张）K J 9 5 5"}})
	}
	check(t, atThree+"我出3|", [][]string{
		{"他出6 我手滑过了", "刚才：对方 单6 → 你 不出\n"},
		{"他出6|我手滑过了", "刚才：你 不出\n", "对方（7张）"},
		{"他出6 按错了 过了", asked, "!刚才"},
		{"他出6 搞错了 出了9", asked, "!刚才"},
		{"6 我手滑过了|对", "对方 单6 → 你 不出"},
		{"他出6 我点错了 是9", "刚才：对方 单9\n"},
	})
	check(t, onNine, [][]string{
		{"他出J 我手滑出了A", "刚才：你 单10 → 对方 单J → 你 单A\n"},
		{"他J 我Q 他K 我手滑过了", "对方 单J → 你 单Q → 对方 单K → 你 不出\n"},
		{"他出J 我出9 不对 是Q", "对方 单J → 你 单Q\n", "对方（5张）K K 9 5 5"},
	})
	check(t, onFours, [][]string{{"下家对5 上家对7 我手滑过了", "下家 对5 → 上家 对7 → 地主 不出"}})
}

func TestAQuestionKeepsItsTimeAndItsDenial(t *testing.T) {
	check(t, onNine, [][]string{
		{"2留着干嘛 现在不能出吗", "❌「单2」", "!后面的一手"},
		{"他要是不出K呢", "· 对方 单J", "!若对方出 单K"},
		{"他不出K怎么办", "· 对方 单J", "!若对方出 单K"},
		{"他不出K的话呢", "· 对方 单J", "!若对方出 单K"},
		{"我要是不出10出Q呢", "「单Q」能赢", "!「单10」"},
		{"他如果不用J压呢", "· 对方 单K", "!若对方出 单J"},
		{"他如果不出K出J呢", "若对方出 单J", "!若对方出 单K"},
		{"为什么要拆我的对7啊", "说的是前面这一手：你出 单7"},
	})
	check(t, atStraight+"我出34567 他不要|", [][]string{{"他如果不出对10我下面怎么走", "小抄", "!若对方出 对10"}})
}

func TestHandsThatAreLeftOfTheGame(t *testing.T) {
	const left, another = "我剩2 A Q Q 7 4 4 他剩K J 9 5 5", "[这是新的一局]"
	check(t, onNine, [][]string{
		{left, "你 单10 → 对方 单K", another, "!必胜"},
		{left + "|对", "桌面：对方出了 单K", "你（7张）"},
		{left + "|" + another, "必胜", "!桌面"},
		{"我 2 A Q Q 7 4 4 对方 K J 9 5 5", "你 单10 → 对方 单K", another},
		{"我剩2 A Q Q 10 7 4 4 他剩K K J 9 5 5", "桌面：对方出了 单9"},
		{"我剩2 Q 7 4 4 他剩9 5 5", "对不上", another, "!必胜"},
		{left + " 我先出", "必胜", "!" + another},
		{"我剩2 A Q Q 8 4 4 他剩K J 9 5 5", "先出", "!" + another},
	})
}

func TestWordsAroundAPass(t *testing.T) {
	check(t, onNine, [][]string{{"我不要了 换一局", "!不出"}, {"我不要了 换一局|继续", "桌面：对方出了 单9", "请出"}})
	check(t, atStraight, [][]string{{"肯定管不上啊", "你 顺子3到7 → 对方 要不起"}})
	check(t, onFours, [][]string{
		{"对5|上架不要", "刚才：上家 不出"},
		{"下架对5", "刚才：下家 对5"},
		{"右边对5 左边不要|对", "下家 对5 → 上家 不出"},
	})
}

func TestRemarksThatMayCorrectTheGame(t *testing.T) {
	check(t, atThree, [][]string{
		{"他有两个王", asked, "对方（10张）大王 小王"},
		{"他有两个王|他出6", "对方 单6", "没有算进去"},
		{"我2没了", "[接着打：你出 单2]"},
		{"好嘞", "请出", "!没看懂"},
		{"我去 牌都给我拆散了", "💡 为什么"},
		{"他一般会先出啥", "· 对方 单6"},
	})
	check(t, atStraight, [][]string{
		{"顺子点不出去 说牌型不对|哦能出了 刚才少选了一张|对", "必胜", "!禁用"},
		{"能带一对不能带单|对", "禁用：三带一"},
		{"要不起|他拆三个8出了对8", "对8 压不过 对9"},
	})
}

// In onSmallSeven only the 9 wins.
const (
	smallHands   = "我 3 4 6 9 K 2 2 对方 5 5 7 8 10 J A"
	onSmallSeven = smallHands + "|[跟着打]|他出7|"
)

func TestHandsWithRulesOrALeadAreANewPosition(t *testing.T) {
	check(t, "", [][]string{
		{"我 3 4 5 6 9 K 2 对方 7 7 8 10 J Q A|跟着打|现在 我 3 4 5 6 9 K 2 对方 7 7 8 10 J Q A 癞子是K", "你必胜", "癞子：K"},
		{"我 34567 9 对方 10 J K 不能顺子|跟着打|现在可以出顺子了 我 34567 9 对方 10 J K", "你必胜", "!禁用"},
		{smallHands + " 癞子是3|跟着打|现在 " + smallHands + " 癞子是5", "癞子：5"},
		{smallHands + " 对方先出|跟着打|现在轮到我 " + smallHands, "你必胜：先出"},
		{smallHands + " 对方先出|跟着打|我剩 3 4 6 9 K 2 2 对方剩 5 5 7 8 10 J A 该我出", "你必胜：先出"},
	})
	check(t, onNine, [][]string{
		{"新的一局 我 2 A Q Q 7 4 4 对方 K J 9 5 5", "必胜：先出"},
		{"下一关 我 2 A Q Q 10 7 4 4 对方 K K J 9 5 5", "[跟着打]", "!桌面"},
		{"我 2 对方 3 4 6 我先出", "必胜：先出"},
		{"我剩2 A Q Q 10 7 4 4 他剩K K J 9 5 5 该我了", "桌面：对方出了 单9"},
		{"我剩2 A Q Q 7 4 4 他剩K J 9 5 5 轮到我", "你 单10 → 对方 单K", "!必胜"},
		{"新的一局 我 Q 对方 K", "[这是新的一局]"},
		{"我剩2 A Q Q 7 4 4 他剩K J 9 5 5 能赢吧", "[这是新的一局]"},
	})
}

func TestARemarkOnThePastLeavesAQuestionAtThisTurn(t *testing.T) {
	for _, said := range []string{"刚回来，出9行吗", "刚才没看到，现在出9行吗", "刚才说的9现在能出吗"} {
		check(t, onSmallSeven, [][]string{{said, "「单9」能赢", "!前面这一手"}})
	}
	check(t, onSmallSeven, [][]string{
		{"我刚回来，这手出4行吗", "压不过 单7"},
		{"刚想了下，现在出4行吗", "压不过 单7"},
		{"刚才出9行吗", "前面这一手"},
		{"刚才这手出9行吗", "前面这一手"},
		{"刚才那一步，出9行吗", "前面这一手"},
	})
}

func TestWordsThatMayMendTheLastPlay(t *testing.T) {
	check(t, smallHands+"|[跟着打]|", [][]string{{"他出7，手滑打错了，没要", asked, "!输在"}, {"他出7，手滑，不要", asked, "!输在"}})
	check(t, atThree, [][]string{
		{"对方出6|他没出啊", "你说的是哪一种", "!必胜"},
		{"对方出6|他没出", "你 单7 → 对方 不出"},
		{"对方出6|对方出9|他J|不对我出的是Q", "单J", "!刚才", "!必胜"},
		{"他出9 对的", "刚才：你 单3 → 对方 单9"},
	})
}

func TestMyPassStraightAfterAnothers(t *testing.T) {
	for _, said := range []string{"上家不要我也不要", "上家不要我不要", "上家不出我也过", "上家没要我也没要"} {
		check(t, "我是地主 2 2 K 9 9 6 4 下家 A J J 7 5 上家 Q 10 8 8 3|跟着打|下家出7|", [][]string{{said, "上家 不出 → 地主 不出"}})
	}
}

func TestASingleIsNotTakenForThePair(t *testing.T) {
	check(t, "我 K K 5 5 3 对方 4 4 9 9 A 对方出了 对Q|跟着打|", [][]string{{"单K能出吗", "单K 管不上 对Q"}, {"K能出吗", "「对K」"}})
}
