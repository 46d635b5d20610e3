package store

import (
	"cmp"
	"context"
	"errors"
	"time"
)

// ErrForgotten rolls back a change made for a user who has been forgotten since their request began.
var ErrForgotten = errors.New("the user was forgotten meanwhile")

// keepForgotten outlasts any request.
const keepForgotten = 24 * time.Hour

type requestKey struct{}

// request is whom a context works for, and since when.
type request struct {
	user  UserID
	event EventID
	began time.Time
}

// OnBehalfOf marks a context as a request of a user's that begins now. Once
// that user is forgotten, its transactions can read but no longer write.
func OnBehalfOf(ctx context.Context, user UserID, event EventID) context.Context {
	return context.WithValue(ctx, requestKey{}, request{user, event, time.Now()})
}

// Forget erases a user's settings, everything of theirs on the shelves, and their
// updates that are in hand or came before this request. After the commit, no copy is left in the write-ahead log.
func (tx *Tx) Forget(user UserID) {
	r, _ := tx.ctx.Value(requestKey{}).(request)
	tx.store.unpurged.Store(true)
	tx.store.forgotten[user] = time.Now()
	tx.exec(`DELETE FROM chats WHERE id = ?`, user)
	tx.exec(`DELETE FROM shelves WHERE owner = ?`, user)
	tx.exec(`UPDATE inbox SET body = NULL, sender = 0 WHERE body NOT NULL AND sender = ? AND (tries > 0 OR id < ?)`, user, r.event)
}

// forgottenSince reports whether the transaction is for a request whose user was forgotten after it began.
func (tx *Tx) forgottenSince() bool {
	r, ok := tx.ctx.Value(requestKey{}).(request)
	return ok && tx.store.forgotten[r.user].After(r.began)
}

// readOnly runs work, and fails if it changed anything.
func (tx *Tx) readOnly(work func(*Tx) error) error {
	changes := func() (n int64) {
		tx.row(`SELECT total_changes()`).scan(&n)
		return n
	}
	before := changes()
	err := work(tx)
	if changed := changes() != before; tx.err != nil || err != nil || !changed {
		return cmp.Or(tx.err, err)
	}
	return ErrForgotten
}

// purge empties the write-ahead log, which keeps old versions of pages, if that is due.
// While a backup reads the log it cannot be emptied, and the next transaction tries again.
func (s *Store) purge(ctx context.Context) {
	if !s.unpurged.Load() {
		return
	}
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return
	}
	defer conn.Close()
	_, _ = conn.ExecContext(ctx, `PRAGMA busy_timeout = 0`) // everyone would wait with it
	defer func() { _, _ = conn.ExecContext(ctx, `PRAGMA busy_timeout = `+busyTimeout) }()
	var busy, pages, copied int
	if conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &pages, &copied) == nil && busy == 0 {
		s.unpurged.Store(false)
	}
}
