package reading

import (
	"errors"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/solving"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/parser"
	"github.com/canju/canju/parser/screenshot"
)

// lastPicture is what was read in a user's last picture, which their next words may be about.
type lastPicture struct {
	Choices []screenshot.Reading `json:"choices"`
	Asked   bool                 `json:"asked"`
	Partial bool                 `json:"partial,omitempty"` // the choices began as the sure cards, and may lack others
	Caption string               `json:"caption"`           // kept only while the picture is asked about
}

var lastPictures = store.Shelf[lastPicture]{Name: "read.last", Keep: 10 * time.Minute}

// remember keeps a picture's readings. While one is asked about, the user's next words come here first.
func (f reading) remember(x *chat.Exchange, last lastPicture) {
	err := x.Run(func(tx *store.Tx) {
		lastPictures.Put(tx, x.Key(), x.From.ID, last)
		if last.Asked {
			x.TakeFocus(tx, name)
		}
	})
	if err != nil && !errors.Is(err, store.ErrForgotten) { // the reply can do without
		f.env.Log.ErrorContext(x.Ctx, "cannot remember a reading", "error", err)
	}
}

// claimedBy reports whether words say whose the picture's hands are, as 我是上面那手 does.
func (p lastPicture) claimedBy(words string) bool {
	return slices.ContainsFunc(p.Choices, func(r screenshot.Reading) bool { return r.Claimed(words) })
}

func claims(tx *store.Tx, x *chat.Exchange) bool {
	return lastPictures.Value(tx, x.Key()).claimedBy(x.Text)
}

// notePress narrows the question about the last picture to the reading whose button was pressed, and gives its caption.
func (f reading) notePress(x *chat.Exchange) (caption string, err error) {
	var last lastPicture
	err = x.Run(func(tx *store.Tx) { last = lastPictures.Value(tx, x.Key()) })
	for _, seen := range last.Choices {
		if action, caption := choiceAction(x, seen, last.Caption); last.Asked && action == x.Action {
			f.remember(x, lastPicture{Choices: seen.Turns(caption), Asked: true, Caption: caption})
			return caption, nil
		}
	}
	return "", err
}

// followUp takes words that add to the question about a picture, or say whose its hands are.
func (f reading) followUp(x *chat.Exchange) error {
	var last lastPicture
	var before solving.Earlier
	if err := x.Run(func(tx *store.Tx) { last, before = lastPictures.Value(tx, x.Key()), solving.Recall(tx, x) }); err != nil {
		return err
	}
	claimed := last.claimedBy(x.Text)
	answered, newCards := x.Focus == feature.Solving && !before.Refused, x.Intent.Kind == intent.Position
	asking := x.Focus == name && last.Asked && !before.RepliedTo
	if asking && last.Partial {
		if err := f.complete(x, last); !errors.Is(err, chat.ErrIdle) {
			return err
		}
	}
	switch {
	case x.Intent.Kind == intent.Cards:
		return chat.ErrIdle
	case asking && !newCards:
		return f.askAgain(x, last, claimed)
	case claimed && answered && before.Hand != "" && last.Choices[0].Lone() && !x.Intent.IsWhole():
		return f.giveHand(x, last.Choices[0], before.Hand)
	case claimed && answered && before.Hand == "" && before.Endgame != nil && !newCards:
		return f.reseat(x, last.Choices, *before.Endgame)
	}
	return chat.ErrIdle
}

// askAgain adds words to the caption of a picture that is asked about. Words that do not fit it change nothing.
func (f reading) askAgain(x *chat.Exchange, last lastPicture, claimed bool) error {
	choices := last.Choices
	hasLandlord := func(r screenshot.Reading) bool { return r.Three.Next != 0 && r.Landlords(x.Text) == nil }
	if others := choices[0].Landlords(x.Text); others != nil && !slices.ContainsFunc(choices, hasLandlord) {
		choices = others
	}
	caption := screenshot.Continued(last.Caption, x.Text)
	if fault(x, last.Choices[0], last.Caption) != nil { // the question has said that it is left out
		caption = x.Text
	}
	left := narrowed(choices, caption)
	amends := x.Intent.Correction != "" || fault(x, left[0], x.Text) != nil
	if !claimed && !amends && len(left) >= len(choices) {
		return chat.ErrIdle
	}
	if err := fault(x, left[0], caption); err != nil {
		return errors.Join(x.Say(sayUnfit(x.Lang, err)), f.ask(x, last))
	} else if len(left) == 1 && len(last.Choices) > 1 { // the words have chosen, and the question has shown the cards
		return f.answer(x, left[0], caption)
	}
	left = slices.DeleteFunc(slices.Clone(left), func(r screenshot.Reading) bool { return fault(x, r, caption) != nil })
	if r, err := left[0].Captioned(x.Defaults(), caption); err == nil && onlyTurnIsOpen(left) {
		f.remember(x, lastPicture{Choices: left, Asked: true, Caption: caption})
		return askTurn(x, endgame.Of(r), left[0].UnreadPrint)
	}
	last.Choices, last.Caption = left, caption
	return f.ask(x, last)
}

// onlyTurnIsOpen reports whether several readings of three hands differ in nothing but the turn.
func onlyTurnIsOpen(choices []screenshot.Reading) bool {
	return len(choices) > 1 && !slices.ContainsFunc(choices, func(r screenshot.Reading) bool {
		r.Three.Turn = choices[0].Three.Turn
		return r != choices[0]
	})
}

// fault is why a caption does not fit a reading, or nil.
func fault(x *chat.Exchange, seen screenshot.Reading, caption string) error {
	_, err := seen.Captioned(x.Defaults(), caption)
	if _, alone := errors.AsType[*parser.OneHandError](err); alone {
		return nil
	}
	return err
}

// narrowed gives the choices that a caption leaves.
func narrowed(choices []screenshot.Reading, caption string) []screenshot.Reading {
	seen, err := (&screenshot.DoubtError{Choices: choices}).Narrowed(caption)
	if doubt, unsure := errors.AsType[*screenshot.DoubtError](err); unsure {
		return doubt.Choices
	}
	return []screenshot.Reading{seen}
}
