package search

import (
	"cmp"
	"slices"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/hand"
)

// soloShare cuts the proof number of a solo win, since a proof for one farmer holds for any partner.
const soloShare = 0.5

// Unlikely moves cost more than any likely one, and the leads among them that may be outlasted cost most.
const (
	unlikelyCost = 1 << 20
	passableCost = 2 << 20
	rankShift    = 5
)

// order rates the node's children from that place on the stack up, and puts the cheapest of all
// last. If one wins with no search, it fills in r and reports true instead.
func (s *searcher) order(n *node, from int, r *result) (won bool) {
	blind := n.guess.Odds <= hopeless && !n.again || s.off&MoveOrdering != 0
	share := Estimate{Numbers: Numbers{n.guess.Win, n.guess.Loss / float32(len(s.children)-from)}, Odds: max(n.guess.Odds, hopeless)}
	for i := from; i < len(s.children) && s.thread.Step(); i++ {
		c := &s.children[i]
		if blind {
			c.Estimate, c.cost = share, s.refutingCost(n, c)
			continue
		}
		if s.estimate(n, c); s.probeLikely(n, c, &r.proof) {
			s.winBy(n, c, r)
			return true
		}
		s.rate(n, c)
	}
	if len(s.children) > from && s.children[len(s.children)-1].solo {
		s.children = s.children[:from+len(slices.DeleteFunc(s.children[from:], child.futile))]
	}
	// Most nodes that are won need only their first child, so the others are sorted later.
	open := s.children[n.base:]
	if n.sorted = false; blind || len(open) == 0 {
		s.sort(n)
		return false
	}
	best, last := 0, len(open)-1
	for i := range open {
		if open[i].cost < open[best].cost {
			best = i
		}
	}
	open[best], open[last] = open[last], open[best]
	return false
}

// estimate asks the network about a child, unless the search has been there.
func (s *searcher) estimate(n *node, c *child) {
	if c.again = n.again && s.revised.get(&c.state, &c.Estimate); !c.again {
		c.Estimate = s.evaluator.evaluate(&c.state)
	}
	if !n.sameSide(c) {
		c.Estimate = c.reversed()
	}
	if c.solo && !c.again {
		c.Win *= soloShare
	}
}

// sort puts the node's open children in order, the cheapest last, unless they are so already.
func (s *searcher) sort(n *node) {
	if n.sorted {
		return
	}
	open := s.children[n.base:]
	if n.sorted = true; len(open) > 16 {
		slices.SortFunc(open, func(a, b child) int {
			return cmp.Compare(b.cost, a.cost) * bit(s.thread.Step()) // a stopped thread has no use for the order
		})
		return
	}
	slices.Reverse(open) // they were listed from the lowest up
	for i := 2; i <= len(open); i++ {
		sortLast(open[:i])
	}
}

// sortLast moves the last child to its place among the others, which are sorted.
func sortLast(open []child) {
	i := len(open) - 1
	if i == 0 || open[i-1].cost >= open[i].cost {
		return
	}
	c := open[i]
	for ; i > 0 && open[i-1].cost < c.cost; i-- {
		open[i] = open[i-1]
	}
	open[i] = c
}

// futile reports whether the child is a solo win that is not likely enough to try.
func (c child) futile() bool { return c.solo && c.Odds <= 0 }

// rerate gives a new estimate to the node's last child, which the search has backed out of.
func (s *searcher) rerate(n *node, c *child, e Estimate) {
	if c.Estimate, c.again = e, true; c.futile() {
		s.drop(n)
		return
	}
	s.rate(n, c)
	s.sort(n)
	sortLast(s.children[n.base:])
}

// drop pops the node's last child.
func (s *searcher) drop(n *node) {
	s.children = s.children[:len(s.children)-1]
	s.sort(n)
}

// rate puts likely moves first, by their proof numbers.
func (s *searcher) rate(n *node, c *child) {
	if c.cost = log(c.price()); c.Odds <= unlikely {
		c.cost = s.refutingCost(n, c)
	}
}

// refutingCost orders moves that will all need a refutation: the pass, and then from
// the lowest card up. Those leave the strongest hands, whose refutations serve for the others.
func (s *searcher) refutingCost(n *node, c *child) int32 {
	if c.move.Cards == 0 {
		return unlikelyCost - 1
	}
	cost := int32(hand.Promised(c.move.Cards, s.rules).Lowest())<<rankShift + int32(c.move.Cards.Len())
	if n.Turn != cards.Landlord && n.Table.Empty() && s.rules.MayBeat(n.Hands[partner(n.Turn)], c.move.Table) {
		return unlikelyCost + cost
	}
	return passableCost + cost
}
