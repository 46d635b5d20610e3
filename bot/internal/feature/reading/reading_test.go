package reading_test

import (
	"os"
	"strings"
	"testing"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/chattest"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature/analysis"
	"github.com/canju/canju/bot/internal/feature/coach"
	"github.com/canju/canju/bot/internal/feature/reading"
	"github.com/canju/canju/bot/internal/feature/solving"
	"github.com/canju/canju/bot/internal/render"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/sample"
	"github.com/canju/canju/parser"
	"github.com/canju/canju/parser/screenshot"
)

// table is a bot that knows the reader's painted pictures, and notes each position that it solves.
type table struct {
	*chattest.World
	solved []string
}

func newTable(t *testing.T) *table {
	t.Helper()
	tb := &table{World: chattest.New(t)}
	tb.Env.Guard = func(_ *chat.Exchange, h cards.Hidden) error {
		tb.solved = append(tb.solved, h.Known.String())
		return nil
	}
	solver := solving.New(tb.Env)
	tb.Add(solver.Feature(), coach.New(tb.Env, solver), reading.New(tb.Env, solver, analysis.Arranger(tb.Env), coach.Keypad(tb.Env, solver)))
	for _, name := range []string{"endgame", "hand", "doubt", "empty", "three", "puzzle", "cut", "whose"} {
		file, err := os.ReadFile("../../../../parser/screenshot/testdata/" + name + ".jpg")
		if err != nil {
			t.Fatal(err)
		}
		tb.Files[name] = file
	}
	tb.Files["pdf"], tb.Files["torn"] = []byte("%PDF-1.7"), tb.Files["endgame"][:900]
	return tb
}

func (tb *table) wantSolved(t *testing.T, want ...string) {
	t.Helper()
	if got := strings.Join(tb.solved, "; "); got != strings.Join(want, "; ") {
		t.Errorf("solved %q, want %q in:\n%s", got, want, tb.Transcript())
	}
}

func photo(name, caption string) chat.Event {
	e := chat.Event{Picture: &chat.File{ID: name}}
	e.Command, e.Text = chat.SplitCommand(caption)
	return e
}

func TestCaptionsCountAndTheReadingCanBeSentBack(t *testing.T) {
	for _, c := range []struct{ picture, caption, want string }{
		{"endgame", "", "5TTJJQQ/22"},
		{"endgame", "这关怎么过？", "5TTJJQQ/22"},
		{"endgame", "/solve 不能出连对", "5TTJJQQ/22 ban=pair-straight"},
		{"endgame", "对方先出", "22/5TTJJQQ"},
		{"endgame", "我是上面的，不能出连对", "22/5TTJJQQ ban=pair-straight"},
		{"three", "我是地主，我先出", "47QA/68J/59K"},
		{"hand", "这是对面的牌 我有AA", "AA/34567799KKKB"},
		{"three", "地主在我右边，地主先出", "68J/59K/47QA"},
		{"three", "地主在我右边，地主先出，不能三带一，癞子是5", "68J/59K/47QA ban=trio-single wild=5"},
		{"endgame", "对调，我是上面的", "22/5TTJJQQ"},
		{"hand", "对方：2 2", "34567799KKKB/22"},
	} {
		tb := newTable(t)
		answer := tb.Private(1).Do(photo(c.picture, c.caption))
		_, copied, _ := strings.Cut(answer.Text.String(), "改好再发：\n")
		tb.Private(2).Say(copied)
		tb.wantSolved(t, c.want, c.want)
	}
}

func TestTheChatsBansHold(t *testing.T) {
	tb := newTable(t)
	banned := store.Settings{Bans: cards.KindsOf(cards.PairStraight)}
	if err := tb.Env.Store.Run(t.Context(), func(tx *store.Tx) { tx.SaveSettings(1, banned) }); err != nil {
		t.Fatal(err)
	}
	tb.Private(1).Do(photo("endgame", ""))
	tb.wantSolved(t, "5TTJJQQ/22 ban=pair-straight")
}

