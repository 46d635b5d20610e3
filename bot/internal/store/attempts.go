package store

import (
	"time"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/puzzle"
)

// Player is someone who has met a puzzle.
type Player struct {
	ID                 UserID
	Name               string
	Rating             puzzle.Rating
	Solved             int
	Streak, BestStreak int // daily puzzles in a row, up to LastDaily
	LastDaily          Day
	LastTheme          puzzle.Theme // of the last puzzle that they began
	// Run counts the puzzles solved in the streak run under way, which waits on RunPuzzle unless that is 0.
	Run, BestRun int
	RunPuzzle    PuzzleID
}

func (p *Player) fields() []any {
	return []any{
		&p.ID, &p.Name, &p.Rating.Value, &p.Rating.Deviation, &p.Rating.Volatility, &p.Solved, &p.Streak, &p.BestStreak, &p.LastDaily,
		&p.LastTheme, &p.Run, &p.BestRun, &p.RunPuzzle,
	}
}

// Player gives a player, who is a new one until saved.
func (tx *Tx) Player(id UserID) Player {
	p := Player{ID: id, Rating: puzzle.NewRating()}
	tx.row(`SELECT * FROM puzzle_players WHERE id = ?`, id).scan(p.fields()...)
	return p
}

// SavePlayer stores a player.
func (tx *Tx) SavePlayer(p Player) {
	tx.exec(`INSERT INTO puzzle_players VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13) ON CONFLICT DO UPDATE
		SET (name, rating, deviation, volatility, solved, streak, best_streak, last_daily, last_theme, run, best_run, run_puzzle)
		= (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)`, p.fields()...)
}

// Outcome is how the try that counts has ended.
type Outcome string

// The outcomes.
const (
	Trying    Outcome = "trying"
	Solved    Outcome = "solved"
	Failed    Outcome = "failed"
	Forfeited Outcome = "forfeited"
	Void      Outcome = "void" // the try was used before the player was forgotten
)

// Attempt is one player's try at one puzzle: its score, and the game as it
// stands, which may since have become practice.
type Attempt struct {
	Puzzle  PuzzleID
	Player  UserID
	Outcome Outcome
	Opened  bool // the first play was right
	Hints   int
	Points  int
	Gain    int // in rating
	Place   int // among the solvers, from 1
	Game    PuzzleGame
	Began   time.Time     // zero if unknown
	Took    time.Duration // to win, the first time or with the most stars
	Stars   int           // the most that a win has earned, in practice too
	Review  time.Time     // when the puzzle comes back for having been failed; else zero
}

// Mode is how a player came to a puzzle, which decides what comes after it.
type Mode string

// The modes other than the usual one.
const (
	ByTheme  Mode = "theme"
	InRun    Mode = "run"
	InReview Mode = "review"
)

// PuzzleGame is a puzzle being played out.
type PuzzleGame struct {
	Line     []cards.Step `json:"line"`
	Lost     bool         `json:"lost"`     // the last step of Line loses
	Stage    int          `json:"stage"`    // hints shown at this turn
	Practice bool         `json:"practice"` // it does not count
	Version  int64        `json:"version"`  // buttons of any other are stale
	Armed    string       `json:"armed"`    // the group button that one more tap confirms
	Pad      string       `json:"pad"`      // the cards tapped on the keypad
	Message  int64        `json:"message"`  // where it was last changed in private; else 0
	Mode     Mode         `json:"mode,omitempty"`
	Slips    int          `json:"slips,omitempty"` // losing plays and hints since Began
	Told     bool         `json:"told,omitempty"`  // a hint has named a play
	Run      int          `json:"run,omitempty"`   // its place in a streak run, from 1
}

func (a *Attempt) fields() []any {
	return []any{
		&a.Puzzle, &a.Player, &a.Outcome, &a.Opened, &a.Hints, &a.Points, &a.Gain, &a.Place, inJSON[PuzzleGame]{&a.Game},
		millis{&a.Began}, &a.Took, &a.Stars, millis{&a.Review},
	}
}

