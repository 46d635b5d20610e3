package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/moves"
	"github.com/canju/canju/engine/internal/naive"
	"github.com/canju/canju/engine/solve/internal/threads"
)

// Outlasting and solo wins are checked here: the search leans on them, and its proof must still hold.
func TestTheSearchsProofHolds(t *testing.T) {
	outlasted, solo := 0, 0
	forAwkward(t, 200, 200, func(t *testing.T, _ *rand.Rand, p cards.Position, s *searcher) int {
		claim, nodes := s.prove(p), s.nodes
		if !holds(p, claim) {
			t.Fatalf("%v: %+v is not so", p, claim)
		}
		differs := func(off Techniques) int {
			s.Reset()
			s.off = off
			s.prove(p)
			s.off = 0
			return bit(s.nodes != nodes)
		}
		outlasted, solo = outlasted+differs(Outlasting), solo+differs(SoloWins)
		return 1
	})
	if outlasted < 10 || solo < 10 {
		t.Errorf("outlasting applied %d times, and solo wins %d", outlasted, solo)
	}
}

func TestAForcedWinHolds(t *testing.T) {
	forAwkward(t, 500, 50, func(t *testing.T, _ *rand.Rand, p cards.Position, s *searcher) (applied int) {
		for _, winner := range []side{landlord, farmers} {
			var claim proof
			if s.forcedWin(new(StateOf(p)), winner, &claim) {
				if applied++; !holds(p, claim) {
					t.Fatalf("%v: %+v is not so", p, claim)
				}
			}
		}
		return applied
	})
}

func TestASkippedMoveIsNeverTheOnlyWin(t *testing.T) {
	forAwkward(t, 250, 30, func(t *testing.T, _ *rand.Rand, p cards.Position, s *searcher) int {
		at, reference := new(StateOf(p)), naive.Solver{}
		kept := s.rules.Append(nil, p.Mover(), at.Table, 0)
		if spare := s.worthSparing(at); spare != 0 {
			kept = s.rules.Append(kept, p.Mover(), at.Table, spare)
		}
		kept = slices.DeleteFunc(kept, func(m moves.Move) bool { return dominated(m, at, s.rules) })
		all := p.Rules.Plays(p.Mover(), p.Table)
		if len(kept) < len(all) && !slices.ContainsFunc(kept, func(m moves.Move) bool { return reference.Value(p, s.rules.Play(m)) == cards.Win }) &&
			slices.ContainsFunc(all, func(play cards.Play) bool { return reference.Value(p, play) == cards.Win }) {
			t.Fatalf("%v: every winning play is skipped", p)
		}
		return len(all) - len(kept)
	})
}

// A proved position is changed a little, for better or worse. Whatever the table then says must be so.
func TestTheTableAnswersOnlyWhatItsProofsProve(t *testing.T) {
	forAwkward(t, 100, 150, func(t *testing.T, rng *rand.Rand, p cards.Position, s *searcher) (answered int) {
		s.prove(p)
		for i := range 24 {
			near := p
			if i%3 == 0 { // the proofs below the root are tried too
				if near = near.Apply(near.Plays()[rng.IntN(len(near.Plays()))]); near.Hands[p.Turn] == 0 {
					continue
				}
			}
			for range 1 + i%2 {
				near = naive.Nearby(rng, near, cards.Seat(rng.IntN(int(p.Seats))))
			}
			if near.Table.Len == 1 && rng.IntN(2) == 0 {
				near.Table.Rank = cards.Rank(rng.IntN(int(cards.BlackJoker)))
			}
			for _, winner := range []side{landlord, farmers} {
				var claim proof
				if s.table.find(new(StateOf(near)), winner, &claim) {
					if answered++; !holds(near, claim) {
						t.Fatalf("the proof of %v is false of %v on %+v: %+v", p, near, near.Table, claim)
					}
				}
			}
		}
		return answered
	})
}

func TestPlaySkipsOnlyForcedPasses(t *testing.T) {
	forAwkward(t, 101, 50, func(t *testing.T, rng *rand.Rand, p cards.Position, s *searcher) int {
		play := p.Plays()[rng.IntN(len(p.Plays()))]
		if play.Cards == p.Mover() {
			return 0
		}
		got, want := StateOf(p), p.Apply(play)
		for got.play(moves.Move{Cards: play.Cards, Table: moves.TableOf(play)}, s.rules); StateOf(want) != got; want = want.Apply(cards.Play{}) {
			if want.CanBeat() {
				t.Fatalf("%v after %v is %+v, want %v", p, play, got, want)
			}
		}
		return 1
	})
}

// The assembly does not check them.
func TestFeaturesStayInsideTheNetwork(t *testing.T) {
	for _, sort := range naive.Sorts(0) {
		rng := rand.New(rand.NewPCG(6, 1))
		sort.Most = map[cards.Seat]int{2: 15, 3: 13}[sort.Seats] // and five more in a large hand
		for range 150 {
			p := sort.Draw(rng)
			features, _ := New(p.Rules, 0, 0, 1).searcher(threads.Unlimited()).evaluator.describe(new(StateOf(p)))
			if most := int(slices.Max(features)); most >= threeHandFeatures || p.Seats == 2 && most >= twoHandFeatures {
				t.Fatalf("%v: %v", p, features)
			}
		}
	}
}
