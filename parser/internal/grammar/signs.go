package grammar

import (
	"slices"
	"strings"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser/internal/lexicon"
)

// A sign is a mix of words, in any order, by which a clause that no sentence
// covers could bear on the game. "Deny|Only Act !Plea" is a Deny or an Only, with
// an Act, and no Plea.
type sign struct {
	needs       []lexicon.Class
	unless      lexicon.Class
	inQuestions bool // it holds even in a plain question
	variant     Variant
}

// signs are tried in order, so the variants come first.
var signs = []sign{
	variant("Handicap", Handicap), variant("Let Player Turns", Handicap), variant("SeveralWilds", SeveralWilds),
	variant("ChainedBombs", ChainedBombs), variant("RunFast", RunFast), variant("OtherGame", OtherGame),
	variant("MustBeat", MustBeat), variant("Must Beat !Kind|Cards|Topic", MustBeat),
	variant("Modal Deny|Must Pass|Skip !Talk|Player|Cards|Topic", MustBeat),

	// Cards, kinds of play, passing and the turn.
	always("Game|Cards|Topic|Stray|Plural|StandIn|Suit|Heading"),
	always("Figure Player|Act|Go|Play|Played|Has|Left|More|Kind|Add|Remove !Number"),
	always("Figure Modal|Must|Allow|Compare|Counts|IsNot|Lack|Gone|Else|Every !Number"),
	always("PlayLike Label Unknown !Talk|Plea"),
	always("Least Size !Talk|Setting"),
	stated("Size And|More|Add !Plea|Win"), // a card that is counted and not named
	stated("Kind|Rocket|Pass|Lead|Right|Turn|Last|Facing|NoTakers|Alone|Bare|Swap"),
	stated("Record !Plea|Ask"),
	stated("Player Act|Played|Ahead|Round|Size|Skip|Every|Opening|Later"),
	stated("Played Act !Number|Talk"),
	stated("Beat|Split Act !Talk|Plea|Ask|May|Win|Self|Unknown"),
	stated("Act Thing|Size|Compare|Whoever !Plea|Talk|Button"),
	stated("First Unknown|Whoever|Not !Ask|May|Win|Place|Plea|Talk"),
	stated("More OneOfTwo"),
	stated("Wrong Allow"),

	// What may or must be done.
	stated("Modal !Talk|Plea|Ask|May|Win|Self"),
	always("Must|Only Act|Go|Thing|Size|Count|Compare|Round|Ahead|Number !Talk"),
	stated("Deny|Must|Only Act|Size|Compare|Round|Ahead|Every"),
	stated("Modal Go|Thing|Count|Skip|Player !Plea|Win"),
	stated("Allow Act|Go|Size|Count|Compare|Every !Plea|Win"),
	stated("Allow Thing !Plea|Win|Talk"),
	stated("Need|If|When|Whoever|Not Beat|Split Act !Plea|Win|Talk"),
	stated("Need Act Count|Numeral|Number !Plea|Win|Talk"),
	stated("Every|Opening Act|Go|Thing|Size !Win"),
	stated("Chance Number Player|Act|Every"),
	stated("Compare Thing|Size|Counts|Win|Numeral|Whoever !Plea|Talk"),

	// How the game is won, and other games.
	stated("Win Size|Counts|Every !Self"),
	stated("Win Size|Counts Number|Size"),
	stated("Win Need|Within Number !Talk|Self|May|Ask"),
	stated("Win When|Whoever Act|Go|Thing|Left"),
	stated("Rules Unknown|Deny|Change !Standard|Plea"),
}

// unnamedCards are the signs that a hand has more cards than are written. They are no news where a hand is hidden.
var unnamedCards = []sign{
	always("Covered"),
	always("Size|Number|More|Else|Left|Thing Hidden"),
	stated("Size|Else|Left Unsure !Ask|Plea|Win|Act|Go"),
}

// stated makes a sign that a plain question does not give.
func stated(source string) (s sign) {
	for names := range strings.FieldsSeq(source) {
		set := classes(strings.ReplaceAll(strings.TrimPrefix(names, "!"), "|", " "))
		if names[0] == '!' {
			s.unless = set
		} else {
			s.needs = append(s.needs, set)
		}
	}
	return s
}

func always(source string) sign { return variant(source, UnknownVariant) }

func variant(source string, v Variant) sign {
	s := stated(source)
	s.variant, s.inQuestions = v, true
	return s
}

// bearsOnGame reports whether the loose words give any sign, and the variant that they name.
func (c *clause) bearsOnGame() (Variant, bool) {
	present, question := c.signClasses(), c.isPlainQuestion()
	given := func(s sign) bool {
		return (s.inQuestions || !question) && !present.Has(s.unless) && hasAll(present, s.needs)
	}
	if i := slices.IndexFunc(signs, given); i >= 0 {
		return signs[i].variant, true
	}
	return UnknownVariant, slices.ContainsFunc(unnamedCards, given) && !slices.ContainsFunc(c.parts, part.hidesHand)
}

// hidesHand reports whether the part gives only a hand's size, or the cards that are still out.
func (p part) hidesHand() bool {
	return p.is(Unseen) || p.is(Holds) && p.words.has(isSize) && !p.words.has(isCards)
}

var (
	inQuestion = classes("Small Ask May Win Plea Talk Label Act Go Play Beat Pass Skip Kind Count Lead Facing Thing Has InHand " +
		"Opening Record Order Due Allow Or And Ahead Colon Open Close Plan Measure")
	asks, isLead, isPlayLike = classes("Ask May"), classes("Lead Ahead"), classes("Figure PlayLike")
)

// isPlainQuestion reports whether the words only ask: 炸弹怎么拆 lays down no rule, but 炸弹最小怎么赢 does.
func (ws words) isPlainQuestion() bool {
	givesLead := ws.has(isLead) && ws.has(isPlayer)
	return ws.has(asks) && ws.only(inQuestion) && !givesLead
}

// signClasses gives the classes of the words, and of any digits that follow them.
// Digits are a Figure if they could be cards, and otherwise only a Number.
func (c *clause) signClasses() (all lexicon.Class) {
	if after, _ := c.neighbour(1); after.isRow() && after.statements[0].Is(Number) {
		all = figureClass(after.words.find(isCards), lexicon.Class{})
	}
	ofPlay := c.has(isPlayer.With(isVerb))
	for i := range c.words {
		w := &c.words[i]
		hasUnit := c.words.at(i+1).Is(isUnknown) && !ofPlay            // 7辆车
		countsThings := w.Is(isPiece) && w.Is(isSize) && !w.Is(isBody) // 没一个会的
		switch {
		case w.Is(isFigure) && hasUnit, countsThings:
			all = all.With(isNumber)
		case w.Is(isFigure):
			all = all.With(figureClass(w, isNumber))
		default:
			all = all.With(w.Class)
		}
	}
	return all
}

// figureClass tells digits that could be a play, or at least cards as people list them, from any other.
func figureClass(w *word, other lexicon.Class) lexicon.Class {
	c := w.list.Sum()
	if c[cards.Ace] > 0 || c.Len() > 6 || slices.Max(c[:]) > 4 {
		return other
	}
	h, _ := c.Hand() // no rank has more than four
	if _, isPlay := cards.Classify(h); isPlay {
		return isPlayLike
	}
	return isFigure
}
