package challenge

import (
	"slices"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/session"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
)

// cloth is the game as the card table draws it, with some steps beyond its own.
func (t *try) cloth(l text.Lang, caption text.Text, beyond ...cards.Step) *chat.Table {
	var plays []cards.Play
	for _, step := range slices.Concat(t.Game.Line, beyond) {
		plays = append(plays, step.Play)
	}
	c := feature.Cloth(l, t.puzzle.Endgame.PlayedBy(t.seat()), plays)
	c.Open, c.Title, c.Caption = action(show, int64(t.Puzzle)), gameTitle(l, t).String(), caption
	return c
}

// turnCloth offers every legal play alike, so that none stands out as the answer.
func (t *try) turnCloth(l text.Lang, hints []explain.Hint, tools []chat.Button) *chat.Table {
	c := t.cloth(l, sayTurnCaption(l, t, hints))
	c.Moves = feature.Moves(t.position().Plays(), func(play cards.Play) chat.Action { return t.button("", pick, picker.Code(play)).Action })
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
func (t *try) closingCloth(l text.Lang, caption text.Text, rows [][]chat.Button, beyond ...cards.Step) *chat.Table {
	c := t.cloth(l, caption, beyond...)
	own, ways := rows[0], rows[1]
	c.Prompts, c.Buttons = []chat.Button{own[0], ways[0]}, slices.Concat(own[1:], ways[1:])
	if t.Game.Lost {
		c.Outcome = cards.Loss
		slices.Reverse(c.Prompts) // the last is the one to tap: take the play back
	}
	return c
}

// showTry shows a puzzle that the user has begun, as it stands. It opens none that they have not been given.
func (c *Challenges) showTry(x *chat.Exchange, id store.PuzzleID) error {
	g := c.game(x, id)
	return g.open(func(s *session.Session) error {
		if !g.begun {
			return chat.ErrStale
		}
		return s.Resume()
	})
}
