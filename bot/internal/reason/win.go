package reason

import (
	"slices"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
)

// win words the point of a winning play, and the plan.
func (w *writer) win(r explain.Reason) {
	if last := len(r.Facts) - 1; last >= 0 && r.Facts[last].Kind == explain.AnyPlay {
		w.add(stop, w.l.Say("这手怎么出都能赢", "這手怎麼出都能贏", "any play wins here"))
		w.ended = true
	}
	facts := r.Facts
	if w.opening(r) {
		w.last, facts = facts[0], facts[1:]
	}
	for _, f := range facts {
		w.winning(f, r.Play)
		w.last = f
	}
}

// opening says what the play is for, unless the first fact does so itself. It reports whether that used the fact up.
func (w *writer) opening(r explain.Reason) bool {
	l, p := w.l, w.e.Position
	first := explain.Fact{Kind: explain.AnyPlay}
	if len(r.Facts) > 0 {
		first = r.Facts[0]
	}
	move := l.Say("%s%s", "%s%s", "%s should %s", w.subject(p.Turn), w.move(p, r.Play))
	switch {
	case r.Play.IsPass() && !p.CanBeat():
		w.add(stop, l.Say("这手%s要不起，不要紧", "這手%s要不起，不要緊", "%s cannot beat this, but no matter", w.who(p.Turn)))
	case r.Play.IsPass() && p.SameSide(p.Turn, p.By):
		w.add(stop, l.Say("这手别压队友", "這手別壓隊友", "let the partner's play stand"))
	case r.Play.IsPass():
		w.add(stop, l.Say("这手先让，把牌留着", "這手先讓，把牌留著", "pass, and keep the cards"))
	case first.Kind == explain.Forces:
		whose := w.whose(first.Seat)
		aim := l.Say("逼出%s%s", "逼出%s%s", "draw out %s %s", whose, w.either(first.Plays))
		if len(first.Others) > 0 {
			aim = l.Say("拆散%s%s", "拆散%s%s", "break up %s %s", whose, w.either(first.Others))
		}
		if canBomb(first.In(p), first.Seat, r.Play) {
			aim = l.Say("%s（除非他炸）", "%s（除非他炸）", "%s, or else draw a bomb", aim)
		}
		w.add(stop, l.Say("%s是要%s", "%s是要%s", "%s to %s", move, aim))
		w.opened = len(r.Facts) > 1 && r.Facts[1].Kind == explain.Frees
		return true
	case first.Kind == explain.Frees:
		w.add(stop, l.Say("%s是要耗掉%s大牌", "%s是要耗掉%s大牌", "%s to wear down %s high cards", move, w.theirs(p.Turn)))
		w.opened = true
	case first.Kind == explain.Sheds && first.Seat == p.Turn && p.Leading():
		w.add(stop, l.Say("先送%s，把更大的%s留着跟", "先送%s，把更大的%s留著跟", "the low %s goes first, so that a higher %s can follow", w.play(r.Play), cardwords.Kind(l, r.Play.Kind)))
		w.opened = true
	case (first.Kind == explain.Splits || first.Kind == explain.Draws) && slices.ContainsFunc(r.Facts, func(f explain.Fact) bool { return f.Kind == explain.Draws }):
		if lower := slices.ContainsFunc(p.Plays(), func(play cards.Play) bool {
			return r.Play.Beats(play) && play.Cards.Len() == p.Mover().Count(play.Rank)
		}); p.Leading() && !lower && r.Play.Len == 1 {
			move = l.Say("先送最小的%s", "先送最小的%s", "the lowest, %s, goes first", cardwords.Play(l, r.Play))
		}
		w.add(stop, l.Say("%s，一级级顶出%s大牌", "%s，一級級頂出%s大牌", "%s, to wear down %s high cards", move, w.theirs(p.Turn)))
		w.opened = true
	case !slices.Contains([]explain.Kind{explain.GoesOut, explain.Holds, explain.Unbeatable, explain.LeadOnly, explain.Blocks, explain.Feeds, explain.Outranks}, first.Kind) &&
		(first.Kind != explain.Guards || !p.Leading()):
		w.add(stop, move)
	}
	return false
}

