package screenshot

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/canju/canju/parser/screenshot/internal/rows"
	"github.com/canju/canju/parser/screenshot/internal/sight"
)

// How far down the screen things begin, as shares of its height.
const (
	kittyDepth = 0.09 // the landlord's three cards lie above this
	handDepth  = 0.22 // an endgame's open hand above this
	playDepth  = 0.25 // and the plays of an ordinary game below this
)

// dealt is how many cards each player of an ordinary game starts with.
const dealt = 17

// The rows of a layout.
const (
	myRow = iota
	theirRow
	nextRow
	previousRow
	tableRow
	numRows
)

// layout says whose the rows are. Rows that do not count are left out.
type layout struct {
	rows       [numRows]rows.Row
	facts      Reading // all but the cards
	doubtful   bool
	incomplete bool // there are more cards, and no telling whose
}

// layouts gives the ways to understand the screen, the likeliest first: none
// if my hand is not on it, and several if it is not plain whose a row is.
func (s screen) layouts() []layout {
	if !slices.ContainsFunc(s.rows, mayBeHand) {
		return nil
	}
	if own := s.ownLayouts(); own != nil {
		return own
	}
	mine := s.takeHand(s.myHand(), true)
	overCutCards := mine.Height > 0 && !mine.Fanned && s.hasCutCards(mine, downwards) // with no height, they may be its own
	if s.handIsGone(mine) || s.isUpperHand(mine) || overCutCards {
		return nil
	}
	alone := s.alone(mine)
	if alone.incomplete {
		return []layout{alone}
	}
	s.keepAbove(mine)
	kitty := s.takeKitty(mine)
	if len(s.rows) == 0 {
		return []layout{alone}
	}
	if three := s.threeHands(alone); three != nil {
		return three
	}
	theirs := s.takeHand(0, false)
	overAPlay := isPlay(mine) && !mine.Fanned && mayBeHand(theirs)
	if overAPlay && smaller(mine, theirs) && s.offCentre(mine) > 0.1 { // his hand and his play, with mine cut off
		return nil
	}
	odds := s.endgameOdds(mine, theirs)
	if kitty > 0 { // a glimpse of a kitty settles it, unless all else speaks for an endgame
		if odds < surely || theirs.Faint() || kitty >= kittySize {
			return []layout{alone}
		}
		odds = probably
	}
	if odds == never {
		return []layout{alone}
	}
	if s.hasCutCards(theirs, upwards) {
		alone.incomplete = true
		return []layout{alone}
	}
	s.rows = slices.DeleteFunc(s.rows, func(r rows.Row) bool { return beside(r, theirs) })
	endgames := s.endgames(mine, theirs)
	if overAPlay && !smaller(theirs, mine) && math.Abs(s.offCentre(mine)) > 0.25 { // or the last play, shown in a corner under my hand
		return append(endgames, layout{rows: [numRows]rows.Row{myRow: theirs}})
	}
	switch odds {
	case surely:
		return endgames
	case probably:
		return append(endgames, alone)
	default:
		return append([]layout{alone}, endgames...)
	}
}

// handIsGone reports whether the game is over, and what passes for my hand is my last
// play, with room for a hand below it, the cards that another has left, an icon or a figure in some text.
func (s screen) handIsGone(mine rows.Row) bool {
	n, height := len(mine.Cards), cmp.Or(mine.Height, 6)
	room := s.roomBelow(mine) > max(height, 7-mine.Height)*mine.Size
	icon := n < kittySize && 14*height*mine.Size < float64(min(s.area.Dx(), s.area.Dy()))
	figure := n == 1 && mine.Height == 0 && room
	midway := room && s.depth(mine) < 0.58
	switch {
	case icon, figure:
		return true
	case mine.Fanned, s.tall():
		return false
	case s.slope != 0: // a photo has room under a hand too, so an open hand elsewhere speaks for an endgame
		open := func(r rows.Row) bool { return mayBeHand(r) && len(r.Cards) > kittySize && !isPlay(r) }
		return midway && isPlay(mine) && !slices.ContainsFunc(s.rows, open)
	}
	leftOver := room && 12*mine.Size < float64(s.area.Dy()) && s.depth(mine) < 0.4 && math.Abs(s.offCentre(mine)) > 0.1
	return leftOver || midway && (isPlay(mine) || n <= kittySize)
}

