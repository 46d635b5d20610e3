package puzzle_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/cardstest"
	arranging "github.com/canju/canju/engine/internal/natural"
	"github.com/canju/canju/engine/puzzle"
	"github.com/canju/canju/engine/solve"
)

// winning lists the mover's winning plays, the most natural first.
func winning(t *testing.T, s *solve.Solver, p cards.Position) []cards.Play {
	return slices.DeleteFunc(puzzle.Natural(p), func(play cards.Play) bool { return s.Value(t.Context(), p, play) != cards.Win })
}

// wantSound checks what every puzzle promises.
func wantSound(t *testing.T, s *solve.Solver, z puzzle.Puzzle, level puzzle.Level) {
	t.Helper()
	p := z.Position
	if got := winning(t, s, p); !slices.Equal(got, z.Winning) || len(got) != 1 || p.Leading() && len(p.Plays()) < 5 {
		t.Errorf("%v lists %v, and %v of its %d plays win", p, z.Winning, got, len(p.Plays()))
	}
	if p.Seats == 2 && slices.Contains(z.Winning, shedder(p)) || slices.Contains(z.Winning, natural(p)) {
		t.Errorf("greedy play wins %v", p)
	}
	if theme, _ := puzzle.ThemeOf(p, z.Winning); z.Level != level || !slices.Equal(z.Themes, []puzzle.Theme{theme}) {
		t.Errorf("%v has level %d and themes %v", p, z.Level, z.Themes)
	}
	player := p.Turn
	for _, step := range z.Line {
		legal := step.Seat == p.Turn && slices.Contains(p.Plays(), step.Play)
		if !legal || step.Seat != player && step.Play != puzzle.Respond(t.Context(), s, p, player) {
			t.Fatalf("the line of %v goes astray at %v", z.Position, step)
		}
		if !p.SameSide(step.Seat, player) && !slices.Contains(arranging.New(t.Context(), p).Resisting(p, p.Plays()), step.Play) {
			t.Errorf("in %v the defence passes on a play that it can cheaply beat", p)
		}
		p = p.Apply(step.Play)
	}
	if winner, over := p.Winner(); !over || !p.SameSide(winner, player) {
		t.Errorf("the line of %v does not win", z.Position)
	}
}

func TestASeriesIsTheSameOnAnyCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	many := series(t, 2, 2, 2)
	runtime.GOMAXPROCS(1)
	one := series(t, 2, 2, 2)
	first, err := puzzle.Make(t.Context(), 2, 2)
	if err != nil || !reflect.DeepEqual(one, many) || !reflect.DeepEqual(one[0], first) || one[0].Position == one[1].Position {
		t.Errorf("on one core %v, on two %v, and alone %v, %v", one, many, first, err)
	}
}

func TestThemes(t *testing.T) {
	for _, row := range []struct {
		position, play string
		want           []puzzle.Theme
	}{
		{"JJ2/5K", "J", []puzzle.Theme{puzzle.SplitPair}},
		{"JJJJ3/5K", "JJ", []puzzle.Theme{puzzle.SplitBomb}},
		{"3BR/5K table=4", "B", []puzzle.Theme{puzzle.SplitBomb}},
		{"789TJ/5K table=4", "J", []puzzle.Theme{puzzle.SplitStraight}},
		{"6789TJ/5K table=4", "J", nil},
		{"34JJJ/5K", "4JJJ", []puzzle.Theme{puzzle.Kicker}},
		{"3A/5K table=4", "", []puzzle.Theme{puzzle.HoldBack}},
		{"34/5K table=A", "", nil},
		{"342/5K", "3", []puzzle.Theme{puzzle.SmallFirst}},
		{"34Q/5K", "3", nil},
	} {
		p := cardstest.Position(t, row.position)
		h, _ := cards.ParseHand(row.play)
		plays, err := p.Choose(h)
		if got := puzzle.Themes(p, plays); err != nil || !slices.Equal(got, row.want) {
			t.Errorf("%q in %s: got %v, %v; want %v", row.play, row.position, got, err, row.want)
		}
	}
}

