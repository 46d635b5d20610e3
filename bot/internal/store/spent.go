package store

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"time"
)

// keepSpentSolo stands in for the deadline of a Solo puzzle, which has none.
const keepSpentSolo = 7 * 24 * time.Hour

// ForgetPlayer erases a player's rating, attempts, points and own positions. A
// position that others are still trying only loses its author. Of each open
// puzzle that the player has answered, taken a hint in or set, a keyed hash stays: see Spent.
func (tx *Tx) ForgetPlayer(player UserID) {
	touched := list(tx, (*Puzzle).fields, `SELECT `+puzzleColumns+` FROM puzzles z WHERE closes > ?2 AND author = ?1
		UNION SELECT `+puzzleColumns+` FROM puzzle_attempts a CROSS JOIN puzzles z ON z.id = a.puzzle
		WHERE a.player = ?1 AND (z.closes > ?2 OR z.use = ?3) AND (a.outcome != ?4 OR a.opened OR a.hints > 0)`,
		player, tx.Now.UnixMilli(), Solo, Trying)
	for _, z := range touched {
		if z.Use == Solo {
			z.Closes = tx.Now.Add(keepSpentSolo)
		}
		tx.exec(`REPLACE INTO puzzle_spent VALUES (?, ?)`, tx.spentHash(z.ID, player), millis{&z.Closes})
	}
	tx.exec(`DELETE FROM puzzle_players WHERE id = ?`, player)
	tx.exec(`DELETE FROM puzzles WHERE use = ? AND author = ? AND id NOT IN (SELECT puzzle FROM puzzle_posts WHERE due > 0)`, Posed, player)
	tx.exec(`UPDATE puzzles SET author = 0 WHERE use = ? AND author = ?`, Posed, player)
}

// Spent reports whether a player had used their try at a puzzle when they were forgotten.
func (tx *Tx) Spent(z PuzzleID, player UserID) bool {
	hash := tx.spentHash(z, player)
	return tx.row(`SELECT hash FROM puzzle_spent WHERE hash = ? AND expires > ?`, hash, tx.Now.UnixMilli()).scan(&hash)
}

func (tx *Tx) spentHash(z PuzzleID, player UserID) []byte {
	var key []byte
	tx.row(`SELECT key FROM puzzle_key`).scan(&key)
	mac := hmac.New(sha256.New, key)
	mac.Write(fmt.Appendf(nil, "%d/%d", z, player))
	return mac.Sum(nil)
}
