// Package answerwords words a position's answer, proven or estimated, for chats,
// pictures, the viewer and the command line alike.
package answerwords

import (
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/solve"
	"github.com/canju/canju/parser"
)

// MostOthers is how many other winning plays an answer names.
const MostOthers = 6

// Answer is the reply to a solved position: the verdict, the hands as they were
// understood, the line, and what else is known.
func Answer(l text.Lang, e endgame.Endgame, notes []parser.Note, x solve.Explanation) text.Text {
	return text.Paragraphs(text.Bold(Headline(l, e, x)), text.Lines(cardwords.Hands(l, e), readwords.Remarks(l, notes)), Solution(l, e, x))
}

// Headline is an answer's first line. Its words are about the side to move, and
// its mark about the asker.
func Headline(l text.Lang, e endgame.Endgame, x solve.Explanation) string {
	p := e.Position
	side, won := cardwords.Side(l, e, p.Turn), x.Verdict == cards.Win
	switch mine := p.SameSide(e.Player(), p.Turn); {
	case mine && won:
		return l.Say("✅ %s必胜：%s", "✅ %s必勝：%s", "✅ A sure win for %s: %s", cardwords.The(l, side), firstPlay(l, e, x.Winning[0]))
	case mine:
		return l.Say("❌ %s必败：怎么出都赢不了", "❌ %s必敗：怎麼出都贏不了", "❌ %s: a sure loss, whatever is played", moving(l, e))
	case won:
		return l.Say("❌ %s必胜，%s赢不了", "❌ %s必勝，%s贏不了", "❌ %s: a sure win, so %s cannot win", moving(l, e), cardwords.TheSide(l, e, e.Player()))
	}
	return l.Say("✅ %s必败，%s能赢", "✅ %s必敗，%s能贏", "✅ %s: a sure loss, so %s can win", moving(l, e), cardwords.TheSide(l, e, e.Player()))
}

// moving is the mover as the subject of a verdict: 地主先出, or 下家先出，农民.
func moving(l text.Lang, e endgame.Endgame) string {
	mover, side := cardwords.Seat(l, e, e.Position.Turn), cardwords.Side(l, e, e.Position.Turn)
	switch {
	case mover != side:
		return l.Say("%s，%s", "%s，%s", "%s, for %s", cardwords.Turn(l, e), cardwords.The(l, side))
	case l == text.English || e.Position.Leading() && !e.NamedByOrder():
		return cardwords.Turn(l, e)
	case e.Position.Leading():
		return mover
	}
	return cardwords.Turn(l, e) + "，"
}

func firstPlay(l text.Lang, e endgame.Endgame, play cards.Play) string {
	p := e.Position
	var advice string
	switch {
	case play.IsPass():
		advice = l.Say("这手先不出", "這手先不出", "pass for now")
	case p.Leading():
		advice = l.Say("先出 %s", "先出 %s", "lead %s", cardwords.Play(l, play))
	default:
		advice = l.Say("出 %s", "出 %s", "play %s", cardwords.Play(l, play))
	}
	if mover := cardwords.Seat(l, e, p.Turn); mover != cardwords.Side(l, e, p.Turn) {
		return l.Say("%s%s", "%s%s", "%s should %s", cardwords.The(l, mover), advice)
	}
	return advice
}

// Solution is what follows the hands in an answer.
func Solution(l text.Lang, e endgame.Endgame, x solve.Explanation) text.Text {
	only := x.Only
	if slices.Equal(only, []int{0}) { // otherWins says as much
		only = nil
	}
	line := cardwords.Line(l, e, x.Line, only...)
	if x.Verdict == cards.Loss && line != nil {
		line = text.Lines(l.Plain("最难缠的打法也会这样输：", "最難纏的打法也會這樣輸：", "Even the best try loses:"), line)
	}
	lost := e.Position.SameSide(e.Player(), e.Position.Turn) == (x.Verdict == cards.Loss)
	check := l.Plain(
		"游戏里的关卡都有解。如果这是关卡，请核对一下牌和谁先出。",
		"遊戲裡的關卡都有解。如果這是關卡，請核對一下牌和誰先出。",
		"An app's levels can all be won. If this is one, check the cards and who leads.")
	return text.Paragraphs(line, replies(l, e, x), text.Lines(otherWins(l, e, x), second(l, e, x), text.If(lost, check)))
}

