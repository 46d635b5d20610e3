package queue

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/solve"
)

// ending is how and when a job ended.
type ending struct {
	err error
	at  time.Duration
}

// inOrder starts a job for each ticket, in order and at one moment, and waits for them all.
func inOrder(tickets []Ticket, job func(Ticket) error) []ending {
	began, endings := time.Now(), make([]ending, len(tickets))
	var all sync.WaitGroup
	for i, ticket := range tickets {
		all.Go(func() { endings[i] = ending{job(ticket), time.Since(began)} })
		synctest.Wait()
	}
	all.Wait()
	return endings
}

func users(ids ...int64) (tickets []Ticket) {
	for _, id := range ids {
		tickets = append(tickets, Ticket{User: id})
	}
	return tickets
}

func crowd(n int, like Ticket) (tickets []Ticket) {
	for i := range n {
		like.User = int64(100 + i)
		tickets = append(tickets, like)
	}
	return tickets
}

func TestTurns(t *testing.T) {
	group := func(user int64) Ticket { return Ticket{User: user, Chat: -9} }
	for name, c := range map[string]struct {
		tickets []Ticket
		want    []int64
	}{
		"users take turns":               {users(1, 1, 1, 2, 2, 3), []int64{1, 2, 3, 1, 2, 1}},
		"a group has one turn":           {[]Ticket{group(1), group(1), group(2), group(3), {User: 8}, {User: 8}}, []int64{1, 8, 2, 8, 3, 1}},
		"slow jobs go last":              {[]Ticket{{User: 1}, {User: 2, Slow: true}, {User: 3}}, []int64{1, 3, 2}},
		"and a backlog after them":       {[]Ticket{{User: 1}, {User: 2, Backlog: true}, {User: 3, Slow: true}}, []int64{1, 3, 2}},
		"a full line refuses":            {users(0, 1, 2, 3, 4, 5, 6, 7, 8, 9), []int64{0, 1, 2, 3, 4, 5, 6, 7, 8}},
		"a flooder gives up their place": {users(1, 1, 1, 1, 1, 1, 1, 1, 1, 2), []int64{1, 2, 1, 1, 1, 1, 1, 1, 1}},
	} {
		synctest.Test(t, func(t *testing.T) {
			q := newTestQueue(1)
			var served []int64
			inOrder(c.tickets, func(ticket Ticket) error {
				return q.Long(t.Context(), ticket, func(context.Context, *solve.Solver) bool {
					served = append(served, ticket.User)
					time.Sleep(time.Second)
					return true
				})
			})
			if !slices.Equal(served, c.want) || !q.Idle() {
				t.Errorf("%s: served %v, want %v; idle: %t", name, served, c.want, q.Idle())
			}
		})
	}
}

func TestEveryRequestEndsWithinThreeTimeouts(t *testing.T) {
	for _, timeout := range []time.Duration{time.Second, 10 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			q := New(Options{Workers: 2, Memory: 32 << 20, Timeout: timeout})
			for _, e := range inOrder(crowd(300, Ticket{}), func(ticket Ticket) error { return q.Do(t.Context(), ticket, endless) }) {
				if !cutShort(e.err) || e.at > 3*timeout {
					t.Fatalf("%v after %v", e.err, e.at)
				}
			}
		})
	}
}

func TestABacklogIsSearchedInFullAndLeavesASlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newTestQueue(2)
		endings := inOrder(append(crowd(100, Ticket{Backlog: true}), Ticket{User: 1}), func(ticket Ticket) error { return q.Do(t.Context(), ticket, endless) })
		if i := slices.IndexFunc(endings, func(e ending) bool { return !errors.Is(e.err, ErrTimeout) }); i >= 0 {
			t.Errorf("job %d: %v", i, endings[i])
		}
		if at := endings[100].at; at != usualTry+q.Timeout() {
			t.Errorf("a new request ended after %v", at)
		}
	})
}

