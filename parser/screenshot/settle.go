package screenshot

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser/screenshot/internal/rows"
)

// Costs are negative logarithms of chances.
const (
	rivalry    = 3.0  // a reading that costs less than this more than the best is asked about
	longShot   = 5.5  // and one within this fills a question about an illegible card
	misplaced  = 7.5  // of a hand that is sorted but for one card, which may be misread
	unsorted   = 2.0  // of a hand in no order at all
	surprise   = 3.5  // a best reading that costs this much more than the likeliest ranks is asked about
	farFetched = 13.0 // not even offered
)

const (
	mostChoices = 4
	leastCover  = 0.8 // the chance that a question's choices must hold the truth
	beamWidth   = 128
)

// choose gives the one reading of the layouts, the choices between them, or what is sure of the first.
func choose(ctx context.Context, layouts []layout) (Reading, error) {
	if len(layouts) == 0 {
		return Reading{}, ErrNoCards
	}
	var choices, runnersUp []Reading
	var likeliest candidates
	allSure := true
	for i, l := range layouts {
		found, err := l.settle(ctx)
		switch {
		case err == nil:
			choices, runnersUp = appendNew(choices, found.rivals()[0]), append(runnersUp, found.rivals()[1:]...)
			allSure = allSure && found.sure() && !l.unclear()
		case errors.Is(err, ErrImpossible): // which is no rival, but casts doubt if it looked the likeliest
			allSure = allSure && i > 0
		case i > 0:
			allSure = false
		default:
			return Reading{}, err
		}
		if i == 0 {
			likeliest = found
		}
	}
	choices = appendNew(choices, runnersUp...)
	if !allSure && layouts[0].hasIllegible() { // whose odds are too rough to leave a button unused
		choices = appendNew(choices, likeliest.within(longShot)...)
	}
	switch {
	case len(choices) == 0:
		return Reading{}, ErrImpossible
	case len(choices) == 1 && allSure:
		return choices[0], nil
	case likeliest != nil && likeliest.chanceOf(choices) < leastCover, blurred(layouts[0].rows[myRow]):
		return Reading{}, layouts[0].partial()
	}
	return Reading{}, &DoubtError{Choices: choices, complete: allSure}
}

// candidates are the readings of one layout that one deck allows, the likeliest first.
type candidates []candidate

type candidate struct {
	Reading
	cost float64
}

// rivals are the readings that are likely enough to be asked about.
func (all candidates) rivals() []Reading { return all.within(rivalry) }

// within gives the readings that cost less than so much more than the best.
func (all candidates) within(cost float64) (near []Reading) {
	for _, c := range all {
		if c.cost < all[0].cost+cost {
			near = appendNew(near, c.Reading)
		}
	}
	return near
}

func (all candidates) sure() bool { return len(all.rivals()) == 1 && all[0].cost < surprise }

// chanceOf is the chance that the truth is among some readings.
func (all candidates) chanceOf(readings []Reading) float64 {
	var among, total float64
	for _, c := range all {
		if total += math.Exp(-c.cost); slices.Contains(readings, c.Reading) {
			among += math.Exp(-c.cost)
		}
	}
	return among / total
}

// guess is a rank for each card so far.
type guess struct {
	hands [numRows]cards.Hand
	ranks []cards.Rank // of the row in hand, in their order
	used  cards.Hand
	cost  float64
}

// settle finds a layout's readings.
func (l layout) settle(ctx context.Context) (found candidates, err error) {
	beam := []guess{{}}
	for i, row := range l.rows {
		if row.CutOff && len(row.Cards) < dealt || l.incomplete || ctx.Err() != nil {
			return nil, l.partial()
		}
		beam = withRow(beam, i, row)
	}
	slices.SortStableFunc(beam, cheaper)
	for _, g := range beam {
		if r := l.reading(g); r.possible() {
			found = append(found, candidate{r, g.cost})
		}
	}
	if found == nil {
		return nil, ErrImpossible
	}
	return found, nil
}

// unclear reports whether a layout is to be asked about, even if it has one reading.
func (l layout) unclear() bool {
	return l.doubtful || slices.ContainsFunc(l.rows[:], mayLackCards)
}

