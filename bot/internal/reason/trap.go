package reason

import (
	"slices"

	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
)

// trap words a losing play, its punishment and the harm done.
func (w *writer) trap(t explain.Trap) {
	p := w.e.Position
	w.opened, w.last = false, explain.Fact{}
	w.add(stop, w.l.Say("若%s%s", "若%s%s", "suppose %s were to %s", w.subject(p.Turn), w.move(p, t.Play)))
	w.opened = w.l == text.English
	w.harm(t)
}

// harm words the punishment of a losing play that has been named.
func (w *writer) harm(t explain.Trap) {
	l := w.l
	facts, stands := t.Facts, !slices.ContainsFunc(t.Reply, func(play cards.Play) bool { return !play.IsPass() })
	if stands {
		w.reply(t)
	}
	for ; len(facts) > 0 && len(facts[0].After) <= 1 && slices.Contains([]explain.Kind{explain.Splits, explain.Frees, explain.Leaves, explain.Feeds}, facts[0].Kind); facts = facts[1:] {
		w.losing(facts[0])
	}
	if says := []explain.Kind{explain.Sheds, explain.GoesOut}; !stands && (len(facts) == 0 || !slices.Contains(says, facts[0].Kind) || len(facts[0].After) > len(t.Reply)) {
		w.reply(t)
	}
	for _, f := range facts {
		w.losing(f)
	}
	if len(facts) == 0 {
		w.add(comma, l.Say("就赢不了了", "就贏不了了", "and the win is gone"))
	}
}

// reply words the turn that punishes a trap.
func (w *writer) reply(t explain.Trap) {
	if len(t.Reply) == 0 {
		return
	}
	l, last := w.l, len(t.Reply)-1
	p := explain.Fact{After: t.Reply[:last]}.In(w.e.Position.Apply(t.Play))
	switch play := t.Reply[last]; {
	case play.IsPass() && !w.beatable(t.Play):
		w.add(comma, l.Say("虽然没人管得上", "雖然沒人管得上", "it would stand"))
		w.next = l.Say("可", "可", "but ")
	case play.IsPass():
		w.add(comma, l.Say("%s故意不管", "%s故意不管", "%s will let it go", w.foes(w.e.Position.Turn)))
	case p.Leading():
		w.add(further, l.Say("%s接着出%s", "%s接著出%s", "%s will lead %s", w.who(p.Turn), w.plays(t.Reply[last:])))
	default:
		w.add(further, l.Say("%s用%s接走", "%s用%s接走", "%s will take it with %s", w.who(p.Turn), w.plays(t.Reply[last:])))
	}
	w.replied = !t.Reply[last].IsPass()
}

// contested reports whether an opponent of the mover's has played a card by the time of a fact.
func (w *writer) contested(f explain.Fact) bool {
	p := w.e.Position
	return anyFoe(p, p.Turn, func(s cards.Seat) bool { return f.In(p).Hands[s] != p.Hands[s] || !p.Leading() && p.By == s })
}

// beatable reports whether an opponent of the mover's can beat a play.
func (w *writer) beatable(play cards.Play) bool {
	p := w.e.Position
	return anyFoe(p, p.Turn, func(s cards.Seat) bool { return len(p.Rules.Plays(p.Hands[s], play)) > 0 })
}