func TestGroupsAskWithSolve(t *testing.T) {
	tb := newTable(t)
	member := tb.Member(-5, 1)
	member.Do(photo("endgame", "看看这个"))
	tb.wantSolved(t)
	member.Do(photo("endgame", "/solve"))
	member.Do(chat.Event{Command: "solve", Text: "对方先出", ReplyTo: &chat.Quoted{Picture: &chat.File{ID: "endgame"}}})
	tb.wantSolved(t, "5TTJJQQ/22", "22/5TTJJQQ")
}

func TestAHandAloneIsArrangedAndKept(t *testing.T) {
	tb := newTable(t)
	player := tb.Private(1)
	if m := player.Do(photo("hand", "")); !strings.Contains(m.String(), "顺子") {
		t.Errorf("no arrangement in:\n%v", m)
	}
	player.Say("A A")
	tb.wantSolved(t, "34567799KKKB/AA")
}

func TestAHandAloneMayBeTheOpponents(t *testing.T) {
	tb := newTable(t)
	player := tb.Private(1)
	player.Do(photo("hand", "这是对方的牌"))
	player.Say("我 A A")
	tb.wantSolved(t, "AA/34567799KKKB")
}

func TestACaptionWithBothHandsNeedsNoCardsInThePicture(t *testing.T) {
	tb := newTable(t)
	tb.Private(1).Do(photo("empty", "我 334 对方 KK5"))
	tb.wantSolved(t, "334/5KK")
}

func TestDoubtIsAskedAbout(t *testing.T) {
	tb := newTable(t)
	player := tb.Private(1)
	question := player.Do(photo("doubt", "不能三带一"))
	tb.wantSolved(t)
	if m := player.Press(question, "只有我的手牌"); !strings.Contains(m.String(), "A Q 4") {
		t.Errorf("my hand is not in:\n%v", m)
	}
	player.Press(question, "没错")
	tb.wantSolved(t, "4QA/59K ban=trio-single")
}

func TestADoubtfulHandMayBeTheOpponents(t *testing.T) {
	tb := newTable(t)
	player := tb.Private(1)
	player.Press(player.Do(photo("whose", "")), "这是对方的牌")
	player.Say("A A")
	tb.wantSolved(t, "AA/59QK")
}

