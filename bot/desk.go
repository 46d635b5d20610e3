package bot

import (
	"context"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/answerwords"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/reason"
	"github.com/canju/canju/bot/internal/render"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
	"github.com/canju/canju/engine/sample"
	"github.com/canju/canju/engine/solve"
	"github.com/canju/canju/parser"
)

// DeskOptions says how far a Desk goes.
type DeskOptions struct {
	Solver  solve.Options
	Timeout time.Duration  // for each position
	All     bool           // find every winning play
	NoLine  bool           // stop at the verdict and the winning plays
	Why     bool           // give the reason too
	Sample  sample.Options // for hidden hands
}

// Desk answers one position at a time, with no queue and no cache: nothing
// learnt on one is used on the next.
type Desk struct {
	options DeskOptions
	solver  *solve.Solver
}

// NewDesk makes a Desk.
func NewDesk(o DeskOptions) *Desk { return &Desk{options: o, solver: solve.New(o.Solver)} }

// Answer is what a Desk found.
type Answer struct {
	solve.Explanation
	// Estimate is set where hands are hidden. Nothing is proven then, so Verdict is Unknown.
	Estimate *sample.Estimate
	Nodes    uint64
	// Reason is set if it was asked for and the verdict is known.
	Reason *explain.Reason

	request parser.Request
	timeout time.Duration
	late    bool // the time ran out, perhaps after the verdict
}

// Answer solves a request. Out of time, its Verdict is Unknown.
func (d *Desk) Answer(ctx context.Context, r parser.Request) Answer {
	ctx, cancel := context.WithTimeout(ctx, d.options.Timeout)
	defer cancel()
	d.solver.Reset()
	a := Answer{request: r, timeout: d.options.Timeout}
	if e := endgame.Of(r); e.IsHidden() {
		a.Estimate = new(sample.Run(ctx, d.solver, e.Hidden(), d.options.Sample))
	} else if !d.options.NoLine {
		a.Explanation = d.solver.Explain(ctx, r.Position, queue.Extra)
	} else if result := d.solver.Solve(ctx, r.Position); result.Verdict == cards.Win {
		a.Verdict, a.Winning = cards.Win, []cards.Play{result.Play}
	} else {
		a.Verdict = result.Verdict
	}
	if d.options.All && a.Verdict == cards.Win && !a.Complete {
		a.addWinning(d.solver.Choices(ctx, r.Position))
	}
	a.Nodes = d.solver.Nodes()
	if d.options.Why && a.Verdict != cards.Unknown {
		a.Reason = new(explain.Why(ctx, d.solver, r.Position, d.advised(ctx, a)))
	}
	a.late = ctx.Err() != nil
	return a
}

// advised is the play that an answer opens with.
func (d *Desk) advised(ctx context.Context, a Answer) cards.Play {
	switch {
	case a.Winning != nil:
		return a.Winning[0]
	case a.Line != nil:
		return a.Line[0].Play
	}
	return d.solver.Best(ctx, a.request.Position).Play
}

func (a *Answer) addWinning(choices []solve.Choice) {
	a.Complete = !slices.ContainsFunc(choices, func(c solve.Choice) bool { return c.Verdict == cards.Unknown })
	if a.Complete && a.Line == nil {
		a.Winning = nil // list them in their natural order, whichever the search proved first
	}
	for _, c := range choices {
		if c.Verdict == cards.Win && !slices.Contains(a.Winning, c.Play) {
			a.Winning = append(a.Winning, c.Play)
		}
	}
}

// Text is the answer as the bot words it.
func (a Answer) Text(l Language) string {
	r, e := a.request, endgame.Of(a.request)
	switch {
	case a.Estimate != nil && a.Estimate.Deals > 0:
		return answerwords.Estimate(l.lang, e, *a.Estimate, r.Notes...).String()
	case a.Verdict == cards.Unknown:
		return answerwords.OutOfTime(l.lang, e, r.Notes, a.timeout).String()
	}
	return text.Paragraphs(answerwords.Answer(l.lang, e, r.Notes, a.Explanation), reason.Labelled(l.lang, a.Why(l)),
		text.If(a.late, answerwords.CutShort(l.lang))).String()
}

// Why is the Reason in words, or empty if there is none.
func (a Answer) Why(l Language) string {
	if a.Reason == nil {
		return ""
	}
	return reason.Text(l.lang, endgame.Of(a.request), *a.Reason)
}

// PNG draws the position as playing cards, with its line or its estimate.
func (a Answer) PNG(l Language) ([]byte, error) {
	e := endgame.Of(a.request)
	if a.Estimate != nil {
		return render.Estimate(l.lang, e, e.Hidden(), *a.Estimate)
	}
	return render.Line(l.lang, e, a.Line)
}
