// Package takeaway is /nim: it answers take-away games, and plays them.
package takeaway

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/session"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/engine/nim"
	"github.com/canju/canju/parser/takeaway"
)

const name = "nim"

// The verbs of its buttons.
const (
	goFirst  feature.Verb = 'f' // the key of an asked game
	goSecond feature.Verb = 's' // the same
	take     feature.Verb = 't' // the game's revision, and which of its moves

	takeFormat = "%x.%d"
)

// keep is as long as the focus lasts, so that the focus with no game can only mean that one is awaited.
const keep = 7 * 24 * time.Hour

// asked holds the games that were answered, for their buttons to begin.
var asked = store.Shelf[nim.Game]{Name: "nim-asked", Keep: keep}

// lasts holds the key of the game that each user was last answered about, until they play.
var lasts = store.Shelf[string]{Name: "nim-last", Keep: keep}

type games struct{ feature.Env }

// New makes the feature.
func New(env feature.Env) chat.Feature {
	g := games{env}
	return chat.Feature{
		Name:     name,
		Commands: []chat.Command{{Name: name, About: aboutNim.In, Handle: g.command}},
		// A move is a few numbers and words, which may look like anything.
		Focused: chat.Handle(g.typed, intent.Takeaway, intent.Talk, intent.Position, intent.Cards, intent.Moves, intent.Correction, intent.Bid,
			intent.Show, intent.Resume, intent.Undo, intent.Restart, intent.Quit, intent.GiveUp, intent.Hint, intent.Why, intent.Try),
		Default: chat.Handle(g.named, intent.Takeaway),
		Act:     g.act,
	}
}

// command takes the game from the message, else from the one replied to, else asks for it.
func (g games) command(x *chat.Exchange) error {
	written := strings.TrimSpace(x.Subject())
	if written == "" || x.Text == "" && x.ReplyTo != nil && x.ReplyTo.Post {
		err := x.Run(func(tx *store.Tx) {
			bouts.Delete(tx, x.Key())
			lasts.Delete(tx, x.Key())
			x.TakeFocus(tx, name)
		})
		return errors.Join(err, x.Say(saySendNim(x.Lang)))
	}
	game, err := takeaway.Parse(written)
	return g.answer(x, game, err)
}

// typed takes a message at the user's game or, if there is none, the game that /nim has asked for.
func (g games) typed(x *chat.Exchange) error {
	b, found := &bout{games: g, x: x, offer: x.Intent.Kind != intent.Resume}, false
	err := session.Open(x, b, session.Current, func(s *session.Session) error {
		if found = true; x.Shared() {
			return chat.ErrIdle
		}
		return b.hear(s)
	})
	if found || !errors.Is(err, chat.ErrIdle) || x.Intent.Marks.Has(intent.DouDizhu) {
		return err
	}
	game, err := takeaway.Parse(x.Text)
	if errors.Is(err, takeaway.ErrNoGame) {
		return chat.ErrIdle
	}
	return g.answer(x, game, err)
}

// named takes a message that says it is about a take-away game: a move that names its pile, or a new game.
func (g games) named(x *chat.Exchange) error {
	if b := (&bout{games: g, x: x, offer: true}); x.Focus != name && !x.Shared() {
		if err := session.Open(x, b, session.Current, b.hear); !errors.Is(err, chat.ErrIdle) {
			return err
		}
	}
	game, err := takeaway.Parse(x.Text)
	if errors.Is(err, takeaway.ErrNoGame) || err != nil && x.Chat.Group { // in a group it may be talk
		return chat.ErrIdle
	}
	return g.answer(x, game, err)
}

// answer solves a game, or says why it could not be read.
func (g games) answer(x *chat.Exchange, game nim.Game, unread error) error {
	if unread != nil {
		return x.Say(SayError(x.Lang, unread))
	}
	key := strconv.FormatUint(g.Seed(), 36)
	err := x.Run(func(tx *store.Tx) {
		asked.Put(tx, key, x.From.ID, game)
		lasts.Put(tx, x.Key(), x.From.ID, key)
		x.TakeFocus(tx, name)
	})
	if err != nil {
		return err
	}
	return x.Say(SayAnswer(x.Lang, game, game.Solve()), g.beginRow(x, key))
}

func (g games) beginRow(x *chat.Exchange, key string) []chat.Button {
	return []chat.Button{
		g.PersonalButton(x, firstLabel.In(x.Lang), feature.Action(name, goFirst, key)),
		g.PersonalButton(x, secondLabel.In(x.Lang), feature.Action(name, goSecond, key)),
	}
}

func (g games) act(x *chat.Exchange) error {
	b := &bout{games: g, x: x}
	verb, object := feature.Split(x.Action)
	if x.Shared() {
		return chat.ErrStale
	}
	if verb == goFirst || verb == goSecond {
		x.KeepPressed()
		return session.Begin(x, b, func(tx *store.Tx, _ bool) error {
			err := b.start(tx, object)
			if err == nil && verb == goSecond {
				b.told = b.reply()
			}
			return err
		})
	}
	var at uint32
	var i int
	if _, err := fmt.Sscanf(object, takeFormat, &at, &i); verb != take || err != nil {
		return chat.ErrStale
	}
	return session.Open(x, b, session.Revision(at), func(s *session.Session) error {
		if moves := b.moves(); i >= 0 && i < len(moves) {
			return b.move(s, moves[i])
		}
		return chat.ErrStale
	})
}
