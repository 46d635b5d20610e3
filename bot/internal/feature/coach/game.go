package coach

import (
	"fmt"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// game is a player's current game. Plays are kept as picker codes.
type game struct {
	Start endgame.Endgame `json:"start"`
	// Answered marks a game that is only an answer so far. It has no plays.
	Answered bool        `json:"answered,omitempty"`
	Against  bool        `json:"against"` // the bot plays the other seats
	Ban      cards.Kinds `json:"ban"`     // banned since the start, and so for no play already made
	Plays    []string    `json:"plays"`
	Marks    []int       `json:"marks"`  // how many plays there were before each of the user's steps
	Advice   string      `json:"advice"` // the play that the player was told to make now
	// Refused is the move that the last message told of, if that was illegal: a repair then means it.
	Refused *parser.Move `json:"refused,omitempty"`
	// Denied is set from a message that says that a play was wrong, and not what was right, until the game changes.
	Denied   *denial `json:"denial,omitempty"`
	AskedOwn bool    `json:"askedOwn,omitempty"` // the last reply asked which play the player made, so the advice is not assumed
	Slip     *slip   `json:"slip"`
	Restates bool    `json:"restates,omitempty"` // the player tells new plays as 他出的是K, so that is no repair
	Offers   []game  `json:"offers,omitempty"`   // what the game may become, while the player is asked
	// Undone is the game before plays were taken back, until it next changes. After a restart an undo brings it back too.
	Undone    *game `json:"undone,omitempty"`
	Restarted bool  `json:"restarted,omitempty"`

	Keys     picker.Pad `json:"pad"`
	PadReply bool       `json:"padReply"` // the keypad is for the reply to the advice

	Number revision  `json:"revision"`
	Began  time.Time `json:"began"`
}

// denial is what 不是7 or 错了 has said.
type denial struct {
	Cards cards.Counts `json:"cards"` // none, if it named none
	Last  bool         `json:"last"`  // nothing has been said since
}

// slip is the play with which the player's side threw a win away.
type slip struct {
	At     int    `json:"at"` // its index in Plays
	Better string `json:"better"`
}

// state is the same for two games if the same buttons suit both.
func (g game) state() string {
	return fmt.Sprint(g.Start.Token(), g.Answered, g.Against, g.Ban, g.Plays)
}

// replay gives the endgame before each play and after the last, with the plays
// between. It stops at a play that is illegal, which only a changed game can hold.
func (g game) replay() (path []endgame.Endgame, plays []cards.Play) {
	e := g.Start.PlayedBy(g.player())
	for _, code := range g.Plays {
		play, legal := picker.Decode(e.Possible(), code)
		if !legal || !e.Fits(play) || e.Over() {
			break
		}
		path, plays, e = append(path, e), append(plays, play), e.Apply(play)
	}
	return append(path, e), plays
}

// lastPlay finds the latest play that passes a test, with the endgame before it. It is -1 if there is none.
func (g game) lastPlay(test func(endgame.Endgame, cards.Play) bool) int {
	path, plays := g.replay()
	for at, play := range slices.Backward(plays) {
		if test(path[at], play) {
			return at
		}
	}
	return -1
}

// now is the endgame as it stands, under every ban.
func (g game) now() endgame.Endgame {
	path, _ := g.replay()
	return g.underBans(path[len(path)-1])
}

func (g game) underBans(e endgame.Endgame) endgame.Endgame {
	e.Position.Rules.Ban |= g.Ban
	return e
}

func (g game) player() cards.Seat { return g.Start.Player() }

// advice gives the play that the player was told to make, if there is one.
func (g game) advice() (cards.Play, bool) { return picker.Decode(g.now().Position, g.Advice) }

// presumed gives the advice, if the player may be taken to have followed it without saying so.
func (g game) presumed() (cards.Play, bool) {
	advice, given := g.advice()
	return advice, given && !g.AskedOwn
}

func (g *game) record(play cards.Play) {
	g.Plays, g.Advice = append(slices.Clip(g.Plays), picker.Code(play)), ""
}

// mark notes where an undo of the coming step returns to.
func (g *game) mark() { g.Marks = append(slices.Clip(g.Marks), len(g.Plays)) }

// step makes a play as a step of its own.
func (g *game) step(play cards.Play) {
	g.mark()
	g.record(play)
}

// rewind takes back every play after the first n.
func (g *game) rewind(n int) {
	g.Plays, g.Advice = g.Plays[:n:n], ""
	g.Marks = slices.DeleteFunc(slices.Clone(g.Marks), func(mark int) bool { return mark >= n })
	if g.Slip != nil && g.Slip.At >= n {
		g.Slip = nil
	}
}

// keepUndone notes the game that this one was made from, if that had more plays.
func (g *game) keepUndone(was game) {
	g.Undone, was.Undone, was.Offers = nil, nil, nil
	g.Restarted = g.Restarted && !was.Restarted // only the latest change counts
	if len(g.Plays) < len(was.Plays) && g.Start == was.Start {
		g.Undone = &was
	}
}

// returnTo goes back to before a play. Every ban holds there, but a later one of that play's own kind.
func (g *game) returnTo(at int) {
	_, plays := g.replay()
	g.Ban &^= cards.KindsOf(plays[at].Kind)
	g.rewind(at)
}

// setBan makes ban the kinds that nobody may play from this turn on. Advice given under other rules lapses.
func (g *game) setBan(ban cards.Kinds) {
	g.Start.Position.Rules.Ban &= ban
	g.Ban, g.Advice, g.Slip = ban, "", nil
}
