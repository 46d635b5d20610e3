package search

import (
	"math/rand/v2"
	"testing"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/hand"
	"github.com/canju/canju/engine/internal/moves"
	"github.com/canju/canju/engine/solve/internal/threads"
)

// waits gives the proof that the side wins by waiting, if it does so and has no forced win.
func waits(s *searcher, p cards.Position, winner side) (claim proof, ok bool) {
	at := new(StateOf(p))
	if !s.forcedWin(at, winner, &claim) {
		return claim, false
	}
	seat, losers := finisher(claim.out), hand.Losers{at.Hands[cards.Landlord]}
	if winner == landlord {
		losers = hand.Losers(at.Hands[cards.After:])
	}
	_, forced := hand.ForcedWin(s.layouts.Of(at.Hands[seat]), &losers, at.Table, s.rules)
	return claim, !forced || !at.inTrick(seat)
}

// drawWaiting deals one seat a few high cards, and the others low singles beside larger plays.
func drawWaiting(rng *rand.Rand) cards.Position {
	p, deck := cards.Position{Seats: 3 - cards.Seat(rng.IntN(6)/5)}, cards.Deck
	give := func(seat cards.Seat, from, ranks, width, length int) {
		if h := moves.Run(cards.Rank(from+rng.IntN(ranks)), length).Times(width); deck.Holds(h) && p.Hands[seat].Len()+h.Len() <= 10+*longer {
			deck, p.Hands[seat] = deck-h, p.Hands[seat]+h
		}
	}
	waiter := cards.Seat(rng.IntN(int(p.Seats)) * rng.IntN(2))
	for seat := range p.Seats {
		if seat == waiter {
			give(seat, 9, 6, 1, 1)
			for range rng.IntN(3) {
				give(seat, 5, 10, 1+rng.IntN(3)/2, 1)
			}
			continue
		}
		for singles := 1 + rng.IntN(4); singles > 0 || p.Hands[seat] == 0; singles-- {
			give(seat, 0, 10, 1, 1)
		}
		for range rng.IntN(3) {
			shape := [...][4]int{{0, 13, 2, 1}, {0, 13, 3, 1}, {0, 13, 4, 1}, {0, 8, 1, 5}, {13, 1, 1, 2}, {9, 6, 1, 1}}[rng.IntN(6)]
			give(seat, shape[0], shape[1], shape[2], shape[3])
		}
	}
	switch rng.IntN(8) {
	case 0:
		p.Rules.Wild = cards.WildOf(cards.Rank(rng.IntN(int(cards.BlackJoker))))
	case 1:
		p.Rules.Ban = cards.KindsOf(cards.Pair + cards.Kind(rng.IntN(int(cards.Rocket-cards.Single))))
	}
	return p.LedBy(cards.Seat(rng.IntN(int(p.Seats))))
}

func TestAWaitingWinHolds(t *testing.T) {
	rng, plain := rand.New(rand.NewPCG(7, uint64(*scale))), New(cards.Rules{}, 0, 0, 1).searcher(threads.Unlimited())
	var withCut, without int
	for range 1000 * *scale {
		p, s := drawWaiting(rng), plain
		if p.Rules != (cards.Rules{}) {
			s = New(p.Rules, 0, 0, 1).searcher(threads.Unlimited())
		}
		for turn, plays := 0, p.Plays(); turn < 4 && len(plays) > 0; turn, plays = turn+1, p.Plays() {
			for _, winner := range []side{landlord, farmers} {
				claim, ok := waits(s, p, winner)
				if ok && !holds(p, claim) {
					t.Fatalf("%v: %+v is not so", p, claim)
				}
				withCut += bit(ok && claim.yields.after < cards.NumRanks)
				without += bit(ok && claim.yields.after == cards.NumRanks)
			}
			p = p.Apply(plays[rng.IntN(len(plays))])
		}
	}
	if withCut < 20 || without < 10 {
		t.Errorf("the rule applied %d times with a cut, and %d without", withCut, without)
	}
}

// Each position gives the losers one way to be rid of a low single, which a waiting win must allow for.
func TestAWaitingWinCountsEveryWayOut(t *testing.T) {
	s := New(cards.Rules{}, 0, 0, 1).searcher(threads.Unlimited())
	for way, text := range map[string]string{
		"four with two":             "3456666/R",
		"a straight":                "34567889/K",
		"a cover by a high card":    "K/34R/578A turn=1",
		"a cover by a bomb":         "K/34BR/5689JJJJQ turn=1",
		"a lead won by a high card": "K/3R/578A turn=2",
		"a lead won by a pair":      "K/399/4668T turn=2",
		"a lead won by a straight":  "K/3789TJ/345679Q turn=2",
	} {
		p, err := cards.ParsePosition(text)
		if err != nil {
			t.Fatal(err)
		}
		for _, winner := range []side{landlord, farmers} {
			if claim, ok := waits(s, p, winner); ok && !holds(p, claim) {
				t.Errorf("%s, %v: %+v is not so", way, p, claim)
			}
		}
	}
}

func TestAForcedWinBeginsWithTheLowestPlay(t *testing.T) {
	s := New(cards.Rules{}, 0, 0, 1).searcher(threads.Unlimited())
	for text, want := range map[string]bool{
		"34A/56K table=3":       true,  // the 4, and the A stops the reply
		"4477TT/J table=88":     true,  // nobody can follow the 10s
		"3KA/4568J2":            true,  // he leads the 3, and waits
		"3KA/45679TTTT table=Q": false, // the K may be bombed before he leads the 3
	} {
		p, err := cards.ParsePosition(text)
		if err != nil {
			t.Fatal(err)
		}
		var claim proof
		if ok := s.forcedWin(new(StateOf(p)), landlord, &claim); ok != want || ok && !holds(p, claim) {
			t.Errorf("%v: proved %v as %+v, want %v", p, ok, claim, want)
		}
	}
}
