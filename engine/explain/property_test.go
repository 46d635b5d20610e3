package explain_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
	"github.com/canju/canju/engine/internal/cardstest"
	"github.com/canju/canju/engine/internal/naive"
	"github.com/canju/canju/engine/solve"
)

var positions = flag.Int("positions", 50, "random positions of each sort of game")

// game is a sort of game that the property tests deal.
type game struct {
	name        string
	seats       cards.Seat
	most        int // cards in a hand
	bans, wilds bool
}

func games() []game {
	return []game{{"two hands", 2, 8, false, false}, {"three hands", 3, 5, false, false}, {"bans", 2, 8, true, false}, {"wild cards", 2, 6, false, true},
		{"three hands, bans and wild cards", 3, 4, true, true}}
}

func (g game) deal(rng *rand.Rand) cards.Position {
	for {
		p := naive.Awkward(rng, g.seats, g.most)
		ranks := p.Hands[rng.IntN(int(g.seats))].Ranks()
		wild := ranks[rng.IntN(len(ranks))]
		if (p.Rules.Ban != 0) != g.bans || g.wilds && (wild.IsJoker() || p.Table.Cards.Count(wild) > 0) {
			continue
		}
		if g.wilds {
			p.Rules.Wild = cards.WildOf(wild)
		}
		return p
	}
}

func TestEveryStatementAgreesWithNaiveSolver(t *testing.T) {
	seen := map[explain.Kind]int{}
	rare := []string{"4667788QK2/334455QK2", "367777TTJ/448TJAAR", "377899KK/6TTA", "346999Q2/34JAAR", "3345577TK/46688Q", "566668/57899T wild=6", "QK2/3349TJ/4A turn=1"} // with facts that small hands seldom have
	for seed, g := range games() {
		rng, s, kinds := rand.New(rand.NewPCG(17, uint64(seed))), solve.New(solve.Options{}), map[explain.Kind]bool{}
		for i := range *positions {
			p := g.deal(rng)
			if seed == 0 && i < len(rare) {
				p = cardstest.Position(t, rare[i])
			}
			ref, plays := referee{naive.Solver{}, p}, p.Plays()
			for _, play := range []cards.Play{s.Best(t.Context(), p).Play, plays[rng.IntN(len(plays))]} {
				r := explain.Why(t.Context(), s, p, play)
				for _, f := range ref.reason(t, play, r) {
					seen[f.Kind]++
					kinds[f.Kind] = true
				}
			}
		}
		if len(kinds) < 15 {
			t.Errorf("%s: only %d kinds of fact were met", g.name, len(kinds))
		}
	}
	for kind := range explain.AnyPlay + 1 {
		if seen[kind] == 0 {
			t.Errorf("no %v fact was met", kind)
		}
	}
	t.Log(seen)
}

func TestEachHintRulesOutAnotherLosingPlay(t *testing.T) {
	for seed, g := range games() {
		rng, s := rand.New(rand.NewPCG(18, uint64(seed))), solve.New(solve.Options{})
		for range *positions / 2 {
			p := g.deal(rng)
			ref, hints := referee{naive.Solver{}, p}, explain.Hints(t.Context(), s, p)
			winning := ref.Winning(p)
			if choice := len(winning) > 0 && len(winning) < len(p.Plays()); choice != (len(hints) > 0) || len(hints) > explain.MostHints {
				t.Fatalf("%v is won by %v, and has %d hints", p, winning, len(hints))
			}
			var out []cards.Play
			for i, h := range hints {
				ref.trap(t, h.Trap)
				if !slices.Contains(winning, h.Play) || h.Play != hints[0].Play || slices.Contains(out, h.Trap.Play) ||
					(h.Kind == explain.ThisPlay) != (i == len(hints)-1) || h.Kind == explain.ThisKind && h.Trap.Play.Kind == h.Play.Kind {
					t.Fatalf("%v: hint %d of %+v does not help", p, i, hints)
				}
				out = append(out, h.Trap.Play)
			}
		}
	}
}

// referee checks statements about a position by brute force, as their kinds define them.
type referee struct {
	naive.Solver
	root cards.Position
}

// reason checks a whole reason, and gives its facts.
func (ref referee) reason(t *testing.T, asked cards.Play, r explain.Reason) []explain.Fact {
	t.Helper()
	p := ref.root
	thrown := ref.Value(p, asked) != ref.Solve(p)
	if r.Verdict != ref.Solve(p) || ref.Value(p, r.Play) != r.Verdict || thrown == (r.Play == asked) || thrown && r.Trap.Play != asked {
		t.Fatalf("%v: asked about %v, got %+v", p, asked, r)
	}
	ref.facts(t, r.Facts)
	if r.Trap == nil {
		if r.Verdict == cards.Win && r.Play.Cards != p.Mover() && len(ref.Winning(p)) < len(p.Plays()) {
			t.Fatalf("%v: some play loses, but there is no trap", p)
		}
		return r.Facts
	}
	ref.trap(t, *r.Trap)
	return slices.Concat(r.Facts, r.Trap.Facts)
}

func (ref referee) trap(t *testing.T, trap explain.Trap) {
	t.Helper()
	p := ref.root
	for _, play := range append([]cards.Play{trap.Play}, trap.Reply...) {
		if !slices.Contains(p.Plays(), play) || (ref.Value(p, play) == cards.Loss) != p.SameSide(p.Turn, ref.root.Turn) {
			t.Fatalf("%v: the trap %+v fails at %v", ref.root, trap, play)
		}
		p = p.Apply(play)
	}
	ref.facts(t, trap.Facts)
}

func (ref referee) facts(t *testing.T, facts []explain.Fact) {
	t.Helper()
	for _, f := range facts {
		if err := ref.fact(f); err != nil {
			t.Fatalf("%v: %v: %+v", ref.root, err, f)
		}
	}
}

func (ref referee) fact(f explain.Fact) error {
	c := claim{referee: ref, Fact: f, p: ref.root}
	for _, play := range f.After {
		if !slices.Contains(c.p.Plays(), play) {
			return fmt.Errorf("%v is illegal", play)
		}
		c.before, c.p = c.p, c.p.Apply(play)
	}
	if past := f.Kind == explain.Draws || f.Kind == explain.Finishes || f.Kind == explain.Feeds; !past && !all(f.Plays, c.held) {
		return fmt.Errorf("seat %d does not hold the plays", f.Seat)
	}
	if !c.holds() {
		return fmt.Errorf("false in %v", c.p)
	}
	return nil
}
