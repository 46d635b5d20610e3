// Package search proves positions of two or three open hands, with or without wild cards.
//
// It is an AND/OR search: a won position needs one good move, and a lost one a
// refutation of every move. A network orders the moves, and no verdict rests on
// it. docs/solver.md explains each pruning rule.
package search

import (
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/moves"
	"github.com/canju/canju/engine/solve/internal/threads"
)

// Techniques is a set of the search's ways to save work. Each is described at its namesake in package solve.
type Techniques uint8

// The techniques.
const (
	ForcedWins Techniques = 1 << iota
	Dominance
	DominatedMoves
	Outlasting
	SoloWins
	MoveOrdering
	BestFirst
	Learning
)

// Prover solves positions under one set of rules at a time. What it proves serves later positions.
type Prover struct {
	rules     moves.Rules
	off       Techniques
	table     *table
	revised   revisions
	busy      *busyStates // nil for one thread
	searchers []*searcher
	learners  int // the threads below this have memory to learn
}

// New makes a Prover for a pool of that many threads, without the techniques in off.
func New(rules cards.Rules, off Techniques, memory int64, threads int) *Prover {
	p := &Prover{rules: moves.RulesOf(rules), off: off, searchers: make([]*searcher, threads)}
	if off&(Learning|MoveOrdering) == 0 {
		p.learners = min(threads, int(memory/2/learnerBytes))
	}
	p.table = newTable(p.rules, off&Dominance != 0, memory-int64(p.learners)*learnerBytes)
	p.revised.init(memory)
	if threads > 1 {
		p.busy = new(busyStates)
	}
	return p
}

// Reset forgets what was proved and learnt: the next search goes exactly as a new Prover's would.
func (p *Prover) Reset() {
	p.table.reset()
	p.revised.reset()
	for _, s := range p.searchers {
		if s != nil {
			s.unlearn()
		}
	}
}

// SetRules changes the rules, while no search runs. What was proved under others is forgotten.
func (p *Prover) SetRules(rules cards.Rules) {
	if r := moves.RulesOf(rules); r != p.rules {
		p.rules, p.table.rules = r, r
		p.Reset()
	}
}

// Prove solves a game that is not over. Each thread of a pool calls it, at the same time.
func (p *Prover) Prove(t *threads.Thread, pos cards.Position) threads.Answer {
	root := StateOf(pos)
	switch r := p.searcher(t).searchRoot(&root); {
	case r.out == 0:
		return threads.Answer{}
	case r.winner() == sideOf(pos.Turn):
		return threads.Answer{Verdict: cards.Win, Play: p.rules.Play(r.move)}
	}
	return threads.Answer{Verdict: cards.Loss}
}

func (p *Prover) searcher(t *threads.Thread) *searcher {
	if p.searchers[t.ID] == nil {
		p.searchers[t.ID] = new(searcher)
	}
	s := p.searchers[t.ID]
	if s.Prover == nil || s.layouts.Rules != p.rules {
		s.init(p)
	}
	s.thread = t
	return s
}
