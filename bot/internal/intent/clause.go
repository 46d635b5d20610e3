package intent

import (
	"cmp"
	"slices"
	"strings"

	"github.com/canju/canju/parser"
)

// readClauses sorts a text so that no clause is lost: each is used, is harmless, or
// puts the message in doubt. Rules are taken out first, as they may go with anything.
func (in *Intent) readClauses(text string) {
	rules, rest, sure := cutRules(in.folded)
	if rules == "" || in.IsWhole() {
		in.classify(text)
		in.account()
		return
	}
	switch others := read(rest, parser.Defaults{}, in.wild).Meant(); {
	case others.Kind == Arrange, in.OneHand != nil && (others.Kind == Position || others.Kind == Cards): // the rules of a hand
		in.classify(text)
		return
	case others.Kind == Moves, others.Kind == Cards && len(others.Moves) == 1:
		others.Bans, others.Correction, others.folded = rules, onlyIf(others.Correction != "", rules+others.Correction), in.folded
		others.Marks |= in.Marks & OfLength
		*in = others
	case others.Kind == Correction, others.Kind == Repair && others.Correction != "":
		in.Kind, in.Correction, in.Marks = Correction, rules+others.Correction, in.Marks|others.Marks
		sure = sure && others.Kind == Correction
	default: // the parser tells talk from words that limit a rule, or add to it
		in.Kind, in.Correction = Correction, rules+rest
		supposes := others.Kind == Talk && besideCorrection(rest).has(no|unreal|hedge|supposed|ask)
		if others.Moves != nil || others.commands() || supposes || !changesOnlyRules(in.Correction) {
			in.Correction, sure = rules, false
		}
	}
	in.Marks |= onlyIf(!sure, Doubtful)
}

// cutRules takes out of a text the clauses that refuse or allow a kind of play, and gives
// them as the parser knows them. Sure is false if some word of theirs was passed over.
func cutRules(text string) (rules, rest string, sure bool) {
	sure = true
	rest = anyClause().ReplaceAllStringFunc(text, func(clause string) string {
		told := reported().ReplaceAllString(clause, "")
		if i := slices.IndexFunc(rulings, func(r word) bool { return r.said.in(told) }); i >= 0 {
			rules += rulings[i].said().ReplaceAllString(told, rulings[i].as) + ","
			sure = sure && !rulings[i].sense.has(hedge)
			return ""
		} else if !refusal.in(told) || !anyKind.in(told) || otherPlayer.in(told) {
			return clause
		}
		said := senseOf(scan(told))
		if said.has(reason) || said.has(ask|query) && !said.has(supposed) {
			return clause
		} else if said.has(supposed) || strings.HasSuffix(told, "吧") || !changesOnlyRules(told) {
			told, sure = "不能"+anyKind().FindString(told), false
		}
		rules += told + ","
		return ""
	})
	return rules, strings.Trim(rest, " ,"), sure
}

// account reads each clause alone, and checks that the reading of the whole has a place for it. A
// request that would pass over a change to the game gives way to that change, which is asked about.
func (in *Intent) account() {
	clauses := anyClause().FindAllString(in.folded, -1)
	if len(clauses) < 2 || !isShort(in.folded) || in.IsWhole() || slices.Contains([]Kind{Talk, Position, Arrange, Takeaway, Command}, in.Kind) {
		return
	}
	for i, clause := range clauses {
		alone := read(clause, parser.Defaults{}, in.wild).Meant()
		switch {
		case in.Kind == Correction:
			in.join(alone, slices.ContainsFunc(clauses[:i], anyRank.in))
		case in.Moves != nil && in.Kind != Question || in.Moves == nil && in.acts():
			denies := in.Wrong != nil && anyRank.in(clause)                            // 他不是对4，是对9
			swaps := in.Kind == Repair && in.Wrong == nil && alone.Marks.Has(Reversed) // 说反了，上家出的J
			in.Marks |= onlyIf(alone.corrects() && !denies && !swaps, Doubtful)
		case alone.corrects(), alone.Kind == Moves && in.Moves == nil && !alone.Marks.Has(Doubtful):
			alone.Request, alone.Err, alone.OneHand, alone.folded = in.Request, in.Err, in.OneHand, in.folded
			*in = alone
			in.Marks |= Doubtful
			return
		}
	}
}

