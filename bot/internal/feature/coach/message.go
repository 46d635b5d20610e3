package coach

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/session"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// message handles what a player types about their current game.
func (c coach) message(x *chat.Exchange) error {
	t := c.turn(x)
	return t.open(session.Current, func() error {
		in := x.Intent.WithWild(t.Start.Position.Rules.Wild)
		if t.Denied != nil && t.Denied.Last && !x.Edited {
			in = in.After(t.Denied.Cards)
		}
		t.in, t.unsure = in.Meant(), in.Kind == intent.Talk
		if wrong, denies := in.Denial(); denies {
			t.denied = &denial{wrong, true}
		}
		t.in.Moves = slices.Clone(t.in.Moves) // a repair rewrites them
		t.readHandsAsPlays()
		if t.in.Marks.Has(intent.Relative) && t.Start.Position.Seats == cards.MaxSeats {
			t.countSeatsFromPlayer()
		}
		if t.mayBeReply() {
			return t.applyMessage(t.offerReply)
		} else if t.isIdle() {
			return chat.ErrIdle
		}
		return t.dispatch()
	})
}

// readHandsAsPlays gives moves to a message that the parser takes for short hands, where they may as well tell of a turn,
// and to hands that may be what is left of the coached game.
func (t *turn) readHandsAsPlays() {
	told := endgame.Of(t.in.Request)
	hands := told.Position.Hands[:told.Position.Seats]
	plays := text.Each(hands, func(h cards.Hand) intent.Move { return moveOf(h.Counts()) })
	switch missing, restated := t.movesTo(told); {
	case t.in.Kind == intent.Position && t.in.Marks.Has(intent.Another|intent.Leads):
	case restated && len(missing) == 0:
		t.in.Kind = intent.Show
	case restated:
		t.in.Kind, t.in.Moves, t.unsure = intent.Cards, missing, true
	case t.in.Kind == intent.Cards && len(t.in.Moves) == 1 && len(hands) == 2:
		if t.Start.Position.Seats > 2 { // 4 10 is a play of each of the others
			t.in.Moves = plays
		} else if hands[0].Len() == 1 && hands[1].Len() == 1 && !t.isHeld(t.in.Moves[0]) { // K A may be a play and its reply
			t.in.Moves, t.unsure = plays, true
		}
	case t.in.Kind == intent.Position && t.in.IsShort() && t.isCoached() && !told.IsHidden(): // 我3他JQ
		if _, err := plays[told.Player()].Plays(t.now().Position.LedBy(t.player())); err == nil {
			for seat := range plays {
				plays[seat].Role = told.Role(cards.Seat(seat))
			}
			t.in.Kind, t.in.Moves, t.unsure = intent.Cards, plays, true
		}
	}
}

// movesTo reports whether a position only restates the hands of the coached game, less some
// cards. It gives a round of moves that would account for those, and which may be illegal.
func (t *turn) movesTo(told endgame.Endgame) (moves []intent.Move, restated bool) {
	in, now := t.in, t.now()
	p, q := now.Position, told.Position
	midway := t.isCoached() && !now.Over() && t.x.Command == "" && (in.Marks.Has(intent.AsItStands) || len(t.Plays) > 0 && !in.IsShort())
	sameRules := q.Rules.Ban&^p.Rules.Ban == 0 && (q.Rules.Wild == cards.NoWild || q.Rules.Wild == p.Rules.Wild)
	onlyHands := q.Leading() && q.Turn == told.Player() && sameRules && !in.Marks.Has(intent.SetsUp)
	if in.Kind != intent.Position || in.Err != nil || !midway || !onlyHands || q.Seats != p.Seats || told.IsHidden() || now.IsHidden() {
		return nil, false
	}
	moves, restated = missingFrom(now, q, p.Turn+p.Seats+told.Player()-t.player())
	for len(moves) > 0 && moves[len(moves)-1].IsPass() {
		moves = moves[:len(moves)-1]
	}
	otherTurn := in.Marks.Has(intent.OnTurn) && len(moves) == 0 && p.Turn != t.player()
	return moves, restated && !otherTurn
}

func (t *turn) isCoached() bool { return t.x.Focus == feature.Coach && !t.Answered }

// countSeatsFromPlayer reads 我下家 in a move as the seat after the player's. A farmer may as well be naming their own, and so is asked.
func (t *turn) countSeatsFromPlayer() {
	steps := map[parser.Role]cards.Seat{parser.After: cards.After, parser.Before: cards.Before}
	for i, m := range t.in.Moves {
		if step, relative := steps[m.Role]; relative {
			t.in.Moves[i].Role = t.Start.Role((t.player() + step) % cards.MaxSeats)
		}
	}
	changesGame := t.in.Moves != nil || t.in.Kind == intent.Correction
	t.unsure = t.unsure || changesGame && t.player() != cards.Landlord
}

