// Package intent reads a message into what its writer wants. Of a game it needs at most
// the wild rank: whether a play is legal, or whose it is, is for the game to say. Package
// parser reads the cards; the words of the conversation around them are in
// words.go, where a new way of saying something is one more alternative.
package intent

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// Kind is what a message wants. With the focus, it decides who gets the message.
type Kind uint8

// The kinds that say something about cards.
const (
	Talk       Kind = iota // nothing that was understood
	Position               // hands, whole or not: see Request and Err
	Cards                  // cards with no verb: Moves to one who is at a game, else a Position
	Correction             // a change to a position or its rules, for parser.Amend
	Moves                  // plays and passes that were made
	Repair                 // Moves in place of what was told before: 点错了 他出的是K
	Question               // about Moves that were not made: 能出3吗, 为啥不先出对7
	Bid                    // 2分, 不叫
	Arrange                // a request to arrange one hand
	Takeaway               // a take-away game
	Rules                  // a question about what may be played
	Command                // a slash command in plain words: 帮助

	// The kinds that a button would do.

	Show     // the game as it stands
	Resume   // go back to the game that was put aside
	Followed // the advised play was made
	Undo
	Restart
	Quit
	GiveUp
	Hint
	Why
	List // every play, marked
	Crib
	Count // the cards still out
	Review
	Follow // be coached
	Step   // step through the line
	Try    // play against the bot
	Picture
	Thanks
	Call   // 叫地主
	Rob    // 抢地主
	Double // 加倍, or with no Bid 不加倍
	Away   // 托管, which Resume ends
	Redo   // 取消撤回
)

// NeedsGame reports whether a kind means nothing unless a game is in progress.
func (k Kind) NeedsGame() bool { return k == Moves || k == Repair || k == Question || k >= Show }

// Intent is one message, read.
type Intent struct {
	Kind Kind

	// Request and Err are what parser.Parse makes of the text, whatever its Kind.
	Request parser.Request
	Err     error
	OneHand *parser.OneHandError // Err, if it is of that type

	// Correction is the text for parser.Amend, if it is one. Moves may be a forgotten table play too.
	Correction string

	// Bans is a correction of the rules that comes with Moves: 顺子不让出，我出了3.
	Bans string

	// Guess is what Talk would mean, were it not Doubtful. It is to be asked about, never done.
	Guess *Intent

	// Moves is set for Cards, Moves, Repair and Question.
	Moves []Move
	// Wrong is the play that a Repair denies, if it names one: the Q of 不是Q是K.
	Wrong *parser.Move
	Marks Marks

	Turn    int    // which of a seat's plays is asked about or repaired, counted from 1; 0 if none is named
	Bid     int    // 0 for a pass
	Command string // without the slash

	folded string     // the text
	wild   cards.Wild // of the game that it was read for
}

// Move is a play or a pass, as a message tells of it.
type Move struct {
	parser.Move
	// Shape is the kinds that the play may be of, where it names only some of its cards, or none: 他炸了.
	Shape cards.Kinds
}

// IsPass reports whether the move is a pass, and not a play whose cards go unsaid.
func (m Move) IsPass() bool { return m.Shape == 0 && m.Move.IsPass() }

// Marks are shades of meaning, which settle what the cards alone leave open.
type Marks uint64

