package store

import (
	"cmp"
	"context"
	"errors"
)

// ErrForgotten ends the requests of a user who has been forgotten since they began.
var ErrForgotten = errors.New("the user was forgotten meanwhile")

type requestKey struct{}

// request is work in progress for a user.
type request struct {
	user   UserID
	event  EventID
	cancel context.CancelCauseFunc
}

// OnBehalfOf gives the context for a request of a user's, and the function that ends it. If the user is
// forgotten first, the context ends with the cause ErrForgotten, and its transactions fail with that.
func (s *Store) OnBehalfOf(ctx context.Context, user UserID, event EventID) (_ context.Context, end func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	r := &request{user, event, cancel}
	s.requests.Store(r, true)
	return context.WithValue(ctx, requestKey{}, r), func() {
		s.requests.Delete(r)
		cancel(nil)
	}
}

// Forgotten reports whether a context has ended because its user was forgotten.
func Forgotten(ctx context.Context) bool { return errors.Is(context.Cause(ctx), ErrForgotten) }

// Forget ends a user's other requests, and erases their settings, everything of theirs on the shelves, and their
// updates that are in hand or came before this request. After the commit, no copy is left in the write-ahead log.
func (tx *Tx) Forget(user UserID) {
	own, _ := tx.ctx.Value(requestKey{}).(*request)
	tx.store.unpurged = true
	tx.exec(`DELETE FROM chats WHERE id = ?`, user)
	tx.exec(`DELETE FROM shelves WHERE owner = ?`, user)
	tx.exec(`UPDATE inbox SET body = NULL, sender = 0 WHERE body NOT NULL AND sender = ? AND (tries > 0 OR id < ?)`, user, cmp.Or(own, &request{}).event)
	tx.onCommit = func() {
		for key := range tx.store.requests.Range {
			if r, _ := key.(*request); r.user == user && r != own {
				r.cancel(ErrForgotten)
			}
		}
	}
}

// purge empties the write-ahead log, which keeps old versions of pages, if that is due.
// While a backup reads the log it cannot be emptied, and the next transaction tries again.
func (s *Store) purge(ctx context.Context) {
	if !s.unpurged {
		return
	}
	_, _ = s.conn.ExecContext(ctx, `PRAGMA busy_timeout = 0`) // everyone would wait with it
	defer func() { _, _ = s.conn.ExecContext(ctx, `PRAGMA busy_timeout = `+busyTimeout) }()
	var busy, pages, copied int
	if s.conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &pages, &copied) == nil && busy == 0 {
		s.unpurged = false
	}
}
