package challenge

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/challenge/ladder"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
)

// shareQuery, with a puzzle's ID after it, is the inline query for the asker's own result.
const shareQuery = "成绩#"

// dailyTime is how long an inline query waits for the daily puzzle to be made.
const dailyTime = time.Second

// share gives the player their result as a message to pass on.
func (v visit) share(id store.PuzzleID) error {
	t, err := v.ownTry(id)
	if t == nil {
		return cmp.Or(err, chat.ErrStale)
	}
	send := chat.Button{Label: sendLabel.In(v.l), Share: shareQuery + strconv.FormatInt(int64(id), 10)}
	onward := t.onward(v.l)
	if t.Stars == 0 {
		onward = button(moreLabel.In(v.l), menu)
	}
	return v.x.Say(text.Paragraphs(sayResult(v.l, t), sayHowToTry(v.l, t.puzzle, v.link(t.puzzle))), []chat.Button{send, onward})
}

// ownTry gives the user's try at a puzzle, or nil if they have not begun one.
func (v visit) ownTry(id store.PuzzleID) (*try, error) {
	t, err := store.Query(v.x.Ctx, v.Store, func(tx *store.Tx) *try { return loadTry(tx, id, v.x.From) })
	if err != nil || t == nil || !t.begun {
		return nil, err
	}
	return t, nil
}

// link is the address at which a friend can try a puzzle. A group's own challenge stays in the group, so its link sets another.
func (v visit) link(z store.Puzzle) string {
	switch z.Use {
	case store.Ladder:
		return v.Out.Link(action(ladderLevel, int64(z.Number)))
	case store.Daily:
		return v.Out.Link(action(dailyOf, int64(z.Day)))
	case store.Solo:
		return v.Out.Link(action(soloPuzzle, int64(z.ID)))
	default:
		return v.Out.Link(action(next))
	}
}

// inline offers the daily puzzle, a level of the ladder, the asker's result, or their position as a challenge.
func (v visit) inline() (chat.Offer, error) {
	written, today := fold(v.x.Text), dayOf(v.Now())
	if id, ok := strings.CutPrefix(written, shareQuery); ok {
		n, _ := strconv.ParseInt(id, 10, 64)
		t, err := v.ownTry(store.PuzzleID(n))
		if t == nil {
			return chat.Offer{}, err
		}
		return v.offer(t.puzzle, sayResult(v.l, t)), nil
	}
	if n, ok := readLadderLevel(written); ok {
		made, exists := ladder.Level(n)
		if !exists {
			return chat.Offer{}, nil
		}
		z := *filled(store.Puzzle{Use: store.Ladder, Number: n}, made)
		return v.offer(z, sayPuzzle(v.l, z)), nil
	}
	if !slices.Contains([]string{"", "每日", "每日一", "每日一题", "daily"}, written) {
		return v.offerPose()
	}
	limited, cancel := context.WithTimeout(v.x.Ctx, dailyTime)
	defer cancel()
	z, err := v.dailyPuzzle(limited, feature.UnguardedTicket(v.x), today)
	if err != nil { // the link makes it
		z = store.Puzzle{Use: store.Daily, Day: today, Level: dailySpec(today).Level}
		return v.offer(z, text.Bold(puzzleTitle(v.l, z))), nil
	}
	return v.offer(z, sayPuzzle(v.l, z)), nil
}

func (v visit) offer(z store.Puzzle, body text.Text) chat.Offer {
	title := puzzleTitle(v.l, z)
	description := strings.Join(strings.Fields(strings.TrimPrefix(body.String(), title)), " ")
	try := chat.Button{Label: tryLabel.In(v.l), URL: v.link(z)}
	if z.Use == store.Challenge || z.Use == store.Posed {
		try.Label = puzzleLabel.In(v.l)
	}
	reply := chat.Reply{Text: body, Buttons: chat.Grid(1, try)}
	return chat.Offer{Results: []chat.Result{{Title: title, Description: description, Reply: reply}}}
}
