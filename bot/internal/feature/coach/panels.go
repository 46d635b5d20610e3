package coach

import (
	"errors"
	"slices"

	"github.com/canju/canju/bot/internal/answerwords"
	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/feature/solving"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/reason"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
	"github.com/canju/canju/engine/solve"
)

// panel shows something about the game in its place, with a button that goes back. It changes nothing.
func (t *turn) panel(verb feature.Verb) error {
	view, known := map[feature.Verb]func() (chat.Reply, error){
		showOwn: t.ownView, showHint: t.hintView, showWhy: t.whyView, showCrib: t.cribView, showList: t.listView,
		stepTo: func() (chat.Reply, error) { return t.stepView(0) },
	}[verb]
	if e := t.now(); !known {
		return chat.ErrStale
	} else if verb != showWhy && (e.Over() || e.IsHidden() && verb != showOwn) { // nothing is proven of hidden hands
		return t.Show()
	}
	return t.show(func() (chat.Reply, error) {
		reply, err := view()
		reply.Buttons = append(reply.Buttons, t.backRow())
		return reply, err
	})
}

func (t *turn) ownView() (chat.Reply, error) {
	e := t.now()
	return chat.Reply{Text: text.Paragraphs(cardwords.Hands(t.l, e), sayAskMove(t.l, e, false)), Buttons: t.choices(e, false)}, nil
}

func (t *turn) hintView() (chat.Reply, error) {
	e := t.now()
	found, err := t.explain(e.Position)
	if err != nil {
		return chat.Reply{}, err
	}
	best, _ := t.best() // which has just been found
	if e.Position.Turn != t.player() {
		answer, err := t.whatIf(e, best)
		return chat.Reply{Text: text.Paragraphs(answer, cardwords.Hands(t.l, e))}, err
	}
	why, _ := reason.Find(t.x.Ctx, t.Queue, t.Ticket(t.x), e.Position, best) // the hint stands without it
	hint := text.Lines(sayAdvice(t.l, e, best, found.Verdict), reason.Labelled(t.l, reason.Text(t.l, e, why)))
	reply := chat.Reply{Text: text.Paragraphs(hint, cardwords.Hands(t.l, e))}
	if t.Against {
		reply.Buttons = t.playButtons([]cards.Play{best}, false)
		reply.Table = t.cloth(hint)
		reply.Table.Advice = best.Cards
	}
	return reply, nil
}

func (t *turn) listView() (chat.Reply, error) {
	e := t.now()
	choices, err := t.Queue.Choices(t.x.Ctx, t.Ticket(t.x), e.Position)
	if errors.Is(err, queue.ErrTimeout) && choices != nil {
		err = nil // the list marks what is not settled
	}
	return chat.Reply{Text: sayEveryPlay(t.l, e, choices)}, err
}

// cribView is the crib sheet from the game as it stands, which opens with the advice.
func (t *turn) cribView() (_ chat.Reply, err error) {
	e := t.now()
	var first cards.Play
	if e.Position.Turn == t.player() {
		if first, err = t.best(); err != nil {
			return chat.Reply{}, err
		}
	}
	sheet, err := reason.FindCrib(t.x.Ctx, t.Queue, t.Ticket(t.x), e.Position, t.player(), first)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Text: reason.Crib(t.l, e, sheet)}, t.x.Run(func(tx *store.Tx) { t.noteSheet(tx, e.Position, sheet) })
}

// noteSheet keeps the player's plays on a crib sheet from p on, so that later advice is the same.
func (t *turn) noteSheet(tx *store.Tx, p cards.Position, sheet explain.Branch) {
	for _, play := range sheet.Turns {
		if p.Turn == t.player() {
			solving.NoteAdvice(tx, t.x, p, picker.Code(play))
		}
		p = p.Apply(play)
	}
	for _, branch := range sheet.Then {
		t.noteSheet(tx, p, branch)
	}
}

// stepView shows the line up to a step. A pass that is forced belongs to the step before it.
func (t *turn) stepView(step int) (chat.Reply, error) {
	found, err := t.explain(t.Start.Position)
	if err != nil {
		return chat.Reply{}, err
	}
	p := t.Start.Position
	here, shown, steps := p, 0, 0
	for i, turn := range found.Line {
		if i == 0 || p.CanBeat() {
			steps++
		}
		if p = p.Apply(turn.Play); steps <= step {
			here, shown = p, i+1
		}
	}
	step = min(step, steps)

	e := t.Start.At(here)
	var arrows, onwards []chat.Button
	if step > 0 {
		arrows = append(arrows, chat.Button{Label: previousLabel.In(t.l), Action: revision(step-1).action(stepTo, t.Start.Token())})
	}
	if step < steps {
		arrows = append(arrows, chat.Button{Label: nextLabel.In(t.l), Action: revision(step+1).action(stepTo, t.Start.Token())})
		onwards = append(onwards, chat.Button{Label: fromHereLabel.In(t.l), Action: feature.Action(feature.Coach, feature.Follow, e.Token())})
		for seat := range here.Seats {
			onwards = append(onwards, t.playAs(e, seat))
		}
	}
	return chat.Reply{
		Text:    text.Paragraphs(text.Lines(sayStepHead(t.l, step, steps), cardwords.Line(t.l, t.Start, found.Line[:shown])), cardwords.Hands(t.l, e)),
		Buttons: append(chat.Grid(2, arrows...), chat.Grid(3, onwards...)...),
	}, nil
}

// playAs is the button that begins a game against the bot in a seat.
func (t *turn) playAs(e endgame.Endgame, seat cards.Seat) chat.Button {
	return chat.Button{Label: playAsLabel(t.l, e, seat), Action: feature.Action(feature.Coach, feature.Try, e.PlayedBy(seat).Token())}
}

// sheetRoom is the characters that a list may fill, which leaves a message room for the rest.
const sheetRoom = 3000

// sayEveryPlay lists the mover's plays as those that win, lose or are not settled.
func sayEveryPlay(l text.Lang, e endgame.Endgame, choices []solve.Choice) text.Text {
	byVerdict := map[cards.Verdict][]string{}
	for _, c := range choices {
		byVerdict[c.Verdict] = append(byVerdict[c.Verdict], cardwords.Move(l, e.Position, c.Play))
	}
	group := func(head string, v cards.Verdict) text.Text {
		names := byVerdict[v]
		if names == nil {
			return nil
		}
		room, list := sheetRoom/len(byVerdict), l.Series(names)
		if over := slices.IndexFunc(names, func(name string) bool { room -= len([]rune(name)) + 2; return room < 0 }); over >= 0 {
			list = l.Series(names[:over]) + "…"
		}
		return text.Lines(l.Bold("%s（%d种）", "%s（%d種）", "%s (%d)", head, len(names)), text.Plain(list))
	}
	return text.Paragraphs(
		answerwords.Position(l, e),
		group(l.Say("✅ 能赢", "✅ 能贏", "✅ Win"), cards.Win),
		group(l.Say("❌ 会输", "❌ 會輸", "❌ Lose"), cards.Loss),
		group(l.Say("❔ 没算完", "❔ 沒算完", "❔ Not settled"), cards.Unknown))
}
