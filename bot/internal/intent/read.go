package intent

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// longestTalk is the most characters in a message that is read as anything but hands or a correction.
const longestTalk = 200

// Read finds what a message wants. Defaults are the rules of the chat.
func Read(text string, defaults parser.Defaults) Intent {
	return read(text, defaults, cards.NoWild)
}

func read(text string, defaults parser.Defaults, wild cards.Wild) Intent {
	in := Intent{wild: wild}
	in.Request, in.Err = defaults.Parse(text)
	in.OneHand, _ = errors.AsType[*parser.OneHandError](in.Err)
	if errors.Is(in.Err, parser.ErrTooLong) {
		in.Kind = Position
		return in
	}
	folded := parser.Fold(text)
	in.folded = folded
	if slices.ContainsFunc(in.Request.Position.Hands[:], isLongHand) && !takeaway.in(folded) && !arrange.in(folded) { // the usual message
		in.Kind = Position
		for _, mark := range []Marks{DouDizhu, AsItStands, Another, SetsUp, OnTurn} {
			in.Marks |= onlyIf(signs[mark].in(folded), mark)
		}
		return in
	}
	for mark, said := range signs {
		in.Marks |= onlyIf(said.in(folded), mark)
	}
	in.Marks &^= onlyIf(in.Marks.Has(Later) && asksNow.in(folded), Later)
	if nth := nthTurn().FindStringSubmatch(folded); nth != nil {
		in.Turn = Number(cmp.Or(nth[1], "1"))
	}
	if !in.readWhole() {
		in.readClauses(text)
	}
	if in.Marks.Has(Doubtful) && in.acts() {
		return Intent{Request: in.Request, Err: in.Err, OneHand: in.OneHand, Marks: in.Marks & (DouDizhu | Another), Guess: &in, folded: folded}
	}
	return in
}

func isShort(text string) bool { return utf8.RuneCountInString(text) <= longestTalk }

// isLongHand reports whether cards can only be a hand: they make no play, and are too many for a slip.
func isLongHand(h cards.Hand) bool {
	_, play := cards.Classify(h)
	return !play && h.Len() > longestSlip
}

// acts reports whether an intent would change a game, or leave it, with no more said.
func (in *Intent) acts() bool {
	changes := []Kind{Position, Moves, Repair, Followed, Undo, Restart, Quit, GiveUp}
	return slices.Contains(changes, in.Kind) || in.Kind == Cards && !in.IsWhole() || in.Kind == Question && !in.Moves[0].Question
}

