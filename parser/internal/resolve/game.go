package resolve

import (
	"fmt"
	"strings"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser/internal/grammar"
	"github.com/canju/canju/parser/internal/lexicon"
)

// Package parser documents these types as it exports them. Here a player is a
// set of labels, and a part of the text is a span.

// Game is a position with what the text said about it.
type Game struct {
	Position cards.Position
	Hidden   *cards.Hidden
	Cast     Cast
	Notes    []Note
}

// key is the same for games that play alike.
func (g Game) key() string {
	if g.Hidden != nil {
		return jokerKey(g.Hidden.String())
	}
	return jokerKey(g.Position.String())
}

// jokerKey writes a lone joker as the red one: of either colour, it is simply the highest card.
func jokerKey(exact string) string {
	if strings.Count(exact, "B") == 1 && !strings.Contains(exact, "R") {
		return strings.Replace(exact, "B", "R", 1)
	}
	return exact
}

// Cast says who is who, by seat.
type Cast struct {
	Labels   [cards.MaxSeats]lexicon.Who
	Asker    cards.Seat
	HasAsker bool
}

// Hand is one hand alone.
type Hand struct {
	Cards cards.Counts
	Who   lexicon.Who
	Rules cards.Rules
	Notes []Note
}

// Note is one thing that was repaired or assumed.
type Note struct {
	Kind  NoteKind
	Span  lexicon.Span
	Cards cards.Counts
	Who   lexicon.Who
}

// NoteKind says what a Note is about.
type NoteKind uint8

// The kinds of note.
const (
	ReadAs NoteKind = iota
	RowsJoined
	BottomRow
	TableTaken
	TableGone
	FirstHand
	SeatsInOrder
	SeatedAfter
	AskerIsLord
	Added
	Removed
	Ignored
	KittyAdded
	PlayedThrough
	KittyUnused
)

// Topic is what a doubt is about.
type Topic uint8

// The topics.
const (
	WhichCards Topic = iota
	WhoMoves
	WhoSitsWhere
	WhoseCards
	StillInHand
	WhichReading
	WhetherBanned
)

// Fault is why statements make no game. Its Reason says which fields are set.
type Fault struct {
	Reason Reason
	Who    lexicon.Who
	Cards  cards.Counts
	Span   lexicon.Span // of a Leftover
	Stated int          // of a Miscount
	Hand   Hand         // of OnlyOneHand
	Err    error        // of Impossible, with the Deal and Cast that it speaks of
	Deal   cards.Deal
	Cast   Cast
}

func (f *Fault) Error() string { return fmt.Sprint("fault ", f.Reason) }

// Reason is a kind of Fault.
type Reason uint8

// The reasons.
const (
	TooManyHands Reason = iota
	NotOneHand
	HandTwice
	HandMissing
	NoSeating
	OutOfTurn
	NoUnseen
	NotHeld
	TwoWilds
	NoWildRank
	PlayedTwice
	TooManyDoubts
)

// These reasons have errors of their own in package parser.
const (
	NoCards Reason = 100 + iota
	NoAmendment
	OnlyOneHand
	Leftover
	Miscount
	Impossible
)

func leftover(s grammar.Statement) error {
	if len(s.Cards) > 0 && s.Kind != grammar.Replaces {
		s.Span = s.Cards.Span()
	}
	return &Fault{Reason: Leftover, Span: s.Span}
}