func TestLaterWordsAboutAPicture(t *testing.T) {
	for _, c := range []struct {
		picture, caption string
		then, want       []string
	}{
		{"doubt", "不能三带一", []string{"对的", "对的"}, []string{"4QA/59K ban=trio-single"}},
		{"doubt", "", []string{"嗯，沒錯！"}, []string{"4QA/59K"}},
		{"doubt", "", []string{"第一个", "我是上面的"}, []string{"4QA/59K", "59K/4QA"}},
		{"doubt", "不能三带一", []string{"第二个", "2 2"}, []string{"4QA/22 ban=trio-single"}},
		{"three", "", []string{"上家", "第一个"}, []string{"59K/47QA/68J"}},
		{"three", "", []string{"下家", "我先出"}, []string{"68J/59K/47QA turn=2"}},
		{"doubt", "", []string{"不对", "对吗"}, nil},
		{"doubt", "", []string{"对？"}, nil},
		{"doubt", "", []string{"我是上面的", "yes"}, []string{"59K/4QA"}},
		{"three", "不能三带一", []string{"对的", "地主是我", "轮到我"}, []string{"47QA/68J/59K ban=trio-single"}},
		{"three", "", []string{"我是地主", "地主先出"}, []string{"47QA/68J/59K"}},
		{"three", "", []string{"我是地主的下家", "地主先出"}, []string{"59K/47QA/68J"}},
		{"three", "", []string{"地主是我的下家", "地主先出"}, []string{"68J/59K/47QA"}},
		{"three", "", []string{"上家是地主，地主先出"}, []string{"59K/47QA/68J"}},
		{"endgame", "不能出连对", []string{"我是上面那手"}, []string{"5TTJJQQ/22 ban=pair-straight", "22/5TTJJQQ ban=pair-straight"}},
		{"endgame", "", []string{"反了 我是上面的", "我是上面的"}, []string{"5TTJJQQ/22", "22/5TTJJQQ", "22/5TTJJQQ"}},
		{"endgame", "我是上面的", []string{"下面先出", "我是下面的", "我"}, []string{"22/5TTJJQQ", "5TTJJQQ/22", "5TTJJQQ/22"}},
		{"endgame", "对方出了3", []string{"我是下面的"}, []string{"5TTJJQQ/22 table=3", "5TTJJQQ/22 table=3"}},
		{"endgame", "对方先出，不能出连对", []string{"我是下面的"}, []string{"22/5TTJJQQ ban=pair-straight", "22/5TTJJQQ ban=pair-straight"}},
		{"endgame", "对方出了3", []string{"我是上面的", "我"}, []string{"5TTJJQQ/22 table=3", "22/5TTJJQQ table=3"}},
		{"endgame", "对方先出", []string{"我是上面的", "对方"}, []string{"22/5TTJJQQ", "5TTJJQQ/22"}},
		{"endgame", "", []string{"对调，我是上面的"}, []string{"5TTJJQQ/22", "22/5TTJJQQ"}},
		{"endgame", "", []string{"我是下面的，先后反了"}, []string{"5TTJJQQ/22"}},
		{"endgame", "", []string{"5改成6", "我是上面的"}, []string{"5TTJJQQ/22", "6TTJJQQ/22", "22/6TTJJQQ"}},
		{"endgame", "对方先出", []string{"我是上面的", "不能出连对"}, []string{"22/5TTJJQQ", "22/5TTJJQQ ban=pair-straight"}},
		{"three", "地主在我右边，地主先出，不能三带一", []string{"说错了，我是地主", "地主先出"}, []string{"68J/59K/47QA ban=trio-single", "47QA/68J/59K ban=trio-single"}},
		{"three", "地主在我右边，地主先出", []string{"J改成K", "我是地主，我先出"}, []string{"68J/59K/47QA", "68K/59K/47QA", "47QA/68K/59K"}},
		{"three", "我是地主，我先出", []string{"我是农民", "不是我当地主"}, []string{"47QA/68J/59K"}},
		{"three", "我是地主", []string{"说错了，地主在我右边", "地主先出"}, []string{"68J/59K/47QA"}},
		{"hand", "不能三带一", []string{"这是对方的牌", "A A 2"}, []string{"AA2/34567799KKKB ban=trio-single"}},
		{"hand", "", []string{"这是对方的牌，我有 A A 2"}, []string{"AA2/34567799KKKB"}},
		{"hand", "这是对方的牌", []string{"不对，这是我的牌", "A A 2"}, []string{"34567799KKKB/AA2"}},
		{"doubt", "", []string{"不能三带一", "对的"}, []string{"4QA/59K ban=trio-single"}},
		{"doubt", "", []string{"对方先出", "4改成3", "对的"}, []string{"59K/3QA"}},
		{"doubt", "", []string{"对方出了3", "对的"}, []string{"4QA/59K table=3"}},
		{"doubt", "不能三带一", []string{"有牌必须管", "对的"}, []string{"4QA/59K ban=trio-single"}},
		{"doubt", "不能三带一，我是下面的", []string{"不对，我是上面的", "对的"}, []string{"59K/4QA ban=trio-single"}},
		{"doubt", "", []string{"不对", "好的"}, nil},
		{"doubt", "", []string{"谢谢", "好的"}, nil},
		{"cut", "", []string{"对方还有两个10"}, nil},
		{"cut", "", []string{"对方还有两个10", "对的"}, []string{"89QA/579TTK"}},
		{"cut", "不能三带一", []string{"我还有6 3", "对方还有个4", "对的"}, []string{"3689QA/4579K ban=trio-single"}},
		{"cut", "", []string{"6 3", "对的"}, []string{"3689QA/579K"}},
		{"cut", "", []string{"6 3", "第二个"}, []string{"89QA/35679K"}},
		{"cut", "", []string{"6，3", "第二个"}, []string{"89QA/35679K"}},
		{"cut", "", []string{"我 A，Q，9，8，6，3", "对的"}, []string{"3689QA/579K"}},
		{"cut", "", []string{"我还有33，33，33，33，33，33，33，33", "对的"}, []string{"89QA/579K"}},
		{"cut", "", []string{"我 A Q 9 8 6 3", "对的"}, []string{"3689QA/579K"}},
		{"cut", "", []string{"对方 4", "对的"}, []string{"89QA/4579K"}},
		{"cut", "", []string{"我还有个A", "对方出了3", "对的"}, []string{"89QAA/579K table=3"}},
		{"cut", "", []string{"我还有6 3，对方还有个4，对方先出", "对的"}, []string{"4579K/3689QA"}},
		{"cut", "", []string{"我还有个3，对方先出", "对的"}, []string{"579K/389QA"}},
		{"cut", "", []string{"我没有8", "对的"}, []string{"9QA/579K"}},
		{"cut", "", []string{"我少了个3", "对的"}, []string{"389QA/579K"}},
		{"cut", "", []string{"我还有四个9", "对的"}, []string{"89QA/579K"}},
		{"cut", "", []string{"對方還有小王，3", "对的"}, []string{"89QA/3579KB"}},
		{"cut", "", []string{"电脑漏了个4", "对的"}, []string{"89QA/4579K"}},
		{"cut", "", []string{"还有个3", "对的"}, []string{"389QA/579K"}},
		{"cut", "", []string{"对的", "对的"}, []string{"89QA/579K"}},
		{"cut", "", []string{"我 3K 对方 9"}, []string{"3K/9"}},
		{"endgame", "", []string{"我 3K 对方 9", "我是上面的"}, []string{"5TTJJQQ/22", "3K/9"}},
	} {
		t.Run(c.picture+" "+strings.Join(c.then, " "), func(t *testing.T) {
			tb := newTable(t)
			player := tb.Private(1)
			player.Do(photo(c.picture, c.caption))
			for _, said := range c.then {
				player.Say(said)
			}
			tb.wantSolved(t, c.want...)
		})
	}
}

