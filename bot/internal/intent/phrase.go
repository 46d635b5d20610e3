package intent

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// sense is a set of the things that words do in a sentence about moves. They are listed in words.go.
type sense uint64

func (s sense) has(some sense) bool { return s&some != 0 }

// bears reports whether words that a reading has no use for could change its meaning. The message is then
// asked about. A word that is not in the table could mean anything. A question may say 能, 还是 or 为什么.
func (s sense) bears() bool {
	asks := s.has(ask|query|wonders) && (s.has(reason) || !s.has(supposed))
	return s.has(unknown|no|unreal|hedge|counts|cardsSaid) || s.has(may|or|supposed) && !asks
}

// marks gives what a game needs to know of a message's words.
func (s sense) marks() Marks {
	return onlyIf(s.has(earlier), Earlier) | onlyIf(s.has(restated), Restated) | onlyIf(s.has(reason), Reason) |
		onlyIf(s.has(beats), Beats) | onlyIf(s.has(hedge), Doubtful) | onlyIf(s.has(otherwise), Departs) | onlyIf(s.has(unknown), Qualified)
}

// token is a run of text with what it does.
type token struct {
	sense
	text string
}

// next takes the first word of a text: the longest match and, of equals, the first in the table.
func next(text string) (t token, rest string) {
	_, size := utf8.DecodeRuneInString(text)
	t, longest := token{unknown, text[:size]}, 0
	for _, w := range words {
		if found := w.said().FindString(text); len(found) > longest {
			t, longest = token{w.sense, cmp.Or(w.as, found)}, len(found)
		}
	}
	if said := text[:longest]; !t.has(stop|whatNow|unreal|comments) && strings.ContainsAny(said, "了咗") {
		t.sense |= past
	}
	return t, text[cmp.Or(longest, size):]
}

