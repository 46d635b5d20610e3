package search

import (
	"math/bits"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/hand"
	"github.com/canju/canju/engine/internal/moves"
	"github.com/canju/canju/engine/solve/internal/threads"
)

// table is a transposition table that also answers by dominance. It files each
// proof under the shape on the table, the turn and the hand of whoever goes out.
// The proof then settles any state with that key in which
//   - each loser's hand is dominated by the one recorded (see package hand),
//   - a farmer who only helps still holds the cards that he used, and
//   - the table's rank is within the recorded range.
//
// Nothing is hashed away, so no two states can be confused.
type table struct {
	rules moves.Rules
	exact bool // no loser's hand or table may differ from the one recorded
	lists
}

// entry is the part of a proof that its key leaves out.
type entry struct {
	loser  cards.Hand // the landlord, or the farmer after him
	other  cards.Hand // the farmer before him if he loses too, or else what the key's farmer's partner uses
	left   [2]hand.Promise
	ranks  uint8    // the lowest that the table may have, and in the high half the highest
	yields uint8    // yields.after, and in the high half yields.before
	passes bool     // yields.table
	sizes  [2]uint8 // of loser and other
	work   uint8    // the logarithm of the nodes that the proof took
}

func (e *entry) covers(at *State) bool {
	return e.ranks&15 <= uint8(at.Table.Rank) && uint8(at.Table.Rank) <= e.ranks>>4
}

func newTable(rules moves.Rules, exact bool, memory int64) *table {
	t := &table{rules: rules, exact: exact}
	t.init(memory)
	return t
}

// finisher is the seat whose hand is in the key of a proof in which these seats go out.
func finisher(out seats) cards.Seat { return cards.Seat(bits.TrailingZeros8(uint8(out))) }

// keyOf spreads the trick over the bits that a hand leaves free, the top one of
// each four. Where both farmers go out, the second's hand is mixed in as well;
// the entry holds it whole, so the key stays exact.
func keyOf(at *State, out seats) uint64 {
	trick := uint64(at.Table.Kind) | uint64(at.Table.Len)<<4 | uint64(at.Turn)<<8 | uint64(at.By)<<10 | uint64(out)<<12
	key := uint64(at.Hands[finisher(out)]) | trick*(1<<3|1<<18|1<<33|1<<48)&0x8888888888888888
	if out == bothFarmers {
		key ^= uint64(at.Hands[cards.Before])*golden | 1<<63
	}
	return key
}

// record files the proof of a state, which took that many nodes.
func (t *table) record(at *State, r *result, nodes uint64, thread *threads.Thread) {
	e := entry{loser: at.Hands[cards.After], other: at.Hands[cards.Before], left: [2]hand.Promise(r.left[cards.After:])}
	if r.winner() == farmers {
		e = entry{loser: at.Hands[cards.Landlord], other: r.used[partner(finisher(r.out))], left: [2]hand.Promise{r.left[cards.Landlord]}}
	}
	low, high := t.tableRange(at, r)
	e.ranks, e.yields = uint8(high<<4|low), uint8(r.yields.before<<4|r.yields.after)
	e.passes, e.sizes, e.work = r.yields.table, [...]uint8{uint8(e.loser.Len()), uint8(e.other.Len())}, uint8(bits.Len64(nodes))
	t.add(keyOf(at, r.out), e, thread)
}

// tableRange is the ranks that the table's play might have, with the proof as good as before.
func (t *table) tableRange(at *State, r *result) (low, high cards.Rank) {
	rank, winner := at.Table.Rank, r.winner()
	if t.exact || at.Table.Empty() {
		return rank, rank
	}
	// The cards that the third player, who neither moves nor holds the table, may follow with.
	third := next(at.Turn)
	follower := t.cardsInProof(at, r, third)
	if sideOf(at.Turn) == winner && r.move != anyMove {
		switch {
		case r.move.Kind == at.Table.Kind && r.move.Len == at.Table.Len:
			return 0, r.move.Rank - 1
		case r.move.Cards != 0 || third == at.By || follower == 0:
			return 0, cards.NumRanks
		}
	}
	// A higher play is better for the side that made it, so far as a partner can still overtake.
	var overtakes moves.Ranks
	if at.By != cards.Landlord && at.inTrick(partner(at.By)) {
		h := t.cardsInProof(at, r, partner(at.By))
		if overtakes = moves.AtLeast(h, 1); t.rules.Wilds(h) > 0 {
			return rank, rank
		}
	}
	if sideOf(at.By) != winner {
		return (overtakes &^ moves.Above(rank)).Highest(), rank
	}
	return rank, (overtakes&moves.Above(rank) | moves.Only(cards.NumRanks)).Lowest() - 1
}