// The marks.
const (
	Earlier    Marks = 1 << iota // it is about a play that was told before
	Restated                     // 他出的是K is the next play or else a repair
	Reason                       // a Question asks why, and not only whether
	MayBeDone                    // 过了: a pass, or a level cleared
	AsItStands                   // a Correction describes the hands now, and not as they began
	Twice                        // an Undo of two steps
	Cheer                        // Cards that may be none: 666
	Counted                      // a Correction says how many there are of a rank: 他只有一个2
	WithMoves                    // a Correction tells of a play as well
	Unsure                       // whose the first move is, or what play it is, was perhaps said but not understood
	Possessive                   // 他的Q, which may be a card in his hand
	Verb                         // some move has a verb
	Beats                        // some verb says that a play was beaten: 压
	Doubtful                     // some word may turn it into something else. Only a Correction or a Question keeps its Kind then
	Planned                      // Moves that are about to be made: 我要出K
	OfTurn                       // it names a turn: 上一手
	Later                        // a Question about a later turn of the line: 后面为啥出对2
	OfOthers                     // it speaks of how another player plays, and not of the writer
	Swapped                      // a Repair may name the right cards first: 我把6打成9了
	Reversed                     // two players were mixed up: 说反了
	ThisOne                      // the writer makes the play that was last asked about: 那就出这个
	Besides                      // 他还有对J may add cards, or remark on those that are there
	Another                      // the writer goes on to another game: 下一关
	Retracts                     // it opens by saying that something was wrong
	Anew                         // 对方应该是KK corrects a hand, and begins no new position
	DouDizhu                     // it names a seat, a joker or cards, and so is no take-away game
	Resigns                      // a GiveUp that says 认输 and no more
	Complains                    // Talk that finds fault with the bot
	Blocked                      // Talk that says that the writer's app refuses a play: 出不了
	Waits                        // Talk that asks for a moment
	Denies                       // Talk that denies a play, and names no other: 不是Q
	Quoted                       // the message is also what follows its Command: 闯关 is /puzzle 闯关
	Agrees                       // a Show that says no more than 好
	Recap                        // a Show that asks what has been played
	ToSlip                       // an Undo to before the play that lost
	AboutWild                    // Rules that ask what wild cards do
	Holds                        // a hand is said to have some cards, which need not be all: 他有个A
	Lacks                        // a Correction says that a hand has none of a rank: 他没有2
	Doubts                       // Talk that asks whether the advice is sound
	Won                          // Thanks that say that the game was won
	Praises                      // Thanks that only praise
	Kickers                      // the cards of a move are only its kickers: 带的是6
	AsFarmer                     // the writer says that they are a farmer, or speaks of their partner
	Decides                      // it is put as the writer's own choice: 那就过
	Recalls                      // it points at something past: 刚才那个
	Departs                      // the writer did not follow the advice
	Qualified                    // more is said of a play than its kind: 大的对子
	OneCard                      // one card is singled out: 那个6
	Lifts                        // a Correction that allows again what was banned, and names no kind: 取消禁用
	MyTurn                       // a Show that says that the turn has come round: 到我了
	Relative                     // 我下家 counts seats from the writer's, and not from the landlord's
	Splits                       // it speaks of breaking up cards: 为啥拆对7
	OfLength                     // a rule gives a kind of play another length, which the engine cannot: 顺子最少6张
	SetsUp                       // it speaks of the rules, or of the lead
	OnTurn                       // it says whose turn it is: 该我出
	Leads                        // it says who plays first: 我先出
)

// Has reports whether any of the given marks is set.
func (m Marks) Has(marks Marks) bool { return m&marks != 0 }

// IsWhole reports whether the text reads as all the hands of a position, sound or not.
func (in Intent) IsWhole() bool {
	if clause, ok := errors.AsType[*parser.ClauseError](in.Err); ok {
		return clause.Standard != nil
	}
	return in.Err == nil || fails[*parser.Question](in.Err) || fails[*parser.DealError](in.Err)
}

// LacksUnseen reports whether the text is a game with hidden hands that only wants the cards still out.
func (in Intent) LacksUnseen() bool {
	unclear, ok := errors.AsType[*parser.UnclearError](in.Err)
	return ok && unclear.Reason == parser.NoUnseen
}

// Meant is the intent or, for Talk, its Guess: for one who has no game that a wrong guess could change.
func (in Intent) Meant() Intent { return *cmp.Or(in.Guess, &in) }

// MayBeHands reports whether Cards are as likely a position as plays: 我 3 对方 4.
func (in Intent) MayBeHands() bool { return in.Kind == Cards && len(in.Moves) > 1 && in.IsWhole() }

// IsShort reports whether the text reads as hands that all have few enough cards to be plays, told rightly or not.
func (in Intent) IsShort() bool {
	return in.Err == nil && !slices.ContainsFunc(in.Request.Position.Hands[:], isLongHand)
}

// Size gives how many cards a message says that a hand has left: 对方剩5张了. Who holds only the player, if one is named.
func (in Intent) Size() (who Move, size int, stated bool) {
	found := cardsLeft().FindStringSubmatch(in.folded)
	switch {
	case found == nil, found[1] == "" && found[2] == "就", senseOf(scan(in.folded)).has(supposed | unreal): // 他出K，就一张
		return who, 0, false
	case found[1] != "":
		m, _ := new(report).parse(phrase{who: scan(found[1])[1].text, before: pass})
		who = m.Move
	case len(in.Moves) > 0:
		who = in.Moves[len(in.Moves)-1]
	}
	return who, Number(found[3]), true
}

