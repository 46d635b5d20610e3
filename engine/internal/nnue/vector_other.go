//go:build !amd64 || purego

package nnue

// There is no assembly, so these are never called.
var (
	vectors                     bool
	vectorGather, vectorScatter func(*row, []row, []Feature, []float32)
	vectorDot                   func(a, b *row) float32
	vectorTune                  func(rows, fractions *byte, h *head, features []Feature, l *layers, steps *[Second]int16)
)

// vectorEvaluate is no variable, as that would move each Evaluate's layers to the heap.
func vectorEvaluate(*byte, *head, []Feature, *layers) (a, b, c int32) { panic("no assembly") }
