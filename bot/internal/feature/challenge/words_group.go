package challenge

import (
	"time"
	"unicode/utf16"

	"github.com/canju/canju/bot/internal/answerwords"
	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
)

// The labels of buttons.
var (
	anotherLabel  = text.Phrase{"其他出法…", "其他出法…", "Another play…"}
	playOutLabel  = text.Phrase{"▶ 私聊打完全局", "▶ 私訊打完全局", "▶ Play it out in private"}
	practiseLabel = text.Phrase{"私聊练一练", "私訊練一練", "Practise in private"}
	beginLabel    = text.Phrase{"开始挑战", "開始挑戰", "Start the challenge"}
	toGroupLabel  = text.Phrase{"发到群里", "發到群組", "Send to a group"}
	anyoneLabel   = text.Phrase{"人人可出题", "人人可出題", "Anyone starts"}
	adminsLabel   = text.Phrase{"仅管理员出题", "僅管理員出題", "Admins start"}
	hourLabel     = text.Phrase{"每日一题时间…", "每日一題時間…", "Daily post…"}
	cancelLabel   = text.Phrase{"取消当前挑战", "取消目前挑戰", "Cancel the challenge"}
	noPostLabel   = text.Phrase{"不自动发", "不自動發", "No daily post"}
	forfeitLabel  = text.Phrase{"放弃这题，看答案", "放棄這題，看答案", "Forfeit and see the answer"}
)

var (
	sayClosed       = text.Phrase{"⏰ 已截止，还可以私聊练习。", "⏰ 已截止，還可以私訊練習。", "⏰ Closed. You can still practise it in private."}
	sayCancelled    = text.Phrase{"管理员取消了这道题。", "管理員取消了這道題。", "An admin has cancelled this challenge."}
	sayNoneOpen     = text.Phrase{"本群现在没有进行中的挑战。", "本群現在沒有進行中的挑戰。", "This group has no open challenge."}
	sayAdminsStart  = text.Phrase{"本群只有管理员能出题。私聊我发 /puzzle 可以自己做。", "本群只有管理員能出題。私訊我發 /puzzle 可以自己做。", "Only admins can start a challenge here. Send me /puzzle in private to play alone."}
	sayAdminsCancel = text.Phrase{"只有群管理员能取消挑战。", "只有群組管理員能取消挑戰。", "Only the group's admins can cancel a challenge."}
	sayAnonymous    = text.Phrase{"匿名身份不能计分，请用自己的账号作答。", "匿名身分不能計分，請用自己的帳號作答。", "An anonymous account cannot score. Please answer as yourself."}
	sayTooLate      = text.Phrase{"这题已经截止，不再计分。还可以点最下面的按钮私聊练习。", "這題已經截止，不再計分。還可以點最下面的按鈕私訊練習。", "This puzzle has closed. The last button still lets you practise it in private."}
	sayOwnPuzzle    = text.Phrase{"这是你出的题，留给别人答吧。", "這是你出的題，留給別人答吧。", "This is your own puzzle, so leave it to the others."}
	sayNotHere      = text.Phrase{"在群里打字大家都看得到，不算作答。请点题目下面的按钮，或者私聊我打完全局。", "在群組裡打字大家都看得到，不算作答。請點題目下面的按鈕，或者私訊我打完全局。", "Everyone sees what is typed here, so it is no answer. Tap a play under the puzzle, or play it out in private."}
	sayContested    = text.Phrase{"这是一道还没截止的题，不能拿来出题。", "這是一道還沒截止的題，不能拿來出題。", "That is a puzzle that is still open, so it cannot be set again."}
	sayNoWin        = text.Phrase{"这局轮到的一方怎么出都输，不能当题目。请核对一下牌和谁先出。", "這局輪到的一方怎麼出都輸，不能當題目。請核對一下牌和誰先出。", "The side to move loses whatever it plays, so this is no puzzle. Check the cards and who leads."}
	sayAllWin       = text.Phrase{"这局第一手怎么出都能赢，当题目太容易了。", "這局第一手怎麼出都能贏，當題目太容易了。", "Every first play wins, so this is too easy for a puzzle."}
)

