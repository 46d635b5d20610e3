package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/internal/naive"
	"github.com/canju/canju/engine/internal/nnue"
	"github.com/canju/canju/engine/solve/internal/search"
)

const (
	telling      = 0.1  // a sample with an error this large is always learnt
	spread       = 0.8  // the power of a move's disproof number that its chance in a line of a proof follows
	batches      = 10   // in a round, each under its own rules
	bannedShare  = 0.1  // of the batches
	wildShare    = 0.05 // of the batches of three hands
	settledShare = 0.9  // a side with this chance has only to prove its win
)

// player draws samples from games of the network against itself, by temporal differences.
type player struct {
	*options
	rng      *rand.Rand
	network  search.Network
	net      *nnue.Net
	plain    *search.Explorer
	game     []turn
	samples  []sample
	features []nnue.Feature // of all the samples
	errors   errors
}

// turn is a state of a game.
type turn struct {
	state search.State
	target
	sameSide bool   // the mover's side moves next
	trace    target // how much of each error at the next turn is an error here too
}

func newPlayer(o *options, network search.Network, net *nnue.Net, rng *rand.Rand) *player {
	return &player{options: o, rng: rng, network: network, net: net, plain: search.NewExplorer(cards.Rules{}, network, net)}
}

// playRound plays that many states, and gives samples of them that are good until the next call.
func (p *player) playRound(size int) []sample {
	p.samples, p.features = p.samples[:0], p.features[:0]
	for range batches {
		rules, explorer := p.drawRules(), p.plain
		if rules != (cards.Rules{}) {
			explorer = search.NewExplorer(rules, p.network, p.net)
		}
		for played := 0; played < size/batches; played += len(p.game) {
			p.play(explorer, p.hardDeal(explorer, rules))
			p.sampleGame(explorer)
		}
	}
	return p.samples
}

// drawRules bans kinds as puzzles do: mostly those with kickers, and now and then any.
func (p *player) drawRules() (r cards.Rules) {
	if p.network == search.WildHands || p.network == search.ThreeHands && p.rng.Float64() < wildShare {
		r.Wild = cards.WildOf(cards.Rank(p.rng.IntN(int(cards.BlackJoker))))
	}
	if p.rng.Float64() < bannedShare {
		for _, kinds := range [...]cards.Kinds{
			cards.KindsOf(cards.TrioSingle), cards.KindsOf(cards.TrioPair), cards.KindsOf(cards.FourSingles, cards.FourPairs),
			cards.KindsOf(cards.Plane, cards.PlaneSingles, cards.PlanePairs), cards.KindsOf(cards.Pair + cards.Kind(p.rng.IntN(int(cards.Rocket-cards.Single)))),
		} {
			r.Ban |= kinds * cards.Kinds(p.rng.IntN(2))
		}
	}
	return r
}

// hardDeal gives, of 1, 2, 4 or 8 deals, the one whose proof the network expects to be longest.
func (p *player) hardDeal(e *search.Explorer, r cards.Rules) (hardest search.State) {
	most := float32(0)
	for range 1 << p.rng.IntN(4) {
		deal := p.deal(r)
		if guess := e.Evaluate(&deal); min(guess.Win, guess.Loss) > most {
			hardest, most = deal, min(guess.Win, guess.Loss)
		}
	}
	return hardest
}

// deal gives two hands of 17 to 20 cards; or three, which are whole half of the time and else shorter, with any seat to lead.
func (p *player) deal(r cards.Rules) search.State {
	if p.network != search.ThreeHands {
		for {
			s := search.StateOf(naive.Deal(p.rng, cards.MaxHand-p.rng.IntN(4), cards.MaxHand-p.rng.IntN(4)))
			if wild, ok := r.Wild.Rank(); !ok || (s.Hands[0]+s.Hands[1]).Count(wild) > 0 {
				return s
			}
		}
	}
	if p.rng.IntN(2) == 0 {
		return search.StateOf(naive.Deal(p.rng, 20, 17, 17))
	}
	deal := naive.Deal(p.rng, 20-p.rng.IntN(10), 17-p.rng.IntN(10), 17-p.rng.IntN(10))
	return search.StateOf(deal.LedBy(cards.Seat(p.rng.IntN(cards.MaxSeats))))
}

