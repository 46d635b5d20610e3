package coach

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// reinterpret looks for another meaning of a move that was refused: a play that
// was on the table from the start, or a repair of the last.
func (t *turn) reinterpret(refused error) error {
	in := t.in
	m, at := in.Moves[0], t.lastTold(in.Moves[0])
	switch other, approved := t.afterApproved(); {
	case approved:
		t.propose(other)
		return nil
	case in.Marks.Has(intent.Counted) && in.Marks.Has(intent.Restated) && !in.Marks.Has(intent.Verb) && !t.isHeld(m): // 他是三个9
		if t.proposes(t.correct) {
			return nil
		}
	case t.isTablePlay() && t.Answered:
		return t.correct()
	case t.isTablePlay() && !t.isHeld(m):
		if amended, ok := t.try(t.correct); ok {
			t.offer(nil, offer{wasOnTableLabel.In(t.l), amended})
		}
	case len(in.Moves) == 1 && t.repeats(m): // a remark on the last play
		t.refused, t.remark = nil, sayNotedAlready.Text(t.l)
		return nil
	case t.areBothOthers(in.Moves): // 上家10 下家4
		if next, ok := t.try(func() error { return t.follow([]intent.Move{in.Moves[1], m}) }); ok {
			t.game, t.refused = next, nil
			return nil
		}
	case len(in.Moves) > 1, m.IsPass(), t.Against, at < 0:
	case in.Marks.Has(intent.Restated):
		if err := t.replace(at, in.Moves); !errors.As(err, new(chat.Alert)) {
			t.refused = nil
			return err
		}
	case at == len(t.Plays)-1:
		if repaired, ok := t.try(func() error { return t.replace(at, in.Moves) }); ok {
			t.offer(nil, offer{changeLabel(t.l, t.game, repaired), repaired})
		}
	}
	return refused
}

// areBothOthers reports whether moves are one each of the two other seats, by name.
func (t *turn) areBothOthers(moves []intent.Move) bool {
	first, named := seatNamed(t.now(), moves[0])
	second, both := seatNamed(t.now(), moves[len(moves)-1])
	return len(moves) == 2 && named && both && first != second && first != t.player() && second != t.player()
}

// askWhichFarmer answers a player who is taken for the landlord, and speaks as a farmer.
func (t *turn) askWhichFarmer() error {
	var offers []offer
	start := t.underBans(t.Start)
	for _, seat := range []cards.Seat{cards.After, cards.Before} {
		offers = append(offers, offer{seatLabel(t.l, start, seat), t.startingAt(start.PlayedBy(seat))})
	}
	t.offer(sayWhichFarmer.Text(t.l), offers...)
	return nil
}

// isTablePlay reports whether a message may tell of a play that came before the
// start: no move has been made, and it is not the mover playing their own cards.
func (t *turn) isTablePlay() bool {
	m := t.in.Moves[0]
	seat, named := seatNamed(t.now(), m)
	h, _ := m.Cards.Hand()
	byMover := !named || seat == t.Start.Position.Turn
	own := byMover && t.Start.Possible().Mover().Holds(h)
	return t.in.Correction != "" && len(t.Plays) == 0 && !own
}

// askIfAmbiguous asks before keeping the moves just made in was, where the words and the cards also
// allow a repair of the last play, a move of the player's own, or another play in place of the advice.
func (t *turn) askIfAmbiguous(was game) {
	in, made := t.in, t.game
	m, last := in.Moves[0], len(was.Plays)-1
	made.Restates, t.game = in.Marks.Has(intent.Restated), was
	other, possible := t.afterApproved()
	words, label := sayWhichMove, func(g game) string { return changeLabel(t.l, was, g) }
	switch {
	case possible:
		words, label = sayWhichOwn, func(g game) string { return turns(t.l, g, last+1) }
	case len(in.Moves) > 1, t.Against, t.Answered:
	case (made.Restates && !was.Restates || was.Denied != nil) && last >= 0 && t.lastTold(m) == last:
		other, possible = t.try(func() error { return t.replace(last, in.Moves) })
	case in.Marks.Has(intent.Unsure) && (!in.Marks.Has(intent.Beats) || !was.now().Position.Leading()):
		m.Role = parser.Me
		other, possible = t.try(func() error { return t.follow([]intent.Move{m}) })
	}
	if !possible && t.mayBeMisheld(made) {
		t.offer(sayNotHis.Text(t.l), offer{changeLabel(t.l, was, made), made})
		return
	} else if !possible || other.state() == made.state() {
		t.game = made
		return
	}
	t.Answered, made.Answered, other.Answered = false, false, false
	t.offer(words.Text(t.l), offer{label(made), made}, offer{label(other), other})
}

