package challenge

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature/challenge/ladder"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// shareQuery, with a puzzle's ID after it, is the inline query for the asker's own result.
const shareQuery = "成绩#"

// dailyTime is how long an inline query waits for the daily puzzle to be made.
const dailyTime = time.Second

// share gives the player their result as a message to pass on.
func (c *Challenges) share(x *chat.Exchange, id store.PuzzleID) error {
	t, err := c.ownTry(x, id)
	if err != nil {
		return err
	}
	send := chat.Button{Label: sendLabel.In(x.Lang), Share: shareQuery + strconv.FormatInt(int64(id), 10)}
	body := text.Paragraphs(sayResult(x.Lang, t), sayHowToTry(x.Lang, t.puzzle, c.link(t.puzzle)))
	return x.Say(body, []chat.Button{send, t.onwardOrMenu(x.Lang)})
}

func (t *try) onwardOrMenu(l text.Lang) chat.Button {
	if t.Stars == 0 {
		return button(moreLabel.In(l), menu)
	}
	return t.onward(l)
}

func (c *Challenges) ownTry(x *chat.Exchange, id store.PuzzleID) (t *try, err error) {
	err = c.env.Store.Do(x.Ctx, func(tx *store.Tx) error {
		if t, err = loadTry(tx, id, x.From); err == nil && !t.begun {
			return chat.ErrStale
		}
		return err
	})
	return t, err
}

// link is the address at which a friend can try a puzzle. A group's own challenge stays in the group, so its link sets another.
func (c *Challenges) link(z store.Puzzle) string {
	switch z.Use {
	case store.Ladder:
		return c.env.Out.Link(action(ladderLevel, int64(z.Number)))
	case store.Daily:
		return c.env.Out.Link(action(dailyOf, int64(z.Day)))
	case store.Solo:
		return c.env.Out.Link(action(soloPuzzle, int64(z.ID)))
	default:
		return c.env.Out.Link(action(next))
	}
}

// inline offers the daily puzzle, a level of the ladder, the asker's result, or their position as a challenge.
func (c *Challenges) inline(x *chat.Exchange) (chat.Offer, error) {
	written, today := fold(x.Text), dayOf(c.env.Now())
	if id, ok := strings.CutPrefix(written, shareQuery); ok {
		n, _ := strconv.ParseInt(id, 10, 64)
		t, err := c.ownTry(x, store.PuzzleID(n))
		if errors.Is(err, chat.ErrStale) {
			return chat.Offer{}, nil
		} else if err != nil {
			return chat.Offer{}, err
		}
		return c.offer(x.Lang, t.puzzle, sayResult(x.Lang, t)), nil
	}
	if n, ok := readLadderLevel(written); ok {
		made, exists := ladder.Level(n)
		if !exists {
			return chat.Offer{}, nil
		}
		z := *filled(store.Puzzle{Use: store.Ladder, Number: n}, made)
		return c.offer(x.Lang, z, sayPuzzle(x.Lang, z)), nil
	}
	if !slices.Contains([]string{"", "每日", "每日一", "每日一题", "daily"}, written) {
		return c.offerPose(x)
	}
	limited, cancel := context.WithTimeout(x.Ctx, dailyTime)
	defer cancel()
	z, err := c.dailyPuzzle(limited, x.From.ID, today)
	if err != nil { // the link makes it
		z = store.Puzzle{Use: store.Daily, Day: today, Level: dailySpec(today).Level}
		return c.offer(x.Lang, z, text.Bold(puzzleTitle(x.Lang, z))), nil
	}
	return c.offer(x.Lang, z, sayPuzzle(x.Lang, z)), nil
}

func (c *Challenges) offer(l text.Lang, z store.Puzzle, body text.Text) chat.Offer {
	title := puzzleTitle(l, z)
	description := strings.Join(strings.Fields(strings.TrimPrefix(body.String(), title)), " ")
	try := chat.Button{Label: tryLabel.In(l), URL: c.link(z)}
	if z.Use == store.Challenge || z.Use == store.Posed {
		try.Label = puzzleLabel.In(l)
	}
	return chat.Offer{Results: []chat.Result{{Title: title, Description: description, Reply: chat.Reply{Text: body, Buttons: chat.Grid(1, try)}}}}
}
