// Package session is the one way to keep a game between events: load it, check
// that the event is neither a repeat nor an old button, change it, commit, and
// only then show it. A kill at any point loses nothing and plays nothing twice.
//
// A handler opens the game, does any slow work, and commits what it found:
//
//	return session.Open(x, g, revision, func(s *session.Session) error {
//		reply, err := g.search() // the chat may go on meanwhile
//		if err != nil {
//			return err // the router words "busy" and "timed out"
//		}
//		return s.Advance(func(*store.Tx) error { return g.play(reply) })
//	})
package session

import (
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
)

// Revision numbers the states of a game. A button holds the one that it was shown at.
type Revision int64

// Current stands for whatever revision the game is at, as typed text does.
const Current Revision = -1 << 63

// Game is one game, held for the length of one event.
type Game interface {
	// Load reads the stored game into the receiver, and reports whether there is one.
	Load(*store.Tx) bool
	// Save stores the receiver, and takes the user's focus if the game should have it.
	Save(*store.Tx)
	// Revision changes whenever the buttons shown before should stop working.
	Revision() Revision
	// Show shows the game as it stands.
	Show() error
}

// Session is an event's hold on a game.
type Session struct {
	x    *chat.Exchange
	game Game
	seen Revision
}

// Open loads a game, and runs handle if the game is at the given revision. An
// event that has changed the game before only shows it again. The error is
// chat.ErrIdle if there is no game, and chat.ErrStale at another revision.
func Open(x *chat.Exchange, g Game, at Revision, handle func(*Session) error) error {
	var found, repeat bool
	err := x.Run(func(tx *store.Tx) { found, repeat = g.Load(tx), tx.Applied(x.ID) })
	switch {
	case err != nil:
		return err
	case !found:
		return chat.ErrIdle
	case repeat:
		return g.Show()
	case at != Current && at != g.Revision():
		return chat.ErrStale
	}
	return handle(&Session{x, g, g.Revision()})
}

// Commit loads the game afresh, changes it and saves it, in one transaction
// that an error of change rolls back. If another event has moved the game on
// since it was opened, the error is chat.ErrStale.
func (s *Session) Commit(change func(*store.Tx) error) error {
	return s.x.Do(func(tx *store.Tx) error {
		if !s.game.Load(tx) || s.game.Revision() != s.seen {
			return chat.ErrStale
		}
		if err := change(tx); err != nil {
			return err
		}
		s.seen = s.game.Revision()
		tx.MarkApplied(s.x.ID)
		s.game.Save(tx)
		return nil
	})
}

// Advance commits a change, and shows the game.
func (s *Session) Advance(change func(*store.Tx) error) error {
	if err := s.Commit(change); err != nil {
		return err
	}
	return s.game.Show()
}

// Change is Advance for a change that needs no store and cannot fail.
func (s *Session) Change(change func()) error {
	return s.Advance(func(*store.Tx) error {
		change()
		return nil
	})
}

// Resume shows the game unchanged, and saves it so that it has the focus.
func (s *Session) Resume() error { return s.Change(func() {}) }

// Begin stores and shows a new game, which start makes of the receiver. Start
// is told whether the receiver holds an earlier game. An event that has begun a
// game before only shows it again.
func Begin(x *chat.Exchange, g Game, start func(tx *store.Tx, found bool) error) error {
	err := x.Do(func(tx *store.Tx) error {
		found := g.Load(tx)
		if fresh := tx.MarkApplied(x.ID); found && !fresh {
			return nil
		}
		if err := start(tx, found); err != nil {
			return err
		}
		g.Save(tx)
		return nil
	})
	if err != nil {
		return err
	}
	return g.Show()
}