// Attempt gives a player's attempt, which is a new one until saved.
func (tx *Tx) Attempt(z PuzzleID, player UserID) (a Attempt, saved bool) {
	a = Attempt{Puzzle: z, Player: player, Outcome: Trying}
	saved = tx.row(`SELECT * FROM puzzle_attempts WHERE puzzle = ? AND player = ?`, z, player).scan(a.fields()...)
	return a, saved
}

// SaveAttempt stores the attempt of a player who has been saved.
func (tx *Tx) SaveAttempt(a Attempt) {
	tx.exec(`INSERT INTO puzzle_attempts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13) ON CONFLICT DO UPDATE
		SET (outcome, opened, hints, points, gain, place, game, began, took, stars, review) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)`, a.fields()...)
}

// Points sums a player's points, wherever they were won.
func (tx *Tx) Points(player UserID) (points int) {
	tx.row(`SELECT coalesce(sum(points), 0) FROM puzzle_attempts WHERE player = ?`, player).scan(&points)
	return points
}

// Tally counts the players of a puzzle.
type Tally struct {
	Answered, Opened, Solved int
	LastPlace                int
}

// attemptsIn selects the attempts at puzzle ?1 that were entered in group ?2, or all of them if that is 0.
const attemptsIn = `a.puzzle = ?1 AND (?2 = 0 OR EXISTS (SELECT 1 FROM puzzle_entries WHERE (chat, puzzle, player) = (?2, ?1, a.player)))`

// Tally counts those who answered a puzzle in time, found its first play, and solved it. Group 0 is everyone.
func (tx *Tx) Tally(z PuzzleID, group ChatID) (t Tally) {
	tx.row(`SELECT count(*), count(*) FILTER (WHERE opened), count(*) FILTER (WHERE outcome = ?3), coalesce(max(place), 0)
		FROM puzzle_attempts a WHERE `+attemptsIn+` AND (opened OR outcome = ?4)`,
		z, group, Solved, Failed).scan(&t.Answered, &t.Opened, &t.Solved, &t.LastPlace)
	return t
}

// Standing is a row of a table.
type Standing struct {
	Player UserID
	Name   string
	Points int
	Rating puzzle.Rating // without its volatility
	// Games and Won take the place of Rating in a table of whole games.
	Games, Won int
}

func (s *Standing) fields() []any {
	return []any{&s.Player, &s.Name, &s.Points, &s.Rating.Value, &s.Rating.Deviation}
}

// Solvers lists the first solvers of a puzzle, in order. Group 0 is everyone.
func (tx *Tx) Solvers(z PuzzleID, group ChatID, most int) []Standing {
	return list(tx, (*Standing).fields, `SELECT p.id, p.name, a.points, p.rating, p.deviation
		FROM puzzle_attempts a JOIN puzzle_players p ON p.id = a.player
		WHERE `+attemptsIn+` AND a.outcome = ?3 ORDER BY a.place LIMIT ?4`, z, group, Solved, most)
}

// Enter makes a saved attempt count in a group's table.
func (tx *Tx) Enter(group ChatID, a Attempt) {
	tx.exec(`INSERT INTO puzzle_entries VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`, group, a.Puzzle, a.Player, tx.Now.UnixMilli())
}

// Standings is a group's table since a time: everyone with points, best first.
// Of equals, the one who got there first leads.
func (tx *Tx) Standings(group ChatID, since time.Time) []Standing {
	return list(tx, (*Standing).fields, `SELECT p.id, p.name, sum(a.points), p.rating, p.deviation
		FROM puzzle_entries e JOIN puzzle_attempts a USING (puzzle, player) JOIN puzzle_players p ON p.id = a.player
		WHERE e.chat = ? AND e.entered >= ? AND a.points > 0
		GROUP BY p.id ORDER BY sum(a.points) DESC, max(e.entered), p.id`, group, millis{&since})
}