func TestUnclearWordsUnderAQuestionGetTheirMeanings(t *testing.T) {
	tb := newTable(t)
	player := tb.Private(1)
	player.Do(photo("cut", ""))
	player.Say("对方有两个9")
	if said := tb.Transcript(); !strings.Contains(said, "对方：K 9 9 7 5\n对方：9 9") || !strings.Contains(said, "还没算进去") {
		t.Error(said)
	}
	player.Say("对的")
	tb.wantSolved(t, "89QA/579K")
}

func TestARuleUnderAQuestionIsNotForTheGameBefore(t *testing.T) {
	tb := newTable(t)
	player := tb.Private(1)
	player.Say("我 33K 对方 9A")
	player.Do(photo("doubt", ""))
	player.Say("不能三带一")
	player.Say("对的")
	tb.wantSolved(t, "33K/9A", "4QA/59K ban=trio-single")
}

func TestANewPictureEndsTheQuestionAboutTheLast(t *testing.T) {
	tb := newTable(t)
	player := tb.Private(1)
	player.Do(photo("three", "地主先出"))
	player.Do(photo("empty", ""))
	player.Say("我是地主")
	tb.wantSolved(t)
}

func TestThreeHandsAskForTheLandlord(t *testing.T) {
	tb := newTable(t)
	player := tb.Private(1)
	question := player.Do(photo("three", "不能三带一"))
	if !strings.Contains(question.String(), "谁是地主") {
		t.Errorf("no question in:\n%v", question)
	}
	turns := player.Press(question, "我的上家当地主")
	tb.wantSolved(t)
	player.Press(turns, "（我）")
	player.Press(turns, "地主先出")
	player.Press(player.Do(photo("three", "我是地主")), "轮到我的下家")
	tb.wantSolved(t, "59K/47QA/68J turn=1 ban=trio-single", "59K/47QA/68J ban=trio-single", "47QA/68J/59K turn=1")
}

