package game

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

const (
	turnTime = 45 * time.Second
	// awayAfter is how many turns in a row may run out before the robot stops waiting.
	awayAfter = 2
	// groupEvery keeps a table's edits to half of the 20 messages a minute that a group may get.
	groupEvery = 6 * time.Second
	tick       = time.Second
	// latePass is how long after the clock's pass a typed one is taken to be meant for the same turn.
	latePass = 3 * time.Second
)

// startTurn sets the clock. Among people, a pass that came at once would show that its maker
// could not beat the play. So it waits as long as a person might think: a log-normal time with
// a median of 4 s, which may be any time in the turn. One who missed their last turn gets the whole of it.
func (t *table) startTurn(now time.Time) {
	t.Deadline, t.PassAt = now.Add(turnTime), time.Time{}
	if t.Match != nil && t.people() > 1 && t.cannotBeat() {
		seconds := 4 * math.Exp(0.6*rand.NormFloat64())
		t.PassAt = now.Add(min(time.Duration(seconds*float64(time.Second)), turnTime-tick))
		if t.Seats[t.Match.Turn()].Missed > 0 {
			t.PassAt = t.Deadline
		}
	}
}

// alarm is when the clock next acts on a group's table.
func (t *table) alarm() time.Time {
	if t.PassAt.IsZero() {
		return t.Deadline
	}
	return t.PassAt
}

// movesItself reports whether the move that is due waits for nobody.
func (t *table) movesItself(now time.Time) bool {
	if t.Match == nil || t.over() {
		return false
	}
	seat, timeUp := t.Seats[t.Match.Turn()], t.inGroup() && !now.Before(t.alarm())
	return seat.User == 0 || seat.away() || timeUp || t.people() == 1 && t.cannotBeat()
}

// run keeps the groups' clocks. A table whose messages are held up delays no other.
func (g Games) run(ctx context.Context) {
	var tending sync.WaitGroup
	defer tending.Wait()
	var busy sync.Map
	for restarted := true; ctx.Err() == nil; restarted = false {
		for _, t := range g.due(ctx, g.Now().Add(tick), restarted) {
			if _, already := busy.LoadOrStore(t.ID, true); already {
				continue
			}
			tending.Go(func() {
				defer chat.LogPanic(ctx, g.Log)
				defer busy.Delete(t.ID)
				if wait := t.alarm().Sub(g.Now()); wait <= tick {
					chat.Sleep(ctx, wait) // a pass made on a tick would be known for the clock's
				}
				g.tend(ctx, t.ID, restarted)
			})
		}
		chat.Sleep(ctx, tick)
	}
}

// due lists the tables that need tending by a time: after a restart, all of them.
func (g Games) due(ctx context.Context, by time.Time, restarted bool) []*table {
	var unreadable error
	all, err := store.Query(ctx, g.Store, func(tx *store.Tx) (all []*table) {
		all, unreadable = groupTables.Readable(tx)
		return all
	})
	if restarted { // once, and not at every tick
		err = errors.Join(err, unreadable)
	}
	if err != nil {
		g.Log.ErrorContext(ctx, "cannot read the tables", "error", err)
	}
	isDue := func(t *table) bool {
		defer chat.LogPanic(ctx, g.Log)
		return restarted || !by.Before(t.alarm()) || g.behind(t)
	}
	return slices.DeleteFunc(all, func(t *table) bool { return !isDue(t) })
}

// behind reports whether the group's view is out of date, and may be changed now.
func (g Games) behind(t *table) bool {
	if t.over() {
		return t.Told
	}
	return g.Now().Sub(t.ShownAt) >= groupEvery && g.groupView(t).Text.String() != t.Shown
}

func (g Games) tend(ctx context.Context, id tableID, restarted bool) {
	v := &visit{Games: g, ctx: ctx, id: id}
	if err := v.keepTime(restarted); err != nil && ctx.Err() == nil {
		g.Log.WarnContext(ctx, "cannot tend a table", "error", err)
	}
}

// keepTime acts on an alarm that has gone off, and then on the group's view. Time
// for which the bot was down costs nobody a turn.
func (v *visit) keepTime(restarted bool) error {
	var late, deserted bool
	err := v.update(func(tx *store.Tx, t *table) {
		v.t, late = t, restarted || !tx.Now.Before(t.alarm())
		switch deserted = late && !restarted && t.Match == nil && t.people() == 0; {
		case deserted:
			t.clear(tx)
			return
		case restarted:
			t.startTurn(tx.Now)
		case late && t.Match == nil:
			v.deal(tx, t)
		}
		t.save(tx)
	})
	switch t := v.t; {
	case err != nil, t == nil:
	case deserted:
		l, _ := text.LangOf(t.Lang)
		return v.Out.Edit(v.ctx, t.Message, chat.Reply{Text: sayDeserted.Text(l), Buttons: chat.Grid(1, t.button(l, againLabel, newGame))})
	case late && !t.Told:
		return v.carryOn() // the group's view waits for a tick, as it does after a move by hand
	case v.behind(t):
		return v.showGroup(t)
	}
	return err
}
