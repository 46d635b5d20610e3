package main

import (
	"fmt"
	"math"

	"github.com/canju/canju/engine/internal/nnue"
	"github.com/canju/canju/engine/solve/internal/search"
)

// target is what a network should say of a state: the chance of a win, and the logarithm of the work of each outcome.
type target struct{ chance, win, loss float32 }

// reversed gives a change in a target as the other side sees it.
func (t target) reversed() target { return target{-t.chance, t.loss, t.win} }

// sample is a state with what the network should have said of it.
type sample struct {
	features []nnue.Feature
	head     int
	target
	weight float32
}

// workWeight is that of an error in the work, against one in the odds.
const workWeight = 0.1

func units(n int32) float64 { return float64(n) / nnue.Unit }

func chance(odds float64) float32 { return float32(1 / (1 + math.Exp(-odds))) }

// backUp values a state by its open moves, as proof-number search does. A win costs the node
// and the cheapest proof of a move; a loss, the node and every refutation. The network's
// work leaves out the state's own risk, since the search adds that from the odds.
func backUp(open []search.Move, won bool, overlap float64) (t target) {
	if won {
		t.chance = 1
	}
	if len(open) == 0 {
		return t
	}
	odds := likeliest(open).Odds
	work := func(number float64, odds int32) float32 {
		return float32(math.Log1p(number / math.Exp(units(search.Risk(odds)))))
	}
	return target{chance(units(odds)), work(float64(cheapest(open).Win), odds), work(math.Pow(refutations(open, overlap), 1/overlap), -odds)}
}

// refutations sums the moves' disproof numbers, each to a power.
func refutations(moves []search.Move, power float64) (sum float64) {
	for i := range moves {
		sum += refutation(&moves[i], power)
	}
	return sum
}

func refutation(m *search.Move, power float64) float64 {
	if m.Solo {
		return 0
	}
	return math.Pow(float64(m.Loss), power)
}

func cheapest(open []search.Move) *search.Move {
	best := &open[0]
	for i := range open {
		if open[i].Win < best.Win {
			best = &open[i]
		}
	}
	return best
}

func likeliest(open []search.Move) *search.Move {
	best := &open[0]
	for i := range open {
		if open[i].Odds > best.Odds {
			best = &open[i]
		}
	}
	return best
}

// gradient is that of the loss at the network's outputs: cross-entropy for the odds, and
// squared error for the work of each outcome, which counts as far as that outcome is likely.
func (t target) gradient(out [nnue.Outputs]float32) [nnue.Outputs]float32 {
	return [...]float32{
		chance(float64(out[0])) - t.chance,
		workWeight * t.chance * clip(out[1]-t.win),
		workWeight * (1 - t.chance) * clip(out[2]-t.loss),
	}
}

// clip bounds an error in the work.
func clip(x float32) float32 { return min(max(x, -3), 3) }

// errors sums the network's errors before it learnt from them.
type errors struct{ chance, work, samples float64 }

func (e errors) String() string {
	return fmt.Sprintf("mean error %.4f in chance, %.3f in work", e.chance/e.samples, e.work/e.samples/workWeight)
}
