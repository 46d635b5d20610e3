package game

import (
	"slices"
	"strings"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/match"
	"github.com/canju/canju/parser"
)

// company is a table's players, and which of them is being spoken to.
type company struct {
	*table
	me      match.Player
	private bool
}

func (t *table) seenBy(p match.Player) company { return company{t, p, true} }

func (c company) is(p match.Player) bool { return c.private && c.me == p }

func saySitter(l text.Lang, c company, p match.Player) string {
	const longest = 16
	switch {
	case c.is(p):
		return l.Say("你", "你", "You")
	case c.Seats[p].User != 0:
		name := []rune(strings.Join(strings.Fields(c.Seats[p].Name), " "))
		return string(name[:min(len(name), longest)])
	case slices.ContainsFunc(c.Seats[:p], func(s seat) bool { return s.User == 0 }):
		return l.Say("机器人乙", "機器人乙", "Robot B")
	}
	return l.Say("机器人甲", "機器人甲", "Robot A")
}

// side names a player with their side, as the one spoken to sees it.
func side(l text.Lang, c company, t match.Public, p match.Player) string {
	if t.Phase == match.Bidding {
		return saySitter(l, c, p)
	}
	return l.Say("%s（%s）", "%s（%s）", "%s (%s)", saySitter(l, c, p), sayRole(l, c, t, p))
}

func sayRole(l text.Lang, c company, t match.Public, p match.Player) string {
	role := l.Say("农民", "農民", "farmer")
	if p == t.Landlord {
		role = l.Say("地主", "地主", "landlord")
	} else if c.private && c.me != p && c.me != t.Landlord {
		role = l.Say("队友", "隊友", "partner")
	}
	if t.Doubled[p] {
		return role + l.Say("·加倍", "·加倍", " ×2")
	}
	return role
}

// sayChoice names a move that the mover may make before the play.
func sayChoice(l text.Lang, t match.Public, m match.Move) string {
	if t.Phase == match.Doubling {
		return sayDouble(l, m.Double)
	}
	return sayBid(l, t, len(t.Calls), m.Bid)
}

func sayDouble(l text.Lang, doubled bool) string {
	if doubled {
		return l.Say("加倍", "加倍", "double")
	}
	return l.Say("不加倍", "不加倍", "no double")
}

// sayBid names a bid or a pass, made after so many calls.
func sayBid(l text.Lang, t match.Public, after int, b match.Bid) string {
	robbing := t.Mode.Has(match.Rob)
	called := robbing && slices.ContainsFunc(t.Calls[:after], func(c match.Call) bool { return c.Bid > 0 })
	switch {
	case called && b == 0:
		return l.Say("不抢", "不搶", "no rob")
	case called:
		return l.Say("抢地主", "搶地主", "rob")
	case b == 0:
		return l.Say("不叫", "不叫", "no bid")
	case robbing:
		return l.Say("叫地主", "叫地主", "call")
	}
	return l.Say("叫%d分", "叫%d分", "bid %d", b)
}

// latestMoves names each player's latest move, if they have made one.
func latestMoves(l text.Lang, t match.Public) (latest [match.Players]string) {
	for i, call := range t.Calls {
		latest[call.Player] = sayBid(l, t, i, call.Bid)
	}
	if t.Mode.Has(match.Double) && t.Phase != match.Bidding {
		for i := range match.Players {
			p := (t.Landlord + 1 + i) % match.Players
			if t.Phase == match.Doubling && p == t.Turn {
				break
			}
			latest[p] = sayDouble(l, t.Doubled[p])
		}
	}
	for _, turn := range t.Turns {
		latest[turn.Player] = cardwords.Play(l, turn.Play)
	}
	return latest
}

// saySuited lists cards, the wild ones first and with a star for their suit.
func saySuited(l text.Lang, cs match.Cards, w cards.Wild) string {
	var wild, others []string
	for _, c := range cs {
		if cards.WildOf(c.Rank) == w {
			wild = append(wild, "★"+cardwords.Rank(l, c.Rank))
		} else {
			others = append(others, c.Suit.String()+cardwords.Rank(l, c.Rank))
		}
	}
	return strings.Join(append(wild, others...), " ")
}

