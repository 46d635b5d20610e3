package coach

import (
	"slices"
	"strings"

	"github.com/canju/canju/bot/internal/answerwords"
	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// The labels of buttons.
var (
	otherLabel       = text.Phrase{"我出别的", "我出別的", "Another play"}
	keypadLabel      = text.Phrase{"点选牌…", "點選牌…", "Pick cards…"}
	cribLabel        = text.Phrase{"小抄", "小抄", "Crib sheet"}
	undoLabel        = text.Phrase{"撤回", "撤回", "Undo"}
	goBackLabel      = text.Phrase{"退回出错前", "退回出錯前", "Back to the slip"}
	hintLabel        = text.Phrase{"提示", "提示", "Hint"}
	doneLabel        = text.Phrase{"出完了", "出完了", "Done"}
	restartLabel     = text.Phrase{"从头再来", "從頭再來", "Start over"}
	previousLabel    = text.Phrase{"« 上一步", "« 上一步", "« Back"}
	nextLabel        = text.Phrase{"下一步 »", "下一步 »", "Next »"}
	fromHereLabel    = text.Phrase{"从这里跟着打", "從這裡跟著打", "Coach me from here"}
	wasOnTableLabel  = text.Phrase{"这是开局时桌上的牌", "這是開局時桌上的牌", "It was on the table from the start"}
	earlierGameLabel = text.Phrase{"改之前那一局", "改之前那一局", "Correct the earlier game"}
	rewindLabel      = text.Phrase{"改，从这手重打", "改，從這手重打", "Change it, and go back to before that play"}
	correctLabel     = text.Phrase{"照这句话改牌", "照這句話改牌", "Correct the game as I said"}
	insteadLabel     = text.Phrase{"以这句为准", "以這句為準", "In place of my last correction"}
	bothLabel        = text.Phrase{"两句都算", "兩句都算", "Both corrections count"}
	oneCardLabel     = text.Phrase{"只改一张", "只改一張", "Just one"}
	everyCardLabel   = text.Phrase{"全部都改", "全部都改", "All of them"}
	uncorrectLabel   = text.Phrase{"刚才改的不算", "剛才改的不算", "Undo the correction"}
	newGameLabel     = text.Phrase{"这是新的一局", "這是新的一局", "It is a new position"}
	fromThereLabel   = text.Phrase{"从这个局面重新算", "從這個局面重新算", "Start again from there"}
)

var (
	sayStarted       = text.Phrase{"已经开始了，就在下面。", "已經開始了，就在下面。", "It has begun, just below."}
	sayOver          = text.Phrase{"这局已经打完了。", "這局已經打完了。", "This game is over."}
	sayNothingToUndo = text.Phrase{"还没有出过牌，没有可撤回的。", "還沒有出過牌，沒有可撤回的。", "No play has been made, so there is nothing to undo."}
	sayResume        = text.Phrase{"这局还没出过牌。要回到之前那一局，就说「继续」。", "這局還沒出過牌。要回到之前那一局，就說「繼續」。", `No play has been made here. Say "continue" for the earlier game.`}
	sayNothingToRedo = text.Phrase{"没有可恢复的。", "沒有可恢復的。", "There is nothing to bring back."}
	sayUncorrected   = text.Phrase{"刚才的改动已撤回。", "剛才的改動已撤回。", "That correction is taken back."}
	sayIfInstead     = text.Phrase{"是说刚才改错了吗？那样的话是：", "是說剛才改錯了嗎？那樣的話是：", "Do you mean your last correction? That would leave:"}
	sayRedone        = text.Phrase{"这几手已恢复。", "這幾手已恢復。", "Those plays are back."}
	sayNotedAlready  = text.Phrase{"这一手已经记过了。", "這一手已經記過了。", "I have that play already."}
	sayWhatThen      = text.Phrase{"那是什么？比如说「不是Q是K」。", "那是什麼？比如說「不是Q是K」。", `What was it, then? Say, for example, "not Q, it was K".`}
	sayWhichFarmer   = text.Phrase{"我现在把你当地主。你是哪个农民？", "我現在把你當地主。你是哪個農民？", "I have you down as the landlord. Which farmer are you?"}
	sayWasPlayed     = text.Phrase{"前面记着出过这张牌。那一手记错了就说「撤回」；没记错的话，改完是这样：", "前面記著出過這張牌。那一手記錯了就說「撤回」；沒記錯的話，改完是這樣：",
		`That card has been played. If that play is wrong, say "undo". If not, the change leaves this:`}
	sayBySizeAlone = text.Phrase{"看不到的牌我只按张数估计，这条用不上。知道他全部的牌的话，把双方的牌再发一次。", "看不到的牌我只按張數估計，這條用不上。知道他全部的牌的話，把雙方的牌再發一次。",
		"I go by the size of a hidden hand alone, so I can't use that. If you know it all, send the hands again."}
	sayOnlyThese       = text.Phrase{"我记的不止这些牌。是只剩这些了吗？改完是这样：", "我記的不止這些牌。是只剩這些了嗎？改完是這樣：", "I count more cards than that. Is that all that is left? The hands would be:"}
	sayWhichAllowed    = text.Phrase{"哪种牌型又能出了？", "哪種牌型又能出了？", "Which kind is allowed again?"}
	sayHeldAlready     = text.Phrase{"这些牌已经记着了。是还要再加吗？加完是这样：", "這些牌已經記著了。是還要再加嗎？加完是這樣：", "The hand has those already. Add more? That would leave:"}
	sayNoSuchTurn      = text.Phrase{"前面没有出过这一手。", "前面沒有出過這一手。", "No such play was made."}
	sayNoProof         = text.Phrase{"有看不到的牌，只能估计，没法下定论。", "有看不到的牌，只能估計，沒法下定論。", "With hidden cards I can only estimate."}
	sayPassOrDone      = text.Phrase{"「过了」是指哪一个？", "「過了」是指哪一個？", "Did you make the play, or pass?"}
	sayWhichGame       = text.Phrase{"刚发的牌还没读成，请完整地再发一次。", "剛發的牌還沒讀成，請完整地再發一次。", "I could not read the last position. Please send it again, whole."}
	sayOneAtATime      = text.Phrase{"出牌和改牌请分两条发。", "出牌和改牌請分兩則發。", "Please send the play and the correction separately."}
	sayWhichMove       = text.Phrase{"你说的是哪一种？", "你說的是哪一種？", "Which do you mean?"}
	sayWhichOwn        = text.Phrase{"你那一手出的是哪个？", "你那一手出的是哪個？", "Which play did you make?"}
	sayNotSure         = text.Phrase{"这句话我没全看懂，牌局没有动。是这个意思吗？", "這句話我沒全看懂，牌局沒有動。是這個意思嗎？", "I didn't get all of that, so nothing has changed. Do you mean this?"}
	sayAboutEarlier    = text.Phrase{"说的是前面这一手：", "說的是前面這一手：", "That was earlier, at this turn: "}
	sayAfterThese      = text.Phrase{"那是后面的一手，比如打完这几手再出：", "那是後面的一手，比如打完這幾手再出：", "That comes later, for example after these plays:"}
	sayNoSuchLaterPlay = text.Phrase{"照这条打法，后面没有你说的那一手。", "照這條打法，後面沒有你說的那一手。", "The line has no turn for that play."}
	sayOneQuestion     = text.Phrase{"后面的牌请一次问一手，比如「下一手能出9吗」。", "後面的牌請一次問一手，比如「下一手能出9嗎」。", "Please ask about one later play at a time."}
	sayRestAgain       = text.Phrase{"后面几手请选完再发一次。", "後面幾手請選完再發一次。", "Send the later plays again after you choose."}
	sayTooLate         = text.Phrase{"只有最后一条消息改了才算。更早的请用「撤回」，或者再说一遍。", "只有最後一則訊息改了才算。更早的請用「撤回」，或者再說一遍。",
		"Only your last message can be edited. Use Undo for earlier plays."}
	saySorry = text.Phrase{"抱歉。要是牌和你的游戏里不一样，告诉我哪里不同；想看理由就点「为什么」。", "抱歉。要是牌和你的遊戲裡不一樣，告訴我哪裡不同；想看理由就點「為什麼」。",
		"Sorry. If the cards differ from your game, tell me how. For the reasons, tap Why."}
	saySure = text.Phrase{"只要牌没报错，结论就是确定的，对手怎么出、怎么配合都算进去了。想看理由就点「为什么」。", "只要牌沒報錯，結論就是確定的，對手怎麼出、怎麼配合都算進去了。想看理由就點「為什麼」。",
		"If the cards are right, so is the answer, however the others play or work together. For the reasons, tap Why."}
	sayNotHis = text.Phrase{"照我记的牌，这一手只有你能出。是你出的吗？如果是别人出的，请告诉我他的牌哪里不对。", "照我記的牌，這一手只有你能出。是你出的嗎？如果是別人出的，請告訴我他的牌哪裡不對。",
		"As I have the cards, only you can make that play. Was it yours? If not, tell me what is wrong with their hand."}
	sayPlaysOrHands = text.Phrase{"这是在报出牌，还是新的一局？当成出牌的话，和我记的牌对不上：", "這是在報出牌，還是新的一局？當成出牌的話，和我記的牌對不上：",
		"Are those plays, or a new position? As plays, they don't fit what I have:"}
	sayWhatDiffers = text.Phrase{"是漏报了一手，还是哪张牌不对？", "是漏報了一手，還是哪張牌不對？", "Is a play missing, or is some card wrong?"}
	sayNoSuchRule  = text.Phrase{"⚠️ 改张数的规则我不会算，我的结论在你的游戏里不一定成立。", "⚠️ 改張數的規則我不會算，我的結論在你的遊戲裡不一定成立。",
		"⚠️ I can't solve with other lengths of play, so my answer may not hold in your game."}
	sayNearestBan = text.Phrase{"⚠️ 改张数的规则我不会算。最接近的是整种牌型都不让出，结论可能和你的游戏不同。要这样算吗？", "⚠️ 改張數的規則我不會算。最接近的是整種牌型都不讓出，結論可能和你的遊戲不同。要這樣算嗎？",
		"⚠️ I can't solve with other lengths of play. The nearest is to ban the whole kind, and the result may differ from your game. Shall I?"}
	sayLapsed       = text.Phrase{"⚠️ 刚才问的改动你没确认，没有算进去。", "⚠️ 剛才問的改動你沒確認，沒有算進去。", "⚠️ You did not confirm the change I asked about, so it is left out."}
	sayMustLead     = text.Phrase{"轮到你先出，不能过。你是说已经出了这手吗？", "輪到你先出，不能過。你是說已經出了這手嗎？", "It is your lead, so you can't pass. Did you make this play?"}
	sayMovesLeftOut = text.Phrase{"⚠️ 这句里出的牌没有记下，请从轮到的这一手再说一次。", "⚠️ 這句裡出的牌沒有記下，請從輪到的這一手再說一次。", "⚠️ The plays were not taken down. Please tell me again, from this turn."}
	sayNoHurry      = text.Phrase{"不急，牌局给你留着。", "不急，牌局給你留著。", "No hurry: the game will keep."}
	sayAsItWas      = text.Phrase{"这句话没有改变牌局。", "這句話沒有改變牌局。", "That changes nothing."}
	sayIfBlocked    = text.Phrase{"游戏不让出的话，告诉我哪种牌型不行（比如「不能三带一」），或者哪张牌不一样。", "遊戲不讓出的話，告訴我哪種牌型不行（比如「不能三帶一」），或者哪張牌不一樣。",
		`If your app refuses the play, tell me which kind it bans, as in "no trio with single", or which card differs.`}
	sayNotUnderstood = text.Phrase{"没看懂，牌局没有动。", "沒看懂，牌局沒有動。", "I didn't get that, so nothing has changed."}
)

// sayAdvice says what the mover of e should play.
func sayAdvice(l text.Lang, e endgame.Endgame, play cards.Play, v cards.Verdict) text.Text {
	p := e.Position
	head := l.Say("👉 请出 %s", "👉 請出 %s", "👉 Play %s", cardwords.Play(l, play))
	switch {
	case play.IsPass() && !p.CanBeat():
		head = l.Say("👉 你要不起，过", "👉 你要不起，過", "👉 You can't beat it: pass")
	case play.IsPass():
		head = l.Say("👉 这手不出", "👉 這手不出", "👉 Pass this time")
	case play.Cards == p.Mover():
		return l.Bold("%s，出完就赢了", "%s，出完就贏了", "%s, and you are out", head)
	}
	if v != cards.Win && !p.CanBeat() {
		return text.Lines(text.Bold(head), l.Plain("❌ 对方不出错你就赢不了。", "❌ 對方不出錯你就贏不了。", "❌ Only a mistake of theirs can save you."))
	} else if v != cards.Win {
		return text.Lines(text.Bold(head), l.Plain(
			"❌ 对方不出错你就赢不了，这样打他最容易出错。", "❌ 對方不出錯你就贏不了，這樣打他最容易出錯。", "❌ Only a mistake of theirs can save you; this gives them most chances to make one."))
	}
	return text.Lines(text.Bold(head), l.Plain("✅ 照这样打必胜。", "✅ 照這樣打必勝。", "✅ This is a sure win."))
}

// sayThenPlay looks past passes that are forced, to the next play to make.
func sayThenPlay(l text.Lang, play cards.Play) text.Text {
	return l.Plain("下一手再出 %s。", "下一手再出 %s。", "After that, play %s.", cardwords.Play(l, play))
}

// turns lists a game's plays from one on.
func turns(l text.Lang, g game, from int) string {
	var all []string
	path, plays := g.replay()
	for i := from; i < len(plays); i++ {
		all = append(all, cardwords.Seat(l, path[i], path[i].Position.Turn)+" "+cardwords.Move(l, path[i].Possible(), plays[i]))
	}
	return strings.Join(all, " → ")
}

func sayPlayed(l text.Lang, g game, from int) text.Text {
	return text.If(from < len(g.Plays), l.Plain("刚才：%s", "剛才：%s", "Just now: %s", turns(l, g, from)))
}

func sayTakenBack(l text.Lang, g game, from int) text.Text {
	return l.Plain("已撤回：%s", "已撤回：%s", "Taken back: %s", turns(l, g, from))
}

func sayReplaced(l text.Lang, wrong cards.Play) text.Text {
	return l.Plain("原来记的「%s」已改掉。", "原來記的「%s」已改掉。", `That is in place of "%s".`, cardwords.Play(l, wrong))
}

// sayChange shows what a game has that was has not: its hands, or several plays, which a label cannot hold.
func sayChange(l text.Lang, was, next game) text.Text {
	if slices.Equal(was.Plays, next.Plays) {
		return text.Lines(cardwords.Hands(l, next.now()), text.If(changesLeader(was, next), text.Plain(cardwords.Turn(l, next.now()))))
	}
	return text.Lines(text.If(len(next.Plays) > len(was.Plays)+1, text.Plain(turns(l, next, len(was.Plays)))), text.If(next.Ban != was.Ban || next.Start != was.Start.PlayedBy(was.player()), cardwords.Hands(l, next.now())))
}

// sayAskMove asks what the mover of e did or, of the player, what they will do. The first time, it says how to answer.
func sayAskMove(l text.Lang, e endgame.Endgame, first bool) text.Text {
	how := text.If(first, l.Plain("点按钮，或者直接打字。", "點按鈕，或者直接打字。", " Tap it or type it."))
	if e.Position.Turn == e.Player() {
		return l.Plain("你出什么？%s", "你出什麼？%s", "What do you play?%s", how)
	}
	return l.Plain("%s出了什么？%s", "%s出了什麼？%s", "What did %s play?%s", cardwords.TheSeat(l, e, e.Position.Turn), how)
}

// sayYouHold heads a game against the bot.
func sayYouHold(l text.Lang, e endgame.Endgame) text.Text {
	if seat := cardwords.Seat(l, e, e.Player()); e.Role(e.Player()) != parser.Me {
		return l.Bold("🎮 你来打%s，我不会出错", "🎮 你來打%s，我不會出錯", "🎮 You play %s, and I make no mistakes", cardwords.The(l, seat))
	}
	return l.Bold("🎮 你来出牌，我不会出错", "🎮 你來出牌，我不會出錯", "🎮 Your game, and I make no mistakes")
}

// saySlip names the play that threw a win away.
func saySlip(l text.Lang, lost, better cards.Play) text.Text {
	return l.Plain("⚠️ 输在「%s」这一手，当时「%s」能赢。", "⚠️ 輸在「%s」這一手，當時「%s」能贏。", "⚠️ The play that lost was \"%s\"; \"%s\" would have won.",
		cardwords.Play(l, lost), cardwords.Play(l, better))
}

// sayGameOver says how a coached game ended.
func sayGameOver(l text.Lang, e endgame.Endgame, winner cards.Seat) text.Text {
	if e.Position.SameSide(winner, e.Player()) {
		return l.Bold("🎉 牌出完了，你赢了！", "🎉 牌出完了，你贏了！", "🎉 Out of cards: you win!")
	}
	return l.Bold("%s先出完，这局输了。", "%s先出完，這局輸了。", "%s went out first, so this one is lost.", cardwords.Seat(l, e, winner))
}

// sayWhatIf answers whether the player wins after a play of the mover of e. The line follows the play.
func sayWhatIf(l text.Lang, e endgame.Endgame, play cards.Play, v cards.Verdict, line []cards.Step) text.Text {
	steps := append([]cards.Step{{Seat: e.Position.Turn, Play: play}}, line...)
	if e.Position.Turn != e.Player() {
		outlook := l.Say("❌ 若%s，你会这样输：", "❌ 若%s，你會這樣輸：", "❌ If %s, you lose like this:", cardwords.Does(l, e, steps[0]))
		if e.Position.SameSide(e.Position.Turn, e.Player()) == (v == cards.Win) {
			outlook = l.Say("✅ 若%s，你这样赢：", "✅ 若%s，你這樣贏：", "✅ If %s, you win like this:", cardwords.Does(l, e, steps[0]))
		}
		return text.Lines(text.Plain(outlook), cardwords.Line(l, e, steps))
	}
	if v == cards.Win {
		return l.Plain("✅「%s」能赢。", "✅「%s」能贏。", "✅ \"%s\" wins.", cardwords.Play(l, play))
	}
	return text.Lines(
		l.Plain("❌「%s」会这样输：", "❌「%s」會這樣輸：", "❌ \"%s\" loses like this:", cardwords.Play(l, play)),
		cardwords.Line(l, e, steps))
}

// saySupposing echoes a play of the mover of e that a question takes as made.
func saySupposing(l text.Lang, e endgame.Endgame, play cards.Play) text.Text {
	return l.Plain("假设%s。", "假設%s。", "Suppose that %s.", does(l, e, play))
}

// sayNotTheirTurn refuses a move told of a seat before the mover of e has had a turn.
func sayNotTheirTurn(l text.Lang, e endgame.Endgame) string {
	return l.Say("现在轮到%s，请先说这一手。", "現在輪到%s，請先說這一手。", "It is the turn of %s: tell me that play first.", cardwords.TheSeat(l, e, e.Position.Turn))
}

// sayStepHead heads one step of a line.
func sayStepHead(l text.Lang, step, of int) text.Text {
	if step == 0 {
		return l.Bold("开局，共%d步", "開局，共%d步", "The start; %d steps in all", of)
	}
	return l.Bold("第%d步，共%d步", "第%d步，共%d步", "Step %d of %d", step, of)
}

// playAsLabel is the button that takes a seat against the bot.
func playAsLabel(l text.Lang, e endgame.Endgame, s cards.Seat) string {
	if e.Role(s) == parser.Me {
		return feature.TryLabel.In(l)
	}
	return l.Say("我来打%s", "我來打%s", "Play as %s", cardwords.TheSeat(l, e, s))
}

func sayNoSuchPlay(l text.Lang, who string) string {
	return l.Say("%s这一手出不了这样的牌。", "%s這一手出不了這樣的牌。", "%s has no such play at this turn.", who)
}

func sayMiscounted(l text.Lang, said int) text.Text {
	return l.Plain("⚠️ 你说剩%d张，和我记的对不上：", "⚠️ 你說剩%d張，和我記的對不上：", "⚠️ You count %d left, which is not what I have:", said)
}

func sayTooFewCards(l text.Lang, who string, held int) string {
	return l.Say("%s只剩%d张牌。", "%s只剩%d張牌。", "%s holds only %d.", who, held)
}

// sayNoLongerLegal names the play of the mover of e that a change would make illegal.
func sayNoLongerLegal(l text.Lang, e endgame.Endgame, play cards.Play) text.Text {
	return l.Plain("⚠️ 这样改的话，前面「%s」这一手就不成立了。还要改吗？改完是这样：", "⚠️ 這樣改的話，前面「%s」這一手就不成立了。還要改嗎？改完是這樣：",
		"⚠️ After that change, \"%s\" could not have happened. Change it anyway? That would leave:", does(l, e, play))
}

// sayDoesNotFollow shows a described position that the plays so far do not lead to.
func sayDoesNotFollow(l text.Lang, e endgame.Endgame) text.Text {
	return text.Paragraphs(l.Plain("⚠️ 这和前面出的牌接不上：", "⚠️ 這和前面出的牌接不上：", "⚠️ That does not follow from the plays so far:"), answerwords.Position(l, e))
}

// changeLabel offers a game by what sets it apart from was: its start, an undo, or its last play, which is new or replaces one.
func changeLabel(l text.Lang, was, next game) string {
	path, plays := next.replay()
	last := len(plays) - 1
	switch {
	case changesLeader(was, next):
		return l.Say("改成%s", "改成%s", "Change to: %s", cardwords.Turn(l, next.Start))
	case slices.Equal(was.Plays, next.Plays):
		return correctLabel.In(l)
	case len(plays) == 0 && len(was.Marks) > 1:
		return restartLabel.In(l)
	case len(plays) < len(was.Plays):
		return undoLabel.In(l)
	case len(plays) > len(was.Plays):
		return l.Say("接着打：%s", "接著打：%s", "Next, %s", does(l, path[last], plays[last]))
	}
	for next.Plays[last] == was.Plays[last] {
		last--
	}
	return l.Say("上一手改成 %s", "上一手改成 %s", "Make the last play %s", cardwords.Play(l, plays[last]))
}

func changesLeader(was, next game) bool {
	return next.Start.Role(next.Start.Position.Turn) != was.Start.Role(was.Start.Position.Turn)
}

// seatLabel is the button by which the player says which seat is theirs.
func seatLabel(l text.Lang, e endgame.Endgame, s cards.Seat) string {
	return l.Say("我是%s", "我是%s", "I am %s", cardwords.TheSeat(l, e, s))
}

func sayNotOut(l text.Lang, missing cards.Hand) string {
	return l.Say("外面的牌不够这样出，还差 %s。", "外面的牌不夠這樣出，還差 %s。", "The cards still out are short of %s.", cardwords.Cards(l, missing))
}

// does says a play of the mover of e as a clause.
func does(l text.Lang, e endgame.Endgame, play cards.Play) string {
	return cardwords.Does(l, e, cards.Step{Seat: e.Position.Turn, Play: play})
}

// banLabel is the button for a kind that the player's app refuses.
func banLabel(l text.Lang, k cards.Kind) string {
	return l.Say("游戏不让出%s", "遊戲不讓出%s", "My app refuses the %s", cardwords.Kind(l, k))
}

// sayEnterHand heads the keypad on which a hand is entered: first mine, then the opponent's.
func sayEnterHand(l text.Lang, mine cards.Hand) text.Text {
	if mine == 0 {
		return l.Bold("先点出你的牌", "先點出你的牌", "First, your cards")
	}
	return text.Lines(cardwords.Hand(l, cardwords.Role(l, parser.Me), mine), l.Bold("再点出对方的牌", "再點出對方的牌", "Now your opponent's cards"))
}

// sayAssumed follows the refusal of a reply to the advice, which the player may not have followed.
func sayAssumed(l text.Lang, advice cards.Play) string {
	return l.Say("\n如果你出的不是 %s，先告诉我你出了什么。", "\n如果你出的不是 %s，先告訴我你出了什麼。", "\nIf your play was not %s, tell me yours first.", cardwords.Play(l, advice))
}

// sayWasMade names a play of the player's whose kind is now banned.
func sayWasMade(l text.Lang, play cards.Play) text.Text {
	return l.Plain("前面记着你出了 %s。是那一手没出成吗？", "前面記著你出了 %s。是那一手沒出成嗎？", "I have you down as playing %s. Did the game refuse it?", cardwords.Play(l, play))
}

// sayOneOrAll asks about a correction whose notes take one card from a hand and give it another.
func sayOneOrAll(l text.Lang, notes []parser.Note) text.Text {
	return l.Plain("%[1]s 不止一张。把一张改成 %[2]s，还是全部都改？", "%[1]s 不只一張。把一張改成 %[2]s，還是全部都改？", "There is more than one %[1]s. Change one to %[2]s, or all of them?",
		cardwords.Counts(l, notes[0].Cards), cardwords.Counts(l, notes[1].Cards))
}

func notMadeLabel(l text.Lang, play cards.Play) string {
	return l.Say("%s没出成，撤回", "%s沒出成，撤回", "%s was refused: undo", cardwords.Play(l, play))
}

func allowLabel(l text.Lang, k cards.Kind) string {
	return l.Say("可以出%s", "可以出%s", "Allow the %s", cardwords.Kind(l, k))
}

func sayBanChanged(l text.Lang, was, now cards.Kinds) text.Text {
	if added := now &^ was; added != 0 {
		return l.Plain("好，从这一手起不能出%s。", "好，從這一手起不能出%s。", "Banned from this turn on: %s.", cardwords.Kinds(l, added))
	}
	return l.Plain("好，可以出%s了。", "好，可以出%s了。", "Allowed again: %s.", cardwords.Kinds(l, was&^now))
}
