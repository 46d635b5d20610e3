package challenge

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/puzzle"
)

var aboutRank = text.Phrase{"群排行榜；私聊看自己的等级分", "群組排行榜；私訊看自己的等級分", "The group's tables; in private, your rating"}

const (
	tableRows = 10
	mostName  = 40 // characters
)

// sayStandings shows the top of a group's tables of puzzles and of whole games, and the asker's row wherever it is.
func sayStandings(l text.Lang, asker store.UserID, week, ever, weekGames, games []store.Standing) text.Text {
	if len(ever)+len(games) == 0 {
		return l.Plain("本群还没有人得分。发 /puzzle 或 /daily 来一题，或者 /play 打一局吧。", "本群還沒有人得分。發 /puzzle 或 /daily 來一題，或者 /play 打一局吧。", "Nobody here has points yet. Start with /puzzle, /daily or /play.")
	}
	table := func(title string, all []store.Standing) text.Text {
		rows := []text.Text{text.Bold(title)}
		for i, s := range all {
			if i < tableRows || s.Player == asker {
				rows = append(rows, text.Join(placed(l, i, s), sayStanding(l, s)))
			}
		}
		if len(all) == 0 {
			rows = append(rows, l.Plain("还没有人得分。", "還沒有人得分。", "Nobody has points yet."))
		} else if len(all) > tableRows {
			rows = append(rows, text.Plain(l.Count(len(all), "共%d人得分。", "共%d人得分。", "%d member has points.", "%d members have points.")))
		}
		return text.Lines(rows...)
	}
	return text.Paragraphs(
		text.If(len(ever) > 0, table(l.Say("🏆 本周排行", "🏆 本週排行", "🏆 This week"), week)),
		text.If(len(ever) > 0, table(l.Say("🏆 总排行", "🏆 總排行", "🏆 All time"), ever)),
		text.If(len(games) > 0, table(l.Say("🃏 斗地主本周排行", "🃏 鬥地主本週排行", "🃏 Games this week"), weekGames)),
		text.If(len(games) > 0, table(l.Say("🃏 斗地主总排行", "🃏 鬥地主總排行", "🃏 Games of all time"), games)))
}

func sayStanding(l text.Lang, s store.Standing) text.Text {
	if s.Games > 0 {
		return l.Plain(" %+d分（%d局%d胜）", " %+d分（%d局%d勝）", " %+d (played %d, won %d)", s.Points, s.Games, s.Won)
	}
	return l.Plain(" %s（%.0f %s）", " %s（%.0f %s）", " %s (%.0f, %s)", puzzlePoints(l, s.Points), s.Rating.Value, ratingTitle(l, s.Rating))
}

// placed is a place, counted from 0, and a name. The name is set as code, in
// which Telegram makes no links, mentions or commands.
func placed(l text.Lang, place int, s store.Standing) text.Text {
	name := []rune(strings.Join(strings.FieldsFunc(s.Name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control)
	}), " "))
	if len(name) > mostName {
		name = append(name[:mostName-1], '…')
	}
	return text.Join(text.Plain(strconv.Itoa(place+1)+". "), text.Code(cmp.Or(string(name), l.Say("无名氏", "無名氏", "No name"))))
}

func puzzlePoints(l text.Lang, n int) string {
	return l.Count(n, "%d分", "%d分", "%d point", "%d points")
}

// provisional is the deviation above which a rating says too little for a title.
const provisional = 150

// ratingTitle is a rating's title. There is one for each 150 points from 1250 on.
func ratingTitle(l text.Lang, r puzzle.Rating) string {
	if r.Deviation > provisional {
		return l.Say("定级中", "定級中", "provisional")
	}
	titles := []string{
		l.Say("短工", "短工", "Day Labourer"), l.Say("长工", "長工", "Farmhand"), l.Say("佃户", "佃戶", "Tenant"),
		l.Say("中农", "中農", "Farmer"), l.Say("富农", "富農", "Rich Farmer"), l.Say("掌柜", "掌櫃", "Steward"),
		l.Say("财主", "財主", "Squire"), l.Say("大地主", "大地主", "Great Landlord"), l.Say("牌王", "牌王", "Card King"),
	}
	return titles[min(max(int(r.Value+0.5)-1100, 0)/150, len(titles)-1)]
}
