package coach

import (
	"cmp"
	"errors"
	"hash/crc32"
	"math"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/feature/solving"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/session"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/solve"
	"github.com/canju/canju/parser"
)

// doubleTap is how soon a second press of a button that begins a game is taken for a slip of the finger.
const doubleTap = 5 * time.Second

// games holds each user's coached game. An answer, which package solving keeps,
// lies over it until a move is made or the coached game is resumed.
var games = store.Shelf[game]{Name: "coach", Keep: 3 * 24 * time.Hour}

// turn is the handling of one event: a copy of the current game, changed and
// then committed. It is a session.Game.
type turn struct {
	coach
	game
	x         *chat.Exchange
	l         text.Lang
	in        intent.Intent // what the message means, or may mean
	unsure    bool          // the message is talk, and in is only a guess
	approval  approval      // the player's latest
	corrected correction    // which the event has made or offered
	session   *session.Session
	earlier   solving.Earlier
	displaced bool // the answer lies over a coached game that can go on
	found     map[cards.Position]solve.Explanation

	outcome
}

// outcome is what an event has to say, beside the game.
type outcome struct {
	told     int  // plays from this one on are echoed
	first    bool // the game has just begun, so the standing instructions are given
	remark   text.Text
	notes    []parser.Note // what a correction did
	question *question
	refused  *parser.Move
	denied   *denial
	assumes  bool       // the message was taken to have followed the advice
	assumed  cards.Play // that advice, which may be a pass
}

// question is asked in place of showing the game or, with no words, beside it.
type question struct {
	words     text.Text
	offers    []string     // the labels of the game's Offers
	plays     []cards.Play // to choose from
	reply     bool         // they are replies to the advice
	otherHand bool         // the message is one hand alone, and the other is asked for
}

func (c coach) turn(x *chat.Exchange) *turn {
	return &turn{coach: c, x: x, l: x.Lang, in: x.Intent.Meant(), outcome: outcome{told: math.MaxInt}, found: map[cards.Position]solve.Explanation{}}
}

// Load finds the current game: the answer that a message replies to or follows, else the coached game.
func (t *turn) Load(tx *store.Tx) (found bool) {
	t.game, found = games.Get(tx, t.x.Key())
	unfinished := found && !t.now().Over()
	if unfinished && t.in.Kind == intent.Resume || t.x.Action != (chat.Action{}) {
		return found
	}
	if t.session == nil { // a commit has no use for it
		t.approval = approvals.Value(tx, t.x.Key())
	}
	t.earlier = solving.Recall(tx, t.x)
	asked := t.earlier.Endgame
	if asked == nil {
		return found
	}
	sameStart := asked.Position.Normal() == t.Start.Position.Normal()
	if found && t.x.Focus == feature.Coach && (!t.earlier.RepliedTo || sameStart) {
		return true
	}
	t.displaced = unfinished
	// Any number will do, as long as it changes with the answer.
	t.game = game{Start: *asked, Answered: true, Number: revision(crc32.ChecksumIEEE([]byte(asked.Token())))}
	return true
}

// Save stores the game as the current one.
func (t *turn) Save(tx *store.Tx) {
	if t.Answered {
		solving.Keep(tx, t.x, t.Start)
		return
	}
	if t.Advice != "" { // which an undo brings back
		solving.NoteAdvice(tx, t.x, t.now().Position, t.Advice)
	}
	games.Put(tx, t.x.Key(), t.x.From.ID, t.game)
	solving.Clear(tx, t.x)
	t.x.TakeFocus(tx, feature.Coach)
}

// Revision is the number that the game's buttons hold.
func (t *turn) Revision() session.Revision { return session.Revision(t.Number) }

// Show shows the game, or the question about it.
func (t *turn) Show() error {
	if t.Answered && t.remark == nil && t.question == nil {
		return t.solver.Answer(t.x, t.Start, t.notes...)
	} else if t.question != nil && t.question.otherHand {
		return t.solver.AskOther(t.x, t.in.OneHand, t.offerButtons()...)
	}
	return t.show(t.gameView)
}

func (t *turn) open(at session.Revision, handle func() error) error {
	return session.Open(t.x, t, at, func(s *session.Session) error {
		t.session, t.told = s, len(t.Plays)
		return handle()
	})
}

// show shows a view that may need searches.
func (t *turn) show(view func() (chat.Reply, error)) (err error) {
	var reply chat.Reply
	if t.x.WithProgress(func() { reply, err = view() }); err != nil {
		return err
	}
	return t.x.Update(reply)
}

// commit lets the bot reply and advise, and then has the game stored and shown.
// A search that stalls is passed on only once the game that it was for is safe.
func (t *turn) commit(store func(next game) error) error {
	var stalled error
	if t.x.WithProgress(func() { stalled = t.replyAndAdvise() }); stalled != nil && !chat.Stalled(stalled) {
		return stalled
	}
	err := store(t.game)
	t.x.Retry = resumeAction
	return cmp.Or(err, stalled)
}

// begin makes the turn's game the user's game, in place of any other.
func (t *turn) begin() error {
	t.x.KeepOrder()
	if err := t.Ticket(t.x).Allow(t.x.Ctx, t.Start.Hidden()); err != nil && !chat.Stalled(err) {
		return err
	}
	t.Number, t.Began = revision(t.Seed()), t.Now()
	return t.commit(func(next game) error {
		return session.Begin(t.x, t, func(_ *store.Tx, found bool) error {
			if found && t.state() == next.state() && next.Began.Sub(t.Began) < doubleTap {
				return chat.Alert(sayStarted.In(t.l))
			}
			t.game, t.told, t.first = next, 0, true
			return nil
		})
	})
}

func (t *turn) refresh() error { return t.advance(func() error { return nil }) }

// advance changes the game, lets the bot reply and advise, commits, and shows.
// A change that fails with a chat.Alert, or that only makes offers, leaves the game as it was.
func (t *turn) advance(change func() error) (err error) {
	t.x.KeepOrder()
	was := t.game
	t.Offers = nil
	t.x.WithProgress(func() { err = change() })
	if refused, ok := errors.AsType[chat.Alert](err); ok {
		was.Offers = t.Offers
		t.game, t.told, t.notes, t.remark = was, len(was.Plays), nil, text.Plain("⚠️ "+string(refused))
	} else if err != nil {
		return err
	}
	t.Answered = t.Answered && len(t.Plays) == 0
	if was.Answered && t.state() == was.state() && t.Offers == nil {
		return t.Show()
	} else if was.Answered && !t.Answered {
		t.Start, t.Number, t.first = t.Start.PlayedBy(t.player()), revision(t.Seed()), true
	}
	return t.commit(func(next game) error {
		changed := next.state() != was.state()
		next.Refused, next.Denied = t.refused, t.denied
		next.AskedOwn = t.question != nil && t.question.plays != nil && next.Advice != ""
		if changed {
			next.keepUndone(was)
		} else if t.denied == nil && was.Denied != nil {
			next.Denied = &denial{Cards: was.Denied.Cards}
		}
		if changed || next.Offers != nil { // no older question's button may accept an offer
			next.Number, next.Keys = next.Number+1, ""
		}
		return t.session.Advance(func(tx *store.Tx) error {
			t.game = next
			t.noteMessage(tx, was)
			return nil
		})
	})
}