func TestPrintIsSaidToBeUnread(t *testing.T) {
	tb := newTable(t)
	player := tb.Private(1)
	answer := player.Do(photo("puzzle", ""))
	if !strings.Contains(answer.String(), "文字我没有读") {
		t.Errorf("no warning in:\n%v", answer)
	}
	player.Press(player.Press(answer, "不能三带二"), "图上说对方先出")
	tb.wantSolved(t, "33345TTAA/999JJB", "33345TTAA/999JJB ban=trio-pair", "999JJB/33345TTAA ban=trio-pair")
	player.Do(photo("puzzle", ""))
	if m := player.Say("我是上面的"); !strings.Contains(m.String(), "文字我没有读") {
		t.Errorf("no warning after a change of hands in:\n%v", m)
	}
}

func TestTheKeypadStartsFromWhatIsSure(t *testing.T) {
	tb := newTable(t)
	player := tb.Private(1)
	keypad := player.Do(photo("cut", ""))
	if !strings.Contains(tb.Transcript(), "没读全") {
		t.Errorf("no reason in:\n%s", tb.Transcript())
	}
	for _, key := range []string{"3", "确定", "4", "确定"} {
		keypad = player.Press(keypad, key)
	}
	tb.wantSolved(t, "389QA/4579K")
}

func TestTheBotsOwnPicturesAreReadBack(t *testing.T) {
	for _, c := range []struct {
		text  string
		print bool
	}{
		{text: "我：A A K Q Q 10 10 8 6 3 3 对方：大王 小王 K 9 9 7 5 4"},
		{text: "我：2 K 9 9 4 对方：小王 J J 6，我出了 5 5，不能三带一", print: true},
		{text: "地主：2 9 9 下家：8 8 8 3 上家：K 4 3 3，轮到上家，我是下家"},
		{text: "地主：2 9 9 下家：8 8 8 3 上家：K 4 3 3，地主出了 5，轮到上家，我是地主"},
		{text: "地主：2 9 9 下家：8 8 8 3 上家：K 4 3 3，地主出了 5，轮到下家，我是上家"},
	} {
		r, err := parser.Parse(c.text)
		if err != nil {
			t.Fatal(err)
		}
		want, line := endgame.Of(r), []cards.Step(nil)
		for e := want; !e.Over(); e = e.Apply(line[len(line)-1].Play) {
			line = append(line, cards.Step{Seat: e.Position.Turn, Play: e.Plays()[0]})
		}
		file, err := render.Line(text.Simplified, want, line)
		if err != nil {
			t.Fatal(err)
		}
		seen, err := screenshot.Read(file)
		want.Position.Rules = cards.Rules{}
		if got, _ := seen.Request(); got.Position != want.Position || got.Cast.Asker != want.Player() || seen.UnreadPrint != c.print {
			t.Errorf("%s: read %+v, %v", c.text, seen, err)
		}
	}
}

func TestTheBotsOwnPictureOfHiddenHandsGivesMine(t *testing.T) {
	r, err := parser.Parse("我是地主，手牌 2 K 9 9 4，下家剩3张，上家剩2张，外面还有 A Q J 8 3")
	if err != nil || r.Hidden == nil {
		t.Fatal(r, err)
	}
	file, err := render.Estimate(text.Simplified, endgame.Of(r), *r.Hidden, sample.Estimate{})
	if err != nil {
		t.Fatal(err)
	}
	if seen, err := screenshot.Read(file); err != nil || seen.String() != "499K2" {
		t.Errorf("read %v, %v", seen, err)
	}
}

