package challenge

import (
	"time"

	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// The labels of buttons.
var (
	anyoneLabel = text.Phrase{"人人可出题", "人人可出題", "Anyone starts"}
	adminsLabel = text.Phrase{"仅管理员出题", "僅管理員出題", "Admins start"}
	hourLabel   = text.Phrase{"每日一题时间…", "每日一題時間…", "Daily post…"}
	cancelLabel = text.Phrase{"取消当前挑战", "取消目前挑戰", "Cancel the challenge"}
	noPostLabel = text.Phrase{"不自动发", "不自動發", "No daily post"}
)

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