// mayLackCards reports whether a row may have more cards than were read. Among tiny ranks, several of them unsure, one can go unseen.
func mayLackCards(r rows.Row) bool {
	const tiny = 6.5 // pixels
	sure := len(sureRanks(r))
	return (r.Doubtful || r.CutOff || r.Size < tiny && sure < len(r.Cards)-2) && sure < cards.MaxHand
}

func (l layout) hasIllegible() bool {
	return slices.ContainsFunc(l.rows[:], func(r rows.Row) bool { return r.Doubtful })
}

// partial is the error that holds the cards which are sure.
func (l layout) partial() error {
	e := &PartialError{Mine: handOf(sureRanks(l.rows[myRow]))}
	if e.Mine == 0 {
		return ErrNoCards
	}
	e.Theirs = handOf(slices.Concat(sureRanks(l.rows[myRow]), sureRanks(l.rows[theirRow]))).Without(e.Mine)
	return e
}

func sureRanks(r rows.Row) (ranks []cards.Rank) {
	for _, card := range r.Cards {
		if card.Legible && card.Odds[card.Rank()] > 0.95 {
			ranks = append(ranks, card.Rank())
		}
	}
	return ranks
}

// blurred reports whether so few of a row's ranks are sure that the odds of the others cannot be trusted.
func blurred(r rows.Row) bool { return len(r.Cards) > 3 && 3*len(sureRanks(r)) < len(r.Cards) }

// withRow is a beam search through the cards of a row.
func withRow(beam []guess, i int, row rows.Row) []guess {
	for _, card := range row.Cards {
		beam = withCard(beam, card)
	}
	for j, g := range beam {
		beam[j].hands[i], beam[j].ranks = handOf(g.ranks), nil
		for row.Fanned && len(g.ranks) > 0 && g.ranks[0].IsJoker() { // a player may hold them first, whichever way the rest runs
			g.ranks = g.ranks[1:]
		}
		if i != tableRow {
			beam[j].cost += disorder(g.ranks)
		}
	}
	return beam
}

// withCard goes on from each guess with each rank that the deck still holds,
// or without the card. The likeliest of those is free.
func withCard(beam []guess, card rows.Card) (next []guess) {
	likeliest := max(card.Phantom, (1-card.Phantom)*card.Odds[card.Rank()])
	add := func(rank cards.Rank, held cards.Hand, chance float64) {
		extra := math.Log(likeliest / chance)
		for _, g := range beam {
			if g.cost += extra; g.cost > farFetched || held != 0 && g.used.Count(rank) == rank.InDeck() {
				continue
			}
			if held != 0 {
				g.used, g.ranks = g.used+held, append(slices.Clip(g.ranks), rank)
			}
			next = append(next, g)
		}
	}
	add(0, 0, card.Phantom)
	for rank := range cards.NumRanks {
		add(rank, cards.Of(rank, 1), (1-card.Phantom)*card.Odds[rank])
	}
	slices.SortFunc(next, cheaper)
	return next[:min(len(next), beamWidth)]
}

func cheaper(a, b guess) int { return cmp.Compare(a.cost, b.cost) }

func (l layout) reading(g guess) Reading {
	r := l.facts
	r.Mine, r.Theirs, r.Table = g.hands[myRow], g.hands[theirRow], g.hands[tableRow]
	r.Three.Next, r.Three.Previous = g.hands[nextRow], g.hands[previousRow]
	return r
}

// possible reports whether the reading is a legal position, or a hand alone.
func (r Reading) possible() bool {
	_, ok := r.Request()
	return ok || r == Reading{Mine: r.Mine} && r.Mine != 0 && r.Mine.Len() <= cards.MaxHand
}

// handOf gathers ranks, less any that one deck cannot hold.
func handOf(ranks []cards.Rank) (hand cards.Hand) {
	for _, r := range ranks {
		if hand.Count(r) < r.InDeck() {
			hand += cards.Of(r, 1)
		}
	}
	return hand
}

// appendNew adds readings that are not there yet, while there is room for a choice.
func appendNew(choices []Reading, more ...Reading) []Reading {
	for _, r := range more {
		if len(choices) < mostChoices && !slices.Contains(choices, r) {
			choices = append(choices, r)
		}
	}
	return choices
}
