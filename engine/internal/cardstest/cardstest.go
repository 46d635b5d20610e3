// Package cardstest reads the games of tests.
package cardstest

import (
	"testing"

	"github.com/canju/canju/engine/cards"
)

// Position reads a position in the exact notation, or fails the test.
func Position(tb testing.TB, text string) cards.Position {
	tb.Helper()
	p, err := cards.ParsePosition(text)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// Hidden reads a game with concealed hands in the exact notation, or fails the test.
func Hidden(tb testing.TB, text string) cards.Hidden {
	tb.Helper()
	deal, err := cards.ParseDeal(text)
	if err != nil {
		tb.Fatal(err)
	}
	h, err := deal.Hidden()
	if err != nil {
		tb.Fatal(err)
	}
	return h
}
