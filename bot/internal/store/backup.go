package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup copies a database, as it stands at one moment, to a new file. It only
// reads, so a running bot neither waits for it nor is migrated by it.
func Backup(ctx context.Context, path, to string) error {
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("there is no database to back up (is CANJU_DATA_DIR the bot's?): %w", err)
	}
	if _, err := os.Lstat(to); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s exists already; name a new file", to)
	}
	// The copy takes its name only when it is whole.
	partial, err := os.CreateTemp(filepath.Dir(to), ".canju-backup")
	if err != nil {
		return fmt.Errorf("cannot write the backup: %w", err)
	}
	defer func() { _ = os.Remove(partial.Name()) }() // gone already after the rename
	if err := errors.Join(vacuumInto(ctx, path, partial.Name()), partial.Sync(), partial.Close()); err != nil {
		return fmt.Errorf("cannot back up %s: %w", path, err)
	}
	return os.Rename(partial.Name(), to)
}

func vacuumInto(ctx context.Context, path, to string) error {
	db, err := sql.Open("sqlite", address(path, reading))
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, to)
	return errors.Join(err, db.Close())
}
