package table

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
)

const (
	requestsPerSecond = 10 // for one player
	requestBurst      = 60
	maxEvents         = 8 // one player's, waiting or at work
	maxWatchers       = 8 // one player's pages
	// maxWait ends a watch before a proxy would.
	maxWait = 25 * time.Second
	// watchGap is how long a page that has had its answer is taken to be coming back for the next.
	watchGap = 2 * time.Second
	// keepRoom is how long a room is kept after its last use.
	keepRoom = 30 * time.Minute
)

// room is what joins one player's pages and their chat. It holds no state of a game:
// when it is lost, a page opens its game again and the chat gets a new message.
type room struct {
	turn            sync.Mutex // puts the player's events in order
	requests, texts *rate.Limiter
	events          atomic.Int32

	// The rest is guarded by Transport.mu.
	made    int64 // the version when it was made
	used    time.Time
	latest  map[string]shown // by feature, the last table shown, here or in the chat
	changed chan struct{}    // closed when one of them is replaced

	watchers     int
	watched      chat.Action // the game that a page last watched
	watchedUntil time.Time

	chatCopy
}

// shown is a reply, numbered if it draws a table.
type shown struct {
	chat.Reply
	version int64
}

// drawn reports whether a reply has a table to draw.
func drawn(r chat.Reply) bool { return r.Table != nil && r.Table.Title != "" }

// room gives a player's room, which is made if need be. The caller holds t.mu.
func (t *Transport) room(user store.UserID) *room {
	r := t.rooms[user]
	if r == nil {
		r = &room{made: t.version, latest: map[string]shown{}, changed: make(chan struct{}), requests: rate.NewLimiter(rate.Inf, 0), texts: rate.NewLimiter(rate.Inf, 0)}
		if most := t.options.UserLimit; most > 0 {
			r.requests, r.texts = rate.NewLimiter(requestsPerSecond, requestBurst), rate.NewLimiter(rate.Limit(most)/60, most)
		}
		t.rooms[user] = r
	}
	r.used = time.Now()
	return r
}

func (t *Transport) enter(user store.UserID) *room {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.room(user)
}

// publish passes a table to the room's pages. The caller holds t.mu.
func (t *Transport) publish(r *room, reply chat.Reply) shown {
	t.version++
	reply.Picture = nil // the table draws the same cards
	s := shown{reply, t.version}
	r.latest[reply.Table.Open.Feature] = s
	close(r.changed)
	r.changed = make(chan struct{})
	return s
}

// showAtTable notes a reply that the chat is not sent. If it draws a table, the chat gets a copy later.
func (t *Transport) showAtTable(user store.UserID, reply chat.Reply) shown {
	if !drawn(reply) {
		return shown{Reply: reply}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	r := t.room(user)
	s := t.publish(r, reply)
	r.owed, r.due = s.Reply, time.Now().Add(copyAfter)
	return s
}

// isWatching reports whether a player has a game in front of them at the table.
func (t *Transport) isWatching(user store.UserID, game chat.Action) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	r := t.rooms[user]
	return r != nil && r.watched == game && (r.watchers > 0 || time.Now().Before(r.watchedUntil))
}

// Feature is the entry for the router's table, by which a player who is forgotten loses their room.
func (t *Transport) Feature() chat.Feature {
	return chat.Feature{Name: "table", Forget: func(_ *store.Tx, user store.UserID) {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.rooms, user)
	}}
}

// watching is a page's request to hear when its game has changed.
type watching struct {
	Open    string `json:"open"`
	Version int64  `json:"version"` // of the table that it shows
}

// watch answers with the game's next table, or with nothing after maxWait.
func (t *Transport) watch(ctx context.Context, c call, w watching) (answer, error) {
	r, game := c.room, chat.ParseAction(w.Open)
	waited, cancel := context.WithTimeout(ctx, maxWait)
	defer cancel()
	t.mu.Lock()
	defer t.mu.Unlock()
	if w.Version <= r.made {
		return answer{Lost: true}, nil
	} else if r.watchers >= maxWatchers {
		return answer{}, errTooOften
	}
	r.watchers++
	r.watched = game
	isNew := func() bool {
		latest := r.latest[game.Feature]
		return latest.version > w.Version && latest.Table.Open == game
	}
	for !isNew() && waited.Err() == nil {
		changed := r.changed
		t.mu.Unlock()
		select {
		case <-changed:
		case <-waited.Done():
		}
		t.mu.Lock()
	}
	r.watchers--
	if ctx.Err() != nil { // the page is closed or hidden, so the player is back in the chat
		r.watchedUntil = time.Time{}
		r.hurry()
		return answer{}, ctx.Err()
	}
	r.watchedUntil = time.Now().Add(watchGap)
	if isNew() {
		return answer{Table: screenOf(r.latest[game.Feature])}, nil
	}
	return answer{}, nil
}
