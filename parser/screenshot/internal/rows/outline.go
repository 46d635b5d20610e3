package rows

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/canju/canju/parser/screenshot/internal/neural"
	"github.com/canju/canju/parser/screenshot/internal/sight"
)

// outline is the shape of a line's cards, measured on the picture and not by the model.
// Lengths are in heights of a rank, and 0 where the paper has no plain edge.
type outline struct {
	paper        color.RGBA
	foot, height float64 // from the middle of a rank to the card's lower edge, and of the whole card
	topped       bool    // the table shows above the cards, and is not of their colour
	apart        bool    // each card shows whole
}

const (
	margin     = 0.7 // from a card's left edge to the middle of its rank
	widest     = 1.1 // a card, for its height
	usualWidth = 0.8 // which few exceed
	squat      = 2.6 // cards lower than this are little more than their corners
)

func (f finder) paper(l line) color.RGBA { return f.Tones(l.typical().Spot).Paper }

func (f finder) outline(l line) outline {
	o, first, last := outline{paper: f.paper(l)}, l[0], l.end(rightwards)
	if len(l) > 1 && last.joker() { // whose figure may pass for the table
		last = l[len(l)-2]
	}
	// A raised card has the paper of others under it, and its own lies over the card before.
	for i := len(l) - 1; i >= 0 && l.turn() == 0 && l.lift(last) > 1; i-- {
		last = l[i]
	}
	if len(l) > 1 && l.turn() == 0 && l[1].plainRank() && l.lift(l[1]) > 1 {
		first = l[1]
	}
	top, topped := f.End(l.frame(first), f.Tones(first.Spot).Paper, -1)
	o.topped = topped && top < 3
	if o.foot, _ = f.End(l.frame(last), f.Tones(last.Spot).Paper, 1); topped && o.foot > 0 {
		o.height = min(top, 0.6*(top+o.foot)+1) + o.foot
	}
	pitch := l.pitch(len(l) / 2)
	if o.apart = pitch > 0.62*o.height; o.height == 0 { // real cards show this much, and small ones no more
		o.apart = pitch > 4.5 || pitch > 2.2 && !f.unbroken(l.frame(l[0]), o.paper, pitch)
	}
	return o
}

// unbroken reports whether paper runs on for some steps right of a rank, with no table between.
func (f finder) unbroken(s sight.Spot, paper color.RGBA, steps float64) bool {
	const stride, widestEdge = 0.1, 0.45
	bare := 0.0
	for step := 0.0; step < steps && bare < widestEdge; step += stride {
		if bare += stride; f.Column(s, paper, step) > 0.1 {
			bare = 0
		}
	}
	return bare < widestEdge
}

// withOverhangs adds strangers at each end where there is more paper than cards.
func (f finder) withOverhangs(l line, o outline, all []line) line {
	for _, way := range []float64{leftwards, rightwards} {
		if longer, boxed := f.withBoxes(l, o, way); boxed {
			l = longer
			continue
		}
		pitch := l.pitchBeyond(way)
		for range f.overhang(l, o, all, way, pitch) {
			m := stranger(l.beyond(l.end(way), way, pitch), 0.6)
			bare := min(f.Tones(m.Spot).Blank, f.Tones(m.Moved(0, 1)).Blank)
			blank := bare > 0.97 || bare > 0.8 && !o.topped
			if blank || slices.ContainsFunc(all, func(other line) bool { return len(other) > 1 && other.holds(m) }) {
				break
			}
			l = l.with(m, way)
		}
	}
	return l
}

