package store

import "time"

// AddScore notes a player's score in a whole game that has just ended in a group.
func (tx *Tx) AddScore(group ChatID, player UserID, name string, score int) {
	tx.exec(`INSERT INTO game_scores VALUES (?, ?, ?, ?, ?)`, group, player, name, score, tx.Now.UnixMilli())
}

// GameStandings is a group's table of whole games since a time, best first, under their latest names.
func (tx *Tx) GameStandings(group ChatID, since time.Time) []Standing {
	fields := func(s *Standing) []any { return []any{&s.Player, &s.Name, &s.Points, &s.Won, &s.Games} }
	return list(tx, fields, `SELECT player, name, total, won, games FROM (
		SELECT player, name, max(rowid) AS latest, sum(score) AS total, sum(score > 0) AS won, count(*) AS games
		FROM game_scores WHERE chat = ? AND ended >= ? GROUP BY player) ORDER BY total DESC, latest`, group, millis{&since})
}

// ForgetScores erases a player from every group's table of whole games.
func (tx *Tx) ForgetScores(player UserID) {
	tx.exec(`DELETE FROM game_scores WHERE player = ?`, player)
}

// MoveScores gives a group's table of whole games to the supergroup that it has become.
func (tx *Tx) MoveScores(from, to ChatID) {
	tx.exec(`UPDATE game_scores SET chat = ? WHERE chat = ?`, to, from)
}
