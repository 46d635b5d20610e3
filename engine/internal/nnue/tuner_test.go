package nnue

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomNet has rows of weights up to most either way.
func randomNet(rng *rand.Rand, most int) *Net {
	n := New(4, 1)
	NewModel(n, rng).Export(n)
	for i := range n.rows {
		n.rows[i] = byte(rng.IntN(2*most+1) - most)
	}
	return n
}

func TestATunerTakesAModelsStepAndLeavesItsNetAlone(t *testing.T) {
	rng, features := rand.New(rand.NewPCG(2, 2)), []Feature{0, 2}
	n := randomNet(rng, 20)
	tuner, model, before := n.Tuner(), NewModel(n, rng), slices.Clone(n.rows)
	tuner.Learn(features, 0, RateUnit/8, func(_, _, _ int32) [Outputs]int32 { return [...]int32{Unit, -Unit / 2, Unit / 4} })
	model.Learn(features, 0, 1.0/8, func([Outputs]float32) [Outputs]float32 { return [...]float32{1, -0.5, 0.25} })
	const fine = firstUnit << 8
	for i, weight := range tuner.rows {
		got, want := int(int8(weight))<<8+int(tuner.fractions[i])-1<<7, float64(model.rows[i/First][i%First]*fine)
		if math.Abs(float64(got)-want) > Second/2 { // each unit of the second layer rounds its share
			t.Fatalf("weight %d is %d, want %.0f", i, got, want)
		}
	}
	if !bytes.Equal(n.rows, before) || bytes.Equal(tuner.rows, before) {
		t.Error("the tuner's rows must change, and not the net's")
	}
}

// The high rate drives steps and weights to their limits.
func TestATunerLearnsAlikeEverywhere(t *testing.T) {
	if !vectors {
		t.Skip("there is no assembly to compare with")
	}
	t.Cleanup(func() { vectors = true })
	for _, rate := range [...]int32{RateUnit / 250, 100 * RateUnit} {
		var tuners [2]*Tuner
		for i := range tuners {
			rng := rand.New(rand.NewPCG(3, 3))
			tuners[i], vectors = randomNet(rng, math.MaxInt8).Tuner(), i == 0
			for range 500 {
				want := rng.Int32N(8*Unit) - 4*Unit
				tuners[i].Learn([]Feature{Feature(rng.IntN(4)), Feature(rng.IntN(4))}, 0, rate, func(a, b, c int32) [Outputs]int32 {
					return [...]int32{a - want, b + want, c}
				})
			}
		}
		if !bytes.Equal(tuners[0].rows, tuners[1].rows) || !bytes.Equal(tuners[0].fractions, tuners[1].fractions) {
			t.Errorf("at rate %d, the assembly and plain Go learn different weights", rate)
		}
	}
}
