package explain_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
	"github.com/canju/canju/engine/internal/cardstest"
	"github.com/canju/canju/engine/internal/naive"
	"github.com/canju/canju/engine/solve"
)

// walk checks that a branch is legal, keeps the player's wins and misses no reply. It counts the player's real decisions.
func walk(t *testing.T, ref naive.Solver, p cards.Position, player cards.Seat, b explain.Branch) (decisions int) {
	t.Helper()
	for _, play := range b.Turns {
		if !slices.Contains(p.Plays(), play) || p.Turn == player && ref.Value(p, play) != ref.Solve(p) {
			t.Fatalf("%v is illegal or a slip in %v", play, p)
		}
		if p.Turn == player && len(p.Plays()) > 1 {
			decisions++
		}
		p = p.Apply(play)
	}
	if b.Then != nil && (p.Turn == player || len(b.Then) != len(p.Plays())) {
		t.Fatalf("%v has %d branches", p, len(b.Then))
	}
	for _, next := range b.Then {
		decisions += walk(t, ref, p, player, next)
	}
	return decisions
}

func TestACribSheetKeepsTheWinAgainstEveryReply(t *testing.T) {
	for seed, g := range games() {
		rng, s := rand.New(rand.NewPCG(20, uint64(seed))), solve.New(solve.Options{})
		for i := range *positions / 5 {
			p := g.deal(rng)
			player := cards.Seat(i) % p.Seats
			sheet, _ := explain.Crib(t.Context(), s, p, player, s.Best(t.Context(), p).Play, 20)
			walk(t, naive.Solver{}, p, player, sheet)
		}
	}
}

func TestACribSheetRunsOnToTheFight(t *testing.T) {
	p := cardstest.Position(t, "45567899JQK/3469QAAA2R")
	sheet, ok := explain.Crib(t.Context(), solve.New(solve.Options{}), p, 0, play("45678"), 40)
	if want := []cards.Play{play("45678"), {}, play("99")}; !ok || !slices.Equal(sheet.Turns, want) {
		t.Errorf("it opens with %v, want %v", sheet.Turns, want)
	}
	if n := walk(t, naive.Solver{}, p, 0, sheet); n < 15 {
		t.Errorf("it settles only %d decisions", n)
	}
}
