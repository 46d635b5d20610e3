// Package themes puts the themes of puzzles into words, and reads their names.
package themes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/puzzle"
	"github.com/canju/canju/parser"
)

// All lists the themes, the simplest first.
func All() []puzzle.Theme { return text.Each(table, func(w words) puzzle.Theme { return w.theme }) }

// Name is what players call a theme.
func Name(l text.Lang, t puzzle.Theme) string { return cmp.Or(wordsOf(t).name.In(l), string(t)) }

// Names lists the names of some themes.
func Names(l text.Lang, themes []puzzle.Theme) string {
	return l.List(text.Each(themes, func(t puzzle.Theme) string { return Name(l, t) }))
}

// Point says a theme's idea in a sentence.
func Point(l text.Lang, t puzzle.Theme) string { return wordsOf(t).point.In(l) }

// Read finds the theme that a name means, in any language.
func Read(written string) (puzzle.Theme, bool) {
	fold := func(s string) string { return strings.ToLower(strings.Join(strings.Fields(parser.Fold(s)), "")) }
	for _, w := range table {
		if names := append(text.Each(w.name[:], fold), strings.Fields(w.others)...); slices.Contains(names, fold(written)) {
			return w.theme, true
		}
	}
	return "", false
}

type words struct {
	theme  puzzle.Theme
	name   text.Phrase
	others string // what else it is called, folded
	point  text.Phrase
}

func wordsOf(t puzzle.Theme) words {
	if i := slices.IndexFunc(table, func(w words) bool { return w.theme == t }); i >= 0 {
		return table[i]
	}
	return words{}
}

// Buttons hold a theme's index in the table, so a new one goes at the end.
var table = []words{
	{puzzle.Recapture, text.Phrase{"留回手", "留回手", "keep a way back"}, "回手 回手牌",
		text.Phrase{"出自己收得回来的牌型，对方管上，你再压回去。", "出自己收得回來的牌型，對方管上，你再壓回去。", "Lead a kind that you can win back if it is beaten."}},
	{puzzle.SmallFirst, text.Phrase{"先出小牌", "先出小牌", "small cards first"}, "小牌 先出小",
		text.Phrase{"先送出用不上的小牌，对方管不住的牌留着抢回出牌权。", "先送出用不上的小牌，對方管不住的牌留著搶回出牌權。", "Lead a low card that you can spare, and keep what cannot be beaten for winning back the lead."}},
	{puzzle.SaveLowest, text.Phrase{"留小牌", "留小牌", "save the lowest"}, "",
		text.Phrase{"最小的牌不一定先出，最后一手多小都没关系。", "最小的牌不一定先出，最後一手多小都沒關係。", "The lowest card can wait: your last play may be as low as you like."}},
	{puzzle.BigFirst, text.Phrase{"先出大牌", "先出大牌", "high cards first"}, "大牌 先出大",
		text.Phrase{"大牌不一定留到最后，先出可以逼对方亮出大牌。", "大牌不一定留到最後，先出可以逼對方亮出大牌。", "Leading your top card can draw out the opponent's."}},
	{puzzle.MakeChain, text.Phrase{"凑顺", "湊順", "make a chain"}, "凑顺子",
		text.Phrase{"为了连成顺子或连对，对子、三条也值得拆。", "為了連成順子或連對，對子、三條也值得拆。", "A chain can be worth breaking up a pair or a trio."}},
	{puzzle.Kicker, text.Phrase{"带牌", "帶牌", "choose the kicker"}, "三带 三带一 kicker",
		text.Phrase{"带走的不一定是最小的，要看剩下的牌好不好走。", "帶走的不一定是最小的，要看剩下的牌好不好走。", "Choose the kicker by what it leaves, not by how low it is."}},
	{puzzle.ForceSplit, text.Phrase{"逼拆", "逼拆", "force a split"}, "",
		text.Phrase{"出一手对方不拆牌就管不上的牌。", "出一手對方不拆牌就管不上的牌。", "Play what the opponent can beat only by breaking up his hand."}},
	{puzzle.Block, text.Phrase{"顶牌", "頂牌", "play high"}, "顶",
		text.Phrase{"别只用刚好够大的牌去管，顶高一点，不让对方顺走小牌。", "別只用剛好夠大的牌去管，頂高一點，不讓對方順走小牌。", "Beat it with more than you need, so that the opponent cannot follow cheaply."}},
	{puzzle.SplitPair, text.Phrase{"拆对", "拆對", "split a pair"}, "拆对子 拆对儿 pair",
		text.Phrase{"对子不一定成对出，拆开就是两张能管人的单牌。", "對子不一定成對出，拆開就是兩張能管人的單牌。", "A pair is also two singles."}},
	{puzzle.HoldBack, text.Phrase{"让牌", "讓牌", "hold back"}, "让 不出 过牌 pass",
		text.Phrase{"管得上也可以不管，好牌要等到该用的时候。", "管得上也可以不管，好牌要等到該用的時候。", "You need not beat all that you can."}},
	{puzzle.ChainEnds, text.Phrase{"顺子长短", "順子長短", "shorten a chain"}, "顺子 连对 straight chain",
		text.Phrase{"顺子、连对不是越长越好，两头的牌可以留下另用。", "順子、連對不是越長越好，兩頭的牌可以留下另用。", "The longest chain is not always best: its end cards may have other work."}},
	{puzzle.SplitBomb, text.Phrase{"拆炸", "拆炸", "split a bomb"}, "拆炸弹 炸弹 拆王炸 四带二 bomb",
		text.Phrase{"炸弹不一定留着炸，拆开或者带牌，有时更快。", "炸彈不一定留著炸，拆開或者帶牌，有時更快。", "A bomb can be worth more in pieces, or with kickers."}},
	{puzzle.SplitTrio, text.Phrase{"拆三条", "拆三條", "split a trio"}, "拆三 拆三张 trio",
		text.Phrase{"三条可以拆成单张或对子来用。", "三條可以拆成單張或對子來用。", "A trio can serve as singles, or as a pair and a single."}},
	{puzzle.SplitStraight, text.Phrase{"拆顺", "拆順", "split a straight"}, "拆顺子",
		text.Phrase{"顺子不一定整条出，里面的牌可能另有用处。", "順子不一定整條出，裡面的牌可能另有用處。", "A card of a straight may be needed elsewhere."}},
	{puzzle.Feed, text.Phrase{"送队友", "送隊友", "feed your partner"}, "送牌 配合 农民 农民配合 三家 三人 farmers",
		text.Phrase{"队友的牌更好走，就出他接得上的牌。", "隊友的牌更好走，就出他接得上的牌。", "If your partner is nearer to going out, lead what he can follow."}},
	{puzzle.Overtake, text.Phrase{"压队友", "壓隊友", "overtake your partner"}, "",
		text.Phrase{"队友的牌有时也得压过去。", "隊友的牌有時也得壓過去。", "Sometimes you must beat your own partner."}},
	{puzzle.StandIn, text.Phrase{"配癞子", "配癩子", "use the wild card"}, "癞子 赖子 wild",
		text.Phrase{"癞子只能用一次，想好让它当哪张牌。", "癩子只能用一次，想好讓它當哪張牌。", "A wild card is played once, so choose what it stands for."}},
}
