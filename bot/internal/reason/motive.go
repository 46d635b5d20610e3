package reason

import (
	"context"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
	"github.com/canju/canju/parser"
)

// Aim says in a phrase what a play is for, where hands are hidden and the mover's is open.
func Aim(ctx context.Context, l text.Lang, h cards.Hidden, play cards.Play) string {
	m := explain.Aim(ctx, h, play)
	other, seat := cardwords.Play(l, m.Play), neighbour(l, h.Known, m.Seat)
	left := l.Count(m.Plays, "还剩%d手", "還剩%d手", "%d play is left", "%d plays are left")
	var splitting string
	if !m.Play.IsPass() {
		splitting = l.Say("拆开%s来抢牌权：", "拆開%s來搶牌權：", "it splits %s to fight for the lead: ", other)
	}
	switch m.Kind {
	case explain.LastPlay:
		return l.Say("一手出完", "一手出完", "it empties your hand")
	case explain.NoChoice:
		return l.Say("没有牌管得上", "沒有牌管得上", "nothing you hold beats it")
	case explain.LetsPartner:
		return l.Say("这是队友的牌，让他走", "這是隊友的牌，讓他走", "it is your partner's play, so let it stand")
	case explain.KeepsWhole:
		return l.Say("要管得拆%s，不值", "要管得拆%s，不值", "beating it is not worth splitting %s", other)
	case explain.KeepsBack:
		return l.Say("%s留到后面用", "%s留到後面用", "keep %s for later", other)
	case explain.FeedsPartner:
		return l.Say("队友只剩%d张，送最小的给他", "隊友只剩%d張，送最小的給他", "your partner is down to %d, so feed the lowest", h.Size(m.Seat))
	case explain.HoldsOff:
		if h.Size(m.Seat) == play.Cards.Len() {
			return l.Say("%s只剩%d张，用最大的顶住", "%s只剩%d張，用最大的頂住", "%s is down to %d, so play your highest", seat, h.Size(m.Seat))
		}
		return l.Say("%s只剩%d张，换个牌型不让他一手走完", "%s只剩%d張，換個牌型不讓他一手走完", "%s is down to %d, so avoid plays of that size", seat, h.Size(m.Seat))
	case explain.Unanswerable:
		return splitting + l.Say("外面没有牌管得上，出完%s", "外面沒有牌管得上，出完%s", "nothing still out beats it, and %s", left)
	case explain.OnlyBombs:
		return splitting + l.Say("外面除了炸弹都管不上，出完%s", "外面除了炸彈都管不上，出完%s", "only a bomb can beat it, and %s", left)
	case explain.TakesOver:
		return l.Say("炸了抢牌权，之后%s", "炸了搶牌權，之後%s", "the bomb fights for the lead, and %s", left)
	case explain.KeepsTop:
		if !h.Known.Leading() {
			return l.Say("管得上，还留着%s收牌权", "管得上，還留著%s收牌權", "it beats the table and keeps %s to win the lead", other)
		}
		return l.Say("先走小的，留%s收回牌权", "先走小的，留%s收回牌權", "the lower goes first, with %s kept to win back the lead", other)
	case explain.TopsLandlord:
		return l.Say("顶住地主，不让他顺小牌", "頂住地主，不讓他順小牌", "it keeps the landlord from shedding low cards")
	case explain.ShedsLowest:
		return l.Say("小牌难跟，趁有牌权先走，出完%s", "小牌難跟，趁有牌權先走，出完%s", "low cards seldom get to follow, and %s", left)
	case explain.Shortens:
		if h.Known.Leading() {
			return l.Say("走这手不用拆牌，出完%s", "走這手不用拆牌，出完%s", "it goes without breaking the hand up, and %s", left)
		}
		return l.Say("不拆牌就管得上，出完%s", "不拆牌就管得上，出完%s", "it beats the table without breaking the hand up, and %s", left)
	case explain.GivesUpASet:
		return l.Say("拆了%s也值得出，出完%s", "拆了%s也值得出，出完%s", "it is worth splitting %s, and %s", other, left)
	default:
		return l.Say("出完%s", "出完%s", "then %s", left)
	}
}

// Flaw says in a phrase what is wrong with a play beside a better one. It is empty if nothing can be named.
func Flaw(ctx context.Context, l text.Lang, h cards.Hidden, play, better cards.Play) string {
	m := explain.Flaw(ctx, h, play, better)
	switch seat := neighbour(l, h.Known, m.Seat); m.Kind {
	case explain.BeatsPartner:
		return l.Say("压了队友的牌", "壓了隊友的牌", "it beat your partner")
	case explain.RisksLastPlay:
		return l.Say("%s只剩%d张，可能正好接走", "%s只剩%d張，可能正好接走", "%s was down to %d, and might go out on it", seat, h.Size(m.Seat))
	case explain.BreaksUp:
		return l.Say("拆了%s", "拆了%s", "it split %s", cardwords.Play(l, m.Play))
	case explain.GivesWay:
		return l.Say("放过了%s的%s", "放過了%s的%s", "it let %s keep %s on the table", seat, cardwords.Play(l, h.Known.Table))
	case explain.SpendsBomb:
		return l.Say("炸弹用早了", "炸彈用早了", "it spent a bomb too soon")
	case explain.SpendsTop:
		return l.Say("大牌用早了", "大牌用早了", "it spent high cards too soon")
	case explain.Lengthens:
		return l.Count(m.Plays, "手数更多，还剩%d手", "手數更多，還剩%d手", "it left %d play, which is more", "it left %d plays, which is more")
	default:
		return ""
	}
}

// neighbour is what the mover calls an opponent.
func neighbour(l text.Lang, p cards.Position, s cards.Seat) string {
	if p.Seats < cards.MaxSeats {
		return cardwords.The(l, cardwords.Role(l, parser.Opponent))
	}
	return cardwords.TheSeat(l, endgame.Endgame{Position: p}, s)
}
