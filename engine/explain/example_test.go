package explain_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
	"github.com/canju/canju/engine/internal/cardstest"
	"github.com/canju/canju/engine/internal/naive"
	"github.com/canju/canju/engine/solve"
)

func ExampleWhy() {
	ctx, s := context.Background(), solve.New(solve.Options{})
	p, _ := cards.ParsePosition("5TTJJQQ/22")
	r := explain.Why(ctx, s, p, s.Best(ctx, p).Play)
	for _, f := range r.Facts {
		fmt.Println(f.Kind, f.Plays)
	}
	fmt.Println(r.Trap.Play, "is met by", r.Trap.Reply)
	// Output:
	// holds [22]
	// unbeatable [TTJJQQ]
	// runs [5]
	// TT is met by [22]
}

func TestNothingIsSaidOnceTheContextHasEnded(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := cardstest.Position(t, "3355667899JQQKKKAAA2/344556778TJJK222R")
	if r := explain.Why(ctx, solve.New(solve.Options{}), p, p.Plays()[0]); r.Verdict != cards.Unknown || r.Facts != nil || r.Trap != nil {
		t.Errorf("got %+v", r)
	}
}

// BenchmarkWhy asks about each level of the apps with a solver that has learnt nothing.
func BenchmarkWhy(b *testing.B) {
	s := solve.New(solve.Options{})
	for _, level := range naive.Records(b, "../testdata/app-levels.tsv") {
		play := s.Solve(b.Context(), level.Position).Play
		b.Run(level.Position.Hands[0].String(), func(b *testing.B) {
			for b.Loop() {
				s.Reset()
				explain.Why(b.Context(), s, level.Position, play)
			}
		})
	}
}
