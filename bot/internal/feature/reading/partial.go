package reading

import (
	"errors"
	"slices"
	"strings"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
	"github.com/canju/canju/parser/screenshot"
)

// askForTheRest shows the sure cards of a picture. The others may be tapped or typed.
func (f reading) askForTheRest(x *chat.Exchange, partial *screenshot.PartialError) error {
	sure := screenshot.Reading{Mine: partial.Mine, Theirs: partial.Theirs}
	f.remember(x, lastPicture{Choices: []screenshot.Reading{sure}, Asked: true, Partial: true, Caption: x.Text})
	if err := x.Say(text.Lines(readwords.ScreenshotError(x.Lang, partial), sayTapTheRest(x.Lang, x.Text != ""))); err != nil {
		return err
	}
	return f.keypad(x, partial.Mine, partial.Theirs)
}

// complete adds typed cards to those of a picture, and asks if that is all, since the user may have more to add.
// The error is chat.ErrIdle for a message with no such cards, or with a position of its own.
func (f reading) complete(x *chat.Exchange, p lastPicture) error {
	if x.Intent.Kind == intent.Position && x.Intent.IsWhole() && !x.Intent.Marks.Has(intent.Besides) {
		return chat.ErrIdle
	}
	additions, otherWords := additionsIn(x.Text)
	choices := p.Choices[:1]
	for _, a := range additions {
		choices = slices.Concat(text.Each(choices, func(r screenshot.Reading) []screenshot.Reading { return addedTo(a, r) })...)
		choices = choices[:min(len(choices), mostChoices)]
	}
	switch {
	case additions == nil && !x.Intent.Answers(nil, false).Yes:
		return chat.ErrIdle
	case len(choices) == 0:
		return errors.Join(x.Say(sayNotInTheDeck(x.Lang)), f.ask(x, p))
	case additions != nil:
		p.Caption = screenshot.Continued(p.Caption, strings.Join(otherWords, "，"))
	}
	p.Choices = choices
	return f.ask(x, p)
}

const mostChoices = 4

// additionsIn parts a message into its cards and its other clauses. Cards with no owner go on from the clause before.
func additionsIn(message string) (all []intent.Addition, otherWords []string) {
	for _, clause := range strings.FieldsFunc(parser.Fold(message), func(r rune) bool { return strings.ContainsRune(",;.。\n", r) }) {
		a, ok := intent.ReadAddition(clause)
		switch last := len(all) - 1; {
		case !ok, a.Owner == parser.Unnamed && otherWords != nil:
			otherWords = append(otherWords, clause)
		case a.Owner != parser.Unnamed, all == nil:
			all = append(all, a)
		case cards.Deck.Holds(all[last].Cards): // or else it is too many already, and more would overflow
			all[last].Cards += a.Cards
			all[last].Besides = all[last].Besides || a.Besides
		}
	}
	return all, otherWords
}

// addedTo gives what the cards may make of a reading, the likeliest first: a hand typed anew, then the rest of one.
func addedTo(a intent.Addition, r screenshot.Reading) []screenshot.Reading {
	if !cards.Deck.Holds(a.Cards) {
		return nil
	}
	var anew, longer []screenshot.Reading
	if a.Owner != parser.Opponent {
		longer = append(longer, screenshot.Reading{Mine: r.Mine + a.Cards, Theirs: r.Theirs})
		if !a.Besides && a.Cards.Holds(r.Mine) {
			anew = append(anew, screenshot.Reading{Mine: a.Cards, Theirs: r.Theirs})
		}
	}
	if a.Owner != parser.Me {
		longer = append(longer, screenshot.Reading{Mine: r.Mine, Theirs: r.Theirs + a.Cards})
		if !a.Besides && r.Theirs != 0 && a.Cards.Holds(r.Theirs) {
			anew = append(anew, screenshot.Reading{Mine: r.Mine, Theirs: a.Cards})
		}
	}
	return slices.DeleteFunc(append(anew, longer...), func(r screenshot.Reading) bool {
		return !cards.Deck.Holds(r.Mine) || !(cards.Deck - r.Mine).Holds(r.Theirs) || max(r.Mine.Len(), r.Theirs.Len()) > cards.MaxHand
	})
}
