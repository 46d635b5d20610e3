package reason

import (
	"slices"
	"strings"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
)

// writer joins clauses into sentences, speaking to the endgame's player.
type writer struct {
	l       text.Lang
	e       endgame.Endgame
	out     strings.Builder
	last    explain.Fact // the fact worded before this one
	next    string       // a conjunction that the next clause opens with
	opened  bool         // the last clause announces the next
	replied bool         // the last clause is an opponent's play, so the next needs no subject
	ended   bool         // the last clause ends its sentence
}

// gap is the punctuation before a clause.
type gap uint8

const (
	comma gap = iota
	colon
	further // a comma in Chinese, which runs clauses on where English does not
	pause
	stop
)

func (w *writer) add(g gap, clause string) {
	if w.opened {
		g = colon
	} else if w.ended {
		g = stop
	}
	w.opened, w.ended, w.replied = false, false, false
	if w.empty() {
		g = stop
	} else {
		l := w.l
		w.out.WriteString([...]string{
			comma: l.Say("，", "，", ", "), colon: l.Say("：", "：", ": "), further: l.Say("，", "，", "; "), pause: l.Say("；", "；", "; "), stop: l.Say("。", "。", ". "),
		}[g])
	}
	if g == stop && w.l == text.English {
		clause = strings.ToUpper(clause[:1]) + clause[1:]
	}
	w.out.WriteString(w.next + clause)
	w.next = ""
}

func (w *writer) empty() bool { return w.out.Len() == 0 }

func (w *writer) String() string {
	if w.empty() {
		return ""
	}
	// A lone opponent is named once, and is 他 from then on.
	return strings.Replace(w.out.String(), w.l.Say("他", "他", "they"), w.l.Say("对方", "對方", "they"), 1) + w.l.Say("。", "。", ".")
}

// who names a seat. In English it is always the subject of a modal verb, which needs no agreement.
func (w *writer) who(s cards.Seat) string {
	l, p, player := w.l, w.e.Position, w.e.Player()
	switch {
	case s == player:
		return l.Say("你", "你", "you")
	case p.SameSide(s, player):
		return l.Say("队友", "隊友", "your partner")
	case p.Seats == cards.MaxSeats:
		return cardwords.TheSeat(l, w.e, s)
	}
	return l.Say("他", "他", "they")
}

// subject is who where Chinese would leave out 你.
func (w *writer) subject(s cards.Seat) string {
	if s == w.e.Player() && w.l != text.English {
		return ""
	}
	return w.who(s)
}

// whose is who as a possessive.
func (w *writer) whose(s cards.Seat) string { return w.possessive(w.who(s)) }

func (w *writer) possessive(name string) string {
	switch name {
	case "you":
		return "your"
	case "they":
		return "their"
	}
	return w.l.Say("%s的", "%s的", "%s's", name)
}

// foes names the side that plays against a seat.
func (w *writer) foes(s cards.Seat) string {
	switch {
	case w.e.Position.Seats < cards.MaxSeats:
		return w.who(s ^ 1)
	case s == cards.Landlord:
		return w.l.Say("农民", "農民", "the farmers")
	}
	return w.who(cards.Landlord)
}

// theirs is foes as a possessive.
func (w *writer) theirs(s cards.Seat) string {
	return strings.Replace(w.possessive(w.foes(s)), "s's", "s'", 1)
}

// play names a play, and a single by its rank alone.
func (w *writer) play(play cards.Play) string {
	if play.Kind == cards.Single {
		return cardwords.Rank(w.l, play.Rank)
	}
	return cardwords.Play(w.l, play)
}

// plays lists plays, and counts a single that comes several times in a row.
func (w *writer) plays(plays []cards.Play) string {
	l := w.l
	var names []string
	previous := cards.Single
	for len(plays) > 0 {
		n := slices.IndexFunc(plays, func(play cards.Play) bool { return play != plays[0] })
		if n < 0 {
			n = len(plays)
		}
		name := w.play(plays[0])
		switch {
		case plays[0].Kind != cards.Single:
			n = 1
		case n > 1:
			name = [...]string{2: l.Say("两张%s", "兩張%s", "two %ss", name), 3: l.Say("三张%s", "三張%s", "three %ss", name), 4: l.Say("四张%s", "四張%s", "four %ss", name)}[n]
		case previous != cards.Single: // 对7、8 would read as two pairs
			name = cardwords.Play(l, plays[0])
		}
		previous = plays[0].Kind
		names, plays = append(names, name), plays[n:]
	}
	if last := len(names) - 1; last > 0 {
		return l.Say("%s、%s", "%s、%s", "%s and %s", l.List(names[:last]), names[last])
	}
	return l.List(names)
}

// either lists plays as alternatives.
func (w *writer) either(plays []cards.Play) string {
	return strings.Join(text.Each(plays, w.play), w.l.Say("或", "或", " or "))
}

// move says what the mover of p does, with no subject.
func (w *writer) move(p cards.Position, play cards.Play) string {
	switch {
	case play.IsPass():
		return w.l.Say("不出", "不出", "pass")
	case p.Leading():
		return w.l.Say("先出%s", "先出%s", "lead %s", w.play(play))
	}
	return w.l.Say("出%s", "出%s", "play %s", w.play(play))
}