// isUpperHand reports whether what passes for my hand is the opponent's, with mine cropped
// away: it lies at the top, and on the right or over a play in smaller cards.
func (s screen) isUpperHand(hand rows.Row) bool {
	itsPlay := func(r rows.Row) bool { return mayBeHand(r) && isPlay(r) && !beside(r, hand) && smaller(r, hand) }
	atTop := !s.depthless() && !hand.Fanned && s.depth(hand) < 0.3 && s.roomBelow(hand) > hand.Height*hand.Size
	return atTop && (s.offCentre(hand) > 0.1 || slices.ContainsFunc(s.rows, itsPlay))
}

// roomBelow is how many pixels lie under a row's cards. Apps leave few under my hand, and a photo of one many.
func (s screen) roomBelow(r rows.Row) float64 {
	return float64(s.area.Max.Y) - r.Top() - cmp.Or(r.Height, 6)*r.Size
}

// alone is the layout of my hand by itself. Cards of its size that lie about it may be part of it.
func (s screen) alone(mine rows.Row) layout {
	l := layout{rows: [numRows]rows.Row{myRow: mine}}
	whereTheirsLies := !s.depthless() && !mine.Fanned && s.depth(mine) < 0.4 && s.offCentre(mine) > 0.1
	atTheFoot := s.roomBelow(mine) < 2*mine.Size && math.Abs(s.offCentre(mine)) < 0.15 && 25*mine.Size > float64(s.area.Dy())
	mayBeTable := (len(mine.Cards) <= kittySize || isPlay(mine)) && !mine.Fanned && !atTheFoot // with my hand cropped away or unread
	halfAPuzzle := mine.Arc() > 0.7 && len(s.rows) == 0 && s.hasLine(sentence, mine)           // real cards beside a sentence
	l.doubtful = whereTheirsLies || mayBeTable || halfAPuzzle
	for _, r := range s.rows {
		if mayBeHand(r) && len(r.Cards) > 1 && continues(r, mine) {
			l.incomplete = true
		}
		near := len(r.Cards) > 1 || mine.Left()-3*mine.Size < r.Left() && r.Left() < mine.Right()+5*mine.Size
		inLine := math.Abs(r.Top()-mine.Top()) < mine.Size && r.Size < 1.15*mine.Size && r.Height > cardHeight && r.Cards[0].Odds[r.Cards[0].Rank()] > 0.9
		if (mayBeHand(r) && near || inLine) && r.Top() > mine.Top()-2*mine.Size && r.Size > 0.85*mine.Size {
			l.incomplete = true
		}
	}
	return l
}

// continues reports whether a row begins about where another ends, in cards of the same size, however the two slope.
func continues(a, b rows.Row) bool {
	if a.Left() > b.Left() {
		a, b = b, a
	}
	last, first := a.Cards[len(a.Cards)-1], b.Cards[0]
	gap, rise := (first.X-last.X)/a.Size, math.Abs(first.Y-last.Y)/a.Size
	return math.Abs(math.Log(a.Size/b.Size)) < 0.1 && 0 < gap && gap < 5*a.Pitch() && rise < 2+gap/5
}

type likelihood int

const (
	never likelihood = iota
	possibly
	probably
	surely
)

// endgameOdds judges whether the highest row is the only opponent's hand. In an
// ordinary game it is the kitty, a play, or a hand laid open beside a seat.
func (s screen) endgameOdds(mine, top rows.Row) likelihood {
	scale := top.Size / mine.Size
	if onlyJokers(mine) || onlyJokers(top) { // whose size is a guess
		scale = 0.7
	}
	level := func(r rows.Row) bool { return plain(r) && beside(r, top) }
	larger := func(r rows.Row) bool { return plain(r) && r.Size > 1.15*top.Size }
	bySeat := math.Abs(s.offCentre(top)) > 0.12 && scale < 0.66
	low := s.depth(top) >= handDepth && !s.depthless()
	switch n := len(top.Legible().Cards); {
	case mine.Fanned && scale < 0.55: // cards on the table, far from the camera
		return never
	case mine.Fanned && top.Fanned:
		return surely
	case !top.Sure, top.Faint(), scale < 0.4, n > 1 && n <= kittySize+1 && spread(top, mine):
		return never
	case slices.ContainsFunc(s.rows, level) && (n <= kittySize || isPlay(top)), bySeat && (n >= dealt || slices.ContainsFunc(s.rows, larger)):
		return never
	case n <= kittySize || isPlay(top) || isPlay(top.Legible()):
		return s.shortHandOdds(mine, top, scale)
	case low && mayBePlay(top): // and is partly covered
		return never
	case (low || s.depthless()) && top.Apart && top.Pitch() > 1.3*mine.Pitch(): // laid out on the table, and not held as mine are
		return possibly
	case low && scale < 0.75 && s.roomBelow(mine) < 0.15*float64(s.area.Dy()), slices.ContainsFunc(s.rows, level):
		return possibly
	case bySeat:
		return probably
	}
	return surely
}

