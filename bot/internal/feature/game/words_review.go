package game

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/reason"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/match"
	"github.com/canju/canju/engine/robot"
)

// pointMark numbers a turning point, from 0.
func pointMark(i int) string { return string(rune('①' + i)) }

// sayReview words the review of a finished game, as its player saw it last.
func sayReview(ctx context.Context, l text.Lang, v match.View, r robot.Review) text.Text {
	parts := []text.Text{
		text.Lines(
			l.Bold("🔍 复盘（只按你当时看得到的牌来评）", "🔍 覆盤（只按你當時看得到的牌來評）", "🔍 Review, by what you could see at the time"),
			text.Plain(sayBidReview(l, v, r.Bid))),
		sayMoves(l, v, r.Turning),
	}
	for i, point := range r.Turning {
		parts = append(parts, sayTurningPoint(ctx, l, i, point))
	}
	switch {
	case !r.Complete:
		parts = append(parts, l.Plain("开头几手没来得及评。", "開頭幾手沒來得及評。", "There was no time to judge the first turns."))
	case len(r.Turning) == 0 && hasPlayed(v):
		parts = append(parts, l.Plain("👍 按你当时知道的，没有哪一手明显出错。", "👍 按你當時知道的，沒有哪一手明顯出錯。", "👍 On what you knew, no play was clearly wrong."))
	}
	return text.Paragraphs(parts...)
}

func sayBidReview(l text.Lang, v match.View, b *robot.BidReview) string {
	if b == nil {
		return l.Say("叫地主：没轮到你叫。", "叫地主：沒輪到你叫。", "Bidding: it ended before your turn.")
	}
	var last int // the review is of the player's last call
	for i, call := range v.Calls {
		if call.Player == v.Me {
			last = i
		}
	}
	verdict, advised := l.Say("合适", "合適", "that was right"), sayBid(l, v.Public, last, b.Advised)
	if b.Made > b.Advised {
		verdict = l.Say("冒险了，%s更稳", "冒險了，%s更穩", "that was too bold, and “%s” was safer", advised)
	} else if b.Made < b.Advised {
		verdict = l.Say("保守了，可以%s", "保守了，可以%s", "that was timid, and you could %s", advised)
	}
	return l.Say("叫地主：这手牌当地主胜率约%d%%，你%s，%s。", "叫地主：這手牌當地主勝率約%d%%，你%s，%s。",
		"Bidding: as landlord this hand wins about %d%% of the time. You chose “%s”: %s.", feature.Percent(b.Chance), sayBid(l, v.Public, last, b.Made), verdict)
}

// sayMoves lists a game, a row for each trick. Of the passes it shows only those that are turning points.
func sayMoves(l text.Lang, v match.View, points []robot.TurningPoint) text.Text {
	var tricks [][]string
	passes := int(match.Players) - 1
	for i, turn := range v.Turns {
		if passes == int(match.Players)-1 {
			tricks = append(tricks, nil)
		}
		who := l.Say("你", "你", "You")
		if turn.Player != v.Me {
			who = neighbour(l, v, turn.Player)
		}
		move := who + " " + cardwords.Play(l, turn.Play)
		point := slices.IndexFunc(points, func(p robot.TurningPoint) bool { return len(p.View.Turns) == i })
		if point >= 0 {
			move += pointMark(point)
		}
		if i == len(v.Turns)-1 && !v.Resigned {
			move += l.Say("，出完获胜", "，出完獲勝", ", out, and wins")
		}
		if passes++; !turn.Play.IsPass() {
			passes = 0
		}
		if passes == 0 || point >= 0 {
			tricks[len(tricks)-1] = append(tricks[len(tricks)-1], move)
		}
	}
	var rows []text.Text
	for i, moves := range tricks {
		rows = append(rows, text.Plain(fmt.Sprint(i+1, ". ", strings.Join(moves, " → "))))
	}
	return text.Lines(rows...)
}

func sayTurningPoint(ctx context.Context, l text.Lang, i int, p robot.TurningPoint) text.Text {
	h, played, better := p.View.Hidden(), cardwords.Play(l, p.Played), cardwords.Play(l, p.Better)
	var flaw text.Text
	if said := reason.Flaw(ctx, l, h, p.Played, p.Better); said != "" {
		flaw = l.Plain("%s：%s。", "%s：%s。", "%s: %s.", played, said)
	}
	return text.Lines(
		l.Bold("%s 「%s」不如「%s」", "%s 「%s」不如「%s」", "%s “%s” was worse than “%s”", pointMark(i), played, better),
		cardwords.Hand(l, l.Say("当时手牌", "當時手牌", "Your hand"), p.View.Hand.Hand()),
		flaw,
		l.Plain("%s：%s。", "%s：%s。", "%s: %s.", better, reason.Aim(ctx, l, h, p.Better)),
		l.Plain("把没见到的牌分%d次来试，赢的次数从%d涨到%d。", "把沒見到的牌分%d次來試，贏的次數從%d漲到%d。",
			"In %d likely deals of the unseen cards, the wins rise from %d to %d.", p.Deals, p.Won, p.BetterWon))
}

// replayLabel is the button that plays on from a turning point with every hand open.
func replayLabel(l text.Lang, i int) string {
	return l.Say("从%s明牌重打", "從%s明牌重打", "Replay %s, hands open", pointMark(i))
}

// sayHint passes on what a robot would do, and why.
func sayHint(ctx context.Context, l text.Lang, v match.View, hint match.Move, label string) text.Text {
	var why string
	switch v.Phase {
	case match.Bidding:
		why = l.Say("这手牌当地主胜率约%d%%", "這手牌當地主勝率約%d%%", "as landlord this hand wins about %d%% of the time", feature.Percent(robot.Chance(v)))
		if hint.Bid == 0 && v.Bid > 0 {
			why += l.Say("，不值得再争", "，不值得再爭", ", too little to outbid another")
		} else if hint.Bid > 0 && v.Bid == 0 && len(v.Calls) == 2 {
			why += l.Say("，而且另两家都不叫，牌不会好", "，而且另兩家都不叫，牌不會好", ", and the others' passes show weak hands")
		}
	case match.Doubling:
		why = l.Say("你这一方胜率约%d%%", "你這一方勝率約%d%%", "your side wins about %d%% of the time", feature.Percent(robot.Chance(v)))
	default:
		why = reason.Aim(ctx, l, v.Hidden(), hint.Play(v.Wild))
	}
	return l.Plain("💡 建议：%s。%s。", "💡 建議：%s。%s。", "💡 I suggest: %s, since %s.", label, why)
}