// isIdle reports whether the game is too far from the user's mind for a message to be about it.
func (t *turn) isIdle() bool {
	in, over, coached := t.in, t.now().Over(), t.isCoached()
	attended := coached || t.x.Focus == feature.Solving || t.earlier.RepliedTo
	newPosition := t.earlier.Hand != "" // its first hand has come
	switch in.Kind {
	case intent.Resume:
		return !coached && over
	case intent.Follow:
		return false
	case intent.Correction:
		return newPosition || in.IsWhole() && in.Marks.Has(intent.Besides) && (over || !attended)
	case intent.Moves, intent.Repair:
		begun, err := parser.ParseHand(t.earlier.Hand)
		stray := err == nil && t.Offers != nil && t.isHeld(moveOf(begun.Cards)) // 他对9 对Q began no position
		return newPosition && !stray || !attended
	case intent.Command:
		return !coached || over || !in.Marks.Has(intent.Another) && in.Command != "analyze" && in.Command != "start"
	case intent.Talk, intent.Position:
		toAnother := t.x.Shared() || t.x.RepliesToMember()
		noHands := errors.Is(in.Err, parser.ErrNoCards) || in.Marks.Has(intent.Blocked)
		aboutAnswer := t.Answered && attended && !newPosition && noHands && t.x.Command == "" && t.x.Text != ""
		return !coached && !aboutAnswer || over || toAnother || in.Kind == intent.Position && !t.unsure
	case intent.Cards:
		told := attended && !newPosition && in.Marks.Has(intent.Verb)
		otherHands := in.IsWhole() && slices.ContainsFunc(in.Moves, func(m intent.Move) bool { return !t.isHeld(m) })
		return !coached && !told || over || otherHands && (!coached || t.x.Command != "")
	default:
		return !attended
	}
}

// mayBeReply reports whether one player's cards, under an answer, are as likely their play as a new hand: 他对J.
func (t *turn) mayBeReply() bool {
	alone := t.in.Kind == intent.Cards && t.in.OneHand != nil && t.in.Moves[0].Role != parser.Unnamed && !t.in.Marks.Has(intent.Verb)
	return alone && t.Answered && t.x.Focus == feature.Solving && t.x.Command == "" && t.earlier.Hand == "" && t.isHeld(t.in.Moves[0])
}

// offerReply asks for the other hand, beside a button for the play if that is legal.
func (t *turn) offerReply() error {
	if !t.proposes(func() error { return t.follow(t.in.Moves) }) {
		return chat.ErrIdle
	}
	t.question.otherHand = true
	return nil
}

// isHeld reports whether some hand may have a move's cards.
func (t *turn) isHeld(m intent.Move) bool {
	e := t.now()
	h, err := m.Cards.Hand()
	return err == nil && slices.ContainsFunc(append(e.Position.Hands[:], e.Unseen), func(hand cards.Hand) bool { return hand.Holds(h) })
}

// panels are the requests that only show something.
var panels = map[intent.Kind]feature.Verb{intent.Step: stepTo, intent.List: showList, intent.Crib: showCrib, intent.Why: showWhy}

func (t *turn) dispatch() error {
	kind := t.in.Kind
	if kind == intent.Cards && t.in.Marks.Has(intent.Cheer) && !t.isHeld(t.in.Moves[0]) {
		kind = intent.Show
	}
	change := map[intent.Kind]func() error{
		intent.Cards: t.moves, intent.Moves: t.moves, intent.Question: t.moves,
		intent.Repair: t.repair, intent.Correction: t.correct, intent.Followed: t.followed, intent.Redo: t.redo,
		intent.Undo: func() error { return t.takeBack(undo) }, intent.Restart: func() error { return t.takeBack(restart) },
	}[kind]
	if open := t.Offers; len(open) > 0 && (kind == intent.Moves || kind == intent.Cards) {
		change = func() error { return t.pastQuestion(open[0]) }
	}
	if t.in.Marks.Has(intent.MyTurn) && t.othersMayPass() {
		t.in.Moves, t.unsure, change = []intent.Move{{Move: parser.Move{Role: parser.Opponent, Everyone: true}}}, true, t.moves
	}
	looks := kind == intent.Show || kind == intent.Count
	switch m, own := t.in.Play(); {
	case t.in.Marks.Has(intent.Another) && (t.in.Moves == nil || own && m.IsPass()): // 我不要了，换一局
		return errors.Join(t.x.FocusOn(feature.Solving), t.x.Say(readwords.SendHands(t.l, false)))
	case t.in.Marks.Has(intent.Blocked) && t.in.Moves == nil && t.in.Correction == "" && !t.Against:
		return t.advance(func() error {
			t.Answered, t.remark = false, sayIfBlocked.Text(t.l)
			return nil
		})
	case kind == intent.Rules:
		return feature.TellRules(t.x, t.now().Position.Rules)
	case t.in.Marks.Has(intent.AsFarmer) && t.Start.Position.Seats == cards.MaxSeats && t.player() == cards.Landlord:
		return t.applyMessage(t.askWhichFarmer)
	case t.isInDoubt():
		return t.applyMessage(func() error { return t.inSteps(func() error { return t.confirm(change) }) })
	case change != nil:
		return t.applyMessage(func() error { return t.inSteps(change) })
	case panels[kind] != 0, t.in.Command == "analyze":
		return t.panel(cmp.Or(panels[kind], showWhy))
	case kind == intent.Picture:
		return t.solver.Draw(t.x, t.now())
	case t.Answered && kind == intent.GiveUp:
		return t.Show()
	case t.Answered && looks, t.Against && (kind == intent.Hint || kind == intent.GiveUp): // a mere 好的 must not displace the coached game
		return t.panel(showHint)
	case kind == intent.Quit, kind == intent.GiveUp:
		return t.Leave(t.x)
	case kind == intent.Follow, kind == intent.Try:
		return t.advance(func() error {
			t.Answered, t.first, t.Against = false, true, kind == intent.Try && !t.Start.IsHidden()
			t.Advice = "" // it is found again if there is to be any
			return nil
		})
	}
	return t.applyMessage(func() error {
		if t.Answered = false; t.in.Marks.Has(intent.Recap) {
			t.told = 0
		}
		return nil
	})
}

