package reason

import (
	"slices"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
)

// This file words the facts that sum up a whole game, for either side.

func (w *writer) inStory() bool {
	return slices.Contains([]explain.Kind{explain.Splits, explain.Draws, explain.Finishes}, w.last.Kind)
}

// afterStory runs a clause on from the story so far, and otherwise starts a sentence.
func (w *writer) afterStory() gap {
	if w.inStory() {
		return further
	}
	return stop
}

func (w *writer) splits(f explain.Fact) {
	l, whole := w.l, w.plays(f.Others)
	if len(f.After) == 0 && !w.empty() && w.last.Kind == explain.Unbeatable {
		w.add(further, l.Say("拆了%s也值", "拆了%s也值", "that is worth splitting %s for", whole))
		return
	}
	if w.last.Kind == explain.Controls {
		w.add(comma, l.Say("%s还能拆开用", "%s還能拆開用", "and %s can be split too", whole))
		return
	}
	if f.Others[0].Kind == cards.Straight {
		w.add(stop, l.Say("%s别整手出，拆成单张跟%s换", "%s別整手出，拆成單張跟%s換", "%s can be split into singles, which %s must answer", whole, w.foes(f.Seat)))
		return
	}
	w.add(stop, l.Say("%s可以拆开用", "%s可以拆開用", "%s can be split", whole))
}

// draws words what the best defence has to spend.
func (w *writer) draws(f explain.Fact) {
	l, gap := w.l, w.afterStory()
	if !w.opened && gap == stop {
		w.add(stop, l.Say("%s硬拦的话", "%s硬攔的話", "should %s fight", w.foes(f.Seat)))
		gap = comma
	}
	w.add(gap, l.Say("用%s逼掉%s%s", "用%s逼掉%s%s", "%s can draw out %s %s", w.plays(f.Plays), w.theirs(f.Seat), w.plays(f.Others)))
}

// finishes words the plays that win back the lead, and what they let out.
func (w *writer) finishes(f explain.Fact) string {
	const mostLeads = 3
	l, tops, mine := w.l, w.plays(f.Plays), f.Seat == w.e.Position.Turn
	clause := l.Say("%s再用%s收回牌权", "%s再用%s收回牌權", "%s can win back the lead with %s", w.subject(f.Seat), tops)
	if !mine && w.last.Kind == explain.Draws {
		clause = l.Say("%s就用%s收回牌权", "%s就用%s收回牌權", "then %s can win back the lead with %s", w.who(f.Seat), tops)
	} else if w.last.Kind == explain.Draws {
		clause = l.Say("之后%s%s就能收回牌权", "之後%s%s就能收回牌權", "then %s %s can win back the lead", w.whose(f.Seat), tops)
	}
	switch {
	case len(f.Others) == 0 || f.Others[len(f.Others)-1] != f.After[len(f.After)-1]:
		return clause
	case len(f.Others) > mostLeads || !mine && len(f.Others) > 2:
		return l.Say("%s，一路走完", "%s，一路走完", "%s, and run out the hand", clause)
	}
	return l.Say("%s，把%s走完", "%s，把%s走完", "%s, and go out with %s", clause, w.plays(f.Others))
}

// lastPlay words how a game ends.
func (w *writer) lastPlay(f explain.Fact) string {
	l, p := w.l, f.In(w.e.Position)
	if p.Leading() && w.replied {
		return l.Say("再出%s就走完了", "再出%s就走完了", "then %s goes out", w.plays(f.Plays))
	}
	if p.Leading() {
		return l.Say("%s再出%s就走完了", "%s再出%s就走完了", "%s will go out with %s", w.subject(f.Seat), w.plays(f.Plays))
	}
	return l.Say("%s一出%s就被%s%s接走出完", "%s一出%s就被%s%s接走出完", "%s must let out a play such as %s, and %s %s will go out on it",
		w.who(p.By), w.play(p.Table), w.whose(f.Seat), w.plays(f.Plays))
}

func (w *writer) outlasts(f explain.Fact) string {
	l, p := w.l, f.In(w.e.Position)
	kept := l.Say("只有一张能留到最后", "只有一張能留到最後", "only one can be kept for last")
	carries := func(play cards.Play) bool { return play.Kickers() != 0 }
	if anyFoe(p, f.Seat, func(s cards.Seat) bool { return slices.ContainsFunc(p.Rules.Plays(p.Hands[s], cards.Play{}), carries) }) {
		kept = l.Say("带也带不完", "帶也帶不完", "they are too many to go as kickers")
	}
	return l.Say("%s%s都比%s%s小，%s，迟早被%s接上", "%s%s都比%s%s小，%s，遲早被%s接上", "%s %s are below %s %s and %s, so %s will get to follow",
		w.theirs(f.Seat), w.plays(f.Others), w.whose(f.Seat), w.plays(f.Plays), kept, w.who(f.Seat))
}
