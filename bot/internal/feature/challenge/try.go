package challenge

import (
	"math"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature/challenge/ladder"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
	"github.com/canju/canju/engine/puzzle"
)

// prizes is what a puzzle's first play and its whole game are worth, and what a hint costs.
type prizes struct{ Opening, Solution, Hint int }

// prizesOf is what a puzzle is worth. A tap that may be luck gets a fifth of a
// solution, and a hint costs as much. A member's own position is worth nothing.
func prizesOf(z store.Puzzle) prizes {
	share := 2 * int(z.Level)
	return prizes{Opening: share, Solution: 5 * share, Hint: share}
}

// try is one player at one puzzle, and the only code that scores. Its methods
// change it in memory; save stores it, in the transaction that loaded it.
type try struct {
	store.Attempt
	puzzle store.Puzzle
	player store.Player
	begun  bool // the attempt was stored before
	open   bool
	now    time.Time
}

// loadTry is tryAt for a puzzle's ID. It gives nil if there is no such puzzle: its author may have erased it.
func loadTry(tx *store.Tx, id store.PuzzleID, user chat.User) *try {
	if z, ok := tx.Puzzle(id); ok {
		return tryAt(tx, z, user)
	}
	return nil
}

// tryAt gives a user's try at a puzzle, which is a new one until saved.
func tryAt(tx *store.Tx, z store.Puzzle, user chat.User) *try {
	t := &try{puzzle: z, player: tx.Player(user.ID), open: z.OpenAt(tx.Now), now: tx.Now}
	t.player.Name = user.Name
	t.Attempt, t.begun = tx.Attempt(z.ID, user.ID)
	if t.begun {
		return t
	}
	t.Began = tx.Now
	if tx.Spent(z.ID, user.ID) {
		t.Outcome, t.Game.Practice = store.Void, true
	}
	return t
}

func (t *try) save(tx *store.Tx) {
	if t.Outcome == store.Solved && t.Place == 0 {
		t.Place = tx.Tally(t.Puzzle, 0).LastPlace + 1
	}
	tx.SavePlayer(t.player)
	tx.SaveAttempt(t.Attempt)
	tx.SavePuzzle(t.puzzle)
}

// enter saves the try, and counts it in the table of the group where it was found in time.
func (t *try) enter(tx *store.Tx, p *posted) {
	if !t.begun && t.open && t.puzzle.Use != store.Daily { // the cards have been there to see
		t.Began = p.Opened
	}
	t.save(tx)
	if t.open && p.Inline == "" {
		tx.Enter(p.Chat, t.Attempt)
	}
}

// counts reports whether what the player does now is scored.
func (t *try) counts() bool {
	return t.Outcome == store.Trying && t.open && t.puzzle.Author != t.Player
}

func (t *try) seat() cards.Seat { return t.puzzle.Endgame.Position.Turn }

// position is the game as it stands.
func (t *try) position() cards.Position { return after(t.puzzle.Endgame.Position, t.Game.Line) }

func (t *try) endgame() endgame.Endgame { return t.puzzle.Endgame.At(t.position()) }

func after(p cards.Position, line []cards.Step) cards.Position {
	for _, step := range line {
		p = p.Apply(step.Play)
	}
	return p
}

func (t *try) won() bool { return t.endgame().Over() }

func (t *try) over() bool { return t.Game.Lost || t.won() }

// toMove reports whether the game waits for the player.
func (t *try) toMove() bool { return !t.over() && t.position().Turn == t.seat() }

// play makes the player's play, which wins or loses.
func (t *try) play(play cards.Play, wins bool) {
	t.Game.Lost, t.Game.Practice = !wins, !t.counts()
	if !wins {
		t.miss(1)
	}
	if t.counts() && wins {
		t.Opened = true
	} else if t.counts() {
		t.finish(store.Failed)
	}
	t.extend(cards.Step{Seat: t.seat(), Play: play})
}

// extend adds steps that keep the win.
func (t *try) extend(steps ...cards.Step) {
	t.Game.Line, t.Game.Stage = append(t.Game.Line, steps...), 0
	if t.won() {
		t.clear()
	}
	if t.counts() && t.won() {
		t.finish(store.Solved)
	} else if t.Outcome == store.Trying && !t.counts() {
		t.Game.Practice = true
	}
	t.changed()
}

// lastChoice counts the steps before the player's last play or pass that was not forced.
func (t *try) lastChoice() (n int) {
	p := t.puzzle.Endgame.Position
	for i, step := range t.Game.Line {
		if step.Seat == t.seat() && p.CanBeat() {
			n = i
		}
		p = p.Apply(step.Play)
	}
	return n
}

// rewind takes the game back to its first n steps. A try that has made no slip still counts.
func (t *try) rewind(n int) {
	if n == 0 && t.won() && t.onLadder() { // a new try for the stars
		t.Began, t.Game.Slips = t.now, 0
	}
	t.Game.Line, t.Game.Lost, t.Game.Stage, t.Game.Practice = slices.Clone(t.Game.Line[:n]), false, 0, !t.counts()
	t.changed()
}

