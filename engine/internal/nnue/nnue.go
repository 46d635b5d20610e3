// Package nnue is a small network in the style of the NNUE of chess engines: a
// wide first layer that sums one row of weights for each feature present, and
// small dense layers above it. Net runs in integers, so that every processor gives
// the same outputs. Model is the same network in floating point, as it is trained.
package nnue

import (
	"encoding/binary"
	"fmt"
)

// The sizes of the layers.
const (
	First   = 128
	Second  = 16
	Outputs = 3
)

// Fixed-point scales.
const (
	Unit      = 256 // stands for 1 in the second layer and in an output
	firstUnit = 64  // and in the first layer and its weights
	shift     = 10  // the bits that a dense layer drops from its sums
)

// Feature is the number of a row of first-layer weights.
type Feature uint16

// Net is a network's weights.
type Net struct {
	rows  []byte // First signed bytes for each feature
	heads []head
}

// head is the dense layers for one sort of position. The assembly relies on this layout.
type head struct {
	Weights [Second][First]int16
	Bias    [Second]int32
	Top     [Outputs][Second]int32
	TopBias [4]int32 // the last is padding
}

// New makes a network whose weights are all zero.
func New(features, heads int) *Net { return &Net{make([]byte, features*First), make([]head, heads)} }

// MarshalBinary gives the rows and then the heads, low bytes first.
func (n *Net) MarshalBinary() ([]byte, error) {
	return binary.Append(n.rows[:len(n.rows):len(n.rows)], binary.LittleEndian, n.heads)
}

// UnmarshalBinary reads weights for a network of n's size.
func (n *Net) UnmarshalBinary(data []byte) error {
	if want := len(n.rows) + binary.Size(n.heads); len(data) != want {
		return fmt.Errorf("weights of %d bytes, want %d", len(data), want)
	}
	_, err := binary.Decode(data[copy(n.rows, data):], binary.LittleEndian, n.heads)
	return err
}

// layers is the values of the hidden units. The assembly relies on this layout.
type layers struct {
	First  [First]int16
	Second [Second]int32
}

// Evaluate gives a head's outputs, in Units. The features must be the network's own: they are not checked.
func (n *Net) Evaluate(features []Feature, head int) (a, b, c int32) {
	return n.forward(features, &n.heads[head], new(layers))
}

// forward gives the outputs, and fills in l.
func (n *Net) forward(features []Feature, h *head, l *layers) (a, b, c int32) {
	if vectors {
		return vectorEvaluate(&n.rows[0], h, features, l)
	}
	return n.plainEvaluate(features, h, l)
}

// plainEvaluate only reads weights, and the race detector would make it many times slower.
//
//go:norace
func (n *Net) plainEvaluate(features []Feature, h *head, l *layers) (a, b, c int32) {
	// Biased by 128, eight weights are added as two words with a lane for every other one.
	const signs, evens = 0x8080808080808080, 0x00ff00ff00ff00ff
	var sums [First / 8][2]uint64
	for _, f := range features {
		row := (*[First]byte)(n.rows[int(f)*First:])
		for i := range sums {
			word := binary.LittleEndian.Uint64(row[8*i:]) ^ signs
			sums[i][0] += word & evens
			sums[i][1] += word >> 8 & evens
		}
	}
	second := h.Bias
	for i := range First {
		value := max(int32(uint16(sums[i/8][i%2]>>(i%8/2*16)))-int32(128*len(features)), 0)
		if l.First[i] = int16(value); value > 0 {
			for j := range second {
				second[j] += value * int32(h.Weights[j][i])
			}
		}
	}
	out := h.TopBias
	for j, sum := range second {
		l.Second[j] = max(sum>>shift, 0)
		for k := range Outputs {
			out[k] += l.Second[j] * h.Top[k][j]
		}
	}
	return out[0] >> shift, out[1] >> shift, out[2] >> shift
}