// losing words a fact that tells against the mover.
func (w *writer) losing(f explain.Fact) {
	l, me, plays := w.l, w.e.Position.Turn, w.plays(f.Plays)
	var clause string
	switch f.Kind {
	case explain.GoesOut:
		clause = l.Say("%s出%s就走完了", "%s出%s就走完了", "%s will go out with %s", w.who(f.Seat), plays)
		if len(f.After) > 2 && w.e.Position.Seats < cards.MaxSeats {
			clause = w.lastPlay(f)
		}
	case explain.Splits:
		clause = l.Say("%s拆了%s", "%s拆了%s", "%s will have split %s", w.who(me), w.plays(f.Others))
	case explain.Feeds:
		clause = l.Say("队友的%s就跟不上", "隊友的%s就跟不上", "the partner's %s cannot follow", w.plays(f.Others))
	case explain.Follows:
		clause = l.Say("%s本可以跟%s%s走，白花了一次牌权", "%s本可以跟%s%s走，白花了一次牌權", "%s could have followed %s %s, so a lead is wasted",
			plays, w.theirs(me), w.plays(f.Others))
	case explain.Forces:
		clause = w.forces(f)
	case explain.Draws:
		if w.last.Kind == explain.Forces {
			f.Others = slices.DeleteFunc(slices.Clone(f.Others), func(play cards.Play) bool { return play == w.last.Plays[0] }) // it has just been said
		}
		if len(f.Others) == 0 {
			w.last = f
			return
		}
		clause = l.Say("%s%s用掉之后", "%s%s用掉之後", "%s %s will be spent", w.whose(me), w.plays(f.Others))
	case explain.Finishes:
		clause = w.finishes(f)
	case explain.Leaves:
		clause = w.leaves(f)
	case explain.Sheds:
		clause = l.Say("%s正好顺走%s", "%s正好順走%s", "%s will get to shed %s", w.who(f.Seat), plays)
	case explain.Stuck:
		clause = l.Say("%s管不上", "%s管不上", "%s cannot beat that", w.who(f.Seat))
		if len(f.Plays) > 0 {
			clause = l.Say("%s不炸就管不上", "%s不炸就管不上", "%s would need a bomb", w.who(f.Seat))
		}
	case explain.Frees:
		if last := len(f.After) - 1; last > 0 && f.After[last].Tier != cards.Plain {
			w.add(further, l.Say("用了%s", "用了%s", "once %s is spent", w.play(f.After[last])))
			w.add(comma, w.freed(f, w.again(f.Seat)))
			return
		}
		foes := w.foes(f.Seat)
		if w.last.Kind == explain.Forces {
			foes = w.again(f.Seat)
		}
		clause = w.freed(f, foes)
	case explain.Answers:
		clause = l.Say("再出%s就被%s接走", "再出%s就被%s接走", "next %s would be taken by %s", w.play(f.After[len(f.After)-1]), plays)
	case explain.Outnumbered:
		clause = l.Say("%s还剩%d手牌，每手都有人管", "%s還剩%d手牌，每手都有人管", "%s will need %d more plays, and each can be beaten", w.who(f.Seat), len(f.Others))
		if len(f.Plays) > 0 {
			clause = l.Say("%s还剩%d手牌，能保住牌权的只有%s", "%s還剩%d手牌，能保住牌權的只有%s", "%s will need %d more plays, with only %s to hold the lead",
				w.who(f.Seat), len(f.Others)+len(f.Plays), plays)
		}
	case explain.Holds:
		clause = w.holds(f)
	case explain.LeadOnly:
		clause = l.Say("跟不了牌的%s还压在手里", "跟不了牌的%s還壓在手裡", "%s, which can follow nothing, will still need a lead", plays)
	case explain.ShutOut:
		clause = l.Say("%s一丢牌权就再也拿不回来", "%s一丟牌權就再也拿不回來", "once the lead is lost %s will never get it back", w.who(f.Seat))
		if w.contested(f) || w.last.Kind == explain.Answers {
			clause = l.Say("%s再也拿不回牌权", "%s再也拿不回牌權", "%s will never lead again", w.who(f.Seat))
		}
		if w.last.Kind == explain.Stuck {
			clause = l.Say("再也拿不回牌权", "再也拿不回牌權", "the lead is gone for good")
		}
		if len(f.Plays) > 0 {
			clause += l.Say("，%s就出不去了", "，%s就出不去了", ", leaving %s stranded", plays)
		}
	case explain.Controls:
		clause = w.controls(f)
	case explain.Guards:
		clause = l.Say("%s%s又被%s管着", "%s%s又被%s管著", "%s %s is covered by %s", w.whose(me), w.plays(f.Others), plays)
	case explain.Outlasts:
		clause = l.Say("%s%s都比%s%s小，又没法全留到最后", "%s%s都比%s%s小，又沒法全留到最後", "%s %s are below %s %s, and cannot all be kept for last",
			w.whose(me), w.plays(f.Others), w.whose(f.Seat), plays)
	default:
		return
	}
	gap := further
	if f.Kind == explain.Draws || f.Kind == explain.Follows || f.Kind == explain.Forces {
		gap = pause
	}
	w.add(gap, clause)
	w.last = f
}

