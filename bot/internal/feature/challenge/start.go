package challenge

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/puzzle"
)

// startFromStock opens a challenge in a group, on another theme than its last unless one is asked for.
func (c *Challenges) startFromStock(x *chat.Exchange, want store.Want) error {
	if want.Level == anyLevel {
		want.Level = 2 + puzzle.Level(c.env.Seed()%2) // what most of a group can manage
	}
	return c.start(x, func(tx *store.Tx, closes time.Time) (store.PuzzleID, error) {
		last, _, postErr := tx.LastChallenge(x.Chat.ID)
		before, _, puzzleErr := tx.Puzzle(last.Puzzle)
		if err := errors.Join(postErr, puzzleErr); err != nil {
			return 0, err
		}
		z, err := takeStock(tx, fitted(want, before.Theme()))
		if err != nil {
			return 0, err
		}
		z.Use, z.Closes = store.Challenge, closes
		return z.ID, tx.SavePuzzle(z)
	})
}

// start opens a challenge in a group, if its rules allow, with the puzzle that set saves.
func (c *Challenges) start(x *chat.Exchange, set func(tx *store.Tx, closes time.Time) (store.PuzzleID, error)) error {
	if err := c.mayStart(x); err != nil {
		return err
	}
	save := func(tx *store.Tx) (store.PostID, error) {
		rules, err := tx.Rules(x.Chat.ID)
		if err := cmp.Or(err, tooSoon(tx, x.Lang, rules)); err != nil {
			return 0, err
		}
		id, err := set(tx, tx.Now.Add(rules.Length))
		if err != nil {
			return 0, err
		}
		post := c.newPost(x.Chat, x.Lang.Tag(), id)
		return post.ID, tx.SavePost(post)
	}
	return c.withStock(x, func() error { return c.publish(x, save) })
}

func (c *Challenges) mayStart(x *chat.Exchange) error {
	if slices.Contains(x.Settings.Off, "puzzle") {
		return refusal{Text: chat.SayCommandOff(x.Lang, "puzzle")}
	}
	rules, err := store.Query(x.Ctx, c.env.Store, func(tx *store.Tx) (store.Rules, error) { return tx.Rules(x.Chat.ID) })
	if err != nil || !rules.AdminsOnly {
		return err
	}
	return c.needAdmin(x, sayAdminsStart.In(x.Lang))
}

// needAdmin refuses anyone else with the given words.
func (c *Challenges) needAdmin(x *chat.Exchange, why string) error {
	admin, err := c.env.Out.IsAdmin(x.Ctx, x.Chat.ID, x.From)
	if admin || err != nil {
		return err
	}
	return refuse(why)
}

// tooSoon refuses a group that cannot have a new challenge yet.
func tooSoon(tx *store.Tx, l text.Lang, rules store.Rules) error {
	last, ok, err := tx.LastChallenge(rules.Chat)
	if !ok {
		return err
	}
	z, err := present(tx.Puzzle(last.Puzzle))
	if z.OpenAt(tx.Now) {
		return refusal{Text: sayStillOpen(l, z.Closes.Sub(tx.Now))}
	} else if wait := last.Opened.Add(rules.Gap).Sub(tx.Now); wait > 0 {
		return refusal{Text: sayTooSoon(l, wait)}
	}
	return err
}
