package coach

import (
	"context"
	"slices"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/reason"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
	"github.com/canju/canju/engine/solve"
	"github.com/canju/canju/parser"
)

// asideShare is the part of a search's time that a reason may take when nobody has asked for it.
const asideShare = 20

// whyView explains the play that the user most likely wonders about.
func (t *turn) whyView() (chat.Reply, error) {
	was := t.game
	defer func() { t.game = was }()
	m := intent.Move{Move: parser.Move{Role: parser.Me, Question: true}, Shape: cards.AllKinds}
	if t.in.Marks.Has(intent.OfOthers) {
		m.Role = parser.Opponent
	}
	at, err := t.turnAsked(m)
	if at < 0 && m.Role == parser.Opponent {
		err = t.reach(t.seatOf(m, false), true)
	} else if at < 0 {
		at = t.wonderedAt()
	}
	if err != nil {
		return chat.Reply{}, err
	} else if at >= 0 && at < len(t.Plays) {
		t.reconsider(at)
	}
	e := t.now()
	if e.IsHidden() {
		return t.guessView(e)
	}
	play, err := t.best()
	if err != nil {
		return chat.Reply{}, err
	}
	found, err := reason.Find(t.x.Ctx, t.Queue, t.Ticket(t.x), e.Position, play)
	reply := chat.Reply{Text: text.Paragraphs(sayWhy(t.l, e, play, found), cardwords.Hands(t.l, e))}
	if len(was.Plays) == 0 && t.Ban == 0 { // for one who wants more
		reply.Buttons = chat.Grid(2, t.CoachButton(t.x, feature.Step, e), t.CoachButton(t.x, feature.List, e))
	}
	return reply, err
}

// reconsider goes back to before a play, which becomes the advice.
func (t *turn) reconsider(at int) cards.Play {
	_, plays := t.replay()
	t.returnTo(at)
	t.Advice = picker.Code(plays[at])
	return plays[at]
}

// turnAsked finds the turn that a question about a move means, or -1 for the next turn of its seat. Words of time
// decide. Without them it is the next, unless the cards have been played or are another's that do not fit there.
func (t *turn) turnAsked(m intent.Move) (int, error) {
	marks, was, nth := t.in.Marks, t.game, t.in.Turn
	isTurn := func(e endgame.Endgame, _ cards.Play) bool { return names(e, m, e.Position.Turn) }
	isMade := func(e endgame.Endgame, play cards.Play) bool {
		return isTurn(e, play) && m.Shape == 0 && play.Cards.Counts() == m.Cards
	}
	fits := func(e endgame.Endgame) bool { _, err := t.readings(t.underBans(e), m); return err == nil }
	_, fitsNext := t.try(func() error { _, err := t.read(m, t.seatOf(m, false)); return err })
	path, _ := t.replay()
	made, last := t.lastPlay(isMade), t.lastPlay(isTurn)
	theirs, later, why := !names(t.now(), m, t.player()), marks.Has(intent.Later), marks.Has(intent.Reason)
	recalled := marks.Has(intent.Earlier) || theirs && why && !later
	switch {
	case nth > 0 && !t.Start.IsHidden():
	case made >= 0 && (recalled || !fitsNext && (!t.holds(m) || why && marks.Has(intent.Splits))):
		return made, nil
	case last >= 0 && (recalled || theirs && !later && !fitsNext && fits(path[last])):
		return last, nil
	case t.Start.IsHidden() && later: // there is no line
		return 0, chat.Alert(sayNoProof.In(t.l))
	case t.Start.IsHidden(), !later && (fitsNext || !theirs):
		return -1, nil
	}
	if err := t.playOut(); err != nil {
		return 0, err
	}
	path, plays := t.replay()
	for at, play := range plays {
		if isTurn(path[at], play) && !play.IsPass() {
			nth--
		}
		isLater := t.in.Turn == 0 && at > len(was.Plays) && isTurn(path[at], play) && fits(path[at]) && (!why || isMade(path[at], play))
		if isLater || t.in.Turn > 0 && nth == 0 {
			return at, nil
		}
	}
	if t.game = was; t.in.Turn == 0 && (!later && !why || why && fitsNext && !theirs) { // 对A留着干嘛, of a pair that the line splits
		return -1, nil
	}
	return 0, chat.Alert(sayNoSuchLaterPlay.In(t.l))
}

// playOut makes the advised play, and then those of the line that an answer shows.
func (t *turn) playOut() error {
	for e := t.now(); !e.Over(); e = t.now() {
		found, err := t.explain(e.Position)
		if err != nil {
			return err
		} else if advice, given := t.advice(); given && advice != found.Line[0].Play {
			found.Line = []cards.Step{{Play: advice}}
		}
		for _, step := range found.Line {
			t.record(step.Play)
		}
	}
	return nil
}

// wonderedAt gives the play that lost the game, if one did; else the turn at
// hand, if it is the player's; else their last choice; else the start.
func (t *turn) wonderedAt() int {
	if now := t.now(); t.Slip != nil {
		return t.Slip.At
	} else if !now.Over() && now.Position.Turn == t.player() {
		return len(t.Plays)
	}
	return max(0, t.lastPlay(func(e endgame.Endgame, play cards.Play) bool {
		return e.Position.Turn == t.player() && e.Position.CanBeat() && play.Cards != e.Position.Mover()
	}))
}