// Steps gives what a message of several clauses may ask for, one after the other: a correction and then moves,
// in whichever order they were said, or the second of two corrections where it retracts the first.
func (in Intent) Steps() []Intent {
	if in.Kind == Question || !isShort(in.folded) {
		return nil
	}
	edits := func(part Intent) bool {
		ofHand := part.Kind == Repair && part.Marks&(Possessive|Verb) == Possessive // 我的3其实是4
		return (part.Kind == Correction || ofHand) && part.Correction != "" && !part.Marks.Has(AsItStands|WithMoves)
	}
	clauses := anyClause().FindAllStringIndex(in.folded, -1)
	for i := 1; i < len(clauses); i++ {
		first := read(in.folded[:clauses[i-1][1]], parser.Defaults{}, in.wild)
		second := read(in.folded[clauses[i][0]:], parser.Defaults{}, in.wild)
		switch {
		case edits(first) && second.Kind == Moves && !second.Marks.Has(Restated):
			return []Intent{first, second}
		case first.Kind == Moves && !first.Marks.Has(Restated) && edits(second):
			return []Intent{second, first}
		case edits(first) && edits(second) && second.Marks.Has(Retracts) && in.Marks.Has(Doubtful):
			second.Marks &^= Besides // it is no remark
			return []Intent{second}
		}
	}
	return nil
}

// besideCorrection gives what a text says beyond that something was missed or written wrongly.
func besideCorrection(text string) sense { return senseOf(scan(admits().ReplaceAllString(text, " "))) }

// corrects reports whether a clause surely changes the cards, the seats or the rules. Whose turn it
// is and how many cards are left follow from the moves, so that those are remarks.
func (in *Intent) corrects() bool {
	if in.Kind != Correction || in.Correction == "" || in.Marks.Has(Doubtful|AsItStands) {
		return false
	}
	amended, err := parser.Amend(anyPosition, in.Correction)
	return editsHand(amended, err) || in.OneHand == nil && !fails[*parser.ClauseError](err) && !fails[*parser.LeftoverError](err)
}

// commands reports whether a clause surely asks for a change that takes no cards. Beside a correction, 说错了 is no undo.
func (in *Intent) commands() bool {
	excuses := in.Kind == Undo && !senseOf(scan(in.folded)).has(cancels)
	return in.Kind >= Show && in.acts() && !in.Marks.Has(Doubtful) && !excuses
}

// join makes one of its clauses part of a correction, or puts the correction in doubt. AfterCards says that an earlier clause names some.
func (in *Intent) join(clause Intent, afterCards bool) {
	tokens := scan(clause.folded)
	said, last, whole := senseOf(tokens), tokens[len(tokens)-1], parser.Fold(in.Correction)
	verbatim := strings.Contains(whole, cmp.Or(clause.Correction, clause.folded))
	var doubtful bool
	switch {
	case clause.Kind == Moves && !clause.Marks.Has(Restated):
		in.Marks, doubtful = in.Marks|WithMoves, !verbatim
	case clause.corrects() && !said.has(cardsSaid):
		in.Correction += onlyIf(!verbatim, ","+clause.Correction)
		doubtful = clause.Marks.Has(Reversed) && anyRank.in(whole) // 他 may be either hand then
	case clause.corrects(): // a paraphrase has taken one hand's cards alone
		doubtful = !verbatim && !strings.Contains(whole, speaksOf(clause.folded))
	case said.has(cardsSaid): // the parser joins it to its neighbour, and may pass over its other words: 我没有5，9也不对
		if doubtful = afterCards && verbatim && (said.has(unknown|counts) || !last.has(cardsSaid|past|cleft)); doubtful {
			in.Correction = strings.Replace(whole, clause.folded, "", 1)
		}
	default:
		revises := said.has(player) && said.has(is|holding) && !said.has(unknown|mistake|counts) || onlyCount.in(clause.folded) // 是我有; 只有一个
		denies := besideCorrection(clause.folded)&(no|player) == no
		doubtful = said.has(hedge|unreal|supposed) || clause.commands() || (revises || denies) && afterCards
	}
	in.Marks |= onlyIf(doubtful, Doubtful)
}
