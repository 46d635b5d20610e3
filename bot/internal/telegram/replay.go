package telegram

import (
	"context"
	"sync"
	"time"

	"github.com/canju/canju/bot/internal/store"
)

// suspectAt is the number of crashes after which an update that was in hand at each
// is tried alone. If the process dies then too, the update is the cause, and is set aside.
const suspectAt = 2

// replay takes up the updates that an earlier run left unanswered, and then lets the scheduler begin them.
func (in *Inbox) replay(ctx context.Context) error {
	var suspects []*pending
	in.scheduler.pause(true)
	err := in.router.Store.Run(ctx, func(tx *store.Tx) {
		in.gate.recall(tx)
		tx.Unanswered(func(stored store.Update) {
			if !in.room.TryAcquire(1) {
				return
			}
			u, _ := in.reader.update(stored.Body) // one that is no longer meant for the bot is only marked as answered
			u.ID = stored.ID
			p := in.admit(u, true, true)
			switch p.tries = stored.Tries; {
			case p.tries == suspectAt:
				suspects = append(suspects, p)
				return
			case p.tries > suspectAt:
				in.client.log.ErrorContext(ctx, "set aside an update that crashes the bot", "event", p.id, "crashes", p.tries)
				p.outcome = setAside
			}
			in.scheduler.join(p)
		})
	})
	if err != nil {
		return err
	}
	// Suspects that take longer have company, but never each other's.
	resume := func() { in.scheduler.pause(false) }
	pause := time.AfterFunc(3*max(in.client.settings.Timeout, 2*time.Second), resume)
	go func() {
		defer pause.Stop()
		defer resume()
		for _, p := range suspects {
			in.tryAlone(p)
		}
	}()
	return nil
}

// tryAlone answers an update while no other suspect is at work. It returns
// early, and takes the try back, if the update has to wait for a sending limit.
func (in *Inbox) tryAlone(p *pending) {
	if in.work.Err() == nil {
		in.client.log.Warn("trying an update alone, since it was in hand at two crashes", "event", p.id)
	}
	passed := make(chan struct{})
	pass := sync.OnceFunc(func() {
		in.setTries(p.id, suspectAt)
		close(passed)
	})
	go func() {
		defer in.leave()
		defer pass()
		in.run(watched(in.work, onHeld(pass)), p, func() {})
	}()
	<-passed
}

func (in *Inbox) setTries(id store.EventID, tries int) {
	if err := in.router.Store.Run(in.work, func(tx *store.Tx) { tx.SetTries(id, tries) }); err != nil {
		in.client.log.Warn("cannot record that an update caused no crash", "event", id, "error", err)
	}
}
