package solve_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/cardstest"
	"github.com/canju/canju/engine/internal/naive"
	"github.com/canju/canju/engine/solve"
)

var (
	positions = flag.Int("positions", 70, "how many random positions of each sort to compare with the naive solver")
	seed      = flag.Uint64("seed", 1, "fixes those positions")
	longer    = flag.Int("longer", 0, "how many more cards their hands may hold")
	whole     = flag.Bool("whole", false, "check the large recorded positions in full too")
)

// Deals worth several thousand nodes each, enough for helper threads to start.
const (
	hardLoss  = "33556678999TJJQQKKA2/3346789TTQQKKA2BR"
	hardWin   = "335555677899JQKA222B/3446889TTTQKKAA2R"
	hardThree = "3456799TJQ22B/444689JKAAR/35678TQKKA2"
)

func winning(choices []solve.Choice) []cards.Play {
	var plays []cards.Play
	for _, c := range choices {
		if c.Verdict == cards.Win {
			plays = append(plays, c.Play)
		}
	}
	return plays
}

func TestRecordedWinningPlays(t *testing.T) {
	s := solve.New(solve.Options{})
	for _, file := range []string{"two-hands.tsv", "three-hands.tsv", "wild.tsv", "published.tsv"} {
		for _, r := range naive.Records(t, "../testdata/"+file) {
			p := r.Position
			if r.Verdict == cards.Unknown {
				continue
			}
			s.Reset()
			e := s.Explain(t.Context(), p, 0)
			if replay(t, p, e); e.Verdict != r.Verdict {
				t.Errorf("%v: %v, want %v", p, e.Verdict, r.Verdict)
			}
			if !*whole && file == "two-hands.tsv" && (p.Hands[0]+p.Hands[1]).Len() > 20 {
				continue
			}
			if got := naive.Names(winning(s.Choices(t.Context(), p))); !slices.Equal(got, r.Winning) {
				t.Errorf("%v: won by %v, want %v", p, got, r.Winning)
			}
		}
	}
}

// The counts sign the search, on any processor and under the build tag purego. A
// change that moves them must be meant, and measured with canju bench.
func TestRecordedDealsTakeTheirPinnedNodes(t *testing.T) {
	for _, pin := range []struct {
		file         string
		first, nodes int
	}{{"full-deals.tsv", 20, 14203}, {"three-hands-large.tsv", 20, 16505}, {"wild.tsv", 200, 1052}} {
		s, nodes := solve.New(solve.Options{}), 0
		for _, r := range naive.Records(t, "../testdata/"+pin.file)[:pin.first] {
			s.Reset()
			s.Budget(5000)
			if got := s.Solve(t.Context(), r.Position).Verdict; got != cards.Unknown && got == r.Verdict.Opposite() {
				t.Errorf("%v: %v, want %v", r.Position, got, r.Verdict)
			}
			nodes += int(s.Nodes())
		}
		if nodes != pin.nodes {
			t.Errorf("%s: %d nodes, pinned at %d", pin.file, nodes, pin.nodes)
		}
	}
}

// longLoss takes long enough for the networks to be trained on it, and then takes these nodes.
const longLoss, longLossNodes = "3345668889TJJKKAA22R/345677899TTJQQA2B/344556779TJQQKKA2", 31668

func TestASearchThatLearnsTakesItsPinnedNodes(t *testing.T) {
	s := solve.New(solve.Options{})
	s.Budget(6000)
	s.Solve(t.Context(), cardstest.Position(t, longLoss)) // a Reset must undo what this learns
	if s.Reset(); s.Solve(t.Context(), cardstest.Position(t, longLoss)).Verdict != cards.Loss || s.Nodes() != longLossNodes {
		t.Errorf("%d nodes, pinned at a loss in %d", s.Nodes(), longLossNodes)
	}
}

func TestASearchIsLongerIfItMayNotLearn(t *testing.T) {
	for _, o := range []solve.Options{{Without: solve.Learning}, {Memory: 16 << 20}} {
		s := solve.New(o)
		if s.Budget(longLossNodes * 3 / 2); s.Solve(t.Context(), cardstest.Position(t, longLoss)).Verdict != cards.Unknown {
			t.Errorf("with %+v, the search took only %d nodes", o, s.Nodes())
		}
	}
}

// Each position is followed down a random line with one solver, so that what
// it proves of one position is tried on many like it.
func TestAgreesWithNaiveSolver(t *testing.T) {
	for _, sort := range naive.Sorts(*longer) {
		t.Run(sort.Name, func(t *testing.T) {
			rng, s := rand.New(rand.NewPCG(*seed, 1)), solve.New(solve.Options{})
			for range *positions {
				p, reference := sort.Draw(rng), naive.Solver{}
				for plays := p.Plays(); len(plays) > 0; plays = p.Plays() {
					want := reference.Winning(p)
					if got := s.Solve(t.Context(), p); got.Verdict != reference.Solve(p) || want != nil && !slices.Contains(want, got.Play) {
						t.Fatalf("%v: %v by %v, but it is won by %v", p, got.Verdict, got.Play, want)
					}
					for _, play := range plays {
						if got := s.Value(t.Context(), p, play); got != reference.Value(p, play) {
							t.Fatalf("%v: %v is a %v, but it is won by %v", p, play, got, want)
						}
					}
					p = p.Apply(plays[rng.IntN(len(plays))])
				}
			}
		})
	}
}