// winning words a fact in favour of the mover's play.
func (w *writer) winning(f explain.Fact, play cards.Play) {
	l, plays := w.l, w.plays(f.Plays)
	switch f.Kind {
	case explain.Splits:
		w.splits(f)
	case explain.Draws:
		w.draws(f)
	case explain.Finishes:
		w.add(w.afterStory(), w.finishes(f))
	case explain.GoesOut:
		if w.inStory() {
			w.add(further, w.lastPlay(f))
			break
		}
		w.add(w.suppose(f), l.Say("%s出%s就走完了", "%s出%s就走完了", "%s can go out with %s", w.who(f.Seat), plays))
	case explain.Holds:
		if w.opened = false; w.last.Kind == explain.Forces {
			w.add(further, l.Say("%s手里再没别的牌", "%s手裡再沒別的牌", "%s will have nothing else", w.who(f.Seat)))
			break
		}
		w.add(stop, l.Say("%s只有%s", "%s只有%s", "%s can play only %s", w.who(f.Seat), plays))
	case explain.Unbeatable:
		w.unbeatable(f)
	case explain.Runs:
		w.runs(f)
	case explain.LeadOnly:
		w.leadOnly(f)
	case explain.Follows:
		w.add(stop, l.Say("%s留着跟%s%s", "%s留著跟%s%s", "%s can wait to follow %s %s", plays, w.theirs(f.Seat), w.plays(f.Others)))
	case explain.Carries:
		w.add(comma, l.Say("还带走了最小的%s", "還帶走了最小的%s", "taking the low %s with it", w.plays(f.Others)))
	case explain.Blocks:
		w.blocks(f)
	case explain.Feeds:
		w.add(stop, l.Say("出%s是给队友送牌，让队友的%s顺走", "出%s是給隊友送牌，讓隊友的%s順走", "%s is low enough for the partner to shed %s", plays, w.plays(f.Others)))
		w.ended = true
	case explain.Outranks:
		w.add(stop, l.Say("%s%s有%s收得回来，%s却是%s%s最大，所以先送%s", "%s%s有%s收得回來，%s卻是%s%s最大，所以先送%s",
			"a %s is safe, as %s can win it back with %s, while a %s runs into %s %s; so %s goes first",
			cardwords.Kind(l, play.Kind), w.who(f.Seat), plays, cardwords.Kind(l, f.Others[0].Kind), w.theirs(f.Seat), w.plays(f.Others), w.play(play)))
		w.butForABomb(f)
		w.ended = true
	case explain.Forces:
		w.add(min(w.after(explain.Continues), pause), w.forces(f))
	case explain.Frees:
		gap := w.suppose(f)
		w.add(gap, w.freed(f, w.again(f.Seat)))
	case explain.Regains:
		w.add(pause, l.Say("%s的%s都大不过%s%s，一跟就被收回牌权", "%s的%s都大不過%s%s，一跟就被收回牌權", "%s cannot play any %s above %s %s, which wins back the lead",
			w.foes(f.Seat), cardwords.Kind(l, f.Plays[0].Kind), w.whose(f.Seat), plays))
		w.butForABomb(f)
	case explain.Sheds:
		gap, who := w.suppose(f), w.who(f.Seat)
		if f.Plays[0].Rank > cards.King {
			w.add(gap, l.Say("%s就用%s压", "%s就用%s壓", "%s can beat it with %s", who, plays))
		} else {
			w.add(gap, l.Say("%s也顺走%s", "%s也順走%s", "%s can shed %s", who, plays))
		}
	case explain.Answers:
		w.answers(f)
	case explain.Continues:
		w.continues(f)
	case explain.Guards:
		w.guards(f, play)
	case explain.Outlasts:
		w.add(w.afterStory(), w.outlasts(f))
	case explain.Controls:
		w.add(min(w.after(explain.Controls), w.after(explain.Forces)), w.controls(f))
	default:
	}
}

