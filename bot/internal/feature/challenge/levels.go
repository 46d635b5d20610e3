package challenge

import (
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature/challenge/ladder"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// openLevel opens level n of the ladder, or the player's next if n is negative. Only
// a button is held to the order: a friend's link or a typed number opens any level.
func (c *Challenges) openLevel(x *chat.Exchange, n int) error {
	progress, err := c.progress(x)
	if err != nil {
		return err
	}
	if n < 0 {
		if n = progress.Next(); n > ladder.Count() {
			return c.showLadder(x, ladder.Count())
		}
	}
	made, ok := ladder.Level(n)
	if !ok {
		return refusal{Text: sayNoSuchLadderLevel(x.Lang)}
	} else if x.Kind == chat.Press && progress.Locked(n) {
		return chat.Alert(sayPassFirst(x.Lang, progress.Next()))
	}
	return c.begin(x, func(tx *store.Tx) (*try, error) {
		if _, err := tx.AddPuzzle(filled(store.Puzzle{Use: store.Ladder, Number: n}, made)); err != nil {
			return nil, err
		}
		z, err := present(tx.LadderPuzzle(n))
		if err != nil {
			return nil, err
		}
		t, err := loadTry(tx, z.ID, x.From)
		if err != nil {
			return nil, err
		}
		if t.Game.Mode = ""; t.over() {
			t.rewind(0)
		}
		return t, nil
	})
}

func (c *Challenges) progress(x *chat.Exchange) (ladder.Progress, error) {
	return store.Query(x.Ctx, c.env.Store, func(tx *store.Tx) (map[int]int, error) { return tx.Stars(x.From.ID) })
}

const levelsAPage = 20

// showLadder shows the page that has level n, or the player's next level if n is negative.
func (c *Challenges) showLadder(x *chat.Exchange, n int) error {
	progress, err := c.progress(x)
	if err != nil {
		return err
	}
	if n < 1 {
		n = progress.Next()
	}
	first := (min(n, ladder.Count())-1)/levelsAPage*levelsAPage + 1
	return x.Update(ladderPage(x.Lang, progress, first))
}

func ladderPage(l text.Lang, progress ladder.Progress, first int) chat.Reply {
	var levels, ways []chat.Button
	var page []chat.Level
	for n := first; n <= min(first+levelsAPage-1, ladder.Count()); n++ {
		level := chat.Level{Number: n, Stars: progress[n], Locked: progress.Locked(n), Action: action(ladderLevel, int64(n))}
		page, levels = append(page, level), append(levels, chat.Button{Label: rungLabel(level), Action: level.Action})
	}
	if first > 1 {
		ways = append(ways, button(previousPageLabel.In(l), ladderMap, int64(first-1)))
	}
	if n := progress.Next(); n <= ladder.Count() {
		ways = append(ways, button(continueLabel(l, n), ladderLevel, int64(n)))
	}
	if first+levelsAPage <= ladder.Count() {
		ways = append(ways, button(nextPageLabel.In(l), ladderMap, int64(first+levelsAPage)))
	}
	return chat.Reply{
		Text: sayLadder(l, progress), Buttons: append(chat.Grid(4, levels...), ways), Levels: page,
		Table: &chat.Table{Lang: l, Open: action(ladderMap, int64(first))},
	}
}