// inSteps offers what the clauses of a message do in turn, where they do not read as one thing. Otherwise it makes the change.
func (t *turn) inSteps(change func() error) error {
	marks := t.in.Marks
	mixed := t.isInDoubt() || t.in.Moves != nil && marks.Has(intent.Possessive) || marks.Has(intent.WithMoves) && !t.Answered
	if mixed && t.proposes(t.takeSteps) {
		return nil
	}
	return t.putRight(change)
}

// takeSteps makes a correction, and any moves after it. Those may be a reply to the advice that was given before it.
func (t *turn) takeSteps() error {
	defer func(whole intent.Intent) { t.in = whole }(t.in)
	advice, steps := t.Advice, t.in.Steps()
	for _, step := range steps {
		t.in = step
		t.in.Marks |= intent.OneCard // the whole is asked about
		if t.in.Kind == intent.Moves {
			return t.follow(t.in.Moves)
		} else if err := t.correct(); err != nil || t.question != nil {
			return err
		} else if t.now().Position.Turn == t.player() && len(steps) > 1 {
			t.Advice = advice
		}
	}
	return nil
}

// isInDoubt reports whether a message may change the game only once the player has confirmed it.
// A play that is announced is made at once against the bot.
func (t *turn) isInDoubt() bool {
	// 轮到他了 may say that the advice was followed.
	afterMoves := t.in.Marks.Has(intent.WithMoves|intent.AsItStands) && len(t.Plays) == 0 && !t.Answered
	remark := t.in.Kind == intent.Correction && afterMoves
	leftover := t.in.Marks.Has(intent.Doubtful) && (t.in.Kind == intent.Correction || t.in.Kind == intent.Cards)
	planned := t.in.Kind == intent.Moves && t.in.Marks.Has(intent.Planned) && !t.Against
	praise := t.in.Kind == intent.Cards && t.in.Marks.Has(intent.Cheer) && t.in.Moves[0].Cards[cards.Six] > 0 && t.isHeld(t.in.Moves[0]) && !t.Against // 666
	return t.unsure || leftover || remark || planned || praise
}

// lastMessage is the user's last message that changed the game, so that an edit of it can take its place.
type lastMessage struct {
	Message int64  `json:"message"`
	Before  game   `json:"before"`
	After   string `json:"after"` // the state that it left
}

var lastMessages = store.Shelf[lastMessage]{Name: "coach.message", Keep: 3 * 24 * time.Hour}

// applyMessage makes the change that a message tells of. One that is edited starts from the game as it was before.
func (t *turn) applyMessage(change func() error) error {
	return t.advance(func() (err error) {
		defer func() { t.askIfMiscounted(err) }()
		if !t.x.Edited {
			return change()
		}
		switch last, err := lastMessages.Read(t.x.Ctx, t.Store, t.x.Key()); {
		case err != nil:
			return err
		case last.Message == t.x.Message.ID && last.After == t.state():
			last.Before.Number = t.Number
			t.game, t.told, t.earlier.Refused = last.Before, len(last.Before.Plays), false
		case last.Message >= t.x.Message.ID || last.Message < 0: // the card table numbers its messages below zero
			return chat.Alert(sayTooLate.In(t.l))
		}
		return change()
	})
}

// noteMessage records the event that has changed the game from was. After a button, no earlier message can be edited.
func (t *turn) noteMessage(tx *store.Tx, was game) {
	asks := t.question != nil && t.question.words != nil // its answer may yet change the game
	if t.state() == was.state() && !asks {
		return
	}
	last, id := lastMessages.Value(tx, t.x.Key()), t.x.Message.ID
	switch {
	case t.x.Kind != chat.Message:
		last = lastMessage{Message: max(last.Message, id), Before: t.game}
	case t.x.Edited && last.Message == id:
		last.After = t.state()
	default:
		last = lastMessage{id, was, t.state()}
	}
	lastMessages.Put(tx, t.x.Key(), t.x.From.ID, last)
	if t.corrected.Text != "" {
		t.corrected.After = append(text.Each(t.Offers, game.state), t.state())
		corrections.Put(tx, t.x.Key(), t.x.From.ID, t.corrected)
	} else if len(t.Plays) > len(was.Plays) { // so that an undo does not bring it back
		corrections.Delete(tx, t.x.Key())
	}
}
