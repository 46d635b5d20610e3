// Package store keeps what must outlive the process in one SQLite file:
// settings, games in progress, scores and updates not yet answered. All SQL is
// here; features reach it through a transaction.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the "sqlite" driver
)

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db       *sql.DB
	now      func() time.Time
	requests sync.Map // its keys are each *request in progress

	mu         sync.Mutex // transactions take turns here instead of polling SQLite's lock
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	unpurged   bool // the write-ahead log is due to be emptied
}

// NewerError is a database that a later release has migrated.
type NewerError struct{ Version, Known int64 }

func (e *NewerError) Error() string {
	return fmt.Sprintf("it was written by a newer release of canju (format %d; this release reads up to %d): "+
		"upgrade canju, or set CANJU_DATA_DIR to another folder", e.Version, e.Known)
}

const (
	busyTimeout = "10000" // milliseconds
	reading     = "mode=ro&_pragma=busy_timeout(" + busyTimeout + ")"
)

// A commit in WAL mode survives a killed process without waiting for the disk.
const writing = "_txlock=immediate&_pragma=busy_timeout(" + busyTimeout + ")&_pragma=journal_mode(WAL)" +
	"&_pragma=synchronous(NORMAL)&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)"

// Open opens the database file, creating it and its folder on first use, and
// migrates it. A database that it refuses is left untouched.
func Open(ctx context.Context, path string, now func() time.Time) (*Store, error) {
	path, err := prepare(path)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", address(path, writing))
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	db.SetMaxOpenConns(1)
	s := &Store{db: db, now: now, statements: map[string]*sql.Stmt{}}
	if err = migrate(ctx, db, path); err == nil {
		s.conn, err = db.Conn(ctx)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the database %s: %w", path, err), db.Close())
	}
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, statement := range s.statements {
		_ = statement.Close() // it only repeats the statement's last failure
	}
	clear(s.statements)
	return errors.Join(s.conn.Close(), s.db.Close())
}

func address(path, query string) string {
	path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: path, RawQuery: query}).String()
}

// prepare makes a database's folder, and gives its absolute path.
func prepare(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err == nil {
		err = checkWritable(filepath.Dir(path))
	}
	if err != nil {
		return "", fmt.Errorf("cannot write to the data folder (set CANJU_DATA_DIR to one that is writable): %w", err)
	}
	return path, nil
}

func checkWritable(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	probe, err := os.CreateTemp(dir, ".probe")
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func migrate(ctx context.Context, db *sql.DB, path string) error {
	lock := flock.New(path + ".opening") // several terminals may share a database
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		return err
	}
	defer lock.Close()
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	version, err := formatVersion(ctx, path)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	if known := sources[len(sources)-1].Version; version > known {
		return &NewerError{Version: version, Known: known}
	}
	_, err = provider.Up(ctx)
	return err
}

// formatVersion reads the last migration applied to a file, without writing to it.
func formatVersion(ctx context.Context, path string) (version int64, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	db, err := sql.Open("sqlite", address(path, reading))
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	var migrated bool
	err = db.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema WHERE name = ?`, goose.DefaultTablename).Scan(&migrated)
	if err != nil || !migrated {
		return 0, err
	}
	err = db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	return version, err
}