// Positions that once tripped a rule, or would trip one that holds for two hands.
func TestTraps(t *testing.T) {
	for _, row := range []struct{ why, position string }{
		{"only the lower single feeds the partner", "KK/35/4 turn=1"},
		{"the low single feeds the partner where the landlord cannot beat the higher", "TJ/8J/48TR"},
		{"a farmer must pass though able to beat", "44/3A/5K turn=1 table=2 by=0"},
		{"a farmer must overtake the partner", "5/34/6A turn=2 table=4 by=1"},
		{"three wild cards and a joker are any trio with a kicker", "45AAA/333B wild=3"},
		{"four with two may carry one joker, but not both", "33335BR/4444 ban=rocket"},
		{"a wild card alone is its own rank", "3K/4 wild=3 table=A"},
	} {
		p := cardstest.Position(t, row.position)
		got, want := winning(solve.New(solve.Options{}).Choices(t.Context(), p)), naive.Solver{}.Winning(p)
		if !slices.Equal(naive.Names(got), naive.Names(want)) {
			t.Errorf("%s: %v is won by %v, want %v", row.why, p, got, want)
		}
	}
}

func TestASearchCutShortLeavesNothingFalse(t *testing.T) {
	s := solve.New(solve.Options{})
	for _, r := range naive.Records(t, "../testdata/three-hands.tsv")[:200] {
		got := cards.Unknown
		for nodes := uint64(1); got == cards.Unknown; nodes += 1 + nodes/2 {
			s.Budget(nodes)
			got = s.Solve(t.Context(), r.Position).Verdict
		}
		if got != r.Verdict {
			t.Errorf("%v: %v, want %v", r.Position, got, r.Verdict)
		}
	}
}

func TestResetRepeatsASearch(t *testing.T) {
	rng, used := rand.New(rand.NewPCG(3, 2)), solve.New(solve.Options{})
	for range 10 {
		p, fresh := naive.Deal(rng, 10, 8, 8), solve.New(solve.Options{})
		used.Reset()
		if a, b := used.Solve(t.Context(), p), fresh.Solve(t.Context(), p); a != b || used.Nodes() != fresh.Nodes() {
			t.Errorf("%v: %v in %d nodes after a reset, but %v in %d when new", p, a, used.Nodes(), b, fresh.Nodes())
		}
	}
}

// A ban on pairs is rare in training, so the network may be sure and wrong.
func TestABanDoesNotMisleadTheSearchForLong(t *testing.T) {
	s, p := solve.New(solve.Options{}), cardstest.Position(t, "699TJQKK/3458TQ2/449JJQA ban=pair")
	if s.Budget(100_000); s.Solve(t.Context(), p).Verdict != cards.Win {
		t.Errorf("%v is not won in %d nodes", p, s.Nodes())
	}
}

// fickle lends its one core, and calls it back every so often.
type fickle struct{ out, loans, asked atomic.Int32 }

func (c *fickle) Wanted() bool { return c.asked.Add(1)%8 == 0 }
func (c *fickle) Return()      { c.out.Add(-1) }
func (c *fickle) Borrow() bool { return c.out.CompareAndSwap(0, 1) && c.loans.Add(1) > 0 }

func TestThreadsAndMemoryChangeNoVerdict(t *testing.T) {
	cores := new(fickle)
	for name, o := range map[string]solve.Options{
		"four threads":                    {Threads: 4},
		"a table that overflows":          {Memory: 256 << 10},
		"threads in a table too small":    {Threads: 3, Memory: 256 << 10},
		"a core that is often taken back": {Threads: 3, Cores: cores},
	} {
		for text, want := range map[string]cards.Verdict{hardLoss: cards.Loss, hardWin: cards.Win, hardThree: cards.Win} {
			s, p := solve.New(o), cardstest.Position(t, text)
			if r := s.Solve(t.Context(), p); r.Verdict != want || want == cards.Win && s.Value(t.Context(), p, r.Play) != cards.Win {
				t.Errorf("%s: %v gives %v, want a %v", name, p, r, want)
			}
		}
	}
	if cores.loans.Load() == 0 || cores.out.Load() != 0 {
		t.Errorf("%d cores were borrowed, and %d kept", cores.loans.Load(), cores.out.Load())
	}
}

// faulty lends a core, and panics on the thread that runs there.
type faulty struct{ fickle }

