package queue

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/canju/canju/engine/solve"
)

// Fleet is workers on other machines, each of which gives its jobs to Queue.Work.
type Fleet interface {
	// Slots counts the jobs that they can run at once. The error says why there are none.
	Slots() (int, error)
	// Run has one of them do a job that takes no longer than limit.
	Run(ctx context.Context, job []byte, limit time.Duration) (result []byte, err error)
}

// remote is a fleet with a lane in front of it, so that users take turns there too.
type remote struct {
	fleet Fleet
	lane  *lane
	log   *slog.Logger
}

// UseFleet sends the questions that outlast their first try to other machines,
// whenever there are any. Call it before the queue is used.
func (q *Queue) UseFleet(f Fleet, log *slog.Logger) {
	q.Metrics.CountWorkerSlots(func() int {
		n, _ := f.Slots()
		return n
	})
	q.remote = &remote{f, newLane(q.Metrics.Lane("remote"), 1, searchRoom, &cores{}, solve.Options{}), log}
}

// searchRemotely is searchHere with the long search on a worker. What no worker answers is searched here.
func (q *Queue) searchRemotely(t Ticket, large bool, run attempter) error {
	next := q.remote.lane
	if q.remote.resize() != nil {
		next = q.searches
	}
	if final, err := q.try(t, large, run, next); final {
		return err
	}
	err := q.remote.resize()
	if err == nil {
		err = run(q.full(t, q.remote.lane))
		if !errors.Is(err, errWorker) {
			return err
		}
		t.Since = time.Now() // a late answer is better than none
	}
	q.remote.log.Warn("searching locally", "cause", err)
	q.Metrics.Fallbacks.Inc()
	return run(q.full(t, q.searches))
}

var errWorker = errors.New("no worker answered")

func (r *remote) ask(ctx context.Context, asked question, limit time.Duration) (found answer, err error) {
	defer r.resize() //nolint:errcheck // those who wait learn of it in their turn
	asked.Timeout = limit
	result, err := r.fleet.Run(ctx, asked.encode(), limit)
	if err == nil {
		found, err = decodeResult(result)
	}
	if err != nil && !errors.Is(err, ErrTimeout) {
		err = fmt.Errorf("%w: %w", errWorker, err)
	}
	return found, err
}

// resize gives the lane a slot for each of the fleet's. With no fleet it keeps what it has, and so drains.
func (r *remote) resize() error {
	slots, err := r.fleet.Slots()
	if err == nil {
		r.lane.resize(slots)
	}
	return err
}

// Work does a job that another queue gave its Fleet, and gives the result. Jobs
// that run at once need different slots, and each slot keeps its solver.
func (q *Queue) Work(ctx context.Context, slot int, job []byte) []byte {
	return encodeResult(q.work(ctx, slot, job))
}

func (q *Queue) work(ctx context.Context, slot int, job []byte) (found answer, err error) {
	defer recovered(&err)
	asked, err := decodeQuestion(job)
	if err != nil {
		return found, err
	}
	// The bot has seen to the turns, so no job is slow here.
	whole := q.full(Ticket{User: int64(slot), Timeout: asked.Timeout}, q.searches)
	err = asked.job(&found).attempter(ctx)(whole)
	return found, q.counted(err)
}
