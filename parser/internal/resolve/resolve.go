// Package resolve turns statements into a game: it gathers the hands, seats their
// holders, finds the mover and the table, and has package cards check the deal.
// A step that meets two honest readings takes each in turn. Readings that make no
// deal drop out, and if several are left the writer must be asked.
package resolve

import (
	"errors"
	"slices"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser/internal/grammar"
	"github.com/canju/canju/parser/internal/lexicon"
)

// Position reads statements as a whole position, under the bans that hold unless
// they say otherwise. With oneRow, a comma or a space divides no hands. It passes
// over Unread statements but for slips. Its error is a *Fault.
func Position(all []grammar.Statement, ban cards.Kinds, oneRow bool) (Readings[Game], error) {
	return explore(Game.key, func(r *reading) (Game, error) { return r.position(r.settle(all), ban, oneRow) })
}

// Exact checks a deal that was written in the exact notation.
func Exact(deal cards.Deal) (Readings[Game], error) {
	return explore(Game.key, func(r *reading) (Game, error) {
		var cast Cast
		if deal.Seats == cards.MaxSeats {
			cast.Labels = seatsOfThree
		}
		mended := deal
		if deal.By < deal.Seats && overflows(deal) {
			mended = r.mendTable(deal, cast, false)
		}
		return r.check(mended, cast, cards.Counts{})
	})
}

// OneHand reads statements as one hand of any size.
func OneHand(all []grammar.Statement) (Readings[Hand], error) {
	key := func(h Hand) string { return h.Cards.String() } // the other joker is still out, so a colour matters
	return explore(key, func(r *reading) (Hand, error) { return r.onlyHand(r.settle(all)) })
}

// Plays gives the readings of statements that are only turns. Each list of cards
// in them is settled.
func Plays(all []grammar.Statement) ([][]grammar.Statement, error) {
	key := func(turns []grammar.Statement) (key string) {
		for _, s := range turns {
			key += s.Cards.Sum().String() + " "
		}
		return key
	}
	found, err := explore(key, func(r *reading) ([]grammar.Statement, error) { return r.settle(all), nil })
	return found.All, err
}

func (r *reading) position(said statements, ban cards.Kinds, oneRow bool) (Game, error) {
	said = said.withoutNumbers()
	if err := said.checkCards(); err != nil {
		return Game{}, err
	}
	hands, said, err := r.gather(said, oneRow)
	if err != nil {
		return Game{}, err
	}
	rules, err := r.rules(said, cards.Rules{Ban: ban})
	if err != nil {
		return Game{}, err
	}
	if len(hands) < 2 {
		return Game{}, r.tooFew(hands, said, rules)
	}
	table, err := r.seat(hands, said)
	if err != nil {
		return Game{}, err
	}
	deal, err := table.deal(rules)
	if err != nil {
		return Game{}, err
	}
	if deal, err = r.addKitty(deal, &table, said); err != nil {
		return Game{}, err
	}
	table.findAsker(said)
	deal, t, err := r.playOut(deal, &table, said)
	if err != nil {
		return Game{}, err
	}
	deal = sizesAfter(deal, t.plays)
	if deal.Unseen, err = r.unseen(deal, said, t.plays); err != nil {
		return Game{}, err
	}
	return r.check(deal, table.cast, t.standIns)
}

// tooFew gives the fault of a text with one hand or none.
func (r *reading) tooFew(hands []hand, said statements, rules cards.Rules) error {
	if len(hands) == 0 || len(hands[0].cards) == 0 {
		return &Fault{Reason: HandMissing}
	}
	h, err := r.alone(hands[0], said, rules)
	if err != nil {
		return err
	}
	// No other hand will mend what is already wrong with this one.
	held := [cards.MaxSeats]cards.Counts{h.Cards}
	_, err = cards.Deal{Seats: 2, Hands: held, Concealed: [cards.MaxSeats]int{1: 1}}.Hidden()
	if _, onlyAlone := errors.AsType[*cards.UnseenError](err); !onlyAlone {
		return &Fault{Reason: Impossible, Err: err, Deal: cards.Deal{Seats: 1, Hands: held}, Cast: Cast{Labels: labelling{h.Who}}}
	}
	return &Fault{Reason: OnlyOneHand, Hand: h}
}

func (r *reading) onlyHand(said statements) (Hand, error) {
	said = said.withoutNumbers()
	if err := said.checkCards(); err != nil {
		return Hand{}, err
	}
	rules, err := r.rules(said, cards.Rules{})
	if err != nil {
		return Hand{}, err
	}
	if other := said.of(grammar.Plays, grammar.Unseen, grammar.Gone, grammar.Removes, grammar.Replaces); len(other) > 0 {
		return Hand{}, leftover(other[0])
	}
	var whole hand
	for i, s := range said.of(grammar.Holds, grammar.Adds) {
		if i > 0 && s.Who != 0 && whole.who != 0 && s.Who != whole.who {
			return Hand{}, &Fault{Reason: NotOneHand}
		}
		whole = whole.with(s)
	}
	if len(whole.cards) == 0 {
		return Hand{}, &Fault{Reason: NoCards}
	}
	if len(whole.cards.Divide(grammar.Versus)) > 1 || len(whole.cards.Divide(grammar.Slash)) == 2 {
		return Hand{}, &Fault{Reason: NotOneHand}
	}
	return r.alone(whole, said, rules)
}

// alone gives a hand that has no table, with any kitty taken in.
func (r *reading) alone(h hand, said statements, rules cards.Rules) (Hand, error) {
	held, err := h.counted()
	for _, kitty := range said.of(grammar.Kitty) {
		if !said.alsoCalled(h.who).Has(lexicon.Farmer) && !hasKitty(held, kitty) {
			held = grammar.Sum(held, kitty.Cards.Sum())
			r.note(Note{Kind: KittyAdded, Who: h.who, Cards: kitty.Cards.Sum()})
		}
	}
	return Hand{Cards: held, Who: h.who, Rules: rules, Notes: r.notes}, err
}

// check has package cards check the deal, with the mover of two hands in seat 0.
func (r *reading) check(deal cards.Deal, cast Cast, standIns cards.Counts) (Game, error) {
	if deal.Seats == 2 && deal.Turn == 1 {
		slices.Reverse(deal.Hands[:2])
		slices.Reverse(deal.Concealed[:2])
		slices.Reverse(cast.Labels[:2])
		deal.Turn, deal.By, cast.Asker = 0, 1-deal.By, 1-cast.Asker
	}
	if !cast.HasAsker {
		cast.Asker = 0
	}
	g, err := gameOf(deal)
	if table, ok := errors.AsType[*cards.TableError](err); ok && table.Fault == cards.SeveralReadings {
		readings := StandingFor(table.Readings, standIns, deal.Rules.Wild)
		if len(readings) == 0 {
			readings = table.Readings
		}
		deal.As = pick(r, readings, WhichReading).As.Counts()
		g, err = gameOf(deal)
	}
	if err != nil {
		return Game{}, &Fault{Reason: Impossible, Err: err, Deal: deal, Cast: cast}
	}
	g.Cast, g.Notes = cast, r.notes
	return g, nil
}

func gameOf(deal cards.Deal) (g Game, err error) {
	if deal.Concealed == [cards.MaxSeats]int{} && deal.Unseen.Len() == 0 {
		g.Position, err = deal.Position()
		return g, err
	}
	hidden, err := deal.Hidden()
	return Game{Hidden: &hidden}, err
}
