// Package challenge sets puzzles: to a group against a deadline, to everyone
// once a day, and to a player alone, by rating, by theme, in a streak run or up
// the ladder. All of them are played out in the same way, and all that it knows
// is in the store, so that a killed process loses nothing.
package challenge

import (
	"strconv"
	"strings"
	"sync"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/store"
)

// The verbs of this feature's own buttons, beside feature.Pose and feature.Configure.
const (
	// On a post. The object is its ID, and for tapPlay the picker's code of a play.
	tapPlay feature.Verb = 't'
	tapHint feature.Verb = 'h'
	join    feature.Verb = 'j' // play in private

	// In a private game. The object is the puzzle's ID and the game's version, and then more.
	pick   feature.Verb = 'm' // the picker's code of a play
	key    feature.Verb = 'k' // a key of the keypad
	hint   feature.Verb = 'i'
	reveal feature.Verb = 'a'
	undo   feature.Verb = 'r'
	replay feature.Verb = 'z'

	// For a player alone, by button or link. The object is the number named, if any.
	menu        feature.Verb = 'u'
	next        feature.Verb = 'n' // a puzzle near the player's rating
	soloPuzzle  feature.Verb = 'g' // puzzle ID
	show        feature.Verb = 'w' // the ID of a puzzle that was begun
	streakRun   feature.Verb = 's'
	themeList   feature.Verb = 'c'
	byTheme     feature.Verb = 'x' // index in themes.All
	ladderMap   feature.Verb = 'l' // a level on the page; without one, the player's next
	ladderLevel feature.Verb = 'v' // level; without one, the player's next
	book        feature.Verb = 'b' // the failed puzzles
	review      feature.Verb = 'e' // puzzle ID
	pastDailies feature.Verb = 'y' // the latest day on the page; without one, today
	dailyOf     feature.Verb = 'd' // day; without one, today
	share       feature.Verb = 'q' // puzzle ID
)

// Challenges is the feature.
type Challenges struct {
	env feature.Env
	// attending holds the IDs of the posts whose messages are on their way.
	attending sync.Map
}

// New makes the feature.
func New(env feature.Env) *Challenges { return &Challenges{env: env} }

// Feature is the entry for the router's table.
func (c *Challenges) Feature() chat.Feature {
	return chat.Feature{
		Name: feature.Challenge,
		Commands: []chat.Command{
			{Name: "puzzle", About: aboutPuzzle.In, Handle: c.puzzle},
			{Name: "daily", About: aboutDaily.In, Handle: c.daily},
			{Name: "rank", About: aboutRank.In, Handle: c.rank, Takes: []string{"本周", "总榜", "week", "all"}},
		},
		Act: c.act,
		Focused: chat.Handle(c.typed, intent.Moves, intent.Cards, intent.Repair, intent.Question, intent.Correction, intent.Talk,
			intent.Show, intent.Resume, intent.Undo, intent.Restart, intent.Quit, intent.GiveUp, intent.Hint,
			intent.Why, intent.List, intent.Crib, intent.Follow, intent.Step, intent.Try),
		Claims: claims,
		Inline: c.inline,
		Run:    c.run,
		Forget: (*store.Tx).ForgetPlayer,
		Move:   (*store.Tx).MovePuzzles,
	}
}

func (c *Challenges) act(x *chat.Exchange) error {
	verb, object := feature.Split(x.Action)
	pressed, alone := x.Kind == chat.Press, !x.Shared()
	switch {
	case verb == feature.Pose && pressed:
		return c.posePressed(x, object)
	case verb == feature.Configure && pressed && x.Chat.Group:
		return c.configure(x, object)
	case (verb == tapPlay || verb == tapHint) && pressed:
		return c.tap(x, verb, object)
	case verb == join && alone:
		return c.join(x, object)
	case alone:
		return c.actAlone(x, x.Action)
	}
	return chat.ErrStale
}

// actAlone carries out an action in private. Typed words lead here too.
func (c *Challenges) actAlone(x *chat.Exchange, a chat.Action) error {
	verb, object := feature.Split(a)
	n, _ := number(object)
	switch verb {
	case menu:
		return c.showMenu(x)
	case next:
		return c.next(x)
	case soloPuzzle:
		return c.openSolo(x, store.PuzzleID(n))
	case show:
		return c.showTry(x, store.PuzzleID(n))
	case streakRun:
		return c.streakRun(x)
	case themeList:
		return c.showThemes(x)
	case byTheme:
		return c.byTheme(x, int(n))
	case ladderMap:
		return c.showLadder(x, int(n))
	case ladderLevel:
		return c.openLevel(x, int(n))
	case book:
		return c.showBook(x)
	case review:
		return c.review(x, store.PuzzleID(n))
	case pastDailies:
		return c.showPastDailies(x, store.Day(n))
	case dailyOf:
		return c.openDaily(x, store.Day(n))
	case share:
		return c.share(x, store.PuzzleID(n))
	default:
		if x.Kind != chat.Press {
			return chat.ErrStale
		}
		return c.press(x, verb, object)
	}
}

// action makes an action whose object is some numbers, divided by underscores.
func action(verb feature.Verb, numbers ...int64) chat.Action {
	parts := make([]string, len(numbers))
	for i, n := range numbers {
		parts[i] = strconv.FormatInt(n, 36)
	}
	return feature.Action(feature.Challenge, verb, strings.Join(parts, "_"))
}

// with adds a last part to an action's object.
func with(a chat.Action, argument string) chat.Action {
	a.Data += "_" + argument
	return a
}

// number takes the first number off an object; it is negative if there is none.
func number(object string) (n int64, rest string) {
	first, rest, _ := strings.Cut(object, "_")
	n, err := strconv.ParseInt(first, 36, 64)
	if err != nil {
		return -1, rest
	}
	return n, rest
}

// button is a button whose object is some numbers.
func button(label string, verb feature.Verb, numbers ...int64) chat.Button {
	return chat.Button{Label: label, Action: action(verb, numbers...)}
}

// present turns a missing row into chat.ErrStale.
func present[T any](value T, ok bool, err error) (T, error) {
	if err == nil && !ok {
		err = chat.ErrStale
	}
	return value, err
}
