package challenge

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature/picker"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/puzzle"
)

const (
	mostOptions = 6
	mostSolvers = 10
	// A message that could not be sent is tried again, until well after its deadline.
	retryEvery = time.Minute
	retryFor   = 6 * time.Hour
)

// newPost is a post that is due at once.
func (c *Challenges) newPost(in chat.Chat, language string, z store.PuzzleID) store.Post {
	now := c.Now()
	return store.Post{
		ID: store.PostID(c.Seed() % (1 << 62)), Puzzle: z, Language: language, Opened: now, Due: now,
		Chat: in.ID, Topic: in.Topic, Message: in.Thread,
	}
}

// posted is a post with all that its messages say.
type posted struct {
	store.Post
	puzzle store.Puzzle
	lang   text.Lang
	now    time.Time
}

// loadPost gives nil if there is no such post.
func loadPost(tx *store.Tx, id store.PostID) *posted {
	post, _ := tx.Post(id)
	z, ok := tx.Puzzle(post.Puzzle)
	if !ok {
		return nil
	}
	l, _ := text.LangOf(cmp.Or(tx.Settings(post.Chat).Language, post.Language))
	return &posted{post, z, l, tx.Now}
}

// readPost is loadPost in a transaction of its own, with chat.ErrStale in place of nil.
func (c *Challenges) readPost(ctx context.Context, id store.PostID) (*posted, error) {
	p, err := store.Query(ctx, c.Store, func(tx *store.Tx) *posted { return loadPost(tx, id) })
	if p == nil {
		return nil, cmp.Or(err, chat.ErrStale)
	}
	return p, err
}

// publish posts the puzzle that set gives, unless that is 0. A repeated event posts none.
func (v visit) publish(set func(*store.Tx) (store.PuzzleID, error)) error {
	var post store.Post
	err := v.x.Do(func(tx *store.Tx) error {
		if !tx.MarkApplied(v.x.ID) {
			return nil
		}
		z, err := set(tx)
		if z != 0 {
			post = v.newPost(v.x.Chat, v.l.Tag(), z)
			tx.Repost(post)
		}
		return err
	})
	if err != nil || post.Puzzle == 0 {
		return err
	}
	return v.attend(v.x.Ctx, post.ID)
}

func (p *posted) message() chat.MessageRef {
	return chat.MessageRef{Chat: p.Chat, ID: p.Message, Inline: p.Inline, Picture: p.Inline == ""}
}

// attend sends what a post is due to say, and only then records it: a kill in
// between repeats a message rather than losing it.
func (c *Challenges) attend(ctx context.Context, id store.PostID) error {
	if _, busy := c.attending.LoadOrStore(id, true); busy {
		return nil
	}
	defer c.attending.Delete(id)
	p, err := c.readPost(ctx, id)
	if err != nil || p.Due.IsZero() || p.Due.After(p.now) {
		return err
	}
	if p.Due = (time.Time{}); p.puzzle.OpenAt(p.now) {
		err = c.show(ctx, p)
	} else if p.Shown {
		err = c.close(ctx, p)
		defer c.retire(ctx, p, sayClosed)
	}
	if ctx.Err() != nil && err != nil {
		return err // it stays due for the next start
	}
	if errors.Is(err, chat.ErrUnreachable) || errors.Is(err, chat.ErrGone) {
		err = nil
	} else if err != nil && p.now.Before(p.puzzle.Closes.Add(retryFor)) {
		p.Due = c.Now().Add(retryEvery)
	}
	return errors.Join(err, c.Store.Run(ctx, p.record))
}

// record saves a post, unless it was cancelled or moved while its message was on its way.
func (p *posted) record(tx *store.Tx) {
	if stored, _ := tx.Post(p.ID); !stored.Due.IsZero() && stored.Chat == p.Chat {
		tx.SavePost(p.Post)
	}
}

// show puts the puzzle to its chat.
func (c *Challenges) show(ctx context.Context, p *posted) (err error) {
	reply := chat.Reply{Text: sayChallenge(p.lang, p.puzzle, p.now), Buttons: c.keyboard(p)}
	reply.Table = &chat.Table{Lang: p.lang, Open: action(join, int64(p.ID))}
	if p.Inline == "" {
		if reply.Picture, err = c.draw(ctx, queue.Ticket{User: int64(schedule)}, p.lang, p.puzzle.Endgame); err != nil {
			return err
		}
	}
	sent, err := c.send(ctx, p, reply)
	if errors.Is(err, chat.ErrUnreachable) && reply.Picture != nil { // a group may allow text alone
		reply.Picture = nil
		sent, err = c.send(ctx, p, reply)
	}
	if err == nil {
		p.Message, p.Shown, p.Due = sent.ID, true, p.puzzle.Closes
	}
	return err
}

