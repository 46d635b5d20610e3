package picker

import (
	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
)

var (
	undoLabel        = text.Phrase{"⌫ 删一张", "⌫ 刪一張", "⌫ Undo"}
	confirmLabel     = text.Phrase{"✔ 确定", "✔ 確定", "✔ Confirm"}
	sayNothingTapped = text.Phrase{"还没有选牌。", "還沒有選牌。", "No card is chosen yet."}
)

// SayTapped shows the cards chosen on the keypad so far.
func SayTapped(l text.Lang, h cards.Hand) text.Text {
	if h == 0 {
		return l.Plain("一张一张点，点完按「确定」。", "一張一張點，點完按「確定」。", "Tap the cards one by one, then confirm.")
	}
	return cardwords.Hand(l, l.Say("已选", "已選", "Chosen"), h)
}