// reviewAfter is how long a failed puzzle waits before it comes back.
const reviewAfter = 3 * dayLength

// slip costs stars, and keeps a puzzle that has come back in the book.
func (t *try) slip(stars int) {
	t.Game.Slips += stars
	if t.Game.Mode == store.InReview {
		t.Review = t.now.Add(reviewAfter)
	}
}

// miss is a slip by a losing play or a look at the answer. Before a first win, it enters an unrated puzzle in the book too.
func (t *try) miss(stars int) {
	t.slip(stars)
	if t.Stars == 0 && t.Outcome == store.Trying && !t.open && t.puzzle.Use != store.Posed {
		t.Review = t.now.Add(reviewAfter)
	}
}

// onLadder reports whether the player came to the puzzle as a level, and not from the book.
func (t *try) onLadder() bool { return t.puzzle.Use == store.Ladder && t.Game.Mode != store.InReview }

// starsLeft is what the game is worth if it is won without another slip.
func (t *try) starsLeft() int { return max(ladder.MostStars-t.Game.Slips, 1) }

// clear records a win, whether or not it counts.
func (t *try) clear() {
	best := t.Stars == 0 || t.puzzle.Use == store.Ladder && t.starsLeft() >= t.Stars
	if best && !t.Began.IsZero() {
		t.Took = t.now.Sub(t.Began)
	}
	t.Stars = max(t.Stars, t.starsLeft())
	if t.Game.Mode == store.InReview && !t.Review.After(t.now) {
		t.Review = time.Time{}
	}
}

// inRun reports whether a streak run waits on this try.
func (t *try) inRun() bool { return t.player.RunPuzzle == t.Puzzle }

// hint takes the next of the turn's hints, if there is one.
func (t *try) hint(hints []explain.Hint) {
	if t.Game.Stage >= len(hints) {
		return
	}
	t.Game.Stage++
	t.slip(1)
	if t.counts() {
		t.Hints++
		t.Game.Told = t.Game.Told || t.Game.Stage == len(hints)
	}
	t.changed()
}

// atStake reports whether seeing the answer would cost the player anything.
func (t *try) atStake() bool {
	return t.counts() || t.onLadder() && t.Stars == 0 && t.starsLeft() > 1
}

// spent reports whether a try has nothing left to lose, as after a look at the answer.
func (t *try) spent() bool { return !t.counts() && t.Game.Slips >= ladder.MostStars }

// forfeit records that the player has seen the answer.
func (t *try) forfeit() {
	t.miss(ladder.MostStars)
	if !t.counts() {
		return
	}
	t.finish(store.Forfeited)
	t.Game.Practice = true
	t.changed()
}

// worth is what a prize comes to after the hints that were taken.
func (t *try) worth(prize int) int { return max(prize-t.Hints*prizesOf(t.puzzle).Hint, 0) }

// changed makes earlier buttons stale, and works out the points afresh.
func (t *try) changed() {
	t.Game.Version++
	t.Game.Armed, t.Game.Pad, t.Game.Message = "", "", 0
	prizes, earned := prizesOf(t.puzzle), 0
	if t.Outcome == store.Solved {
		earned = prizes.Solution
	} else if t.Opened && t.Outcome != store.Forfeited {
		earned = prizes.Opening
	}
	t.Points = t.worth(earned)
}

// finish ends the try that counts. To ask for the answer of a puzzle that one
// never began costs its points, but no rating.
func (t *try) finish(outcome store.Outcome) {
	t.Outcome = outcome
	if t.puzzle.Use == store.Posed || outcome == store.Forfeited && !t.begun {
		return
	}
	t.keepRun()
	if outcome == store.Solved {
		t.player.Solved++
		t.keepStreak()
	} else {
		t.Review = t.now.Add(reviewAfter)
	}
	score := 0.0
	if outcome == store.Solved && !t.Game.Told {
		score = max(1-float64(t.Hints)/hintsToLose, 0)
	}
	before := t.player.Rating
	t.player.Rating = before.After(puzzle.Result{Against: t.puzzle.Rating, Score: score})
	t.puzzle.Rating = t.puzzle.Rating.After(puzzle.Result{Against: before, Score: 1 - score})
	t.Gain = int(math.Round(t.player.Rating.Value) - math.Round(before.Value))
}

// hintsToLose is how many hints make a solution count as a miss in the ratings.
const hintsToLose = 3

func (t *try) keepRun() {
	if !t.inRun() {
		return
	}
	t.player.Run, t.player.RunPuzzle = 0, 0
	if t.Outcome == store.Solved {
		t.player.Run, t.player.BestRun = t.Game.Run, max(t.player.BestRun, t.Game.Run)
	}
}

func (t *try) keepStreak() {
	if t.puzzle.Use == store.Daily {
		t.player.Streak, t.player.LastDaily = streak(t.player, t.puzzle.Day)+1, t.puzzle.Day
		t.player.BestStreak = max(t.player.BestStreak, t.player.Streak)
	}
}

// streak is a player's run of daily puzzles, which lasts until a whole day is missed.
func streak(p store.Player, today store.Day) int {
	if p.LastDaily < today-1 {
		return 0
	}
	return p.Streak
}
