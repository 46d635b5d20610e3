package game

import (
	"context"
	"errors"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/queue"
	"github.com/canju/canju/engine/robot"
	"github.com/canju/canju/parser"
)

// reviewMemory is one solver for the hints, and one to judge them.
const reviewMemory = 2 * queue.Small

// review goes through the user's last game, and offers its turning points for replay.
func (v *visit) review() error {
	r, err := v.record()
	if err != nil {
		return err
	}
	if v.id != "" && r.Last != v.id {
		return chat.ErrStale
	} else if r.LastMatch == nil || v.x.Shared() {
		return chat.Alert(sayNoReview.In(v.l))
	}
	var found robot.Review
	ticket := feature.UnguardedTicket(v.x)
	ticket.Slow = true
	v.x.KeepPressed()
	v.x.WithProgress(func() {
		err = v.Queue.Run(v.ctx, ticket, reviewMemory, func(ctx context.Context) error {
			found = v.Robot.Review(ctx, r.LastMatch, r.LastAs)
			return nil
		})
	})
	if err != nil && !errors.Is(err, queue.ErrTimeout) {
		return err
	}
	result, _ := r.LastMatch.Result()
	var buttons []chat.Button
	for i, point := range found.Turning {
		p := result.Positions[len(point.View.Turns)]
		at := endgame.Endgame{Position: p, Cast: parser.Cast{Asker: p.Turn, HasAsker: true}}
		buttons = append(buttons, chat.Button{Label: replayLabel(v.l, i), Action: feature.Action(feature.Coach, feature.Try, at.Token())})
	}
	_, err = v.x.Reply(chat.Reply{Text: sayReview(v.ctx, v.l, r.LastMatch.View(r.LastAs), found), Buttons: chat.Grid(2, buttons...)})
	return errors.Join(err, v.x.OnWhy(feature.Action(name, review, string(r.Last))))
}