// send posts a new message in a group; an inline post has only its own to edit.
func (c *Challenges) send(ctx context.Context, p *posted, r chat.Reply) (chat.MessageRef, error) {
	if p.Inline != "" {
		return p.message(), c.Out.Edit(ctx, p.message(), r)
	}
	return c.Out.Send(ctx, chat.Chat{ID: p.Chat, Group: true, Topic: p.Topic}, p.Message, r)
}

// close gives the solution and the chat's solvers. A group that ignored the daily puzzle is not woken for it at midnight.
func (c *Challenges) close(ctx context.Context, p *posted) error {
	var solvers []store.Standing
	var tally store.Tally
	err := c.Store.Run(ctx, func(tx *store.Tx) {
		solvers, tally = tx.Solvers(p.Puzzle, p.Chat, mostSolvers), tx.Tally(p.Puzzle, p.Chat)
	})
	if err != nil || p.puzzle.Use == store.Daily && tally.Answered == 0 {
		return err
	}
	why := judge{ctx, c.Queue, queue.Ticket{User: int64(schedule)}, p.puzzle}.why(p.lang, p.puzzle.Solution.Winning[0])
	_, err = c.send(ctx, p, chat.Reply{Text: sayChallengeResults(p.lang, p.puzzle, why, solvers, tally), Buttons: c.practise(p)})
	return err
}

// retire takes the answer buttons off a post's picture. They would only say that time is up, so a failure is let go.
func (c *Challenges) retire(ctx context.Context, p *posted, why text.Phrase) {
	if p.Shown && p.Message != 0 {
		_ = c.Out.Edit(ctx, p.message(), chat.Reply{Text: text.Paragraphs(sayPuzzle(p.lang, p.puzzle), why.Text(p.lang)), Buttons: c.practise(p)})
	}
}

func (c *Challenges) joinButton(p *posted, label text.Phrase) chat.Button {
	return chat.Button{Label: label.In(p.lang), URL: c.Out.Link(action(join, int64(p.ID)))}
}

func (c *Challenges) practise(p *posted) [][]chat.Button {
	return chat.Grid(1, c.joinButton(p, practiseLabel))
}

func (c *Challenges) keyboard(p *posted) [][]chat.Button {
	shown := options(p.puzzle)
	legal := p.puzzle.Endgame.Position.Plays()
	var answers, more []chat.Button
	for _, play := range legal {
		if slices.Contains(shown, play) {
			answers = append(answers, chat.Button{Label: cardwords.Play(p.lang, play), Action: with(action(tapPlay, int64(p.ID)), picker.Code(play))})
		}
	}
	if len(legal) > len(shown) {
		more = append(more, c.joinButton(p, anotherLabel))
	}
	more = append(more, chat.Button{Label: hintLabel(p.lang, prizesOf(p.puzzle).Hint), Action: action(tapHint, int64(p.ID))})
	return append(chat.Grid(3, answers...), more, []chat.Button{c.joinButton(p, playOutLabel)})
}

// options picks the plays that get a button: one winning play, and losing ones
// that are either the most natural or about as natural as it, so that it does not stand out.
func options(z store.Puzzle) []cards.Play {
	plays := puzzle.Natural(z.Endgame.Position)
	right := z.Solution.Winning[0] // the one that hints lead to
	if len(plays) > mostOptions {
		plays = slices.DeleteFunc(plays, func(play cards.Play) bool { return play != right && slices.Contains(z.Solution.Winning, play) })
	}
	if len(plays) <= mostOptions {
		return plays
	}
	const natural, around = 2, mostOptions - 2
	random := rand.New(rand.NewPCG(uint64(z.ID), uint64(z.Closes.UnixMilli())))
	from := min(max(slices.Index(plays, right)-random.IntN(around), natural), len(plays)-around)
	return slices.Concat(plays[:natural], plays[from:from+around])
}
