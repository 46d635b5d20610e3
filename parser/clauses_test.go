package parser_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

func TestAClauseNotUnderstoodIsQuoted(t *testing.T) {
	const hands, standard = "我 5558 对方 K9", "5558/9K"
	for clause, variant := range map[string]parser.Variant{
		"最后一手不能三带一": parser.UnknownVariant, "农民不能三带一": parser.UnknownVariant, "2可以连顺子": parser.UnknownVariant,
		"the last play can't be a bomb": parser.UnknownVariant, "地主让2张": parser.Handicap, "天地癞子": parser.SeveralWilds,
		"可以连炸": parser.ChainedBombs, "有牌必须管": parser.MustBeat, "不能过": parser.MustBeat, "跑得快规则": parser.RunFast, "两副牌": parser.OtherGame,
		"我是上面的": parser.UnknownVariant, "我是对面那手": parser.UnknownVariant,
	} {
		_, whole := parser.Parse(hands + "，" + clause)
		_, joined := parser.Defaults{}.Join("我 5558，"+clause, "对方 K9")
		before, _ := parser.Parse(hands)
		_, amended := parser.Amend(before, clause)
		for _, err := range []error{whole, joined, amended} {
			e, ok := errors.AsType[*parser.ClauseError](err)
			if !ok || e.Part != clause || e.Variant != variant || e.Standard == nil || e.Standard.String() != standard ||
				!slices.Equal(e.Standard.Notes, []parser.Note{{Kind: parser.Ignored, Part: clause}}) {
				t.Errorf("%q: got %#v", clause, err)
			}
		}
		if !errors.Is(amended, parser.ErrNoAmendment) || !errors.As(whole, new(*parser.LeftoverError)) {
			t.Errorf("%q: %v and %v do not match the older errors", clause, amended, whole)
		}
	}
}

func TestRecordedClausesStopAnAnswerOrChangeNothing(t *testing.T) {
	for _, row := range rows(t, "testdata/clauses.tsv") {
		want := map[string]string{"stops": "error", "talk": "359KK/688A"}[row[0]]
		if r, err := parser.Parse("我 KK953 对方 A886，" + row[1]); !agrees(outcome(r, err), want) {
			t.Errorf("%q: got %s (%v), want %s", row[1], outcome(r, err), err, want)
		}
	}
}

// addition is a sentence to add to a position, with the deal that it must then
// give, if it gives one. A nil deal must stop the answer.
type addition struct {
	sentence string
	deal     *cards.Deal
	mayStop  bool
}

var kindNames = map[string]cards.Kinds{
	"三带一": cards.KindsOf(cards.TrioSingle), "三带二": cards.KindsOf(cards.TrioPair), "顺子": cards.KindsOf(cards.Straight),
	"连对": cards.KindsOf(cards.PairStraight), "炸弹": cards.KindsOf(cards.Bomb), "四带二": cards.KindsOf(cards.FourSingles, cards.FourPairs),
}

// ruling bans or allows a kind, plainly or only in some case.
func (w writer) ruling(d cards.Deal) addition {
	kind := w.one("三带一", "三带二", "顺子", "连对", "炸弹", "四带二")
	ban := fmt.Sprintf(w.one("不能%s", "不许出%s", "禁止%s", "%s不能用", "%s是不允许的", "这关不让%s", "甭想%s", "%s一概作废"), kind)
	switch w.IntN(4) {
	case 0:
		return addition{fmt.Sprintf(w.one("可以%s", "%s可以出", "没有禁止%s", "不是不能%s", "%s随你便"), kind), &d, true}
	case 1:
		limit := w.one("最后一手", "第一轮", "农民", "地主", "对方", "开局", "只剩五张时", "先出的人", "残血的时候")
		return addition{sentence: fmt.Sprintf(w.one("%s%s", "%s %s", "%[2]s，%[1]s除外", "%[2]s（仅限%[1]s）", "只有%s%s"), limit, ban)}
	}
	d.Rules.Ban = kindNames[kind]
	return addition{ban, &d, strings.Contains(ban, "甭") || strings.Contains(ban, "作废")}
}