// sayChallenge puts a puzzle to a group.
func sayChallenge(l text.Lang, z store.Puzzle, now time.Time) text.Text {
	prizes, closes := prizesOf(z), inBeijing(z.Closes)
	deadline := l.Say("⏰ 北京时间 %s 截止（%s后），到时公布答案。", "⏰ 北京時間 %s 截止（%s後），到時公佈答案。",
		"⏰ Closes at %s Beijing time (in %s), when I give the answer.", closes.Format("15:04"), period(l, closes.Sub(now)))
	if z.Use == store.Daily {
		deadline = l.Say("⏰ 北京时间今晚24点截止，天天解出可以连续打卡。", "⏰ 北京時間今晚24點截止，天天解出可以連續打卡。",
			"⏰ Closes at midnight in Beijing. Solve it every day for a streak.")
	}
	scoring := l.Say("🏅 第一手答对得%d分，私聊打完全局共得%d分；每次提示扣%d分。", "🏅 第一手答對得%d分，私訊打完全局共得%d分；每次提示扣%d分。",
		"🏅 %d points for the first play, %d in all for winning the whole game in private; each hint costs %d.", prizes.Opening, prizes.Solution, prizes.Hint)
	if z.Use == store.Posed {
		scoring = l.Say("🏅 私聊打完全局就能上榜，不计积分和等级分。", "🏅 私訊打完全局就能上榜，不計積分和等級分。",
			"🏅 Win the whole game in private to be listed. It counts for neither points nor ratings.")
	}
	return text.Paragraphs(sayPuzzle(l, z), text.Lines(text.Plain(deadline), text.Plain(scoring), l.Plain(
		"👆 点一种出法，再点一次确认。只算第一次作答，对错只有你看得到。",
		"👆 點一種出法，再點一次確認。只算第一次作答，對錯只有你看得到。",
		"👆 Tap a play, then tap it again to confirm. Your first try counts, and only you see the result.")))
}

// sayChallengeResults closes a challenge.
func sayChallengeResults(l text.Lang, z store.Puzzle, why text.Text, solvers []store.Standing, tally store.Tally) text.Text {
	count := l.Say("%d人作答，%d人答对第一手，%d人解出全局。", "%d人作答，%d人答對第一手，%d人解出全局。",
		"Answered: %d. Found the first play: %d. Solved it all: %d.", tally.Answered, tally.Opened, tally.Solved)
	if tally.Answered == 0 {
		count = l.Say("这次没有人作答。", "這次沒有人作答。", "Nobody answered this time.")
	}
	rows := []text.Text{text.Plain(count)}
	for i, s := range solvers {
		rows = append(rows, text.Join(placed(l, i, s), text.If(z.Use != store.Posed, text.Plain(" "+puzzlePoints(l, s.Points)))))
	}
	return text.Paragraphs(
		text.Lines(l.Bold("%s 时间到", "%s 時間到", "%s: time is up", puzzleTitle(l, z)), cardwords.Hands(l, z.Endgame)),
		puzzleSolution(l, z, why), text.Lines(rows...))
}

// sayStillOpen refuses a second challenge.
func sayStillOpen(l text.Lang, left time.Duration) text.Text {
	return l.Plain("上一题还没结束，还剩%s。想多做几题，可以私聊我发 /puzzle。", "上一題還沒結束，還剩%s。想多做幾題，可以私訊我發 /puzzle。",
		"A challenge is still open, for another %s. For more puzzles, send me /puzzle in private.", period(l, left))
}

// sayTooSoon refuses a challenge that comes before the group's gap is over.
func sayTooSoon(l text.Lang, wait time.Duration) text.Text {
	return l.Plain("本群限制了出题间隔，%s后才能出下一题。可以先私聊我发 /puzzle。", "本群限制了出題間隔，%s後才能出下一題。可以先私訊我發 /puzzle。",
		"This group's next challenge can start in %s. Meanwhile, send me /puzzle in private.", period(l, wait))
}

// period words a span of time, rounded up to whole minutes.
func period(l text.Lang, d time.Duration) string {
	minutes := int((d + time.Minute - 1) / time.Minute)
	switch {
	case minutes < 60:
		return l.Say("%d分钟", "%d分鐘", "%d min", minutes)
	case minutes%60 == 0:
		return l.Say("%d小时", "%d小時", "%d h", minutes/60)
	}
	return l.Say("%d小时%d分钟", "%d小時%d分鐘", "%d h %d min", minutes/60, minutes%60)
}

// sayConfirmTap answers the first tap on a play.
func sayConfirmTap(l text.Lang, play cards.Play) string {
	return l.Say("你选了「%s」，再点一次确认。", "你選了「%s」，再點一次確認。", "You chose \"%s\". Tap it again to confirm.", cardwords.Play(l, play))
}

