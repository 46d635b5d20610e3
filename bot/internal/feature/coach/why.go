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
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
	"github.com/canju/canju/engine/solve"
)

// asideShare is the part of a search's time that a reason may take when nobody has asked for it.
const asideShare = 20

// whyView explains the play that the user most likely wonders about.
func (t *turn) whyView() (chat.Reply, error) {
	defer func(was game) { t.game = was }(t.game)
	if err := t.goToTurnAsked(); err != nil {
		return chat.Reply{}, err
	}
	e, play, made := t.wonderedAt()
	if e.IsHidden() {
		return t.guessView(e, play, made)
	}
	if !made {
		var err error
		if play, err = t.best(); err != nil {
			return chat.Reply{}, err
		}
	}
	found, err := reason.Find(t.x.Ctx, t.Queue, t.Ticket(t.x), e.Position, play)
	reply := chat.Reply{Text: text.Paragraphs(sayWhy(t.l, e, play, found), cardwords.Hands(t.l, e))}
	if len(t.Plays) == 0 && t.Ban == 0 { // for one who wants more
		reply.Buttons = chat.Grid(2, t.CoachButton(t.x, feature.Step, e), t.CoachButton(t.x, feature.List, e))
	}
	return reply, err
}

// goToTurnAsked takes the game to the play that a question names by its number, or by its cards
// as a later one: back among the plays made, or on along the line. That play is then the advice.
func (t *turn) goToTurnAsked() error {
	_, own := t.in.Play()
	later := t.in.Marks.Has(intent.Later) && t.in.Marks.Has(intent.Reason) && own
	if t.in.Turn == 0 && !later || t.Start.IsHidden() {
		return nil
	}
	if !t.now().Over() {
		first, err := t.best()
		if err != nil {
			return err
		}
		line, err := t.lineFrom(t.now().Position, first)
		if err != nil {
			return err
		}
		for _, step := range line {
			t.record(step.Play)
		}
	}
	path, plays := t.replay()
	made, n := t.told, 0
	for i, play := range plays {
		if path[i].Position.Turn != t.player() || play.IsPass() {
			continue
		}
		if n++; n == t.in.Turn || later && t.in.Turn == 0 && i > made && play.Cards.Counts() == t.in.Moves[0].Cards {
			if i < t.BanFrom { // the ban came after this play
				t.Ban = 0
			}
			t.rewind(i)
			t.Advice, t.Slip = picker.Code(play), nil
			return nil
		}
	}
	return chat.Alert(sayNoSuchLaterPlay.In(t.l))
}

// lineFrom gives a whole game from p that opens with a play: the line that an answer shows, if that does.
func (t *turn) lineFrom(p cards.Position, first cards.Play) ([]cards.Step, error) {
	if found, err := t.explain(p); err != nil || found.Line[0].Play == first {
		return found.Line, err
	}
	return t.lineThrough(p, []cards.Play{first})
}

// wonderedAt gives the play that lost the game, if one did; else the turn at
// hand, if it is the player's; else their last play; else the start.
func (t *turn) wonderedAt() (e endgame.Endgame, play cards.Play, made bool) {
	path, plays := t.replay()
	if t.Slip != nil {
		return t.underBan(path[t.Slip.At], plays[t.Slip.At])
	}
	now := t.now()
	if len(plays) == 0 || !now.Over() && now.Position.Turn == t.player() {
		return now, cards.Play{}, false
	}
	for i, play := range slices.Backward(plays) {
		if p := path[i].Position; p.Turn == t.player() && p.CanBeat() && play.Cards != p.Mover() {
			return t.underBan(path[i], play)
		}
	}
	return t.underBan(path[0], plays[0])
}

// underBan gives a turn that was taken with the later bans in force, unless they forbid its play.
func (t *turn) underBan(e endgame.Endgame, play cards.Play) (endgame.Endgame, cards.Play, bool) {
	if !t.Ban.Has(play.Kind) {
		e.Position.Rules.Ban |= t.Ban
	}
	return e, play, true
}

// guessView says what a play is for where hands are hidden: the one made, or else the estimate's best.
func (t *turn) guessView(e endgame.Endgame, play cards.Play, made bool) (chat.Reply, error) {
	noProof := sayNoProof.Text(t.l)
	if e.Concealed[e.Position.Turn] > 0 {
		return chat.Reply{Text: noProof}, nil
	}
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
		return sayOnlyMove(t.l)
	}
	ticket := t.Ticket(t.x)
	ticket.Timeout = t.Queue.Timeout() / asideShare
	why, _ := reason.Find(t.x.Ctx, t.Queue, ticket, p, advice) // the advice stands without it
	return text.Lines(sayOnlyMove(t.l), reason.Labelled(t.l, reason.Text(t.l, e, why)))
}

// whatIf answers a question about one play of the mover of e. A slip of the player's
// comes with its reason, and any other play of theirs does if they asked why.
func (t *turn) whatIf(e endgame.Endgame, play cards.Play) (text.Text, error) {
	p := e.Position
	v, line, err := t.value(p, play)
	asked := t.in.Marks.Has(intent.Reason)
	if atHand := len(t.Plays) == t.told; err == nil && v == cards.Win && atHand && p.Turn == e.Player() && len(t.in.Moves) == 1 {
		err = t.x.Run(func(tx *store.Tx) { approvals.Put(tx, t.x.Key(), t.x.From.ID, approval{e.Token(), picker.Code(play)}) })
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

func sayOnlyMove(l text.Lang) text.Text {
	return l.Plain("%s 换别的出法都会输。", "%s 換別的出法都會輸。", "%s Anything else loses.", cardwords.OnlyMark)
}
