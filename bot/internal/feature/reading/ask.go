package reading

import (
	"errors"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/parser"
	"github.com/canju/canju/parser/screenshot"
)

// ask shows the likeliest reading, with a button for it and for each rival.
func ask(x *chat.Exchange, choices []screenshot.Reading) error {
	var buttons []chat.Button
	leftOut := false
	for _, seen := range choices {
		r, err := seen.Captioned(x.Defaults(), x.Text)
		if _, alone := errors.AsType[*parser.OneHandError](err); err != nil && !alone {
			r, err = seen.Captioned(x.Defaults(), "")
			leftOut = true
		}
		action := feature.Action(name, onlyHand, seen.Mine.String())
		if err == nil && seen.UnreadPrint {
			action = printAction(endgame.Of(r))
		} else if err == nil {
			action = feature.AnswerBelow(endgame.Of(r))
		}
		buttons = append(buttons, chat.Button{Label: readingLabel(x.Lang, seen, choices[0]), Action: action})
	}
	question := text.Lines(sayUnclearPicture(x.Lang, choices), text.If(leftOut, sayCaptionLeftOut(x.Lang)))
	return x.Say(question, chat.Grid(1, buttons...)...)
}

// answerWithPrint answers a position beside which something is printed. Each
// button adds one thing that it may say, and leads to an answer with the others.
func (f reading) answerWithPrint(x *chat.Exchange, r parser.Request, footer text.Text) error {
	e := endgame.Of(r)
	var buttons []chat.Button
	for _, ban := range usualBans {
		banned := e
		banned.Position.Rules.Ban |= ban.kinds
		if _, err := banned.Position.Deal().Position(); err == nil && banned != e {
			buttons = append(buttons, chat.Button{Label: ban.label.In(x.Lang), Action: printAction(banned)})
		}
	}
	if e.Position.Leading() {
		buttons = append(buttons, chat.Button{Label: otherLeadsLabel(x.Lang, e.Swapped()), Action: printAction(e.Swapped())})
	}
	return f.solver.AnswerWith(x, r, text.Paragraphs(footer, sayUnreadPrint(x.Lang)), chat.Grid(2, buttons...)...)
}

func printAction(e endgame.Endgame) chat.Action { return feature.Action(name, withPrint, e.Token()) }
