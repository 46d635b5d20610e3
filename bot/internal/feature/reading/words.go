package reading

import (
	"errors"
	"strings"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
	"github.com/canju/canju/parser/screenshot"
)

// sayDownloadFailed says that a picture could not be fetched.
func sayDownloadFailed(l text.Lang) text.Text {
	return text.Plain(l.Say(
		"这张图没能下载下来。请再发一次，或者直接输入牌。",
		"這張圖沒能下載下來。請再發一次，或者直接輸入牌。",
		"I couldn't download that picture. Please send it again, or type the cards."))
}

// sayReading writes what a picture shows as a player would, so that it can be
// corrected and sent back.
func sayReading(l text.Lang, r screenshot.Reading) string {
	if request, ok := r.Request(); ok && r.Three.Next != 0 {
		return sayThreeHands(l, endgame.Of(request))
	}
	lines := []string{l.Say("我：%s", "我：%s", "me: %s", cardwords.Cards(l, r.Mine))}
	if r.Theirs != 0 {
		lines = append(lines, l.Say("对方：%s", "對方：%s", "opponent: %s", cardwords.Cards(l, r.Theirs)))
	}
	if r.Table != 0 || r.TheirTurn {
		lines = append(lines, readwords.TablePlay(l, r))
	}
	return strings.Join(lines, "\n")
}

// sayGame is sayReading for a position.
func sayGame(l text.Lang, e endgame.Endgame) string {
	p, me := e.Position, e.Player()
	if p.Seats == cards.MaxSeats {
		return sayThreeHands(l, e)
	}
	return sayReading(l, screenshot.Reading{Mine: p.Hands[me], Theirs: p.Hands[p.Next(me)], Table: p.Table.Cards, TheirTurn: p.Turn != me})
}

func sayThreeHands(l text.Lang, e endgame.Endgame) string {
	var lines []string
	p := e.Position
	seat := func(s cards.Seat) string { return strings.ToLower(cardwords.Seat(l, e, s)) }
	for s := range p.Seats {
		lines = append(lines, l.Say("%s：%s", "%s：%s", "%s: %s", seat(s), cardwords.Cards(l, p.Hands[s])))
	}
	if !p.Leading() {
		lines = append(lines, l.Say("%s出了 %s", "%s出了 %s", "%s played %s", seat(p.By), cardwords.Cards(l, p.Table.Cards)))
	}
	lines = append(lines, cardwords.Turn(l, e), l.Say("我是%s", "我是%s", "I am the %s", seat(e.Player())))
	return strings.Join(lines, "\n")
}

// sayFromPicture goes under the answer to a picture, with what was read.
func sayFromPicture(l text.Lang, reading string) text.Text {
	return text.Lines(text.Plain(l.Say(
		"图读错了？点一下复制，改好再发：",
		"圖讀錯了？點一下複製，改好再發：",
		"Did I misread the picture? Tap to copy, fix and send:")), text.Code(reading))
}

// sayHandFromPicture is FromPicture where only the player's hand shows.
func sayHandFromPicture(l text.Lang, reading string) text.Text {
	return text.Lines(text.Plain(l.Say(
		"图里只看到你的牌。要解残局，接着把对方的牌发给我。",
		"圖裡只看到你的牌。要解殘局，接著把對方的牌發給我。",
		"The picture shows only your hand. To solve an endgame, send the opponent's next.")), sayFromPicture(l, reading))
}

// sayTheirHand answers a picture of one hand that its caption gives to the opponent.
func sayTheirHand(l text.Lang, h cards.Hand) text.Text {
	return text.Lines(l.Plain("收到对方的牌。接着把你的牌发给我。", "收到對方的牌。接著把你的牌發給我。", "I have the opponent's hand. Send me yours next."),
		sayFromPicture(l, l.Say("对方：%s", "對方：%s", "opponent: %s", cardwords.Cards(l, h))))
}

// sayUnclearPicture shows the likeliest reading of a picture, and asks.
func sayUnclearPicture(l text.Lang, choices []screenshot.Reading) text.Text {
	r := choices[0]
	heading := text.Plain(readwords.PictureDoubt(l, choices))
	if r.Three.Next != 0 { // the hands have no roles until the landlord is chosen
		hand := func(s screenshot.Seat, h cards.Hand) text.Text { return cardwords.Hand(l, readwords.SeatName(l, s), h) }
		return text.Paragraphs(heading, text.Lines(hand(screenshot.Me, r.Mine), hand(screenshot.Next, r.Three.Next), hand(screenshot.Previous, r.Three.Previous),
			text.If(r.Table != 0, l.Plain("%s出了 %s", "%s出了 %s", "Played by %s: %s", readwords.SeatName(l, r.Three.By), cardwords.Cards(l, r.Table)))),
			l.Plain("请在下面选一个。牌不对的话，选好后再改。", "請在下面選一個。牌不對的話，選好後再改。", "Choose below. A wrong card can be corrected afterwards."))
	}
	return text.Paragraphs(heading, text.Code(sayReading(l, r)), text.Plain(l.Say(
		"请在下面选一个。都不对的话，点上面的牌复制，改好再发给我。",
		"請在下面選一個。都不對的話，點上面的牌複製，改好再發給我。",
		"Choose below. If none is right, tap the cards to copy them, fix them and send them back.")))
}

