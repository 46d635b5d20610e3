package screenshot

import (
	"math"
	"slices"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser/screenshot/internal/rows"
)

// threeHands gives the layouts of a screen with two more open hands: one on each
// side, as in a replay, or one above the other, as in a puzzle. It is nil for any other.
func (s screen) threeHands(alone layout) []layout {
	mine := alone.rows[myRow]
	s.rows = slices.DeleteFunc(slices.Clone(s.rows), rows.Row.Faint)
	if len(s.rows) < 2 {
		return nil
	}
	first := s.takeHand(0, false)
	if len(s.rows) == 0 {
		return nil
	}
	second := s.takeHand(0, false)
	alike := func(a, b rows.Row) bool {
		return math.Abs(math.Log(a.Size/b.Size)) < 0.15 || onlyJokers(a) || onlyJokers(b)
	}
	opposite := (first.Middle()-mine.Middle())*(second.Middle()-mine.Middle()) < 0 && (first.Right() < second.Left() || second.Right() < first.Left())
	flanking := opposite && math.Abs(first.Top()-second.Top()) < 5*first.Size
	stacked := !flanking && alike(first, mine) && (!isPlay(second) || !isPlay(first) && !smaller(second, mine))
	if len(first.Cards) == kittySize && isPlay(second) && !flanking && smaller(first, mine) { // the kitty and a play
		return nil
	}
	if !flanking && !stacked || !alike(first, second) {
		return nil
	}
	anotherHand := func(r rows.Row) bool {
		return mayBeHand(r) && alike(r, mine) && len(r.Cards) > kittySize && !mayBePlay(r)
	}
	if stacked && slices.ContainsFunc(s.rows, anotherHand) { // so that one of the four is no hand, and no telling which
		alone.incomplete = true
		return []layout{alone}
	}
	unclear := first.Doubtful || second.Doubtful
	if mayBePlay(first) && mayBePlay(second) && (s.depth(first) > handDepth || len(s.rows) == 0 || unclear) {
		alone.incomplete = stacked && isPlay(mine) // three plays of one size, so that any may be the hand
		return []layout{alone}
	}
	if flanking && first.Left() < second.Left() {
		first, second = second, first
	}
	l := layout{rows: [numRows]rows.Row{myRow: mine, nextRow: first, previousRow: second}}
	l.facts.UnreadPrint = s.hasPrint(mine, first, second)
	l.rows[tableRow], l.facts.Three.By = s.lastPlay()
	layouts := l.seatings(stacked)
	if stacked && isPlay(second) { // or two hands and the play to beat
		two := layout{rows: [numRows]rows.Row{myRow: mine, theirRow: first, tableRow: second}, facts: Reading{UnreadPrint: l.facts.UnreadPrint}}
		if len(first.Cards) == kittySize && len(layouts) > 1 && first.Apart { // or the kitty and a play
			return []layout{alone, two, layouts[0], layouts[1]}
		}
		return append(layouts, two)
	} else if len(layouts) > 1 {
		layouts = append(layouts[:min(len(layouts), mostChoices-1)], alone)
	}
	return layouts
}

// lastPlay finds the play that no other on the table beats, and whose side it is on.
func (s screen) lastPlay() (last rows.Row, by Seat) {
	var best cards.Play
	for _, r := range s.rows {
		if whole, ok := s.withSecondLine(r); ok {
			r = whole
		}
		play, ok := cards.Classify(handOf(ranksOf(r)))
		if !ok || last.Cards != nil && !play.Beats(best) {
			continue
		}
		best, last, by = play, r, Me
		if off := s.offCentre(r); off > 0.1 {
			by = Next
		} else if off < -0.1 {
			by = Previous
		}
	}
	return last, by
}

// withSecondLine joins a long play to its other line.
func (s screen) withSecondLine(r rows.Row) (rows.Row, bool) {
	for _, other := range s.rows {
		if whole, ok := join(r, other); ok && other.Top() != r.Top() {
			return whole, true
		}
	}
	return r, false
}

// seatings gives a layout of three hands for each landlord and turn that it may have.
// The landlord leads a puzzle or a new deal, and otherwise I do, unless a play is to be answered.
func (l layout) seatings(puzzle bool) (layouts []layout) {
	landlords, by := l.landlords(), l.facts.Three.By
	fresh := min(len(l.rows[myRow].Cards), len(l.rows[nextRow].Cards), len(l.rows[previousRow].Cards)) >= dealt
	for _, landlord := range landlords {
		turns := []Seat{Me, Next, Previous}
		if l.rows[tableRow].Cards != nil {
			turns = []Seat{(by + 1) % numSeats, (by + 2) % numSeats} // a pass is not read
		} else if puzzle || fresh {
			turns = []Seat{landlord}
		}
		if len(landlords) > 1 && len(turns) > 1 { // which is too much for one question
			turns, l.facts.Three.TurnAssumed = turns[:1], true
		}
		for _, turn := range turns {
			l.facts.Three.Landlord, l.facts.Three.Turn = landlord, turn
			layouts = append(layouts, l)
		}
	}
	return layouts
}

// landlords lists who may be the landlord. Only he can have had more cards than were dealt.
func (l layout) landlords() []Seat {
	held := [numSeats]int{len(l.rows[myRow].Cards), len(l.rows[nextRow].Cards), len(l.rows[previousRow].Cards)}
	held[l.facts.Three.By] += len(l.rows[tableRow].Cards)
	if seat := slices.IndexFunc(held[:], func(n int) bool { return n > dealt }); seat >= 0 {
		return []Seat{Seat(seat)}
	}
	return []Seat{Me, Next, Previous}
}
