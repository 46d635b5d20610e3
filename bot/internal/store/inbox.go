package store

import "time"

// keepReceived outlasts the day for which Telegram redelivers, and is within keepApplied.
const keepReceived = 2 * 24 * time.Hour

// Update is what a transport received, as it arrived.
type Update struct {
	ID     EventID
	Sender UserID
	Body   []byte
	// Tries counts the times that work on it has begun. When a run starts, each of those ended in a crash.
	Tries int
}

// Receive keeps an update until it is Answered, and reports false for a repeat.
func (tx *Tx) Receive(u Update) bool {
	tx.exec(`DELETE FROM inbox WHERE expires <= ? AND body IS NULL`, tx.Now.UnixMilli())
	return tx.exec(`INSERT INTO inbox (id, sender, body, expires) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		u.ID, u.Sender, u.Body, tx.Now.Add(keepReceived).UnixMilli()) == 1
}

// Begin counts a try at an update, and gives its body even if that fails. The body is nil if it has been erased.
func (tx *Tx) Begin(id EventID) (body []byte) {
	tx.row(`SELECT body FROM inbox WHERE id = ?`, id).scan(&body)
	tx.exec(`UPDATE inbox SET tries = tries + 1 WHERE id = ?`, id)
	return body
}

// Erased reports whether an update is no longer to be handled, as when its sender was forgotten just after it began.
func (tx *Tx) Erased(id EventID) bool {
	return tx.row(`SELECT id FROM inbox WHERE id = ? AND body IS NULL`, id).scan(&id)
}

// SetTries corrects the count of an update's tries, for one that did not end in a crash.
func (tx *Tx) SetTries(id EventID, tries int) {
	tx.exec(`UPDATE inbox SET tries = ? WHERE id = ?`, tries, id)
}

// Answered erases all of an update but its id.
func (tx *Tx) Answered(id EventID) {
	tx.exec(`UPDATE inbox SET body = NULL, sender = 0 WHERE id = ?`, id)
}

// Unanswered visits the updates that were received and never answered, oldest first.
func (tx *Tx) Unanswered(visit func(Update)) {
	each(tx, func(u *Update) []any { return []any{&u.ID, &u.Sender, &u.Body, &u.Tries} }, visit,
		`SELECT id, sender, body, tries FROM inbox WHERE body NOT NULL ORDER BY id`)
}
