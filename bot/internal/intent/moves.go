package intent

import (
	"cmp"
	"slices"
	"strings"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// longestSlip is the most cards that may be told as a play and make none, by a slip or with wild cards among them.
const longestSlip = 6

// move is a move with the phrase that tells of it.
type move struct {
	Move
	phrase
}

// isTold reports whether the words say that the move is played, and do not merely name cards.
func (m move) isTold() bool {
	return m.has(verb|beats|pass|passive|split) || m.after.has(past) && !m.has(mistake|no|is)
}

func (m move) isOwn() bool { return m.Role == parser.Me || m.who == "" }

// isSlip reports whether the writer made the move by accident.
func (m move) isSlip() bool { return m.has(slip) && m.who == "我" }

// report is what a message tells of moves, phrase by phrase.
type report struct {
	moves   []move
	wrong   *move  // a play that is denied, or taken back
	avoided *move  // a play that is supposed not to be made: 他要是不出K呢
	aside   phrase // the asides since the last move, which the next one continues
	other   string // a player other than the writer, if one of those asides is about them
	seen    sense  // of the words so far
	marks   Marks
	wild    cards.Wild
	admits  bool // the writer says that a slip was theirs
	doubted bool // some word may turn the moves into something else
	unmade  bool // some play is spoken of that was not made
	failed  bool // there are words about a position, or cards that the parser cannot read
}

// readMoves reports whether a text tells of moves, or asks about them, and sorts it if so.
func (in *Intent) readMoves(tokens []token) bool {
	r := report{marks: in.Marks, wild: in.wild, admits: ownSlip.in(in.folded)}
	for _, p := range markRemarks(phrases(tokens)) {
		if p.said == "" && p.has(unknown) && p.has(mistake|apologizes) && !p.has(slip|earlier) { // 其实他很菜 may mend nothing
			p.before = p.before&^(mistake|replaces|apologizes) | restated
		}
		if p.before.has(factual) {
			r.seen &^= supposed
		}
		if p.who != "" && p.who != r.aside.who {
			r.closeAside()
		}
		if p.said == "" {
			r.readAside(p)
		} else {
			r.readPlay(p)
		}
		if r.seen |= p.before | p.after; p.after.has(unreal) { // 要是他出J就好了 supposes no more
			r.seen &^= supposed
		}
	}
	r.finish()
	r.askWholePlan()
	for i, m := range r.moves {
		r.doubted = r.doubted || m.has(spares)
		if r.isPartOfKind(m) {
			r.moves[i].Shape, r.marks = kindsNamed(m.shape), r.marks|onlyIf(m.shape == kickers, Kickers)
		}
	}
	if slices.ContainsFunc(r.moves, move.isTold) || r.wrong != nil && r.wrong.isTold() && (r.wrong.has(verb|beats) || !r.marks.Has(Possessive)) { // 他的A看错了 tells of no play
		r.marks |= Verb
	}
	switch {
	case r.failed || r.seen.has(other):
		r.unmade = false
	case len(r.moves) > 0:
		in.Kind = in.sort(&r)
	case r.avoided != nil && r.avoided.isOwn():
		in.Kind = List
	case r.avoided != nil: // the crib sheet answers each of his plays
		in.Kind = Crib
	case r.wrong != nil && (r.wrong.isTold() || r.wrong.has(mistake)) && !in.IsWhole(): // 他没出K, 刚才那个9不算
		in.Kind, r.doubted = Undo, r.doubted || !r.wrong.has(cancels)
	}
	if in.Kind == Talk {
		in.Marks |= onlyIf(r.marks.Has(Verb), WithMoves)
		return r.unmade && len(r.moves) == 0 && !in.IsWhole()
	}
	recounts := in.Kind == Question && !r.moves[0].Question // in 他刚出了4，能出6吗 the question is about now
	now := recounts || in.Kind == Question && r.seen.has(earlier) && !asksOfPast(in.folded)
	in.Marks = (r.marks | r.seen.marks() | onlyIf(r.doubted, Doubtful)) &^ onlyIf(now, Earlier)
	for _, m := range r.moves {
		in.Moves = append(in.Moves, m.Move)
	}
	if r.wrong != nil {
		in.Wrong = &r.wrong.Move.Move
	}
	return true
}

// asksOfPast reports whether a word for the past belongs to the question. In 刚回来，出9行吗 it does not.
func asksOfPast(text string) bool {
	return (!asksNow.in(text) || thatTurn.in(text)) && senseOf(scan(excuse().ReplaceAllString(text, ""))).has(earlier)
}

func onlyIf[T Marks | sense | string | int](holds bool, value T) (otherwise T) {
	if holds {
		return value
	}
	return otherwise
}

// readAside takes a phrase with no play. It may lead into the next move, or ask about the last.
func (r *report) readAside(p phrase) {
	if p.before&^past == no { // 他出5，不是，9
		p.before, r.seen = mistake, r.seen|mistake
	}
	if n := len(r.moves); n > 0 {
		last := r.moves[n-1]
		joined := last.clause == p.clause
		foresees := p.who != "" && p.who != "我" && p.has(may|wonders) // 我出4，他会出啥
		asks := last.isOwn() && (p.has(ask|query) || foresees) || r.moves[0].isOwn() && p.has(ask)
		wondered := joined && p.has(ask|wonders|may|supposed) && (last.isOwn() || !p.has(unknown|unreal))
		if !last.has(past) && (wondered || asks) {
			r.ask(last.clause) // 出对3，可以吗 asks about its move, and 他出K，要管吗 does not
		}
		// Cards that come before their player are what the clause is about, and a play only if it says so: K我一下.
		topic := joined && last.who == "" && p.who != "" && !last.isTold() && !p.has(verb|beats|cleft|whatNow|wonders)
		recounts := p.has(kind) && p.who == "" && !p.has(ask|query) // 他出了9，是对子
		r.doubted = r.doubted || topic || recounts
	}
	r.doubted = r.doubted || p.before.bears()
	if p.who != "" && (!p.has(whatNow|wonders|ask) || p.has(reason) && p.shape != "") { // 他咋不压
		r.aside = phrase{who: p.who, before: r.aside.before & mistake}
		r.other = cmp.Or(onlyIf(p.who != "我", p.who), p.other, r.other)
	} else if p.has(whatNow|wonders) && !p.has(mistake) {
		return
	}
	r.aside.before |= p.before
	r.aside.clause, r.aside.shape = p.clause, cmp.Or(p.shape, r.aside.shape)
}

// closeAside takes down the play that the last asides describe without its cards: 我出的三带一, 我出了别的.
// Were it passed over, the advice would be taken for it.
func (r *report) closeAside() {
	a := r.aside
	named := a.has(kind|described) || a.has(past) && kindsNamed(a.shape) != 0 // 炸了
	told := a.has(otherwise) || named && (a.has(verb|beats) || a.who != "" && !a.has(unknown))
	switch {
	case a.who == "我" && a.has(described) && a.has(comments): // 我拆了对子
		r.doubted = true
	case a.has(no|may|ask|query|supposed|unreal|holding|comments|mistake) || r.seen.has(supposed):
	case told && (a.who != "" || len(r.moves) == 0):
		r.doubted = r.doubted || len(r.moves) > 0 && a.has(earlier|restated) // 他不要，我刚才出的对子
		r.marks |= onlyIf(!a.has(verb|beats) || a.has(otherwise), Unsure)
		r.addUnsaid(a)
		r.aside, r.other = phrase{}, ""
	}
}

// addUnsaid takes down a play of which a phrase gives at most the kind.
func (r *report) addUnsaid(p phrase) {
	m, _ := r.parse(phrase{who: p.who, said: "不要", before: pass, clause: p.clause})
	m.said, m.before, m.Shape = "", verb|p.before&past, cmp.Or(kindsNamed(p.shape), cards.AllKinds)
	r.moves = append(r.moves, m)
}

// ask makes questions of the moves of a clause that are not in the past.
func (r *report) ask(clause int) {
	for i, m := range r.moves {
		r.moves[i].Question = m.Question || m.clause == clause && !m.has(past)
	}
}

// askWholePlan makes questions of the moves that lead up to one, from a move of the
// writer's that is not in the past: in 我出4他出A怎么办 nothing has been played.
func (r *report) askWholePlan() {
	asked := slices.IndexFunc(r.moves, func(m move) bool { return m.Question })
	for i := asked - 1; i >= 0 && !r.moves[i].has(past|cleft); i-- {
		r.moves[i].Question = r.moves[i].isOwn() // and so are all the moves after it
	}
}

// readPlay takes a phrase with cards or a pass.
func (r *report) readPlay(p phrase) {
	own := p
	leads := len(r.moves) == 0 || r.moves[len(r.moves)-1].IsPass() && r.moves[len(r.moves)-1].who == p.who
	if a := r.aside; p.has(pass) && leads && !(r.seen | p.before | p.after).has(no|ask|query|supposed|holding|unreal|comments) {
		if p.before.has(kind|described) || a.who == "" && a.has(kind|described) { // 对子他不要 names what was passed on
			r.addUnsaid(phrase{shape: cmp.Or(p.shape, a.shape)})
		}
	}
	p.before |= r.aside.before & (mistake | slip | replaces | apologizes)
	if p.who == "" { // 他管上了，用的Q
		p.shape = cmp.Or(p.shape, onlyIf(r.aside.has(verb|beats) && !r.aside.has(no), r.aside.shape))
		p.who, p.before = r.aside.who, p.before|r.aside.before&(verb|beats|past|holding)
		r.marks |= onlyIf(r.other != "" && r.aside.has(unknown|past|comments), Verb) // 对面倒是痛快，对J gives no hand
	}
	if r.other != "" && p.who == "我" && (own.who == "" || own.has(implied)) { // 他想了半天，我都急了，最后出了个10
		p.who, r.doubted = r.other, true
	}
	r.aside, r.other, r.doubted = phrase{}, "", r.doubted || p.other != ""
	last := &move{phrase: phrase{clause: -1}}
	if n := len(r.moves); n > 0 {
		last = &r.moves[n-1]
	}
	joined := last.clause == p.clause
	switch {
	case p.who == "" && p.has(past) && last.Question && !last.isOwn(): // 我怕他出A，还好出的7
		p.who, r.doubted = last.who, true
	case joined && p.before.has(or): // 他出9还是10
		p.who, p.before, last.Question = cmp.Or(p.who, last.who), p.before|last.before&(verb|beats), true
	case joined && last.Question && p.before.has(no): // 他为啥出J不出9
		p.who = cmp.Or(p.who, last.who)
	case p.has(mistook) && p.who == "我": // 我把J看成Q了
		p.who = ""
	case p.has(slip) && p.has(verb), p.has(yields):
		p.who = cmp.Or(p.who, "我")
	case p.has(slip) && p.has(pass) && !p.has(is) && p.who == "": // 他出6，手滑过了; 我点错了，不要 may also mend what was told
		p.who, r.doubted = "我", r.doubted || !own.has(slip) && (last.isOwn() || !r.admits)
	case p.before.has(passive):
		p.who = cmp.Or(p.who, "他")
	}
	m, ok := r.parse(p)
	if !ok {
		return
	}
	asks := p.has(ask) && (m.isOwn() || !p.has(unknown)) || joined && p.before.has(or) || p.after.has(no) && m.isOwn() || p.has(query) && (m.isOwn() || !p.has(past))
	m.Question = asks || (r.seen | p.before).has(supposed) || p.has(may|wonders) && !p.has(past)
	if asks {
		r.ask(p.clause)
	} else if m.Question && last.Question && !joined && p.has(past|cleft) && !p.has(supposed|wonders) && p.who == last.who { // 我怕他出A，他出的7
		m.Question, m.before, r.doubted = false, m.before|past, true
	}
	switch so := r.seen | p.before | p.after; {
	case p.has(unreal): // 以为他会过，结果出了10
		r.unmade, r.aside.who = true, p.who
	case m.Question && joined && m.IsPass() && last.after.has(unknown): // 出4不是白送他过牌吗 asks about the 4
	case p.before.has(no) && m.Question && !p.has(pass) && !so.has(reason) && (so.has(supposed|wonders) || !m.isOwn()):
		r.avoided, r.aside.who = &m, p.who
	case p.before.has(no) && !m.Question, p.before.has(mistook):
		r.wrong, r.aside.who = &m, p.who
		r.doubted = r.doubted || p.has(unknown)
	default:
		r.doubted = r.doubted || !m.Question && own.hasLeftover() || m.Question && !m.isTold() && own.before.has(unknown|comments)
		r.add(m)
		r.addBeaten(p.beaten)
	}
}

// addBeaten takes down the writer's play before the last move, if that names it and it has not been told.
func (r *report) addBeaten(said string) {
	n := len(r.moves) - 1
	if last := r.moves[n]; said != "" && !last.isOwn() && !last.Question && (n == 0 || !r.moves[n-1].isOwn()) {
		m, _ := r.parse(phrase{who: "我", said: said, before: verb})
		r.moves = slices.Insert(r.moves, n, m)
	}
}

// hasLeftover reports whether the phrase of a move has a word that the move does not account for.
func (p phrase) hasLeftover() bool {
	both := p.who != "" && p.before.has(and) // 我和他的A
	trails := p.after.has(no|is|holding|passive|supposed) && !p.after.has(mistake)
	return p.has(unknown|may) || both || trails
}

// parse has the parser read a phrase's cards, and say who is meant. Of several plays in a row it gives the last.
func (r *report) parse(p phrase) (m move, ok bool) {
	m.phrase = p
	if half := len(p.said) / 2; strings.HasPrefix(p.said, "对") && p.said[:half] == p.said[half:] { // 对8对8
		p.said = p.said[:half]
	}
	said := " played " + strings.TrimLeft(strings.TrimPrefix(p.said, "一个"), "个张")
	if p.has(pass) {
		said = onlyIf(p.has(allPass), "都") + "不要"
	} else if p.has(split) { // 拆对2 plays one of them
		said = " played " + lastRank(p.said)
	}
	moves, err := parser.ParseMoves(p.who + said)
	held := p.before.has(holding) || p.after.has(holding) && !p.before.has(verb|beats)
	if err != nil || held && !p.has(pass) || len(moves) > 1 && !m.isTold() {
		r.failed, r.marks = true, r.marks|onlyIf(m.isTold() && !held, Verb)
		return m, false
	}
	for _, before := range moves[:len(moves)-1] {
		r.moves = append(r.moves, move{Move{Move: before}, p})
	}
	m.Move.Move = moves[len(moves)-1]
	m.Everyone = m.Everyone || p.has(pass) && p.has(allPass) && (m.Role == parser.Opponent || m.Role == parser.Farmer)
	return m, true
}

// add takes down a move: after the last, or in its place.
func (r *report) add(m move) {
	if !m.Question && m.has(past) { // 你说他会出5，结果他出了7
		r.moves = slices.DeleteFunc(r.moves, func(m move) bool { return m.Question })
	}
	n := len(r.moves) - 1
	if n < 0 || m.Question || r.moves[n].Shape != 0 {
		r.moves = append(r.moves, m)
		return
	}
	last := r.moves[n]
	sameSeat := m.who == "" || m.who == last.who || last.who == "" && !m.isSlip()
	joined := m.who == "" && m.clause == last.clause
	retracts := m.before.has(mistake|apologizes) || last.after.has(mistake) || joined && m.before.has(is) && !last.after.has(past)
	goesOn := m.who == "" && !last.isOwn() && m.before.has(verb) // with the same subject, or with the writer
	switch again := m.Cards == last.Cards && m.Joker == last.Joker && (m.who == "" || m.who == last.who || sameSeat && !m.IsPass()); {
	case joined && m.before.has(beats) && !m.before.has(passive) && !last.has(split|pass): // 他打J压我4 names what was beaten
		r.addBeaten(m.said)
		return
	case m.who == "" && !m.isTold() && last.isTold() && signs[Cheer].in(m.said): // 他出5了555
		return
	case last.who == "" && !last.isTold() && m.isTold() && m.Cards.Len() < last.Cards.Len() && signs[Cheer].in(last.said): // 666 他出K
	case joined && m.before.has(and): // 我出9和4
		for rank, n := range m.Cards {
			r.moves[len(r.moves)-1].Cards[rank] += n
		}
		return
	case last.has(spares) && sameSeat: // 他对J没出，出的对8
	case again, last.has(split) && sameSeat && !m.IsPass(): // 不要，过; 拆对2出了一个2
		m.before |= last.before &^ split
	case retracts && sameSeat:
		r.wrong, r.seen = cmp.Or(r.wrong, &last), r.seen|mistake
		// In 他出K，按错了，过了 the writer may have answered his play.
		r.doubted = r.doubted || m.who == "" && !last.isOwn() && !m.has(is|replaces) && (m.IsPass() || m.has(slip) || goesOn && m.has(past) && !m.has(cleft))
		if m.before |= last.before & (verb | beats); last.has(slip) { // 打成9了，其实是10 is a slip in typing, of anyone's play
			last.who, last.Role, m.before = "", parser.Unnamed, m.before&^verb
		} else if !r.marks.Has(Possessive) && !m.has(replaces) { // 对方A，口误，2 is about a play, and 对方A改成2 may be about a hand
			r.marks |= Verb
		}
	case goesOn && last.IsPass() && strings.HasSuffix(last.said, "我"): // 他不理我，出了个J
		r.doubted = true
	default:
		r.doubted = r.doubted || retracts && (!m.isSlip() || last.isOwn()) || goesOn
		if m.before.has(passive) || n == 0 && last.who == "" && m.Role == parser.Opponent { // 出了4，他出7
			r.moves[n].before |= m.before & passive
			r.moves[n].Role = cmp.Or(last.Role, parser.Me)
		}
		r.moves = append(r.moves, m)
		return
	}
	if m.who == "" {
		m.who, m.Role, m.Partner = last.who, last.Role, last.Partner
	}
	r.moves[n] = m
}

// finish settles what the last asides say.
func (r *report) finish() {
	request := r.aside.has(described) && !r.aside.has(past) // 出最小的
	if !r.seen.has(unknown|holding|unreal) && r.wrong == nil && !request && (r.aside.who != "" || r.aside.has(verb)) {
		r.closeAside()
	}
	a, n := r.aside, len(r.moves)
	if n == 0 {
		asked := r.seen.has(ask|query) || r.seen.has(supposed) && !a.has(no)
		if a.shape == "" || r.wrong != nil || r.seen.has(unknown|holding|unreal) || !asked && (!a.has(verb|beats) || a.has(no|may)) {
			return
		}
		r.addUnsaid(phrase{who: a.who, shape: a.shape}) // 他炸了
		r.moves[0].Question = asked
		return
	}
	last := &r.moves[n-1]
	plays := a.who != "" && a.has(verb|beats) && !a.has(no|may|supposed|unreal|mistake)
	namesLast := last.who == "" && a.who != "" && !a.has(unknown|beats|no)
	lacksVerb := !last.isTold() || last.has(split)
	judged := last.isOwn() && last.before&(verb|past|cleft|slip) == verb && !last.Question && (last.after | a.before).has(comments)
	mended := r.seen.has(restated|cleft) || r.wrong != nil || last.has(mistake)
	switch {
	case namesLast && (a.has(cleft) || plays && a.has(past) && lacksVerb): // 6，他出的
		last.who, last.before, r.doubted = a.who, last.before|verb, r.doubted || last.Question // 7不是他出的
		*last, _ = r.parse(last.phrase)
	case plays && (a.who != last.who || !a.has(past|beats) || last.IsPass()), // 他出2我就炸; 他不要，哦他要了
		judged,                    // 出4太坑了
		a.has(mistake) && !mended, // 他出2，不对
		a.who != "" && a.has(is) && !a.has(ask|query): // 他出了7，是上家
		r.doubted = true
	case last.after&(mistake|slip|mistook|replaces) == mistake && !last.before.has(mistake|is): // 9打错了
		r.moves, r.wrong, r.doubted = r.moves[:n-1], last, r.doubted || n > 1
	case n == 1 && last.who == "" && (last.after.has(verb|beats) || r.marks.Has(Decides)): // 王出了; 那就过
		r.marks |= Unsure
	}
	r.seen |= onlyIf(last.before.has(cleft) && r.seen.has(earlier), restated)
	r.marks |= onlyIf((last.has(cleft) || last.has(pass) && !last.isOwn()) && r.seen.has(apologizes), Restated) // 等下，他出的2; 等等，他没出
}

// sort tells moves from hands and from talk, for both of which it gives Talk.
func (in *Intent) sort(r *report) Kind {
	some := func(test func(move) bool) bool { return slices.ContainsFunc(r.moves, test) }
	first := r.moves[0]
	asked := some(func(m move) bool { return m.Question })
	named := some(func(m move) bool { return m.who != "" })
	bare := some(func(m move) bool { return !m.isTold() })
	slipsLater := !first.has(mistake) && slices.ContainsFunc(r.moves[1:], move.isSlip) // which mends no earlier play
	repaired := r.wrong != nil || r.seen.has(recalls) || r.seen.has(mistake) && !slipsLater || r.seen.has(apologizes) && r.seen.has(restated)
	few := len(r.moves) == 1 && !named && first.Cards.Len() <= longestSlip && !asked
	mayBeHands := bare && in.IsWhole()
	hands := bare && some(r.isNoPlay) && !few || mayBeHands && asked
	// Beside other words, a number or a 过 with nothing else to show for it is no move.
	stray := r.seen.has(unknown|comments) && !named && !asked && (first.IsPass() && !first.Everyone && len(r.moves) == 1 || bare && !repaired)
	stray = stray || asked && !first.isTold() && first.before.has(unknown) // 这个版本四个能带俩吗
	stray = stray || !r.marks.Has(Verb) && !repaired && r.doubted && some(func(m move) bool { return m.has(unknown) })
	cheers := few && bare && signs[Cheer].in(first.said) && praise.in(in.folded) // 多谢大佬 666
	switch {
	case hands, stray, cheers:
		return Talk
	case mayBeHands && !repaired:
		return Cards
	case asked:
		return Question
	}
	switch slipped := r.seen.has(mistake | earlier | apologizes); {
	case r.seen.has(recalls) && !r.seen.has(mistake|restated): // 之前他出了K may be a repair, or a memory
		r.doubted = true
	case bare && !slipped && (r.marks.Has(Possessive) || !named && first.has(is)): // 他的9; 是6 may be praise
		r.doubted = r.doubted || r.wrong == nil && len(r.moves) == 1
	case r.avoided != nil, r.marks.Has(Blocked), r.seen.has(otherwise) && !some(move.isOwn): // 出错牌了，他出了K
		r.doubted = true
	case r.wrong != nil && r.wrong.who != "" && first.who != r.wrong.who && r.marks.Has(Possessive), // 他出了7，我的K其实是Q
		r.wrong != nil && r.wrong.who != "" && !some(func(m move) bool { return m.who == r.wrong.who }):
		r.doubted = true
	}
	switch {
	case repaired:
		return Repair
	case some(move.isTold), r.seen.has(restated):
		return Moves
	}
	return Cards
}

func (r *report) isNoPlay(m move) bool {
	h, err := m.Cards.Hand()
	return err != nil || len(r.wild.Readings(h)) == 0 && h != 0 && !m.Joker
}

// isPartOfKind reports whether a move names a kind of play that its cards do not make: 我用10出顺子.
func (r *report) isPartOfKind(m move) bool {
	h, _ := m.Cards.Hand()
	kinds := kindsNamed(m.shape)
	return kinds != 0 && h != 0 && (!m.Question || m.shape == kickers) && !slices.ContainsFunc(r.wild.Readings(h), func(p cards.Play) bool { return kinds.Has(p.Kind) })
}

func kindsNamed(word string) cards.Kinds {
	for word = strings.ToLower(word); word != ""; word = word[:len(word)-1] {
		if kinds, ok := shapes[word]; ok {
			return cards.KindsOf(kinds...)
		}
	}
	return 0
}
