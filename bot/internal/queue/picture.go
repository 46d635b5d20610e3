package queue

import (
	"cmp"
	"context"
	"time"

	"github.com/canju/canju/parser/screenshot"
)

// SmallFile is the memory that a download has from its start. A photo seldom needs more.
const SmallFile = 1 << 20

// Pictures have this much beyond Options.Memory, so that an ordinary screenshot or photo fits however small that is.
const (
	downloadSlots, downloadRoom = 8, 32

	largeFileMemory = screenshot.MaxBytes
	decodeMemory    = 56 << 20
)

// enoughForPictures of Options.Memory lets a phone's screenshot fit even as a lossless WebP.
const enoughForPictures = 128 << 20

// Download fetches a file. Before it holds more than SmallFile bytes it must call grow
// with the most that it will hold until its next call. Grow waits until that is reserved.
type Download func(ctx context.Context, grow func(bytes int64) error) ([]byte, error)

// ReadPicture downloads a screenshot and reads it, each on the ticket's turn. The
// error is one of Run's, the download's or package screenshot's.
func (q *Queue) ReadPicture(ctx context.Context, t Ticket, download Download) (seen screenshot.Reading, err error) {
	t.Since = cmp.Or(t.Since, time.Now())
	a := q.large(t, q.downloads)
	s, err := a.lane.take(ctx, a.claim)
	if err != nil {
		return seen, err
	}
	defer a.lane.release(s)

	var file []byte
	var held, memory int64
	defer func() { giveBack(q.fileMemory, held) }()
	// A wait for memory of over half its time would be blamed on the download.
	waitUntil := time.Now().Add(min(time.Until(a.claim.until), a.limit/2))
	err = a.run(ctx, func(ctx context.Context) (err error) {
		file, err = download(ctx, func(bytes int64) error {
			if bytes = min(bytes, largeFileMemory); bytes <= max(held, SmallFile) {
				return nil
			}
			if held > 0 { // two that waited with part of the memory each would wait for each other
				waitUntil = time.Now()
			}
			if err := reserve(ctx, q.fileMemory, bytes-held, waitUntil); err != nil {
				return err
			}
			held = bytes
			return nil
		})
		if err == nil {
			memory, err = screenshot.Memory(ctx, file)
		}
		return err
	})
	if err != nil {
		return seen, err
	}
	t.Slow = t.Slow || memory > max(q.mostMemory/2, decodeMemory) // photos would wait for its memory
	err = q.runLarge(ctx, t, memory, func(ctx context.Context) (err error) {
		seen, err = screenshot.ReadContext(ctx, file)
		return err
	})
	return seen, err
}
