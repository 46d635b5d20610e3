package telegram

import (
	"cmp"
	"context"
	"time"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
)

// pending is an update that is accepted and not yet answered. Its body stays in the store until it begins.
type pending struct {
	id       store.EventID
	tries    int
	outcome  outcome
	key      sequenceKey
	press    pressKey // zero for any other update
	accepted time.Time
	backlog  bool // it was sent while the bot was away

	// These are set as it joins its sequence, and as it begins.
	sequence   *sequence
	sentBefore time.Duration // its chat's sending time when it joined
	since      time.Time     // from when its sender has waited for the bot, and not for Telegram
	cancel     context.CancelFunc
	held       int // its new messages that wait for their chat's limit
}

func newPending(e chat.Event, o outcome) *pending {
	p := &pending{id: e.ID, outcome: o, key: keyOf(e), accepted: time.Now()}
	if e.Kind == chat.Press {
		p.press = pressKey{e.From.ID, e.Message, e.Action}
	}
	return p
}

// pressKey is the same for presses of one button by one user.
type pressKey struct {
	user    store.UserID
	message chat.MessageRef
	action  chat.Action
}

// sequenceKey is the same for updates that must be handled in order.
type sequenceKey struct {
	chatKey
	member store.UserID // in a group
	kind   sequenceKind
}

// chatKey names a chat. Its notices count as a chat of their own, so that a chat that is full can be told so.
type chatKey struct {
	chat    store.ChatID
	notices bool
}

type sequenceKind uint8

const (
	private sequenceKind = iota
	queries
	inlineMessages
	groupMessages
	groupPresses // they must not stand behind messages that wait for the group's sending limit
	sequenceKinds
)

func keyOf(e chat.Event) sequenceKey {
	key := sequenceKey{chatKey: chatKey{chat: cmp.Or(e.Chat.ID, store.ChatID(e.From.ID))}}
	switch {
	case e.Kind == chat.Inline:
		key.kind = queries
	case e.Chat.ID == 0:
		key.kind = inlineMessages
	case e.Chat.Group && e.Kind == chat.Press:
		key.member, key.kind = e.From.ID, groupPresses
	case e.Chat.Group:
		key.member, key.kind = e.From.ID, groupMessages
	}
	return key
}