func (w *writer) unbeatable(f explain.Fact) {
	l, play := w.l, w.plays(f.Plays)
	switch {
	case len(f.Others) > 0:
		w.add(comma, l.Say("%[1]s不用%[3]s就管不了%[2]s，趁有牌权先走掉", "%[1]s不用%[3]s就管不了%[2]s，趁有牌權先走掉", "%s cannot beat %s without using %s, so it goes now",
			w.foes(f.Seat), play, w.either(f.Others)))
	case w.last.Kind == explain.Holds:
		w.add(comma, l.Say("管不了%s，先走掉不丢牌权", "管不了%s，先走掉不丟牌權", "which cannot beat %s, so that goes without losing the lead", play))
	default:
		w.add(comma, l.Say("%s管不了%s，先走掉不丢牌权", "%s管不了%s，先走掉不丟牌權", "%s cannot beat %s, so it goes without losing the lead", w.foes(f.Seat), play))
	}
}

func (w *writer) runs(f explain.Fact) {
	l, last, gap := w.l, len(f.Plays)-1, further
	if w.last.Kind != explain.Unbeatable && w.last.Kind != explain.Carries {
		gap = w.suppose(f)
	}
	if last > 0 {
		w.add(gap, l.Say("接着%s也没人管得上", "接著%s也沒人管得上", "nothing beats %s either", w.plays(f.Plays[:last])))
		gap = further
	}
	w.add(gap, l.Say("剩下%s正好出完", "剩下%s正好出完", "%s goes out last", w.plays(f.Plays[last:])))
}

func (w *writer) leadOnly(f explain.Fact) {
	l, plays := w.l, w.plays(f.Plays)
	switch {
	case len(f.After) > 0 && w.last.Kind == explain.Controls:
		w.add(comma, l.Say("%s留到那时再出", "%s留到那時再出", "and %s can wait until then", plays))
	case len(f.After) > 0:
		w.add(stop, l.Say("%s等收回牌权再出", "%s等收回牌權再出", "%s can wait until the lead is won back", plays))
	case w.last.Kind == explain.Guards:
		w.ended = false
		w.add(comma, l.Say("它只能自己先出", "它只能自己先出", "which can follow nothing"))
		w.ended = true
	default:
		w.add(stop, l.Say("%s跟不了任何牌，得趁有牌权先出", "%s跟不了任何牌，得趁有牌權先出", "%s can follow nothing, so it must go while it can be led", plays))
		w.ended = true
	}
}

func (w *writer) guards(f explain.Fact, play cards.Play) {
	l, p, kept, theirs := w.l, w.e.Position, w.plays(f.Plays), w.theirs(f.Seat)
	if len(f.After) > 1 || !p.Leading() {
		w.add(stop, l.Say("%s留着正好管%s%s", "%s留著正好管%s%s", "%s stays to beat %s %s", kept, theirs, w.plays(f.Others)))
		return
	}
	w.add(stop, l.Say("%s不能急着出，要留着管%s%s，所以%s", "%s不能急著出，要留著管%s%s，所以%s", "%s must wait, to beat %s %s; so %s",
		kept, theirs, w.plays(f.Others), w.move(p, play)))
	w.ended = true
}

func (w *writer) blocks(f explain.Fact) {
	l, play, theirs := w.l, w.plays(f.Plays), w.theirs(f.Seat)
	if len(f.Others) == 1 && f.Others[0].Rank == f.Plays[0].Rank {
		w.add(stop, l.Say("出%s正好卡住%s%s，一样大就顺不走", "出%s正好卡住%s%s，一樣大就順不走", "%s is just high enough to shut in %s %s", play, theirs, w.plays(f.Others)))
	} else {
		w.add(stop, l.Say("出%s是不让%s%s顺走", "出%s是不讓%s%s順走", "%s shuts in %s %s, which a lower play would let out", play, theirs, w.plays(f.Others)))
	}
	w.ended = true
}

