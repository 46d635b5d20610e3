package solving

import (
	"strings"
	"time"

	"github.com/canju/canju/bot/internal/answerwords"
	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/solve"
	"github.com/canju/canju/parser"
)

var (
	aboutSolve      = text.Phrase{"解残局：谁能赢，怎么出", "解殘局：誰能贏，怎麼出", "Solve an endgame: who wins, and how"}
	sayNoGame       = text.Phrase{"现在没有进行中的牌局。", "現在沒有進行中的牌局。", "No game is in progress."}
	sayStopping     = text.Phrase{"好，不算了。", "好，不算了。", "Fine, I have stopped."}
	sayPlayOn       = text.Phrase{"这局太大了。先打几手，牌少了再发给我。", "這局太大了。先打幾手，牌少了再發給我。", "This one is too large. Make a few plays, and send it again with fewer cards."}
	solveAgainLabel = text.Phrase{"重新算", "重新算", "Solve it after all"}
	sayByReply      = text.Phrase{"（请回复这条消息）", "（請回覆這則訊息）", " (Reply to this message.)"}
)

// sayOtherHand takes one hand alone and asks for the other.
func sayOtherHand(l text.Lang, h parser.Hand) text.Text {
	owner, ask := l.Say("收到一手牌", "收到一手牌", "One hand"), l.Say("另一方的牌呢？", "另一方的牌呢？", "What does the other side hold?")
	if h.Role != parser.Unnamed {
		owner = cardwords.Role(l, h.Role)
	}
	if h.Role == parser.Opponent {
		ask = l.Say("你的牌呢？", "你的牌呢？", "What do you hold?")
	}
	const dealt = 17
	hidden := l.Plain("看不到的话写张数，比如「下家17张 上家17张」。", "看不到的話寫張數，比如「下家17張 上家17張」。", `If you can't see it, give the sizes: "next farmer 17 cards, previous farmer 17 cards".`)
	return text.Lines(cardwords.Held(l, owner, h.Cards), l.Plain("%s接着发给我就行。", "%s接著發給我就行。", "%s Send it next.", ask), text.If(h.Cards.Len() >= dealt, hidden))
}

// sayQuestion is a position without its answer, for someone else to think about.
func sayQuestion(l text.Lang, e endgame.Endgame) text.Text {
	return text.Paragraphs(l.Bold("🃏 斗地主残局：%s，能赢吗？", "🃏 鬥地主殘局：%s，能贏嗎？", "🃏 A Dou Dizhu endgame. %s: is it a win?", cardwords.Turn(l, e)), cardwords.Hands(l, e))
}

// sayTeaser is the question with its answer under a spoiler.
func sayTeaser(l text.Lang, e endgame.Endgame, x solve.Explanation) text.Text {
	return text.Paragraphs(sayQuestion(l, e), text.Hide(text.Lines(text.Plain(answerwords.Headline(l, e, x)), answerwords.Solution(l, e, x))))
}

// swapLabel is the button that lets the next seat lead.
func swapLabel(l text.Lang, e endgame.Endgame) string {
	if e.NamedByOrder() {
		return l.Say("交换先后手", "交換先後手", "Swap the lead")
	}
	return l.Say("换%s先出", "換%s先出", "Let %s lead", cardwords.TheSeat(l, e, e.Position.Next(e.Position.Turn)))
}

func takeOutLabel(l text.Lang, played cards.Play) string {
	return l.Say("手牌里去掉刚出的 %s", "手牌裡去掉剛出的 %s", "Take the played %s out of the hand", cardwords.Counts(l, played.Cards.Counts()))
}

// longerLabel is the button that searches for longer.
func longerLabel(l text.Lang, limit time.Duration) string {
	return l.Say("再算%g秒", "再算%g秒", "Try for %g s", limit.Seconds())
}

func sayTryingLonger(l text.Lang, e endgame.Endgame, limit time.Duration) text.Text {
	return text.Paragraphs(l.Plain("⏳ 再算%g秒。不想等就说「不算了」。", "⏳ 再算%g秒。不想等就說「不算了」。", `⏳ Trying for %g s. Say "stop" if you would rather not wait.`, limit.Seconds()),
		answerwords.Position(l, e))
}

func sayStopped(l text.Lang, e endgame.Endgame) text.Text {
	return text.Paragraphs(l.Bold("⏹ 已停止，胜负未定", "⏹ 已停止，勝負未定", "⏹ Stopped, so there is no verdict"), answerwords.Position(l, e))
}

// madeLabel is the button by which the player says that they have made a play.
func madeLabel(l text.Lang, play cards.Play) string {
	if play.IsPass() {
		return l.Say("我不出", "我不出", "I pass")
	}
	return l.Say("我出 %s", "我出 %s", "I play %s", cardwords.Play(l, play))
}

// sayAllInOne tells a guest how to ask.
func sayAllInOne(l text.Lang, mention string) text.Text {
	return text.Lines(l.Plain(
		"我不在这个聊天里，一次只看一条消息。请 @ 我，并在同一条里写上双方的牌，比如：",
		"我不在這個聊天裡，一次只看一則訊息。請 @ 我，並在同一則裡寫上雙方的牌，比如：",
		"I'm not in this chat, and see one message at a time. @ me with both hands in the same message, such as:"),
		text.Code(strings.TrimSpace(mention+" "+readwords.Sample(l))))
}
