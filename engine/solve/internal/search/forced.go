package search

import (
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/hand"
	"github.com/canju/canju/engine/internal/moves"
)

// forcedWin tries the wins by counting for each of the side's players.
func (s *searcher) forcedWin(at *State, winner side, p *proof) bool {
	if s.off&ForcedWins != 0 {
		return false
	}
	if winner == landlord {
		return s.forcedWinBy(at, cards.Landlord, (*hand.Losers)(at.Hands[cards.After:]), p)
	}
	losers := hand.Losers{at.Hands[cards.Landlord]}
	return s.forcedWinBy(at, cards.After, &losers, p) || s.forcedWinBy(at, cards.Before, &losers, p)
}

// forcedWinBy tries a win that keeps the lead, and then one that waits. If it is
// the seat's turn, he first gets rid of his lowest single or pair that can be played.
func (s *searcher) forcedWinBy(at *State, seat cards.Seat, losers *hand.Losers, p *proof) bool {
	h, table := at.Hands[seat], at.Table
	if h == 0 {
		return false
	}
	waits := sideOf(at.By) != sideOf(seat) || at.By == seat && !table.Empty()
	if at.Turn == seat && !table.Empty() {
		if reply := s.discard(h, table); reply != 0 {
			h, table.Rank, waits = h-reply, reply.Lowest(), true
			if !s.rules.MayBeat(losers[0], table) && !s.rules.MayBeat(losers[1], table) {
				table = moves.Table{}
			}
		}
	}
	var left [2]hand.Promise
	y, ok := noYields, false
	if at.inTrick(seat) {
		left, ok = hand.ForcedWin(s.layouts.Of(h), losers, table, s.rules)
	}
	if !ok && at.Turn == seat && table.Empty() {
		lead := s.discard(h, table)
		h, waits = h-lead, lead != 0
	}
	if !ok && waits {
		left, y.after, ok = s.layouts.WaitingWin(h, losers, at.By != cards.Before || !at.Table.Empty())
		y.before, y.table = y.after, at.Table.Rank >= y.after || y.after == cards.NumRanks
	}
	if ok {
		*p = proof{left: [...]hand.Promise{left[0], left[0], left[1]}, yields: y, out: 1 << seat}
		p.used[seat] = at.Hands[seat]
	}
	return ok
}

// discard gives the lowest single or pair outside h's chains that may be played on the table, unless it is all of h.
func (s *searcher) discard(h cards.Hand, on moves.Table) cards.Hand {
	if low := s.layouts.Of(h).Lowest(on); low != h && !s.rules.Ban.Has(cards.Pair) {
		return low
	}
	return 0
}