// overhang counts the cards for which there is paper beyond an end.
func (f finder) overhang(l line, o outline, all []line, way, pitch float64) int {
	end, next := l.frame(l.end(way)), l.beyond(l.end(way), way, pitch)
	footless := o.height == 0 && o.topped && !o.apart && way == rightwards // so there is no telling how wide a card is
	noPlainOutline := l.turn() > 0 || footless || slices.ContainsFunc(all, l.touches)
	if noPlainOutline {
		if l.goesOn(way) {
			return 1
		}
		return 0
	}
	far := end.Moved(way*(o.height+3*pitch), 0)
	runsOn := f.Column(far, o.paper, 0) > 0.45 && f.inLine(far, end) && f.inLine(next, end)
	if o.height > 0 && o.topped && runsOn { // too far for its end to be measured
		return 2
	}
	if len(l) == 1 && o.height > 4.5 && way == leftwards { // whose pitch is too wild a guess
		return 0
	}
	if way == leftwards || o.apart { // a rank is within a pitch of its card's edge
		if !f.inLine(next, end) && f.Column(next, o.paper, 0) < 0.45 {
			return 0
		}
		edge, _ := f.Side(end, f.Tones(end).Paper, way*(2.9*pitch+0.3))
		tinted, _ := f.Side(next, f.Tones(next).Paper, way*(1.9*pitch+0.3))
		if tinted > 0 && f.inLine(next, end) {
			edge = max(edge, pitch+max(tinted, 0.4))
		}
		return int(max(edge-0.35, 0) / pitch)
	}
	edge, _ := f.Side(end, o.paper, o.height+4*pitch)
	width := widest * o.height
	if l.goesOn(way) {
		width = usualWidth * o.height
	}
	if o.height == 0 || margin+edge < width || f.Tones(next).Blank > 0.9 || !f.unbroken(end, o.paper, edge) {
		return 0
	}
	return int(math.Ceil((margin + edge - width) / pitch))
}

// trimmed is a line less the suspect marks at its ends that have no card of their own to be on.
func (f finder) trimmed(l line) line {
	for _, way := range []float64{leftwards, rightwards} {
		for len(l) > 1 {
			end, rest := l.end(way), slices.Delete(slices.Clone(l), l.endIndex(way), l.endIndex(way)+1)
			if !f.stray(end, rest, way) {
				break
			}
			l = rest
		}
	}
	return l
}

// stray reports whether a mark beyond an end of a line is no card.
func (f finder) stray(m mark, l line, way float64) bool {
	if m.joker() && f.Tones(m.Spot).Depth() < f.Tones(l.typical().Spot).Depth()*3/10 { // a screen's stripes look like the word
		return true
	}
	step, rise := l.step(l.end(way), m)
	if rise > raisedBy && m.Card() > 0.97 && f.Tones(m.Spot).Pale() { // one of the two is selected, so their outlines differ
		_, down := l.end(way).Offset(m.Spot)
		if down < 0 && f.reaches(m, rise) || down > 0 && l.lift(l.end(way)) > raisedBy && m.cues[neural.Preceded] > 0.4 {
			return false
		}
	}
	near := way*step < 0.75*l.pitch(l.endIndex(way))
	if l.detached(m, way) && rise < 0.6 {
		return near || !m.sure() || l.turn() == 0 && !f.inLine(l.frame(m), l.frame(l.end(way)))
	}
	if way == rightwards && near && (!m.sure() && !l.byHand() || l.end(way).cues[neural.Followed] < 0.25) {
		return true
	}
	expected := l.goesOn(way) && m.Card() > 0.7
	return l.suspects(m, way) && !expected && !f.hasCard(m, l, way)
}

// reaches reports whether a mark's card runs further down than some distance, as one that is raised from a row does.
func (f finder) reaches(m mark, down float64) bool {
	paper := f.Tones(m.Spot).Paper
	for step := 0.5; step < down; step += 0.1 {
		if f.Share(paper, m.Moved(-0.8, step), m.Moved(1.5, step)) < 0.05 {
			return false
		}
	}
	return true
}

// inFarCorner reports whether a mark is the last card's rank again, at the right edge of a card with four indices.
func (f finder) inFarCorner(m mark, l line) bool {
	last, paper := l.end(rightwards), f.Tones(m.Spot).Paper
	step, _ := l.step(last, m)
	atEdge := max(f.Column(m.Spot, paper, 1.3), f.Column(m.Spot, paper, 1.8)) < 0.1
	return m.Best() == last.Best() && step > max(2.5, 1.15*l.pitch(len(l)-1)) && atEdge && f.unbroken(l.frame(last), paper, step)
}

// suspects reports whether a mark beyond an end may be no card: it is unclear, or it may be
// print on the last card's face, such as a large pip, a court figure or a slanting ribbon.
func (l line) suspects(m mark, way float64) bool {
	last := l.end(way)
	slanting := l.turn() == 0 && math.Abs(m.Angle-last.Angle) > 0.2
	large := m.plainRank() && m.Size > 1.25*l.size()
	return m.Legible() < 0.95 || way == rightwards && (slanting || large || l.closed() || m.joker() && (last.court() || m.Odds[m.Best()] < 0.9))
}

