package intent_test

import (
	"testing"

	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/parser"
)

func TestReadAddition(t *testing.T) {
	for _, c := range []struct {
		clause  string
		owner   parser.Role
		cards   string // none where the clause is no addition
		besides bool
	}{
		{"6 3", parser.Unnamed, "36", false},
		{"对方 两个10", parser.Opponent, "TT", false},
		{"电脑还有2张10", parser.Opponent, "TT", true},
		{"我漏了3和4", parser.Me, "34", true},
		{"再加个3", parser.Unnamed, "3", true},
		{clause: "对方有两个9"},
		{clause: "9是我的"},
		{clause: "我多了个9"},
		{clause: "我 3 先出"},
		{clause: "我还有3不能三带一"},
		{clause: "地主还有个3"},
	} {
		a, ok := intent.ReadAddition(c.clause)
		if ok != (c.cards != "") || ok && (a.Owner != c.owner || a.Cards.String() != c.cards || a.Besides != c.besides) {
			t.Errorf("%s: got %+v, %t", c.clause, a, ok)
		}
	}
}