// sayRightTap answers a confirmed winning play.
func sayRightTap(l text.Lang, t *try) text.Text {
	right := l.Plain("✅ 答对了！", "✅ 答對了！", "✅ Right!")
	if t.Outcome == store.Solved {
		return text.Lines(right, sayScore(l, t))
	}
	return text.Lines(right, playOn(l, t))
}

func playOn(l text.Lang, t *try) text.Text {
	if t.puzzle.Use == store.Posed {
		return l.Plain("点「私聊打完全局」，打赢就能上榜。", "點「私訊打完全局」，打贏就能上榜。", "Play it out in private to be listed.")
	}
	return l.Plain("已得%s。点「私聊打完全局」，打赢共得%s。", "已得%s。點「私訊打完全局」，打贏共得%s。", "You have %s. Play it out in private for %s in all.",
		puzzlePoints(l, t.Points), puzzlePoints(l, t.worth(prizesOf(t.puzzle).Solution)))
}

// sayWrongTap answers a confirmed losing play. What does not fit a notice is in the private game.
func sayWrongTap(l text.Lang, t *try, refutation []cards.Step) text.Text {
	const mostNotice = 200
	body, more := refuted(l, t, refutation), l.Plain("……私聊可以看全、再练。", "……私訊可以看全、再練。", "… The rest is in private.")
	fits := func(t text.Text) bool { return len(utf16.Encode([]rune(t.String()))) <= mostNotice }
	if fits(body) {
		return body
	}
	for len(refutation) > 0 && !fits(text.Lines(body, more)) {
		refutation = refutation[:len(refutation)-1]
		body = refuted(l, t, refutation)
	}
	return text.Lines(body, more)
}

// sayAlreadyAnswered answers a tap after the try that counts.
func sayAlreadyAnswered(l text.Lang, t *try) text.Text {
	switch t.Outcome {
	case store.Trying:
		return text.Lines(l.Plain("你已经答对了第一手。", "你已經答對了第一手。", "You have found the first play already."), playOn(l, t))
	case store.Solved:
		return text.Lines(l.Plain("你已经解出这题了。", "你已經解出這題了。", "You have solved this one already."), sayScore(l, t))
	case store.Forfeited:
		return l.Plain("你看过这题的答案，不再计分。", "你看過這題的答案，不再計分。", "You have seen the answer, so this one no longer scores.")
	default:
		return l.Plain("你已经答过了，只算第一次。可以私聊继续练习。", "你已經答過了，只算第一次。可以私訊繼續練習。", "You have had your try, and only the first counts. You can practise in private.")
	}
}

// sayHintTap gives the last hint taken and, if one more tap would take the next, its price.
func sayHintTap(l text.Lang, t *try, hints []explain.Hint, armed bool) text.Text {
	var offer text.Text
	if armed && prizesOf(t.puzzle).Hint > 0 {
		offer = l.Plain("再点一次，看第%d条提示，扣%d分。", "再點一次，看第%d條提示，扣%d分。", "Tap again for hint %d, which costs %d points.", t.Game.Stage+1, prizesOf(t.puzzle).Hint)
	} else if armed {
		offer = l.Plain("再点一次，看第%d条提示。", "再點一次，看第%d條提示。", "Tap again for hint %d.", t.Game.Stage+1)
	}
	return text.Lines(sayHints(l, t, hints, t.Game.Stage-1), offer)
}

// sayHowToPose answers a position sent with /puzzle in private.
func sayHowToPose(l text.Lang, e endgame.Endgame) text.Text {
	return text.Paragraphs(answerwords.Position(l, e), l.Plain(
		"想用这局考考别人？点「发到群里」，再选「%s」。", "想用這局考考別人？點「發到群組」，再選「%s」。",
		"To set this for others, tap \"Send to a group\" and choose \"%s\".", feature.PoseLabel.In(l)))
}

// sayInvitation is an inline challenge whose clock has not started.
func sayInvitation(l text.Lang, e endgame.Endgame) text.Text {
	z := store.Puzzle{Endgame: e, Use: store.Posed}
	return text.Paragraphs(sayPuzzle(l, z), l.Plain(
		"⏰ 限时%s，有人点「开始挑战」就开始计时。", "⏰ 限時%s，有人點「開始挑戰」就開始計時。", "⏰ It lasts %s from the first press of the button.", period(l, store.UsualLength)))
}

