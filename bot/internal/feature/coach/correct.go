package coach

import (
	"errors"
	"slices"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// correct applies a correction. A ban holds from this turn; anything else changes the start.
func (t *turn) correct() error {
	if at, moves, ok := t.reversed(); ok {
		return t.replace(at, moves)
	}
	basis, in := t.Start, t.in
	t.corrected = correction{Text: in.Correction, Before: t.game}
	if was := t.now().Position.Rules.Ban; in.Marks.Has(intent.Lifts) {
		t.offerToAllow()
		return nil
	} else if !t.Answered && t.correctBan(in.Correction) {
		t.askIfRefused(t.Ban &^ was)
		return nil
	}
	if in.Marks.Has(intent.WithMoves) && len(t.Plays) > 0 { // a play is never taken for part of the start
		return chat.Alert(sayOneAtATime.In(t.l))
	}
	asItStands := (in.Marks.Has(intent.AsItStands) || t.lacksNow()) && len(t.Plays) > 0 && !t.now().Over()
	if asItStands {
		basis = t.now()
	}
	// The parser refuses a table whose kind is banned, so it is not told of that ban.
	untold := t.Ban & cards.KindsOf(basis.Position.Table.Kind)
	basis.Position.Rules.Ban = (basis.Position.Rules.Ban | t.Ban) &^ untold
	corrected := func(e endgame.Endgame) game {
		e.Position.Rules.Ban, e.Ignores = e.Position.Rules.Ban|untold, e.Ignores || basis.Ignores
		if asItStands {
			return t.standingAt(e)
		}
		return t.startingAt(e)
	}
	request, err := parser.Amend(basis.Request(), in.Correction)
	amended, readings := endgame.Of(request), readwords.Readings(t.l, err)
	doubt, asked := errors.AsType[*parser.Question](err)
	if i := slices.IndexFunc(readings, func(r readwords.Reading) bool { return t.settles(doubt, basis, r.Endgame) }); asked && i >= 0 {
		amended, request, asked, err = readings[i].Endgame, doubt.Choices[i], false, nil
	}
	alone := in.OneHand != nil && !t.earlier.RepliedTo && !asItStands && !in.Marks.Has(intent.Anew) // and so perhaps of another game
	newHand := alone && isOneOf(in.OneHand.Hand, amended, err)
	unclear, _ := errors.AsType[*parser.UnclearError](err)
	clause, unread := errors.AsType[*parser.ClauseError](err)
	describes := in.Marks&(intent.AsItStands|intent.Anew) == intent.AsItStands || newHand && !t.Answered
	switch {
	case describes && t.proposes(t.playMissing): // 我现在剩 5 6 9
		t.corrected = correction{}
	case unclear != nil && unclear.Reason == parser.NoUnseen && !t.Answered: // 他还剩16张 is a remark on an open hand
	case alone && !t.Answered && t.isPartOfHand(in.OneHand.Hand): // 他有个A
		if t.remark = sayAsItWas.Text(t.l); basis.IsHidden() {
			t.remark = sayBySizeAlone.Text(t.l)
		}
	case newHand && err != nil:
		return chat.ErrIdle // it does not fit this game, so it begins another
	case newHand: // it may as well begin another
		t.offer(nil, offer{feature.ReplaceLabel.In(t.l), corrected(amended)})
		t.question.otherHand = true
	case asked, err != nil && t.Answered:
		offers := text.Each(readings, func(r readwords.Reading) offer { return offer{r.Label, corrected(r.Endgame)} })
		if t.offer(readwords.Error(t.l, err), offers...); !asked {
			return chat.Alert(t.question.words.String())
		}
	case unread && in.Marks.Has(intent.OfLength):
		t.offer(sayNoSuchRule.Text(t.l))
	case unread && clause.Variant == parser.UnknownVariant:
		return chat.Alert(sayNotUnderstood.In(t.l))
	case err != nil:
		return chat.Alert(readwords.Error(t.l, err).String())
	case asItStands && len(corrected(amended).Plays) == 0:
		t.offer(sayDoesNotFollow(t.l, amended), offer{fromThereLabel.In(t.l), corrected(amended)})
	case in.Marks.Has(intent.AsItStands) && (in.Marks.Has(intent.Lacks) || dropsCards(basis, amended, request.Notes)): // 他还剩一对8; 他没Q了
		t.offerCorrected(sayOnlyThese, corrected(amended))
	case t.earlier.Refused:
		t.offer(sayWhichGame.Text(t.l), offer{earlierGameLabel.In(t.l), corrected(amended)})
	case !in.Marks.Has(intent.AsItStands|intent.Counted) && t.deniesPlay(request.Notes, corrected(amended)):
		t.offerCorrected(sayWasPlayed, corrected(amended))
	case in.Marks.Has(intent.Besides) && !t.isInDoubt() && slices.ContainsFunc(request.Notes, t.addsWhatIsHeld):
		t.offerCorrected(sayHeldAlready, corrected(amended))
	case !t.Answered && corrected(amended).state() == t.state():
		t.remark = sayAsItWas.Text(t.l)
	default:
		return t.adoptCorrected(corrected(amended), request.Notes)
	}
	return nil
}

// adoptCorrected makes a correction. One that changes a card of which the hand has more, 我的6其实是9, may mean them all.
func (t *turn) adoptCorrected(next game, notes []parser.Note) error {
	if all, several := next.withRestOfRank(notes); several && !t.in.Marks.Has(intent.OneCard) && !t.isInDoubt() {
		t.offer(sayOneOrAll(t.l, notes), offer{oneCardLabel.In(t.l), next}, offer{everyCardLabel.In(t.l), all})
		return nil
	}
	t.notes = notes
	return t.adopt(next)
}

// offerCorrected says why a correction is in doubt and what it would change, with a button to make it.
func (t *turn) offerCorrected(doubt text.Phrase, next game) {
	t.offer(text.Lines(doubt.Text(t.l), sayChange(t.l, t.game, next)), offer{correctLabel.In(t.l), next})
}

// playMissing plays the cards that a message says one player now lacks, if that is all that it says.
func (t *turn) playMissing() error {
	now := t.now()
	told, err := parser.Amend(now.Request(), t.in.Correction)
	if err != nil || now.IsHidden() {
		return nil
	}
	mover := now.Position.Turn
	if now.Position.Seats == 2 { // the mover's hand comes first
		mover = 0
	}
	moves, _ := missingFrom(now, told.Position, mover)
	if moves = slices.DeleteFunc(moves, intent.Move.IsPass); len(moves) != 1 {
		return nil
	}
	return t.follow(moves)
}

// missingFrom gives each seat of e, from its mover on, a move of the cards that it lacks in
// left, where that mover has the given seat. It reports false if left has any card that e has not.
func missingFrom(e endgame.Endgame, left cards.Position, mover cards.Seat) (moves []intent.Move, ok bool) {
	p := e.Position
	for i := range p.Seats {
		seat, kept := (p.Turn+i)%p.Seats, left.Hands[(mover+i)%p.Seats]
		if !p.Hands[seat].Holds(kept) {
			return nil, false
		}
		moves = append(moves, intent.Move{Move: parser.Move{Role: e.Role(seat), Cards: p.Hands[seat].Without(kept).Counts()}})
	}
	return moves, true
}

// dropsCards reports whether a correction leaves the hands fewer cards than its notes account for.
func dropsCards(was, now endgame.Endgame, notes []parser.Note) bool {
	dropped := 0
	for s, held := range was.Position.Hands {
		dropped += held.Len() - now.Position.Hands[s].Len()
	}
	for _, n := range notes {
		dropped += map[parser.NoteKind]int{parser.Added: 1, parser.Removed: -1, parser.TableTaken: -1}[n.Kind] * n.Cards.Len()
	}
	return dropped > 0
}

// withRestOfRank repeats a correction of one card for the others of its rank that
// the hand still holds. It reports whether there are any, and the deck allows it.
func (g game) withRestOfRank(notes []parser.Note) (game, bool) {
	replaces := len(notes) == 2 && notes[0].Kind == parser.Removed && notes[1].Kind == parser.Added && notes[0].Role == notes[1].Role
	if !replaces || notes[0].Cards.Len() != 1 || notes[1].Cards.Len() != 1 {
		return g, false
	}
	_, plays := g.replay()
	seat := seatOfRole(g.Start, notes[0].Role)
	from, to := slices.Index(notes[0].Cards[:], 1), slices.Index(notes[1].Cards[:], 1)
	rest := g.now().Position.Hands[seat].Counts()[from]
	held := g.Start.Position.Hands[seat].Counts()
	held[from] -= rest
	held[to] += rest
	hand, tooMany := held.Hand()
	g.Start.Position.Hands[seat] = hand
	return g, rest > 0 && from != to && len(plays) == len(g.Plays) && tooMany == nil && g.Start.IsSound()
}

// lacksNow reports whether a correction, 他没有Q, takes cards out of a hand as it stands. Those that were played then stay played.
func (t *turn) lacksNow() bool {
	if !t.in.Marks.Has(intent.Lacks) {
		return false
	}
	_, err := parser.Amend(t.now().Request(), t.in.Correction)
	return err == nil
}

// isPartOfHand reports whether cards are said to be among those that a player has, or are too few for their hidden hand.
func (t *turn) isPartOfHand(said parser.Hand) bool {
	e := t.now()
	seat := seatOfRole(e, said.Role)
	h, _ := said.Cards.Hand()
	mayHold := e.Position.Hands[seat].Holds(h) || e.Concealed[seat] > 0
	return mayHold && t.in.Marks.Has(intent.Holds) || e.Concealed[seat] > h.Len()
}

// addsWhatIsHeld reports whether the cards that are added to a hand are just those of their rank that it has.
func (t *turn) addsWhatIsHeld(n parser.Note) bool {
	seat := seatOfRole(t.now(), n.Role)
	h, _ := n.Cards.Hand()
	held := t.now().Position.Hands[seat]
	return n.Kind == parser.Added && !slices.ContainsFunc(h.Ranks(), func(r cards.Rank) bool { return held.Count(r) != h.Count(r) })
}

// deniesPlay reports whether a correction, 他没有Q, only takes out a rank that the same
// seat has played, and leaves that play standing. It may be the play that is wrong.
func (t *turn) deniesPlay(notes []parser.Note, next game) bool {
	if _, plays := next.replay(); len(notes) != 1 || notes[0].Kind != parser.Removed || len(plays) < len(next.Plays) {
		return false
	}
	gone, _ := notes[0].Cards.Hand()
	return next.lastPlay(func(e endgame.Endgame, play cards.Play) bool {
		return e.Role(e.Position.Turn) == notes[0].Role && play.Cards.Count(gone.Lowest()) > 0
	}) >= 0
}

// settles reports whether the game shows that a reading of a correction is the one meant.
func (t *turn) settles(doubt *parser.Question, was, reading endgame.Endgame) bool {
	from, to := was.MoverFirst().Hidden(), reading.Hidden()
	if doubt == nil || t.Answered {
		return false
	} else if doubt.Topic == parser.WhoMoves { // 其实我是下家: the plays show who began
		return len(t.Plays) > 0 && to == from
	}
	// 他只有一个2 is about the twos of a long hand, unless one of them has been played.
	const longHand = 6
	_, plays := t.replay()
	for s, held := range from.Known.Hands {
		now := to.Known.Hands[s]
		changed := held.Without(now) + now.Without(held)
		isOfRank := func(p cards.Play) bool { return p.Cards.Count(changed.Lowest()) > 0 }
		if changed != 0 && (held.Len() < longHand || changed.Lowest() != changed.Highest() || slices.ContainsFunc(plays, isOfRank)) {
			return false
		}
	}
	return doubt.Topic == parser.WhichCards && t.in.Marks.Has(intent.Counted)
}

// isOneOf reports whether a hand is one whole hand of what a correction gave, sound or not.
func isOneOf(h parser.Hand, amended endgame.Endgame, err error) bool {
	deal := amended.Position.Deal()
	if impossible, ok := errors.AsType[*parser.DealError](err); ok {
		deal = impossible.Deal
	}
	return slices.Contains(deal.Hands[:], h.Cards)
}

// startingAt is the game from another start, under the bans of that.
func (g game) startingAt(e endgame.Endgame) game {
	if g.Answered {
		g.Start = e
		return g
	}
	ban := e.Position.Rules.Ban
	e.Position.Rules.Ban &= g.Start.Position.Rules.Ban
	g.Start, g.Offers = e, nil
	g.setBan(ban)
	return g
}

// standingAt is the game whose plays lead to e. If e differs in more than its hands, it is a new start.
func (g game) standingAt(e endgame.Endgame) game {
	now := g.now()
	if e.Position.Seats == 2 && e.Player() != now.Player() {
		e = e.Mirrored()
	}
	start, from, to := g.Start, now.Hidden(), e.Hidden()
	for s := range e.Position.Seats {
		start.Position.Hands[s] += to.Known.Hands[s] - from.Known.Hands[s]
		start.Concealed[s] += to.Concealed[s] - from.Concealed[s]
	}
	start.Unseen += to.Unseen - from.Unseen
	sound := start.IsSound()
	start.Position.Rules = e.Position.Rules
	if !sound || e.Position.Turn != now.Position.Turn || e.Position.Table != now.Position.Table {
		start = e
		g.rewind(0)
	}
	return g.startingAt(start)
}
