package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"sync"
	"time"
)

// UserID identifies a person. It is also the ChatID of their private chat.
type UserID int64

// ChatID identifies a private chat or a group.
type ChatID int64

// EventID identifies an event; a redelivered event has the same one.
type EventID int64

// keepApplied outlasts any redelivery, and ends before Telegram may use an id again.
const keepApplied = 3 * 24 * time.Hour

// Tx is one transaction. Only one runs at a time, so do no slow work in it,
// and never start another from inside it.
//
// Its methods return no errors. Once a statement has failed, the later ones find
// nothing and change nothing, and the transaction ends with that failure.
type Tx struct {
	ctx       context.Context
	store     *Store
	err       error // the first failure
	committed bool
	onCommit  func()
	// Now is when the transaction began.
	Now time.Time
}

type turnKey struct{}

// InTurn makes the transactions of all contexts with the same lock wait for each
// other first, so that together they have one place in the line for the database.
func InTurn(ctx context.Context, turn *sync.Mutex) context.Context {
	return context.WithValue(ctx, turnKey{}, turn)
}

// Do runs work in a transaction, which is committed unless a statement fails, or work fails or panics.
func (s *Store) Do(ctx context.Context, work func(*Tx) error) error {
	if turn, ok := ctx.Value(turnKey{}).(*sync.Mutex); ok {
		turn.Lock()
		defer turn.Unlock()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if Forgotten(ctx) {
		return ErrForgotten
	}
	// Cancelling must not tear the one connection away from a running statement.
	tx := &Tx{ctx: context.WithoutCancel(ctx), store: s, onCommit: func() {}}
	defer tx.end()
	tx.exec(`BEGIN IMMEDIATE`)
	if tx.err != nil {
		return tx.err
	}
	tx.Now = s.now()
	if err := work(tx); tx.err != nil || err != nil {
		return cmp.Or(tx.err, err)
	}
	tx.exec(`COMMIT`)
	tx.committed = tx.err == nil
	return tx.err
}

// end follows the commit, or takes its place.
func (tx *Tx) end() {
	if tx.committed {
		tx.onCommit()
		tx.store.purge(tx.ctx)
	} else {
		_, _ = tx.store.conn.ExecContext(tx.ctx, `ROLLBACK`) // after some failures SQLite has done so itself
	}
}

// Run is Do for work that has no errors of its own.
func (s *Store) Run(ctx context.Context, work func(*Tx)) error {
	return s.Do(ctx, func(tx *Tx) error {
		work(tx)
		return nil
	})
}

// Query is Run for work that finds something. With an error it gives the zero value.
func Query[T any](ctx context.Context, s *Store, work func(*Tx) T) (T, error) {
	var found, none T
	if err := s.Run(ctx, func(tx *Tx) { found = work(tx) }); err != nil {
		return none, err
	}
	return found, nil
}

// MarkApplied marks an event as applied, and reports whether this is the first time.
// An event is handled again when the process died before answering it; a
// handler that changes state only when MarkApplied changes it exactly once.
func (tx *Tx) MarkApplied(event EventID) bool {
	return tx.exec(`INSERT INTO applied VALUES (?, ?) ON CONFLICT DO NOTHING`, event, tx.Now.Add(keepApplied).UnixMilli()) == 1
}

// Applied reports whether MarkApplied has marked an event, for a handler that reads
// in one transaction and writes in a later one.
func (tx *Tx) Applied(event EventID) bool {
	return tx.row(`SELECT event FROM applied WHERE event = ?`, event).scan(&event)
}

// Sweep deletes what has expired, and the copies of erased text in the write-ahead log.
func (tx *Tx) Sweep() {
	tx.store.unpurged = true
	tx.exec(`DELETE FROM shelves WHERE expires <= ?`, tx.Now.UnixMilli())
	tx.exec(`DELETE FROM puzzle_spent WHERE expires <= ?`, tx.Now.UnixMilli())
	tx.exec(`DELETE FROM applied WHERE expires <= ?`, tx.Now.UnixMilli())
}

// prepared gives a query's statement, unless the transaction has failed. It is kept,
// since compiling it costs about as much as running it, so a query's text must hold no values.
func (tx *Tx) prepared(query string) (_ *sql.Stmt, ok bool) {
	s := tx.store
	if tx.err == nil && s.statements[query] == nil {
		var statement *sql.Stmt
		if statement, tx.err = s.conn.PrepareContext(tx.ctx, query); tx.err == nil { //nolint:sqlclosecheck // kept until Store.Close
			s.statements[query] = statement
		}
	}
	return s.statements[query], tx.err == nil
}

// exec runs a statement, and counts the rows that it changed.
func (tx *Tx) exec(query string, args ...any) (changed int64) {
	statement, ok := tx.prepared(query) //nolint:sqlclosecheck // kept until Store.Close
	if !ok {
		return 0
	}
	result, err := statement.ExecContext(tx.ctx, args...)
	if err == nil {
		changed, err = result.RowsAffected()
	}
	tx.err = err
	return changed
}

// row is a query for at most one row.
type row struct {
	tx    *Tx
	query string
	args  []any
}

func (tx *Tx) row(query string, args ...any) row { return row{tx, query, args} }

// scan runs the query, and reports whether it found a row for the fields.
func (r row) scan(fields ...any) bool {
	statement, ok := r.tx.prepared(r.query) //nolint:sqlclosecheck // kept until Store.Close
	if !ok {
		return false
	}
	err := statement.QueryRowContext(r.tx.ctx, r.args...).Scan(fields...)
	if !errors.Is(err, sql.ErrNoRows) {
		r.tx.err = err
	}
	return err == nil
}
