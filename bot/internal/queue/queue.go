// Package queue is the one way in for all work that takes a core or memory.
// Every job has an owner, a time limit, and memory that is reserved before it
// runs. Chats take turns, and so do the users within a chat. No job waits or
// runs so long that its request could not be answered within three timeouts.
//
// A search first gets a short try, and only if that is not enough does it wait
// for a worker, so easy positions never stand behind hard ones. Answers are
// cached, and equal questions share one search. With a Fleet, the long searches
// for questions run on other machines.
package queue

import (
	"cmp"
	"context"
	"errors"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/canju/canju/bot/internal/metrics"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/solve"
)

// Errors of a queue, beside those of the caller's context.
var (
	ErrBusy    = errors.New("the queue is full")
	ErrTimeout = errors.New("the search ran out of time")
)

// Options sizes a queue.
type Options struct {
	Workers int           // long searches at once
	Memory  int64         // bytes for all jobs together, beside what pictures always have
	Timeout time.Duration // search time for one job
	Try     time.Duration // the first try; 0 is the usual 80 ms
	Extra   time.Duration // for what an answer says beyond its verdict and line; 0 is the usual 20 ms
}

// Extra is the usual time for what an answer says beyond its verdict and line.
const Extra = 20 * time.Millisecond

const (
	usualTry  = 80 * time.Millisecond
	tryMemory = 16 << 20
)

// How many jobs may wait for each slot of a lane.
const (
	quickRoom  = 256
	searchRoom = 8
)

// Ticket says whom a job is for, and how long it may take.
type Ticket struct {
	User    int64
	Chat    int64         // 0 is the user's own
	Since   time.Time     // when the request came; zero is now
	Timeout time.Duration // 0 is the queue's own
	// Slow marks a job that is known to take long. It goes after the others of its lane, and leaves them a slot.
	Slow bool
	// Backlog marks a request that has waited for the bot to come back. Its jobs go last, but are never refused.
	Backlog bool
	// Guard, if set, may forbid an answer about a game. Its error is passed on as it is.
	Guard func(context.Context, cards.Hidden) error
}

// Allow asks the ticket's guard about a game. The queue does so for every game that it is
// given; the job of Do, Long or Run holds its game itself, so its caller must.
func (t Ticket) Allow(ctx context.Context, h cards.Hidden) error {
	if t.Guard == nil {
		return nil
	}
	return t.Guard(ctx, h)
}

// Queue runs jobs in their callers' goroutines, when their turn comes. A job must not ask for another.
type Queue struct {
	// Metrics is where the queue records what it does; the transport adds its own.
	Metrics *metrics.Metrics

	options                      Options
	cores                        *cores
	tries, secondTries, searches *lane
	briefs, pictures, downloads  *lane
	remote                       *remote // nil without a fleet

	pictureMemory, fileMemory *semaphore.Weighted
	mostMemory                int64 // the size of pictureMemory

	cache   *answerCache
	flights flights
}

// New makes a queue. It starts no goroutine and takes memory only as jobs need it.
func New(o Options) *Queue {
	o.Try, o.Extra = cmp.Or(o.Try, usualTry), cmp.Or(o.Extra, Extra)
	// A user holds one slot of a lane at most, so with two a flood leaves one free.
	trySlots, secondSlots := max(o.Workers, 2), max(o.Workers/2, 1)
	briefSlots := max(min(o.Workers, int(o.Memory/8/Small)), 2)

	forPictures := max(min(o.Memory/4, enoughForPictures), o.Memory/8)
	forSolvers := max(o.Memory-forPictures-int64(briefSlots)*Small, o.Memory/2)
	forTry := min(tryMemory, forSolvers/4/int64(trySlots+secondSlots))
	forSearch := (forSolvers - forTry*int64(trySlots+secondSlots)) / int64(o.Workers)

	m, c := metrics.New(), &cores{total: int32(o.Workers)}
	return &Queue{
		Metrics: m, options: o, cores: c,
		tries:       newLane(m.Lane("try"), trySlots, quickRoom, c, solve.Options{Memory: forTry}),
		secondTries: newLane(m.Lane("second_try"), secondSlots, searchRoom, c, solve.Options{Memory: forTry}),
		searches:    newLane(m.Lane("search"), o.Workers, searchRoom, c, solve.Options{Memory: forSearch, Threads: o.Workers, Cores: c}),
		briefs:      newLane(m.Lane("brief"), briefSlots, quickRoom, c, solve.Options{}),
		pictures:    newLane(m.Lane("picture"), max(o.Workers, 2), quickRoom, c, solve.Options{}),
		downloads:   newLane(m.Lane("download"), downloadSlots, downloadRoom, &cores{}, solve.Options{}),

		mostMemory:    decodeMemory + forPictures,
		pictureMemory: semaphore.NewWeighted(decodeMemory + forPictures),
		fileMemory:    semaphore.NewWeighted(largeFileMemory),
		cache:         newCache(cacheBytes),
	}
}

// Timeout is the search time of a Ticket that names none.
func (q *Queue) Timeout() time.Duration { return q.options.Timeout }