func TestALateRequestHasWhatIsLeftOfItsTimeButDoesNotWait(t *testing.T) {
	const second = time.Second
	for name, c := range map[string]struct {
		late, needs time.Duration
		taken       bool
		want        ending
	}{
		"in time":              {0, time.Hour, false, ending{ErrTimeout, 10 * second}},
		"late, and easy":       {5 * second, second, false, ending{nil, second}},
		"late, and hard":       {4 * second, time.Hour, false, ending{ErrBusy, 6 * second}},
		"a whole timeout late": {10 * second, 0, false, ending{ErrBusy, 0}},
		"with no free slot":    {6 * second, second, true, ending{ErrBusy, 0}},
	} {
		work := func(ctx context.Context) error {
			select {
			case <-time.After(c.needs):
			case <-ctx.Done():
			}
			return ctx.Err()
		}
		for kind, job := range map[string]func(context.Context, *Queue, Ticket) error{
			"a search": func(ctx context.Context, q *Queue, ticket Ticket) error {
				return q.Long(ctx, ticket, func(ctx context.Context, _ *solve.Solver) bool { return work(ctx) == nil })
			},
			"large work": func(ctx context.Context, q *Queue, ticket Ticket) error { return q.Run(ctx, ticket, 2*Small, work) },
		} {
			synctest.Test(t, func(t *testing.T) {
				q := newTestQueue(2)
				for _, s := range slices.Concat(q.searches.slots, q.pictures.slots) {
					s.busy = c.taken
				}
				inTime := map[string]time.Duration{"a search": 15 * second, "large work": 5 * second}[kind]
				got := inOrder([]Ticket{{Since: time.Now().Add(-inTime - c.late)}}, func(ticket Ticket) error { return job(t.Context(), q, ticket) })
				if got[0] != c.want {
					t.Errorf("%s, %s: got %v, want %v", kind, name, got[0], c.want)
				}
			})
		}
	}
}

func TestATinyTimeoutDoesNotMakeAnIdleQueueBusy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := New(Options{Workers: 1, Memory: 32 << 20, Timeout: 100 * time.Millisecond})
		if err := q.Do(t.Context(), Ticket{Since: time.Now().Add(-time.Second)}, endless); !errors.Is(err, ErrTimeout) {
			t.Errorf("got %v", err)
		}
	})
}

func TestLongerSearchesLeaveASlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newTestQueue(2)
		endings := inOrder(append(crowd(15, Ticket{Timeout: time.Minute}), Ticket{User: 1}), func(ticket Ticket) error {
			return q.Long(t.Context(), ticket, endless)
		})
		if first, last := endings[0], endings[15]; first != (ending{ErrTimeout, time.Minute}) || last != (ending{ErrTimeout, q.Timeout()}) {
			t.Errorf("the first longer search: %v; the usual one: %v", first, last)
		}
	})
}

func TestASharedSearch(t *testing.T) {
	for name, c := range map[string]struct {
		askers       []Ticket
		patience     map[int64]time.Duration
		begins, ends time.Duration
	}{
		"goes on until its last asker leaves":  {users(2, 3), map[int64]time.Duration{2: 2 * time.Second, 3: 4 * time.Second}, time.Second, 4 * time.Second},
		"runs at its best-placed asker's turn": {users(1, 2), nil, time.Second, 11 * time.Second},
		"takes one place in line":              {crowd(30, Ticket{}), nil, time.Second, 11 * time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			q, began := newTestQueue(1), time.Now()
			var runs []time.Duration
			var flooder sync.WaitGroup
			defer flooder.Wait()
			for range 4 {
				flooder.Go(func() { _ = q.Long(t.Context(), Ticket{User: 1, Timeout: time.Second}, endless) })
			}
			synctest.Wait()
			endings := inOrder(c.askers, func(ticket Ticket) error {
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				if d, ok := c.patience[ticket.User]; ok {
					time.AfterFunc(d, cancel)
				}
				f := q.flights.join(ctx, question{})
				defer q.flights.leave(question{}, f)
				return f.attempter(ctx, func(ctx context.Context, a attempt, s *slot) (answer, error) {
					runs = append(runs, time.Since(began))
					defer func() { runs = append(runs, time.Since(began)) }()
					return answer{}, Job(endless).run(ctx, a, s)
				})(q.full(q.complete(ticket), q.searches))
			})
			refused := slices.ContainsFunc(endings, func(e ending) bool { return errors.Is(e.err, ErrBusy) })
			if synctest.Wait(); refused || !slices.Equal(runs, []time.Duration{c.begins, c.ends}) {
				t.Errorf("%s: it began and ended at %v; its askers got %v", name, runs, endings)
			}
		})
	}
}