func (w *writer) answers(f explain.Fact) {
	l, p, gap := w.l, f.In(w.e.Position), w.suppose(f)
	switch play := f.Plays[0]; {
	case play.IsPass() && p.SameSide(p.Turn, p.By):
		w.add(gap, l.Say("%s放过不压", "%s放過不壓", "%s should let it stand", w.who(f.Seat)))
	case play.IsPass():
		w.add(gap, l.Say("%s让一手也不怕", "%s讓一手也不怕", "%s can afford to pass", w.who(f.Seat)))
	case p.Leading():
		w.add(gap, l.Say("%s接着走%s", "%s接著走%s", "%s can go on with %s", w.who(f.Seat), w.play(play)))
	case len(f.Others) > 0:
		w.add(gap, l.Say("%s就拆%s，用%s跟", "%s就拆%s，用%s跟", "%s can split %s to play %s", w.who(f.Seat), w.plays(f.Others), w.play(play)))
	default:
		w.add(gap, l.Say("%s就出%s", "%s就出%s", "%s can play %s", w.who(f.Seat), w.play(play)))
	}
}

func (w *writer) continues(f explain.Fact) {
	if len(f.Plays) == 1 {
		w.add(comma, w.l.Say("再出%s", "再出%s", "and next comes %s", w.plays(f.Plays)))
		return
	}
	w.add(comma, w.l.Say("接着走%s，再出%s", "接著走%s，再出%s", "and next come %s, then %s", w.plays(f.Plays[:1]), w.plays(f.Plays[1:])))
}

// forces words what it takes to beat the table.
func (w *writer) forces(f explain.Fact) string {
	l, p := w.l, f.In(w.e.Position)
	cost := l.Say("用掉%s", "用掉%s", "spend %s", w.either(f.Plays))
	switch {
	case len(f.Others) > 0 && len(f.Plays) == 1 && f.Plays[0].Len > 1:
		cost = l.Say("拆%s凑%s", "拆%s湊%s", "split %s for %s", w.either(f.Others), w.plays(f.Plays))
	case len(f.Others) > 0:
		cost = l.Say("拆%s", "拆%s", "split %s", w.either(f.Others))
	}
	if canBomb(p, f.Seat, p.Table) {
		return l.Say("%s不炸就只能%s来管", "%s不炸就只能%s來管", "to beat it %s must bomb or %s", w.who(f.Seat), cost)
	}
	return l.Say("%s要管就得%s", "%s要管就得%s", "to beat it %s must %s", w.who(f.Seat), cost)
}

// after runs a clause on from a fact of that kind, and otherwise starts a sentence.
func (w *writer) after(kind explain.Kind) gap {
	if w.last.Kind == kind {
		return further
	}
	return stop
}

// butForABomb adds that a bomb beats the top play of a fact, if an opponent has one.
func (w *writer) butForABomb(f explain.Fact) {
	if w.mayBeBombed(f) {
		w.add(comma, w.l.Say("想拦%s就得赔上炸弹", "想攔%s就得賠上炸彈", "and only a bomb stops %s", w.plays(f.Plays)))
	}
}

func (w *writer) mayBeBombed(f explain.Fact) bool {
	p := f.In(w.e.Position)
	return anyFoe(p, f.Seat, func(s cards.Seat) bool { return canBomb(p, s, f.Plays[0]) })
}

// anyFoe reports whether something holds of any opponent of a seat.
func anyFoe(p cards.Position, of cards.Seat, holds func(cards.Seat) bool) bool {
	for s := range p.Seats {
		if !p.SameSide(s, of) && holds(s) {
			return true
		}
	}
	return false
}

func canBomb(p cards.Position, s cards.Seat, play cards.Play) bool {
	return slices.ContainsFunc(p.Rules.Plays(p.Hands[s], play), func(above cards.Play) bool { return above.Tier != cards.Plain })
}

