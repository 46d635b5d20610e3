package analysis

import (
	"errors"
	"slices"
	"strings"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/strength"
	"github.com/canju/canju/parser"
)

var (
	aboutAnalyze  = text.Phrase{"理牌：怎么拆最好，该不该叫地主", "理牌：怎麼拆最好，該不該叫地主", "Arrange a hand, with advice on bidding"}
	twoDecksLabel = text.Phrase{"按两副牌理", "按兩副牌理", "It is from two decks"}
	needsLabel    = text.Phrase{"每手有多难出", "每手有多難出", "How hard is each play?"}
)

// saySendOneHand asks for a hand to arrange.
func saySendOneHand(l text.Lang) text.Text {
	return text.Lines(
		l.Plain("把要理的一手牌发给我。例如：", "把要理的一手牌發給我。例如：", "Send me the hand to arrange. For example:"),
		text.Code("/analyze "+handSample(l)),
		l.Plain("有癞子就加上“癞子9”，四人两副牌就加上“两副牌”。", "有癩子就加上「癩子9」，四人兩副牌就加上「兩副牌」。",
			`Add "wild 9" for wild cards, or "two decks" for the four-player game.`))
}

func handSample(l text.Lang) string {
	return cardwords.Rank(l, cards.RedJoker) + " 2 2 A K K K Q J 10 9 8 6 6 5 4 4"
}

// SayError says why a hand cannot be read or arranged.
func SayError(l text.Lang, err error) text.Text {
	if e, ok := errors.AsType[*strength.SizeError](err); ok {
		return l.Plain("%s每人最多%d张，这里有%d张。请核对后再发一次。", "%s每人最多%d張，這裡有%d張。請核對後再發一次。",
			"With %s a hand has at most %d cards, and this has %d. Please check it and send it again.", sayDecks(l, e.Decks), e.Limit, e.Cards)
	}
	if e, ok := errors.AsType[*strength.RankError](err); ok {
		return l.Plain("%s只有%d张%s，这里有%d张。请核对后再发一次。", "%s只有%d張%s，這裡有%d張。請核對後再發一次。",
			"With %s there can be only %d × %s, and this hand has %d. Please check it and send it again.", sayDecks(l, e.Decks), e.Limit, cardwords.Rank(l, e.Rank), e.Cards)
	}
	if errors.Is(err, strength.ErrPlainOnly) {
		return l.Plain("两副牌不能设癞子或禁手，请去掉后再发一次。", "兩副牌不能設癩子或禁手，請去掉後再發一次。",
			"The two-deck game has no wild cards or bans. Please leave them out and send it again.")
	}
	like := l.Say("一手牌这样写（王要分大小）：", "一手牌這樣寫（王要分大小）：", "Write one hand like this, and say which joker:")
	if e, ok := errors.AsType[*parser.LeftoverError](err); ok {
		return readwords.Mend(l.Say("没看懂「%s」。", "沒看懂「%s」。", `I can't read "%s".`, e.Part), like, handSample(l))
	}
	if errors.Is(err, parser.ErrNoCards) {
		return readwords.Mend(l.Say("我没在这句话里看到牌。", "我沒在這句話裡看到牌。", "I see no cards in that."), like, handSample(l))
	}
	return readwords.Error(l, err)
}

func sayDecks(l text.Lang, d strength.Decks) string {
	if d == strength.TwoDecks {
		return l.Say("两副牌", "兩副牌", "two decks")
	}
	return l.Say("一副牌", "一副牌", "one deck")
}

// hardNeed is the need from which a play is hard to get out: a single J, or a pair of 10s, and all below.
const hardNeed strength.Need = 60

// Say says what play a hand is or else how to arrange it, and what to bid.
func Say(l text.Lang, a strength.Analysis) text.Text {
	if len(a.Readings) > 0 {
		wild := len(a.Readings) > 1 || a.Readings[0].Cards != a.Readings[0].As
		return text.Paragraphs(text.Bold(wholePlay(l, a.Readings)), sayHand(l, a), text.If(wild, text.Plain(names(l, a.Readings))))
	}
	plays, split := withRocket(a)
	group := func(label string, in func(strength.Need) bool) text.Text {
		members := slices.DeleteFunc(slices.Clone(plays), func(p strength.Play) bool { return !in(p.Need) })
		return text.If(len(members) > 0, l.Plain("%s：%s", "%s：%s", "%s: %s", label, names(l, members)))
	}
	return text.Paragraphs(
		text.Bold(l.Count(len(plays), "🃏 最好理成%d手", "🃏 最好理成%d手", "🃏 Best arranged as %d play", "🃏 Best arranged as %d plays")),
		sayHand(l, a),
		text.Lines(
			group(l.Say("能收回牌权", "能收回牌權", "To win back the lead"), func(n strength.Need) bool { return n < 0 }),
			group(l.Say("不大不小", "不大不小", "Middling"), func(n strength.Need) bool { return n >= 0 && n < hardNeed }),
			group(l.Say("难出", "難出", "Hard to get out"), func(n strength.Need) bool { return n >= hardNeed })),
		text.Lines(saySplit(l, plays, split), fewest(l, a.Fewest, len(plays)), advice(l, a)))
}

