package challenge

import (
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/session"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// typed handles what a user writes while they are at a puzzle.
func (c *Challenges) typed(x *chat.Exchange) error {
	if x.Chat.Group {
		return c.typedInGroup(x)
	}
	g := c.game(x, 0)
	return g.open(g.hear)
}

func (g *game) hear(s *session.Session) error {
	l, kind := g.x.Lang, g.x.Intent.Kind
	verb, isButton := map[intent.Kind]feature.Verb{intent.Hint: hint, intent.GiveUp: reveal, intent.Undo: undo, intent.Restart: replay}[kind]
	if a, ok := g.asksFor(fold(g.x.Text)); ok && !g.x.Edited {
		return g.c.actAlone(g.x, a)
	}
	switch {
	case g.x.Intent.MayBeHands():
		return chat.ErrIdle
	case g.x.Edited: // a play that has been judged cannot be edited away
		return g.Show()
	case isButton:
		return g.do(s, verb, "")
	case kind == intent.Quit:
		return g.c.env.Leave(g.x)
	case kind == intent.Resume && g.won() && g.x.Focus != feature.Challenge, kind == intent.Talk && g.over():
		return chat.ErrIdle
	case kind == intent.Resume, kind == intent.Show:
		return s.Resume()
	case g.Game.Lost && g.x.Intent.Moves != nil:
		return g.showAfter(sayUndoFirst.Text(l))
	case g.over():
		return g.Show()
	case kind == intent.Why && g.Outcome != store.Trying && g.Game.Mode != store.InReview:
		return g.reveal(s)
	case kind == intent.Repair && len(g.Game.Line) > 0: // a guess at which turn is meant could cost the try
		return g.showAfter(sayUndoFirst.Text(l))
	case g.x.Intent.Moves == nil && vaguePattern.MatchString(fold(g.x.Text)): // a guess could cost the try
		return g.showAfter(sayWhichPlay.Text(l))
	case kind == intent.Talk:
		return g.showAfter(feature.SayNoMoveHeard(l))
	case kind == intent.Correction:
		return g.showAfter(sayFixed.Text(l))
	case g.x.Intent.Moves == nil, kind == intent.Question:
		return g.x.Say(sayNoSpoilers.Text(l))
	}
	return g.hearPlay(s)
}

// asksFor reads the words that are a request only at a puzzle: elsewhere 第5关 is a level of the player's own app.
func (g *game) asksFor(written string) (chat.Action, bool) {
	n, isLevel := readLadderLevel(written)
	switch {
	case sharePattern.MatchString(written):
		return action(share, int64(g.Puzzle)), true
	case g.onLadder() && written == "上一关":
		return action(ladderLevel, int64(g.puzzle.Number-1)), true
	}
	return action(ladderLevel, int64(n)), isLevel && g.onLadder()
}

func (g *game) hearPlay(s *session.Session) error {
	moves := g.x.Intent.Moves
	m, own := g.x.Intent.Play()
	if !own && len(moves) == 1 && g.x.Intent.Shape == 0 {
		m, own = moves[0], moves[0].Role == g.puzzle.Endgame.Role(g.seat())
	}
	if !own {
		return g.x.Say(sayOnePlay.Text(g.x.Lang))
	}
	readings, _, err := feature.PlaysMeant(m, g.position())
	return g.choose(s, readings, err)
}

func (g *game) showAfter(remark text.Text) error {
	g.remark = remark
	return g.Show()
}

// answeredPost gives the post that a group's message replies to or, for a play
// from someone who has no game of their own there, the open challenge.
func answeredPost(tx *store.Tx, x *chat.Exchange) (p posted, ok bool, err error) {
	if !x.Chat.Group {
		return p, false, nil
	}
	if x.RepliesToBot() {
		if p.Post, ok, err = tx.PostIn(x.Chat.ID, x.ReplyTo.Message.ID); ok || err != nil {
			p, err = loadPost(tx, p.ID)
			return p, err == nil, err
		}
	}
	if x.Focus == "" && x.Intent.Kind == intent.Moves {
		return openChallenge(tx, x.Chat.ID)
	}
	return p, false, nil
}

func claims(tx *store.Tx, x *chat.Exchange) (bool, error) {
	_, ok, err := answeredPost(tx, x)
	return ok, err
}

// typedInGroup points to the ways of answering a post. It judges no play, since all would see the verdict.
func (c *Challenges) typedInGroup(x *chat.Exchange) error {
	if x.Intent.MayBeHands() {
		return chat.ErrIdle
	}
	p, err := store.Query(x.Ctx, c.env.Store, func(tx *store.Tx) (posted, error) { return present(answeredPost(tx, x)) })
	if err != nil {
		return err
	}
	if !p.puzzle.OpenAt(p.now) {
		return refusal{Text: sayClosed.Text(x.Lang), Buttons: c.practise(p)}
	}
	return refusal{Text: sayNotHere.Text(x.Lang), Buttons: chat.Grid(1, c.joinButton(p, playOutLabel))}
}
