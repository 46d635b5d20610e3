package reason

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
)

// cribRoom is the characters that a crib sheet may fill, well within a message.
const cribRoom = 3000

const indent = "　"

// Crib words a crib sheet for the player of e, as an outline of replies and answers.
func Crib(l text.Lang, e endgame.Endgame, sheet explain.Branch) text.Text {
	c := outline{l: l, e: e}
	opening, p := c.turns(e.Position, sheet.Turns)
	var rows []text.Text
	room := cribRoom
	for _, line := range c.branches(p, sheet.Then) {
		if room -= utf8.RuneCountInString(line) + 1; room < 0 {
			c.open = true
			break
		}
		if strings.HasPrefix(line, indent) {
			rows = append(rows, text.Plain(line))
		} else {
			rows = append(rows, text.Bold(line))
		}
	}
	rest := l.Plain("打到没列出的地方，告诉我就行。", "打到沒列出的地方，告訴我就行。", "Where the sheet stops, just tell me what was played.")
	head := l.Bold("📝 小抄", "📝 小抄", "📝 Crib sheet")
	return text.Paragraphs(text.Lines(head, text.Plain(opening)), text.Lines(rows...), text.If(c.open, rest))
}

type outline struct {
	l    text.Lang
	e    endgame.Endgame
	open bool // some branch stops before the game does
}

// row is one or more replies that the sheet treats alike, with the answer and what follows it.
type row struct {
	replies []cards.Play
	answer  string
	below   []string
}

// branches words the replies from p, a row each. Replies with the same answer and the same rows below share one.
func (c *outline) branches(p cards.Position, all []explain.Branch) []string {
	var rows []row
	for _, b := range all {
		answer, after := c.turns(p.Apply(b.Turns[0]), b.Turns[1:])
		if _, over := after.Winner(); b.Then == nil && !over {
			c.open = true
		}
		below := c.branches(after, b.Then)
		if i := slices.IndexFunc(rows, func(r row) bool { return r.answer == answer && slices.Equal(r.below, below) }); i >= 0 {
			rows[i].replies = append(rows[i].replies, b.Turns[0])
		} else {
			rows = append(rows, row{b.Turns[:1:1], answer, below})
		}
	}
	var lines []string
	for _, r := range rows {
		slices.SortStableFunc(r.replies, func(a, b cards.Play) int { return cmp.Compare(a.Cards-1, b.Cards-1) }) // from low to high, and the pass last
		names := text.Each(r.replies, func(reply cards.Play) string { return c.move(p, reply) })
		line := "· " + cardwords.Seat(c.l, c.e, p.Turn) + " " + strings.Join(names, " / ")
		if r.answer != "" {
			line += " → " + r.answer
		}
		lines = append(lines, line)
		for _, below := range r.below {
			lines = append(lines, indent+below)
		}
	}
	return lines
}

// turns words the player's turns among those from p, for the others' are forced passes.
// It also gives the position after them.
func (c *outline) turns(p cards.Position, plays []cards.Play) (string, cards.Position) {
	var moves []string
	for _, play := range plays {
		if p.Turn == c.e.Player() {
			moves = append(moves, c.move(p, play))
		}
		p = p.Apply(play)
	}
	if moves == nil {
		return "", p
	}
	return cardwords.Seat(c.l, c.e, c.e.Player()) + " " + strings.Join(moves, c.l.Say("，再 ", "，再 ", ", then ")), p
}

func (c *outline) move(p cards.Position, play cards.Play) string {
	if play.Cards == p.Mover() {
		return c.l.Say("%s，出完", "%s，出完", "%s, and out", cardwords.Play(c.l, play))
	}
	return cardwords.Move(c.l, p, play)
}
