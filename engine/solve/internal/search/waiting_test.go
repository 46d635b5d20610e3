package search

import (
	"math/rand/v2"
	"testing"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/cardstest"
	"github.com/canju/canju/engine/internal/moves"
	"github.com/canju/canju/engine/solve/internal/threads"
)

// drawWaiting deals one seat a few high cards and some weak plays, and the others low singles beside larger plays.
func drawWaiting(rng *rand.Rand) cards.Position {
	p, deck := cards.Position{Seats: 2 + cards.Seat(rng.IntN(2))}, cards.Deck
	give := func(seat cards.Seat, from, ranks, width, length int) {
		if h := moves.Run(cards.Rank(from+rng.IntN(ranks)), length).Times(width); deck.Holds(h) && p.Hands[seat].Len()+h.Len() <= 15-2*int(p.Seats)+*longer {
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
		}
		for singles := (1 + rng.IntN(5)) * bit(seat != waiter); singles > 0 || p.Hands[seat] == 0; singles-- {
			give(seat, 0, 10, 1, 1)
		}
		for range rng.IntN(3) {
			shape := [...][4]int{{0, 13, 2, 1}, {0, 13, 2, 1}, {0, 13, 3, 1}, {0, 13, 4, 1}, {0, 8, 1, 5}, {13, 1, 1, 2}, {9, 6, 1, 1}, {0, 9, 1, 1}}[rng.IntN(8)]
			give(seat, shape[0], shape[1], shape[2], shape[3])
		}
	}
	switch rng.IntN(8) {
	case 0:
		p.Rules.Wild = cards.WildOf(cards.Rank(rng.IntN(int(cards.BlackJoker))))
	case 1, 2:
		p.Rules.Ban = cards.KindsOf(cards.Pair + cards.Kind(rng.IntN(int(cards.Rocket-cards.Single))))
	}
	return p.LedBy(cards.Seat(rng.IntN(int(p.Seats))))
}

func TestAWaitingWinHolds(t *testing.T) {
	rng, plain := rand.New(rand.NewPCG(7, uint64(*scale))), New(cards.Rules{}, 0, 0, 1).searcher(threads.Unlimited())
	var againstOne, againstTwo int
	for range 1000 * *scale {
		p, s := drawWaiting(rng), plain
		if p.Rules != (cards.Rules{}) {
			s = New(p.Rules, 0, 0, 1).searcher(threads.Unlimited())
		}
		for turn, plays := 0, p.Plays(); turn < 4 && len(plays) > 0; turn, plays = turn+1, p.Plays() {
			for _, winner := range []side{landlord, farmers} {
				var claim proof
				ok := s.forcedWin(new(StateOf(p)), winner, &claim)
				if ok && !holds(p, claim) {
					t.Fatalf("%v: %+v is not so", p, claim)
				}
				if ok && claim.yields.after < cards.NumRanks { // a win that keeps the lead has no cut
					againstTwo += bit(p.Seats == 3 && winner == landlord)
					againstOne += bit(p.Seats == 2 || winner == farmers)
				}
			}
			p = p.Apply(plays[rng.IntN(len(plays))])
		}
	}
	if againstOne < 100 || againstTwo < 20 {
		t.Errorf("the rule applied %d times against one loser, and %d against two", againstOne, againstTwo)
	}
}

// Each position gives the losers one way to be rid of a low single or to take the lead, which a waiting win must allow for.
func TestAWaitingWinCountsEveryWayOut(t *testing.T) {
	for way, text := range map[string]string{
		"four with two":                  "4778TJQQQQ/A",
		"a straight":                     "6TJQKA/7777B",
		"the jokers go as a rocket":      "6666A/379TJBR/559JJQ",
		"a cover by a high card":         "K/34R/578A turn=1",
		"a cover by a bomb":              "K/34BR/5689JJJJQ turn=1",
		"a bomb":                         "77779TA/8/9 table=2",
		"a rocket":                       "8TT/99T2BR",
		"a higher straight":              "345667/56789K",
		"a higher straight and trio":     "34567999A/346789TQQQK turn=1",
		"a level pair is no stopper":     "3344T/344678T/2",
		"a pair above his last":          "AAB/8TT22/4557J2 turn=1 table=AA",
		"a pair that cannot ride":        "678899TQQ/R table=33",
		"a trio above his last":          "89R/3589J/4689TQQQ turn=1 table=444A",
		"a straight above his last":      "KKR/4/35789TJ2 turn=1 table=34567",
		"a weak trio must go last":       "3788J/88QK222 wild=7",
		"no single is left for an entry": "QKKK/7TQQB/5TJ turn=2",
		"a ban on kickers":               "4445T/R ban=trio-single",
		"a wild pair does not split":     "67JQ2BR/82 table=2 wild=8",
	} {
		p := cardstest.Position(t, text)
		s := New(p.Rules, 0, 0, 1).searcher(threads.Unlimited())
		for _, winner := range []side{landlord, farmers} {
			var claim proof
			if s.forcedWin(new(StateOf(p)), winner, &claim) && !holds(p, claim) {
				t.Errorf("%s, %v: %+v is not so", way, p, claim)
			}
		}
	}
}

func TestWinsThatNeedNoSearch(t *testing.T) {
	for way, text := range map[string]string{
		"he follows with the 4, and the A stops the reply": "34A/56K table=3",
		"nobody can follow the 10s":                        "4477TT/J table=88",
		"he leads the 3, and waits":                        "3KA/4568J2",
		"the single on the table is an entry":              "3KA/45679TTTT table=Q",
		"an entry for the lead, and one for a weak pair":   "4455KA/3679QQ turn=1",
		"an entry for a high card":                         "44QK/35792 turn=1",
		"the top pair goes as singles":                     "4455AA/36799JQQ turn=1",
		"a ban on a play that he lacks":                    "KA/3558J2 turn=1 ban=bomb",
		"a bomb takes an entry":                            "445555/3679922 turn=1",
		"one more lone card for a farmer's cover":          "44K/356/78K turn=1",
	} {
		p := cardstest.Position(t, text)
		var claim proof
		if s := New(p.Rules, 0, 0, 1).searcher(threads.Unlimited()); !s.forcedWin(new(StateOf(p)), landlord, &claim) || !holds(p, claim) {
			t.Errorf("%s, %v: got %+v", way, p, claim)
		}
	}
}

// A ban may be newer than the play on the table.
func TestAForcedWinDoesNotFollowWithABannedPair(t *testing.T) {
	p := cardstest.Position(t, "44A/56 table=33")
	p.Rules.Ban = cards.KindsOf(cards.Pair)
	var claim proof
	if s := New(p.Rules, 0, 0, 1).searcher(threads.Unlimited()); s.forcedWin(new(StateOf(p)), landlord, &claim) && !holds(p, claim) {
		t.Errorf("%+v is not so", claim)
	}
}
