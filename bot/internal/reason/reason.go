// Package reason words what package explain has checked: why a play wins, why
// another fails, and hints. It adds no claim of its own.
package reason

import (
	"slices"
	"unicode/utf8"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
)

// mostRunes is the length of a reason in Chinese that is still read at a glance.
const mostRunes = 120

// Text is a reason about the position of e in a few sentences. It is empty if nothing was proved.
func Text(l text.Lang, e endgame.Endgame, r explain.Reason) string {
	// Every language leaves out the same facts.
	for utf8.RuneCountInString(write(text.Simplified, e, r)) > mostRunes {
		shorter, ok := shortened(r)
		if !ok {
			break
		}
		r = shorter
	}
	return write(l, e, r)
}

// spare is a kind of fact that a reason can do without, in its trap or outside it.
type spare struct {
	kind explain.Kind
	trap bool
}

// lightest lists what a reason can spare, the first to go first.
var lightest = []spare{
	{explain.Answers, true}, {explain.Carries, false}, {explain.Controls, true}, {explain.LeadOnly, false}, {explain.Follows, false},
	{explain.Controls, false}, {explain.Holds, true}, {explain.Holds, false}, {explain.Outnumbered, true}, {explain.Splits, true},
	{explain.Draws, true}, {explain.Splits, false}, {explain.Forces, false}, {explain.Outlasts, false},
	{explain.Finishes, false}, {explain.Draws, false}, {explain.GoesOut, false}, {explain.LeadOnly, true}, {explain.Finishes, true},
}

// shortened drops a reason's lightest kind of fact, but never the one that it opens with, nor all of a trap.
func shortened(r explain.Reason) (explain.Reason, bool) {
	for _, s := range lightest {
		without := func(facts []explain.Fact) []explain.Fact {
			return slices.DeleteFunc(slices.Clone(facts), func(f explain.Fact) bool { return f.Kind == s.kind })
		}
		switch {
		case s.trap && r.Trap != nil:
			trap := *r.Trap
			if trap.Facts = without(trap.Facts); len(trap.Facts) > 0 && len(trap.Facts) < len(r.Trap.Facts) {
				r.Trap = &trap
				return r, true
			}
		case !s.trap && len(r.Facts) > 1:
			if rest := without(r.Facts[1:]); len(rest) < len(r.Facts)-1 {
				r.Facts = append(r.Facts[:1:1], rest...)
				return r, true
			}
		}
	}
	return r, false
}

func write(l text.Lang, e endgame.Endgame, r explain.Reason) string {
	w := &writer{l: l, e: e}
	switch r.Verdict {
	case cards.Win:
		w.win(r)
		if r.Trap != nil {
			w.trap(*r.Trap)
		}
	case cards.Loss:
		w.loss(r)
	default:
	}
	return w.String()
}

// Labelled marks a worded reason as one, unless it is empty.
func Labelled(l text.Lang, reason string) text.Text {
	if reason == "" {
		return nil
	}
	return l.Plain("💡 思路：%s", "💡 思路：%s", "💡 Why: %s", reason)
}

// WhyNot says how the Trap of a reason loses, and names the play that wins.
func WhyNot(l text.Lang, e endgame.Endgame, r explain.Reason) string {
	w := &writer{l: l, e: e}
	w.trap(*r.Trap)
	w.add(stop, l.Say("能赢的是「%s」", "能贏的是「%s」", "what wins is “%s”", cardwords.Play(l, r.Play)))
	return w.String()
}

// Trap says how the Trap of a reason loses, and nothing of the play that wins.
func Trap(l text.Lang, e endgame.Endgame, r explain.Reason) string {
	w := &writer{l: l, e: e}
	w.trap(discreet(e.Position, *r.Trap, r.Play))
	return w.String()
}

// discreet drops what a trap says of the plays that the mover still holds, since the winning one may be among them.
// It stops before any other fact that names the best play, for later ones may build on that.
func discreet(p cards.Position, t explain.Trap, best cards.Play) explain.Trap {
	t.Facts = slices.DeleteFunc(slices.Clone(t.Facts), func(f explain.Fact) bool {
		if f.Kind == explain.Splits {
			return names(p, f, best)
		}
		return f.Seat == p.Turn && slices.Contains([]explain.Kind{explain.LeadOnly, explain.Leaves, explain.Holds, explain.Outnumbered}, f.Kind)
	})
	for i, f := range t.Facts {
		if f.Kind == explain.ShutOut {
			t.Facts[i].Plays = nil
		} else if names(p, f, best) {
			t.Facts = t.Facts[:i]
			break
		}
	}
	return t
}

// names reports whether the words for a trap's fact give a play as one of the mover's of p.
func names(p cards.Position, f explain.Fact, play cards.Play) bool {
	switch f.Kind {
	case explain.Answers, explain.GoesOut:
		return !play.IsPass() && f.In(p).Table == play
	case explain.Feeds, explain.Finishes, explain.Stuck: // these name no play of the mover's
		return false
	default:
		return slices.Contains(f.Others, play) || f.Seat == p.Turn && slices.Contains(f.Plays, play)
	}
}

// Hint words a hint for the mover of e.
func Hint(l text.Lang, e endgame.Endgame, h explain.Hint) string {
	w := &writer{l: l, e: e}
	if h.Kind != explain.ThisPlay {
		h.Trap = discreet(e.Position, h.Trap, h.Play)
	}
	switch {
	case h.Kind == explain.ThisPlay:
		w.add(stop, l.Say("这手要%s", "這手要%s", "the move is to %s", w.move(e.Position, h.Play)))
	case h.Kind == explain.ThisKind:
		w.add(stop, l.Say("这手要出%s", "這手要出%s", "the kind to play is: %s", cardwords.Kind(l, h.Play.Kind)))
	case h.Trap.Play.IsPass():
		w.add(stop, l.Say("这手不能让", "這手不能讓", "don't let this one go"))
	default:
		w.add(stop, l.Say("别%s", "別%s", "don't %s", w.move(e.Position, h.Trap.Play)))
	}
	if h.Kind == explain.NotThis {
		w.opened = true
		w.harm(h.Trap)
	} else {
		w.trap(h.Trap)
	}
	return w.String()
}
