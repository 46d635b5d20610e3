package main

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser/screenshot/internal/neural"
	"github.com/canju/canju/parser/screenshot/internal/paint"
	"github.com/canju/canju/parser/screenshot/internal/sight"
)

// scene is a painted picture with the cards that are in it.
type scene struct {
	*sight.Picture
	truths []truth
}

// truth is a painted card.
type truth struct {
	sight.Spot
	class  neural.Class
	suited bool
}

// A scene's width and height, in heights of a rank.
const sceneWidth, sceneHeight = 16, 8

// painter makes up one scene.
type painter struct {
	*paint.Canvas
	rng    *rand.Rand
	size   float64
	skin   paint.Skin
	truths []truth
}

// newScene paints a row or a fan of cards in a new skin, or now and then clutter alone.
func newScene(fonts *paint.Fonts, rng *rand.Rand) *scene {
	size := 7.5 * math.Pow(3.2, rng.Float64())
	p := painter{Canvas: paint.NewCanvas(int(sceneWidth*size), int(sceneHeight*size), fonts, rng), rng: rng, size: size}
	p.skin = p.AnySkin()
	if rng.IntN(3) == 0 {
		p.Backdrop()
	}
	p.Clutter(3, size)
	photo := false
	switch kind := rng.IntN(23); {
	case kind < 4:
		p.Clutter(16, size)
	case kind < 8 && p.skin.Pitch < 2.2:
		photo = rng.IntN(4) > 0
		p.Skew(0.5)
		p.fan()
	case kind < 11:
		photo = true
		p.Skew(0.25)
		p.rows(0.08 * rng.NormFloat64())
	default:
		p.rows(0)
	}
	if rng.IntN(8) == 0 {
		p.Watermark(size)
	}
	if photo {
		p.Photograph()
	}
	return &scene{sight.New(context.Background(), p.Wear(size), 0), p.truths}
}

func (p *painter) between(low, high float64) float64 { return low + (high-low)*p.rng.Float64() }

// rows paints a row, and at times a second over its foot.
func (p *painter) rows(angle float64) {
	first := sight.Spot{X: p.size * p.between(1, 3), Y: p.size * p.between(1.5, 3.2), Size: p.size, Angle: angle}
	if p.rng.IntN(6) > 0 || p.skin.Suit != paint.Under {
		p.row(first, p.between(9, 13), 0.3*math.Pow(8, p.rng.Float64()))
		return
	}
	p.row(first, 12, 0)
	drop := p.between(1.15, 2.6)
	for i := range p.truths {
		p.truths[i].suited = p.truths[i].suited && drop > 1.8
	}
	p.row(first.Moved(0, drop), p.between(6, 12), 0)
}

func (p *painter) row(first sight.Spot, length, raise float64) {
	for right := 0.0; right < length; right += p.skin.Pitch {
		at := first.Moved(right, 0)
		if p.rng.IntN(10) == 0 {
			at = at.Moved(0, -raise)
		}
		p.card(at)
	}
}

// fan paints cards along an arc, as unevenly as a hand holds them.
func (p *painter) fan() {
	radius := 4 * math.Pow(5, p.rng.Float64())
	reach := min(1.2, 5.5/radius)
	pivot := sight.Spot{X: p.size * sceneWidth / 2, Y: p.size * (radius + 1.8), Size: p.size}
	for pivot.Angle = -reach; pivot.Angle < reach; pivot.Angle += p.skin.Pitch * p.between(0.95, 1.35) / radius {
		at := pivot.Moved(0, p.between(-0.15, 0.15)-radius)
		at.Angle += p.between(-0.05, 0.05)
		p.card(at)
	}
}

func (p *painter) card(at sight.Spot) {
	oneIn := func(n int) bool { return p.rng.IntN(n) == 0 }
	card := paint.Card{
		Rank: cards.Rank(p.rng.IntN(int(cards.NumRanks))), Suit: p.rng.IntN(4),
		Ribbon: oneIn(10), Dimmed: oneIn(16), Wild: oneIn(50), Illegible: oneIn(30) && p.skin.Suit != paint.Absent,
	}
	if oneIn(14) { // jokers have the most forms
		card.Rank = cards.BlackJoker + cards.Rank(p.rng.IntN(2))
	}
	class := neural.Class(card.Rank)
	if card.Illegible {
		class = neural.Illegible
	}
	p.truths = append(p.truths, truth{p.Card(p.skin, card, at), class, p.skin.Suit != paint.Absent})
}
