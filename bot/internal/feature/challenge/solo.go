package challenge

import (
	"errors"
	"math"
	"slices"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature/challenge/themes"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/engine/puzzle"
)

// nearEnough is how far from a player's rating a puzzle may be: half the gap between levels.
const nearEnough = 125

// next sets a player a puzzle near their rating or, every other time, a failed one that is due.
func (c *Challenges) next(x *chat.Exchange) error {
	return c.begin(x, func(tx *store.Tx) (*try, error) {
		current, _, err := currentTry(tx, x)
		if err != nil {
			return nil, err
		}
		mistakes, err := tx.Mistakes(x.From.ID)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(mistakes, func(m store.Mistake) bool { return !m.Due.After(tx.Now) && m.Theme != current.player.LastTheme })
		if i >= 0 && current.Game.Mode != store.InReview {
			return reviewTry(tx, x.From, mistakes[i].Puzzle)
		}
		return soloTry(tx, x.From, store.Want{})
	})
}

// currentTry gives the try that the user was last at. If there is none, only its player is set.
func currentTry(tx *store.Tx, x *chat.Exchange) (t *try, found bool, err error) {
	g := &game{x: x}
	if found, err = g.Load(tx); found || err != nil {
		return g.try, found, err
	}
	player, err := tx.Player(x.From.ID)
	return &try{player: player}, false, err
}

// goOnward does what the button under the user's last puzzle would. Level says that they asked for a level of the ladder.
func (c *Challenges) goOnward(x *chat.Exchange, level bool) error {
	a := action(next)
	err := c.env.Store.Do(x.Ctx, func(tx *store.Tx) error {
		t, found, err := currentTry(tx, x)
		switch climbing := found && t.onLadder(); {
		case climbing && t.Stars == 0:
			return chat.Alert(sayPassFirst(x.Lang, t.puzzle.Number))
		case level && !climbing:
			a = action(ladderLevel)
		case found && t.Game.Mode != store.InReview:
			a = t.onward(x.Lang).Action
		}
		return err
	})
	if err != nil {
		return err
	}
	return c.actAlone(x, a)
}

// solo sets a player a puzzle that they have not seen. Without a level, it is near their rating.
func (c *Challenges) solo(x *chat.Exchange, want store.Want) error {
	return c.begin(x, func(tx *store.Tx) (*try, error) { return soloTry(tx, x.From, want) })
}

func (c *Challenges) byTheme(x *chat.Exchange, index int) error {
	if index < 0 || index >= len(themes.All()) {
		return chat.ErrStale
	}
	return c.solo(x, store.Want{Theme: themes.All()[index]})
}

func themeButton(label string, theme puzzle.Theme) chat.Button {
	return button(label, byTheme, int64(slices.Index(themes.All(), theme)))
}

// openSolo follows a friend's link to a puzzle.
func (c *Challenges) openSolo(x *chat.Exchange, id store.PuzzleID) error {
	return c.begin(x, func(tx *store.Tx) (*try, error) {
		t, err := loadTry(tx, id, x.From)
		if err == nil && t.puzzle.Use != store.Solo {
			err = chat.ErrStale
		}
		return t, err
	})
}

// streakRun goes on with the player's run, or starts one. Its puzzle cannot be skipped.
func (c *Challenges) streakRun(x *chat.Exchange) error {
	return c.begin(x, func(tx *store.Tx) (*try, error) {
		player, err := tx.Player(x.From.ID)
		if err != nil {
			return nil, err
		} else if player.RunPuzzle != 0 {
			return loadTry(tx, player.RunPuzzle, x.From)
		}
		t, err := soloTry(tx, x.From, store.Want{Level: runLevel(player.Run)})
		if err == nil {
			t.Game.Mode, t.Game.Run, t.player.RunPuzzle = store.InRun, player.Run+1, t.Puzzle
		}
		return t, err
	})
}

// runLevel is the level that follows so many wins of a run.
func runLevel(wins int) puzzle.Level {
	passed, _ := slices.BinarySearch([]int{2, 5, 10, 15}, wins+1)
	return puzzle.Easiest + puzzle.Level(passed)
}

func soloTry(tx *store.Tx, user chat.User, want store.Want) (*try, error) {
	id, err := chooseSolo(tx, user.ID, want)
	if err != nil {
		return nil, err
	}
	t, err := loadTry(tx, id, user)
	if err == nil && want.Theme != "" {
		t.Game.Mode = store.ByTheme
	}
	return t, err
}

// chooseSolo prefers a puzzle that others have tried, since only that makes its rating mean something.
func chooseSolo(tx *store.Tx, user store.UserID, want store.Want) (store.PuzzleID, error) {
	player, playerErr := tx.Player(user)
	byRating := want.Level == anyLevel && want.Theme == ""
	if want.Level == anyLevel {
		want.Level = player.Rating.Level()
	}
	want = fitted(want, player.LastTheme)
	shared := want
	if byRating {
		shared.Level = anyLevel
	}
	target := min(max(player.Rating.Value, puzzle.Easiest.Rating().Value), puzzle.Hardest.Rating().Value)
	z, ok, err := tx.NearestSolo(user, shared, target)
	if err := errors.Join(playerErr, err); err != nil || ok && (!byRating || math.Abs(z.Rating.Value-target) <= nearEnough) {
		return z.ID, err
	}
	if z, err = takeStock(tx, want); err != nil {
		return 0, err
	}
	z.Use = store.Solo
	return z.ID, tx.SavePuzzle(z)
}
