// Package challenge sets puzzles: to a group against a deadline, to everyone
// once a day, and to a player alone, by rating, by theme, in a streak run or up
// the ladder. All of them are played out in the same way, and all that it knows
// is in the store, so that a killed process loses nothing.
package challenge

import (
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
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
	feature.Env
	// attending holds the IDs of the posts whose messages are on their way.
	attending sync.Map
}

// New makes the feature.
func New(env feature.Env) *Challenges { return &Challenges{Env: env} }

// Feature is the entry for the router's table.
func (c *Challenges) Feature() chat.Feature {
	on := func(handle func(visit) error) chat.Handler {
		return func(x *chat.Exchange) error { return handle(c.visit(x)) }
	}
	return chat.Feature{
		Name: feature.Challenge,
		Commands: []chat.Command{
			{Name: "puzzle", About: aboutPuzzle.In, Handle: on(visit.puzzleCommand)},
			{Name: "daily", About: aboutDaily.In, Handle: on(visit.dailyCommand)},
			{Name: "rank", About: aboutRank.In, Handle: on(visit.rank), Takes: []string{"本周", "总榜", "week", "all"}},
		},
		Act: on(visit.act),
		Focused: chat.Handle(on(visit.typed), intent.Moves, intent.Cards, intent.Repair, intent.Question, intent.Correction, intent.Talk,
			intent.Show, intent.Resume, intent.Undo, intent.Restart, intent.Quit, intent.GiveUp, intent.Hint,
			intent.Why, intent.List, intent.Crib, intent.Follow, intent.Step, intent.Try, intent.Rules),
		Claims: func(tx *store.Tx, x *chat.Exchange) bool { return answeredPost(tx, x) != nil },
		Inline: func(x *chat.Exchange) (chat.Offer, error) { return c.visit(x).inline() },
		Run:    c.run,
		Forget: (*store.Tx).ForgetPlayer,
		Move:   (*store.Tx).MovePuzzles,
	}
}

// visit is the handling of one event.
type visit struct {
	*Challenges
	x *chat.Exchange
	l text.Lang
}

func (c *Challenges) visit(x *chat.Exchange) visit { return visit{c, x, x.Lang} }

func (v visit) act() error {
	verb, object := feature.Split(v.x.Action)
	switch pressed := v.x.Kind == chat.Press; {
	case verb == feature.Pose && pressed:
		return v.posePressed(object)
	case verb == feature.Configure && pressed && v.x.Chat.Group:
		return v.configure(object)
	case (verb == tapPlay || verb == tapHint) && pressed:
		return v.tap(verb, object)
	case v.x.Shared():
		return chat.ErrStale
	}
	return v.actAlone(v.x.Action)
}

// actAlone carries out an action in private. Typed words lead here too.
func (v visit) actAlone(a chat.Action) error {
	verb, object := feature.Split(a)
	n, rest := number(object)
	switch verb {
	case join:
		return v.join(store.PostID(n))
	case menu:
		return v.showMenu()
	case next:
		return v.begin(v.nextTry)
	case soloPuzzle:
		return v.openSolo(store.PuzzleID(n))
	case show:
		return v.showTry(store.PuzzleID(n))
	case streakRun:
		return v.begin(v.runTry)
	case themeList:
		return v.showPage(v.themesPage)
	case byTheme:
		return v.byTheme(int(n))
	case ladderMap:
		return v.showLadder(int(n))
	case ladderLevel:
		return v.openLevel(int(n))
	case book:
		return v.showPage(v.bookPage)
	case review:
		return v.begin(func(tx *store.Tx) (*try, error) { return v.reviewTry(tx, store.PuzzleID(n)) })
	case pastDailies:
		return v.showPastDailies(store.Day(n))
	case dailyOf:
		return v.openDaily(store.Day(n))
	case share:
		return v.share(store.PuzzleID(n))
	default:
		return v.game(store.PuzzleID(n)).press(verb, rest)
	}
}

// showPage shows a reply that is made from the store.
func (v visit) showPage(page func(*store.Tx) chat.Reply) error {
	reply, err := store.Query(v.x.Ctx, v.Store, page)
	if err != nil {
		return err
	}
	return v.x.Update(reply)
}

// action makes an action whose object is some numbers, divided by underscores.
func action(verb feature.Verb, numbers ...int64) chat.Action {
	parts := text.Each(numbers, func(n int64) string { return strconv.FormatInt(n, 36) })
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

// refusal is a chat.Refusal that is never told so often as to flood a group.
type refusal chat.Reply

func refuse(why text.Text, buttons ...chat.Button) error {
	return refusal{Text: why, Buttons: chat.Grid(1, buttons...)}
}

func (refusal) Error() string { return "refused" }

func (r refusal) Tell(x *chat.Exchange) error {
	if x.Kind == chat.Press {
		return chat.Alert(r.Text.String()).Tell(x)
	} else if x.Chat.Group {
		wanted, err := store.Query(x.Ctx, x.Store, func(tx *store.Tx) bool { return mayRepeat(tx, x.Chat.ID) })
		if err != nil || !wanted {
			return err
		}
	}
	return x.Say(r.Text, r.Buttons...)
}

// repeats counts, by group, the messages that tell it what it knows already.
var repeats = store.Shelf[int]{Name: "puzzle.repeats", Keep: time.Minute}

// mayRepeat counts one such message, and reports whether it may be sent.
func mayRepeat(tx *store.Tx, group store.ChatID) bool {
	const most = 3
	sent := repeats.Value(tx, store.Key(group))
	if sent < most {
		repeats.Put(tx, store.Key(group), nobody, sent+1)
	}
	return sent < most
}
