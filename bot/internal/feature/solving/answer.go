package solving

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/answerwords"
	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/render"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/sample"
	"github.com/canju/canju/engine/solve"
	"github.com/canju/canju/parser"
)

// estimateSeed is fixed, so that the same question gets the same sample of deals.
const estimateSeed = 1

// longerTime is the search time of a second try.
func (s Solving) longerTime() time.Duration { return 6 * s.env.Queue.Timeout() }

// result is what a search found: a proof for open hands, or else an estimate.
type result struct {
	endgame.Endgame
	proof solve.Explanation
	guess sample.Estimate
}

func (s Solving) search(ctx context.Context, t queue.Ticket, e endgame.Endgame) (r result, err error) {
	r.Endgame = e
	if e.IsHidden() {
		r.guess, err = s.Estimate(ctx, t, e)
	} else {
		r.proof, err = s.env.Queue.Explain(ctx, t, e.Position)
	}
	return r, err
}

// Estimate samples the deals of a game with hidden hands.
func (s Solving) Estimate(ctx context.Context, t queue.Ticket, e endgame.Endgame) (sample.Estimate, error) {
	return s.env.Queue.Estimate(ctx, t, e.Hidden(), estimateSeed)
}

func (r result) headline(l text.Lang) string {
	switch {
	case r.proof.Line != nil:
		return answerwords.Headline(l, r.Endgame, r.proof)
	case r.guess.Deals > 0:
		return answerwords.EstimateHeadline(l, r.Endgame, r.guess)
	}
	return cardwords.Turn(l, r.Endgame)
}

func (r result) text(l text.Lang, notes []parser.Note) text.Text {
	if r.IsHidden() {
		return answerwords.Estimate(l, r.Endgame, r.guess, notes...)
	}
	return answerwords.Answer(l, r.Endgame, notes, r.proof)
}

// Answer solves an endgame, shows the answer, and makes it the user's current game.
func (s Solving) Answer(x *chat.Exchange, e endgame.Endgame, notes ...parser.Note) error {
	return s.answer(x, e, notes, s.env.Queue.Timeout(), nil)
}

// AnswerWith is Answer with a last paragraph and last rows of buttons of the caller's.
func (s Solving) AnswerWith(x *chat.Exchange, r parser.Request, footer text.Text, rows ...[]chat.Button) error {
	return s.answer(x, endgame.Of(r), r.Notes, s.env.Queue.Timeout(), footer, rows...)
}

func (s Solving) answer(x *chat.Exchange, e endgame.Endgame, notes []parser.Note, limit time.Duration, footer text.Text, rows ...[]chat.Button) error {
	ticket := s.env.Ticket(x)
	x.Retry = feature.AnswerAction(e)
	if err := ticket.Allow(x.Ctx, e.Hidden()); err != nil { // a position that is withheld does not become the game
		return err
	}
	ticket.Timeout, ticket.Guard = limit, nil
	if x.Message.Inline == "" && !x.Unrecorded {
		s.try(x, func(tx *store.Tx) { Keep(tx, x, e) })
	}
	rows = append(rows, takeOutButton(x.Lang, e, notes)...)
	var found result
	var err error
	ctx, done := s.stoppable(x)
	x.WithProgress(func() { found, err = s.search(ctx, ticket, e) })
	done()
	var shown chat.MessageRef
	answered := err == nil
	switch {
	case answered:
		shown, err = x.Show(chat.Reply{
			Text: text.Paragraphs(found.text(x.Lang, notes), footer), Buttons: append(s.buttons(x, found, limit), rows...),
			Table: &chat.Table{Lang: x.Lang, Open: feature.Action(feature.Coach, feature.SitDown, e.Token())},
		})
	case errors.Is(context.Cause(ctx), errStopped):
		shown, err = x.Show(chat.Reply{Text: sayStopped(x.Lang, e), Buttons: chat.Grid(1, chat.Button{Label: solveAgainLabel.In(x.Lang), Action: feature.AnswerAction(e)})})
	case chat.Stalled(err):
		unsolved := text.Paragraphs(answerwords.OutOfTime(x.Lang, e, notes, limit), text.If(limit >= s.longerTime(), sayPlayOn.Text(x.Lang)), footer)
		shown, err = x.Stall(err, chat.Reply{Text: unsolved, Buttons: append(s.longerButton(x.Lang, e, limit), rows...)})
	}
	if err != nil || shown.ID == 0 {
		return err
	}
	s.try(x, func(tx *store.Tx) { keepAnswer(tx, x, shown, found) })
	if x.Settings.Pictures && answered {
		return found.draw(x, s.env.Queue)
	}
	return nil
}

