package coach

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// moves takes down the moves of a message, or answers its question.
func (t *turn) moves() error {
	in, was := t.in, t.game
	// One who replies to a position of somebody's has seen no advice to follow.
	unanswered := t.Answered && (t.x.Command != "" || t.x.RepliesToMember())
	if unanswered && in.Kind != intent.Question && t.isTablePlay() {
		return t.correct()
	}
	err := t.follow(in.Moves)
	_, refused := errors.AsType[chat.Alert](err)
	forgotten := refused && t.Answered && t.isTablePlay()
	switch {
	case err != nil && !refused:
		return err
	case in.Bans != "" && !forgotten:
		t.banAfter(was, refused || t.question != nil)
		return nil
	case in.Kind == intent.Question, t.question != nil:
		return err
	case refused:
		t.game, t.refused = was, &in.Moves[len(in.Moves)-1].Move
		return t.reinterpret(err)
	}
	t.askIfAmbiguous(was)
	return nil
}

// followed takes it that the player has made the advised play. If they have just been told that another wins too, it may be that.
func (t *turn) followed() error {
	if err := t.advise(); err != nil {
		return err
	}
	other, recent := t.approved()
	t.Answered = false
	switch advice, given := t.advice(); {
	case recent && t.meansApproved():
		t.step(other)
	case !given:
	case recent:
		t.askWhich([]cards.Play{advice, other}, false)
	default:
		t.step(advice)
	}
	return nil
}

// approval is what the player has asked about at one turn.
type approval struct {
	In   string `json:"in"`             // the token of the game as it stood
	Play string `json:"play"`           // the last that they were told wins
	Lost string `json:"lost,omitempty"` // the last of all, if they were told that it loses
}

var approvals = store.Shelf[approval]{Name: "coach.approval", Keep: 10 * time.Minute}

// approved gives a play other than the advice, if the player has been told at this turn that it wins. 这个 may also be one that loses.
func (t *turn) approved() (cards.Play, bool) {
	code := t.approval.Play
	if t.in.Marks.Has(intent.ThisOne) {
		code = cmp.Or(t.approval.Lost, code)
	}
	play, legal := picker.Decode(t.now().Position, code)
	return play, legal && code != t.Advice && t.approval.In == t.now().Token()
}

// meansApproved reports whether a message says 这个 of a play that wins. After one that loses, it may as well mean the advice.
func (t *turn) meansApproved() bool { return t.in.Marks.Has(intent.ThisOne) && t.approval.Lost == "" }

// noteAsked keeps a play that was asked about at the turn in hand.
func (t *turn) noteAsked(play cards.Play, wins bool) error {
	asked := approval{In: t.now().Token(), Play: picker.Code(play)}
	if !wins {
		asked.Play, asked.Lost = "", asked.Play
		if t.approval.In == asked.In {
			asked.Play = t.approval.Play
		}
	}
	return t.x.Run(func(tx *store.Tx) { approvals.Put(tx, t.x.Key(), t.x.From.ID, asked) })
}

// follow makes moves in turn. It stops at one that is only asked about, or that has several readings.
func (t *turn) follow(moves []intent.Move) error {
	if t.Answered || t.x.Edited { // these have no advice stored yet
		if err := t.advise(); err != nil {
			return err
		}
	}
	if other, recent := t.approved(); recent && t.meansApproved() && !t.Against { // 那就出这个，他出A
		t.Advice = picker.Code(other)
	}
	again := len(moves) > 1 && t.repeats(moves[0])
	if again {
		moves = moves[1:]
	}
	before := len(t.Plays)
	defer func() {
		if len(t.Plays) > before {
			t.Marks = append(slices.Clip(t.Marks), before)
		}
	}()
	for i, m := range moves {
		if forced := i > 0 && m.IsPass() && !t.now().Position.CanBeat(); m.Question && !forced { // 王出了，他肯定要不起
			return t.suppose(slices.Clone(moves[i:]))
		} else if i > 0 && m.IsPass() && t.now().Over() { // on the last play of the game
			return nil
		}
		readings, err := t.read(m, t.seatOf(m, i == 0 && !again))
		if err != nil {
			return err
		}
		readings, sure := t.narrow(m, readings, i < len(moves)-1)
		if advice, doubtful := t.doubtsPass(m); doubtful {
			if t.ask(sayPassOrDone.Text(t.l), append(readings, advice), false); readings == nil {
				t.question.words = sayMustLead.Text(t.l)
			}
			return nil
		} else if !sure {
			t.askWhich(readings, false)
			if i < len(moves)-1 {
				t.remark = sayRestAgain.Text(t.l)
			}
			return nil
		}
		t.play(readings[0])
		for m.Everyone && t.othersMayPass() {
			t.play(cards.Play{})
		}
	}
	return nil
}