// sayGameTable shows a game in progress to onlookers.
func sayGameTable(l text.Lang, c company, t match.Public) text.Text {
	return text.Paragraphs(gameHead(l, c, t), gameRows(l, c, t), waiting(l, c, t))
}

// sayGameSeat shows a game in progress to one of its players.
func sayGameSeat(l text.Lang, c company, v match.View) text.Text {
	hand := text.Lines(l.Plain("你的牌（%d张）", "你的牌（%d張）", "Your cards (%d)", len(v.Hand)), text.Plain(saySuited(l, v.Hand, v.Wild)))
	return text.Paragraphs(gameHead(l, c, v.Public), sayPassedFor(l, c, v.Public), gameRows(l, c, v.Public), hand, gameTurn(l, c, v))
}

var sayRedeal = text.Phrase{"🃏 没人叫地主，重新发了牌", "🃏 沒人叫地主，重新發了牌", "🃏 Nobody bid, so this is a new deal"}

func gameHead(l text.Lang, c company, t match.Public) text.Text {
	if t.Phase != match.Bidding {
		head := l.Plain("🃏 底牌 %s · 底分%d · 倍数×%d", "🃏 底牌 %s · 底分%d · 倍數×%d", "🃏 Kitty %s · stake %d · ×%d", saySuited(l, t.Kitty, t.Wild), t.Bid, multiple(t))
		opening := len(t.Turns) < int(match.Players) && c.Setup != setup{}
		return text.Lines(head, text.If(opening, saySetupLine(l, c.Setup)), cardwords.Rules(l, t.Rules()), sayAtStake(l, c, t))
	}
	head := l.Plain("🃏 牌发好了，开始叫地主", "🃏 牌發好了，開始叫地主", "🃏 The cards are dealt; now the bidding")
	if t.Redeals > 0 {
		head = sayRedeal.Text(l)
	}
	return text.Lines(head, text.If(c.Setup != setup{}, saySetupLine(l, c.Setup)))
}

// sayAtStake tells a player what they stand to win or lose, where doubles make that hard to work out.
func sayAtStake(l text.Lang, c company, t match.Public) text.Text {
	stakes := t.Doubling(c.me)
	if c.me == t.Landlord {
		stakes = t.Doubling(c.me.Next()) + t.Doubling(c.me.Next().Next())
	}
	return text.If(c.private && slices.Contains(t.Doubled[:], true), l.Plain("算上加倍，你输赢%d分", "算上加倍，你輸贏%d分", "With the doubles, you play for %d", stakes*t.Stake()))
}

// multiple is how many times the bid the stake has become.
func multiple(t match.Public) int { return 1 << (t.Robs() + t.Bombs()) }

// sayPassedFor tells a player of the plays that went by while their turns were passed for them.
func sayPassedFor(l text.Lang, c company, t match.Public) text.Text {
	if !c.private || c.Seats[c.me].Passes == 0 {
		return nil
	}
	end := len(t.Turns) - 1
	for t.Turns[end].Player != c.me {
		end--
	}
	var plays []string
	for _, turn := range t.Turns[max(end+1-c.Seats[c.me].Passes*int(match.Players), 0):end] {
		if !turn.Play.IsPass() {
			plays = append(plays, saySitter(l, c, turn.Player)+" "+cardwords.Play(l, turn.Play))
		}
	}
	return l.Plain("%s。你要不起，已自动不出。", "%s。你要不起，已自動不出。", "%s. You could not beat that, so I passed for you.", strings.Join(plays, " → "))
}

