package solve_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/canju/canju/engine/bench"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/solve"
)

var (
	auditDeals    = flag.Int("deals", 2, "how many deals of each sort to audit")
	auditNodes    = flag.Uint64("nodes", 10_000, "the budget of each of the audit's searches")
	auditVariants = flag.Int("variants", 11, "how many of the eleven variants of the solver get each deal, by turns")
)

const sampledMoves = 8

// tally counts the checks of one kind.
type tally struct{ made, unknown int }

// auditor checks deals too large for the naive solver against the solver itself, asked in other ways.
type auditor struct {
	*testing.T
	rng         *rand.Rand
	usual, warm *solve.Solver
	variants    []variant
	tallies     map[string]*tally
}

type variant struct {
	name   string
	solver *solve.Solver
}

func newAuditor(t *testing.T) *auditor {
	a := &auditor{T: t, rng: rand.New(rand.NewPCG(*seed, 3)), usual: solve.New(solve.Options{}), warm: solve.New(solve.Options{}), tallies: map[string]*tally{}}
	a.variants = []variant{
		{"a tiny table", solve.New(solve.Options{Memory: 1})},
		{"two threads", solve.New(solve.Options{Threads: 2})},
		{"five threads and a tiny table", solve.New(solve.Options{Threads: 5, Memory: 1})},
	}
	for off := solve.Techniques(1); off&solve.AllTechniques != 0; off <<= 1 {
		a.variants = append(a.variants, variant{"without " + off.String(), solve.New(solve.Options{Without: off})})
	}
	return a
}

// afresh makes a solver start from nothing.
func afresh(s *solve.Solver) *solve.Solver {
	s.Reset()
	s.Budget(*auditNodes)
	return s
}

// check fails if a verdict contradicts the one wanted. Unless both are known, it counts as unknown.
func (a *auditor) check(kind string, got, want cards.Verdict, of string) {
	if a.tallies[kind] == nil {
		a.tallies[kind] = new(tally)
	}
	if a.tallies[kind].made++; got == cards.Unknown || want == cards.Unknown {
		a.tallies[kind].unknown++
	} else if got == want.Opposite() {
		a.Errorf("%s: %s is a %v, want a %v", kind, of, got, want)
	}
}

func (a *auditor) audit(p cards.Position) {
	r := afresh(a.usual).Solve(a.Context(), p)
	a.check("the deal", r.Verdict, r.Verdict, p.String())
	a.auditMoves(p, r)
	if r.Verdict == cards.Unknown {
		return
	}
	for range min(*auditVariants, len(a.variants)) {
		v := a.variants[0]
		a.variants = append(a.variants[1:], v)
		a.check(v.name, afresh(v.solver).Solve(a.Context(), p).Verdict, r.Verdict, p.String())
	}
	for name, same := range disguises(p) {
		a.check(name, afresh(a.usual).Solve(a.Context(), same).Verdict, r.Verdict, same.String())
	}
}

// auditMoves checks that a verdict is the best of its moves', each solved from nothing: a
// win's own play wins, and no play wins a loss. A win allows any verdict of its
// other plays, so those are compared with a solver that keeps its table from one to the next.
func (a *auditor) auditMoves(p cards.Position, r solve.Result) {
	if r.Verdict == cards.Win {
		a.check("the winning play", afresh(a.usual).Value(a.Context(), p, r.Play), cards.Win, fmt.Sprint(r.Play, " in ", p))
	}
	a.warm.Reset()
	plays := p.Plays()
	for _, i := range a.rng.Perm(len(plays))[:min(sampledMoves, len(plays))] {
		want := r.Verdict
		if want != cards.Loss {
			a.warm.Budget(*auditNodes)
			want = a.warm.Value(a.Context(), p, plays[i])
		}
		a.check("sampled moves", afresh(a.usual).Value(a.Context(), p, plays[i]), want, fmt.Sprint(plays[i], " in ", p))
	}
}

// disguises gives p as other positions with the same verdict, which other code proves:
// a farmer's wins are stored and found apart from the landlord's, and three hands apart from two.
func disguises(p cards.Position) map[string]cards.Position {
	same := map[string]cards.Position{}
	if p.Seats != 2 {
		return same
	}
	swapped := p
	swapped.Hands[0], swapped.Hands[1] = p.Hands[1], p.Hands[0]
	same["seats swapped"] = swapped.LedBy(1)
	if three := cards.Of(cards.Three, 1); cards.Deck.Holds(p.Hands[0] + p.Hands[1] + three) {
		p.Seats, p.Hands[cards.Before] = 3, three // he can never play
		same["a partner with one 3"] = p
	}
	return same
}

func TestAudit(t *testing.T) {
	for _, sort := range []struct {
		name string
		bench.Deal
		bans bool
	}{
		{"17-15", bench.Deal{Sizes: bench.Sizes{17, 15}}, false},
		{"13-11-11", bench.Deal{Sizes: bench.Sizes{13, 11, 11}}, false},
		{"wild-15-12", bench.Deal{Sizes: bench.Sizes{15, 12}, Wild: true}, false},
		{"banned-17-10", bench.Deal{Sizes: bench.Sizes{17, 10}}, true},
		{"banned-wild-10-8-8", bench.Deal{Sizes: bench.Sizes{10, 8, 8}, Wild: true}, true},
	} {
		t.Run(sort.name, func(t *testing.T) {
			a := newAuditor(t)
			for _, c := range sort.Random(*auditDeals, *seed) {
				if sort.bans {
					c.Position.Rules.Ban = cards.Kinds(a.rng.Uint32()&a.rng.Uint32()) & cards.AllKinds &^ cards.KindsOf(cards.Single, cards.Pair)
				}
				a.audit(c.Position)
			}
			for _, kind := range slices.Sorted(maps.Keys(a.tallies)) {
				t.Logf("%s: %d, of which %d unknown", kind, a.tallies[kind].made, a.tallies[kind].unknown)
			}
			// Under 5% may be unknown, but a short run is allowed two hard deals.
			if moves := a.tallies["sampled moves"]; moves.unknown >= max(moves.made/20, 2*sampledMoves) {
				t.Errorf("too few moves were settled: %+v", moves)
			}
		})
	}
}
