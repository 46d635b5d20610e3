package coach

import (
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/parser"
)

// correction is a player's last correction of the cards.
type correction struct {
	Text   string   `json:"text"`
	Before game     `json:"before"`
	After  []string `json:"after"` // the states that it left or offered
}

var corrections = store.Shelf[correction]{Name: "coach.corrected", Keep: 10 * time.Minute}

// putRight makes a change, unless the message may take back the correction that came just
// before it: 对方还有个K, and then 说错了是Q. That is offered, beside the change if that is sound too.
func (t *turn) putRight(change func() error) error {
	if !t.in.MayMend() {
		return change()
	}
	last, err := corrections.Read(t.x.Ctx, t.Store, t.x.Key())
	if err != nil {
		return err
	}
	in, was := t.in, t.game
	mended, mends := in.Mends(last.Text)
	undoes := mended.Kind == intent.Undo
	banAfterPlay := last.Before.Start == was.Start && len(last.Before.Marks) > 0 // which holds after an undo
	ofPlay := undoes && banAfterPlay && !in.Marks.Has(intent.Retracts) || in.Kind == intent.Repair && t.Refused != nil
	if !mends || ofPlay || !slices.Contains(last.After, was.state()) {
		return change()
	} else if undoes && len(was.Marks) == 0 && !t.unsure {
		t.remark = text.If(!t.Answered, sayUncorrected.Text(t.l))
		return t.adopt(last.Before)
	}
	usual, sound := t.try(change)
	var offers []offer
	t.in, t.game = mended, last.Before
	t.in.Marks = t.in.Marks&^intent.Besides | intent.OneCard // it is asked about in any case
	if undoes {
		offers = []offer{{uncorrectLabel.In(t.l), last.Before}}
	} else if next, ok := t.try(t.correct); ok {
		offers = []offer{{insteadLabel.In(t.l), next}}
	}
	t.in, t.game = in, was
	switch {
	case offers == nil:
		return t.confirm(change)
	case !sound, len(usual.Plays) > len(was.Plays), usual.state() == was.state(), usual.state() == offers[0].game.state():
	case in.Kind == intent.Correction:
		offers = append(offers, offer{bothLabel.In(t.l), usual})
	case !slices.Equal(usual.Plays, was.Plays):
		offers = append(offers, offer{changeLabel(t.l, was, usual), usual})
	}
	t.offer(text.Lines(sayIfInstead.Text(t.l), cardwords.Hands(t.l, offers[0].game.now())), offers...)
	return nil
}

// repair puts the moves of a message in place of a play that was told wrongly.
// Where no such play was told, the message is a correction or plain moves.
func (t *turn) repair() error {
	in := t.in
	m := &in.Moves[0]
	if at, moves, ok := t.reversed(); ok {
		return t.replace(at, moves)
	}
	sameSeat := t.Refused != nil && (m.Role == parser.Unnamed || m.Role == t.Refused.Role)
	if sameSeat && in.Wrong == nil {
		m.Role, m.Partner = t.Refused.Role, t.Refused.Partner
		return t.moves()
	}
	at := t.lastTold(in.Moves[0])
	if t.isSlipNow() {
		in.Moves[0].Role = parser.Me
		return t.follow(in.Moves)
	}
	if at < 0 && in.Wrong != nil && !in.Marks.Has(intent.Possessive) && t.repeats(moveOf(m.Cards)) {
		if !in.Marks.Has(intent.Swapped) {
			t.remark = sayNotedAlready.Text(t.l)
			return nil
		}
		in.Moves[0], at = moveOf(in.Wrong.Cards), len(t.Plays)-1
	}
	ofHand := in.Wrong != nil && !in.Marks.Has(intent.Verb)
	if was := t.game; at >= 0 {
		err := t.replace(at, in.Moves)
		mayBeHeld := ofHand && in.Marks.Has(intent.Possessive) // 他的Q其实是3
		if err == nil || !mayBeHeld {
			return err
		}
		t.game = was
	}
	switch {
	case t.proposes(t.replaceRank):
		return nil
	case ofHand && in.Correction != "":
		return t.correct()
	case ofHand:
		return chat.Alert(sayNoSuchTurn.In(t.l))
	case !in.Marks.Has(intent.Verb) && !t.unsure: // 说错了是8, where no play was told
		return t.confirm(t.moves)
	}
	return t.moves()
}

