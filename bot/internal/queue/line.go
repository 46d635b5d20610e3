package queue

import (
	"cmp"
	"slices"
)

// line is the jobs that wait for a lane's slots, the next in turn first.
type line []*waiter

type waiter struct {
	claim
	granted chan *slot // closed if the job is refused
}

// add puts a job at the end of a line that has room for so many. Slow jobs may fill
// a quarter of it. In a full line, whoever has most jobs waiting gives one up.
func (l *line) add(w *waiter, room int) {
	*l = append(*l, w)
	if len(*l) <= room/4 {
		return
	}
	if slow := l.jobs(func(other *waiter) bool { return other.slow }); len(slow) > room/4 {
		l.refuse(slow.greediest())
	} else if all := l.jobs(func(*waiter) bool { return true }); len(all) > room {
		l.refuse(all.greediest())
	}
}

// jobs picks out waiters that take room. Those who wait for one shared search count as one.
func (l line) jobs(pick func(*waiter) bool) (picked line) {
	seen := map[<-chan struct{}]bool{}
	for _, w := range l {
		if pick(w) && !w.backlog && (w.shared == nil || !seen[w.shared]) {
			picked, seen[w.shared] = append(picked, w), true
		}
	}
	return picked
}

// greediest is the last job of the user with most, in the chat with most.
func (l line) greediest() *waiter {
	chats, users := map[int64]int{}, map[int64]int{}
	for _, w := range l {
		chats[w.chat]++
		users[w.user]++
	}
	worst := l[0]
	for _, w := range l {
		if cmp.Or(chats[w.chat]-chats[worst.chat], users[w.user]-users[worst.user]) >= 0 {
			worst = w
		}
	}
	return worst
}

// refuse takes a job out of the line, if it is still there.
func (l *line) refuse(w *waiter) {
	if i := slices.Index(*l, w); i >= 0 {
		*l = slices.Delete(*l, i, i+1)
		close(w.granted)
	}
}

// sendBack puts a chat that has had its turn behind the other chats, and its user behind its other members.
func (l line) sendBack(served claim) {
	place := func(w *waiter) int {
		switch {
		case w.user == served.user:
			return 2
		case w.chat == served.chat:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(l, func(a, b *waiter) int { return place(a) - place(b) })
}