func TestALateAskerDoesNotShortenAnothersSearch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newTestQueue(1)
		got := inOrder([]Ticket{{User: 1, Since: time.Now().Add(-20 * time.Second)}, {User: 2}}, func(ticket Ticket) error {
			f := q.flights.join(t.Context(), question{})
			defer q.flights.leave(question{}, f)
			return f.attempter(t.Context(), func(ctx context.Context, a attempt, s *slot) (answer, error) {
				return answer{}, Job(endless).run(ctx, a, s)
			})(q.full(q.complete(ticket), q.searches))
		})
		if !errors.Is(got[0].err, ErrBusy) || got[1] != (ending{ErrTimeout, 15 * time.Second}) {
			t.Errorf("got %v", got)
		}
	})
}

func TestAShorterRunDoesNotUndoWhatALongerOneFound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newTestQueue(1)
		f := q.flights.join(t.Context(), question{})
		run := f.attempter(t.Context(), func(ctx context.Context, a attempt, s *slot) (found answer, err error) {
			began := time.Now()
			err = Job(endless).run(ctx, a, s)
			found.Estimate.Deals = int(time.Since(began).Milliseconds())
			return found, err
		})
		_ = run(q.full(q.complete(Ticket{Since: time.Now().Add(-20 * time.Second)}), q.searches))
		_ = run(q.quick(Ticket{}, q.tries, usualTry))
		if deals := q.flights.leave(question{}, f).Estimate.Deals; deals != 5000 {
			t.Errorf("the answer is that of a run of %d ms", deals)
		}
	})
}

func TestLargeWorkWaitsForMemoryAndSmallWorkDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newTestQueue(4)
		needs := map[int64]int64{1: q.mostMemory / 2, 2: q.mostMemory, 3: Small, 4: q.mostMemory + 1, 5: q.mostMemory}
		got := inOrder(users(1, 2, 3, 4, 5), func(ticket Ticket) error {
			ticket.Timeout = 8 * time.Second
			return q.Run(t.Context(), ticket, needs[ticket.User], endlessWork)
		})
		want := []ending{{ErrTimeout, 8 * time.Second}, {ErrBusy, 13 * time.Second}, {ErrTimeout, 8 * time.Second}, {ErrNoMemory, 0}, {ErrBusy, 10 * time.Second}}
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestBackgroundWorkGivesWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newTestQueue(2)
		got := inOrder(users(0, 1, 0), func(ticket Ticket) error {
			if ticket.User == 0 {
				return q.RunIdle(t.Context(), endlessWork)
			}
			return q.Run(t.Context(), ticket, Small, endlessWork)
		})
		if want := []ending{{ErrBusy, 0}, {ErrTimeout, q.Timeout()}, {ErrBusy, 0}}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestTheGuardComesBeforeTheCache(t *testing.T) {
	q, p, withheld := newTestQueue(1), position(t, "3/4"), errors.New("withheld")
	_, _ = q.Explain(t.Context(), Ticket{}, p)
	guarded := Ticket{Guard: func(context.Context, cards.Hidden) error { return withheld }}
	_, explained := q.Explain(t.Context(), guarded, p)
	_, listed := q.Choices(t.Context(), guarded, p)
	_, estimated := q.Estimate(t.Context(), guarded, cards.Hidden{Known: p}, 1)
	if !errors.Is(explained, withheld) || !errors.Is(listed, withheld) || !errors.Is(estimated, withheld) {
		t.Errorf("got %v, %v and %v", explained, listed, estimated)
	}
}