// replaceRank gives another rank to the last play that has the one denied, if there is any: 不是4是9, of 对4.
func (t *turn) replaceRank() error {
	m, wrong := t.in.Moves[0], t.in.Wrong
	if wrong == nil || len(t.in.Moves) > 1 || wrong.Cards.Len() != 1 || m.Cards.Len() != 1 || t.in.Marks.Has(intent.Possessive) {
		return nil
	}
	from, to := slices.Index(wrong.Cards[:], 1), slices.Index(m.Cards[:], 1)
	_, plays := t.replay()
	for at, play := range slices.Backward(plays) {
		if m.Cards = play.Cards.Counts(); m.Cards[from] > 0 && from != to {
			m.Cards[from], m.Cards[to] = 0, m.Cards[to]+m.Cards[from]
			return t.replace(at, []intent.Move{m})
		}
	}
	return nil
}

// isSlipNow reports whether a repair tells what the player made in place of the advice in hand.
func (t *turn) isSlipNow() bool {
	in := t.in
	m := in.Moves[0]
	advice, given := t.advice()
	seat, named := seatNamed(t.now(), m)
	_, illegal := m.Plays(t.now().Position)
	own := named && seat == t.player()
	if !given || !own || illegal != nil {
		return false
	}
	if in.Wrong != nil {
		return in.Wrong.Cards == advice.Cards.Counts()
	}
	asAdvised := in.Marks.Has(intent.Restated) && m.Cards == advice.Cards.Counts() // which would be nothing to put right
	return !in.Marks.Has(intent.Earlier) && !asAdvised
}

// lastTold finds the latest play that a repair may mean: of the seat and the turn
// that it names, and of the cards that it denies. It is -1 if there is none.
func (t *turn) lastTold(m intent.Move) int {
	path, plays := t.replay()
	_, named := seatNamed(t.now(), m)
	wrong, turn := t.in.Wrong, t.in.Turn
	if wrong != nil && named && len(t.in.Moves) > 1 && wrong.Role != parser.Unnamed && wrong.Role != m.Role {
		return -1 // 他出K，我出Q，不对，是A mends no play of his
	}
	order := slices.Backward(plays)
	if turn > 0 && wrong == nil { // 第一手他出的是9
		order = slices.All(plays)
	}
	for i, play := range order {
		e := path[i]
		switch seat := e.Position.Turn; {
		case t.Against && seat != t.player(), named && !names(e, m, seat):
		case wrong != nil && !wrong.Joker && wrong.Cards != play.Cards.Counts() && wrong.Cards != play.As.Counts():
			if named && turn == 0 && t.in.Marks.Has(intent.Verb) {
				return -1 // 他出5 啊不 9 is not about a 5 of long ago
			}
		case turn > 1 && wrong == nil:
			turn--
		default:
			return i
		}
	}
	return -1
}

// reversed reads 说反了 where one of two other seats has just played and the other passed: each
// did what was told of the other, or what the message says. At is the first of the two turns.
func (t *turn) reversed() (at int, moves []intent.Move, ok bool) {
	path, plays := t.replay()
	at = len(plays) - 2
	if !t.in.Marks.Has(intent.Reversed) || t.Against || at < 0 || plays[at].IsPass() == plays[at+1].IsPass() {
		return 0, nil, false
	}
	for i, e := range path[at : at+2] {
		seat := e.Position.Turn
		m := moveOf(plays[at+1-i].Cards.Counts())
		if told := slices.IndexFunc(t.in.Moves, func(m intent.Move) bool { return names(e, m, seat) }); told >= 0 {
			m = t.in.Moves[told]
		}
		if m.Role = e.Role(seat); seat == t.player() {
			return 0, nil, false
		}
		moves = append(moves, m)
	}
	return at, moves, true
}

// replace makes moves in place of a play, and then the later plays again.
func (t *turn) replace(at int, moves []intent.Move) error {
	was := t.game
	_, plays := t.replay()
	t.returnTo(at)
	readings, err := t.read(moves[0], t.now().Position.Turn)
	if err != nil {
		return err
	}
	t.Ban = was.Ban
	if slices.Contains(was.Marks, at) {
		t.mark()
	}
	before := t.game
	var offers []offer
	for _, play := range readings[:min(len(readings), mostReadings)] {
		t.game = before
		t.play(play)
		if err := t.follow(moves[1:]); err != nil {
			return err
		}
		next := t.game
		if n := len(next.Plays); n < len(was.Plays) && !t.Against {
			next.Plays, next.Marks = slices.Concat(next.Plays, was.Plays[n:]), was.Marks
		}
		offers = append(offers, offer{cardwords.Play(t.l, play), next})
	}
	t.game, t.told = was, at
	if len(offers) == 1 && moves[0].Shape == 0 {
		t.remark = text.Lines(sayReplaced(t.l, plays[at]), t.remark)
		return t.adopt(offers[0].game)
	}
	t.offer(sayWhichMove.Text(t.l), offers...)
	return nil
}