func (*faulty) Wanted() bool { panic("out of order") }

func TestAPanicOnAHelperThreadComesBackAsAnError(t *testing.T) {
	cores := new(faulty)
	s := solve.New(solve.Options{Threads: 2, Cores: cores})
	got := s.Solve(t.Context(), cardstest.Position(t, "33455569999TTJJQKA2R/33446788TJJQKKA22/456677788TQQKAA2B"))
	if got.Verdict != cards.Unknown || s.Err() == nil || !strings.Contains(s.Err().Error(), "out of order") || cores.out.Load() != 0 {
		t.Errorf("%v with error %v, and %d cores kept", got.Verdict, s.Err(), cores.out.Load())
	}
	if s.Reset(); s.Solve(t.Context(), cardstest.Position(t, "3A/4")).Verdict != cards.Win || s.Err() != nil {
		t.Errorf("the solver did not recover: %v", s.Err())
	}
}

// A ban that comes after a play was made leaves that play on the table, and only bombs beat it.
func TestABanOnTheKindOnTheTable(t *testing.T) {
	rng, s := rand.New(rand.NewPCG(*seed, 2)), solve.New(solve.Options{})
	for _, sort := range naive.Sorts(0) {
		for tried := 0; tried < 100; {
			p := sort.Draw(rng)
			if p.Table.Kind <= cards.Single || !p.CanBeat() {
				continue
			}
			tried++
			p.Rules.Ban |= cards.KindsOf(p.Table.Kind)
			got, want := s.Solve(t.Context(), p), naive.Solver{}.Solve(p)
			if got.Verdict != want || want == cards.Win && !slices.Contains(p.Plays(), got.Play) {
				t.Fatalf("%v: %v by %v, want a %v", p, got.Verdict, got.Play, want)
			}
		}
	}
}

func TestASearchCutShortIsUnknownAndMisleadsNoOther(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for text, want := range map[string]cards.Verdict{hardLoss: cards.Loss, hardWin: cards.Win} {
		s, p := solve.New(solve.Options{}), cardstest.Position(t, text)
		if e := s.Explain(ended, p, 0); e.Verdict != cards.Unknown || e.Line != nil || s.Line(ended, p) != nil {
			t.Errorf("%v with no time: %v", p, e)
		}
		if best := s.Best(ended, p); best.Verdict != cards.Unknown || !slices.Contains(p.Plays(), best.Play) {
			t.Errorf("%v with no time: the best play is %v", p, best)
		}
		got, budgets := cards.Unknown, uint64(0)
		for ; got == cards.Unknown; budgets++ {
			if s.Nodes() != 300*budgets {
				t.Fatalf("%v: %d nodes in %d budgets of 300", p, s.Nodes(), budgets)
			}
			s.Budget(300)
			got = s.Solve(t.Context(), p).Verdict
		}
		if got != want || budgets < 3 {
			t.Errorf("%v: %v after %d budgets, want %v", p, got, budgets, want)
		}
	}
}

// BenchmarkSmall is what sampling and the robots pay for each deal.
func BenchmarkSmall(b *testing.B) {
	for _, sizes := range [][]int{{8, 8}, {5, 5, 5}} {
		rng, deals := rand.New(rand.NewPCG(1, 1)), make([]cards.Position, 4096)
		for i := range deals {
			deals[i] = naive.Deal(rng, sizes...)
		}
		b.Run(fmt.Sprint("reset", sizes), func(b *testing.B) {
			for i, s := 0, solve.New(solve.Options{}); b.Loop(); i++ {
				s.Reset()
				s.Solve(b.Context(), deals[i%len(deals)])
			}
		})
		b.Run(fmt.Sprint("new", sizes), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				solve.New(solve.Options{}).Solve(b.Context(), deals[i%len(deals)])
			}
		})
	}
}

// BenchmarkDeadline reports how late a search may stop, on the most plays that a hand can have and while a table grows.
func BenchmarkDeadline(b *testing.B) {
	for name, text := range map[string]string{
		"four wilds": "33334556677889TTJQKA/444JJQQKKAAA2222B/556677889TTJQK99R wild=3 ban=bomb",
		"whole deal": "344566778TJJJQQKA22R/33455567789TTKAA2/34688999TJQQKKA2B",
	} {
		b.Run(name, func(b *testing.B) {
			p, err := cards.ParsePosition(text)
			if err != nil {
				b.Fatal(err)
			}
			s, worst := solve.New(solve.Options{}), time.Duration(0)
			for b.Loop() {
				deadline := time.Now().Add(5 * time.Millisecond)
				ctx, cancel := context.WithDeadline(b.Context(), deadline)
				s.Solve(ctx, p)
				worst = max(worst, time.Since(deadline))
				cancel()
			}
			b.ReportMetric(worst.Seconds()*1000, "worst-ms-late")
		})
	}
}
