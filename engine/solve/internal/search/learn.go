package search

import "github.com/canju/canju/engine/internal/nnue"

// A network knows deals in general, and counts a proof's work as if the table were empty. So in a long search
// each thread goes on training its own copy, on the nodes that it leaves: who won, and how many nodes that took.
// The copy learns where it misjudges this deal, and which lines the table has made cheap.

const (
	learnFrom    = 1 << 12 // nodes; a shorter search would not repay the copy
	learningRate = nnue.RateUnit / 250
	leastShare   = nnue.Unit / 10 // how often a node is learnt if its outcome was no surprise
	workDiscount = 12             // an error in the odds counts this many times one in the work
	mostError    = 4 * nnue.Unit  // in the work
)

// learner is a thread's copies of the networks.
type learner struct {
	tuners [networks]*nnue.Tuner
	root   State // of the search that began them
	due    int32 // the shares of the nodes since the last sample
}

// target is what a network should have said of a state, in nnue.Units: the chance of a win, and the logarithm of the work of each outcome.
type target struct{ chance, win, loss int32 }

// targetOf reads the result of a node that took so many nodes. If the search backed out, its new numbers are the work that is left.
func targetOf(mover side, r *result, nodes float32) target {
	if r.out == 0 {
		return target{chanceOf(r.Odds), log(r.Win+nodes) - Risk(r.Odds), log(r.Loss+nodes) - Risk(-r.Odds)}
	}
	return target{nnue.Unit * int32(bit(r.winner() == mover)), log(nodes), log(nodes)}
}

// chanceOf turns odds into a chance in nnue.Units.
func chanceOf(odds int32) int32 {
	if odds > 0 {
		return nnue.Unit - chanceOf(-odds)
	}
	return int32(nnue.Unit / (1 + exp(-odds)))
}

// gradient is that of the trainer's loss: cross-entropy for the odds, and squared error for the work of each outcome, as far as it is likely.
func (t target) gradient(odds, win, loss int32) [nnue.Outputs]int32 {
	work := func(chance, miss int32) int32 {
		return chance * min(max(miss, -mostError), mostError) / (nnue.Unit * workDiscount)
	}
	return [...]int32{chanceOf(odds) - t.chance, work(t.chance, win-t.win), work(nnue.Unit-t.chance, loss-t.loss)}
}

// learn trains on a node that the search has proved or backed out of. It takes a
// node the more often the more it surprises the network, and weighs it to make up for that.
func (s *searcher) learn(n *node, r *result) {
	if s.nodes < learnFrom || s.thread.ID >= s.learners || s.thread.Stopped() || s.path.overtaken() {
		return
	}
	t := targetOf(sideOf(n.Turn), r, float32(s.nodes-n.begun))
	surprise := t.chance - chanceOf(n.guess.Odds)
	share := min(leastShare+2*max(surprise, -surprise), nnue.Unit)
	if s.learner.due += share; s.learner.due < nnue.Unit {
		return
	}
	s.learner.due -= nnue.Unit
	network := s.evaluator.network(n.State)
	if s.learner.tuners[network] == nil {
		s.learner.tuners[network] = trained[network]().Tuner()
		s.evaluator.nets[network] = &s.learner.tuners[network].Net
	}
	features, head := s.evaluator.describe(n.State)
	s.learner.tuners[network].Learn(features, head, learningRate*nnue.Unit/share, t.gradient)
}

func (s *searcher) hasLearnt() bool { return s.learner.tuners != [networks]*nnue.Tuner{} }

// learnOn keeps what was learnt only if the root may follow from the one that it was learnt on. It would mislead the search of another deal.
func (s *searcher) learnOn(root *State) {
	keep := s.hasLearnt()
	for seat, h := range root.Hands {
		keep = keep && s.learner.root.Hands[seat].Holds(h)
	}
	if !keep {
		s.unlearn()
		s.learner.root = *root
	}
}

// unlearn goes back to the embedded networks.
func (s *searcher) unlearn() { s.learner, s.evaluator.nets = learner{}, [networks]*nnue.Net{} }

// learnerBytes is the most memory that a learner takes.
const learnerBytes = (threeHandFeatures + 2*twoHandFeatures) * nnue.TunerBytes
