package coach

import (
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/intent"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// correctBan applies a correction that only bans or allows kinds, and reports
// whether it is one. The table is left out, as its play was made before the ban.
func (t *turn) correctBan(said string) bool {
	e := t.underBans(t.Start.At(t.Start.Position.LedBy(t.Start.Position.Turn))).MoverFirst()
	amended, err := parser.Amend(e.Request(), said)
	after := endgame.Of(amended)
	ban := after.Position.Rules.Ban
	after.Position.Rules.Ban = e.Position.Rules.Ban
	if err != nil || after.Hidden() != e.Hidden() || ban == e.Position.Rules.Ban {
		return false
	}
	t.setBan(ban)
	t.remark = sayBanChanged(t.l, e.Position.Rules.Ban, ban)
	return true
}

// banAfter applies the bans that came with the moves made since was. They hold
// without the moves if those failed, or took it that banned advice was followed.
func (t *turn) banAfter(was game, failed bool) {
	t.Answered = false
	if t.correctBan(t.in.Bans); failed || t.Ban.Has(t.assumed.Kind) {
		was.Answered = false
		t.game, t.outcome = was, outcome{told: len(was.Plays)}
		t.correctBan(t.in.Bans)
		t.remark = text.Lines(t.remark, sayMovesLeftOut.Text(t.l))
	}
}

// askIfRefused offers to take back the player's last play if it is of a kind just banned: their app may
// have refused it. Where the message points at that play, no advice is given until they answer.
func (t *turn) askIfRefused(banned cards.Kinds) {
	at := t.lastPlay(func(e endgame.Endgame, _ cards.Play) bool { return e.Position.Turn == t.player() })
	if _, plays := t.replay(); at >= 0 && banned.Has(plays[at].Kind) && !t.Against {
		refused := t.game
		refused.rewind(at)
		t.offer(text.If(t.in.Marks.Has(intent.Blocked|intent.Recalls), sayWasMade(t.l, plays[at])), offer{notMadeLabel(t.l, plays[at]), refused})
	}
}

// offerToAllow answers words that lift a ban and name no kind, with a button for each kind that is banned.
func (t *turn) offerToAllow() {
	var offers []offer
	ban := t.now().Position.Rules.Ban
	for kind := range ban.All() {
		next := t.game
		next.setBan(ban &^ cards.KindsOf(kind))
		offers = append(offers, offer{allowLabel(t.l, kind), next})
	}
	if offers == nil {
		t.remark = sayAsItWas.Text(t.l)
		return
	}
	t.offer(sayWhichAllowed.Text(t.l), offers...)
}
