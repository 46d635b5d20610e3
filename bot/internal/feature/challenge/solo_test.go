package challenge_test

import (
	"slices"
	"testing"
	"time"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/puzzle"
)

func TestAlone(t *testing.T) {
	w := newWorld(t, first, second, third)
	p := w.Private(1)
	for _, text := range []string{"/rank", "/puzzle 9", "/puzzle 随便", "/puzzle 3", "出K", "出8 对方出9", "能出8吗", "提示"} {
		p.Say(text)
	}
	p.Press(p.Press(p.Last(), wrong), "撤回")
	w.win(1, 1)
	p.Press(p.Say("/puzzle 3"), "放弃")
	p.Say("/rank")

	english := w.Private(2)
	english.User.Language = "en"
	for _, text := range []string{"/puzzle 3", "hint", "hint", "play 8", "give up", "/rank"} {
		english.Say(text)
	}
	w.Golden("alone")
}

func TestEveryWinningPlayIsAcceptedAndEveryOtherRefuted(t *testing.T) {
	w := newWorld(t, second)
	p := w.Private(1)
	p.Say("/puzzle 3")
	var explore func(path []cards.Play)
	reach := func(path []cards.Play) cards.Position {
		p.Say("重来")
		for _, play := range path {
			p.Say(typed(play))
		}
		_, position := w.game(1, 1)
		return position
	}
	explore = func(path []cards.Play) {
		position := reach(path)
		for _, play := range position.Plays() {
			if reach(path); !slices.Contains(w.winning(position), play) {
				w.want(p.Say(typed(play)), "会输", "对方 ", "出完")
				continue
			}
			p.Say(typed(play))
			if a, _ := w.game(1, 1); a.Game.Lost {
				t.Errorf("%v is refused in %v", play, position)
			} else if len(path) == 0 {
				explore(append(path, play))
			}
		}
	}
	p.Say("放弃")
	explore(nil)
}

func TestAPlayIsMadeOnce(t *testing.T) {
	w := newWorld(t, first)
	p := w.Private(1)
	start := p.Say("/puzzle 3")
	w.Deliver(p.Sent)
	p.Say("提示")
	hint := p.Sent
	turn := p.Press(p.Press(start, right), right) // the hint made the first message's buttons old, so they show the game
	w.Deliver(p.Sent)
	w.Deliver(hint)
	before, position := w.game(1, 1)
	p.Do(chat.Event{Text: typed(w.winning(position)[0]), Edited: true})
	turn = w.Current(turn)
	p.Press(turn, "提示")
	p.Press(turn, "提示")
	w.wantIn(p.Notice().Text, "过期")
	if after, _ := w.game(1, 1); len(before.Game.Line) != 2 || len(after.Game.Line) != 2 || after.Hints != 2 {
		t.Errorf("the game was %+v, and is %+v", before, after)
	}
}

func TestAPositionIsNotTakenForAPlay(t *testing.T) {
	w := newWorld(t, first, second, third)
	p := w.Private(1)
	for text, want := range map[string]string{"我 34 对方 2": "必败", "345JJ\n1010QKA": "必", "3355667KK2": "另一方的牌呢"} {
		p.Say("/puzzle 3")
		w.want(p.Say(text), want)
	}
}

func TestAFailedSearchCostsNoTry(t *testing.T) {
	w := newWorld(t, first)
	p, working := w.Private(1), w.Env.Queue
	game := p.Say("/puzzle 3")
	w.Env.Queue = queue.New(queue.Options{Workers: 1, Memory: 32 << 20, Timeout: time.Nanosecond})
	w.restart()
	excuse := p.Press(game, right)
	w.want(excuse, "没来得及")
	w.Env.Queue = working
	w.restart()
	w.want(p.Press(excuse, "再试一次"), "到这里都对", "放弃，看答案")
}

func TestTheKeypadStandsInForManyPlays(t *testing.T) {
	w := newWorld(t, "3456789TTTJ/QQ")
	p := w.Private(1)
	p.Press(p.Say("/puzzle 3"), "确定")
	w.wantIn(p.Notice().Text, "还没有选牌")
	for _, label := range []string{"3", "4", "确定"} {
		p.Press(p.Last(), label)
	}
	w.wantIn(p.Notice().Text, "不成牌型")
	for _, label := range []string{"5", "6", "7", "8", "9", "J", "删一张", "确定"} {
		p.Press(p.Last(), label)
	}
	w.want(p.Last(), "顺子3到9", "到这里都对")
}

func TestPuzzlesFollowTheRating(t *testing.T) {
	w := newWorld(t, first)
	w.reseed(14)
	for id, rating := range map[store.UserID]float64{1: 1760, 2: 1700, 3: 900} {
		w.do(func(tx *store.Tx) {
			tx.SavePlayer(store.Player{ID: id, Rating: puzzle.Rating{Value: rating, Deviation: 60, Volatility: 0.06}})
		})
	}
	hand := cardwords.Cards(text.Simplified, cards.Of(cards.RedJoker, 1)+cards.Of(cards.Queen, 1))
	w.want(w.Private(1).Say("来一题"), "★★★☆☆", hand)
	w.want(w.Private(2).Say("/puzzle"), "★★★☆☆", hand)
	w.want(w.Private(3).Say("/puzzle"), "★☆☆☆☆") // made on the spot
}

func TestTheStockIsRefilledWhenIdle(t *testing.T) {
	w := newWorld(t)
	w.reseed(48)
	w.addDaily(first)
	stock := func() (all []int) {
		w.do(func(tx *store.Tx) {
			for level := puzzle.Easiest; level <= puzzle.Hardest; level++ {
				all = append(all, tx.Stock(level))
			}
		})
		return all
	}
	w.fillStock(1, 1, 2, 4, 5)
	queueErr := w.Env.Queue.Run(t.Context(), queue.Ticket{User: 1}, queue.Small, w.puzzles.Restock)
	if got := stock(); queueErr != nil || got[2] != 0 {
		t.Errorf("while busy: %v, %v", got, queueErr)
	}
	if err := w.puzzles.Restock(t.Context()); err != nil || !slices.Equal(stock(), []int{1, 1, 1, 1, 1}) {
		t.Errorf("while idle: %v, %v", stock(), err)
	}
}
