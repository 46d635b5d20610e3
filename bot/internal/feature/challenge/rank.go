package challenge

import (
	"errors"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// rank shows a group's tables, and in private the player's own record.
func (c *Challenges) rank(x *chat.Exchange) error {
	if !x.Chat.Group {
		return c.showMenu(x)
	}
	tables, err := store.Query(x.Ctx, c.env.Store, func(tx *store.Tx) (text.Text, error) {
		today := dayOf(tx.Now)
		monday := startOf(today - sinceMonday(today))
		week, weekErr := tx.Standings(x.Chat.ID, monday)
		ever, everErr := tx.Standings(x.Chat.ID, time.Time{})
		weekGames, weekGamesErr := tx.GameStandings(x.Chat.ID, monday)
		games, gamesErr := tx.GameStandings(x.Chat.ID, time.Time{})
		return sayStandings(x.Lang, week, ever, weekGames, games, x.From.ID), errors.Join(weekErr, everErr, weekGamesErr, gamesErr)
	})
	if err != nil {
		return err
	}
	return x.Say(tables)
}
