package resolve

import (
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser/internal/grammar"
	"github.com/canju/canju/parser/internal/lexicon"
)

// The sizes of a hand as it is dealt from one deck, and from two.
const dealt, dealtOfTwoDecks = 17, 25

// hasKitty reports whether a hand already lists the kitty.
func hasKitty(held cards.Counts, kitty grammar.Statement) bool {
	asDealt := held.Len() == dealt || held.Len() == dealtOfTwoDecks
	full := held.Len() == cards.MaxHand || held.Len() == dealtOfTwoDecks+kitty.Cards.Sum().Len()
	return full || !asDealt && !kitty.Is(grammar.More) && Holds(held, kitty.Cards.Sum())
}

// addKitty gives the landlord the kitty, unless his hand lists it. A hand in play
// that lacks it may have played those cards.
func (r *reading) addKitty(deal cards.Deal, t *table, said statements) (cards.Deal, error) {
	for _, kitty := range said.of(grammar.Kitty) {
		lord := t.pickSeat(r, lexicon.Landlord, WhoseCards)
		held := deal.Hands[lord]
		switch {
		case deal.Concealed[lord] > 0:
			r.note(Note{Kind: KittyUnused, Cards: kitty.Cards.Sum()})
		case hasKitty(held, kitty):
		case held.Len() == dealt || kitty.Is(grammar.More) || r.maybe(WhichCards, kitty.Span):
			deal.Hands[lord] = grammar.Sum(held, kitty.Cards.Sum())
			r.note(Note{Kind: KittyAdded, Who: t.cast.Labels[lord], Cards: kitty.Cards.Sum()})
		}
	}
	return deal, nil
}

// sizesAfter takes the plays out of hidden hands whose sizes are from before them, as they are if only that makes one deck.
func sizesAfter(deal cards.Deal, plays []step) cards.Deal {
	after, total := deal, 0
	for _, p := range plays {
		if total += p.cards.Len(); after.Concealed[p.seat] > p.cards.Len() {
			after.Concealed[p.seat] -= p.cards.Len()
		}
	}
	for s, held := range deal.Hands {
		total += held.Len() + after.Concealed[s]
	}
	if total == cards.Deck.Len() {
		return after
	}
	return deal
}

// unseen gives the cards that hidden hands are drawn from.
func (r *reading) unseen(deal cards.Deal, said statements, plays []step) (cards.Counts, error) {
	var out, spent cards.Counts
	lists := said.of(grammar.Unseen, grammar.Gone)
	for _, s := range lists {
		c, err := hand{}.with(s).counted()
		switch {
		case err != nil:
			return out, err
		case s.Kind == grammar.Gone:
			spent = grammar.Sum(spent, c)
		case s.Is(grammar.More) && c.Len() < 3: // in a correction: 外面还有个2
			out = grammar.Sum(out, grammar.Sum(deal.Unseen, c))
		default:
			out = grammar.Sum(out, c)
		}
	}
	concealed := deal.Concealed[0] + deal.Concealed[1] + deal.Concealed[2]
	switch {
	case concealed == 0 && len(lists) > 0:
		return out, leftover(lists[0])
	case out.Len() > 0:
		return out, nil
	case concealed == 0 || spent.Len() == 0 && deal.Unseen.Len() > 0:
		return deal.Unseen, nil
	}
	seen := r.seen(deal, spent, plays)
	out = without(cards.Deck.Counts(), seen)
	if spent.Len() == 0 && out.Len() != concealed {
		return out, &Fault{Reason: NoUnseen}
	}
	if extra := without(seen, cards.Deck.Counts()); extra.Len() > 0 && spent.Len() > 0 {
		return out, &Fault{Reason: PlayedTwice, Cards: extra}
	}
	return out, nil
}

// seen gives the cards that are in an open hand or have been played. A list of
// those played may or may not have the plays just told of.
func (r *reading) seen(deal cards.Deal, spent cards.Counts, plays []step) cards.Counts {
	told := deal.Table
	for _, p := range plays {
		if p.cards != deal.Table {
			told = grammar.Sum(told, p.cards)
		}
	}
	seen := spent
	if told.Len() > 0 && (!Holds(spent, told) || !r.maybe(WhichCards, lexicon.Span{})) {
		seen = grammar.Sum(seen, told)
	}
	for _, h := range deal.Hands {
		seen = grammar.Sum(seen, h)
	}
	return seen
}
