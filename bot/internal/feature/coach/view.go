package coach

import (
	"slices"

	"github.com/canju/canju/bot/internal/answerwords"
	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/feature/solving"
	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/sample"
	"github.com/canju/canju/engine/solve"
)

func (t *turn) button(label string, verb feature.Verb, argument string) chat.Button {
	return chat.Button{Label: label, Action: t.Number.action(verb, argument)}
}

// backRow leads from a panel or a question to the game.
func (t *turn) backRow() []chat.Button {
	if t.Answered {
		return []chat.Button{t.CoachButton(t.x, feature.Follow, t.Start)}
	}
	return []chat.Button{t.button(feature.BackLabel.In(t.l), showGame, "")}
}

// gameView is the game as it stands: what just happened, what to do, the hands,
// and a button for each thing that can happen next.
func (t *turn) gameView() (reply chat.Reply, err error) {
	e := t.now()
	var head, ask text.Text
	hands := cardwords.Hands(t.l, e)
	advice, advised := t.advice()
	if q := t.question; q != nil {
		reply.Buttons = slices.Concat(chat.Grid(1, t.offerButtons()...), t.playButtons(q.plays, q.reply))
	}
	var rows [][]chat.Button
	switch winner, won := e.Winner(); {
	case t.question != nil && t.Answered:
		return chat.Reply{Text: t.question.words, Buttons: chat.Choices(reply.Buttons)}, nil
	case t.question != nil && t.question.words != nil:
		back := t.backRow()
		back[0].Answer = chat.Decline
		return chat.Reply{Text: text.Paragraphs(t.news(), t.question.words), Buttons: append(chat.Choices(append(reply.Buttons, back)), t.newGameButtons()...)}, nil
	case t.Answered:
		return chat.Reply{Text: text.Paragraphs(t.remark, hands), Buttons: [][]chat.Button{t.backRow()}}, nil
	case won:
		head = sayGameOver(t.l, e, winner)
	case e.IsHidden() && e.Position.Turn == t.player():
		var found sample.Estimate
		found, err = t.solver.Estimate(t.x.Ctx, t.Ticket(t.x), e)
		t.x.Retry = resumeAction
		head, hands = answerwords.EstimateAgain(t.l, e, found), nil
		rows = solving.BestGuesses(t.l, found, t.playAction(makePlay))
	case advised:
		var found solve.Explanation
		if found, err = t.explain(e.Position); err != nil {
			return reply, err
		}
		head = sayAdvice(t.l, e, advice, found.Verdict)
		if t.remark == nil || t.told < len(t.Plays) { // else it has just been said
			head = text.Lines(head, t.aside(e, advice, found), t.lookAhead(advice, found.Line))
		}
		if next := e.Apply(advice); next.Over() {
			rows = chat.Grid(1, t.button(doneLabel.In(t.l), makePlay, t.Advice))
		} else {
			ask, rows = sayAskMove(t.l, next, t.first), t.choices(next, true)
		}
	case t.Against && e.Position.Turn != t.player(): // the bot's own search stalled
	default:
		if t.Against && t.first {
			head = sayYouHold(t.l, e)
		}
		ask, rows = sayAskMove(t.l, e, t.first), t.choices(e, false)
	}
	reply.Table = t.cloth(head)
	reply.Text = text.Paragraphs(t.news(), text.Lines(head, t.slipNote()), hands, ask)
	reply.Buttons = slices.Concat(reply.Buttons, t.newGameButtons(), rows, chat.Grid(3, t.tools()...))
	return reply, err
}

// news echoes what was just taken down, so that a misheard play or correction shows.
func (t *turn) news() text.Text {
	return text.Lines(sayPlayed(t.l, t.game, t.told), readwords.Remarks(t.l, t.notes), t.remark)
}

// lookAhead saves a switch of apps: where nobody can beat the advice, it names the play after it.
func (t *turn) lookAhead(advice cards.Play, line []cards.Step) text.Text {
	p := t.now().Position
	if line[0].Play != advice || advice.IsPass() {
		return nil
	}
	for _, step := range line[1:] {
		if p = p.Apply(advice); p.Turn == t.player() {
			if told, given := picker.Decode(p, t.solver.Advised(t.x, p)); given {
				return sayThenPlay(t.l, told)
			}
			return sayThenPlay(t.l, step.Play)
		} else if p.CanBeat() {
			break
		}
		advice = step.Play
	}
	return nil
}

func (t *turn) slipNote() text.Text {
	if t.Slip == nil {
		return nil
	}
	path, plays := t.replay()
	better, _ := picker.Decode(path[t.Slip.At].Position, t.Slip.Better)
	return saySlip(t.l, plays[t.Slip.At], better)
}

// tools are the buttons below the plays.
func (t *turn) tools() (tools []chat.Button) {
	e := t.now()
	p := e.Position
	advice, advised := t.advice()
	solvable := !e.Over() && !e.IsHidden()
	guessed := !e.Over() && e.IsHidden() && p.Turn == t.player()
	offer := func(offered bool, label string, verb feature.Verb) {
		if offered {
			tools = append(tools, t.button(label, verb, ""))
		}
	}
	offer(t.Slip != nil, goBackLabel.In(t.l), goBack)
	offer((advised || guessed) && len(e.Plays()) > 1, otherLabel.In(t.l), showOwn)
	offer(t.Slip != nil || guessed || advised && advice.Cards != p.Mover(), feature.WhyLabel.In(t.l), showWhy)
	offer(solvable && t.Against, hintLabel.In(t.l), showHint)
	offer(solvable && !t.Against && advice.Cards != p.Mover(), cribLabel.In(t.l), showCrib)
	offer(solvable && p.CanBeat(), feature.ListLabel.In(t.l), showList)
	offer(len(t.Marks) > 0 || t.Restarted && t.Undone != nil, undoLabel.In(t.l), undo)
	offer(e.Over(), restartLabel.In(t.l), restart)
	offer(advised && refusable(p, advice), banLabel(t.l, advice.Kind), banKind)
	start := t.underBans(t.Start)
	// No token holds a position whose table has a banned play.
	if len(t.Marks) > 0 && !e.Over() || start.IsHidden() || start.Position.Rules.Ban.Has(start.Position.Table.Kind) {
		return tools
	}
	for seat := range p.Seats {
		if t.Against != (seat == t.player()) {
			tools = append(tools, t.playAs(start, seat))
		}
	}
	return tools
}

// choices gives the mover's plays as buttons or, where they are too many, the keypad and a pass.
func (t *turn) choices(e endgame.Endgame, reply bool) [][]chat.Button {
	plays := e.Plays()
	if len(plays) <= picker.Most {
		return t.playButtons(plays, reply)
	}
	pad := t.button(keypadLabel.In(t.l), openPad, "")
	if reply {
		pad = t.button(pad.Label, openPad, "r")
	}
	plays = slices.DeleteFunc(plays, func(play cards.Play) bool { return !play.IsPass() })
	return append(chat.Grid(1, pad), t.playButtons(plays, reply)...)
}

func (t *turn) playButtons(plays []cards.Play, reply bool) [][]chat.Button {
	verb := makePlay
	if reply {
		verb = makeReply
	}
	return picker.Buttons(t.l, t.choosing(reply).Possible(), plays, t.playAction(verb))
}

func (t *turn) playAction(verb feature.Verb) func(cards.Play) chat.Action {
	return func(play cards.Play) chat.Action { return t.Number.action(verb, picker.Code(play)) }
}