// mayBeMisheld reports whether cards with no player, sent when the reply to the advice was asked for,
// were taken for another play of the player's own. The other hand may have been written wrongly.
func (t *turn) mayBeMisheld(made game) bool {
	m := t.in.Moves[0]
	advice, given := t.presumed()
	asked := given && !t.Answered && !t.now().Apply(advice).Over()
	unnamed := len(t.in.Moves) == 1 && m.Role == parser.Unnamed && m.Cards.Len() > 0 && !t.in.Marks.Has(intent.Unsure|intent.Departs)
	askedAnyway := t.isInDoubt() || t.in.Kind == intent.Repair
	return asked && unnamed && !askedAnyway && len(made.Plays) == len(t.Plays)+1 && made.Plays[len(t.Plays)] != t.Advice
}

// askIfMiscounted asks in place of advising, if a message says that an open hand has more or fewer cards than the game has.
func (t *turn) askIfMiscounted(failed error) {
	who, size, stated := t.in.Size()
	if !stated || failed != nil || t.question != nil || t.Start.IsHidden() {
		return
	}
	e := t.now()
	for seat := range e.Position.Seats {
		named := who.Role == parser.Unnamed && !who.Partner || names(e, who, seat)
		if named && (e.Position.Hands[seat].Len() == size || t.choosing(true).Position.Hands[seat].Len() == size) {
			return
		}
	}
	t.remark, t.question = nil, &question{words: text.Lines(sayMiscounted(t.l, size), cardwords.Hands(t.l, e), sayWhatDiffers.Text(t.l))}
}

// newGameButtons solve a message as a position, if it was taken for plays and could not be followed.
func (t *turn) newGameButtons() [][]chat.Button {
	switch {
	case t.in.Kind != intent.Cards || !t.in.IsWhole() || t.refused == nil && !t.isInDoubt():
		return nil
	case t.in.Err != nil:
		return feature.Readings(readwords.Readings(t.l, t.in.Err), feature.AnswerAction)
	}
	return chat.Grid(1, chat.Button{Label: newGameLabel.In(t.l), Action: feature.AnswerAction(endgame.Of(t.in.Request))})
}

// afterApproved gives the game in which a message's moves follow the play that the player has just been told wins too, and not the advice.
func (t *turn) afterApproved() (game, bool) {
	play, recent := t.approved()
	if !recent || !t.assumes || t.meansApproved() {
		return game{}, false
	}
	return t.try(func() error {
		t.Advice = picker.Code(play)
		return t.follow(t.in.Moves)
	})
}

var talkReplies = map[intent.Marks]text.Phrase{intent.Complains: saySorry, intent.Waits: sayNoHurry, intent.Denies: sayWhatThen, intent.Doubts: saySure}

// confirm offers the change that a message would make if it meant what it seems to. The change may be nil.
func (t *turn) confirm(change func() error) error {
	t.remark = cmp.Or(talkReplies[t.in.Marks&(intent.Complains|intent.Waits|intent.Denies|intent.Doubts)], sayNotUnderstood).Text(t.l)
	if change == nil {
		return nil
	}
	if next, ok := t.try(change); ok && next.state() != t.state() {
		t.propose(next)
	} else if len(next.Offers) > 0 && t.in.Kind == intent.Correction && t.in.Marks.Has(intent.AsItStands) { // it asks for itself
		t.remark = nil
		return change()
	} else if t.in.Kind == intent.Cards && t.in.IsWhole() {
		t.remark = nil
		t.offer(text.Lines(sayPlaysOrHands.Text(t.l), cardwords.Hands(t.l, t.now())))
	}
	return nil
}

// proposes asks whether a message means a change, and reports false if that is unsound or changes nothing.
func (t *turn) proposes(change func() error) bool {
	next, ok := t.try(change)
	if !ok || next.state() == t.state() {
		return false
	}
	t.propose(next)
	return true
}

