package challenge

import (
	"slices"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/session"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
)

// cloth is the game as the card table draws it, with some steps beyond its own.
func (g *game) cloth(caption text.Text, beyond ...cards.Step) *chat.Table {
	plays := text.Each(slices.Concat(g.Game.Line, beyond), func(step cards.Step) cards.Play { return step.Play })
	c := feature.Cloth(g.l, g.puzzle.Endgame.PlayedBy(g.seat()), plays)
	c.Open, c.Title, c.Caption = action(show, int64(g.Puzzle)), gameTitle(g.l, g.try).String(), caption
	return c
}

// turnCloth offers every legal play alike, so that none stands out as the answer.
func (g *game) turnCloth(caption text.Text, tools []chat.Button) *chat.Table {
	c := g.cloth(caption)
	c.Moves = feature.Moves(g.position().Plays(), g.playAction)
	for _, tool := range tools {
		if verb, _ := feature.Split(tool.Action); verb == hint {
			c.Hint = tool
		} else {
			c.Buttons = append(c.Buttons, tool)
		}
	}
	return c
}

// closingCloth is a game that is over. Of its two rows of buttons, the first of each stands out.
func (g *game) closingCloth(caption text.Text, rows [][]chat.Button, beyond ...cards.Step) *chat.Table {
	c := g.cloth(caption, beyond...)
	own, ways := rows[0], rows[1]
	c.Prompts, c.Buttons = []chat.Button{own[0], ways[0]}, slices.Concat(own[1:], ways[1:])
	if g.Game.Lost {
		c.Outcome = cards.Loss
		slices.Reverse(c.Prompts) // the last is the one to tap: take the play back
	}
	return c
}

// showTry shows a puzzle that the user has begun, as it stands. It opens none that they have not been given.
func (v visit) showTry(id store.PuzzleID) error {
	g := v.game(id)
	return g.open(func(s *session.Session) error {
		if !g.begun {
			return chat.ErrStale
		}
		return s.Resume()
	})
}