// classify tries the readings of a text from the most particular to the least.
func (in *Intent) classify(text string) {
	folded, short := in.folded, isShort(text)
	if takeaway.in(folded) && !in.Marks.Has(DouDizhu) {
		in.Kind = Takeaway
		return
	} else if anyRank.in(folded) && (arrange.in(folded) || analyze.in(folded) && in.Err != nil) {
		in.Kind = Arrange
		return
	}
	var tokens []token
	if short {
		tokens = scan(folded)
	}
	said := senseOf(tokens)
	plainer, rest, edits := paraphrase(folded, tokens)
	unsure := said.has(ask|query|supposed) || said.has(unreal) && !said.has(kind) // 不让出连对 is a ban
	edits = edits && short && !in.IsWhole() && !unsure
	if edits {
		leftover := (besideCorrection(rest) &^ (cardsSaid | counts)).bears() || strayCard.in(plainer)
		text, in.Marks = plainer, in.Marks|onlyIf(signs[Lacks].in(plainer), Lacks)|onlyIf(leftover, Doubtful)
	} else if held.in(folded) && !mends.in(folded) && !in.Marks.Has(Counted) {
		in.Marks |= Holds
	}
	amended, amendErr := parser.Amend(anyPosition, text)
	if !errors.Is(amendErr, parser.ErrNoAmendment) {
		in.Correction = text
	}
	switch {
	case !in.IsWhole() && !said.has(reason) && ruleTopic.in(folded) && ruleAsked.in(folded):
		in.Kind = Rules
		return
	case edits && !strings.Contains(plainer, "改成"): // which may as well be a repair
		in.Kind = Correction
		return
	case in.readMoves(tokens):
		if editsHand(amended, amendErr) && (in.Kind == Moves || in.Kind == Cards) { // 我补一张10 has a verb, but is no play
			in.Kind, in.Moves, in.Marks = Correction, nil, in.Marks|Doubtful
		}
		return
	}
	clause, unread := errors.AsType[*parser.ClauseError](amendErr)
	unknownRule := unread && clause.Variant == parser.UnknownVariant
	otherGame := unread && !unknownRule // 能管必须管
	sound := in.Err == nil || fails[*parser.Question](in.Err)
	faulty := in.IsWhole() && amendErr != nil || in.LacksUnseen() && said.has(cardsSaid)
	aboutGame := !short || said.has(cardsSaid|kind) || turnTopic.in(folded)
	hands := in.IsWhole() || in.OneHand != nil && aboutGame
	switch {
	case sound && heldByBoth.in(folded):
		if in.Kind, in.Marks = Position, in.Marks|Doubtful; in.Correction != "" {
			in.Kind = Correction
		}
	case sound, faulty:
		in.Kind, in.Marks = Position, in.Marks&^Doubtful
	case said.has(reason) && !in.IsWhole():
		in.Kind, in.Marks = Why, in.Marks|Reason|onlyIf(said.has(earlier) && !strings.ContainsAny(folded, "输错"), Earlier) // never a correction, whatever rule it names
	case short && !hands && (in.Correction == "" || unknownRule) && ruleRemark.in(folded) && !strings.ContainsAny(folded, "不没禁"):
		in.Kind = Rules // which recites those that hold, and says how to ban a kind
	case in.Correction != "" && aboutGame && (said.has(cardsSaid|kind) || !said.has(whatNow|wonders)):
		in.Kind = Correction
	case short && !hands && !otherGame && in.readPart(folded):
		return
	case !errors.Is(in.Err, parser.ErrNoCards):
		in.Kind = Position
	case unread:
		in.Kind, in.Correction = Correction, text
	}
	if short {
		in.doubt(said, unsure, unread)
	}
}

// doubt marks hands or a correction that may be something else. Unsure says that the words
// ask or suppose, and unread that the parser has found a rule which it cannot follow.
func (in *Intent) doubt(said sense, unsure, unread bool) {
	const fewCards = 4
	folded := in.folded
	few := utf8.RuneCountInString(strings.Join(anyRank().FindAllString(folded, -1), "")) <= fewCards
	// A card or two among other words is a remark, 他还有个2好烦, unless the words say that something was wrong.
	remark := few && said.has(unknown|ask|query|unreal|supposed|comments) && !said.has(kind) && !mends.in(folded)
	asked := in.Kind == Correction && (unsure && !said.has(mistake) || said.has(hedge) || said.has(wonders) && said.has(cardsSaid))
	plays := in.Kind == Position && !in.IsWhole() && in.Marks.Has(WithMoves) // more likely than the first of two hands
	if (remark || asked || plays) && !unread {
		in.Marks |= Doubtful
	}
	// 他顺子到8 and 两个癞子 are plays that only a game could make out.
	described := partOfPlay.in(folded) && !said.has(no|may) && (in.Kind == Position || in.Kind == Correction)
	wilds := wildWord.in(folded) && in.Kind == Position && in.OneHand == nil
	if few && !in.IsWhole() && (described || wilds) {
		in.Kind, in.Marks = Position, in.Marks|Doubtful
	}
}

// paraphrase puts a correction as the parser knows it, if players have other ways of saying it. Rest is the words that it leaves out.
func paraphrase(text string, tokens []token) (plainer, rest string, ok bool) {
	named := slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return !t.has(cardsSaid) })
	named = slices.CompactFunc(named, func(a, b token) bool { return lastRank(a.text) == lastRank(b.text) })
	who := speaksOf(text)
	ofOneRank := who != "" && len(named) == 1 && !strings.Contains(named[0].text, ",") && !beyondHand.in(text)
	for _, p := range paraphrases {
		at := p.said().FindStringSubmatchIndex(text)
		if at == nil {
			continue
		}
		switch plainer, rest := string(p.said().ExpandString(nil, p.as, text, at)), text[:at[0]]+" "+text[at[1]:]; {
		case p.sense == 0 && (anyRank.in(rest) || anyKind.in(rest)): // the rest may correct something too
			return p.said().ReplaceAllString(text, p.as), "", true
		case p.sense == 0:
			return plainer, rest, true
		case ofOneRank && p.sense.has(cardsSaid):
			return who + plainer + named[0].text, rest, true
		case ofOneRank && firstRank(named[0].text) == lastRank(named[0].text):
			return who + plainer + lastRank(named[0].text), rest, true
		}
	}
	return text, "", false
}

