package game

import (
	"cmp"
	"slices"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/match"
	"github.com/canju/canju/engine/strength"
)

func (t *table) button(l text.Lang, label text.Phrase, verb feature.Verb) chat.Button {
	return chat.Button{Label: label.In(l), Action: t.action(verb, "")}
}

// groupView is the table as onlookers see it.
func (g Games) groupView(t *table) chat.Reply {
	l, _ := text.LangOf(t.Lang)
	r, c := chat.Reply{Table: t.door(l)}, company{table: t}
	link := func(label text.Phrase) chat.Button {
		return chat.Button{Label: label.In(l), URL: g.Out.Link(r.Table.Open)}
	}
	if t.Match == nil {
		r.Text, r.Buttons = sayLobby(l, c), append(chat.Grid(2, link(joinLabel), t.button(l, startLabel, start)), t.choices(l)...)
	} else if result, over := t.Match.Result(); over {
		r = chat.Reply{Text: sayGameResult(l, c, t.Match.Public(), result), Buttons: chat.Grid(1, t.button(l, againLabel, newGame))}
	} else {
		r.Text, r.Buttons = sayGameTable(l, c, t.Match.Public()), chat.Grid(1, link(myCardsLabel))
	}
	return r
}

// seatView is the table as one player sees it, in the chat and at the card table.
func (v *visit) seatView(l text.Lang, t *table, p match.Player) chat.Reply {
	r := chat.Reply{Table: t.cloth(l, p)}
	if t.Match == nil {
		r.Text, r.Buttons = saySeated.Text(l), chat.Grid(1, r.Table.Prompts...)
	} else if result, over := t.Match.Result(); over {
		r.Text = sayGameResult(l, t.seenBy(p), t.Match.Public(), result)
		r.Buttons = chat.Grid(3, slices.Concat(r.Table.Prompts, r.Table.Buttons)...)
	} else {
		view := t.Match.View(p)
		r.Text, r.Buttons = sayGameSeat(l, t.seenBy(p), view), append(t.turnButtons(l, view), chat.Grid(3, t.tools(l, view)...)...)
		if discard := t.button(l, discardLabel(view), newGame); v.offerDeal && !t.inGroup() {
			r.Buttons, r.Table.Buttons = append(r.Buttons, []chat.Button{discard}), slices.Insert(r.Table.Buttons, 0, discard)
		}
	}
	if v.remark != nil && p == v.me {
		r.Text, r.Table.Caption = text.Paragraphs(v.remark, r.Text), v.remark
	}
	return r
}

// turnButtons is a player's moves in the chat, with the keypad and the hint where they are of use.
func (t *table) turnButtons(l text.Lang, v match.View) [][]chat.Button {
	moves, hint := v.Moves(), t.button(l, hintLabel, showHint)
	switch {
	case t.Seats[v.Me].away():
		return chat.Grid(1, t.button(l, backLabel, comeBack))
	case len(moves) <= 1:
		return t.moveButtons(l, v, moves...)
	case len(moves) <= picker.Most+1:
		return append(t.moveButtons(l, v, moves...), []chat.Button{hint})
	}
	return append(t.moveButtons(l, v, shortlist(v, moves)...), []chat.Button{t.button(l, keypadLabel, tapPad), hint})
}

// shortlist picks from many moves those that get a button. Of leads they are the plays of the best arrangement.
func shortlist(v match.View, all []match.Move) (moves []match.Move) {
	if _, following := v.ToBeat(); !following {
		hand, _ := strength.NewHand(v.Hand.Hand().Counts(), strength.OneDeck, v.Rules()) // a hand in a game always fits
		for _, p := range hand.Analyze().Best.Plays {
			held, _ := p.Cards.Hand() // they come from one deck
			as, _ := p.As.Hand()
			if play, ok := v.Wild.Reading(held, as); ok {
				moves = append(moves, match.MoveOf(play))
			}
		}
		return moves
	}
	return append(oneForEachBody(v, all[:len(all)-1]), match.Move{})
}

// oneForEachBody leaves out the plays that differ only in their kickers, or use more wild cards than they need.
func oneForEachBody(v match.View, plays []match.Move) (moves []match.Move) {
	if wild, ok := v.Wild.Rank(); ok {
		slices.SortStableFunc(plays, func(a, b match.Move) int { return cmp.Compare(a.Cards.Count(wild), b.Cards.Count(wild)) })
	}
	seen := map[cards.Hand]bool{}
	for _, m := range plays {
		if body := m.Play(v.Wild).Body(); !seen[body] && (m.StandIns == 0 || len(moves) < picker.Most) {
			seen[body], moves = true, append(moves, m)
		}
	}
	return moves
}

func (t *table) moveButtons(l text.Lang, v match.View, moves ...match.Move) [][]chat.Button {
	if v.Phase == match.Playing {
		return t.playButtons(l, v, text.Each(moves, func(m match.Move) cards.Play { return m.Play(v.Wild) }))
	}
	return chat.Grid(4, text.Each(moves, func(m match.Move) chat.Button {
		return chat.Button{Label: sayChoice(l, v.Public, m), Action: t.action(makeMove, m.String())}
	})...)
}

func (t *table) playButtons(l text.Lang, v match.View, plays []cards.Play) [][]chat.Button {
	for i, p := range plays {
		plays[i] = match.MoveOf(p).Play(v.Wild) // so that a wild kicker is named as itself
	}
	return picker.Buttons(l, position(v), plays, func(p cards.Play) chat.Action { return t.action(makeMove, match.MoveOf(p).String()) })
}

// panel is the user's view with a remark, and buttons in place of the usual ones.
func (v *visit) panel(remark text.Text, buttons [][]chat.Button) chat.Reply {
	return chat.Reply{
		Text:    text.Paragraphs(sayGameSeat(v.l, v.t.seenBy(v.me), v.view()), remark),
		Buttons: append(buttons, []chat.Button{v.t.button(v.l, feature.BackLabel, showTable)}),
	}
}

func (v *visit) hintView(hint match.Move) chat.Reply {
	l, view := v.l, v.view()
	buttons := v.t.moveButtons(l, view, hint)
	if v.remark == nil { // else 好 may mean the play that they asked about
		buttons[0][0].Answer = chat.Advised
	}
	remark := text.Lines(v.remark, sayHint(v.ctx, l, view, hint, buttons[0][0].Label))
	r := v.panel(remark, buttons)
	r.Table = v.t.cloth(l, v.me)
	r.Table.Caption, r.Table.Advice = remark, hint.Cards
	return r
}