func (w *writer) controls(f explain.Fact) string {
	l, whose, plays := w.l, w.whose(f.Seat), w.plays(f.Plays)
	switch {
	case len(f.Others) > 0:
		return l.Say("%s%s只怕%s，能抢回牌权", "%s%s只怕%s，能搶回牌權", "%s %s can win back the lead, fearing only %s", whose, plays, w.plays(f.Others))
	case w.e.Position.Seats == cards.MaxSeats:
		return l.Say("%s%s能收回牌权", "%s%s能收回牌權", "%s %s can win back the lead", whose, plays)
	}
	return l.Say("%s%s没人压得住，能收回牌权", "%s%s沒人壓得住，能收回牌權", "%s %s cannot be beaten, and can win back the lead", whose, plays)
}

// again names a seat's opponents in a clause that goes on about them, where Chinese needs no subject.
func (w *writer) again(s cards.Seat) string {
	if w.l != text.English && w.e.Position.Seats < cards.MaxSeats {
		return ""
	}
	return w.foes(s)
}

// freed words what a Frees fact leaves on top, which the foes can do nothing about.
func (w *writer) freed(f explain.Fact, foes string) string {
	l, p := w.l, f.In(w.e.Position)
	if f.Plays[0].Kind != cards.Single {
		if w.mayBeBombed(f) {
			return l.Say("%s就只有炸弹管得住%s%s了", "%s就只有炸彈管得住%s%s了", "%s will need a bomb against %s %s", foes, w.whose(f.Seat), w.plays(f.Plays))
		}
		return l.Say("%s就管不住%s%s了", "%s就管不住%s%s了", "%s can no longer beat %s %s", foes, w.whose(f.Seat), w.plays(f.Plays))
	}
	var tops []cards.Play
	for _, play := range f.Plays {
		tops = append(tops, slices.Repeat([]cards.Play{play}, p.Hands[f.Seat].Count(play.Rank))...)
	}
	if len(tops) == 1 {
		return l.Say("%s%s就成了最大的单张", "%s%s就成了最大的單張", "%s %s will be the top single", w.whose(f.Seat), w.plays(tops))
	}
	return l.Say("%s%s就都是最大的单张", "%s%s就都是最大的單張", "%s %s will be the top singles", w.whose(f.Seat), w.plays(tops))
}

// suppose adds the opponent's turn that a fact supposes after the first play,
// and gives the gap before the fact itself.
func (w *writer) suppose(f explain.Fact) gap {
	l, p := w.l, w.e.Position
	last := len(f.After) - 1
	for last > 0 && f.After[last].IsPass() {
		last--
	}
	if last < 1 {
		if len(f.After) < 2 || f.After[0].IsPass() || f.Seat != p.Turn {
			return pause
		}
		w.add(pause, l.Say("%s不管", "%s不管", "should %s pass", w.foes(p.Turn)))
		return comma
	}
	play, splits := w.play(f.After[last]), f.Kind == explain.Frees && len(f.Others) > 0
	switch who := w.who(explain.Fact{After: f.After[:last]}.In(p).Turn); {
	case w.last.Kind == explain.Forces && !w.opened && (len(w.last.Plays) == 1 || splits && slices.Equal(w.last.Others, f.Others)):
		return further
	case w.last.Kind == explain.Forces && f.Kind == explain.Frees && !splits:
		w.add(pause, l.Say("%s一走", "%s一走", "once %s is gone", play))
	case splits:
		w.add(pause, l.Say("%s拆%s来管", "%s拆%s來管", "should %s split %s", who, w.plays(f.Others)))
	case f.Kind == explain.Frees:
		w.add(pause, l.Say("%s用掉%s", "%s用掉%s", "should %s spend %s", who, play))
	case f.Kind == explain.Sheds:
		w.add(pause, l.Say("%s跟%s", "%s跟%s", "should %s follow with %s", who, play))
	default:
		w.add(pause, l.Say("%s出%s", "%s出%s", "should %s play %s", who, play))
	}
	return comma
}