// speaksOf gives the player whose hand a text is about, if it names one. Beside another, 我 may only be the one who erred.
func speaksOf(text string) string {
	return cmp.Or(otherPlayer().FindString(text), onlyIf(strings.Contains(text, "我"), "我"))
}

// firstRank passes over a count: the 三 of 三个J is no rank.
func firstRank(said string) string {
	return anyRank().FindString(anyNumber().ReplaceAllString(said, ""))
}

func lastRank(said string) string {
	ranks := anyRank().FindAllString(said, -1)
	return ranks[len(ranks)-1]
}

// anyPosition stands for the game: whether a text is a correction at all does not depend on which.
var anyPosition = parser.Request{Position: cards.Position{Seats: 2, Hands: [cards.MaxSeats]cards.Hand{cards.Of(cards.Three, 1), cards.Of(cards.Four, 1)}}}

// editsHand reports whether a correction adds cards to a hand, or takes some out.
func editsHand(amended parser.Request, err error) bool {
	if unclear, ok := errors.AsType[*parser.UnclearError](err); ok {
		return unclear.Reason == parser.NotHeld
	}
	return slices.ContainsFunc(amended.Notes, func(n parser.Note) bool { return n.Kind == parser.Added || n.Kind == parser.Removed })
}

// Number reads a number in digits, or in Chinese up to 999.
func Number(written string) int {
	if n, err := strconv.Atoi(written); err == nil {
		return n
	}
	sum, digit := 0, 0
	for _, r := range strings.NewReplacer("两", "二", "俩", "二").Replace(written) {
		if unit := map[rune]int{'十': 10, '百': 100}[r]; unit > 0 {
			sum, digit = sum+max(digit, 1)*unit, 0
		} else {
			digit = 10*digit + slices.Index([]rune("零一二三四五六七八九"), r)
		}
	}
	return sum + digit
}

// readWhole finds a request that is all of a message.
func (in *Intent) readWhole() bool {
	said := bare(noComma().ReplaceAllString(in.folded, "不对是"))
	return isShort(in.folded) && in.take(slices.IndexFunc(requests, func(r request) bool { return r.whole != nil && r.whole.in(said) }))
}

// readPart finds a request among other words. To be sure, some clause must hold it with no other
// player, verb or question, and no clause a word that bears on it. An order may come with any reason: 太难了，重来.
func (in *Intent) readPart(text string) bool {
	i := slices.IndexFunc(requests, func(r request) bool { return r.part != nil && r.part.in(text) })
	if !in.take(i) || in.Kind == Correction {
		return i >= 0
	}
	const place = "◆" // of the request, and a filler
	plain, reasons := false, onlyIf(in.Kind != Followed, unknown)|onlyIf(in.Kind == Quit, no)
	for clause := range strings.FieldsFuncSeq(requests[i].part().ReplaceAllString(text, place), func(c rune) bool { return strings.ContainsRune(" ,.!;", c) }) {
		said := senseOf(scan(clause))
		plain = plain || strings.Contains(clause, place) && !said.has(unknown|verb|pass|comments|ask|may) && !otherPlayer.in(clause)
		in.Marks |= onlyIf((said&^reasons).bears() || said.has(kind), Doubtful)
		skipsCards := said.has(kind) || said.has(cardsSaid) && (said.has(no|unknown|unreal) || !strings.Contains(clause, place))
		if skipsCards && (in.Kind == Hint || in.Kind == Show) { // a verdict would seem to allow for them
			in.Kind = Talk
		}
	}
	in.Marks |= onlyIf(!plain, Doubtful)
	return true
}

func (in *Intent) take(request int) bool {
	if request >= 0 {
		r := requests[request]
		in.Kind, in.Command, in.Bid, in.Marks = r.kind, r.command, r.bid, in.Marks|r.marks
	}
	return request >= 0
}

func fails[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