func TestThemeOf(t *testing.T) {
	for _, row := range []struct {
		position, play string
		want           puzzle.Theme
	}{
		{"JJ2/5K", "J", puzzle.SplitPair},
		{"JJJ3/5K", "JJ", puzzle.SplitTrio},
		{"JJJJ3/5K", "JJ", puzzle.SplitBomb},
		{"345678/5K", "45678", puzzle.ChainEnds},
		{"344567/5K", "34567", puzzle.MakeChain},
		{"34567K/5K", "34567", ""},
		{"342/5R", "2", puzzle.BigFirst},
		{"33AA/5KK", "33", puzzle.Recapture},
		{"3QA/5KK", "Q", puzzle.ForceSplit},
		{"3QA/5K2", "Q", puzzle.SaveLowest},
		{"342/5K", "3", puzzle.SmallFirst},
		{"5A/6K table=4", "A", puzzle.Block},
		{"5A/6K table=4", "5", ""},
		{"5A/6K table=4", "", puzzle.HoldBack},
		{"K2/359/6 turn=1", "3", puzzle.Feed},
		{"K2/359/6 turn=1", "9", puzzle.SaveLowest},
		{"K2/359/6 turn=1 table=4 by=2", "9", puzzle.Overtake},
		{"35K/6A wild=3", "35", puzzle.StandIn},
	} {
		p := cardstest.Position(t, row.position)
		h, _ := cards.ParseHand(row.play)
		plays, err := p.Choose(h)
		if got, _ := puzzle.ThemeOf(p, plays); err != nil || got != row.want {
			t.Errorf("%q in %s: got %q, %v; want %q", row.play, row.position, got, err, row.want)
		}
	}
}

func TestEveryThemeIsMadeAtLevels2And3(t *testing.T) {
	for _, theme := range puzzle.AllThemes() {
		if err := errors.Join(puzzle.Spec{Level: 2, Theme: theme}.Check(), puzzle.Spec{Level: 3, Theme: theme}.Check()); err != nil {
			t.Errorf("%s: %v", theme, err)
		}
	}
}

func TestKindsAndThemesAreMadeAsAsked(t *testing.T) {
	specs := []puzzle.Spec{
		{Level: 2, Kind: puzzle.Ban}, {Level: 1, Kind: puzzle.Wild}, {Level: 1, Kind: puzzle.Beat}, {Level: 1, Theme: puzzle.SplitBomb},
		{Level: 1, Kind: puzzle.Farmers, Theme: puzzle.HoldBack}, {Level: 1, Kind: puzzle.Farmers, Theme: puzzle.Feed},
	}
	s := solve.New(solve.Options{})
	for _, spec := range specs {
		z, err := spec.Make(t.Context(), 1)
		if err != nil {
			t.Fatal(spec, err)
		}
		s.Reset()
		wantSound(t, s, z, spec.Level)
		if spec.Theme != "" && z.Themes[0] != spec.Theme || spec.Kind != "" && puzzle.KindOf(z.Position) != spec.Kind {
			t.Errorf("%v gives %v, about %v", spec, z.Position, z.Themes)
		}
		if unbanned := z.Position; spec.Kind == puzzle.Ban {
			if unbanned.Rules.Ban = 0; slices.Equal(winning(t, s, unbanned), z.Winning) {
				t.Errorf("the ban in %v changes nothing", z.Position)
			}
		}
	}
}

func TestMakeRefuses(t *testing.T) {
	for _, level := range []puzzle.Level{0, 6} {
		if _, err := puzzle.Make(t.Context(), level, 1); err == nil {
			t.Errorf("level %d is taken", level)
		}
	}
	for _, spec := range []puzzle.Spec{{Level: 1, Kind: "poker"}, {Level: 1, Theme: "拆家"}, {Level: 1, Kind: puzzle.Lead, Theme: puzzle.Feed}} {
		if _, err := spec.Make(t.Context(), 1); err == nil {
			t.Errorf("%v is taken", spec)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := puzzle.Make(ctx, puzzle.Hardest, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("after the context ended: %v", err)
	}
}

func TestGlickmansWorkedExample(t *testing.T) {
	against := func(value, deviation, score float64) puzzle.Result {
		return puzzle.Result{Against: puzzle.Rating{Value: value, Deviation: deviation}, Score: score}
	}
	got := puzzle.Rating{Value: 1500, Deviation: 200, Volatility: 0.06}.After(against(1400, 30, 1), against(1550, 100, 0), against(1700, 300, 0))
	t.Log(got)
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.02 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %v, want 1464.06, 151.52, 0.05999", got)
	}
}

func TestRatingsLeadToLevels(t *testing.T) {
	for level := puzzle.Easiest; level <= puzzle.Hardest; level++ {
		if got := level.Rating().Level(); got != level {
			t.Errorf("the rating of level %d leads to level %d", level, got)
		}
	}
	for score, want := range []puzzle.Level{puzzle.Easiest, puzzle.Hardest} {
		r := puzzle.NewRating()
		for range 50 {
			r = r.After(puzzle.Result{Against: r.Level().Rating(), Score: float64(score)})
		}
		if r.Level() != want {
			t.Errorf("always scoring %d leads to %v", score, r)
		}
	}
}