// hasCard reports whether a mark beyond an end of a line is on a card in line
// with its neighbour, and is not on the rest of that card's face.
func (f finder) hasCard(m mark, l line, way float64) bool {
	o, at := f.outline(l), l.frame(m)
	tones := f.Tones(at)
	if m.Card() < 0.3 || !tones.Pale() {
		return false
	}
	if l.turn() > 0 || o.height == 0 || m.Card() > 0.97 && !m.legible() {
		return m.Card() > 0.7 && f.Column(at, o.paper, 0.4) > 0.2
	}
	if step, _ := l.step(l.end(way), m); way == rightwards && !o.apart && step < 0.62*o.height && o.height > squat {
		own, _ := f.Side(at, tones.Paper, o.height)
		edge, found := f.Side(at, o.paper, o.height)
		slanted := !found && m.sure() && f.Column(at, o.paper, 0.5*o.height-margin) > 0.3 // so that no upright edge is found
		if margin+max(own, edge) < 0.6*o.height && !slanted {
			return false
		}
	}
	return m.Legible() > plain && sight.Alike(tones.Paper, o.paper) || f.inLine(at, l.frame(l.end(way)))
}

// inLine reports whether a spot is on pale paper, of any tint, with the same top and foot as another's.
func (f finder) inLine(s, other sight.Spot) bool {
	const slack = 0.4
	tones, otherPaper := f.Tones(s), f.Tones(other).Paper
	_, down := other.Offset(s)
	for _, way := range []float64{-1, 1} {
		end, found := f.End(s, tones.Paper, way)
		otherEnd, otherFound := f.End(other, otherPaper, way)
		if way < 0 && !found || found != otherFound || found && math.Abs(end+way*down-otherEnd) > slack {
			return false
		}
	}
	return tones.Pale()
}

// cutOff reports whether the picture ends on a line's paper, where another rank might have been.
func (f finder) cutOff(l line, o outline) bool {
	return slices.ContainsFunc([]float64{leftwards, rightwards}, func(way float64) bool {
		end, pitch := l.frame(l.end(way)), l.pitchBeyond(way)
		for step := 0.0; step < pitch+0.5; step += 0.05 {
			if !f.Holds(end.Moved(way*step, 0)) {
				paper := func(pixels float64) bool { return f.Column(end, o.paper, way*(step-0.05-pixels/end.Size)) > 0.25 }
				if o.onPage() && f.isMargin(end.Moved(way*(step-0.05-3.5/end.Size), 0), o) {
					return false
				}
				return !l.endsInRedJoker(way) && (paper(1) || paper(3.5)) // one may fall on a card's border
			}
		}
		return false
	})
}

// covered reports whether something, such as a finger, a sticker or a notification, hides a rank beyond an end.
// It does if it lies where the next rank would be and on paper, or if the cards' upper or lower edge runs on past it.
func (f finder) covered(l line, o outline, way float64) bool {
	pitch, middle := l.pitchBeyond(way), l.frame(l[len(l)/2])
	end, next := l.frame(l.end(way)), l.beyond(l.end(way), way, pitch)
	if l.endsInRedJoker(way) || !f.Holds(next) {
		return false
	}
	top, topped := f.End(middle, o.paper, -1)
	foot, footed := f.End(middle, o.paper, 1)
	bare := f.area(o.paper, next, -min(max(top-0.15, 0.6), 1.3), 0.5) < 0.05 // a ribbon or a large pip leaves some paper
	there := sight.Tones{Paper: f.At(next.X, next.Y)}
	finger := there.Pale() && !sight.Alike(there.Paper, f.Tones(end).Paper) && f.area(there.Paper, next, -0.4, 0.5) > 0.7
	onLastCard := way == rightwards && l.end(way).legible() && footed && margin+pitch < 0.6*(top+foot)
	above := middle.Moved(0, -top-0.4)
	table := f.area(f.At(above.X, above.Y), next, -0.4, foot) > 0.9 // as it is beside a narrow last card
	switch {
	case onLastCard && (bare || finger) && !table, bare && !topped && !footed:
		return true
	case l.turn() > 0 || l.byHand() || !footed: // so there is no edge to follow
		return bare && l.end(way).legible() && f.area(o.paper, next.Moved(4*way*l.turn(), 0), 0.5, 3) > 0.2
	}
	past := pitch // where the last card has surely ended
	if way == rightwards && !o.apart {
		past = usualWidth*(top+foot) - margin + pitch/2
	}
	hidden := func(cards float64) bool { return f.area(o.paper, end.Moved(way*cards*pitch, 0), -0.4, 0.5) < 0.1 }
	runsOn := func(down, outwards float64) bool {
		edge := end.Moved(way*past, down)
		return f.area(o.paper, edge, -0.1*outwards, -0.35*outwards) > 0.6 && f.area(o.paper, edge, 0.25*outwards, 0.5*outwards) < 0.1
	}
	ownTop := topped && (top < 1.5 || o.apart) // and not that of a line above
	return slices.ContainsFunc([]float64{1, 1.3, 1.6, 2}, hidden) && (runsOn(foot, 1) || ownTop && runsOn(-top, -1))
}

