// Package natural sees a hand as a good player does before any calculation: as
// a few plays, of which some come to mind sooner than others.
package natural

import (
	"cmp"
	"context"
	"slices"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/moves"
	"github.com/canju/canju/engine/internal/split"
)

// Hands arranges the hands of one position, and any part of them.
type Hands struct {
	ctx    context.Context
	root   cards.Position
	leads  [cards.MaxSeats][]cards.Play
	fewest [cards.MaxSeats]*split.Table
	held   [cards.MaxSeats]*split.Table
	moves  []moves.Move

	wildLeads [cards.MaxSeats][]cards.Play
}

// New makes the Hands of root and of every position that follows from it.
// Once ctx has ended, its counts and arrangements may be guesses.
func New(ctx context.Context, root cards.Position) *Hands { return &Hands{ctx: ctx, root: root} }

// Guessed reports whether any of them was.
func (n *Hands) Guessed() bool {
	return slices.ContainsFunc(slices.Concat(n.fewest[:], n.held[:]), func(t *split.Table) bool { return t != nil && t.GaveUp() })
}

// Fewest is the least number of plays that empty h, a part of the seat's hand.
func (n *Hands) Fewest(seat cards.Seat, h cards.Hand) int {
	if n.fewest[seat] == nil {
		n.fewest[seat] = split.New(n.leadsOf(seat), func(play cards.Play) (cards.Hand, int) { return play.Cards, 1 }).Within(n.ctx)
	}
	return n.fewest[seat].Cost(h)
}

// Arrange parts h, a part of the seat's hand, as a player holds it: into few
// plays, with bombs whole and the low cards as kickers. They come from low to high.
func (n *Hands) Arrange(seat cards.Seat, h cards.Hand) []cards.Play {
	if n.held[seat] == nil {
		n.held[seat] = split.New(n.leadsOf(seat), burden).Within(n.ctx)
	}
	var plays []cards.Play
	for i := range n.held[seat].Cheapest(h) {
		plays = append(plays, n.leads[seat][i])
	}
	slices.SortStableFunc(plays, func(a, b cards.Play) int { return cmp.Or(cmp.Compare(a.Tier, b.Tier), cmp.Compare(a.Rank, b.Rank)) })
	return plays
}

// burden prices a play for Arrange. A bomb pays for another play, since it wins back the lead.
func burden(play cards.Play) (cards.Hand, int) {
	const each = 100
	switch play.Kind {
	case cards.Bomb, cards.Rocket:
		return play.Cards, -each - int(cards.NumRanks)*2
	case cards.Single, cards.Pair:
		return play.Cards, each + int(cards.NumRanks-play.Rank) - play.Cards.Len()
	default:
		return play.Cards, each
	}
}

// leadsOf lists the plays in a seat's hand. Of the readings that wild cards give the same cards, it keeps the strongest.
func (n *Hands) leadsOf(seat cards.Seat) []cards.Play {
	if n.leads[seat] == nil {
		plays := n.legal(n.root.LedBy(seat))
		slices.SortStableFunc(plays, func(a, b cards.Play) int {
			return cmp.Or(cmp.Compare(a.Cards, b.Cards), cmp.Compare(b.Tier, a.Tier), cmp.Compare(b.Rank, a.Rank))
		})
		n.leads[seat] = slices.CompactFunc(plays, func(a, b cards.Play) bool { return a.Cards == b.Cards })
	}
	return n.leads[seat]
}

// Whole reports whether a play of the mover leaves fewer plays to make, and every bomb that it is not.
func (n *Hands) Whole(p cards.Position, play cards.Play) bool {
	hand := p.Mover()
	spares := play.Tier != cards.Plain || (hand - Bombs(hand)).Holds(play.Cards)
	return spares && n.Fewest(p.Turn, hand-play.Cards) < n.Fewest(p.Turn, hand)
}

// Bombs is the cards of the hand's fours and rocket.
func Bombs(h cards.Hand) cards.Hand {
	fours := moves.AtLeast(h, 4).Times(4)
	if rocket := moves.Jokers.Times(1); h.Holds(rocket) {
		return fours + rocket
	}
	return fours
}
