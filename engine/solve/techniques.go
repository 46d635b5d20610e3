package solve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/canju/canju/engine/solve/internal/search"
)

// Techniques is a set of the search's ways to save work. Options.Without switches them off, to measure or check them.
type Techniques uint8

// The techniques, which docs/solver.md explains.
const (
	ForcedWins     = Techniques(search.ForcedWins)     // wins proved by counting, with no search
	Dominance      = Techniques(search.Dominance)      // a proof in the table also settles weaker losers
	DominatedMoves = Techniques(search.DominatedMoves) // a move is skipped if another is at least as good
	Outlasting     = Techniques(search.Outlasting)     // high leads are refuted by passing on them
	SoloWins       = Techniques(search.SoloWins)       // one farmer is tried alone against the landlord
	MoveOrdering   = Techniques(search.MoveOrdering)   // the networks; without them, none of BestFirst, SoloWins and Learning has anything to go by
	BestFirst      = Techniques(search.BestFirst)      // the search backs out of a move whose proof grows dear
	Learning       = Techniques(search.Learning)       // a long search trains the networks on its own proofs

	AllTechniques = Learning | (Learning - 1)
)

// techniqueNames is in the order of the bits.
var techniqueNames = []string{"forced-wins", "dominance", "dominated-moves", "outlasting", "solo-wins", "move-ordering", "best-first", "learning"}

// String names the techniques, parted by commas.
func (t Techniques) String() string {
	var names []string
	for i, name := range techniqueNames {
		if t>>i&1 != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, ",")
}

// MarshalText is String.
func (t Techniques) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText undoes String.
func (t *Techniques) UnmarshalText(text []byte) error {
	var set Techniques
	for _, name := range strings.Fields(strings.ReplaceAll(strings.ToLower(string(text)), ",", " ")) {
		i := slices.Index(techniqueNames, name)
		if i < 0 {
			return fmt.Errorf("%q is not one of %s", name, strings.Join(techniqueNames, ", "))
		}
		set |= 1 << i
	}
	*t = set
	return nil
}
