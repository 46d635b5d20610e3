package intent

import (
	"strings"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// Addition is cards typed for a hand that is known in part.
type Addition struct {
	Owner   parser.Role // Me, Opponent or Unnamed
	Cards   cards.Hand
	Besides bool // they were said to be more, and so are not the whole hand
}

// ReadAddition reads a clause that has nothing but cards, and perhaps whose they are.
func ReadAddition(clause string) (a Addition, ok bool) {
	h, err := parser.ParseHand(clause)
	if err != nil || h.Role != parser.Unnamed && h.Role != parser.Me && h.Role != parser.Opponent {
		return a, false
	}
	in := Read(clause, parser.Defaults{}).Meant()
	a.Owner, a.Besides = h.Role, in.Marks.Has(Besides) || in.Kind == Correction && in.OneHand == nil
	a.Cards, err = h.Cards.Hand()
	corrects := !a.Besides && strings.ContainsAny(in.folded, "有是") // 对方有两个9 gives a total
	return a, err == nil && !corrects && !turnTopic.in(anyNumber().ReplaceAllString(in.folded, ""))
}