// area is how much is of a colour in a strip as wide as a rank, from one depth under a spot to another.
func (f finder) area(c color.RGBA, s sight.Spot, from, to float64) (share float64) {
	for _, right := range []float64{-0.25, 0, 0.25} {
		share += f.Share(c, s.Moved(right, from), s.Moved(right, to)) / 3
	}
	return share
}

// scrolled reports whether a sliver of one more card shows at an end of a line of whole ones, as in a list that scrolls.
func (f finder) scrolled(l line, o outline) bool {
	pitch := l.pitch(len(l) / 2)
	if !o.apart || o.height == 0 || len(l) < 4 || l.byHand() || l[0].joker() || l.end(rightwards).joker() { // whose word may stand elsewhere than a rank
		return false
	}
	left, _ := f.Side(l.frame(l[0]), o.paper, -pitch)
	right, _ := f.Side(l.frame(l.end(rightwards)), o.paper, pitch)
	central := min(left, right) > 0.4*pitch // a rank in a corner would show in the sliver
	return central && min(math.Abs(right-left), left+right-pitch) > 0.12*o.height
}

// wrapped finds a card under a long line of whole cards, which no line holds.
func (f finder) wrapped(l line, o outline, all []line) (sight.Spot, bool) {
	const long, gap = 8, 0.6
	if len(l) < long || o.height < squat || !o.apart {
		return sight.Spot{}, false
	}
	for i := range 2 * len(l) {
		below := l.frame(l[i/2]).Moved(float64(i%2)*l.pitch(i/2)/2, o.height+gap)
		near := func(m mark) bool { return m.Distance(below) < o.height*below.Size/2 }
		_, footed := f.End(below, o.paper, 1)
		if footed && f.Tones(below).Printed() && f.Share(o.paper, below.Moved(0.8, -2), below.Moved(0.8, 1.5)) > 0.6 &&
			!slices.ContainsFunc(all, func(other line) bool { return slices.ContainsFunc(other, near) }) {
			return below, true
		}
	}
	return sight.Spot{}, false
}

// touches reports whether one line lies over the foot of another, as those of one hand do.
func (l line) touches(other line) bool {
	first, size := l[0], l.size()
	apart := math.Abs(first.Y-other[0].Y) / size
	return 1 < apart && apart < 4 && l.typical().fits(other.typical()) &&
		first.X < other.end(rightwards).X+2*size && other[0].X < l.end(rightwards).X+2*size
}

// bears reports whether a mark is only more print on the face of one of a line's
// cards: its rank again, a pip or a figure.
func (l line) bears(m mark, o outline) bool {
	foot := cmp.Or(o.foot, 5)
	if o.foot == 0 && !m.sure() { // the card may as well be a real one, which is twice as tall
		foot *= 2
	}
	for i, own := range l {
		right, down := l.frame(own).Offset(m.Spot)
		whole, width := i == len(l)-1 || o.apart, usualWidth*(foot+0.7)-margin
		top := 0.7
		if o.apart { // the rank may be in the middle
			top = max(top, o.height-foot)
		}
		if right < -0.7 || right > width || down < -top || down > foot {
			continue
		}
		repeated := m.Best() == own.Best() && whole
		weak := m.Legible() < plain && (!o.apart || down < 3)
		nearer := m.sure() && m.plainRank() && m.Size > 1.15*own.Size // a larger card that lies over this one
		figure := !m.plainRank() && (!l.touches(line{m}) || m.Size > 1.4*l.size() || own.court())
		turned := m.turnedFrom(own) && right > 1 && down > 2 // in the opposite corner
		if repeated || turned || !nearer && (weak || figure || !m.fits(l.typical()) || whole && right > 0.9) {
			return true
		}
	}
	return false
}