// sayWithheld refuses to solve an open puzzle where others could see.
func sayWithheld(l text.Lang, use store.Use) text.Text {
	switch use {
	case store.Daily:
		return l.Plain("🤐 这是今天的每日一题，北京时间24点以前不公开答案。", "🤐 這是今天的每日一題，北京時間24點以前不公開答案。", "🤐 That is today's daily puzzle, so I won't solve it here before midnight in Beijing.")
	case store.Solo, store.Ladder:
		return l.Plain("🤐 这是你正在做的题，请私聊我继续。", "🤐 這是你正在做的題，請私訊我繼續。", "🤐 That is a puzzle that you are still trying. Carry on in private.")
	default:
		return l.Plain("🤐 这是一道进行中的挑战题，截止以前不公开答案。", "🤐 這是一道進行中的挑戰題，截止以前不公開答案。", "🤐 That is an open challenge, so I won't solve it here until it closes.")
	}
}

// sayForfeitWarning comes before the answer to an open puzzle in private. Begun says that the player has opened it.
func sayForfeitWarning(l text.Lang, use store.Use, begun bool) text.Text {
	what := l.Say("一道进行中的挑战题", "一道進行中的挑戰題", "an open challenge")
	cost := l.Say("看了答案，这题就不能得分了。", "看了答案，這題就不能得分了。", "Seeing the answer forfeits your points for it.")
	if begun {
		cost = l.Say("看了答案，这题的得分作废，等级分按答错算。", "看了答案，這題的得分作廢，等級分按答錯算。", "Seeing the answer forfeits your points for it, and is rated as a miss.")
	}
	switch use {
	case store.Daily:
		what = l.Say("今天的每日一题", "今天的每日一題", "today's daily puzzle")
	case store.Solo:
		what = l.Say("你正在做的题", "你正在做的題", "a puzzle that you are still trying")
	case store.Ladder:
		what = l.Say("你正在闯的一关", "你正在闖的一關", "a level that you are still trying")
		cost = l.Say("看了答案，这次过关只能得一颗星。", "看了答案，這次過關只能得一顆星。", "If you see the answer, this win gets one star.")
	case store.Posed:
		cost = l.Say("看了答案，这题就不能上榜了。", "看了答案，這題就不能上榜了。", "If you see the answer, you will not be listed among its solvers.")
	default:
	}
	return l.Plain("⚠️ 这是%s。%s", "⚠️ 這是%s。%s", "⚠️ That is %s. %s", what, cost)
}

var sayPickHour = text.Phrase{"每天几点（北京时间）把每日一题发到这里？", "每天幾點（北京時間）把每日一題發到這裡？",
	"At what hour, Beijing time, shall I post the daily puzzle here?"}

// lengthLabel is the button for how long a challenge lasts.
func lengthLabel(l text.Lang, d time.Duration) string {
	return l.Say("限时%s", "限時%s", "Lasts %s", period(l, d))
}

// gapLabel is the button for the least time between challenges.
func gapLabel(l text.Lang, d time.Duration) string {
	if d == 0 {
		return l.Say("不限间隔", "不限間隔", "No gap")
	}
	return l.Say("间隔%s", "間隔%s", "Gap %s", period(l, d))
}

// sayChallengeRules shows what a group's admins have set.
func sayChallengeRules(l text.Lang, r store.Rules) text.Text {
	who, gap, daily := l.Say("所有人", "所有人", "anyone"), l.Say("不限", "不限", "none"), l.Say("不自动发", "不自動發", "off")
	if r.AdminsOnly {
		who = l.Say("仅管理员", "僅管理員", "admins only")
	}
	if r.Gap > 0 {
		gap = period(l, r.Gap)
	}
	if r.Hour != store.NoHour {
		daily = l.Say("每天北京时间 %02d:00", "每天北京時間 %02d:00", "%02d:00 Beijing time", r.Hour)
	}
	return text.Lines(
		l.Bold("🧩 出题设置", "🧩 出題設定", "🧩 Challenges"),
		l.Plain("谁能出题：%s", "誰能出題：%s", "Who may start one: %s", who),
		l.Plain("每题限时：%s", "每題限時：%s", "Each lasts: %s", period(l, r.Length)),
		l.Plain("两次出题至少间隔：%s", "兩次出題至少間隔：%s", "Least gap between starts: %s", gap),
		l.Plain("每日一题：%s", "每日一題：%s", "Daily post: %s", daily))
}
