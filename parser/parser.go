// Package parser reads a position from whatever a player typed, pasted or
// dictated. It is pure: it returns values and typed errors, and never guesses
// without saying so.
//
// A text goes through three stages: a lexicon cuts it into words, a grammar makes
// a statement of each clause, and the statements are resolved into a deal. Every
// clause is understood, is harmless talk, or stops the reading with a
// [ClauseError]. A text with several honest readings gives a [Question].
package parser

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser/internal/lexicon"
	"github.com/canju/canju/parser/internal/resolve"
)

// MaxText is the longest text read, in characters.
const MaxText = 4096

// Request is a position with what the text said about it. Of two hands, the
// mover's is seat 0.
type Request struct {
	Position cards.Position // the zero Position where Hidden is set
	Hidden   *cards.Hidden  // set where some hands are known only by their size
	Cast     Cast
	Notes    []Note // what was repaired or assumed
}

// String writes the position in the exact notation.
func (r Request) String() string {
	if r.Hidden != nil {
		return r.Hidden.String()
	}
	return r.Position.String()
}

// Defaults is what holds unless a text says otherwise.
type Defaults struct {
	Ban cards.Kinds // a text that allows a kind lifts its ban
}

// Parse reads a position under the standard rules.
func Parse(text string) (Request, error) { return Defaults{}.Parse(text) }

// Parse reads a position, in free text or in the exact notation. The error is
// ErrTooLong, ErrNoCards, or a *OneHandError, *Question, *ClauseError,
// *LeftoverError, *CountError, *UnclearError or *DealError.
func (d Defaults) Parse(text string) (Request, error) {
	if tooLong(text) {
		return Request{}, ErrTooLong
	}
	if deal, err := cards.ParseDeal(text); err == nil && !strings.HasSuffix(strings.TrimSpace(text), "/") && text[0] != '/' {
		deal.Rules.Ban |= d.Ban
		return source{text: text}.request(resolve.Exact(deal))
	}
	s := read(text)
	return s.request(resolve.Position(s.statements, d.Ban, false))
}

// Join reads the message that follows one hand alone; first is the Text of that
// OneHandError. A second message that is a whole position stands by itself, and
// one for the same player replaces the first. The errors are those of Parse.
func (d Defaults) Join(first, second string) (Request, error) {
	text := first + lexicon.NewMessage + second
	if tooLong(text) {
		return d.Parse(second)
	}
	s := read(second)
	found, alone := resolve.Position(s.statements, d.Ban, true)
	chat := resolve.Is(alone, resolve.NoCards)
	switch {
	case chat && !resolve.Amends(s.statements) && !s.laysDownRule():
		return Request{}, ErrNoCards
	case !chat && !resolve.Is(alone, resolve.OnlyOneHand) && !resolve.Is(alone, resolve.HandMissing):
		return d.Parse(second)
	}
	both := read(text)
	joined, err := both.request(resolve.Position(both.statements, d.Ban, true))
	if unclear, ok := errors.AsType[*UnclearError](err); ok && unclear.Reason == HandTwice {
		return s.request(found, alone)
	}
	whole, wholeErr := d.Parse(second)
	switch {
	case wholeErr != nil || !looksLikeHands(whole):
		return joined, err
	case err != nil:
		return whole, nil
	}
	return Request{}, &Question{Topic: WhichCards, Part: lexicon.Span{End: len(second)}.In(second), Choices: []Request{joined, whole}}
}

// looksLikeHands tells "345 678" from "K Q" and "333 44", which are one hand each.
func looksLikeHands(r Request) bool {
	a, b := r.Position.Hands[0], r.Position.Hands[1]
	return r.Hidden == nil && a.Lowest() != a.Highest() && b.Lowest() != b.Highest()
}

// Amend applies a correction to a position: "对方还有个K", "我没有3", "K改成Q",
// "农民先出", "不能三带二", "对方出了对3", "癞子是5", or one labelled hand anew. Chat,
// bare cards and a whole position give ErrNoAmendment. So does a text that only lays
// down a rule that we cannot follow, whose error is also a *ClauseError. The other
// errors are those of Parse.
func Amend(previous Request, text string) (Request, error) {
	if tooLong(text) {
		return Request{}, ErrTooLong
	}
	deal := previous.Position.Deal()
	if previous.Hidden != nil {
		deal = previous.Hidden.Deal()
	}
	s := read(text)
	r, err := s.request(resolve.Amend(deal, previous.Cast.labelled(), s.statements))
	if errors.Is(err, ErrNoAmendment) && s.laysDownRule() {
		previous.Notes = nil
		return r, errors.Join(err, s.unread(&previous))
	}
	return r, err
}

// Hand is one hand alone.
type Hand struct {
	Cards cards.Counts
	Role  Role
	Rules cards.Rules
	Notes []Note
}

// String writes the cards in the exact notation.
func (h Hand) String() string { return h.Cards.String() }

// ParseHand reads one hand of any size, with any bans, wild rank and kitty. It does
// not check the hand against a deck, since there may be two. The error is ErrTooLong,
// ErrNoCards, or a *ClauseError, *LeftoverError, *CountError or *UnclearError.
func ParseHand(text string) (Hand, error) {
	if tooLong(text) {
		return Hand{}, ErrTooLong
	}
	if c, err := cards.ParseCounts(strings.TrimSpace(text)); err == nil && c.Len() > 0 {
		return Hand{Cards: c}, nil
	}
	s := read(text)
	found, err := resolve.OneHand(s.statements)
	if err != nil {
		return Hand{}, s.fault(err)
	} else if s.laysDownRule() {
		return Hand{}, s.unread(nil)
	}
	hands := found.All
	if len(hands) > 1 {
		hands = slices.DeleteFunc(hands, func(h resolve.Hand) bool { return !resolve.Holds(cards.Deck.Counts(), h.Cards) })
	}
	if len(hands) != 1 {
		return Hand{}, &LeftoverError{Part: found.Span.In(text)}
	}
	return s.hand(hands[0]), nil
}

// Fold gives a text in the characters that the parser reads: Simplified for the
// Traditional forms that players use, and ASCII for wide letters, digits and
// punctuation. It keeps the case of letters.
func Fold(text string) string { return lexicon.Fold(text) }

func tooLong(text string) bool {
	return len(text) > utf8.UTFMax*MaxText || utf8.RuneCountInString(text) > MaxText
}