// sayOneOfAlbum goes before the answer to an album in a group.
func sayOneOfAlbum(l text.Lang) text.Text {
	return l.Plain(
		"在群里，一组图我只收得到带命令的那张。其余的请一张一张发，每张都带上命令。",
		"在群組裡，一組圖我只收得到帶指令的那張。其餘的請一張一張發，每張都帶上指令。",
		"In a group I get only the picture of an album that has the command. Send the others one at a time, each with the command.")
}

// sayTapTheRest leads from the sure cards of a picture to the keypad.
func sayTapTheRest(l text.Lang, captioned bool) text.Text {
	return text.Lines(l.Plain("这些已经点在下面的键盘里了，请补上其余的，点或者打字都行。", "這些已經點在下面的鍵盤裡了，請補上其餘的，點或者打字都行。",
		"They are in the keypad below: please tap or type the rest."), l.Plain(
		"键盘只按两家、你先出来算。图里要压的牌、第三家的牌和规则都没算进去，有的话请再告诉我。",
		"鍵盤只按兩家、你先出來算。圖裡要壓的牌、第三家的牌和規則都沒算進去，有的話請再告訴我。",
		"The keypad takes two hands, with you to lead. Any play to beat, third hand or rule in the picture is left out: please tell me of it."),
		text.If(captioned, sayCaptionLeftOut(l)))
}

func sayNotInTheDeck(l text.Lang) text.Text {
	return l.Plain("加上这些，牌就太多了，所以我没有加。", "加上這些，牌就太多了，所以我沒有加。", "Those would make too many cards, so I have not added them.")
}

// sayUnfit says why words were not added to a picture. The buttons are the picture's, so a question's choices are written out.
func sayUnfit(l text.Lang, err error) text.Text {
	q, unclear := errors.AsType[*parser.Question](err)
	if !unclear {
		return readwords.Error(l, err)
	}
	return text.Lines(readwords.Error(l, err), text.Lines(text.Each(readwords.Choices(l, q), text.Plain)...),
		l.Plain("这句话我还没算进去，请换个说法再发一次。", "這句話我還沒算進去，請換個說法再發一次。", "I have left those words out. Please say it another way."))
}

// sayUnreadPrint goes under the answer to a picture with print in it, over the buttons that change the rules.
func sayUnreadPrint(l text.Lang) text.Text {
	return text.Lines(text.Bold(readwords.UnreadPrint.In(l)), l.Plain(
		"有的话，点最下面的按钮改，或者直接告诉我。", "有的話，點最下面的按鈕改，或者直接告訴我。", "If it does, use the last buttons, or just tell me."))
}

// usualBans are what printed puzzles most often forbid.
var usualBans = []struct {
	kinds cards.Kinds
	label text.Phrase
}{
	{cards.KindsOf(cards.TrioSingle), text.Phrase{"不能三带一", "不能三帶一", "No trio with single"}},
	{cards.KindsOf(cards.TrioPair), text.Phrase{"不能三带二", "不能三帶二", "No trio with pair"}},
	{cards.KindsOf(cards.FourSingles, cards.FourPairs), text.Phrase{"不能四带二", "不能四帶二", "No four with two"}},
}

func otherLeadsLabel(l text.Lang, e endgame.Endgame) string {
	return l.Say("图上说%s先出", "圖上說%s先出", "It says: %s to lead", cardwords.Seat(l, e, e.Position.Turn))
}

func sayCaptionLeftOut(l text.Lang) text.Text {
	return l.Plain(
		"图下面写的话还没算进去，选好后请再说一遍。",
		"圖下面寫的話還沒算進去，選好後請再說一遍。",
		"I have left the caption out: please say it again afterwards.")
}

// sayWordsCounted goes under a question that is asked again, whose cards are still those of the picture.
func sayWordsCounted(l text.Lang, words string) text.Text {
	return l.Plain("选好后会算上你说的「%s」。", "選好後會算上你說的「%s」。", `Once you choose, I will apply "%s".`, strings.ReplaceAll(words, "\n", l.Say("，", "，", ", ")))
}

func sayNoSuchFile(l text.Lang, path string) text.Text {
	return l.Plain("找不到文件「%s」。", "找不到檔案「%s」。", `There is no file "%s".`, path)
}

func sayCannotOpen(l text.Lang) text.Text {
	return l.Plain("这个文件我打不开。", "這個檔案我打不開。", "I can't open that file.")
}

// saySendAsPhoto follows the refusal of a file.
func saySendAsPhoto(l text.Lang) text.Text {
	return text.Plain(l.Say(
		"请把它当作照片发送（不要选「文件」），Telegram 会把它转成我能读的图。",
		"請把它當作照片傳送（不要選「檔案」），Telegram 會把它轉成我能讀的圖。",
		"Please send it as a photo, not as a file: Telegram then turns it into one that I can read."))
}

// sayLaterHand shows the hand alone in a later picture of an album.
func sayLaterHand(l text.Lang, h cards.Hand) text.Text {
	return text.Lines(text.Plain(l.Say("这张图里只有一手牌：", "這張圖裡只有一手牌：", "This picture shows one hand only:")), text.Code(cardwords.Cards(l, h)))
}

func theirHandLabel(l text.Lang) string {
	return l.Say("这是对方的牌", "這是對方的牌", "It is the opponent's")
}
