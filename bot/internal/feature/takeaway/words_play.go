package takeaway

import (
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/nim"
)

var (
	firstLabel  = text.Phrase{"和你玩，我先取", "和你玩，我先取", "Play, me first"}
	secondLabel = text.Phrase{"和你玩，你先取", "和你玩，你先取", "Play, you first"}
	sayIllegal  = text.Phrase{"⚠️ 不能这样取，或者没说清从哪里取。", "⚠️ 不能這樣取，或者沒說清從哪裡取。", "⚠️ That take is not allowed, or does not say from where."}
	sayNoUndo   = text.Phrase{"没有可撤回的了。想从头玩就说「重来」。", "沒有可撤回的了。想從頭玩就說「重來」。", "There is nothing more to undo. Say \"restart\" to begin again."}
)

// sayTurn shows the game with the user to move and, if asked to, how a move is typed.
func sayTurn(l text.Lang, g nim.Game, teach bool) text.Text {
	turn := l.Bold("该你了。", "該你了。", "Your turn.")
	for sample := range g.Moves() {
		if teach {
			turn = l.Bold("该你了，可以直接写「%s」。", "該你了，可以直接寫「%s」。", "Your turn. You can write “%s”.", sayMove(l, g, sample))
		}
		break
	}
	return text.Lines(sayGame(l, g),
		text.If(g.Lead > 0, l.Plain("你领先%d。", "你領先%d。", "You are %d ahead.", g.Lead)),
		text.If(g.Lead < 0, l.Plain("你落后%d。", "你落後%d。", "You are %d behind.", -g.Lead)),
		turn)
}

// sayEnd tells the user how the game ended for them.
func sayEnd(l text.Lang, end nim.Solution) text.Text {
	written := map[nim.Verdict]string{
		nim.Win:  l.Say("🎉 你赢了！", "🎉 你贏了！", "🎉 You win!"),
		nim.Draw: l.Say("🤝 平局。", "🤝 平局。", "🤝 A draw."),
		nim.Loss: l.Say("这局我赢了。", "這局我贏了。", "I win this one."),
	}[end.Verdict]
	if end.Margin != 0 {
		written += l.Say("总和相差%d。", "總和相差%d。", " The totals differ by %d.", max(end.Margin, -end.Margin))
	}
	return text.Bold(written)
}
