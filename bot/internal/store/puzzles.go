package store

import (
	"time"

	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/puzzle"
)

// PuzzleID identifies a stored puzzle.
type PuzzleID int64

// Day is a day in Beijing, counted from 1970.
type Day int

// Use is what a puzzle is for. It leaves the stock for one use and keeps it, so
// that nobody meets in a group a puzzle whose answer they saw elsewhere.
type Use string

// The uses.
const (
	InStock   Use = "stock"
	Solo      Use = "solo"      // for any number of players, each in private
	Challenge Use = "challenge" // for one group, once
	Daily     Use = "daily"
	Posed     Use = "posed" // a member's own position
	Ladder    Use = "ladder"
)

// Puzzle is a won position that players are set.
type Puzzle struct {
	ID       PuzzleID
	Endgame  endgame.Endgame
	Level    puzzle.Level // 0 if Posed
	Solution Solution
	Use      Use
	Day      Day       // if Daily
	Number   int       // if Ladder
	Author   UserID    // if Posed
	Closes   time.Time // zero if Solo or Ladder
	Rating   puzzle.Rating
}

// Solution is kept with its puzzle, so that neither an answer nor a deadline waits for a search.
type Solution struct {
	Winning []cards.Play   `json:"winning"`
	Line    []cards.Step   `json:"line"`
	Themes  []puzzle.Theme `json:"themes"`
}

// Theme is the first of a puzzle's themes; a member's own position may have none.
func (z Puzzle) Theme() puzzle.Theme {
	if len(z.Solution.Themes) == 0 {
		return ""
	}
	return z.Solution.Themes[0]
}

// OpenAt reports whether answers still count.
func (z Puzzle) OpenAt(now time.Time) bool { return z.Use == Solo || now.Before(z.Closes) }

const puzzleColumns = `z.id, z.endgame, z.level, z.solution, z.use, z.day, z.author, z.closes, z.rating, z.deviation, z.volatility, z.number`

func (z *Puzzle) fields() []any {
	return []any{
		&z.ID, token{&z.Endgame}, &z.Level, inJSON[Solution]{&z.Solution}, &z.Use, &z.Day, &z.Author, millis{&z.Closes},
		&z.Rating.Value, &z.Rating.Deviation, &z.Rating.Volatility, &z.Number,
	}
}

func (tx *Tx) puzzleWhere(condition string, args ...any) (z Puzzle, ok bool) {
	ok = tx.row(`SELECT `+puzzleColumns+` FROM puzzles z WHERE `+condition, args...).scan(z.fields()...)
	return z, ok
}

// AddPuzzle stores a puzzle and sets its ID. It reports false for a puzzle that
// has been made before, or whose day or number has one.
func (tx *Tx) AddPuzzle(z *Puzzle) bool {
	return tx.row(`INSERT INTO puzzles (endgame, level, solution, use, day, author, closes, rating, deviation, volatility, number)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id`, z.fields()[1:]...).scan(&z.ID)
}

// SavePuzzle stores what can change in a puzzle: its use, deadline and rating.
func (tx *Tx) SavePuzzle(z Puzzle) {
	tx.exec(`UPDATE puzzles SET use = ?, closes = ?, rating = ?, deviation = ?, volatility = ? WHERE id = ?`,
		z.Use, millis{&z.Closes}, z.Rating.Value, z.Rating.Deviation, z.Rating.Volatility, z.ID)
}

// Puzzle gives a puzzle by its ID.
func (tx *Tx) Puzzle(id PuzzleID) (Puzzle, bool) { return tx.puzzleWhere(`id = ?`, id) }

// DailyPuzzle gives a day's puzzle, once it has been made.
func (tx *Tx) DailyPuzzle(day Day) (Puzzle, bool) {
	return tx.puzzleWhere(`day > 0 AND day = ?`, day)
}

// LadderPuzzle gives a level of the ladder, once it has been stored.
func (tx *Tx) LadderPuzzle(number int) (Puzzle, bool) {
	return tx.puzzleWhere(`number > 0 AND number = ?`, number)
}

// Want is what a puzzle should be like. A field that is left out asks for nothing.
type Want struct {
	Level        puzzle.Level
	Theme, Avoid puzzle.Theme
}

// mainTheme is Puzzle.Theme in SQL, and wanted the condition that ?1, ?2 and ?3 are a Want's fields.
const (
	mainTheme = `coalesce(z.solution ->> '$.themes[0]', '')`
	wanted    = `?1 IN (0, z.level) AND ?2 IN ('', ` + mainTheme + `) AND (?3 = '' OR ?3 != ` + mainTheme + `)`
)

// StockedPuzzle gives a puzzle that nobody has seen.
func (tx *Tx) StockedPuzzle(w Want) (Puzzle, bool) {
	return tx.puzzleWhere(wanted+` AND use = ?4 ORDER BY id LIMIT 1`, w.Level, w.Theme, w.Avoid, InStock)
}

// Stock counts the puzzles of a level that nobody has seen.
func (tx *Tx) Stock(level puzzle.Level) (n int) {
	tx.row(`SELECT count(*) FROM puzzles WHERE use = ? AND level = ?`, InStock, level).scan(&n)
	return n
}

// NearestSolo gives, of the Solo puzzles that a player has not seen, the one rated nearest to the given value.
func (tx *Tx) NearestSolo(player UserID, w Want, rating float64) (Puzzle, bool) {
	for skip := 0; ; skip++ {
		z, ok := tx.puzzleWhere(`use = ?4 AND `+wanted+`
			AND NOT EXISTS (SELECT 1 FROM puzzle_attempts WHERE puzzle = z.id AND player = ?5)
			ORDER BY abs(rating - ?6), id LIMIT 1 OFFSET ?7`, w.Level, w.Theme, w.Avoid, Solo, player, rating, skip)
		if !ok || !tx.Spent(z.ID, player) {
			return z, ok
		}
	}
}

// Stake is a puzzle whose answer is worth something.
type Stake struct {
	Puzzle  PuzzleID
	Use     Use
	Endgame endgame.Endgame
	Game    PuzzleGame // the player's, while their try lasts
}

// AtStake lists the open puzzles, and those that a player is still trying alone or on the ladder:
// that of their streak run, and the latest 20.
func (tx *Tx) AtStake(player UserID) []Stake {
	return list(tx, func(s *Stake) []any { return []any{&s.Puzzle, &s.Use, token{&s.Endgame}, inJSON[PuzzleGame]{&s.Game}} },
		`SELECT z.id, z.use, z.endgame, coalesce(a.game, '{}') FROM puzzles z
		LEFT JOIN puzzle_attempts a ON (a.puzzle, a.player, a.outcome) = (z.id, ?1, ?2) WHERE z.closes > ?3
		UNION ALL SELECT * FROM (SELECT z.id, z.use, z.endgame, a.game FROM puzzle_attempts a CROSS JOIN puzzles z ON z.id = a.puzzle
			WHERE a.player = ?1 AND a.outcome = ?2 AND z.use IN (?4, ?5) AND a.stars = 0
			ORDER BY z.id = (SELECT run_puzzle FROM puzzle_players WHERE id = ?1) DESC, a.began DESC, z.id DESC LIMIT 21)`,
		player, Trying, tx.Now.UnixMilli(), Solo, Ladder)
}