// shortHandOdds is endgameOdds for a row that could as well be the kitty or a play.
// Apps draw an endgame's open hand like mine but smaller, near the top and not on the left.
func (s screen) shortHandOdds(mine, top rows.Row, scale float64) likelihood {
	depth, off, n := s.depth(top), s.offCentre(top), len(top.Cards)
	drawn := 0.5 < scale && scale < 1.05 && (scale < 0.88 || smaller(top, mine)) && !spread(top, mine)
	placed := kittyDepth <= depth && depth < handDepth
	beneath := func(r rows.Row) bool { // as its owner's play is
		return plain(r) && isPlay(r) && r.Size < 1.1*top.Size && r.Bounds().Overlaps(top.Bounds().Add(image.Pt(0, top.Bounds().Dy())))
	}
	played := n != kittySize && slices.ContainsFunc(s.rows, beneath)
	fresh, right := len(mine.Cards) >= dealt, off > 0.05
	framed := !isPlay(top) && s.roomBelow(mine) > 0.1*float64(s.area.Dy()) // the app fills only part of the picture
	placeUnknown := s.depthless() && right || framed
	tooHighForAPlay := depth < 0.18 && n != kittySize
	facesMyFan := mine.Fanned && depth < 0.5 && math.Abs(off) < 0.2
	switch {
	case fresh && drawn && placed && (right || n != kittySize): // more likely an ordinary game, with its kitty unseen
		return possibly
	case fresh:
		return never
	case drawn && right && played && depth < playDepth:
		return surely
	case drawn && right && played:
		return probably
	case drawn && s.slope != 0:
		return possibly
	case drawn && placed && (right || off > -0.05 && n != kittySize):
		return surely
	case drawn && placed:
		return probably
	case drawn && (placeUnknown || played), tooHighForAPlay, facesMyFan:
		return possibly
	}
	return never
}

// spread reports whether a row's cards lie apart as the kitty's do, and not as those of another row.
func spread(r, other rows.Row) bool {
	if other.Apart {
		return r.Apart && len(r.Cards) == kittySize
	}
	return r.Apart && r.Pitch() > 1.1*other.Pitch()
}

// smaller reports whether a row has plainly smaller cards than another. Some apps shrink the card more than its rank.
func smaller(r, other rows.Row) bool {
	return r.Size < 0.88*other.Size || r.Height > 0 && r.Height*r.Size < 0.8*other.Height*other.Size
}

// keepAbove keeps the rows that may be another's cards, from the top down. A
// faint mark counts only below a plain row, where it may be the play to beat.
func (s *screen) keepAbove(mine rows.Row) {
	all := s.rows
	s.rows = slices.DeleteFunc(slices.Clone(all), func(r rows.Row) bool {
		scale := r.Size / mine.Size
		onlyPrint := r.Suitless && !mine.Suitless && !isUpperLine(r, all) && math.Abs(r.Height-mine.Height) >= 0.2*mine.Height
		return r.Top() > mine.Top()-2*mine.Size || scale < 0.25 || scale > 2 && !r.Fanned || (scale < 0.5 || scale > 1.35) && r.Faint() || onlyPrint
	})
	slices.SortStableFunc(s.rows, func(a, b rows.Row) int { return cmp.Compare(a.Top(), b.Top()) })
	for len(s.rows) > 0 && s.rows[0].Faint() && (s.depth(s.rows[0]) > kittyDepth || mine.Fanned || s.tall()) {
		s.rows = s.rows[1:]
	}
}

// endgames gives the layouts in which the rows left are plays between two open hands.
func (s screen) endgames(mine, theirs rows.Row) []layout {
	leading := layout{rows: [numRows]rows.Row{myRow: mine, theirRow: theirs}}
	leading.facts.UnreadPrint = s.hasPrint(mine, theirs)
	if len(s.rows) == 0 {
		leading.incomplete = s.hasUnreadPlay(mine, theirs)
		return []layout{leading}
	}
	if len(slices.DeleteFunc(slices.Clone(s.rows), rows.Row.Faint)) > 2 { // more than a play of each, as where two pictures are joined
		return []layout{{rows: [numRows]rows.Row{myRow: mine}, incomplete: true}}
	}
	following := leading
	following.rows[tableRow], following.doubtful = s.rows[0], len(s.rows) > 2
	answered, play := following, s.rows[len(s.rows)-1]
	answered.rows[tableRow], answered.facts.TheirTurn = play, true
	switch {
	case len(s.rows) == 1 && play.Faint():
		return []layout{following, leading}
	case len(s.rows) > 1: // a play of each, and nothing tells which came last
		return []layout{following, answered}
	case play.Top()-theirs.Top() > 1.3*(mine.Top()-play.Top()): // on my side of the table
		return []layout{answered, following, leading}
	}
	// Plays are drawn smaller than hands, so a row of the same size may be the rest of the hand.
	if whole, ok := join(theirs, play); ok && play.Size > 0.92*theirs.Size {
		leading.rows[theirRow] = whole
		return []layout{following, leading}
	}
	return []layout{following}
}

