package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/gofrs/flock"
)

const lockRetry = 20 * time.Millisecond

// Lock keeps any other process from locking the same database, until it is
// closed or this one ends. Two bots would each answer what the other has accepted.
func Lock(ctx context.Context, path string) (io.Closer, error) {
	path, err := prepare(path)
	if err != nil {
		return nil, err
	}
	waiting, cancel := context.WithTimeout(ctx, 2*time.Second) // for a bot that is just stopping
	defer cancel()
	lock := flock.New(path + ".lock")
	_, err = lock.TryLockContext(waiting, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("another copy of the bot is running on it: stop that one, or give each bot its own CANJU_DATA_DIR")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", path, err)
	}
	return lock, nil
}
