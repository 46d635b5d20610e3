package coach_test

import (
	"regexp"
	"strings"
	"testing"
)

// In these the first advice is 对3 and 单3.
const (
	pairFirst   = tenCards + "[跟着打]|"
	singleFirst = "我 大王 A A 9 9 7 4 3 对方 2 K K 10 8 6 5 5|[跟着打]|"
)

func TestAWrongReportOfATurnBeginsNoPosition(t *testing.T) {
	const offered = "[这是新的一局]"
	check(t, pairFirst, [][]string{
		{"我对3他对10", "对方手里没有10", "你（10张）", offered},
		{"我对3他对10|[这是新的一局]", "你（2张）3 3"},
		{"我对3他对10|[这是新的一局]|撤回", "「继续」"},
		{"我对3他对10|[这是新的一局]|继续", "你（10张）"},
		{"我对3他对10|他对8", "刚才：你 对3 → 对方 对8", "!没有算进去"},
		{"我对3他对4", "刚才：你 对3 → 对方 对4", "!" + offered},
		{"他对8|我对K他对A", "你（8张）", offered},
		{"/solve 我对3他对10", "你（2张）3 3"},
	})
	for _, said := range []string{"我3他J", "我3他JQ", "3 J", "我3他J怎么办", "我7 对方 小王"} {
		check(t, singleFirst, [][]string{{said, "你（8张）", offered}})
	}
	check(t, singleFirst, [][]string{{"我 3 K 对方 4 A", "你（2张）K 3"}})
}

func TestACountThatDisagreesIsAskedAbout(t *testing.T) {
	for _, said := range []string{"他对8|对方剩5张了", "他对8|我剩5张了", "他出对8，还剩5张", "他出对8 他剩8张了", "他对8|他就五张牌"} {
		check(t, onThrees, [][]string{{said, "对不上", "对方（7张）", "!必胜"}})
	}
	for _, said := range []string{"对方剩7张了", "我剩8张了", "我剩6张了"} { // the last is after the advice
		check(t, onThrees+"他对8|", [][]string{{said, "!对不上", "必胜"}})
	}
	check(t, onThrees, [][]string{{"他不要|我出5|他出7 就一张", "刚才：对方 单7", "!对不上"}})
}

func TestCardsThatOnlyThePlayerHoldsAreAskedAbout(t *testing.T) {
	check(t, singleFirst, [][]string{
		{"A", "是你出的吗", "!输在"},
		{"出了个9", "是你出的吗", "!输在"},
		{"A|对", "刚才：你 单A"},
		{"A|他漏了个A|A", "对方 单A"},
		{"我出A", "刚才：你 单A"},
		{"3", "刚才：你 单3"},
		{"6", "刚才：你 单3 → 对方 单6"},
	})
}

func TestAdviceFollowsTheCribSheet(t *testing.T) {
	newcomer := newcomers(t)
	opening := strings.Split(singleFirst+"小抄", "|")
	sheet := talk(newcomer(), opening...).String()
	rows := regexp.MustCompile(`(?m)^· 对方 ([^ \n]+).* → 你 ([^，\n]+)`).FindAllStringSubmatch(sheet, -1)
	if len(rows) < 3 {
		t.Fatalf("too few replies in:\n%s", sheet)
	}
	for _, row := range rows {
		want := strings.Replace("请出 "+row[2], "请出 不出", "这手不出", 1)
		p := newcomer()
		talk(p, opening...)
		if got := talk(p, "他"+row[1]).String(); !strings.Contains(got, want) {
			t.Errorf("the sheet has %q, but:\n%s", row[0], got)
		}
	}
}

func TestARuleThatIsNoBanIsNotPassedOver(t *testing.T) {
	for _, opening := range []string{straight + "|", straight + "|[跟着打]|"} {
		check(t, opening, [][]string{
			{"顺子最少6张", "不会算", "禁用：顺子", "!必胜"},
			{"这个游戏顺子要六张起", "不会算", "禁用：顺子", "!必胜"},
			{"顺子要六张起|对", "禁用：顺子", "!✅"},
			{"顺子得六张起 我出了3", "不会算", "[接着打：你出 单3]"},
			{"顺子最少4张", "!必胜", "!禁用"},
			{"2可以连顺子", "我按标准规则算"},
		})
	}
	check(t, onThrees+"他不要|", [][]string{
		{"不能带单", "是这个意思吗", "禁用：三带一", "!必胜"},
		{"只能带对子|对", "禁用：三带一"},
		{"不让带对|对", "禁用：三带二"},
	})
}

func TestShortWaysOfTellingAndAsking(t *testing.T) {
	check(t, onThrees, [][]string{
		{"他对8|k出了他不要", "刚才：你 对K → 对方 要不起"},
		{"他对8|对K出了后面不就没大的了吗", "对K", "💡", "你（8张）"},
		{"他不要|能不能带对k", "「三个6带对K」", "你（8张）"},
		{"他不要|三个6带5 过了 他没要", "刚才：你 三个6带5 → 对方 要不起"},
		{"他不要|他A压我9咋办", "若对方出 单A", "你（8张）", "!⚠️"},
		{"他出对4 哦不对 对8", "对方 对8"},
		{"他出对4我出对K他不要我出666带9他不要", "你 三个6带9 → 对方 要不起"},
		{"农民会不会配合啊", "怎么配合都算进去了"},
	})
	check(t, singleFirst+"他出6|", [][]string{{"我的7已经没了 开始就输多了一张7|对", "大王 A A 9 9 4\n"}})
}
