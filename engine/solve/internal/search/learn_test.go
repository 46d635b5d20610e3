package search

import (
	"testing"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/cardstest"
	"github.com/canju/canju/engine/solve/internal/threads"
)

func rootOf(t *testing.T, text string) *State {
	t.Helper()
	return new(StateOf(cardstest.Position(t, text)))
}

// taught gives a searcher that has been shown a surprise, late in the search of a root.
func taught(p *Prover, id int, root *State) *searcher {
	thread := threads.Unlimited()
	thread.ID = id
	s := p.searcher(thread)
	s.learnOn(root)
	s.nodes = learnFrom
	s.learn(&node{State: root, guess: Estimate{Odds: -mostOdds}}, &result{proof: proof{out: landlordOnly}})
	return s
}

func TestWhatIsLearntServesOnlyItsOwnDeal(t *testing.T) {
	for later, kept := range map[string]bool{"3399K/458A": true, "99K/48A": true, "3399A/458K": false, "458A/3399K": false} {
		s := taught(New(cards.Rules{}, 0, 1<<28, 1), 0, rootOf(t, "3399K/458A"))
		if s.searchRoot(rootOf(t, later)); s.hasLearnt() != kept {
			t.Errorf("%s: kept is %v, want %v", later, !kept, kept)
		}
	}
}

func TestLearnersStayWithinTheBudget(t *testing.T) {
	const memory = 5 * learnerBytes
	p := New(cards.Rules{}, 0, memory, 3)
	for id, want := range [...]bool{true, true, false} {
		if taught(p, id, rootOf(t, "3399K/458A")).hasLearnt() != want {
			t.Errorf("thread %d learns: %v, want %v", id, !want, want)
		}
	}
	if got, want := p.table.mostSlots, newTable(p.rules, false, memory-2*learnerBytes).mostSlots; got != want {
		t.Errorf("the table may have %d slots, want %d", got, want)
	}
}
