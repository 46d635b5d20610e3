package telegram

import (
	"slices"
	"sync"
)

// How many updates may be in hand at once. Most of them wait for a search or a sending limit.
const mostInHand, mostChatInHand, mostMemberInHand = 512, 48, 8

// mostBacklogInHand leaves places to new updates, since those of a backlog may wait long for their searches.
const mostBacklogInHand = mostInHand / 2

// chatInHand is how many updates of one kind a chat may have in hand, when there are so many in all.
func chatInHand(all int) int {
	switch {
	case all < mostInHand/4:
		return mostChatInHand
	case all < mostInHand*3/4:
		return 4
	case all < mostInHand:
		return 1
	}
	return 0
}

// How many updates may wait, so that no chat can fill the inbox and no member their group's part of it.
// A backlog has backlogFactor times the room.
const chatRoom, sequenceRoom, backlogFactor = 2000, 1000, 10

// scheduler decides when each update begins. Those of one sequence go in order, the sequences
// of a chat take turns, and so do the chats.
type scheduler struct {
	begin func(*pending) // must not wait, and must lead to a call of end

	mu        sync.Mutex
	paused    bool
	sequences map[sequenceKey]*sequence
	chats     map[chatKey]*chatState
	turns     []*chatState // the next in turn first
	inHand    int
}

// chatState is what one chat has in the inbox.
type chatState struct {
	turns   []*sequence // the next in turn first
	waiting int
	inHand  [sequenceKinds]int
	blocker *pending // in a group, the message that the other members' wait for
	sending stopwatch
	storing sync.Mutex // its turn at the database
}

type sequence struct {
	key             sequenceKey
	chat            *chatState
	waiting, inHand []*pending
	holder          *pending // the update in hand that the others wait for, if any
}

func newScheduler(begin func(*pending)) *scheduler {
	return &scheduler{begin: begin, sequences: map[sequenceKey]*sequence{}, chats: map[chatKey]*chatState{}}
}

// change makes a change under the lock, and then begins whatever may begin.
func (sc *scheduler) change(f func()) {
	sc.mu.Lock()
	defer sc.mu.Unlock()
	f()
	for seq := sc.next(); seq != nil; seq = sc.next() {
		sc.dispatch(seq)
	}
}

// pause keeps updates from beginning, or lets them again.
func (sc *scheduler) pause(paused bool) { sc.change(func() { sc.paused = paused }) }

// join puts an update at the end of its sequence. An inline query supersedes those before it.
func (sc *scheduler) join(p *pending) {
	sc.change(func() {
		if p.outcome == handled && sc.isFull(p) {
			p.outcome = overLimit
		}
		sc.add(p)
		sc.mergePresses(p)
		if p.key.kind == queries {
			sc.merge(p.sequence, func(other *pending) bool { return other != p })
			for _, older := range p.sequence.inHand {
				older.cancel()
			}
		}
	})
}

func (sc *scheduler) isFull(p *pending) bool {
	factor := 1
	if p.backlog {
		factor = backlogFactor
	}
	chat, seq := sc.chats[p.key.chatKey], sc.sequences[p.key]
	return chat != nil && chat.waiting >= factor*chatRoom || seq != nil && len(seq.waiting) >= factor*sequenceRoom
}

// add puts an update in its sequence or, if it is not to be handled, among its chat's notices.
func (sc *scheduler) add(p *pending) {
	if p.outcome != handled {
		p.key, p.press = sequenceKey{chatKey: chatKey{chat: p.key.chat, notices: true}}, pressKey{}
	}
	chat, seq := sc.chats[p.key.chatKey], sc.sequences[p.key]
	if chat == nil {
		chat = &chatState{}
		sc.chats[p.key.chatKey], sc.turns = chat, append(sc.turns, chat)
	}
	if seq == nil {
		seq = &sequence{key: p.key, chat: chat}
		sc.sequences[p.key], chat.turns = seq, append(chat.turns, seq)
	}
	chat.waiting++
	seq.waiting = append(seq.waiting, p)
	p.sequence, p.sentBefore = seq, chat.sending.read()
}

