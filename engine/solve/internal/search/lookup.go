package search

import (
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/hand"
	"github.com/canju/canju/engine/internal/moves"
)

// find looks for a proof that the side wins, and writes it to p.
func (t *table) find(at *State, winner side, p *proof) bool {
	if winner == landlord {
		return t.findOut(at, landlordOnly, p)
	}
	for _, farmer := range [...]cards.Seat{cards.After, cards.Before} {
		if at.Hands[farmer] != 0 && t.findOut(at, 1<<farmer, p) {
			return true
		}
	}
	return !at.twoHands() && t.findOut(at, bothFarmers, p)
}

// findOut is find for the proofs in which these seats go out. Once the table is thinned, any list may have been crowded.
func (t *table) findOut(at *State, out seats, p *proof) bool {
	key := keyOf(at, out)
	known := t.get(key)
	return t.settles(known, at, out, p) ||
		(len(known) >= crowded || t.wasThinned()) && t.settles(t.get(overflowKey(key, at, out)), at, out, p)
}

// settles tries the newest proofs first: they are of the most similar hands.
func (t *table) settles(known []entry, at *State, out seats, p *proof) bool {
	switch {
	case len(known) == 0:
		return false
	case out == landlordOnly:
		return t.landlordWins(known, at, p)
	}
	return t.farmersWin(known, at, out, p)
}

// rivals is the ranks that a loser's cards are measured against: those of the hand, and the table's unless it is his own.
func (t *table) rivals(at *State, loser cards.Seat, h cards.Hand) moves.Ranks {
	if at.Table.Empty() || at.By == loser {
		return hand.Reach(h, t.rules)
	}
	return hand.Reach(h, t.rules) | moves.Only(at.Table.Rank)
}

func (t *table) farmersWin(known []entry, at *State, out seats, p *proof) bool {
	first := finisher(out)
	helper, rivals := at.Hands[partner(first)], t.rivals(at, cards.Landlord, at.Hands[first])
	var weak hand.Weak
	weak.Init(at.Hands[cards.Landlord], rivals, t.rules)
	for i := lastFor(known, at, &weak, helper); i >= 0; i = lastFor(known[:i], at, &weak, helper) {
		e := &known[i]
		if !weak.MayKeep(e.loser, e.left[0]) || out == bothFarmers && helper != e.other || t.exact && e.loser != at.Hands[cards.Landlord] {
			continue
		}
		if left := weak.Inherit(e.loser, e.left[0], &hand.Others{Rivals: rivals | hand.Reach(e.other, t.rules)}); left != 0 {
			*p = proof{out: out}
			p.left[cards.Landlord], p.used[first], p.used[partner(first)] = left, at.Hands[first], e.other
			return true
		}
	}
	return false
}

// landlordWins replaces the recorded farmers one at a time: the first beside the
// recorded partner, and then the second beside the real one.
func (t *table) landlordWins(known []entry, at *State, p *proof) bool {
	mine, after, before := at.Hands[cards.Landlord], at.Hands[cards.After], at.Hands[cards.Before]
	var first, second hand.Weak
	var beside hand.Others // the real first farmer
	rivals := t.rivals(at, cards.After, mine)
	if first.Init(after, rivals, t.rules); before != 0 {
		beside.Init(t.rivals(at, cards.Before, mine), after, t.rules)
		second.Init(before, beside.Rivals, t.rules)
	}
	for i := lastAgainst(known, at, &first, &second); i >= 0; i = lastAgainst(known[:i], at, &first, &second) {
		e := &known[i]
		if !first.MayKeep(e.loser, e.left[0]) || !second.MayKeep(e.other, e.left[1]) || t.exact && (e.loser != after || e.other != before) {
			continue
		}
		var others hand.Others
		others.Init(rivals, e.other, t.rules)
		others.Yield, others.PartnerLeft = cards.Rank(e.yields&15), e.left[1]
		left := [cards.MaxSeats]hand.Promise{cards.After: first.Inherit(e.loser, e.left[0], &others)}
		if left[cards.After] == 0 && after != 0 {
			continue
		}
		if beside.Yield = cards.Rank(e.yields >> 4); before != 0 {
			if left[cards.Before] = second.Inherit(e.other, others.PartnerLeft, &beside); left[cards.Before] == 0 {
				continue
			}
		}
		*p = proof{left: left, yields: yields{others.Yield, beside.Yield, e.passes}, out: landlordOnly}
		return true
	}
	return false
}

// lastFor gives the place of the last farmers' proof that passes the quick tests, or -1. It
// and lastAgainst take much of a long search's time, and apart from their callers they fit in registers.
//
//go:noinline
func lastFor(known []entry, at *State, landlord *hand.Weak, helper cards.Hand) int {
	i, bounds, rank := len(known)-1, landlord.Bounds, uint16(1)<<at.Table.Rank
	for i >= 0 && bounds.Exceeds(known[i].loser, known[i].sizes[0])|known[i].other.Without(helper)|cards.Hand(known[i].barred&rank) != 0 {
		i--
	}
	return i
}

// lastAgainst is lastFor for the landlord's proofs.
//
//go:noinline
func lastAgainst(known []entry, at *State, after, before *hand.Weak) int {
	i, first, second, rank := len(known)-1, after.Bounds, before.Bounds, uint16(1)<<at.Table.Rank
	for i >= 0 && first.Exceeds(known[i].loser, known[i].sizes[0])|second.Exceeds(known[i].other, known[i].sizes[1])|cards.Hand(known[i].barred&rank) != 0 {
		i--
	}
	return i
}