// play plays one game, until it needs no search or is one for another network.
// From some turn on, it may go as a line of a proof does.
func (p *player) play(e *search.Explorer, at search.State) {
	proofFrom := math.MaxInt
	if p.rng.Float64() < p.Proofs {
		proofFrom = p.rng.IntN(8)
	}
	for p.game = p.game[:0]; ; {
		open, won := e.Moves(&at)
		p.game = append(p.game, turn{state: at, target: backUp(open, won, p.Overlap)})
		if len(open) == 0 {
			return
		}
		t := &p.game[len(p.game)-1]
		move, drawn := p.contest(open, t.chance), 1.0
		if len(p.game) > proofFrom && max(t.chance, 1-t.chance) > settledShare {
			move, drawn = p.prove(open, t.chance)
		}
		if !move.Own {
			return
		}
		at, t.sameSide = move.State, move.SameSide
		if move == likeliest(open) {
			t.trace.chance = p.ChanceTrace
		}
		if move == cheapest(open) {
			t.trace.win = p.WorkTrace
		}
		t.trace.loss = p.WorkTrace * float32(min(refutation(move, p.Overlap)/refutations(open, p.Overlap)/drawn, 1))
	}
}

// contest picks the likeliest move, but now and then the better of two at random.
// The side that is ahead strays more, which keeps the game close.
func (p *player) contest(open []search.Move, chance float32) *search.Move {
	if p.rng.Float32() > 0.1+0.3*chance {
		return likeliest(open)
	}
	a, b := &open[p.rng.IntN(len(open))], &open[p.rng.IntN(len(open))]
	if a.Odds > b.Odds {
		return a
	}
	return b
}

// prove picks a winner's move as the search would, or now and then another that wins. It picks
// a loser's the more often the more work it takes to refute, and gives the chance that it had.
func (p *player) prove(open []search.Move, chance float32) (move *search.Move, drawn float64) {
	if chance > 0.5 {
		if other := &open[p.rng.IntN(len(open))]; other.Odds > 2*nnue.Unit && p.rng.IntN(6) == 0 {
			return other, 1
		}
		return cheapest(open), 1
	}
	move, total := &open[0], 0.0
	for i := range open {
		work := refutation(&open[i], spread)
		if total += work; p.rng.Float64()*total < work {
			move, drawn = &open[i], work
		}
	}
	return move, drawn / total
}

// sampleGame carries each turn's errors back to the turns before, as in Retrace. It keeps
// a turn the more often the more it surprises the network, and weighs it to make up for that.
func (p *player) sampleGame(e *search.Explorer) {
	var next target // the network's errors at the next turn
	for _, t := range slices.Backward(p.game) {
		if !t.sameSide {
			next = next.reversed()
		}
		t.chance = min(max(t.chance+t.trace.chance*next.chance, 0), 1)
		t.win, t.loss = t.win+t.trace.win*next.win, t.loss+t.trace.loss*next.loss
		features, head := e.Describe(&t.state)
		odds, win, loss := p.net.Evaluate(features, head)
		next = target{t.chance - chance(units(odds)), t.chance * clip(t.win-float32(units(win))), (1 - t.chance) * clip(t.loss-float32(units(loss)))}
		slopes := t.gradient([...]float32{float32(units(odds)), float32(units(win)), float32(units(loss))})
		inChance, inWork := math.Abs(float64(slopes[0])), math.Abs(float64(slopes[1]))+math.Abs(float64(slopes[2]))
		p.errors = errors{p.errors.chance + inChance, p.errors.work + inWork, p.errors.samples + 1}
		if share := min(1, (inChance+inWork)/telling+0.05); p.rng.Float64() < share {
			p.features = append(p.features, features...)
			p.samples = append(p.samples, sample{p.features[len(p.features)-len(features):], head, t.target, float32(1 / share)})
		}
	}
}
