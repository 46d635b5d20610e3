package bot

import (
	"errors"
	"strings"

	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/parser/screenshot"
)

// ScreenshotRefusal words an error of package screenshot.
func (l Language) ScreenshotRefusal(err error) string {
	if doubt, unsure := errors.AsType[*screenshot.DoubtError](err); unsure {
		return readwords.PictureDoubt(l.lang, doubt.Choices)
	}
	return readwords.ScreenshotError(l.lang, err).String()
}

// ScreenshotChoices names each choice of a picture that is not clear, by how it differs from the first.
func (l Language) ScreenshotChoices(doubt *screenshot.DoubtError) []string {
	return text.Each(doubt.Choices, func(r screenshot.Reading) string { return readwords.PictureChoice(l.lang, r, doubt.Choices[0]) })
}

// ScreenshotNote says what the notation of a reading leaves unsaid: which hand is
// the player's if not the first, who is the landlord of three hands, and that print
// was not read. It may be empty.
func (l Language) ScreenshotNote(r screenshot.Reading) string {
	var notes []string
	if r.Three.Next != 0 {
		notes = append(notes, readwords.Seating(l.lang, r.Three))
	} else if r.TheirTurn {
		notes = append(notes, l.lang.Say("轮到对方，所以对方的牌写在前面。", "輪到對方，所以對方的牌寫在前面。", "The opponent is to play, so that hand is written first."))
	}
	if r.UnreadPrint {
		notes = append(notes, readwords.UnreadPrint.In(l.lang))
	}
	return strings.Join(notes, " · ")
}
