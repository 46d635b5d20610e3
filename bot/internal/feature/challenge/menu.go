package challenge

import (
	"context"
	"errors"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature/challenge/ladder"
	"github.com/canju/canju/bot/internal/feature/challenge/themes"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// mostWeak is how many of a player's weakest themes are shown.
const mostWeak = 3

// record is all that a player has done at puzzles.
type record struct {
	player   store.Player
	points   int
	progress ladder.Progress
	due      int // failed puzzles that have come back
	weakest  []store.ThemeRecord
}

func (c *Challenges) record(ctx context.Context, user store.UserID) (r record, err error) {
	err = c.env.Store.Do(ctx, func(tx *store.Tx) error {
		var mistakes []store.Mistake
		var errs [5]error
		r.player, errs[0] = tx.Player(user)
		r.points, errs[1] = tx.Points(user)
		r.progress, errs[2] = tx.Stars(user)
		r.weakest, errs[3] = tx.WeakestThemes(user, mostWeak)
		mistakes, errs[4] = tx.Mistakes(user)
		r.player.Streak, r.due = streak(r.player, dayOf(tx.Now)), countDue(mistakes, tx.Now)
		return errors.Join(errs[:]...)
	})
	return r, err
}

// showMenu shows the player's record, and every way to play.
func (c *Challenges) showMenu(x *chat.Exchange) error {
	r, err := c.record(x.Ctx, x.From.ID)
	if err != nil {
		return err
	}
	x.KeepPressed()
	return x.Update(chat.Reply{Text: sayRecord(x.Lang, r), Buttons: chat.Grid(2,
		button(ladderLabel.In(x.Lang), ladderMap), button(runLabel.In(x.Lang), streakRun),
		button(dailyLabel.In(x.Lang), dailyOf), button(pastLabel.In(x.Lang), pastDailies),
		button(themesLabel.In(x.Lang), themeList), button(bookLabel.In(x.Lang), book),
		button(puzzleLabel.In(x.Lang), next))})
}

// showThemes offers practice at each theme.
func (c *Challenges) showThemes(x *chat.Exchange) error {
	r, err := c.record(x.Ctx, x.From.ID)
	if err != nil {
		return err
	}
	var buttons []chat.Button
	for _, theme := range themes.All() {
		buttons = append(buttons, themeButton(themes.Name(x.Lang, theme), theme))
	}
	width := 3
	if x.Lang == text.English {
		width = 2
	}
	return x.Update(chat.Reply{Text: sayThemeList(x.Lang, r.weakest), Buttons: chat.Grid(width, buttons...)})
}
