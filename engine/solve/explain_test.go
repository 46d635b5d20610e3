package solve_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/cardstest"
	"github.com/canju/canju/engine/internal/naive"
	"github.com/canju/canju/engine/solve"
)

// replay checks that an explanation's line is a legal game, won by the side that the verdict names.
func replay(t *testing.T, root cards.Position, e solve.Explanation) {
	t.Helper()
	p := root
	for _, step := range e.Line {
		if step.Seat != p.Turn || !slices.Contains(p.Plays(), step.Play) {
			t.Fatalf("%v: %v is not legal in %v", root, step, p)
		}
		p = p.Apply(step.Play)
	}
	if winner, over := p.Winner(); !over || p.SameSide(winner, root.Turn) != (e.Verdict == cards.Win) {
		t.Fatalf("%v is a %v, but its line is %v", root, e.Verdict, e.Line)
	}
	if e.Verdict == cards.Win && e.Line[0].Play != e.Winning[0] {
		t.Fatalf("%v: the line opens with %v, not %v", root, e.Line[0].Play, e.Winning[0])
	}
}

// lengths is the naive count of the turns of a game that the winner hurries and the loser drags out.
type lengths struct {
	naive.Solver
	known map[cards.Position]int
}

func (l lengths) of(p cards.Position) int {
	if n, ok := l.known[p]; ok || len(p.Plays()) == 0 {
		return n
	}
	var all []int
	for _, play := range p.Plays() {
		if l.Value(p, play) == l.Solve(p) {
			all = append(all, 1+l.of(p.Apply(play)))
		}
	}
	if l.known[p] = slices.Max(all); l.Solve(p) == cards.Win {
		l.known[p] = slices.Min(all)
	}
	return l.known[p]
}

func TestExplanationsAgreeWithNaiveSolver(t *testing.T) {
	rng, used := rand.New(rand.NewPCG(2, 2)), solve.New(solve.Options{})
	for i := range *positions / 6 {
		p := naive.Awkward(rng, 2, 6)
		if i%3 == 0 {
			p = naive.Awkward(rng, 3, 4)
		}
		if i%4 == 0 && p.Leading() && !p.Hands[0].Lowest().IsJoker() {
			p = cardstest.Position(t, fmt.Sprint(p, " wild=", p.Hands[0].Lowest()))
		}
		reference := lengths{naive.Solver{}, map[cards.Position]int{}}
		e := solve.New(solve.Options{}).Explain(t.Context(), p, time.Hour)
		replay(t, p, e)
		if again := used.Explain(t.Context(), p, time.Hour); !reflect.DeepEqual(e, again) {
			t.Errorf("%v: a new solver says %v, and a used one %v", p, e, again)
		}
		if best := used.Best(t.Context(), p); best != (solve.Choice{Play: e.Line[0].Play, Verdict: e.Verdict}) {
			t.Errorf("%v: the best play is %v, but the line is %v", p, best, e.Line)
		}
		if got, want := naive.Names(e.Winning), naive.Names(reference.Winning(p)); !e.Complete || !slices.Equal(got, want) {
			t.Errorf("%v: won by %v, want %v", p, got, want)
		}
		at := p
		for turn, step := range e.Line {
			winning := naive.Names(reference.Winning(at))
			for _, play := range reference.Winning(at) {
				if reference.of(at.Apply(play)) < reference.of(at.Apply(step.Play)) {
					t.Fatalf("%v: in %v, %v is quicker at turn %d", p, e.Line, play, turn)
				}
			}
			if only := len(winning) == 1 && len(at.Plays()) > 1 && step.Play.Cards != at.Mover(); only != slices.Contains(e.Only, turn) {
				t.Fatalf("%v: in %v, turn %d is won by %v, but the only-moves are %v", p, e.Line, turn, winning, e.Only)
			}
			at = at.Apply(step.Play)
		}
		for _, r := range e.Replies {
			at = p.Apply(e.Winning[0])
			for _, step := range []cards.Step{r.If, r.Then} {
				for at.Turn != step.Seat && !at.Leading() {
					at = at.Apply(cards.Play{})
				}
				if ours := p.SameSide(p.Turn, step.Seat); at.Turn != step.Seat || !slices.Contains(at.Plays(), step.Play) ||
					ours != (step == r.Then) || ours != (reference.Value(at, step.Play) == cards.Win) {
					t.Fatalf("%v: the reply %v does not hold", p, r)
				}
				at = at.Apply(step.Play)
			}
		}
	}
}

func TestLinesAreNatural(t *testing.T) {
	for _, row := range []struct{ why, position, line string }{
		{"the shortest win", "5TTJJQQ/22", "TTJJQQ pass 5"},
		{"the low card rides as the kicker", "3AAA2/45", "3AAA pass 2"},
		{"the loser beats what he can", "3KK2/4AA", "3 4 2 pass KK"},
		{"a pass would last longer, but the trio is worth beating", "QK222/8A table=555 ban=trio-single", "222 pass Q A pass 8"},
		{"the loser holds back what would only waste a turn", "4667888KKA/36779QA22B", "4888 pass 66 22 pass 3 A B pass 6 K A pass 9 K pass 7"},
		{"the loser makes the winner find a pass", "5669KKA2/889KK2", "9 2 pass KK pass 88 KK pass 66 pass A pass 2 pass 5"},
		{"a hand that can go out does", "33344456/3456", "33344456"},
	} {
		var got []string
		for _, step := range solve.New(solve.Options{}).Line(t.Context(), cardstest.Position(t, row.position)) {
			got = append(got, step.Play.String())
		}
		if strings.Join(got, " ") != row.line {
			t.Errorf("%s: %s goes %v, want %s", row.why, row.position, got, row.line)
		}
	}
}