// turn gives the lead to the second hand, in words that may not be known.
func (w writer) turn(d cards.Deal, labels []string) addition {
	d.Turn = 1
	first, second := labels[0], labels[1]
	if w.IntN(2) == 0 {
		return addition{w.one(second+"先出", "轮到"+second, "该"+second+"出了", "不是"+first+"先出", first+"后手", "出牌权在"+second+"手上"), &d, false}
	}
	return addition{w.one(second+"打头阵", "别让"+first+"先出", "第一手归"+second, second+"头一个出", first+"不能先出"), &d, true}
}

// plays has the first hand lead its lowest card, and the second beat it or pass.
func (w writer) plays(d cards.Deal, labels []string) addition {
	p, _ := d.Position()
	low, high := p.Hands[0].Lowest(), p.Hands[1].Highest()
	verb := w.one("出", "出了", "打了", "撂下")
	sentence := labels[0] + verb + plainNames[low] + "，" + labels[1]
	d.Hands[0][low]--
	if high > low {
		sentence += verb + plainNames[high]
		d.Hands[1][high]--
		d.Table[high], d.By = 1, 1
	} else {
		sentence += w.one("不要", "要不起", "过")
	}
	return addition{sentence, &d, verb == "撂下"}
}

func TestAnAddedSentenceChangesTheResultRightlyOrStopsIt(t *testing.T) {
	recorded := map[string][]string{}
	for _, row := range rows(t, "testdata/clauses.tsv") {
		recorded[row[0]] = append(recorded[row[0]], row[1])
	}
	w := writer{rand.New(rand.NewPCG(5, 4))}
	for i := range 1500 {
		p, err := w.deal()
		if err != nil || p.Seats != 2 || p.Hands[0].Len() < 2 || p.Hands[1].Len() < 2 {
			continue
		}
		d := cards.Deal{Seats: 2, Hands: p.Deal().Hands}
		labels := [][]string{{"我", "对方"}, {"地主", "农民"}}[w.IntN(2)]
		hands := labels[0] + w.one("：", " ") + w.cards(p.Hands[0]) + w.one("\n", "，", " ") + labels[1] + w.one("：", " ") + w.cards(p.Hands[1])
		if _, err := parser.Parse(hands); err != nil { // a hand such as 30
			continue
		}
		var a addition
		switch i % 5 {
		case 0:
			a = addition{w.one(recorded["talk"]...), &d, false}
		case 1:
			a = addition{sentence: w.one(recorded["stops"]...)}
		case 2:
			a = w.ruling(d)
		case 3:
			a = w.turn(d, labels)
		default:
			a = w.plays(d, labels)
		}
		text := hands + w.one("\n", "。", "；") + a.sentence
		if i%5 < 4 && w.IntN(2) == 0 {
			text = a.sentence + w.one("\n", "。", "；") + hands
		}
		a.check(t, text)
	}
}

func (a addition) check(t *testing.T, text string) {
	t.Helper()
	r, err := parser.Parse(text)
	switch {
	case err != nil && (a.deal == nil || a.mayStop):
	case a.deal == nil:
		t.Errorf("%q: got %v, want it stopped", text, r)
	default:
		if want, _ := a.deal.Position(); err != nil || r.Position != want.Normal() {
			t.Errorf("%q: got %s (%v), want %v", text, outcome(r, err), err, want.Normal())
		}
	}
}

func TestAFullStopDoesNotJoinACardToANumber(t *testing.T) {
	addition{}.check(t, "我 5 8 A 对方 9 9 3。510K规则")
	if r, err := parser.Parse("我 5 8 A 对方 9 9 3。2w人看过"); err == nil && r.String() != "58A/399" {
		t.Errorf("got %v", r)
	}
}

func TestAHiddenHandMayBeCalledUnknown(t *testing.T) {
	want, err := parser.Parse("我 5 8 A 对方剩2张，外面还有 4 9 9")
	if err != nil {
		t.Fatal(err)
	}
	for _, remark := range []string{"其他的不知道", "牌看不到", "剩下的看不见"} {
		if got, err := parser.Parse("我 5 8 A 对方剩2张，" + remark + "，外面还有 4 9 9"); err != nil || got.String() != want.String() {
			t.Errorf("%s: got %v (%v), want %v", remark, got, err, want)
		}
	}
}