func TestACorrectionNeverReachesPastAPicture(t *testing.T) {
	tb := newTable(t)
	player := tb.Private(1)
	player.Say("我：K 3 对方：9")
	player.Do(photo("doubt", ""))
	player.Say("K改成Q")
	tb.wantSolved(t, "3K/9")
}

func TestAFaultyCaptionStillShowsTheCards(t *testing.T) {
	tb := newTable(t)
	tb.Private(1).Do(photo("endgame", "对方还有三个Q"))
	tb.wantSolved(t)
	if all := tb.Transcript(); !strings.Contains(all, "Q Q J J 10 10 5") || !strings.Contains(all, "只有4张Q") {
		t.Errorf("want the cards and the fault in:\n%s", all)
	}
}

func TestACaptionThatIsNotUnderstoodStopsTheAnswer(t *testing.T) {
	tb := newTable(t)
	player := tb.Private(1)
	player.Do(photo("endgame", "求助，有牌必须管"))
	tb.wantSolved(t)
	if all := tb.Transcript(); !strings.Contains(all, "「有牌必须管」") || !strings.Contains(all, "[按标准规则算]") {
		t.Errorf("want the clause and a button in:\n%s", all)
	}
}

func TestRefusals(t *testing.T) {
	player := newTable(t).Private(1)
	for file, want := range map[chat.File]string{
		{ID: "empty"}:                   "没找到手牌",
		{ID: "pdf"}:                     "打不开",
		{ID: "torn"}:                    "损坏",
		{ID: "lost"}:                    "没能下载",
		{ID: "endgame", Size: 21 << 20}: "最多 20 MiB",
	} {
		if m := player.Do(chat.Event{Picture: &file}); !strings.Contains(m.String(), want) {
			t.Errorf("%v: want %s in:\n%v", file, want, m)
		}
	}
}

func TestALaterPictureOfAnAlbumWipesNothing(t *testing.T) {
	for _, c := range []struct {
		first, caption, second, then string
		want                         []string
	}{
		{"endgame", "", "empty", "对方先出", []string{"5TTJJQQ/22", "22/5TTJJQQ"}},
		{"endgame", "", "hand", "对方先出", []string{"5TTJJQQ/22", "22/5TTJJQQ"}},
		{"hand", "", "empty", "A A", []string{"34567799KKKB/AA"}},
		{"hand", "", "hand", "A A", []string{"34567799KKKB/AA"}},
		{"empty", "不能出连对", "endgame", "谢谢", []string{"5TTJJQQ/22 ban=pair-straight"}},
	} {
		tb := newTable(t)
		player := tb.Private(1)
		for _, e := range []chat.Event{photo(c.first, c.caption), photo(c.second, "")} {
			e.Album = "one"
			player.Do(e)
		}
		player.Say(c.then)
		tb.wantSolved(t, c.want...)
	}
}

func TestAnAlbumInAGroupSaysThatOnePictureIsRead(t *testing.T) {
	for _, c := range []struct {
		name    string
		replyTo *chat.Quoted
		said    bool
	}{
		{"with the command on one picture", nil, true},
		{"in reply to the bot", &chat.Quoted{FromBot: true}, false},
	} {
		tb := newTable(t)
		e := photo("endgame", "/solve")
		e.Album, e.ReplyTo = "one", c.replyTo
		tb.Member(-5, 1).Do(e)
		tb.wantSolved(t, "5TTJJQQ/22")
		if strings.Contains(tb.Transcript(), "一张一张发") != c.said {
			t.Errorf("%s: want the note %t in:\n%s", c.name, c.said, tb.Transcript())
		}
	}
}
