package game

import (
	"slices"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/match"
)

// door leads to the game at the card table. For a group's game it takes a seat, where one is free.
func (t *table) door(l text.Lang) *chat.Table {
	verb := showTable
	if t.inGroup() {
		verb = join
	}
	return &chat.Table{Lang: l, Open: feature.Action(name, verb, string(t.ID))}
}

// cloth is the game as the card table draws it for one player. Until the game
// is over it is made from their match.View alone.
func (t *table) cloth(l text.Lang, me match.Player) *chat.Table {
	c, company := t.door(l), t.seenBy(me)
	c.Title, c.Me = sayTitle(l, match.Public{}), cards.Seat(me)
	if t.Match == nil {
		c.Seats, c.Me = []chat.Seat{{Name: saySitter(l, company, me)}}, 0
		c.Caption, c.Prompts = saySeated.Text(l), []chat.Button{t.button(l, startLabel, start)}
		return c
	}
	v := t.Match.View(me)
	c.Title, c.Turn, c.Kitty, c.Rules = sayTitle(l, v.Public), cards.Seat(v.Turn), v.Kitty.Hand(), v.Rules()
	for p := range match.Players {
		c.Seats = append(c.Seats, chat.Seat{
			Name: saySitter(l, company, p), Note: sayNote(l, company, v.Public, p),
			Concealed: v.Sizes[p], Landlord: v.Phase != match.Bidding && p == v.Landlord,
		})
	}
	c.Seats[me].Cards, c.Seats[me].Concealed = v.Hand.Hand(), 0
	for _, turn := range v.Turns {
		c.Played = append(c.Played, cards.Step{Seat: cards.Seat(turn.Player), Play: turn.Play})
	}
	if result, over := t.Match.Result(); over {
		t.addResult(c, v, result)
	} else {
		t.addMoves(c, v)
	}
	return c
}

func (t *table) addMoves(c *chat.Table, v match.View) {
	l := c.Lang
	if t.inGroup() {
		c.Deadline = t.Deadline
	}
	if uncommitted(v) && t.Setup != (setup{}) {
		c.Setup = saySetup(l, t.Setup)
	}
	c.Caption, c.Away = sayNews(l, t.seenBy(v.Me), v), t.Seats[v.Me].away()
	c.Buttons = t.tools(l, v)
	switch {
	case c.Away:
		c.Prompts = []chat.Button{t.button(l, backLabel, comeBack)}
	case v.Turn != v.Me:
	case v.Phase == match.Playing:
		c.Hint = t.button(l, hintLabel, showHint)
		for _, m := range v.Moves() {
			c.Moves = append(c.Moves, chat.Move{Play: m.Play(v.Wild), Action: t.action(makeMove, m.String())})
		}
	default: // as in the apps, declining is on the left
		moves := v.Moves()
		c.Prompts = t.moveButtons(l, v, slices.Insert(moves[:len(moves)-1], 0, match.Move{})...)[0]
		c.Buttons = slices.Insert(c.Buttons, 0, t.button(l, hintLabel, showHint))
	}
}

// tools is the buttons of a game in progress that work at anyone's turn.
func (t *table) tools(l text.Lang, v match.View) (tools []chat.Button) {
	if v.Phase == match.Playing {
		tools = append(tools, t.button(l, countLabel, showCount))
	}
	if !t.Seats[v.Me].away() {
		tools = append(tools, t.button(l, awayLabel, goAway))
	}
	if v.Phase != match.Bidding {
		tools = append(tools, t.button(l, resignLabel, askResign))
	}
	if uncommitted(v) && !t.inGroup() {
		tools = append(tools, t.button(l, setUpLabel, setUp))
	}
	return tools
}

// addResult opens the hands, and puts each player's score beside their name.
func (t *table) addResult(c *chat.Table, v match.View, r match.Result) {
	l := c.Lang
	for p := range match.Players {
		c.Seats[p].Cards, c.Seats[p].Concealed, c.Seats[p].Note = r.Left[p].Hand(), 0, l.Say("%+d分", "%+d分", "%+d", r.Scores[p])
	}
	c.Outcome = cards.Loss
	if r.Scores[v.Me] > 0 {
		c.Outcome = cards.Win
	}
	c.Caption = l.Plain("%s · 累计%+d", "%s · 累計%+d", "%s · total %+d", sayStake(l, t.seenBy(v.Me), v.Public, r), t.Seats[v.Me].Total)
	c.Prompts = []chat.Button{t.button(l, reviewLabel, review)}
	if !t.inGroup() {
		c.Prompts = append(c.Prompts, t.button(l, againLabel, newGame))
		c.Buttons = []chat.Button{t.button(l, setUpLabel, setUp)}
	}
}

// showFinished shows the result of a lone player's last game again, since the
// answer to its last play may have been lost. The error is chat.ErrIdle for any other table.
func (v *visit) showFinished() error {
	r, err := v.record()
	if err != nil {
		return err
	} else if r.Last != v.id || !r.LastAlone {
		return chat.ErrIdle
	}
	t := &table{ID: r.Last, Chat: v.x.Chat.ID, Match: r.LastMatch}
	t.Seats[r.LastAs] = seat{User: v.x.From.ID, Total: r.Total}
	return v.x.Update(v.seatView(v.l, t, r.LastAs))
}

// sayTitle heads the card table.
func sayTitle(l text.Lang, t match.Public) string {
	if t.Phase == match.Bidding {
		return l.Say("斗地主", "鬥地主", "Dou Dizhu")
	}
	return l.Say("底分%d · 倍数×%d", "底分%d · 倍數×%d", "Stake %d · ×%d", t.Bid, multiple(t))
}

// sayNote is what stands beside a player's name at the card table: their bid, and then their side.
func sayNote(l text.Lang, c company, t match.Public, p match.Player) string {
	if c.Seats[p].away() {
		return l.Say("托管", "託管", "away")
	} else if t.Phase == match.Bidding {
		return latestMoves(l, t)[p]
	}
	return sayRole(l, c, t, p)
}

// sayNews is the line on the cloth, where its cards and buttons do not say it all.
func sayNews(l text.Lang, c company, v match.View) text.Text {
	switch {
	case c.Seats[v.Me].away():
		return sayAway.Text(l)
	case v.Phase == match.Bidding && v.Redeals > 0:
		return sayRedeal.Text(l)
	case cannotBeat(v):
		return l.Plain("要不起，稍后自动不出", "要不起，稍後自動不出", "Nothing beats it. I will pass for you shortly.")
	}
	return text.If(c.Seats[v.Me].Passes > 0, l.Plain("刚才要不起，已自动不出", "剛才要不起，已自動不出", "You could not beat the table, so I passed for you."))
}
