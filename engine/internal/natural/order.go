package natural

import (
	"cmp"
	"slices"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/moves"
)

// What a player holds against a play. The lowest sum is the most natural.
const (
	perPlayLeft   = 100 // for each play that the rest of the hand needs
	perBrokenRank = 30  // a pair or trio is taken apart, and the hand is no shorter for it
	brokenBomb    = 120
	bombing       = 130
	bombAsBody    = 110 // a four goes out with kickers
	perWildCard   = 20
	perBodyRank   = 3
	perKickerRank = 2
	perCard       = -3
	givingWay     = 1 << 20 // a pass on an opponent's play comes last, and on a partner's first
)

// manyPlays takes wild cards, four of which can make thousands.
const manyPlays = 512

// Plays lists the mover's legal plays, the most natural first. Once the context has ended, very many are left unsorted.
func (n *Hands) Plays(p cards.Position) []cards.Play {
	plays := n.legal(p)
	if len(plays) < 2 {
		return plays
	}
	type rated struct {
		play    cards.Play
		oddness int
	}
	list, bombs := make([]rated, len(plays)), Bombs(p.Mover())
	for i, play := range plays {
		if i%manyPlays == 0 && len(plays) > manyPlays && n.ctx.Err() != nil {
			return plays
		}
		list[i] = rated{play, n.oddness(p, play, bombs)}
	}
	slices.SortStableFunc(list, func(a, b rated) int { return cmp.Compare(a.oddness, b.oddness) })
	for i, r := range list {
		plays[i] = r.play
	}
	return plays
}

// legal is Position.Plays, by the quicker generator where there is no wild card. It reads no hand but the mover's.
func (n *Hands) legal(p cards.Position) (plays []cards.Play) {
	if p.Rules.Wild != cards.NoWild {
		plays = n.wildPlays(p)
	} else {
		n.moves = moves.Append(n.moves[:0], p.Mover(), moves.TableOf(p.Table), p.Rules.Ban)
		plays = make([]cards.Play, len(n.moves), len(n.moves)+1)
		for i, m := range n.moves {
			plays[i] = m.Play()
		}
	}
	if !p.Leading() {
		plays = append(plays, cards.Play{})
	}
	return plays
}

// wildPlays keeps the leads of a whole hand, which are asked for again and again, and are slow to list.
func (n *Hands) wildPlays(p cards.Position) []cards.Play {
	if !p.Leading() || p.Mover() != n.root.Hands[p.Turn] {
		return p.Rules.Plays(p.Mover(), p.Table)
	}
	if n.wildLeads[p.Turn] == nil {
		n.wildLeads[p.Turn] = p.Rules.Plays(p.Mover(), p.Table)
	}
	return slices.Clone(n.wildLeads[p.Turn])
}

// Resisting drops the pass from a lost mover's plays if the table is worth beating:
// if an opponent made it, and it can be beaten without a card of a bomb and
// without leaving the hand in more pieces. A pass there reads as giving up.
func (n *Hands) Resisting(p cards.Position, plays []cards.Play) []cards.Play {
	hand := p.Mover()
	cheap := func(play cards.Play) bool {
		return !play.IsPass() && (hand - Bombs(hand)).Holds(play.Cards) && n.Fewest(p.Turn, hand-play.Cards) <= n.Fewest(p.Turn, hand)
	}
	if p.Leading() || p.SameSide(p.Turn, p.By) || !slices.ContainsFunc(plays, cheap) {
		return plays
	}
	return slices.DeleteFunc(plays, cards.Play.IsPass)
}

func (n *Hands) oddness(p cards.Position, play cards.Play, bombs cards.Hand) int {
	hand := p.Mover()
	switch {
	case play.Cards == hand:
		return -2 * givingWay
	case play.IsPass() && p.SameSide(p.Turn, p.By):
		return -givingWay
	case play.IsPass():
		return givingWay
	}
	left := n.Fewest(p.Turn, hand-play.Cards)
	odd := perPlayLeft*left + perBodyRank*int(play.Rank) + perCard*play.Cards.Len() + perWildCard*play.StandIns().Len()
	for r, count := range play.Kickers().Groups() {
		odd += perKickerRank * int(r) * count / max(play.Kickers().Len()/2, 1)
	}
	detour := left >= n.Fewest(p.Turn, hand)
	for r, count := range play.Cards.Groups() {
		switch {
		case count < 4 && play.Kind != cards.Rocket && bombs.Count(r) > 0:
			odd += brokenBomb
		case count < hand.Count(r) && detour:
			odd += perBrokenRank
		}
	}
	switch play.Kind {
	case cards.Bomb, cards.Rocket:
		odd += bombing
	case cards.FourSingles, cards.FourPairs:
		odd += bombAsBody
	}
	return odd
}