// guessView says what a play is for where hands are hidden: the one made, or else the estimate's best.
func (t *turn) guessView(e endgame.Endgame) (chat.Reply, error) {
	noProof := sayNoProof.Text(t.l)
	if e.Concealed[e.Position.Turn] > 0 {
		return chat.Reply{Text: noProof}, nil
	}
	play, made := t.advice()
	if !made {
		found, err := t.solver.Estimate(t.x.Ctx, t.Ticket(t.x), e)
		if err != nil || len(found.Plays) == 0 {
			return chat.Reply{Text: noProof}, err
		}
		play = found.Plays[0].Play
	}
	var aim string
	err := t.Queue.Run(t.x.Ctx, t.Ticket(t.x), queue.Small, func(ctx context.Context) error {
		aim = reason.Aim(ctx, t.l, e.Hidden(), play)
		return ctx.Err()
	})
	said := text.Lines(sayWhyHead(t.l, play), t.l.Plain("%s。", "%s。", "Because %s.", aim), noProof)
	return chat.Reply{Text: text.Paragraphs(said, cardwords.Hands(t.l, e))}, err
}

// aside is the reason that goes with advice unasked: that for a new only-move, if it is quickly found.
func (t *turn) aside(e endgame.Endgame, advice cards.Play, found solve.Explanation) text.Text {
	p := e.Position
	if !found.Complete || !slices.Equal(found.Winning, []cards.Play{advice}) || !p.CanBeat() || advice.Cards == p.Mover() {
		return nil
	}
	if isNew := t.first || t.told < len(t.Plays); !isNew {
		return sayOnlyMove.Text(t.l)
	}
	ticket := t.Ticket(t.x)
	ticket.Timeout = t.Queue.Timeout() / asideShare
	why, _ := reason.Find(t.x.Ctx, t.Queue, ticket, p, advice) // the advice stands without it
	return text.Lines(sayOnlyMove.Text(t.l), reason.Labelled(t.l, reason.Text(t.l, e, why)))
}

// whatIf answers a question about one play of the mover of e. A slip of the player's
// comes with its reason, and any other play of theirs does if they asked why.
func (t *turn) whatIf(e endgame.Endgame, play cards.Play) (text.Text, error) {
	p := e.Position
	v, line, err := t.value(p, play)
	asked := t.in.Marks.Has(intent.Reason)
	if atHand := len(t.Plays) == t.told; err == nil && atHand && p.Turn == e.Player() && len(t.in.Moves) == 1 {
		err = t.noteAsked(play, v == cards.Win)
	}
	if err != nil || p.Turn != e.Player() || v == cards.Win && !asked {
		return sayWhatIf(t.l, e, play, v, line), err
	}
	var why string
	found, _ := reason.Find(t.x.Ctx, t.Queue, t.Ticket(t.x), p, play) // the verdict stands without it
	if found.Verdict == cards.Win && found.Play != play {
		if why = reason.WhyNot(t.l, e, found); t.Against && !asked {
			why = reason.Trap(t.l, e, found)
		}
		if line, err = t.lineThrough(p.Apply(play), found.Trap.Turns()[1:]); err != nil {
			return nil, err
		}
	} else if asked {
		why = reason.Text(t.l, e, found)
	}
	return text.Lines(sayWhatIf(t.l, e, play, v, line), reason.Labelled(t.l, why)), nil
}

// lineThrough gives a whole game from p that opens with the plays.
func (t *turn) lineThrough(p cards.Position, plays []cards.Play) (line []cards.Step, err error) {
	for _, play := range plays {
		line, p = append(line, cards.Step{Seat: p.Turn, Play: play}), p.Apply(play)
	}
	if t.Start.At(p).Over() {
		return line, nil
	}
	rest, err := t.explain(p)
	return append(line, rest.Line...), err
}

// sayWhy words the reason that was found for a play of the mover of e.
func sayWhy(l text.Lang, e endgame.Endgame, play cards.Play, r explain.Reason) text.Text {
	head := sayWhyHead(l, play)
	switch {
	case r.Verdict == cards.Loss:
		head = l.Bold("💡 为什么%s赢不了", "💡 為什麼%s贏不了", "💡 Why %s cannot win", cardwords.TheSide(l, e, e.Position.Turn))
	case r.Play != play:
		head = l.Bold("💡 为什么「%s」能赢，「%s」不行", "💡 為什麼「%s」能贏，「%s」不行", "💡 Why “%s” wins and “%s” does not", cardwords.Play(l, r.Play), cardwords.Play(l, play))
	}
	return text.Lines(head, text.Plain(reason.Text(l, e, r)))
}

func sayWhyHead(l text.Lang, play cards.Play) text.Text {
	if play.IsPass() {
		return l.Bold("💡 为什么不出", "💡 為什麼不出", "💡 Why pass")
	}
	return l.Bold("💡 为什么出 %s", "💡 為什麼出 %s", "💡 Why %s", cardwords.Play(l, play))
}

var sayOnlyMove = text.Phrase{"❗ 换别的出法都会输。", "❗ 換別的出法都會輸。", "❗ Anything else loses."}
