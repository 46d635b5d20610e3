package picker

import (
	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/session"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
)

// Pad is the cards tapped so far, as rank letters in order. Keep it in the
// store, not in the buttons: taps come faster than a message can be edited.
type Pad string

// Key is one key of the keypad: a rank's letter, Open, Undo or Confirm.
type Key string

// The keys that are no rank.
const (
	Open    Key = "" // opens the keypad, with nothing tapped
	Undo    Key = "u"
	Confirm Key = "y"
)

// Hand is the cards tapped.
func (p Pad) Hand() cards.Hand {
	h, _ := cards.ParseHand(string(p)) // Tap lets only cards of one deck in
	return h
}

// Tap gives the pad after a key. A card that from lacks, or one past a full hand, changes nothing.
func (p Pad) Tap(k Key, from cards.Hand) Pad {
	switch k {
	case Open:
		return ""
	case Undo:
		return p[:max(len(p)-1, 0)]
	}
	more := p + Pad(k)
	if h, err := cards.ParseHand(string(more)); err != nil || !from.Holds(h) || h.Len() > cards.MaxHand {
		return p
	}
	return more
}

// Keypad has a key for each rank in from, then undo and confirm. The keys stay
// in their places as cards are tapped.
func Keypad(l text.Lang, from cards.Hand, action func(Key) chat.Action) [][]chat.Button {
	var ranks []chat.Button
	for r := range from.Groups() {
		ranks = append(ranks, chat.Button{Label: cardwords.Rank(l, r), Action: action(Key(r.String()))})
	}
	return append(chat.Grid(5, ranks...), []chat.Button{{Label: undoLabel.In(l), Action: action(Undo)}, {Label: confirmLabel.In(l), Action: action(Confirm)}})
}

// Tapper is a game with a keypad.
type Tapper interface {
	// Pad gives the game's pad as last loaded, and the cards that may be tapped.
	Pad() (pad *Pad, from cards.Hand)
	// ShowPad shows the keypad with what has been tapped.
	ShowPad() error
	// Confirm takes the cards tapped, of which there is at least one.
	Confirm(*session.Session, cards.Hand) error
}

// Tap handles a key of a game's keypad. Taps leave the game's revision as it is.
func Tap(s *session.Session, l text.Lang, game Tapper, k Key) error {
	if pad, _ := game.Pad(); k == Confirm && *pad == "" {
		return chat.Alert(sayNothingTapped.In(l))
	} else if k == Confirm {
		return game.Confirm(s, pad.Hand())
	}
	err := s.Commit(func(*store.Tx) error {
		pad, from := game.Pad()
		*pad = pad.Tap(k, from)
		return nil
	})
	if err != nil {
		return err
	}
	return game.ShowPad()
}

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