// narrow uses the advice to choose among the readings of a move, and reports whether
// one is left that may be made unasked. Replied says that another move follows.
func (t *turn) narrow(m intent.Move, readings []cards.Play, replied bool) (left []cards.Play, sure bool) {
	advice, given := t.advice()
	fits := given && slices.Contains(readings, advice)
	switch {
	case m.Shape == 0:
		return readings, len(readings) == 1
	case fits && t.in.Marks.Has(intent.Departs) && len(readings) > 1:
		return slices.DeleteFunc(readings, func(p cards.Play) bool { return p == advice }), false
	case fits && replied && m.Shape != cards.AllKinds && !t.in.Marks.Has(intent.Departs|intent.Qualified): // 顺子他不要
		return []cards.Play{advice}, true
	}
	return readings, len(readings) == 1 && m.Cards.Len() == 0 && !t.in.Marks.Has(intent.Unsure)
}

func (t *turn) othersMayPass() bool {
	p := t.now().Position
	return !t.Against && !p.Leading() && p.Turn != t.player()
}

// repeats reports whether a move is the last play told again, as in 我的4被他压了.
func (t *turn) repeats(m intent.Move) bool {
	path, plays := t.replay()
	last := len(plays) - 1
	if last > 0 && plays[last].IsPass() && !t.now().Position.Leading() { // of three, one has passed on it
		last--
	}
	if last < 0 || plays[last].IsPass() {
		return false
	} else if byKind := m.Cards.Len() == 0 && m.Shape.Has(plays[last].Kind) && !t.in.Marks.Has(intent.Departs); !byKind && m.Cards != plays[last].Cards.Counts() {
		return false
	}
	return m.Role == parser.Unnamed || names(path[last], m, path[last].Position.Turn)
}

// doubtsPass reports a pass of the player's, against the advice, that may only say that the level is cleared.
func (t *turn) doubtsPass(m intent.Move) (advice cards.Play, doubtful bool) {
	in := t.in
	advice, given := t.advice()
	mayBeDone := m.IsPass() && len(in.Moves) == 1 && in.Marks.Has(intent.MayBeDone)
	return advice, mayBeDone && given && !advice.IsPass()
}

// read plays on to a seat's turn, and gives the legal plays that a move may mean there.
func (t *turn) read(m intent.Move, seat cards.Seat) ([]cards.Play, error) {
	if err := t.reach(seat, m.Question); err != nil {
		return nil, err
	}
	return t.readings(t.now(), m)
}

