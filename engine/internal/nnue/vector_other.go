//go:build !amd64 || purego

package nnue

// There is no assembly, so these are never called.
var (
	vectors                     bool
	vectorEvaluate              func(*byte, *head, []Feature, *layers) (a, b, c int32)
	vectorTune                  func(rows, fractions *byte, h *head, features []Feature, l *layers, steps *[Second]int16)
	vectorGather, vectorScatter func(*row, []row, []Feature, []float32)
	vectorDot                   func(a, b *row) float32
)
