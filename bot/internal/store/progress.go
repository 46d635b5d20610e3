package store

import (
	"time"

	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/engine/puzzle"
)

// Stars gives a player's stars at each level of the ladder that they have passed.
func (tx *Tx) Stars(player UserID) map[int]int {
	return starsBy[int](tx, `z.number`, player)
}

// DailyStars gives a player's stars at each daily puzzle that they have won, in time or in practice.
func (tx *Tx) DailyStars(player UserID) map[Day]int {
	return starsBy[Day](tx, `z.day`, player)
}

func starsBy[Key ~int](tx *Tx, column string, player UserID) map[Key]int {
	type won struct {
		key   Key
		stars int
	}
	rows := list(tx, func(r *won) []any { return []any{&r.key, &r.stars} },
		`SELECT `+column+`, max(a.stars, 1) FROM puzzle_attempts a CROSS JOIN puzzles z ON z.id = a.puzzle
		WHERE a.player = ? AND `+column+` > 0 AND (a.stars > 0 OR a.outcome = ?)`, player, Solved)
	stars := map[Key]int{}
	for _, r := range rows {
		stars[r.key] = r.stars
	}
	return stars
}

// Mistake is a failed puzzle that is to come back.
type Mistake struct {
	Puzzle  PuzzleID
	Endgame endgame.Endgame
	Theme   puzzle.Theme
	Due     time.Time
}

// Mistakes lists a player's failed puzzles that they have not yet put right, the first due first.
func (tx *Tx) Mistakes(player UserID) []Mistake {
	return list(tx, func(m *Mistake) []any { return []any{&m.Puzzle, token{&m.Endgame}, &m.Theme, millis{&m.Due}} },
		`SELECT z.id, z.endgame, `+mainTheme+`, a.review FROM puzzle_attempts a CROSS JOIN puzzles z ON z.id = a.puzzle
		WHERE a.player = ? AND a.review > 0 ORDER BY a.review, z.id`, player)
}

// ThemeRecord is how a player has done at one theme.
type ThemeRecord struct {
	Theme         puzzle.Theme
	Solved, Tried int
}

// WeakestThemes lists the themes that a player has failed at, the weakest first.
// A win and a loss are added to each, so that a single miss does not lead the list.
func (tx *Tx) WeakestThemes(player UserID, most int) []ThemeRecord {
	return list(tx, func(r *ThemeRecord) []any { return []any{&r.Theme, &r.Solved, &r.Tried} },
		`SELECT `+mainTheme+` AS theme, sum(a.outcome = ?2) AS won, count(*) AS tried
		FROM puzzle_attempts a CROSS JOIN puzzles z ON z.id = a.puzzle
		WHERE a.player = ?1 AND a.outcome NOT IN (?3, ?5) AND z.level > 0 AND theme != ''
		GROUP BY theme HAVING won < tried ORDER BY (won + 1.0) / (tried + 2), theme LIMIT ?4`, player, Solved, Trying, most, Void)
}