// readings gives the legal plays that a move, typed or tapped, may mean for the mover of e.
func (t *turn) readings(e endgame.Endgame, m intent.Move) ([]cards.Play, error) {
	seat := e.Position.Turn
	who := cardwords.Seat(t.l, e, seat)
	if one, _ := m.Cards.Hand(); one.Len() == 1 && e.Position.Table.Kind == cards.Pair && e.Position.Mover().Holds(one+one) {
		if advice, _ := t.advice(); m.Question && !t.in.Marks.Has(intent.OneCard) || advice.Cards == one+one && len(t.in.Moves) > 1 {
			m.Cards = (one + one).Counts() // 该上K吗 or K出了他不要, of 对K
		}
	}
	if shape := m.Shape; shape != 0 {
		some, _ := m.Cards.Hand()
		plays := slices.DeleteFunc(e.Plays(), func(p cards.Play) bool {
			return p.IsPass() || !p.Cards.Holds(some) || !shape.Has(p.Kind) && (p.Cards != some || t.in.Marks.Has(intent.Kickers))
		})
		if len(plays) == 0 {
			return nil, chat.Alert(sayNoSuchPlay(t.l, who))
		}
		return plays, nil
	}
	readings, _, err := feature.PlaysMeant(m.Move, e.Possible())
	_, doubtful := t.doubtsPass(m)
	illegal, _ := errors.AsType[*cards.IllegalError](err)
	failsToBeat := illegal != nil && !illegal.Play.IsPass()
	switch {
	case doubtful:
	case failsToBeat && !t.assumed.IsPass() && illegal.Table == t.assumed:
		return nil, chat.Alert(readwords.Refused(t.l, who, err) + sayAssumed(t.l, t.assumed))
	case notHeld(err) && e.Concealed[seat] > 0:
		return nil, chat.Alert(sayNotOut(t.l, illegal.Missing))
	case err != nil:
		return nil, chat.Alert(readwords.Refused(t.l, who, err))
	case !e.Fits(readings[0]):
		return nil, chat.Alert(sayTooFewCards(t.l, who, e.Concealed[seat]))
	}
	return readings, nil
}

// goToTurnAsked goes to the turn that questions are about, and says so. Cards with no player are the
// writer's, unless only another holds them and no word says that the writer would play them: 对8呢.
func (t *turn) goToTurnAsked(moves []intent.Move) error {
	marks, now := t.in.Marks, len(t.Plays)
	for i := range moves {
		m := &moves[i]
		if m.Question = true; m.Role == parser.Unnamed && !m.Partner {
			if m.Role = parser.Me; (!marks.Has(intent.Verb) || marks.Has(intent.OfOthers)) && !t.holds(*m) && t.isHeld(*m) {
				m.Role = parser.Opponent
			}
		}
	}
	if marks.Has(intent.Later) && len(moves) > 1 { // which of them comes later is not known
		return chat.Alert(sayOneQuestion.In(t.l))
	}
	at, err := t.turnAsked(moves[0])
	if err != nil || at < 0 {
		return err
	}
	if play := t.reconsider(at); at < now {
		t.remark = text.Lines(t.remark, text.Plain(sayAboutEarlier.In(t.l)+does(t.l, t.now(), play)))
	} else if at > now {
		t.remark = text.Lines(t.remark, sayAfterThese.Text(t.l), text.Plain(turns(t.l, t.game, now)))
	}
	return nil
}

// holds reports whether the seat that a move names has its cards.
func (t *turn) holds(m intent.Move) bool {
	h, err := m.Cards.Hand()
	return err == nil && t.now().Position.Hands[seatOfRole(t.now(), m.Role)].Holds(h)
}

// suppose answers questions, and leaves the game as it was. A move that another seat's follows is taken as
// made; moves of one seat are alternatives. A refusal is an answer too, so that moves told before it stand.
func (t *turn) suppose(moves []intent.Move) (err error) {
	defer func(was game) {
		if refused, ok := errors.AsType[chat.Alert](err); ok {
			t.remark, err = text.Lines(t.remark, text.Plain("⚠️ "+string(refused))), nil
		}
		t.game = was
	}(t.game)
	if err := t.goToTurnAsked(moves); err != nil {
		return err
	}
	for i, m := range moves {
		readings, err := t.read(m, t.seatOf(m, false))
		if err != nil {
			return err
		} else if t.Start.IsHidden() { // the estimate that is shown has every play
			t.remark = text.If(!t.Answered, sayNoProof.Text(t.l))
			return nil
		}
		e := t.now()
		if i+1 < len(moves) && !names(e, moves[i+1], e.Position.Turn) {
			t.record(readings[0])
			t.remark = text.Lines(t.remark, saySupposing(t.l, e, readings[0]))
			continue
		}
		for _, play := range readings[:min(len(readings), 2)] {
			answer, err := t.whatIf(e, play)
			if err != nil {
				return err
			}
			t.remark = text.Lines(t.remark, answer)
		}
	}
	return nil
}

