package hand

import (
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/moves"
)

// WaitingWin proves a win in which the winner passes on all but singles below the cut.
// On each of those he plays a high card, until one is his last or lets him go on as
// in ForcedWin. Neither he nor his partner may be to lead; if he comes to, he leads the
// next of those cards. The losers may shed all else meanwhile, so the promises are of
// their low cards that can go only as singles.
//
// So K A beats a leader with 3 55 8 J 2: two of the 3, 8 and J must come before the last play.
//
// Of two losers, the first can shed a low single if the second covers it with a high one. He must
// then win the lead again, unless fed says that he may get to play it in the present trick.
func (c *Layouts) WaitingWin(winner cards.Hand, losers *Losers, fed bool) (left [2]Promise, cut cards.Rank, ok bool) {
	last := bit(losers[1] != 0)
	lone, riding := loneCards(losers[last]), kickers(losers[last])
	if lone.Len() <= 1+riding || c.Rules.Wilds(losers[0]+losers[1]) > 0 {
		return left, 0, false
	}
	// A rough count, from the first layout, spares laying out most of the hands that are left.
	rough := count{rules: c.Rules, rest: c.Of(winner).Rest}
	canLead, top := rough.survey(losers, moves.Table{}), cards.Of(winner.Highest(), 1)
	var entries, later int
	for cut = cards.NumRanks; !ok; {
		if entries++; (lone & (moves.Only(cut) - 1)).Len() <= entries+riding {
			return left, 0, false
		}
		var below cards.Rank
		if winner == top || canLead && rough.mayTake(top) {
			below, later, ok = c.lastEntry(winner, losers)
		}
		if !ok { // he spends his second highest card first
			below = (winner - top).Highest()
			winner, rough.rest = winner-cards.Of(below, 1), rough.rest.Without(cards.Of(below, 1))
		}
		cut = min(cut, below)
	}
	singles := [2]int{entries, entries}
	if last == 1 && cut < cards.NumRanks {
		singles[0] = min(entries+covers(losers[1], cut), leadsWon(losers, cut)+bit(fed))
	}
	for i := last; i >= 0; i-- {
		if left[i] = neverShed(losers[i], singles[i]+later, cut, Utmost); left[i] == 0 && losers[i] != 0 {
			return left, 0, false
		}
	}
	return left, cut, true
}

// mayTake reports whether the winner might win by force once his top card has taken a single.
func (c *count) mayTake(top cards.Hand) bool {
	if top.Highest() == c.theirs[1].Highest() {
		return !c.fallsShort(moves.Table{})
	}
	return !c.fallsShort(moves.Table{Kind: cards.Single, Len: 1})
}

// lastEntry gives the rank below which one single lets the winner in for good, and the cards that each loser may shed after that trick.
func (c *Layouts) lastEntry(winner cards.Hand, losers *Losers) (cut cards.Rank, shed int, ok bool) {
	top := winner.Highest()
	rest, theirs := winner-cards.Of(top, 1), moves.AtLeast(losers[0], 1)|moves.AtLeast(losers[1], 1)
	if rest == 0 {
		return top, 0, true
	}
	var n count
	if n.suffices(c.Of(winner), losers, moves.Table{Kind: cards.Single, Len: 1}, c.Rules) {
		return cards.NumRanks, n.shed - 1, true
	}
	// A card level with the losers' best cannot take theirs, but nothing but a bomb beats it.
	if theirs.Highest() != top || moves.AtLeast(losers[0], 4)|moves.AtLeast(losers[1], 4) != 0 {
		return 0, 0, false
	}
	n = count{}
	ok = n.suffices(c.Of(rest), losers, moves.Table{}, c.Rules)
	return top, n.shed, ok
}

// covers is the most low singles that h can hide from the winner, by a single that is not low or by a bomb.
func covers(h cards.Hand, cut cards.Rank) int {
	low := h & (cards.Of(cut, 1) - 1)
	return (h - low).Len() + moves.AtLeast(low, 4).Len()
}

// leadsWon is the most tricks that the first loser can take from the others, who play no single below the cut.
func leadsWon(losers *Losers, cut cards.Rank) int {
	own, other := losers[0], losers[1]
	high := own & moves.Above(cut).Times(0xf)
	n := high.Len() + moves.AtLeast(own-high, 4).Len()
	if pairs := moves.AtLeast(other, 2); pairs != 0 {
		n += (moves.AtLeast(own-high, 2) & moves.Above(pairs.Lowest())).Len()
	}
	if moves.AtLeast(own, 1).Starts(5) != 0 && moves.AtLeast(other, 1).Starts(5) != 0 {
		n += own.Len() / 5
	}
	return n
}

// neverShed meets p with a promise of the cards below the cut that h is left with, whatever
// straights it plays, if it sheds that many of its lone cards besides the kickers that it has room for.
func neverShed(h cards.Hand, shed int, cut cards.Rank, p Promise) Promise {
	lone := loneCards(h)
	for range shed + kickers(h) {
		lone = lone.Rest()
	}
	p = p.Meet(LeftWith(lone.Times(1)).Below(cut))
	starts := moves.AtLeast(h, 1).Starts(5)
	// A straight of ten cards or more is two shorter ones.
	for length := 5; starts != 0 && length < 10; starts, length = starts&(starts>>4), length+1 {
		for ranks := starts; ranks != 0 && p != 0; ranks = ranks.Rest() {
			p = neverShed(h-moves.Run(ranks.Lowest(), length).Times(1), shed, cut, p)
		}
	}
	return p
}

// loneCards is the ranks of which h has one card, but for a rocket.
func loneCards(h cards.Hand) moves.Ranks {
	if moves.HasRocket(h) {
		return moves.Exactly(h, 1) &^ moves.Jokers
	}
	return moves.Exactly(h, 1)
}

// kickers is the most singles that can ride on the trios and fours of h.
func kickers(h cards.Hand) int { return moves.AtLeast(h, 3).Len() + moves.AtLeast(h, 4).Len() }
