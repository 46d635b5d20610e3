package nnue

import (
	"bytes"
	"math"
	"slices"
)

// Tuner is a copy of a Net whose first layer goes on learning while it is in use.
// It too runs in integers, so that every processor learns the same.
type Tuner struct {
	Net
	fractions []byte // eight more bits below each weight of the rows
	layers    layers
}

// RateUnit stands for a learning rate of 1.
const RateUnit = 1 << 20

// TunerBytes is the memory that a Tuner takes for each feature.
const TunerBytes = 2 * First

// Tuner makes a Tuner that starts as n is.
func (n *Net) Tuner() *Tuner {
	return &Tuner{Net: Net{slices.Clone(n.rows), n.heads}, fractions: bytes.Repeat([]byte{1 << 7}, len(n.rows))}
}

// Learn takes one step of gradient descent for a sample. The gradient is that of its loss at the given outputs, in Units.
func (t *Tuner) Learn(features []Feature, head int, rate int32, gradient func(a, b, c int32) [Outputs]int32) {
	// A step times a dense weight, over 1<<15, is in 256ths of a first-layer weight's unit.
	const stepUnit = firstUnit << 8 << 15 / weightUnit
	h := &t.heads[head]
	slopes := gradient(t.forward(features, h, &t.layers))
	var steps [Second]int16
	for j, value := range t.layers.Second {
		var slope int64
		for k := range slopes {
			slope += int64(slopes[k]) * int64(h.Top[k][j])
		}
		step := -slope * int64(min(value, 1)*rate) / (Unit * topUnit * RateUnit / stepUnit)
		steps[j] = int16(min(max(step, -math.MaxInt16), math.MaxInt16))
	}
	if vectors {
		vectorTune(&t.rows[0], &t.fractions[0], h, features, &t.layers, &steps)
	} else {
		t.plainTune(features, h, &steps)
	}
}

// plainTune carries the second layer's steps back to the features' rows. As with plainEvaluate, the race detector would make it many times slower.
//
//go:norace
func (t *Tuner) plainTune(features []Feature, h *head, steps *[Second]int16) {
	for i, value := range t.layers.First {
		if value == 0 {
			continue
		}
		var step int16
		for j := range steps {
			step += int16((int32(steps[j])*int32(h.Weights[j][i]) + 1<<14) >> 15)
		}
		for _, f := range features {
			at := int(f)*First + i
			weight := int32(int8(t.rows[at]))<<8 + int32(t.fractions[at]) + int32(step)
			weight = min(max(weight, math.MinInt16), math.MaxInt16)
			t.rows[at], t.fractions[at] = byte(weight>>8), byte(weight)
		}
	}
}