// cardsInProof is all the cards that the seat may play in the proof.
func (*table) cardsInProof(at *State, r *result, seat cards.Seat) cards.Hand {
	if sideOf(seat) == r.winner() {
		return r.used[seat]
	}
	return at.Hands[seat]
}

// find looks for a proof that the side wins, and writes it to p.
func (t *table) find(at *State, winner side, p *proof) bool {
	if winner == landlord {
		return t.landlordWins(at, p)
	}
	for _, farmer := range [...]cards.Seat{cards.After, cards.Before} {
		if at.Hands[farmer] != 0 && t.farmersWin(at, 1<<farmer, p) {
			return true
		}
	}
	return !at.twoHands() && t.farmersWin(at, bothFarmers, p)
}

// rivals is the ranks that a loser's cards are measured against: those of the hand, and the table's unless it is his own.
func (t *table) rivals(at *State, loser cards.Seat, h cards.Hand) moves.Ranks {
	if at.Table.Empty() || at.By == loser {
		return hand.Reach(h, t.rules)
	}
	return hand.Reach(h, t.rules) | moves.Only(at.Table.Rank)
}

// farmersWin tries the newest proofs first: they are of the most similar hands.
func (t *table) farmersWin(at *State, out seats, p *proof) bool {
	known := t.get(keyOf(at, out))
	if len(known) == 0 {
		return false
	}
	first := finisher(out)
	helper, rivals := at.Hands[partner(first)], t.rivals(at, cards.Landlord, at.Hands[first])
	var weak hand.Weak
	weak.Init(at.Hands[cards.Landlord], rivals, t.rules)
	for i := lastFor(known, &weak, helper); i >= 0; i = lastFor(known[:i], &weak, helper) {
		e := &known[i]
		if !e.covers(at) || out == bothFarmers && helper != e.other || t.exact && e.loser != at.Hands[cards.Landlord] {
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
func (t *table) landlordWins(at *State, p *proof) bool {
	known := t.get(keyOf(at, landlordOnly))
	if len(known) == 0 {
		return false
	}
	mine, after, before := at.Hands[cards.Landlord], at.Hands[cards.After], at.Hands[cards.Before]
	var first, second hand.Weak
	var beside hand.Others // the real first farmer
	rivals := t.rivals(at, cards.After, mine)
	if first.Init(after, rivals, t.rules); before != 0 {
		beside = t.withPartner(t.rivals(at, cards.Before, mine), after)
		second.Init(before, beside.Rivals, t.rules)
	}
	for i := lastAgainst(known, &first, &second); i >= 0; i = lastAgainst(known[:i], &first, &second) {
		e := &known[i]
		if !e.covers(at) || t.exact && (e.loser != after || e.other != before) {
			continue
		}
		others := t.withPartner(rivals, e.other)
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
func lastFor(known []entry, landlord *hand.Weak, helper cards.Hand) int {
	i, bounds := len(known)-1, landlord.Bounds
	for i >= 0 && bounds.Exceeds(known[i].loser, known[i].sizes[0])|known[i].other.Without(helper) != 0 {
		i--
	}
	return i
}

// lastAgainst is lastFor for the landlord's proofs.
//
//go:noinline
func lastAgainst(known []entry, after, before *hand.Weak) int {
	i, first, second := len(known)-1, after.Bounds, before.Bounds
	for i >= 0 && first.Exceeds(known[i].loser, known[i].sizes[0])|second.Exceeds(known[i].other, known[i].sizes[1]) != 0 {
		i--
	}
	return i
}

func (t *table) withPartner(rivals moves.Ranks, partner cards.Hand) hand.Others {
	reach := hand.Reach(partner, t.rules)
	return hand.Others{Rivals: rivals | reach, Partner: reach, PartnerPairs: moves.AtLeast(partner, 2)}
}

// alike counts the proofs in which the side wins from the same trick, and with the same hand going out.
func (t *table) alike(at *State, winner side) (n int) {
	for seat := range cards.Seat(cards.MaxSeats) {
		if sideOf(seat) == winner && at.Hands[seat] != 0 {
			n += len(t.get(keyOf(at, 1<<seat)))
		}
	}
	if winner == farmers && !at.twoHands() {
		n += len(t.get(keyOf(at, bothFarmers)))
	}
	return n
}
