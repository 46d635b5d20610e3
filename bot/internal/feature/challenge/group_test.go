package challenge_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/puzzle"
)

func TestAChallengeFromStartToEnd(t *testing.T) {
	w := newWorld(t, first)
	solver, loser, hinted, late := w.Member(group, 1), w.Member(group, 2), w.Member(group, 3), w.Member(group, 4)
	post := solver.Say("/puzzle 3")
	answer(solver, post, right)
	solver.Press(post, playOut)
	w.win(1, 1)
	loser.Press(post, right) // never confirmed
	answer(loser, post, wrong)
	answer(loser, post, right)
	for range 3 {
		answer(hinted, post, "提示")
	}
	hinted.Press(post, "提示")
	answer(hinted, post, right)
	hinted.Press(post, playOut)
	w.win(1, 3)
	w.wait(29 * time.Minute)
	w.wantMessages(group, 1)

	w.restart()
	w.wait(time.Minute)
	w.wait(time.Minute)
	w.wantMessages(group, 2)
	late.Press(post, right)
	late.Press(w.Current(post), "练一练")
	w.win(1, 4)
	late.Say("/rank")
	w.wantPoints(group, map[store.UserID]int{1: 30, 3: 12})
	if w.player(1).Rating.Value <= w.player(3).Rating.Value || w.player(2).Rating.Value >= 1500 || w.player(4).Rating != puzzle.NewRating() {
		t.Errorf("ratings: %v", []store.Player{w.player(1), w.player(2), w.player(3), w.player(4)})
	}
	w.Golden("challenge")
}

func TestNothingScoresTwice(t *testing.T) {
	w := newWorld(t, first, second)
	p := w.Member(group, 1)
	post := p.Say("/puzzle 3")
	start := p.Sent

	p.Press(post, right)
	w.Deliver(p.Sent)
	w.wantPoints(group, nil) // a redelivered tap confirms nothing
	p.Press(post, right)
	w.Deliver(p.Sent)
	w.wantIn(p.Notice().Text, "答对了")
	w.wantIn(answer(p, post, right), "已经答对")
	w.wantIn(answer(p, post, wrong), "已经答对")

	anonymous := w.Member(group, 1087968824)
	anonymous.User.Anonymous = true
	w.wantIn(answer(anonymous, post, right), "匿名")
	w.wantPoints(group, map[store.UserID]int{1: 6})

	w.wait(time.Hour)
	w.Deliver(start)
	p.Do(chat.Event{Command: "puzzle", Text: "3", Edited: true})
	w.wantMessages(group, 2)
}

func TestOneChallengeAtATimeWithoutFlooding(t *testing.T) {
	w := newWorld(t, first, second, third)
	p := w.Member(group, 1)
	p.Chat.Topic = 7
	seen := []string{p.Say("/puzzle 3").Text.String()}
	for range 10 {
		w.want(w.Member(group, 2).Say("/puzzle"), "上一题还没结束")
	}
	w.wantMessages(group, 4)
	w.wait(30 * time.Minute)
	if results := w.Messages(group)[4]; results.Chat.Topic != 7 {
		t.Errorf("the results went to topic %d", results.Chat.Topic)
	}
	for _, next := range []string{p.Say("/puzzle ３级").Text.String(), w.Member(-200, 1).Say("/puzzle 中级").Text.String()} {
		_, hands, _ := strings.Cut(next, "\n\n")
		hands, _, _ = strings.Cut(hands, "\n\n")
		if slices.ContainsFunc(seen, func(text string) bool { return strings.Contains(text, hands) }) {
			t.Errorf("set again:\n%s", next)
		}
		seen = append(seen, next)
	}
}

func TestButtonsHoldOneWinningPlay(t *testing.T) {
	w := newWorld(t, second)
	p := w.Member(group, 1)
	post := p.Say("/puzzle 3")
	w.want(post, "其他出法")
	var verdicts string
	for i, b := range slices.Concat(post.Buttons[:2]...) {
		verdicts += string([]rune(answer(w.Member(group, store.UserID(i+10)), post, b.Label))[0])
	}
	if strings.Count(verdicts, "✅") != 1 || strings.Count(verdicts, "❌") != 5 {
		t.Errorf("the buttons give %s", verdicts)
	}
	w.want(w.Private(1).Press(p.Press(post, "其他出法"), "单6"), "到这里都对") // the winning play that has no button
	w.wantPoints(group, map[store.UserID]int{1: 6, store.UserID(10 + strings.Index(verdicts, "✅")/len("❌")): 6})
}

func TestResultsAndTablesShowTenAndNamesAsText(t *testing.T) {
	w := newWorld(t, "3342/5A") // a short game
	post := w.Member(group, 1).Say("/puzzle 3")
	const name = "<b>@all</b>\n\u202e/forget"
	for id := range store.UserID(12) {
		p := w.Member(group, id+1)
		if p.Press(post, playOut); id == 0 {
			p.User.Name = name
		}
		w.win(1, id+1)
		p.Press(post, "对3")
	}
	w.wait(time.Hour)
	results := w.Messages(group)[1]
	w.want(results, "12人解出", "10. 玩家10 30分")
	if !slices.Contains(results.Text, text.Span{Text: "<b>@all</b> /forget", Style: text.Copyable}) || strings.Contains(results.String(), "玩家11") {
		t.Errorf("the results are %#v", results.Text)
	}
	rank := w.Member(group, 12).Say("/rank")
	if w.want(rank, "12. 玩家12", "共12人"); strings.Contains(rank.String(), "玩家11") {
		t.Errorf("the tables are:\n%v", rank)
	}
	w.Advance(7 * 24 * time.Hour)
	w.want(w.Member(group, 12).Say("/rank"), "本周排行\n还没有人得分", "总排行\n1. ")
}

