package feature

import "github.com/canju/canju/bot/internal/text"

// The labels of buttons.
var (
	WhyLabel     = text.Phrase{"为什么", "為什麼", "Why"}
	FollowLabel  = text.Phrase{"跟着打", "跟著打", "Coach me"}
	StepLabel    = text.Phrase{"逐步看", "逐步看", "Step through"}
	TryLabel     = text.Phrase{"我来试试", "我來試試", "Let me try"}
	ListLabel    = text.Phrase{"全部出法", "全部出法", "Every play"}
	PictureLabel = text.Phrase{"看图", "看圖", "Picture"}
	ShareLabel   = text.Phrase{"发给朋友", "發給朋友", "Share"}
	ViewerLabel  = text.Phrase{"网页版", "網頁版", "Web viewer"}
	PoseLabel    = text.Phrase{"出成题目", "出成題目", "Make it a challenge"}
	RevealLabel  = text.Phrase{"看答案", "看答案", "See the answer"}
	ArrangeLabel = text.Phrase{"只帮我理这手牌", "只幫我理這手牌", "Just arrange this hand"}
	ReplaceLabel = text.Phrase{"换进上一局再算", "換進上一局再算", "Put it in the last position"}
	KeypadLabel  = text.Phrase{"点选输入", "點選輸入", "Tap the cards in"}
	SampleLabel  = text.Phrase{"试试这个例子", "試試這個例子", "Try this example"}
	SpoilerLabel = text.Phrase{"发题目，答案遮住", "發題目，答案遮住", "The question, with the answer hidden"}
	BareLabel    = text.Phrase{"只发题目", "只發題目", "The question alone"}
	LaterLabel   = text.Phrase{"先发出去，点按钮出答案", "先發出去，點按鈕出答案", "Send it now; a button fills in the answer"}
	BackLabel    = text.Phrase{"« 返回", "« 返回", "« Back"}
)

var coachLabels = map[Verb]text.Phrase{Why: WhyLabel, Follow: FollowLabel, Step: StepLabel, Try: TryLabel, List: ListLabel}

// The sentences that never vary.
var (
	InlineHint    = text.Phrase{"写上双方的牌，如：地主 QQJJ10105 农民 22", "寫上雙方的牌，如：地主 QQJJ10105 農民 22", "Type both hands, as in QQJJTT5/22"}
	sayPutAside   = text.Phrase{"好，这局先放着。想接着打就说「继续」。", "好，這局先放著。想接著打就說「繼續」。", "Fine, the game is put aside. Say \"continue\" to go back to it."}
	SayAdminsOnly = text.Phrase{"只有群管理员能改设置。", "只有群組管理員能改設定。", "Only the group's admins can change its settings."}
)

// SayNoMoveHeard answers talk in the middle of a game.
func SayNoMoveHeard(l text.Lang) text.Text {
	return l.Plain("没看懂。现在是这样：", "沒看懂。現在是這樣：", "I didn't get that. This is how things stand:")
}

// Ticked marks the label of what is chosen, or done.
func Ticked(label string, ticked bool) string {
	if ticked {
		return "✅ " + label
	}
	return label
}