// hasUnreadPlay reports whether a card's left edge shows between two hands whose ranks are
// so small that those of a play, which are smaller still, may have been missed.
func (s screen) hasUnreadPlay(mine, theirs rows.Row) bool {
	const small = 16 // pixels
	if theirs.Size > small || theirs.Height == 0 || theirs.Fanned {
		return false
	}
	at := func(x, y float64) sight.Spot {
		return sight.Spot{X: x, Y: y + s.drop(x), Size: theirs.Size, Angle: theirs.Cards[0].Angle}
	}
	paper, tall := s.picture.Tones(at(theirs.Left(), theirs.Cards[0].Y)).Paper, theirs.Height/2
	column := func(top sight.Spot) float64 { return s.picture.Share(paper, top, top.Moved(0, tall)) }
	for y := theirs.Top() + theirs.Height*theirs.Size; y+tall*theirs.Size < mine.Top()-2*mine.Size && !s.picture.Stopped(); y += theirs.Size {
		for x := min(theirs.Left(), mine.Left()); x < max(theirs.Right(), mine.Right()); x += theirs.Size / 4 {
			if top := at(x, y); column(top) > 0.6 && column(top.Moved(-0.8, 0)) < 0.1 {
				return true
			}
		}
	}
	return false
}

// The ways from a row to the picture's edges.
const upwards, downwards = -1.0, 1.0

// hasCutCards reports whether the picture's upper or lower edge cuts through cards beyond a row, which is then not the outermost.
func (s screen) hasCutCards(r rows.Row, way float64) bool {
	paper := s.picture.Tones(r.Cards[0].Moved(0, s.drop(r.Left())/r.Size)).Paper
	edge, room := float64(s.area.Min.Y), r.Top()-r.Size/2-float64(s.area.Min.Y)
	width, least := 2*r.Size, r.Size/2
	if way == downwards {
		edge, room = float64(s.area.Max.Y), s.roomBelow(r)-r.Size/2
		width, least = 5*r.Size, r.Size // wider than a button, and thicker than a window's frame
	}
	along := func(left, right, inwards float64) float64 {
		y := edge - way*inwards
		return s.picture.Share(paper, sight.Spot{X: left, Y: y}, sight.Spot{X: right, Y: y})
	}
	if along(float64(s.area.Min.X), float64(s.area.Max.X), 2) > 0.8 { // a pale page or bar
		return false
	}
	for x := r.Left() - 2*r.Size; x < r.Right()+r.Size; x += r.Size / 2 {
		shown := 2.0
		for shown < room && along(x, x+width, shown) > 0.2 {
			shown++
		}
		if shown > least && shown < room && along(x, x+width, shown-0.2*r.Size) > 0.8 {
			return true
		}
	}
	return false
}

// hasPrint reports whether a position has a line of print that may matter. Apps are
// full of labels, so there it takes a sentence; beside the equal hands of a puzzle, four characters.
func (s screen) hasPrint(mine rows.Row, others ...rows.Row) bool {
	if mine.Fanned || !smaller(others[0], mine) {
		return s.hasLine(phrase, mine, others...)
	}
	return s.hasLine(sentence, mine, others...)
}

// Lengths of print, in characters.
const phrase, sentence = 4, 10

// hasLine reports whether so many characters are printed in a line, off the cards.
func (s screen) hasLine(characters int, mine rows.Row, others ...rows.Row) bool {
	all := slices.Concat(others, s.rows, []rows.Row{mine})
	return slices.ContainsFunc(s.picture.PrintedLines(characters, s.drop), func(line image.Rectangle) bool {
		return float64(line.Dy()) > 0.35*mine.Size && !slices.ContainsFunc(all, func(r rows.Row) bool { return line.Overlaps(r.Bounds()) })
	})
}
