package analysis

import (
	"fmt"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/strength"
	"github.com/canju/canju/parser"
)

// showNeeds is the verb of the button for the numbers behind an arrangement. Its object is in needsFormat.
const showNeeds feature.Verb = 'n'

// needsFormat holds the packed cards, the decks, the bans and the wild rank, which any button has room for.
const needsFormat = "%x_%d_%x_%d"

func needsButton(l text.Lang, a strength.Analysis) chat.Button {
	object := fmt.Sprintf(needsFormat, uint64(packed(a.Cards)), uint8(a.Decks), uint16(a.Rules.Ban), uint8(a.Rules.Wild))
	return chat.Button{Label: needsLabel.In(l), Action: feature.Action(feature.Analysis, showNeeds, object)}
}

// needsOf reads the object of a needs button. The hand is not checked.
func needsOf(object string) (h parser.Hand, decks strength.Decks, err error) {
	var held cards.Hand
	_, err = fmt.Sscanf(object, needsFormat, &held, &decks, &h.Rules.Ban, &h.Rules.Wild)
	h.Cards = held.Counts()
	return h, decks, err
}
