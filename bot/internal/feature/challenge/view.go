package challenge

import (
	"context"
	"slices"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/challenge/ladder"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/render"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
)

// mostButtons is how many plays get a button each; past it there is the keypad.
const mostButtons = 2 * picker.Most

func (g *game) Show() (err error) {
	var reply chat.Reply
	l := g.x.Lang
	g.x.WithProgress(func() { reply, err = g.view(g.judge(), l) })
	if err == nil && g.pictured && len(g.Game.Line) == 0 {
		reply.Picture, err = g.c.draw(g.x.Ctx, g.x.From.ID, l, g.puzzle.Endgame)
	}
	if err != nil {
		return err
	}
	reply.Text = text.Paragraphs(g.remark, reply.Text)
	return g.x.Update(reply)
}

// draw makes the picture of a puzzle. The words hold the cards too, so a busy queue only costs the picture.
func (c *Challenges) draw(ctx context.Context, user store.UserID, l text.Lang, e endgame.Endgame) (png []byte, err error) {
	err = c.env.Queue.Run(ctx, queue.Ticket{User: int64(user)}, queue.Small, func(context.Context) error {
		png, err = render.Position(l, e)
		return err
	})
	if chat.Stalled(err) {
		return nil, nil
	}
	return png, err
}

func (t *try) view(j judge, l text.Lang) (chat.Reply, error) {
	line := t.Game.Line
	switch {
	case t.Game.Lost:
		last := len(line) - 1
		whyNot := j.whyNot(l, after(t.puzzle.Endgame.Position, line[:last]), line[last].Play)
		refutation := j.refutation(t.position())
		buttons := t.closing(l, t.button(undoLabel.In(l), undo, ""), t.button(revealLabel.In(l), reveal, ""))
		if t.puzzle.Use == store.Daily && t.Outcome == store.Failed {
			buttons[0] = append(buttons[0], button(shareLabel.In(l), share, int64(t.Puzzle)))
		}
		return chat.Reply{
			Text: sayPuzzleLost(l, t, refutation, whyNot), Buttons: buttons,
			Table: t.closingCloth(l, sayLostCaption(l, t, refutation, whyNot), buttons, refutation[:min(len(refutation), 1)]...),
		}, nil
	case t.won():
		why := j.why(l, line[0].Play)
		buttons := t.closing(l, t.button(replayLabel.In(l), replay, ""), button(shareLabel.In(l), share, int64(t.Puzzle)))
		return chat.Reply{Text: sayPuzzleWon(l, t, why), Buttons: buttons, Table: t.closingCloth(l, sayWonCaption(l, t, why), buttons)}, nil
	}
	var hints []explain.Hint
	if t.Game.Stage > 0 {
		var err error
		if hints, err = j.hints(t.position()); err != nil {
			return chat.Reply{}, err
		}
	}
	reply := t.choices(l)
	reply.Text = text.Lines(sayPuzzleTurn(l, t, hints), reply.Text)
	tools, elsewhere := t.tools(l, hints), t.elsewhere(l)
	reply.Buttons, reply.Table = append(reply.Buttons, tools), t.turnCloth(l, hints, slices.Concat(tools, elsewhere))
	if len(line) == 0 {
		reply.Buttons = append(reply.Buttons, elsewhere)
	}
	return reply, nil
}

// choices gives a button for each play or, where they are too many, the keypad with what has been tapped on it.
func (t *try) choices(l text.Lang) chat.Reply {
	p := t.position()
	if plays := p.Plays(); len(plays) <= mostButtons {
		return chat.Reply{Buttons: t.playButtons(l, plays)}
	}
	rows := picker.Keypad(l, p.Mover(), func(k picker.Key) chat.Action { return t.button("", key, string(k)).Action })
	if !p.Leading() {
		rows = append(rows, t.playButtons(l, []cards.Play{{}})...)
	}
	return chat.Reply{Text: picker.SayTapped(l, picker.Pad(t.Game.Pad).Hand()), Buttons: rows}
}

// tools are the buttons for help. Hints are the turn's, if one has been taken.
func (t *try) tools(l text.Lang, hints []explain.Hint) (row []chat.Button) {
	cost, leave := 0, revealLabel.In(l)
	if t.counts() {
		cost, leave = prizesOf(t.puzzle).Hint, giveUpLabel.In(l)
	}
	if more := t.Game.Stage == 0 || t.Game.Stage < len(hints); more && !t.inRun() && len(t.position().Plays()) > 1 {
		row = append(row, t.button(hintLabel(l, cost), hint, ""))
	}
	return append(row, t.button(leave, reveal, ""))
}

// elsewhere leads from the start of a puzzle to the other ways to play.
func (t *try) elsewhere(l text.Lang) []chat.Button {
	switch {
	case t.onLadder():
		return []chat.Button{button(mapLabel.In(l), ladderMap), button(sendLabel.In(l), share, int64(t.Puzzle))}
	case t.puzzle.Use == store.Daily:
		return []chat.Button{button(pastLabel.In(l), pastDailies), button(moreLabel.In(l), menu)}
	case t.Game.Mode == store.InRun && !t.inRun():
		return []chat.Button{t.onward(l), button(moreLabel.In(l), menu)}
	case t.Game.Mode == "":
		return []chat.Button{button(ladderLabel.In(l), ladderLevel), button(runLabel.In(l), streakRun), button(moreLabel.In(l), menu)}
	}
	return []chat.Button{button(moreLabel.In(l), menu)}
}

// closing is the buttons under a game that is over: its own, and then the ways on.
func (t *try) closing(l text.Lang, own ...chat.Button) [][]chat.Button {
	more := button(moreLabel.In(l), menu)
	if t.onLadder() && t.Stars == 0 {
		return [][]chat.Button{own, {button(mapLabel.In(l), ladderMap), more}}
	}
	return [][]chat.Button{own, {t.onward(l), more}}
}

// onward is the button for what comes after this puzzle, as the player came to it.
func (t *try) onward(l text.Lang) chat.Button {
	switch mode := t.Game.Mode; {
	case t.onLadder() && t.puzzle.Number == ladder.Count():
		return button(mapLabel.In(l), ladderMap)
	case t.onLadder():
		return button(nextLevelLabel.In(l), ladderLevel, int64(t.puzzle.Number+1))
	case mode == store.InRun && t.Outcome == store.Solved:
		return button(nextLabel.In(l), streakRun)
	case mode == store.InRun:
		return button(newRunLabel.In(l), streakRun)
	case mode == store.ByTheme:
		return themeButton(nextLabel.In(l), t.puzzle.Theme())
	case mode == store.InReview:
		return button(bookLabel.In(l), book)
	}
	return button(nextLabel.In(l), next)
}

func (t *try) playButtons(l text.Lang, plays []cards.Play) [][]chat.Button {
	return picker.Buttons(l, t.position(), plays, func(play cards.Play) chat.Action { return t.button("", pick, picker.Code(play)).Action })
}

// button works only while the game is at its present version.
func (t *try) button(label string, verb feature.Verb, argument string) chat.Button {
	return chat.Button{Label: label, Action: with(action(verb, int64(t.Puzzle), t.Game.Version), argument)}
}