// propose asks whether a message means that the game becomes next.
func (t *turn) propose(next game) {
	t.Answered, t.remark = t.Answered && len(next.Plays) == 0, nil
	next.Answered, next.Start = t.Answered, next.Start.PlayedBy(next.player())
	doubt := sayNotSure
	if t.in.Marks.Has(intent.OfLength) {
		doubt = sayNearestBan
	}
	t.offer(text.Lines(doubt.Text(t.l), sayChange(t.l, t.game, next)), offer{changeLabel(t.l, t.game, next), next})
}

// pastQuestion takes moves from a player who has left an offer unanswered, and says if a correction has lapsed. But if the offer had a
// ban or a play of theirs, the advice may not have been followed: it is offered again with the moves after it.
func (t *turn) pastQuestion(open game) error {
	was := t.game
	err := t.moves()
	_, plays := open.replay()
	n := len(was.Plays)
	departs := open.Ban != was.Ban || len(plays) > n && plays[n] != t.assumed
	if t.assumes && departs {
		t.game, t.outcome = open, outcome{told: n}
		t.Offers = nil
		next, ok := t.try(t.moves)
		if t.game = was; !ok {
			return chat.Alert(sayNotTheirTurn(t.l, was.now()))
		}
		t.propose(next)
		return nil
	} else if err == nil && t.question == nil && len(t.Plays) > n && slices.Equal(open.Plays, was.Plays) {
		t.remark = text.Lines(t.remark, sayLapsed.Text(t.l))
	}
	return err
}

// try gives the game that a change would make, if it raises no question, and leaves the game as it is.
func (t *turn) try(change func() error) (game, bool) {
	defer func(was game, said outcome) { t.game, t.outcome = was, said }(t.game, t.outcome)
	err := change()
	return t.game, err == nil && t.question == nil
}

// adopt makes a changed game the current one if its plays are all still legal.
// Otherwise it names the first that is not, and asks whether to go back to before it.
func (t *turn) adopt(next game) error {
	path, plays := t.replay()
	_, kept := next.replay()
	legal := len(kept)
	was, now := t.Start.Position, next.Start.Position
	sameLeader := was.Turn == now.Turn
	if was.Seats == 2 { // whose seats are numbered anew at each correction
		sameLeader = (was.Turn == t.player()) == (now.Turn == next.player()) || was.Mover() == now.Mover()
	}
	if !sameLeader && len(plays) > 0 {
		legal = 0 // the plays would be another seat's
	}
	if legal == len(next.Plays) {
		next.Number = t.Number
		t.game = next
		return nil
	}
	next.rewind(legal)
	t.remark = nil
	t.offer(text.Lines(sayNoLongerLegal(t.l, path[legal], plays[legal]), cardwords.Hands(t.l, next.now())), offer{rewindLabel.In(t.l), next})
	return nil
}

// offer is a game that the current one becomes if its button is pressed.
type offer struct {
	label string
	game  game
}

// offer asks a question, and changes nothing until it is answered.
func (t *turn) offer(words text.Text, offers ...offer) {
	t.told, t.notes, t.question = len(t.Plays), nil, &question{words: words}
	for _, o := range offers {
		t.Offers, t.question.offers = append(t.Offers, o.game), append(t.question.offers, o.label)
	}
}

func (t *turn) offerButtons() (buttons []chat.Button) {
	for i, label := range t.question.offers {
		if buttons = append(buttons, t.button(label, accept, strconv.Itoa(i))); t.Answered {
			buttons[i].Action = feature.AnswerAction(t.Offers[i].Start)
		}
	}
	return buttons
}

// mostReadings is how many plays a question offers, which is enough for wild cards to stand for any rank.
const mostReadings = 2 * picker.Most

// ask puts a question about the next play in place of the game.
func (t *turn) ask(words text.Text, plays []cards.Play, reply bool) {
	t.Answered, t.question = false, &question{words: words, plays: plays[:min(len(plays), mostReadings)], reply: reply}
}

// askWhich asks which of several plays some words or cards mean.
func (t *turn) askWhich(plays []cards.Play, reply bool) {
	if t.ask(sayAskMove(t.l, t.choosing(reply), false), plays, reply); len(plays) > 1 && plays[0].Cards == plays[len(plays)-1].Cards {
		t.question.words = cardwords.WhichReading.Text(t.l)
	}
}
