package game

import (
	"context"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/match"
	"github.com/canju/canju/engine/robot"
)

// apply makes a move, restarts the clock and, if that ends the game, scores it.
func (t *table) apply(tx *store.Tx, p match.Player, m match.Move) error {
	if err := t.Match.Apply(p, m); err != nil {
		return err
	}
	t.Seats[p].Pad = ""
	t.startTurn(tx.Now)
	t.score(tx)
	return nil
}

// score adds a game that has just ended to its players' totals and, unless weaker robots played in it, to its group's.
func (t *table) score(tx *store.Tx) {
	result, over := t.Match.Result()
	for p := range match.Players {
		seat := &t.Seats[p]
		if !over || seat.User == 0 {
			continue
		}
		amend(tx, seat.User, func(r *record) {
			r.Total, r.Last, r.LastMatch, r.LastAs = r.Total+result.Scores[p], t.ID, t.Match, p
			r.LastAlone, seat.Total = !t.inGroup(), r.Total
		})
		if t.inGroup() && t.ranked() {
			tx.AddScore(t.Chat, seat.User, seat.Name, result.Scores[p])
		}
	}
}

// ranked reports whether no robot at the table plays below its best.
func (t *table) ranked() bool { return t.Setup.Level == best || t.people() == len(t.Seats) }

// carryOn makes the moves that need no person, and shows everyone the table. Each move
// is committed by itself, so after a restart the next visit goes on from where this one got to.
func (v *visit) carryOn() (err error) {
	began := v.Now()
	for t := v.t; t.movesItself(v.Now()); t = v.t {
		v.unchanged = false
		paced := t.Seats[t.Match.Turn()].User != 0 && t.unattended()
		if v.x != nil && (paced || t.Match.Turn() != v.me) { // a turn that is about to pass by itself is not offered
			v.x.Preview(v.seatView(v.l, t, v.me))
		}
		if v.x != nil && v.Now().Sub(began) > time.Second {
			v.Out.Typing(v.ctx, v.x.Chat)
			began = v.Now()
		}
		if paced {
			if err := v.showAll(t); err != nil {
				return err
			}
			v.release()
			if t.inGroup() && v.behind(t) {
				_ = v.showGroup(t) // it logs a failure, and the game goes on
			}
			chat.Sleep(v.ctx, v.Pace)
		}
		var made bool
		if v.t, made, err = v.moveFor(t); err != nil || v.t == nil {
			return err
		}
		// Whoever moved instead, or came back, carries on from there.
		if !made && v.x == nil && (paced || v.t.moves() != t.moves()) {
			return nil
		}
	}
	if v.unchanged && !v.t.over() {
		return v.show(v.seatView(v.l, v.t, v.me))
	}
	return v.showAll(v.t)
}

// moveFor makes the move of a robot, of one who is away or out of time, or of one who
// can only pass. It makes none if the table has changed meanwhile so that none is due.
func (v *visit) moveFor(was *table) (t *table, made bool, err error) {
	p, mover := was.Match.Turn(), v.Robot
	if was.Seats[p].User == 0 {
		mover = v.robotOf(was.Setup.Level)
	}
	var m match.Move
	began := time.Now()
	if !was.cannotBeat() {
		m = v.think(mover, was)
	}
	if m == (match.Move{}) && was.people() > 1 && was.PassAt.IsZero() { // a pass takes as long whether or not it needed thought
		chat.Sleep(v.ctx, v.Pace/5-time.Since(began))
	}
	if err := v.ctx.Err(); err != nil {
		return nil, false, err
	}
	err = v.Store.Do(v.ctx, func(tx *store.Tx) error {
		t = tableCalled(tx, v.id)
		if made = t != nil && t.moves() == was.moves() && t.movesItself(tx.Now); !made {
			return nil
		}
		switch seat := &t.Seats[p]; {
		case seat.User == 0, seat.away():
			seat.Passes = 0
		case !t.PassAt.IsZero():
			seat.Passes, seat.PassedAt = seat.Passes+1, tx.Now
		case t.people() == 1 && t.cannotBeat():
			seat.Passes++
		default:
			seat.Passes, seat.Missed = 0, seat.Missed+1
		}
		illegal := t.apply(tx, p, m)
		t.save(tx)
		return illegal
	})
	return t, made, err
}

// think gives a robot's move for the player whose turn it is. When the queue is full it moves without searching.
func (v *visit) think(r robot.Player, t *table) (m match.Move) {
	view := t.Match.View(t.Match.Turn())
	err := v.Queue.Run(v.ctx, queue.Ticket{User: int64(t.Chat)}, queue.Small, func(ctx context.Context) error {
		m = r.Move(ctx, view)
		return ctx.Err() // a search cut short may end on a move that a review could not repeat
	})
	if err != nil {
		ended, end := context.WithCancel(v.ctx)
		end()
		return r.Move(ended, view)
	}
	return m
}

// position is the game as the player knows it, which is enough to judge their plays.
func position(v match.View) cards.Position { return v.Hidden().Known }

// cannotBeat reports whether it is the player's turn, and a pass their only move.
func cannotBeat(v match.View) bool {
	_, following := v.ToBeat()
	return v.Phase == match.Playing && v.Turn == v.Me && following && !position(v).CanBeat()
}

func (t *table) cannotBeat() bool { return cannotBeat(t.Match.View(t.Match.Turn())) }