// loss words what cannot be overcome, and the chance that a try gives.
func (w *writer) loss(r explain.Reason) {
	for _, f := range r.Facts {
		switch f.Kind {
		case explain.Slips:
			w.slips(f)
		case explain.NoSlips:
			w.add(stop, w.l.Say("等%s出错也难，这样打下去没有会选错的地方", "等%s出錯也難，這樣打下去沒有會選錯的地方", "nor will %s have any chance to slip on the way", w.foes(w.e.Position.Turn)))
		default:
			w.losing(f)
		}
	}
}

func (w *writer) slips(f explain.Fact) {
	l, p := w.l, w.e.Position
	if len(p.Plays()) > 1 {
		w.add(stop, l.Say("想搏一把就%s", "想搏一把就%s", "the best try is to %s", w.move(p, f.After[0])))
	} else {
		w.add(stop, l.Say("只能等%s出错", "只能等%s出錯", "the one hope is that %s will slip", w.foes(p.Turn)))
	}
	p = p.Apply(f.After[0])
	for _, play := range f.After[1:] {
		if !play.IsPass() {
			w.add(comma, l.Say("%s出%s", "%s出%s", "%s would play %s", w.who(p.Turn), w.play(play)))
		}
		p = p.Apply(play)
	}
	w.add(pause, l.Say("%s要是%s就输了", "%s要是%s就輸了", "%s will lose by choosing to %s", w.who(f.Seat), w.move(p, f.Others[0])))
	if len(f.Plays) == 1 {
		w.add(comma, l.Say("只有%s才对", "只有%s才對", "and must %s instead", w.move(p, f.Plays[0])))
	}
}

func (w *writer) holds(f explain.Fact) string {
	l, plays := w.l, w.plays(f.Plays)
	switch {
	case f.Seat == w.e.Position.Turn:
		return l.Say("%s剩下%s", "%s剩下%s", "%s will be left with %s", w.who(f.Seat), plays)
	case w.last.Kind == explain.Sheds || w.replied:
		return l.Say("只剩%s", "只剩%s", "that leaves them just %s", plays)
	}
	return l.Say("%s只剩%s", "%s只剩%s", "%s will hold just %s", w.who(f.Seat), plays)
}

// leaves words the loose cards that the winning play would have taken.
func (w *writer) leaves(f explain.Fact) string {
	l, plays, lost, best := w.l, w.plays(f.Plays), f.After[0], f.Others[0]
	switch {
	case lost.Kickers() == 0 && lost.Len == 1 && slices.ContainsFunc(best.Cards.Ranks(), func(r cards.Rank) bool { return w.e.Position.Mover().Count(r) == 4 }):
		return l.Say("炸弹是留住了，%s却成了散牌", "炸彈是留住了，%s卻成了散牌", "the bomb is kept, but that leaves %s loose", plays)
	case lost.Kind == best.Kind && lost.Kickers() != 0 && f.Plays[0].Rank < lost.Kickers().Lowest():
		return l.Say("留下的是更小的%s", "留下的是更小的%s", "that keeps the lower %s", plays)
	}
	return l.Say("多剩了单张%s", "多剩了單張%s", "that leaves %s loose", plays)
}