// mergePresses deals with the waiting presses of p's button, if the new message of an earlier one
// is held. Only the newest stays, and only if another button was pressed before it.
func (sc *scheduler) mergePresses(p *pending) {
	seq := p.sequence
	same := func(other *pending) bool { return other.press == p.press }
	held := slices.ContainsFunc(seq.inHand, func(other *pending) bool { return same(other) && other.held > 0 })
	if !held || p.press == (pressKey{}) {
		return
	}
	var stays *pending
	afterAnother := false
	for _, other := range seq.waiting {
		if !same(other) {
			afterAnother = true
		} else if afterAnother {
			stays = other
		}
	}
	sc.merge(seq, func(other *pending) bool { return same(other) && other != stays })
}

// merge takes the stale updates out of a sequence, to be acknowledged and no more.
func (sc *scheduler) merge(seq *sequence, stale func(*pending) bool) {
	seq.waiting = slices.DeleteFunc(seq.waiting, func(p *pending) bool {
		if !stale(p) {
			return false
		}
		seq.chat.waiting--
		p.outcome = merged
		sc.add(p)
		return true
	})
}

// next is the sequence whose turn it is, or nil if none may begin.
func (sc *scheduler) next() *sequence {
	most := chatInHand(sc.inHand)
	if sc.paused || most == 0 {
		return nil
	}
	for _, chat := range sc.turns {
		if chat.waiting == 0 {
			continue
		}
		for _, seq := range chat.turns {
			if seq.ready() && chat.inHand[seq.key.kind] < most && (sc.inHand < mostBacklogInHand || !seq.waiting[0].backlog) {
				return seq
			}
		}
	}
	return nil
}

func (seq *sequence) ready() bool {
	blocked := seq.holder != nil || seq.key.kind == groupMessages && seq.chat.blocker != nil
	hasEnough := seq.key.member != 0 && len(seq.inHand) >= mostMemberInHand
	return len(seq.waiting) > 0 && !blocked && !hasEnough
}

// dispatch begins a sequence's first update, and puts its chat behind the others.
func (sc *scheduler) dispatch(seq *sequence) {
	p, chat := seq.waiting[0], seq.chat
	seq.holder, seq.waiting, seq.inHand = p, seq.waiting[1:], append(seq.inHand, p)
	chat.waiting--
	chat.inHand[seq.key.kind]++
	sc.inHand++
	sc.turns = append(without(sc.turns, chat), chat)
	if seq.key.kind == groupMessages {
		chat.blocker = p
	}
	p.since = p.accepted.Add(chat.sending.read() - p.sentBefore)
	sc.begin(p)
}

// pass lets the next update of p's sequence begin, after its chat's other sequences. It may be called again.
func (sc *scheduler) pass(p *pending) {
	sc.change(func() {
		if seq := p.sequence; seq.holder == p {
			seq.holder = nil
			seq.chat.unblock(p)
			seq.chat.turns = append(without(seq.chat.turns, seq), seq)
		}
	})
}

func (chat *chatState) unblock(p *pending) {
	if chat.blocker == p {
		chat.blocker = nil
	}
}

// end takes an update out of hand, and forgets a sequence or a chat that has no more.
func (sc *scheduler) end(p *pending) {
	sc.pass(p)
	sc.change(func() {
		seq, chat := p.sequence, p.sequence.chat
		seq.inHand = without(seq.inHand, p)
		chat.inHand[seq.key.kind]--
		sc.inHand--
		if len(seq.inHand)+len(seq.waiting) == 0 {
			delete(sc.sequences, seq.key)
			chat.turns = without(chat.turns, seq)
		}
		if len(chat.turns) == 0 {
			delete(sc.chats, seq.key.chatKey)
			sc.turns = without(sc.turns, chat)
		}
	})
}

// without deletes an element of a list that holds it once.
func without[T comparable](list []T, element T) []T {
	i := slices.Index(list, element)
	return slices.Delete(list, i, i+1)
}
