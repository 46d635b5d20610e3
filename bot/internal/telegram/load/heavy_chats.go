package main

import (
	"bytes"
	"os"
	"path/filepath"
	"time"

	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/telegram/fakeapi"
	"github.com/canju/canju/engine/cards"
)

// groupPresses has 40 members press a button 110 times each in five seconds. Half
// of them press one that edits its message, and half one that sends a picture.
func groupPresses(s *scene) func() {
	const members, presses = 40, 110
	shown := say("/solve 地主 3 3 K K 农民 4 A")(s.Member(-1, 1))
	var buttons []string
	for _, label := range []string{"先出", "看图"} {
		b, ok := shown.Button(label)
		if !ok {
			s.d.Fatalf("no button %s under %v", label, shown)
		}
		buttons = append(buttons, *b.Data)
	}
	return func() {
		var queries []string
		for range presses {
			for member := range members {
				queries = append(queries, s.Member(-1, int64(member+1)).Tap(shown, buttons[member%2]))
			}
			time.Sleep(5 * time.Second / presses)
		}
		for _, query := range queries {
			s.Answer(query)
		}
		s.note("all %d presses acknowledged, %.0f merged; %.0f wait for the group's limit", len(queries),
			s.metric(`canju_updates_total{outcome="merged"}`), s.metric("canju_updates_pending"))
	}
}

func hiddenDeals(s *scene) func() {
	return func() {
		s.together(24, func(int) request { return say(wildDeal(s.rng, true)) })
		s.want(s.requests.kinds[busy] < 24, "some are searched")
	}
}

// heldGroups puts three groups far behind their sending limits, with a message each from 200 members. In
// one of them 40 members go on past their own limit. A press there must still be answered.
func heldGroups(s *scene) func() {
	shown := say("/solve 地主 3 3 K K 农民 4 A")(s.Member(-1, 1))
	return func() {
		for i := range int64(600 + 40*130) {
			p := s.Member(-1-i%3, 100+i/3)
			if i >= 600 {
				p = s.Member(-1, 100+i%40)
			}
			p.Say("/solve " + twoHands(s.rng))
			time.Sleep(time.Millisecond)
		}
		s.AwaitConfirmed()
		began := time.Now()
		s.requests.add(answer, s.Member(-1, 1).Press(shown, "先出").At.Sub(began))
		s.note("%.0f wait for their groups' limits, and %.0f were refused", s.metric("canju_updates_pending"), s.metric(`canju_updates_total{outcome="over_limit"}`))
	}
}

// longerSearches has 15 users press "search longer", and then another send a hard position.
func longerSearches(s *scene) func() {
	const users = 15
	// One timeout shows the button, which each then presses for a position of their own.
	timedOut := say(hopeless(s.rng))(s.Private(1))
	if kindOf(timedOut) != timeout {
		s.d.Fatalf("a hopeless position got %v", timedOut)
	}
	verb := (*timedOut.Buttons[0][0].Data)[:len("solve-l")]
	var under []fakeapi.Message
	for user := range int64(users) {
		under = append(under, s.Private(100+user).Ask("/help"))
	}
	time.Sleep(time.Second)
	return func() {
		for _, m := range under {
			s.Private(m.Chat).Tap(m, verb+endgame.Mine(must(cards.ParsePosition(hopeless(s.rng)))).Token())
		}
		time.Sleep(s.timeout / 2)
		s.together(1, func(int) request { return say(hopeless(s.rng)) })
		s.want(s.requests.kinds[timeout]+s.requests.kinds[answer] == 1, "the next hard position is searched")
	}
}

// backlog is what a day's absence leaves: 200 messages from one user, and one each from 200 members of a group.
func backlog(s *scene) func() {
	const each = 200
	return func() {
		old := func(p *fakeapi.Person, i int) {
			p.Send(fakeapi.Object{"text": "/solve " + twoHands(s.rng), "date": time.Now().Add(-time.Duration(each-i+1) * 5 * time.Minute).Unix()})
		}
		for i := range each {
			old(s.Private(1), i)
			old(s.Member(-1, int64(100+i)), i)
		}
		for _, p := range []*fakeapi.Person{s.Private(1), s.Member(-1, 0)} {
			answers := 0
			for range each {
				if kindOf(lastReply(p)) == answer {
					answers++
				}
			}
			s.note("%d of %d answered in chat %d", answers, each, p.Chat)
			s.want(answers == each, "a backlog is answered in full")
		}
	}
}

// crowdBacklog is an old message each from 100 users, whose answers have to share the limit
// for all with the outsiders'. Twelve are screenshots, and five are hopeless positions.
func crowdBacklog(s *scene) func() {
	const users, pictures, hard = 100, 12, 5
	return func() {
		for i := range int64(users) {
			message := fakeapi.Object{"text": twoHands(s.rng)}
			if i < pictures {
				message = fakeapi.Object{"photo": []fakeapi.Object{{"file_id": s.Upload(s.d.screenshot()), "file_size": len(s.d.screenshot())}}}
			} else if i < pictures+hard {
				message["text"] = hopeless(s.rng)
			}
			message["date"] = time.Now().Add(-time.Hour).Unix()
			s.Private(100 + i).Send(message)
		}
		var replies tally
		for i := range int64(users) {
			replies.add(kindOf(lastReply(s.Private(100+i))), 0)
		}
		s.note("%v", replies.kinds)
		s.want(replies.kinds[answer]+replies.kinds[timeout] == users && replies.kinds[timeout] <= hard, "a backlog is answered in full")
	}
}

// forgetMidSearch has a user ask to be forgotten while their search runs, and then looks for them in every file.
func forgetMidSearch(s *scene) func() {
	const user, name = 987654321, "玩家987654321"
	return func() {
		p, deal := s.Private(user), hopeless(s.rng)
		p.Ask(deal) // the waiting message
		if asked := p.Ask("/forget"); asked.Buttons != nil {
			p.Press(asked, asked.Buttons[0][0].Text)
		}
		p.Until("已取消")
		time.Sleep(200 * time.Millisecond) // for what is written after the reply
		for _, path := range must(filepath.Glob(filepath.Join(s.dataDir, "*"))) {
			for _, trace := range []string{name, deal[:20], "987654321"} {
				s.want(!bytes.Contains(must(os.ReadFile(path)), []byte(trace)), filepath.Base(path)+" is free of "+trace)
			}
		}
	}
}