// scan cuts a text into tokens, less the fillers, and settles what a word's neighbour decides.
func scan(text string) []token {
	tokens := []token{{sense: stop}}
	for _, r := range respellings {
		text = r.said().ReplaceAllString(text, r.as)
	}
	for text != "" {
		var t token
		t, text = next(text)
		last := &tokens[len(tokens)-1]
		afterVerb := last.has(verb|beats|is) || last.text == "一个" || last.has(past|cleft) && tokens[len(tokens)-2].has(verb|beats)
		switch {
		case t.text == " " && (!last.has(unfinished) || last.has(past) || last.has(verb|beats) && strings.HasSuffix(last.text, "我")):
			t.sense = stop
		case t.has(sound) && afterVerb:
			t.sense = cardsSaid
		case t.has(sound) && last.text == "对":
			*last, t = token{cardsSaid, "对" + t.text}, token{}
		case t.has(sound), t.text == "过" && last.has(unknown|beats), slices.Contains([]string{"大", "小", "鬼"}, t.text) && last.has(unknown): // 好久, 难过, 吃过, 头大
			t.sense = unknown
		case t.has(cardsSaid|kind) && last.has(pass) && !last.has(past): // 不出K
			last.sense = no | verb
		case t.has(cardsSaid) && last.has(no) && strings.Trim(last.text, "不") == "" && senseOf(tokens).has(cardsSaid|pass): // 他出Q哎呀不K
			last.sense = mistake
		case t.has(cardsSaid) && last.text == "没有":
			last.sense = holding
		}
		if n := len(tokens); t.has(pass) && n > 2 && unplayed.in(t.text) && last.has(player) && tokens[n-2].has(cardsSaid) && tokens[n-3].has(stop) {
			tokens[n-2], tokens[n-1] = *last, tokens[n-2] // 对J他没出
		}
		if t.sense != 0 {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

// phrase is a part of a clause with at most one player and one play. One with no play is an aside.
type phrase struct {
	who, said     string // the player, and the cards or the pass
	shape         string // a kind of play, or a verb that says only that some play was made
	other         string // a player who is named before the writer is: 他不让我过
	beaten        string // the writer's cards that the play answers: the 4 of 压我的4
	before, after sense  // of the words up to the play, and of those after it
	clause        int
}

func (p phrase) has(m sense) bool { return (p.before | p.after).has(m) }

// phrases divides a message. A second player or play begins a new phrase, which takes the words that lead up to it.
func phrases(tokens []token) []phrase {
	var all []phrase
	var p phrase
	for i, t := range append(slices.Clip(tokens), token{sense: stop}) {
		switch {
		case t.has(stop):
			all, p = append(all, p), phrase{clause: p.clause + 1}
			continue
		case t.has(pass) && p.before&^(player|implied|cleft) == cardsSaid && p.after == 0 && (p.who != "" || unplayed.in(t.text)):
			p.before |= no | verb // 他对J没出 denies the cards, and may say that he passed
			all, p = append(all, p), phrase{who: p.who, clause: p.clause, before: spares | onlyIf(p.who == "", unreal)}
		case p.said == "" && t.has(player) && p.has(kind|described|otherwise) && t.text != p.who && (p.who != "" || p.has(verb)) && !t.has(implied): // 我三带一他不要
			all, p = append(all, p), phrase{clause: p.clause}
		case p.said != "" && t.has(player|cardsSaid|pass):
			leading := p.after &^ (past | unknown)
			shape := onlyIf(tokens[i-1].text == kickers, kickers)
			if t.has(player) {
				leading &= passive | supposed | unreal | mistake | mistook
			}
			p.after &^= leading &^ (beats | mistook) // which bear on both
			all, p = append(all, p), phrase{clause: p.clause, before: leading, shape: shape}
		}
		object := t.has(player) && p.who != "" && (i+1 == len(tokens) || tokens[i+1].has(stop)) // 他骗我
		switch {
		case t.has(implied) && p.who != "" && p.who != t.text: // 他没听你的
			continue
		case object:
		case t.has(player):
			p.other = onlyIf(t.text == "我" && p.who != "我", p.who)
			p.who, p.before = t.text, p.before&^(verb|beats|past)
		case t.has(cardsSaid | pass):
			p.said = t.text
		case t.has(kind), t.has(beats) && p.shape == "":
			p.shape = t.text
		}
		if _, mine, named := strings.Cut(t.text, "我的"); named && t.has(verb|beats|pass) {
			p.beaten = anyCards().FindString(mine)
		}
		if t.sense&^(verb|beats) == past && !p.after.has(unknown|comments) { // it belongs to the play
			p.before |= past
		}
		if p.said == "" || t.has(cardsSaid|pass) {
			p.before |= t.sense
		} else {
			p.after |= t.sense
		}
	}
	return slices.DeleteFunc(all, func(p phrase) bool { return p.before == 0 })
}

// markRemarks takes unknown words for a remark in a clause that tells nothing of a play. It may follow the last play, as in
// 他不要，爽, unless the writer may only be weighing that; or it may open the message, if it is in the past: 刚去倒水了.
func markRemarks(all []phrase) []phrase {
	for i, p := range all {
		more := slices.ContainsFunc(all[i:], func(p phrase) bool { return p.said != "" })
		last := all[max(i-1, 0)]
		follows := last.said != "" && last.clause < p.clause && !more && (last.has(past|allPass) || last.who != "" && last.who != "我")
		said := p.before &^ (past | earlier | comments | query | whatNow | wonders)
		idiom := !p.has(past) && (said&^(verb|beats) == unknown || said == unknown|player && p.who == "我") // 送分题, 吓我一跳
		if follows && (said == unknown || idiom) || i == 0 && more && said == unknown && p.has(past) {
			all[i] = phrase{before: p.before&^(said|earlier) | comments, clause: p.clause}
		}
	}
	return all
}

func senseOf(tokens []token) (all sense) {
	for _, t := range tokens {
		all |= t.sense
	}
	return all
}
