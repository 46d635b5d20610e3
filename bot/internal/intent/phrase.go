package intent

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// token is a run of text with what it does.
type token struct {
	Marks
	text string
}

// next takes the first word of a text: the longest match and, of equals, the first in the table.
func next(text string) (t token, rest string) {
	_, size := utf8.DecodeRuneInString(text)
	t, longest := token{unknown, text[:size]}, 0
	for _, w := range words {
		if found := w.said().FindString(text); len(found) > longest {
			t, longest = token{w.marks, cmp.Or(w.as, found)}, len(found)
		}
	}
	if said := text[:longest]; !t.Has(stop|whatNow|unreal) && strings.ContainsAny(said, "了咗") {
		t.Marks |= past
	}
	return t, text[cmp.Or(longest, size):]
}

// scan cuts a text into tokens, less the fillers, and settles what a word's neighbour decides.
func scan(text string) []token {
	tokens := []token{{Marks: stop}}
	for _, r := range respellings {
		text = r.said().ReplaceAllString(text, r.as)
	}
	for text != "" {
		var t token
		t, text = next(text)
		last := &tokens[len(tokens)-1]
		afterVerb := last.Has(verb|Beats|is) || last.text == "一个" || last.Has(past|cleft) && tokens[len(tokens)-2].Has(verb|Beats)
		switch {
		case t.text == " " && (!last.Has(unfinished) || last.Has(past)):
			t.Marks = stop
		case t.Has(sound) && afterVerb:
			t.Marks = cardsSaid
		case t.Has(sound), t.text == "过" && last.Has(unknown|Beats): // 好久, 难过, 吃过
			t.Marks = unknown
		case t.Has(cardsSaid|kind) && last.Has(pass) && !last.Has(past): // 不出K
			last.Marks = no | verb
		case t.Has(cardsSaid) && last.text == "没有":
			last.Marks = holding
		}
		if t.Marks != 0 {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

// phrase is a part of a clause with at most one player and one play. One with no play is an aside.
type phrase struct {
	who, said string // the player, and the cards or the pass
	shape     string // a kind of play, or a verb that says only that some play was made
	beaten    string // the writer's cards that the play answers: the 4 of 压我的4
	// The words before the play and after it. Lead is those that come before the player, or touch the cards.
	lead, before, after Marks
	clause              int
}

func (p phrase) has(m Marks) bool { return (p.before | p.after).Has(m) }

// phrases divides a message. A second player or play begins a new phrase, which takes the words that lead up to it.
func phrases(tokens []token) []phrase {
	var all []phrase
	var p phrase
	for _, t := range append(slices.Clip(tokens), token{Marks: stop}) {
		if t.Has(stop) {
			all, p = append(all, p), phrase{clause: p.clause + 1}
			continue
		} else if p.said != "" && t.Has(player|cardsSaid|pass) {
			leading := p.after &^ (past | unknown)
			if t.Has(player) {
				leading &= passive | supposed | unreal | mistake | mistook
			}
			p.after &^= leading &^ (Beats | mistook) // which bear on both
			all, p = append(all, p), phrase{clause: p.clause, before: leading}
		}
		switch {
		case t.Has(player):
			p.who, p.lead, p.before = t.text, p.before, p.before&^(verb|Beats|past)
		case t.Has(cardsSaid | pass):
			p.said = t.text
		case t.Has(kind), t.Has(Beats) && p.shape == "":
			p.shape = t.text
		}
		if _, mine, named := strings.Cut(t.text, "我的"); named && t.Has(verb|Beats|pass) {
			p.beaten = anyCards().FindString(mine)
		}
		if t.Has(unknown) && p.said != "" && p.after == 0 { // 9朵花
			p.lead |= unknown
		}
		if t.Marks&^(verb|Beats) == past && !p.after.Has(unknown) { // it belongs to the play
			p.before |= past
		}
		if p.said == "" || t.Has(cardsSaid|pass) {
			p.before |= t.Marks
		} else {
			p.after |= t.Marks
		}
	}
	return slices.DeleteFunc(all, func(p phrase) bool { return p.before == 0 })
}

func marksOf(tokens []token) (all Marks) {
	for _, t := range tokens {
		all |= t.Marks
	}
	return all
}
