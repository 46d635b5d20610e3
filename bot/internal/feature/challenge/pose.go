package challenge

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/puzzle"
	"github.com/canju/canju/parser"
)

// inlineTime is what an inline query can spare after it has been solved.
const inlineTime = 200 * time.Millisecond

// posable is a position as it is put to others: the mover of two hands is "you".
func posable(p cards.Position) endgame.Endgame {
	if p.Seats == cards.MaxSeats {
		return endgame.Endgame{Position: p}
	}
	return endgame.Mine(p.Normal())
}

// poseAction names the author too, since whoever first presses an inline message need not be its sender.
func poseAction(p cards.Position, author store.UserID) chat.Action {
	return feature.Action(feature.Challenge, feature.Pose, posable(p).Token()+"_"+strconv.FormatInt(int64(author), 36))
}

// repliesToMember leaves out a channel's post, which every comment under it replies to.
func repliesToMember(x *chat.Exchange) bool {
	return x.RepliesToMember() && !x.ReplyTo.Post
}

func repliesToPosition(x *chat.Exchange) bool {
	if !repliesToMember(x) {
		return false
	}
	_, err := parser.Parse(x.ReplyTo.Text)
	_, asked := errors.AsType[*parser.Question](err)
	return err == nil || asked
}

func (c *Challenges) poseTyped(x *chat.Exchange, written string) error {
	r, err := x.Defaults().Parse(written)
	if q, ok := errors.AsType[*parser.Question](err); ok {
		var buttons []chat.Button
		for i, label := range readwords.Choices(x.Lang, q) {
			if e := endgame.Of(q.Choices[i]); !e.IsHidden() {
				buttons = append(buttons, chat.Button{Label: label, Action: poseAction(e.Position, x.From.ID)})
			}
		}
		return x.Say(readwords.Error(x.Lang, err), chat.Grid(1, buttons...)...)
	}
	_, oneHand := errors.AsType[*parser.OneHandError](err)
	switch {
	case errors.Is(err, parser.ErrNoCards), oneHand, endgame.Of(r).IsHidden():
		return refusal{Text: sayPuzzleUsage(x.Lang, written)}
	case err != nil:
		return refusal{Text: readwords.Error(x.Lang, err)}
	}
	return c.pose(x, posable(r.Position), x.From.ID)
}

func (c *Challenges) posePressed(x *chat.Exchange, object string) error {
	token, rest, _ := strings.Cut(object, "_")
	e, err := endgame.FromToken(token)
	if err != nil || e.IsHidden() {
		return chat.ErrStale
	}
	author := x.From.ID
	if n, _ := number(rest); n > 0 {
		author = store.UserID(n)
	}
	if x.Message.Inline != "" {
		return c.poseInline(x, posable(e.Position), author)
	}
	return c.pose(x, posable(e.Position), author)
}

// pose makes a member's position the group's challenge. In private it offers the ways to a group.
func (c *Challenges) pose(x *chat.Exchange, e endgame.Endgame, author store.UserID) error {
	if !x.Chat.Group {
		toGroup := chat.Button{Label: toGroupLabel.In(x.Lang), Share: feature.ShareQuery(e)}
		return x.Say(sayHowToPose(x.Lang, e), []chat.Button{toGroup, c.env.CoachButton(x, feature.Try, e)})
	}
	z, err := c.examine(x, e, author)
	if err != nil {
		return err
	}
	return c.start(x, func(tx *store.Tx, closes time.Time) (store.PuzzleID, error) {
		z.Closes = closes
		_, err := tx.AddPuzzle(&z)
		return z.ID, err
	})
}

// poseInline starts the clock of an inline message at its first press.
func (c *Challenges) poseInline(x *chat.Exchange, e endgame.Endgame, author store.UserID) error {
	var post store.Post
	var started bool
	find := func(tx *store.Tx) (err error) {
		post, started, err = tx.InlinePost(x.Message.Inline)
		return err
	}
	if err := c.env.Store.Do(x.Ctx, find); err != nil {
		return err
	} else if started {
		return c.attend(x.Ctx, post.ID)
	}
	z, err := c.examine(x, e, author)
	if err != nil {
		return err
	}
	err = c.env.Store.Do(x.Ctx, func(tx *store.Tx) error {
		if err := find(tx); started || err != nil {
			return err
		}
		z.Closes = tx.Now.Add(store.UsualLength)
		if _, err := tx.AddPuzzle(&z); err != nil {
			return err
		}
		post = c.newPost(chat.Chat{}, x.Lang.Tag(), z.ID)
		post.Inline = x.Message.Inline
		return tx.SavePost(post)
	})
	if err != nil {
		return err
	}
	return c.attend(x.Ctx, post.ID)
}

func scored(t *try) bool { return t.puzzle.Use != store.Posed }

// examine solves a member's position, and says why not if it is no puzzle. One
// that is being contested for points is refused, since its deadline would give the answer away.
func (c *Challenges) examine(x *chat.Exchange, e endgame.Endgame, author store.UserID) (z store.Puzzle, err error) {
	p := e.Position
	if stakes, err := c.stakes(x.Ctx, x.From, e.Hidden()); err != nil {
		return z, err
	} else if slices.ContainsFunc(stakes, scored) {
		return z, refuse(sayContested.In(x.Lang))
	}
	x.Yield()
	winning, err := c.judge(x, z).winning(p)
	switch {
	case err != nil:
		return z, err
	case len(winning) == 0:
		return z, refuse(sayNoWin.In(x.Lang))
	case len(winning) == len(p.Plays()):
		return z, refuse(sayAllWin.In(x.Lang))
	}
	found, err := c.env.Queue.Explain(x.Ctx, feature.UnguardedTicket(x), p)
	solution := store.Solution{Winning: winning, Line: found.Line}
	if theme, ok := puzzle.ThemeOf(p, winning); ok {
		solution.Themes = []puzzle.Theme{theme}
	}
	return store.Puzzle{Endgame: e, Solution: solution, Use: store.Posed, Author: author}, err
}

// offerPose offers a position as a challenge, unless it is contested or known to be lost.
func (c *Challenges) offerPose(x *chat.Exchange) (chat.Offer, error) {
	e, _, unread := feature.ReadQuery(x)
	if unread != nil || e.IsHidden() {
		return chat.Offer{}, nil
	}
	if stakes, err := c.stakes(x.Ctx, x.From, e.Hidden()); err != nil || slices.ContainsFunc(stakes, scored) {
		return chat.Offer{}, nil // the other results need no store
	}
	limited, cancel := context.WithTimeout(x.Ctx, inlineTime)
	defer cancel()
	if found, _ := c.env.Queue.Explain(limited, feature.UnguardedTicket(x), e.Position); found.Verdict == cards.Loss {
		return chat.Offer{}, nil
	}
	e = posable(e.Position)
	return chat.Offer{Results: []chat.Result{{Title: feature.PoseLabel.In(x.Lang), Description: cardwords.Summary(x.Lang, e), Reply: chat.Reply{
		Text:    sayInvitation(x.Lang, e),
		Buttons: chat.Grid(1, chat.Button{Label: beginLabel.In(x.Lang), Action: poseAction(e.Position, x.From.ID)}),
	}}}}, nil
}
