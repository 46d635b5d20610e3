package nnue

import (
	"math"
	"math/rand/v2"
	"testing"
)

// The task needs the hidden layers: whether two numbers below 8 are of one parity, and the greater of them.
func TestALearntNetworkSurvivesItsFileAndRunsAlikeEverywhere(t *testing.T) {
	rng, trained := rand.New(rand.NewPCG(1, 1)), New(16, 2)
	m := NewModel(trained, rng)
	task := func(i int) ([]Feature, [Outputs]float32) {
		a, b := i%8, i/8%8
		return []Feature{Feature(a), Feature(8 + b)}, [...]float32{float32((a + b) % 2), float32(max(a, b)) / 8, -1}
	}
	for range 12000 {
		features, want := task(rng.Int())
		m.Learn(features, 1, 0.1, func(out [Outputs]float32) [Outputs]float32 {
			return [...]float32{out[0] - want[0], out[1] - want[1], out[2] - want[2]}
		})
	}
	m.Export(trained)
	data, err := trained.MarshalBinary()
	read, again := New(16, 2), New(16, 2)
	if err != nil || read.UnmarshalBinary(data) != nil || New(17, 2).UnmarshalBinary(data) == nil {
		t.Fatalf("the weights must fit their own network alone: %v", err)
	}
	if NewModel(read, rng).Export(again); again.heads[1] != trained.heads[1] {
		t.Error("a model does not start from the weights that it is given")
	}
	for i := range 64 {
		features, want := task(i)
		var got, plain [Outputs]int32
		got[0], got[1], got[2] = read.Evaluate(features, 1)
		plain[0], plain[1], plain[2] = trained.plainEvaluate(features, &trained.heads[1], new(layers))
		for k := range got {
			if got != plain || math.Abs(float64(got[k])/Unit-float64(want[k])) > 0.2 {
				t.Fatalf("%v gives %v, and %v in plain Go; want %v Units", features, got, plain, want)
			}
		}
	}
}

func TestEvaluateDoesNotAllocate(t *testing.T) {
	n, features := New(2, 1), []Feature{0, 1}
	if allocs := testing.AllocsPerRun(10, func() { n.Evaluate(features, 0) }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}