// Cheers reports whether Cards are a cheer such as 666, and no play from a hand.
func (in Intent) Cheers(hand cards.Hand) bool {
	if in.Kind != Cards || !in.Marks.Has(Cheer) {
		return false
	}
	said, err := in.Moves[0].Cards.Hand()
	return err != nil || !hand.Holds(said)
}

// MayMend reports whether the message is of a kind that can be a second thought on a correction.
func (in Intent) MayMend() bool {
	return in.Kind == Undo || in.Kind == Repair || in.Kind == Correction && in.Marks.Has(Retracts)
}

// Mends gives what would take the place of an earlier correction, if this message may be about it. After
// 对方还有个K, 说错了是Q gives 对方还有个Q, and an Undo or a Correction that retracts gives itself.
func (in Intent) Mends(correction string) (Intent, bool) {
	folded := parser.Fold(correction)
	if part := mendsPart().FindStringSubmatch(in.folded); part != nil && in.Kind == Undo { // 说错了是三带二, or 是一个
		wrong := cmp.Or(onlyIf(part[1] != "", anyKind().FindString(folded)), onlyIf(part[2] != "", anyNumber().FindString(folded)))
		return read(strings.Replace(folded, wrong, part[1]+part[2], 1), parser.Defaults{}, in.wild).Meant(), wrong != ""
	} else if in.Kind != Repair {
		return in, in.MayMend()
	}
	named := anyCards().FindAllStringIndex(folded, -1)
	m := in.Moves[0]
	otherHand := m.Role != parser.Unnamed && otherPlayer.in(in.folded) != otherPlayer.in(folded)
	if named == nil || len(in.Moves) > 1 || m.Move.IsPass() || otherHand || in.Marks.Has(Verb|OfTurn) {
		return in, false
	}
	from, to := named[len(named)-1][0], named[len(named)-1][1]
	if was, _ := parser.ParseHand(folded[from:to]); in.Wrong != nil && was.Cards != in.Wrong.Cards {
		return in, false
	} else if m.Cards.Len() == 1 { // 两个K becomes 两个Q
		from += anyRank().FindStringIndex(folded[from:to])[0]
	}
	right := m.Cards.String() + onlyIf(m.Joker, "王")
	return read(folded[:from]+right+folded[to:], parser.Defaults{}, in.wild).Meant(), true
}

// Denial reports whether the message says that a play was wrong, and not what was right. It gives the cards denied, if any.
func (in Intent) Denial() (wrong cards.Counts, ok bool) {
	said := in.Meant()
	if said.Wrong != nil {
		return said.Wrong.Cards, in.Kind == Talk && said.Kind == Undo
	} else if in.Marks.Has(Denies) {
		named, _ := parser.ParseHand(anyCards().FindString(in.folded))
		return named.Cards, true
	}
	return wrong, in.Kind == Talk && said.Kind == Undo && !senseOf(scan(in.folded)).has(unknown|cancels)
}

// After reads cards alone as what was right, if the message before was a Denial: 不是7, and then Q.
func (in Intent) After(wrong cards.Counts) Intent {
	denial := cmp.Or(onlyIf(wrong.Len() > 0, "不是"+wrong.String()), "错了")
	said := in.Meant()
	if len(said.Moves) != 1 || said.Marks.Has(Verb) || said.Kind != Cards && said.Kind != Moves {
		return in
	}
	both := read(denial+",是"+strings.TrimPrefix(in.folded, "是"), parser.Defaults{}, cards.NoWild).WithWild(in.wild)
	if both.Meant().Kind != Repair {
		return in
	}
	return both
}

// Play gives the one move of a message that tells of the writer's own play, or names nobody.
func (in Intent) Play() (parser.Move, bool) {
	if m := in.Moves; len(m) == 2 && m[0].Shape != 0 && m[0].Role == parser.Unnamed && m[1].IsPass() { // 顺子要不起
		in.Moves = m[1:]
	}
	if len(in.Moves) != 1 || in.Moves[0].Shape != 0 {
		return parser.Move{}, false
	}
	m := in.Moves[0].Move
	return m, !m.Partner && (m.Role == parser.Unnamed || m.Role == parser.Me)
}