func replies(l text.Lang, e endgame.Endgame, x solve.Explanation) text.Text {
	if len(x.Replies) == 0 {
		return nil
	}
	rows := []text.Text{l.Plain("第一手之后：", "第一手之後：", "After the first play:")}
	for _, r := range x.Replies {
		answer := cardwords.Does(l, e, r.Then)
		if left := e.Position.Apply(x.Winning[0]).Hands[r.Then.Seat]; len(e.Position.Rules.Plays(left, r.If.Play)) == 0 {
			answer = l.Say("%s要不起", "%s要不起", "%s can't beat it", cardwords.TheSeat(l, e, r.Then.Seat))
		}
		rows = append(rows, l.Plain("若%s，%s", "若%s，%s", "If %s, %s", cardwords.Does(l, e, r.If), answer))
	}
	return text.Lines(rows...)
}

func otherWins(l text.Lang, e endgame.Endgame, x solve.Explanation) text.Text {
	if x.Verdict != cards.Win || len(e.Position.Plays()) == 1 {
		return nil
	}
	others := cardwords.Distinct(x.Winning)[1:]
	named := cardwords.Plays(l, others[:min(len(others), MostOthers)])
	switch {
	case len(x.Winning) == 1 && x.Complete:
		return l.Plain("第一手只有这一种出法能赢。", "第一手只有這一種出法能贏。", "No other first play wins.")
	case len(others) == 0:
		return nil
	case len(others) > MostOthers || !x.Complete:
		return l.Plain("第一手这样也能赢：%s……", "第一手這樣也能贏：%s……", "Other first plays that win: %s…", named)
	}
	return l.Plain("第一手这样也能赢：%s。", "第一手這樣也能贏：%s。", "Other first plays that win: %s.", named)
}

// second says whether a side that loses on the lead would win by moving second.
func second(l text.Lang, e endgame.Endgame, x solve.Explanation) text.Text {
	p := e.Position
	other := p.Next(p.Turn)
	if p.SameSide(other, p.Turn) {
		other = p.Next(other)
	}
	leader, side := cardwords.TheSeat(l, e, other), cardwords.TheSide(l, e, p.Turn)
	if e.NamedByOrder() {
		leader, side = l.Say("另一方", "另一方", "the other side"), l.Say("这手牌", "這手牌", "this hand")
	}
	switch x.Second {
	case cards.Win:
		return l.Plain("如果改由%s先出，%s就能赢。", "如果改由%s先出，%s就能贏。", "If %s led instead, %s would win.", leader, side)
	case cards.Loss:
		return l.Plain("就算改由%s先出，%s也赢不了。", "就算改由%s先出，%s也贏不了。", "Even if %s led, %s would lose.", leader, side)
	default:
		return nil
	}
}

// OutOfTime is the reply to a position that was not solved within the limit.
func OutOfTime(l text.Lang, e endgame.Endgame, notes []parser.Note, limit time.Duration) text.Text {
	return text.Paragraphs(
		l.Bold("⌛ 算了%g秒还没算完，胜负未定", "⌛ 算了%g秒還沒算完，勝負未定", "⌛ I ran out of time after %g s, so there is no verdict yet", limit.Seconds()),
		text.Lines(Position(l, e), readwords.Remarks(l, notes)))
}

// CutShort goes under a verdict that left too little time for the rest.
func CutShort(l text.Lang) text.Text {
	return l.Plain("⌛ 胜负已定，但时间用完了，打法和理由可能不全。", "⌛ 勝負已定，但時間用完了，打法和理由可能不全。",
		"⌛ The verdict is proven, but time ran out, so the plays and the reason may be incomplete.")
}

// Position shows the hands with who is to move.
func Position(l text.Lang, e endgame.Endgame) text.Text {
	return text.Lines(cardwords.Hands(l, e), text.Plain(cardwords.Turn(l, e)))
}
