package search

import (
	"github.com/canju/canju/engine/internal/hand"
	"github.com/canju/canju/engine/internal/moves"
	"github.com/canju/canju/engine/solve/internal/threads"
)

// searcher is one thread's search.
type searcher struct {
	*Prover
	thread    *threads.Thread
	moves     []moves.Move
	children  []child // a stack: the open children of each node on the way here
	path      path
	nodes     uint64 // for the question in hand
	backedOut uint64 // likewise
	learner   learner

	// These are large, and come last so that the garbage collector need not read them.
	evaluator evaluator
	layouts   hand.Layouts
}

// init empties the searcher for the Prover's rules.
func (s *searcher) init(p *Prover) {
	*s = searcher{}
	s.Prover, s.layouts.Rules, s.evaluator.layouts = p, p.rules, &s.layouts
}

// result is what a search found: a proof or, if the node passed its limits, a new estimate.
type result struct {
	proof
	move moves.Move // if the mover wins
	Estimate
}

// node is a state that is being searched.
type node struct {
	*State
	guess    Estimate // for the mover, as the parent saw it
	again    bool     // the search has backed out of it before
	root     bool
	begun    uint64      // the searcher's count of nodes at its start
	base     int         // where its children begin on the stack; the next to search is the last
	unlisted moves.Ranks // not empty while the wild plays that spare these ranks have yet to be listed
	skipped  bool        // some moves were dominated
	sorted   bool        // if not, only the last child is in its place
	stale    bool        // the table may have learnt of the children since they were listed
	refuted  proof       // joins the refutations so far
}

// child is a move that has yet to be refuted.
type child struct {
	move     moves.Move
	state    State
	solo     bool  // state lacks a farmer; see addSoloChildren
	again    bool  // the search has backed out of it
	Estimate       // for the one who makes the move
	cost     int32 // the cheapest child is searched first
}

// sameSide reports whether the node's side moves again in the child.
func (n *node) sameSide(c *child) bool { return sideOf(n.Turn) == sideOf(c.state.Turn) }

func (s *searcher) searchRoot(at *State) (r result) {
	s.nodes, s.backedOut = 0, 0
	s.learnOn(at)
	s.children, s.path = s.children[:0], path{states: s.path.states[:0]} // a panic may have left them half unwound
	s.search(&node{State: at, root: true, again: true}, noLimits, &r)
	return r
}

// search proves a node. It leaves r unproved if the thread is stopped, or if its numbers pass their limits.
func (s *searcher) search(n *node, l limits, r *result) {
	if r.out = 0; !s.thread.Node() {
		return
	}
	n.begun = s.nodes
	s.nodes++
	n.base = len(s.children)
	var shared, fromTable bool // the node is marked as busy; another thread proved it first
	if !s.expand(n, r) {
		shared = s.enter(n.State)
		s.searchChildren(n, l, r)
		fromTable = shared && s.leave(r)
	}
	s.children = s.children[:n.base]
	if !fromTable {
		s.learn(n, r)
		if r.out != 0 {
			s.table.record(n.State, r, s.nodes-n.begun, s.thread)
		}
	}
	if shared {
		s.busy.clear(n.State)
	}
}

// searchChildren goes on until a child wins, or all are refuted, or the search must leave the node.
func (s *searcher) searchChildren(n *node, l limits, r *result) {
	mover := sideOf(n.Turn)
	for s.thread.Step() && !s.path.overtaken() {
		open := s.children[n.base:]
		if r.proof = n.refuted; len(open) == 0 || s.outlasts(n, open, &r.proof) {
			if n.unlisted == 0 {
				s.allowForSkipped(n, &r.yields)
				return
			}
			if s.expandSparing(n, r) {
				return
			}
			continue
		}
		c := s.pick(open)
		if !s.probeChild(n, c, &r.proof) {
			inner, ok := s.narrow(n, l, open, r)
			if !ok {
				break
			}
			s.searchChild(n, c, inner, r)
			c, n.stale = &s.children[n.base+len(open)-1], true // the stack may have moved
			if r.out == 0 {
				s.rerate(n, c, r.Estimate)
				continue
			}
		}
		if r.winner() == mover {
			s.winBy(n, c, r)
			return
		}
		n.refute(c, &r.proof)
		s.drop(n)
	}
	r.out = 0
}

// searchChild is search with the limits and the estimate for the node's side, and not the child's.
func (s *searcher) searchChild(n *node, c *child, l limits, r *result) {
	if n.sameSide(c) {
		s.search(&node{State: &c.state, guess: c.Estimate, again: c.again}, l, r)
		return
	}
	s.search(&node{State: &c.state, guess: c.reversed(), again: c.again}, limits{l.reversed(), l.nodes}, r)
	r.Estimate = r.reversed()
}

// winBy makes the proof of a won child into the node's.
func (s *searcher) winBy(n *node, c *child, r *result) {
	if c.solo && c.state.Hands[n.Turn] != 0 {
		r.move = anyMove
		return
	}
	r.move = c.move
	r.prepend(n, c)
}

// refute adds the proof of a lost child to the node's. That a farmer does not win alone proves nothing.
func (n *node) refute(c *child, p *proof) {
	if !c.solo {
		p.prepend(n, c)
		n.refuted.join(p)
	}
}
