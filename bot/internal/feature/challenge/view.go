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
	g.x.WithProgress(func() { reply, err = g.view() })
	if err == nil && g.pictured && len(g.Game.Line) == 0 {
		reply.Picture, err = g.draw(g.x.Ctx, feature.UnguardedTicket(g.x), g.l, g.puzzle.Endgame)
	}
	if err != nil {
		return err
	}
	reply.Text = text.Paragraphs(g.remark, reply.Text)
	return g.x.Update(reply)
}

// draw makes the picture of a puzzle. The words hold the cards too, so a busy queue only costs the picture.
func (c *Challenges) draw(ctx context.Context, ticket queue.Ticket, l text.Lang, e endgame.Endgame) (png []byte, err error) {
	err = c.Queue.Run(ctx, ticket, queue.Small, func(context.Context) error {
		png, err = render.Position(l, e)
		return err
	})
	if chat.Stalled(err) {
		return nil, nil
	}
	return png, err
}

func (g *game) view() (_ chat.Reply, err error) {
	l, t, j, line := g.l, g.try, g.judge(), g.Game.Line
	switch {
	case g.Game.Lost:
		last := len(line) - 1
		whyNot := j.whyNot(l, after(g.puzzle.Endgame.Position, line[:last]), line[last].Play)
		refutation := j.refutation(g.position())
		buttons := g.closing(g.button(undoLabel, undo), g.button(feature.RevealLabel, reveal))
		if g.puzzle.Use == store.Daily && g.Outcome == store.Failed {
			buttons[0] = append(buttons[0], button(shareLabel.In(l), share, int64(g.Puzzle)))
		}
		message, caption := sayLost(l, t, refutation, whyNot)
		return chat.Reply{Text: message, Buttons: buttons, Table: g.closingCloth(caption, buttons, refutation[:min(len(refutation), 1)]...)}, nil
	case g.won():
		message, caption := sayWon(l, t, j.why(l, line[0].Play))
		buttons := g.closing(g.button(replayLabel, replay), button(shareLabel.In(l), share, int64(g.Puzzle)))
		return chat.Reply{Text: message, Buttons: buttons, Table: g.closingCloth(caption, buttons)}, nil
	}
	var hints []explain.Hint
	if g.Game.Stage > 0 {
		hints, err = j.hints(g.position())
	}
	tapped, rows := g.choices()
	tools, elsewhere := g.tools(hints), g.elsewhere()
	rows = append(rows, tools)
	if len(line) == 0 {
		rows = append(rows, elsewhere)
	}
	message, caption := sayTurn(l, t, hints)
	return chat.Reply{Text: text.Lines(message, tapped), Buttons: rows, Table: g.turnCloth(caption, slices.Concat(tools, elsewhere))}, err
}

// choices gives a button for each play or, where they are too many, the keypad with what has been tapped on it.
func (g *game) choices() (tapped text.Text, rows [][]chat.Button) {
	p := g.position()
	if plays := p.Plays(); len(plays) <= mostButtons {
		return nil, g.playButtons(plays...)
	}
	rows = picker.Keypad(g.l, p.Mover(), func(k picker.Key) chat.Action { return g.action(key, string(k)) })
	if !p.Leading() {
		rows = append(rows, g.playButtons(cards.Play{})...)
	}
	return picker.SayTapped(g.l, picker.Pad(g.Game.Pad).Hand()), rows
}

// tools are the buttons for help. Hints are the turn's, if one has been taken.
func (g *game) tools(hints []explain.Hint) (row []chat.Button) {
	cost, leave := 0, feature.RevealLabel
	if g.counts() {
		cost, leave = prizesOf(g.puzzle).Hint, giveUpLabel
	}
	if more := g.Game.Stage == 0 || g.Game.Stage < len(hints); more && !g.inRun() && len(g.position().Plays()) > 1 {
		row = append(row, chat.Button{Label: hintLabel(g.l, cost), Action: g.action(hint, "")})
	}
	return append(row, g.button(leave, reveal))
}

// elsewhere leads from the start of a puzzle to the other ways to play.
func (g *game) elsewhere() []chat.Button {
	l, more := g.l, button(moreLabel.In(g.l), menu)
	switch {
	case g.onLadder():
		return []chat.Button{button(mapLabel.In(l), ladderMap), button(sendLabel.In(l), share, int64(g.Puzzle))}
	case g.puzzle.Use == store.Daily:
		return []chat.Button{button(pastLabel.In(l), pastDailies), more}
	case g.Game.Mode == store.InRun && !g.inRun():
		return []chat.Button{g.onward(l), more}
	case g.Game.Mode == "":
		return []chat.Button{button(ladderLabel.In(l), ladderLevel), button(runLabel.In(l), streakRun), more}
	}
	return []chat.Button{more}
}

// closing is the buttons under a game that is over: its own, and then the ways on.
func (g *game) closing(own ...chat.Button) [][]chat.Button {
	return [][]chat.Button{own, {g.onward(g.l), button(moreLabel.In(g.l), menu)}}
}

// onward is the button for what comes after this puzzle, as the player came to it.
func (t *try) onward(l text.Lang) chat.Button {
	switch mode := t.Game.Mode; {
	case t.onLadder() && (t.Stars == 0 || t.puzzle.Number == ladder.Count()):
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

func (g *game) playButtons(plays ...cards.Play) [][]chat.Button {
	return picker.Buttons(g.l, g.position(), plays, g.playAction)
}

func (g *game) playAction(play cards.Play) chat.Action { return g.action(pick, picker.Code(play)) }

// action works only while the game is at its present version.
func (g *game) action(verb feature.Verb, argument string) chat.Action {
	return with(action(verb, int64(g.Puzzle), g.Game.Version), argument)
}

func (g *game) button(label text.Phrase, verb feature.Verb) chat.Button {
	return chat.Button{Label: label.In(g.l), Action: g.action(verb, "")}
}