// sayNeeds gives the numbers behind an arrangement.
func sayNeeds(l text.Lang, a strength.Analysis) text.Text {
	plays := a.Best.Plays
	if len(a.Readings) > 0 {
		plays = a.Readings
	}
	title := l.Say("🃏 剩余牌手数 %s", "🃏 剩餘牌手數 %s", "🃏 A need of %s", signed(a.Best.Need))
	rows := text.Each(plays, func(p strength.Play) text.Text {
		return l.Plain("%s：%s", "%s：%s", "%s: %s", arranged(l, p), signed(p.Need))
	})
	return text.Paragraphs(text.Bold(title), sayHand(l, a), text.Lines(rows...), needKey(l, a.Best))
}

func sayHand(l text.Lang, a strength.Analysis) text.Text {
	owner := l.Say("手牌", "手牌", "Hand")
	if a.Decks == strength.TwoDecks {
		owner = l.Say("两副牌的手牌", "兩副牌的手牌", "Two-deck hand")
	}
	return text.Lines(cardwords.Held(l, owner, a.Cards), cardwords.Rules(l, a.Rules))
}

// withRocket gives the best arrangement as a player holds it, with the rocket
// whole, and the plays into which the best splits the rocket, if it does.
func withRocket(a strength.Analysis) (plays, split []strength.Play) {
	var jokers cards.Counts
	for _, p := range a.Best.Plays {
		if p.Kind == cards.Rocket || !packed(p.Cards).Lowest().IsJoker() {
			plays = append(plays, p)
			continue
		}
		split = append(split, p)
		jokers = (packed(jokers) + packed(p.Cards)).Counts()
	}
	if jokers.Len() < 2*int(a.Decks) || a.Rules.Ban.Has(cards.Rocket) {
		return a.Best.Plays, nil
	}
	rocket := strength.Play{Kind: cards.Rocket, Cards: jokers, As: jokers, Body: jokers, Need: strength.NeedOf(cards.Play{Tier: cards.RocketTier})}
	return append(plays, rocket), split
}

// saySplit says for which plays splitting the rocket pays.
func saySplit(l text.Lang, plays, split []strength.Play) text.Text {
	helped := slices.DeleteFunc(slices.Clone(plays), func(p strength.Play) bool {
		return p.Need <= 0 || !slices.ContainsFunc(split, func(s strength.Play) bool { return s.Kind == p.Kind })
	})
	if len(helped) == 0 {
		return nil
	}
	hard := slices.DeleteFunc(slices.Clone(helped), func(p strength.Play) bool { return p.Need < hardNeed })
	when := l.Say("小牌太多", "小牌太多", "With so many low plays")
	if len(hard) == 0 {
		hard = helped
	}
	if len(hard) <= 2 {
		when = l.Say("%s走不掉的话", "%s走不掉的話", "If you cannot shed %s", names(l, hard))
	}
	return l.Plain("%s，拆开王炸更划算：能多收一次牌权，但就不能炸了。", "%s，拆開王炸更划算：能多收一次牌權，但就不能炸了。",
		"%s, splitting the rocket pays: it wins the lead more often, though no longer as a bomb.", when)
}

func names(l text.Lang, plays []strength.Play) string {
	return l.Series(text.Each(plays, func(p strength.Play) string { return arranged(l, p) }))
}

func wholePlay(l text.Lang, readings []strength.Play) string {
	if len(readings) > 1 {
		return l.Say("🃏 一手就能出完，有%d种出法", "🃏 一手就能出完，有%d種出法", "🃏 These cards are one play, in %d ways", len(readings))
	}
	return l.Say("🃏 这是%s，一手就能出完", "🃏 這是%s，一手就能出完", "🃏 These cards are one play: %s", cardwords.Kind(l, readings[0].Kind))
}