// takeOutButton is for a hand that has the cards that it has just played: it may have been written as it was before.
func takeOutButton(l text.Lang, e endgame.Endgame, notes []parser.Note) [][]chat.Button {
	p := &e.Position
	held := p.Hands[p.By]
	noted := slices.ContainsFunc(notes, func(n parser.Note) bool { return n.Kind == parser.TableGone })
	if !noted || held == p.Table.Cards || !held.Holds(p.Table.Cards) {
		return nil
	}
	p.Hands[p.By] = held.Without(p.Table.Cards)
	if !e.IsSound() {
		return nil
	}
	return chat.Grid(1, chat.Button{Label: takeOutLabel(l, p.Table), Action: feature.AnswerAction(e)})
}

// buttons are those under an answer.
func (s Solving) buttons(x *chat.Exchange, r result, limit time.Duration) (rows [][]chat.Button) {
	l, e, open := x.Lang, r.Endgame, !r.IsHidden()
	coach := func(verb feature.Verb) chat.Button { return s.env.CoachButton(x, verb, e) }
	inline := x.Kind == chat.Inline || x.Message.Inline != ""
	if inline && open {
		return chat.Grid(3, coach(feature.Try), coach(feature.Step), coach(feature.Why))
	}
	if !x.Shared() && e.Player() == e.Position.Turn {
		rows = BestGuesses(l, r.guess, func(play cards.Play) chat.Action {
			return feature.Action(feature.Coach, feature.Track, fmt.Sprint(e.Token(), "_", slices.Index(e.Plays(), play)))
		})
	}
	var buttons []chat.Button
	offer := func(offered bool, b ...chat.Button) {
		if offered {
			buttons = append(buttons, b...)
		}
	}
	offer(rows == nil, coach(feature.Follow))
	offer(e.Concealed[e.Position.Turn] == 0, coach(feature.Why))
	offer(open, coach(feature.Step), coach(feature.List))
	offer(!inline, chat.Button{Label: feature.PictureLabel.In(l), Action: feature.Action(feature.Solving, draw, e.Token())})
	offer(open && e.Position.Leading(), chat.Button{Label: swapLabel(l, e), Action: feature.AnswerAction(e.Swapped())})
	offer(open, chat.Button{Label: feature.ShareLabel.In(l), Share: feature.ShareQuery(e)})
	if s.env.ViewerLink != nil {
		buttons = append(buttons, chat.Button{Label: feature.ViewerLabel.In(l), URL: s.env.ViewerLink(e.Request())})
	}
	if !open && !r.guess.Finished {
		rows = append(rows, s.longerButton(l, e, limit)...)
	}
	return append(rows, chat.Grid(3, buttons...)...)
}

// BestGuesses gives a button to each of an estimate's leading plays.
func BestGuesses(l text.Lang, found sample.Estimate, action func(cards.Play) chat.Action) [][]chat.Button {
	const most = 4
	made := func(p sample.PlayShare) chat.Button {
		return chat.Button{Label: madeLabel(l, p.Play), Action: action(p.Play)}
	}
	return chat.Grid(2, text.Each(found.Plays[:min(len(found.Plays), most)], made)...)
}

// longerButton offers a second try, unless the search just made was that one.
func (s Solving) longerButton(l text.Lang, e endgame.Endgame, limit time.Duration) [][]chat.Button {
	if limit >= s.longerTime() {
		return nil
	}
	return chat.Grid(1, chat.Button{Label: longerLabel(l, s.longerTime()), Action: feature.Action(feature.Solving, longer, e.Token())})
}

// Draw sends an endgame as a picture, with its line or its estimate. After a timeout the hands alone are drawn.
func (s Solving) Draw(x *chat.Exchange, e endgame.Endgame) error {
	if x.Message.Inline != "" {
		return chat.ErrStale
	}
	x.Yield()
	found, err := s.search(x.Ctx, s.env.Ticket(x), e)
	if err != nil && !errors.Is(err, queue.ErrTimeout) {
		return err
	}
	return found.draw(x, s.env.Queue)
}

func (r result) draw(x *chat.Exchange, q *queue.Queue) error {
	reply := chat.Reply{Text: text.Plain(r.headline(x.Lang))}
	err := q.Run(x.Ctx, feature.UnguardedTicket(x), queue.Small, func(context.Context) (err error) {
		if r.IsHidden() {
			reply.Picture, err = render.Estimate(x.Lang, r.Endgame, r.Hidden(), r.guess)
		} else {
			reply.Picture, err = render.Line(x.Lang, r.Endgame, r.proof.Line)
		}
		return err
	})
	if err == nil {
		_, err = x.Reply(reply)
	}
	return err
}
