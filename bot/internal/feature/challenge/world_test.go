package challenge_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/chattest"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature/basics"
	"github.com/canju/canju/bot/internal/feature/challenge"
	"github.com/canju/canju/bot/internal/feature/coach"
	"github.com/canju/canju/bot/internal/feature/solving"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/puzzle"
	"github.com/canju/canju/engine/solve"
)

const (
	group store.ChatID = -100
	admin store.UserID = 9

	// The puzzles of the tests, in the order in which they are stocked.
	first  = "4489QR/78899JA" // only 8 wins, of 6 plays
	second = "356JJQA/4458KB" // 5 and 6 win, of 7
	third  = "3368T22/699JK"

	right, wrong = "单8", "对4" // in first
	playOut      = "私聊打完全局"
)

// world is a bot whose stock is known.
type world struct {
	*chattest.World
	t       *testing.T
	puzzles *challenge.Challenges
	solver  *solve.Solver
	stocked int // by stockEasy
}

func newWorld(t *testing.T, stock ...string) *world {
	t.Parallel()
	w := &world{World: chattest.New(t), t: t, solver: solve.New(solve.Options{Memory: 8 << 20})}
	w.Admins = []store.UserID{admin}
	w.restart()
	for _, position := range stock {
		w.add(position, store.Puzzle{Use: store.InStock})
	}
	return w
}

// restart keeps nothing but the store.
func (w *world) restart() {
	w.puzzles = challenge.New(w.Env)
	w.Env.Guard = w.puzzles.Guard
	solver := solving.New(w.Env)
	w.Router.Features = []chat.Feature{solver.Feature(), coach.New(w.Env, solver), w.puzzles.Feature(), basics.New(w.Env, w.Router)}
}

// reseed fixes the seed of the puzzles that the bot makes, so that a test can choose a quick one.
func (w *world) reseed(seed uint64) {
	w.Env.Seed = func() uint64 { return seed }
	w.restart()
}

// fillStock stocks each level with so many positions that are never to be set.
func (w *world) fillStock(each cards.Rank, levels ...puzzle.Level) {
	w.do(func(tx *store.Tx) {
		for _, level := range levels {
			for r := range each {
				p := cards.Position{Seats: 2, Hands: [cards.MaxSeats]cards.Hand{cards.Of(r, 1), cards.Of(cards.Rank(level), 1)}}
				tx.AddPuzzle(&store.Puzzle{Endgame: endgame.Mine(p), Level: level, Use: store.InStock})
			}
		}
	})
}

func (w *world) do(work func(*store.Tx)) {
	w.t.Helper()
	if err := w.Env.Store.Run(w.t.Context(), work); err != nil {
		w.t.Fatal(err)
	}
}

// add stores a position as a puzzle, of level 3 unless z has one.
func (w *world) add(position string, z store.Puzzle) {
	p, err := cards.ParsePosition(position)
	if err != nil {
		w.t.Fatal(err)
	}
	z.Level = cmp.Or(z.Level, 3)
	z.Endgame, z.Rating = endgame.Mine(p), z.Level.Rating()
	z.Solution.Winning, z.Solution.Line = w.winning(p), w.solver.Line(w.t.Context(), p)
	if position == first { // the others have none, so that any may follow any
		z.Solution.Themes = []puzzle.Theme{puzzle.SmallFirst}
	}
	w.do(func(tx *store.Tx) { tx.AddPuzzle(&z) })
}

// addDaily makes a position the puzzle of the day that the clock is in.
func (w *world) addDaily(position string) {
	const beijing = 8 * time.Hour
	began := w.Env.Now().Add(beijing).Truncate(day)
	w.add(position, store.Puzzle{Use: store.Daily, Day: store.Day(began.Unix() / 86400), Closes: began.Add(day - beijing)})
}

func (w *world) winning(p cards.Position) []cards.Play {
	return slices.DeleteFunc(puzzle.Natural(p), func(play cards.Play) bool { return w.solver.Value(w.t.Context(), p, play) != cards.Win })
}

// wait lets time pass, and the bot send what is then due.
func (w *world) wait(d time.Duration) {
	w.t.Helper()
	w.Advance(d)
	if err := w.puzzles.SendDue(w.t.Context()); err != nil {
		w.t.Fatal(err)
	}
}

// game gives where a player's game of a puzzle stands.
func (w *world) game(id store.PuzzleID, user store.UserID) (a store.Attempt, p cards.Position) {
	w.do(func(tx *store.Tx) {
		z, _ := tx.Puzzle(id)
		p = z.Endgame.Position
		a, _ = tx.Attempt(id, user)
	})
	for _, step := range a.Game.Line {
		p = p.Apply(step.Play)
	}
	return a, p
}

// win types winning plays in private until the game is over, and gives the last message.
func (w *world) win(id store.PuzzleID, user store.UserID) chattest.Message {
	w.t.Helper()
	for range 2 * cards.MaxHand {
		_, p := w.game(id, user)
		if _, over := p.Winner(); over {
			return w.Private(user).Last()
		}
		w.Private(user).Say(typed(w.winning(p)[0]))
	}
	w.t.Fatalf("the game does not end:\n%v", w.Private(user).Last())
	return chattest.Message{}
}

func typed(play cards.Play) string {
	if play.IsPass() {
		return "不出"
	}
	return "出" + play.String()
}

func (w *world) wantPoints(in store.ChatID, want map[store.UserID]int) {
	w.t.Helper()
	var table []store.Standing
	w.do(func(tx *store.Tx) { table = tx.Standings(in, time.Time{}) })
	if len(table) != len(want) || slices.ContainsFunc(table, func(s store.Standing) bool { return s.Points != want[s.Player] }) {
		w.t.Errorf("the table is %v, want %v", table, want)
	}
}

func (w *world) player(id store.UserID) (p store.Player) {
	w.do(func(tx *store.Tx) { p = tx.Player(id) })
	return p
}

func (w *world) want(got chattest.Message, texts ...string) {
	w.t.Helper()
	w.wantIn(got.String(), texts...)
}

func (w *world) wantIn(got string, texts ...string) {
	w.t.Helper()
	for _, text := range texts {
		if !strings.Contains(got, text) {
			w.t.Errorf("want %q in:\n%s", text, got)
		}
	}
}

func (w *world) wantMessages(in store.ChatID, n int) {
	w.t.Helper()
	if got := w.Messages(in); len(got) != n {
		w.t.Errorf("%d messages in chat %d, want %d: %v", len(got), in, n, got)
	}
}

// answer taps a button twice, and gives the second notice.
func answer(p *chattest.Person, post chattest.Message, label string) string {
	p.Press(post, label)
	p.Press(post, label)
	return p.Notice().Text
}
