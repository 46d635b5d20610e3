package game

import (
	"fmt"
	"strconv"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/store"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/match"
	"github.com/canju/canju/engine/robot"
)

// setups holds, by chat, the setup that was last chosen there.
var setups = store.Shelf[setup]{Name: "play-setup", Keep: keepRecords}

// setup is what is chosen before a deal. The zero setup is the classic game against the best robots.
type setup struct {
	Mode  match.Mode `json:"mode"`
	Level level      `json:"level"`
}

// level is how well the robots play. Its numbers are stored.
type level uint8

const (
	best level = iota
	normal
	easy
)

// rules lists the optional rules in the order in which they are shown.
var rules = []match.Mode{match.Rob, match.Double, match.NoShuffle, match.Wild}

// robotOf gives the player of a level.
func (g Games) robotOf(lv level) robot.Player {
	r := g.Robot
	r.Style = [...]robot.Style{best: r.Style, normal: robot.Normal, easy: robot.Easy}[lv]
	return r
}

// wish changes a setup. A nil wish asks for no change.
type wish func(setup) setup

// code is a setup as a button holds it: a digit for the level, and then the mode's number.
func (s setup) code() string { return fmt.Sprintf("%d%d", s.Level, s.Mode) }

// wishOf reads a code. One that is malformed asks for no change.
func wishOf(code string) wish {
	if code == "" {
		return nil
	}
	mode, err := strconv.ParseUint(code[1:], 10, 8)
	s := setup{match.Mode(mode), level(code[0] - '0')}
	if err != nil || s.Mode > match.AllModes || s.Level > easy {
		return nil
	}
	return func(setup) setup { return s }
}

// choose gives a chat's setup after a wish, and remembers it.
func choose(tx *store.Tx, in store.ChatID, w wish) setup {
	s := setups.Value(tx, store.Key(in))
	if w != nil {
		s = w(s)
		setups.Put(tx, store.Key(in), ownerOf(in), s)
	}
	return s
}

// showChoices shows a private chat's setup after a wish, with the buttons that change it.
func (v *visit) showChoices(w wish) error {
	t, l := &table{ID: v.id}, v.l
	if err := v.x.Run(func(tx *store.Tx) { t.Setup = choose(tx, v.x.Chat.ID, w) }); err != nil {
		return err
	}
	last := []chat.Button{{Label: dealLabel.In(l), Action: feature.Action(name, newGame, "")}}
	if v.id != "" {
		last = append(last, t.button(l, feature.BackLabel, showTable))
	}
	return v.x.Update(chat.Reply{Text: text.Paragraphs(v.remark, sayChoices(l, t.Setup)), Buttons: append(t.choices(l), last)})
}

// choices is a button for each rule and each level, which leads to the table's setup with that one change.
func (t *table) choices(l text.Lang) [][]chat.Button {
	button := func(label string, on bool, changed setup) chat.Button {
		return chat.Button{Label: feature.Ticked(label, on), Action: t.action(setUp, changed.code())}
	}
	s := t.Setup
	var modes, levels []chat.Button
	for _, rule := range rules {
		modes = append(modes, button(ruleNames[rule].In(l), s.Mode.Has(rule), setup{s.Mode ^ rule, s.Level}))
	}
	for _, lv := range []level{easy, normal, best} {
		levels = append(levels, button(levelNames[lv].In(l), s.Level == lv, setup{s.Mode, lv}))
	}
	return append(chat.Grid(2, modes...), levels)
}
