package intent

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/parser"
)

// Answer is a message read as the answer to a question with buttons. The zero Answer is none.
type Answer struct {
	Choice  int // the button named, by its words or its place, counted from 1
	Yes, No bool
	Unclear bool // it answers, but may mean more than one button
}

const agrees = `(?:[嗯恩对是好行要]+[的啊呀滴]?|没错|没问题|可以|正确|确[认定]|就?是(?:这样|这个意思|这[个些样]牌?)|y|yes|yeah|yep|sure|ok(?:ay)?|correct|(?:thats)?right)`

var (
	saysYes = compile(`^` + agrees + `+(?:[改出]吧)?(?:谢谢)?[吧啊呀了啦哦哈]*$|^[改出加]吧?$`)
	saysNo  = compile(`^(?:都?不[是对要用改加删能行]?|不可以|不是这(?:样|个意思)|否|没有|别|算了|取消|n|no|nope|neither|cancel)+[的吧啊呀了啦哦]*$`)
	// choosing is the words round a button's own: 对，是下家 or 我选第二个吧.
	choosing = compile(`^(?:[嗯对好]的?|不是\p{Han}{1,4}?是)?(?:我?选|就?是|the)?(.+?)(?:的|吧|啊|呀|one)?$`)
	nthLabel = compile(`^(?:第([1-9一二三四五六七八九])[个种项条]?|(1|前者|前面那?个?|first)|(后者|后面那?个?|second))$`)
	// A label speaks to the player, whose own words have other pronouns, and put 改 first.
	spoken = strings.NewReplacer("你", "我", "对方", "他", "对面", "他", "对手", "他", "改上一手", "上一手改")
)

// bare is a folded text without its punctuation and spaces.
func bare(folded string) string {
	return strings.Join(strings.FieldsFunc(folded, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
}

func asLabel(s string) string { return spoken.Replace(strings.ToLower(bare(parser.Fold(s)))) }

// Answers reads the message as the answer to a question whose buttons have some labels.
// With parts, words that only one label has will do for it.
func (in Intent) Answers(labels []string, parts bool) Answer {
	said := asLabel(in.folded)
	if said == "" || strings.Contains(in.folded, "?") {
		return Answer{}
	}
	named, labels := choosing().FindStringSubmatch(said)[1], text.Each(labels, asLabel)
	whole := slices.IndexFunc(labels, func(label string) bool { return label == named || label == said })
	switch nth := nthLabel().FindStringSubmatch(named); {
	case whole >= 0:
		return Answer{Choice: whole + 1}
	case saysYes.in(said), saysNo.in(said):
		return Answer{Yes: saysYes.in(said), No: saysNo.in(said)}
	case nth != nil:
		n := Number(cmp.Or(nth[1], onlyIf(nth[2] != "", "1"), "2"))
		return Answer{Choice: onlyIf(n <= len(labels), n), Unclear: n > len(labels)}
	case !parts, anyRank.in(named), wildWord.in(named), in.Kind == GiveUp: // 9 is a play, though a label has a 9 in it
		return Answer{}
	}
	return cmp.Or(holder(labels, "我是"+named), holder(labels, named))
}

// holder finds the one label that has some words.
func holder(labels []string, words string) Answer {
	holds := func(label string) bool { return strings.Contains(label, words) }
	i := slices.IndexFunc(labels, holds)
	if slices.ContainsFunc(labels[i+1:], holds) {
		return Answer{Unclear: true}
	}
	return Answer{Choice: i + 1}
}

// TakesAdvice reports whether the message says to make the play that has just been advised.
func (in Intent) TakesAdvice() bool {
	return (in.Kind == Followed || in.Marks.Has(Agrees)) && !strings.ContainsAny(in.folded, "吗么?")
}
