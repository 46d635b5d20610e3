package game

import (
	"errors"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/match"
)

// showAll shows each person the table. The one to move comes last, so that
// their move cannot overtake what the others are shown. The group's own view is
// left to the clock, which keeps to a group's rate limit.
func (v *visit) showAll(t *table) error {
	var p match.Player
	if t.Match != nil {
		p = t.Match.Turn()
	}
	var err error
	for range match.Players {
		p = p.Next()
		switch user := t.Seats[p].User; {
		case v.x != nil && user == v.x.From.ID:
			err = v.show(v.seatView(v.l, t, p))
		case user != 0 && t.Match != nil:
			v.tell(t, p)
		}
	}
	if err != nil || !t.over() {
		return err
	}
	return v.update(func(tx *store.Tx, t *table) {
		if t.Told = true; t.inGroup() {
			t.save(tx)
		} else {
			t.clear(tx)
		}
	})
}

// show answers the user, who has a seat.
func (v *visit) show(r chat.Reply) error {
	m, err := v.x.Show(r)
	if err != nil {
		return err
	}
	return v.seen(v.t, v.me, m)
}

// tell shows the table to someone who did not act. An edit rings no bell, so
// the deal, their turn and the result come as new messages. If they cannot be
// reached, the clock plays for them.
func (v *visit) tell(t *table, p match.Player) {
	seat := t.Seats[p]
	l, _ := text.LangOf(seat.Lang)
	view := v.seatView(l, t, p)
	view.Table.Unasked = true
	err := chat.ErrGone
	if awaited := t.Match.Turn() == p && !seat.away(); !t.over() && !awaited && seat.Message != (chat.MessageRef{}) {
		err = v.Out.Edit(v.ctx, seat.Message, view)
	}
	if errors.Is(err, chat.ErrGone) {
		var m chat.MessageRef
		if m, err = v.Out.Send(v.ctx, chat.Private(seat.User), 0, view); err == nil {
			err = v.seen(t, p, m)
		}
	}
	if err != nil && !errors.Is(err, chat.ErrUnreachable) && v.ctx.Err() == nil {
		v.Log.WarnContext(v.ctx, "cannot show a player the table", "error", err)
	}
}

// seen notes the message in which a player sees the table, where it may change without their acting.
func (v *visit) seen(shown *table, p match.Player, m chat.MessageRef) error {
	if shown.Match == nil || !shown.inGroup() && !shown.Seats[p].Away {
		return nil
	}
	return v.update(func(tx *store.Tx, t *table) {
		if t.Seats[p].User != 0 {
			t.Seats[p].Message = m
			t.save(tx)
		}
	})
}

// showInGroup answers an event in a group with the group's view.
func (v *visit) showInGroup() error {
	view := v.groupView(v.t)
	remarked := view
	remarked.Text = text.Paragraphs(v.remark, view.Text)
	m, err := v.x.Show(remarked)
	if err != nil {
		return err
	}
	return v.posted(m, view)
}

// showGroup brings the group's view up to date. The result is a new message, and the table's last.
func (v *visit) showGroup(t *table) (err error) {
	view, m := v.groupView(t), t.Message
	err = chat.ErrGone
	if !t.over() && m != (chat.MessageRef{}) {
		err = v.Out.Edit(v.ctx, m, view)
	}
	if errors.Is(err, chat.ErrGone) {
		m, err = v.Out.Send(v.ctx, chat.Chat{ID: t.Chat, Group: true, Topic: t.Topic}, t.Thread, view)
	}
	if v.ctx.Err() != nil {
		return err
	} else if err != nil { // the outbox has retried what can be retried
		v.Log.WarnContext(v.ctx, "cannot show a group its table", "error", err)
	}
	if t.over() {
		return v.update(func(tx *store.Tx, t *table) { t.clear(tx) })
	}
	return v.posted(m, view)
}

// posted notes what the group now sees, and where.
func (v *visit) posted(m chat.MessageRef, view chat.Reply) error {
	return v.update(func(tx *store.Tx, t *table) {
		t.Message, t.Shown, t.ShownAt = m, view.Text.String(), tx.Now
		t.save(tx)
	})
}
