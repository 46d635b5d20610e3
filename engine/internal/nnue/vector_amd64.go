//go:build !purego

package nnue

import "golang.org/x/sys/cpu"

// vectors says whether the assembly may be used.
var vectors = cpu.X86.HasAVX2 && cpu.X86.HasFMA

//go:noescape
func vectorEvaluate(rows *byte, h *head, features []Feature, l *layers) (a, b, c int32)

//go:noescape
func vectorTune(rows, fractions *byte, h *head, features []Feature, l *layers, steps *[Second]int16)

//go:noescape
func vectorGather(total *row, rows []row, chosen []Feature, factors []float32)

//go:noescape
func vectorScatter(step *row, rows []row, chosen []Feature, factors []float32)

//go:noescape
func vectorDot(a, b *row) float32