// reach plays on to a seat's turn with what goes without saying: advice that was shown, the
// bot's own seats, and passes that are forced. Only a question may be about a seat of the bot's.
func (t *turn) reach(seat cards.Seat, asked bool) error {
	for {
		e := t.now()
		_, advised := t.presumed()
		switch p := e.Position; {
		case e.Over():
			return chat.Alert(sayOver.In(t.l))
		case p.Turn == seat && (!t.Against || asked || seat == t.player()):
			return nil
		case t.Against && !asked && seat != t.player():
			return chat.Alert(sayNotTheirTurn(t.l, e))
		case e.Plays()[0].IsPass():
			t.record(cards.Play{})
		case t.Against != (p.Turn == t.player()) && !e.IsHidden() && (t.Against || asked || advised):
			t.assumed, t.assumes = t.advice()
			if err := t.playBest(); err != nil {
				return err
			}
		case asked && !p.Leading() && p.Turn != t.player() && seat != t.player(): // 如果上家出Q呢
			t.record(cards.Play{})
			t.remark = text.Lines(t.remark, saySupposing(t.l, e, cards.Play{}))
		default:
			return chat.Alert(sayNotTheirTurn(t.l, e))
		}
	}
}

// seatOf finds whose move it is. One with no name is the mover's, but the first
// of a message answers the question on the screen where it can: what was played
// in reply to the advice.
func (t *turn) seatOf(m intent.Move, first bool) cards.Seat {
	e := t.now()
	p := e.Position
	if seat, ok := seatNamed(e, m); ok {
		return seat
	} else if t.Against || m.Question {
		return t.player()
	}
	advice, given := t.presumed()
	if !first || !given || e.Apply(advice).Over() || m.Shape != 0 && (len(t.in.Moves) > 1 || !p.Apply(advice).CanBeat()) {
		return p.Turn
	}
	next := p.Apply(advice)
	_, theirs := m.Plays(next)
	_, mine := m.Plays(p)
	if !m.Everyone && theirs != nil && (mine == nil || notHeld(theirs) && !notHeld(mine)) {
		return p.Turn
	}
	return next.Turn
}

func notHeld(err error) bool {
	illegal, ok := errors.AsType[*cards.IllegalError](err)
	return ok && illegal.Fault == cards.NotInHand
}

// seatNamed finds the first seat, from the mover on, that a move may be said of.
func seatNamed(e endgame.Endgame, m intent.Move) (cards.Seat, bool) {
	p := e.Position
	for i := range p.Seats {
		if seat := (p.Turn + i) % p.Seats; names(e, m, seat) {
			return seat, true
		}
	}
	return 0, false
}

func seatOfRole(e endgame.Endgame, role parser.Role) cards.Seat {
	seat, _ := seatNamed(e, intent.Move{Move: parser.Move{Role: role}})
	return seat
}

func moveOf(c cards.Counts) intent.Move { return intent.Move{Move: parser.Move{Cards: c}} }

// names reports whether a move's label fits a seat. 我 is always the player, and 他 any other seat.
func names(e endgame.Endgame, m intent.Move, seat cards.Seat) bool {
	three, mine := e.Position.Seats == cards.MaxSeats, seat == e.Player()
	switch {
	case m.Partner:
		return three && seat != cards.Landlord && !mine
	case m.Role == parser.Me:
		return mine
	case m.Role == parser.Opponent:
		return !mine
	case three && m.Role == parser.Landlord:
		return seat == cards.Landlord
	case three && m.Role == parser.Farmer:
		return seat != cards.Landlord && (!mine || !m.Everyone)
	}
	return m.Role == e.Role(seat)
}
