package store_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/canju/canju/bot/internal/store"
)

// mailbox is a store with a clock to move, used as an inbox.
type mailbox struct {
	t     *testing.T
	store *store.Store
	now   time.Time
}

func openMailbox(t *testing.T, path string) *mailbox {
	t.Helper()
	m := &mailbox{t: t, now: time.Unix(1e9, 0)}
	var err error
	if m.store, err = store.Open(t.Context(), path, func() time.Time { return m.now }); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.store.Close() })
	return m
}

func (m *mailbox) do(work func(*store.Tx)) {
	m.t.Helper()
	if err := m.store.Run(m.t.Context(), work); err != nil {
		m.t.Fatal(err)
	}
}

func (m *mailbox) receive(id store.EventID, body string) (fresh bool) {
	m.do(func(tx *store.Tx) { fresh = tx.Receive(store.Update{ID: id, Body: []byte(body)}) })
	return fresh
}

func (m *mailbox) wantReplay(want ...string) {
	m.t.Helper()
	var got []string
	m.do(func(tx *store.Tx) {
		tx.Unanswered(func(u store.Update) { got = append(got, string(u.Body)) })
	})
	if !slices.Equal(got, want) {
		m.t.Errorf("replayed %q, want %q", got, want)
	}
}

func TestInbox(t *testing.T) {
	m := openMailbox(t, filepath.Join(t.TempDir(), "test.db"))
	if !m.receive(3, "c") || !m.receive(1, "a") || !m.receive(2, "b") || m.receive(1, "again") {
		t.Error("only the repeat is not fresh")
	}
	m.do(func(tx *store.Tx) { tx.Answered(2) })
	m.now = m.now.Add(25 * time.Hour)
	if m.receive(2, "again") {
		t.Error("a day on, an answered update was taken again")
	}
	m.wantReplay("a", "c")
	m.now = m.now.Add(6 * 24 * time.Hour)
	if !m.receive(2, "new") {
		t.Error("a week on, its id cannot be used again")
	}
	m.wantReplay("a", "new", "c") // however old, what is unanswered stays
}

func TestForgetLeavesNoTraceAndStopsEarlierRequests(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	m, notes := openMailbox(t, path), store.Shelf[string]{Name: "notes", Keep: time.Hour}
	put := func(tx *store.Tx) { notes.Put(tx, "k", 7, "secret note") }
	request := func(user store.UserID, event store.EventID) context.Context {
		ctx, end := m.store.OnBehalfOf(t.Context(), user, event)
		t.Cleanup(end)
		return ctx
	}
	earlier, others := request(7, 1), request(8, 9)
	m.do(put)
	m.do(func(tx *store.Tx) {
		tx.Receive(store.Update{ID: 1, Sender: 7, Body: []byte("secret text")})
		tx.Begin(1)
		tx.Receive(store.Update{ID: 2, Sender: 7, Body: []byte("secret, and waiting")})
		tx.Receive(store.Update{ID: 4, Sender: 7, Body: []byte("sent afterwards")})
	})
	// A reader, as a backup is, keeps the log from being emptied until the next transaction after it.
	reader, err := sql.Open("sqlite", path)
	if err == nil {
		_, err = reader.Exec(`BEGIN; SELECT count(*) FROM inbox`)
	}
	err = errors.Join(err, m.store.Run(request(7, 3), func(tx *store.Tx) { tx.Forget(7) }))
	if err := errors.Join(err, reader.Close()); err != nil {
		t.Fatal(err)
	}
	m.wantReplay("sent afterwards")

	if err := m.store.Run(earlier, put); !errors.Is(err, store.ErrForgotten) {
		t.Errorf("a request from before could write: %v", err)
	}
	for _, name := range []string{path, path + "-wal"} {
		if data, err := os.ReadFile(name); err != nil || bytes.Contains(data, []byte("secret")) {
			t.Errorf("%s still holds the user's text (%v)", name, err)
		}
	}
	if err := errors.Join(m.store.Run(others, put), m.store.Run(request(7, 4), put)); err != nil {
		t.Errorf("another user's request, or a new one: %v", err)
	}
}

func TestBackup(t *testing.T) {
	dir := t.TempDir()
	path, copied := filepath.Join(dir, "live.db"), filepath.Join(dir, "备份 it's #1.db")
	live := openMailbox(t, path)
	live.receive(1, "committed")
	live.do(func(tx *store.Tx) {
		tx.Receive(store.Update{ID: 2, Body: []byte("under way")})
		if err := store.Backup(t.Context(), path, copied); err != nil {
			t.Error(err)
		}
	})
	openMailbox(t, copied).wantReplay("committed")

	for _, c := range []struct{ from, to, want string }{
		{path, copied, "exists already"},
		{path, path, "exists already"},
		{path, filepath.Join(dir, "no", "folder.db"), "cannot write"},
		{filepath.Join(dir, "none.db"), filepath.Join(dir, "new.db"), "no database"},
	} {
		if err := store.Backup(t.Context(), c.from, c.to); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s to %s: got %v, want %q", c.from, c.to, err, c.want)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "new.db")); err == nil {
		t.Error("a failed backup left a file")
	}
}