func TestAdminsSetTheRules(t *testing.T) {
	w := newWorld(t, first, second)
	boss, member := w.Member(group, admin), w.Member(group, 1)
	panel := boss.Press(boss.Say("/settings"), "出题设置")
	member.Press(panel, "仅管理员")
	for _, label := range []string{"仅管理员", "限时5分钟", "间隔1小时"} {
		panel = boss.Press(panel, label)
	}
	member.Say("/puzzle 3")
	post := boss.Say("/puzzle 3")
	answer(member, post, right)
	member.Say("/puzzle 取消")
	boss.Say("/puzzle 取消")
	answer(w.Member(group, 2), post, right)
	w.wait(10 * time.Minute)
	boss.Say("/puzzle 3")
	w.wait(50 * time.Minute)

	boss.Press(boss.Say("/settings"), "English")
	boss.Say("/puzzle 3")
	boss.Press(boss.Press(boss.Say("/settings"), "Challenges"), "Cancel the challenge")
	boss.Press(boss.Press(boss.Say("/settings"), "Commands"), "/puzzle")
	boss.Say("/puzzle")
	w.wait(time.Hour)
	w.wantPoints(group, map[store.UserID]int{1: 6})
	w.Golden("rules")
}

// flaky is an outbox whose next sends fail.
type flaky struct {
	chat.Outbox
	faults []error
}

func (f *flaky) Send(ctx context.Context, to chat.Chat, replyTo int64, r chat.Reply) (chat.MessageRef, error) {
	if len(f.faults) == 0 {
		return f.Outbox.Send(ctx, to, replyTo, r)
	}
	fault := f.faults[0]
	f.faults = f.faults[1:]
	return chat.MessageRef{}, fault
}

func TestMessagesThatFail(t *testing.T) {
	w := newWorld(t, first)
	out := &flaky{w.World, []error{chat.ErrUnreachable}}
	w.Env.Out, w.Env.Log = out, slog.New(slog.DiscardHandler)
	w.restart()
	post := w.Member(group, 1).Say("/puzzle 3")
	if w.want(post, right); post.Picture != nil {
		t.Error("a picture was sent where only text is allowed")
	}
	out.faults = []error{errors.New("an outage")}
	w.wait(time.Hour)
	w.wait(time.Second)
	w.wantMessages(group, 1)
	w.wait(time.Minute)
	w.want(w.Messages(group)[1], "时间到")
}

func TestASupergroupKeepsItsTableAndItsChallenge(t *testing.T) {
	const supergroup = -1000100
	w := newWorld(t, first)
	p := w.Member(group, 1)
	answer(p, p.Say("/puzzle 3"), right)
	p.Do(chat.Event{Kind: chat.Moved, MovedTo: supergroup})
	w.wait(time.Second)
	other := w.Member(supergroup, 2)
	answer(other, other.Last(), right)
	w.wait(time.Hour)
	w.want(w.Messages(supergroup)[1], "2人答对第一手")
	w.wantPoints(supergroup, map[store.UserID]int{1: 6, 2: 6})
	w.wantMessages(group, 1)
}

func TestForgetErasesAPlayer(t *testing.T) {
	w := newWorld(t, first)
	p := w.Member(group, 1)
	post := p.Say("/puzzle 3")
	answer(w.Member(group, 2), post, right)
	p.Press(post, playOut)
	w.win(1, 1)
	w.wait(time.Hour)
	p.Say("/puzzle 3359KK/455A")
	w.wait(time.Hour)

	leaver := w.Private(1)
	leaver.Press(leaver.Say("/forget"), "确认删除")
	w.wantPoints(group, map[store.UserID]int{2: 6})
	w.do(func(tx *store.Tx) {
		_, attempted := tx.Attempt(1, 1)
		own, kept := tx.Puzzle(2)
		if attempted || kept {
			t.Errorf("kept an attempt: %v; kept their own position: %v", attempted, own)
		}
	})
	if got := w.player(1); got != (store.Player{ID: 1, Rating: puzzle.NewRating()}) {
		t.Errorf("kept %+v", got)
	}
}

func TestMalformedButtonsAndLinks(t *testing.T) {
	w := newWorld(t, first)
	post := w.Member(group, 1).Say("/puzzle 3")
	b, _ := post.Button(right)
	id := strings.TrimSuffix(b.Action.Data[1:], "_8")
	for _, data := range []string{"", "t", "t" + id, "t" + id + "_K", "t" + id + "_pass", "tzz_8", "h", "j", "j-1", "m1_0_8", "a9_0", "p!", "q1_0", "z1"} {
		for _, p := range []store.ChatID{group, 1} {
			person := w.Member(p, 1)
			person.Chat.Group = p == group
			person.Do(chat.Event{Kind: chat.Press, Message: post.Ref, Action: chat.Action{Feature: "puzzle", Data: data}})
			w.wantIn(fmt.Sprintf("%q: %s", data, person.Notice().Text), "过期")
		}
	}
	w.want(w.Private(1).Say("/start puzzle-jzzz"), "链接")
	w.want(w.Private(1).Say("/start puzzle-a1_0"), "链接") // only a post's link opens a group's puzzle
	w.wantPoints(group, nil)
}