func signed(n strength.Need) string {
	if n > 0 {
		return "+" + n.String()
	}
	return strings.Replace(n.String(), "-", "−", 1)
}

// fewest gives the shortest arrangement, if it is shorter than the one shown.
func fewest(l text.Lang, a strength.Arrangement, shown int) text.Text {
	if len(a.Plays) >= shown {
		return nil
	}
	return l.Plain("想快走的话，最少%d手出完：%s。", "想快走的話，最少%d手出完：%s。", "For speed, the fewest plays are %d: %s.", len(a.Plays), names(l, a.Plays))
}

func advice(l text.Lang, a strength.Analysis) text.Text {
	switch {
	case a.Decks == strength.TwoDecks:
		return nil
	case a.Rules != cards.Rules{}:
		return l.Plain("有癞子或禁手时，我给不了叫分建议。", "有癩子或禁手時，我給不了叫分建議。", "I have no advice on bidding with wild cards or bans.")
	case a.Advice == nil:
		return l.Plain("想知道该不该叫地主，请发来起手的17张牌。", "想知道該不該叫地主，請發來起手的17張牌。", "For advice on bidding, send the 17 cards of a deal.")
	}
	percent := feature.Percent(a.Advice.Chance)
	bid := l.Say("建议不叫", "建議不叫", "Do not bid")
	if a.Advice.Bid > 0 {
		bid = l.Say("建议叫%d分", "建議叫%d分", "Bid %d", a.Advice.Bid)
	}
	if a.Cards.Len() == cards.MaxHand {
		return l.Plain("算上底牌，当地主的胜率约%d%%；要是事先知道底牌，%s。", "算上底牌，當地主的勝率約%d%%；要是事先知道底牌，%s。",
			"With the three cards, a landlord wins about %d%% of the time. %s, had you known them.", percent, bid)
	}
	return text.Join(text.Bold(bid), l.Plain("：当地主的胜率约%d%%。", "：當地主的勝率約%d%%。", ": as landlord this wins about %d%% of the time.", percent))
}

// needKey explains the numbers, and why they may not add up.
func needKey(l text.Lang, a strength.Arrangement) text.Text {
	key := l.Say("数字是剩余牌手数：出掉这手牌要搭上几个炸弹，越低越好，负数能抢回出牌权。", "數字是剩餘牌手數：出掉這手牌要搭上幾個炸彈，越低越好，負數能搶回出牌權。",
		"A play's need is how many bombs it costs to get it out. Lower is better, and below zero it wins back the lead.")
	var sum strength.Need
	for _, p := range a.Plays {
		sum += p.Need
	}
	if sum != a.Need {
		key += l.Say("同一牌型多余的大牌不计入总数。", "同一牌型多餘的大牌不計入總數。", " Spare strength within one kind is left out of the total.")
	}
	return text.Plain(key)
}

// arranged names a play of an arrangement, among them those that only two decks have.
func arranged(l text.Lang, p strength.Play) string {
	body := packed(p.Body)
	switch {
	case p.Kind == cards.Rocket && body.Len() == 4:
		return l.Say("四王炸", "四王炸", "all four jokers")
	case p.Kind == cards.Bomb && body.Len() > 4:
		return l.Say("炸弹%[2]s（%[1]d张）", "炸彈%[2]s（%[1]d張）", "bomb of %d %ss", body.Len(), cardwords.Rank(l, body.Lowest()))
	case p.Kind == cards.Straight && body.Count(cards.Two) > 0:
		low, rest := cards.Two, body-cards.Of(cards.Two, 1)
		if rest.Count(cards.Ace) > rest.Count(cards.King) {
			low, rest = cards.Ace, rest-cards.Of(cards.Ace, 1)
		}
		return l.Say("顺子%s到%s", "順子%s到%s", "straight %s to %s", cardwords.Rank(l, low), cardwords.Rank(l, rest.Highest()))
	}
	return cardwords.Play(l, cards.Play{
		Cards: packed(p.Cards), As: packed(p.As), Kind: p.Kind,
		Rank: body.Lowest(), Len: uint8(body.Highest() - body.Lowest() + 1),
	})
}

// packed packs cards without holding them to one deck.
func packed(c cards.Counts) cards.Hand {
	var h cards.Hand
	for r, n := range c {
		h += cards.Of(cards.Rank(r), n)
	}
	return h
}