// gameRows gives each player a row with their latest move, the one to move first,
// so that the moves read in the order in which they were made.
func gameRows(l text.Lang, c company, t match.Public) text.Text {
	latest := latestMoves(l, t)
	var rows []text.Text
	for i := range match.Players {
		p := (t.Turn + i) % match.Players
		row := side(l, c, t, p)
		if t.Phase != match.Bidding {
			row += l.Say("剩%d张", "剩%d張", ", %d left", t.Sizes[p])
		}
		if latest[p] != "" {
			row += l.Say("：%s", "：%s", ": %s", latest[p])
		} else if t.Phase == match.Bidding {
			continue
		}
		if c.Seats[p].away() {
			row += l.Say("（托管）", "（託管）", " (auto-play)")
		} else if c.Seats[p].Missed > 0 && (c.is(p) || latest[p] != cardwords.Play(l, cards.Play{})) { // a late pass was not a forced one
			row += l.Say("（超时，机器人代打）", "（逾時，機器人代打）", " (out of time; a robot played)")
		}
		rows = append(rows, text.Plain(row))
	}
	return text.Lines(rows...)
}

func waiting(l text.Lang, c company, t match.Public) text.Text {
	return l.Plain("轮到%s…", "輪到%s…", "Waiting for %s…", saySitter(l, c, t.Turn))
}

// gameTurn asks for the player's move. How to make one is said on their first turn only.
func gameTurn(l text.Lang, c company, v match.View) text.Text {
	if c.Seats[v.Me].away() {
		return sayAway.Text(l)
	} else if v.Turn != v.Me {
		return waiting(l, c, v.Public)
	}
	var clock, how string
	if c.inGroup() && !cannotBeat(v) {
		clock = l.Say("（%d秒）", "（%d秒）", " (%d s)", int(turnTime.Seconds()))
	}
	if v.Phase == match.Playing && !hasPlayed(v) && !cannotBeat(v) {
		how = l.Say("点按钮出牌，或者直接打字。", "點按鈕出牌，或者直接打字。", "Tap your play, or type it.")
	}
	return text.Lines(text.Bold(question(l, v)+clock), text.Plain(how))
}

func question(l text.Lang, v match.View) string {
	last, following := v.ToBeat()
	switch {
	case v.Phase == match.Doubling:
		return l.Say("加不加倍？", "加不加倍？", "Double?")
	case v.Phase == match.Bidding && v.Mode.Has(match.Rob) && v.Bid > 0:
		return l.Say("抢不抢？抢一次翻一倍。", "搶不搶？搶一次翻一倍。", "Rob? Each rob doubles the stake.")
	case v.Phase == match.Bidding && v.Mode.Has(match.Rob):
		return l.Say("叫不叫地主？", "叫不叫地主？", "Call to be landlord?")
	case v.Phase == match.Bidding:
		return l.Say("叫几分？", "叫幾分？", "Your bid?")
	case !following:
		return l.Say("该你出了。", "該你出了。", "Your lead.")
	}
	who, play := neighbour(l, v, last.Player), cardwords.Play(l, last.Play)
	if cannotBeat(v) {
		return l.Say("%s出了%s，你要不起，稍后自动不出。", "%s出了%s，你要不起，稍後自動不出。", "%s played %s, which you can't beat. I will pass for you shortly.", who, play)
	}
	return l.Say("%s出了%s，要不要？", "%s出了%s，要不要？", "%s played %s. Beat it?", who, play)
}

// neighbour is what a player calls another at the table.
func neighbour(l text.Lang, v match.View, p match.Player) string {
	switch {
	case p == v.Landlord:
		return cardwords.Role(l, parser.Landlord)
	case v.Me != v.Landlord:
		return l.Say("队友", "隊友", "Your partner")
	case p == v.Me.Next():
		return cardwords.Role(l, parser.After)
	}
	return cardwords.Role(l, parser.Before)
}

// sayCardsOut counts the cards that are neither played nor the player's.
func sayCardsOut(l text.Lang, unseen cards.Hand) string {
	var groups []string
	for r, n := range unseen.Groups() {
		groups = append(groups, l.Say("%s×%d", "%s×%d", "%s×%d", cardwords.Rank(l, r), n))
	}
	slices.Reverse(groups)
	return l.Say("外面还有%d张：\n%s", "外面還有%d張：\n%s", "Still out (%d):\n%s", unseen.Len(), strings.Join(groups, "  "))
}
