package sight

import (
	"encoding/binary"
	"image"
	"math"
)

// A view is upright and centred on a rank. It is sharp there and coarser towards
// its rim, so that few pixels show both the rank and the card that it is on.
const (
	ViewWidth    = 29
	ViewHeight   = 33
	ViewChannels = 2  // how dark a pixel is, and how red
	rankHeight   = 13 // in a view's pixels
	middle       = 14 // the rank's column and line
)

// View is a spot's surroundings, row by row. The paper about the rank has a darkness of 0, and its ink 1.
type View [ViewWidth * ViewHeight * ViewChannels]float32

// sample is where a pixel of a view lies, in heights of the rank.
type sample struct {
	right, down float64
	coarseness  int // how many times over its step is doubled
	central     bool
}

var samples = func() (all [ViewWidth * ViewHeight]sample) {
	// place gives a pixel's distance from the middle and the step to the next, where the last reaches so far.
	place := func(pixel, last int, reach float64) (at, step float64) {
		out, extra := float64(pixel)/float64(last), reach-float64(last)/rankHeight
		return float64(pixel)/rankHeight + extra*math.Pow(out, 5), 1 + 5*rankHeight*extra*math.Pow(out, 4)/float64(last)
	}
	for i := range all {
		x, y := i%ViewWidth-middle, i/ViewWidth-middle
		right, across := place(x, middle, 1.9)
		down, along := place(y, middle, 1.8)
		if y > 0 {
			down, along = place(y, ViewHeight-1-middle, 2.6)
		}
		all[i] = sample{right, down, int(math.Log2(across*along)/2 + 0.3), math.Abs(right) < 0.5 && math.Abs(down) < 0.6}
	}
	return all
}()

// View cuts out what lies about a spot. Beyond the picture all is black.
//
//go:norace
func (p *Picture) View(s Spot, view *View) {
	const leastContrast = 50 // so that blank paper stays blank
	sin, cos := math.Sincos(s.Angle)
	finest := int(math.Floor(math.Log2(1.2 * s.Size / rankHeight)))
	lightest, darkest := 0, 255
	for i, at := range &samples {
		level := min(max(finest+at.coarseness, 0), len(p.levels)-1)
		scale := 1 / float64(int(1)<<level)
		x, y := s.X+s.Size*(at.right*cos-at.down*sin), s.Y+s.Size*(at.right*sin+at.down*cos)
		r, g, b := interpolate(p.levels[level], x*scale, y*scale)
		light := luma(r, g, b)
		view[2*i], view[2*i+1] = float32(light), float32(r-g)
		if at.central {
			lightest, darkest = max(lightest, light), min(darkest, light)
		}
	}
	paper, gain := float32(lightest), 1/float32(max(lightest-darkest, leastContrast))
	for i := 0; i < len(view); i += ViewChannels {
		dark := (paper - view[i]) * gain
		if dark > 1 { // a dark table must not drown faint print
			dark = 2 - 1/dark
		}
		view[i], view[i+1] = dark, view[i+1]*gain
	}
}

// interpolate is the colour at any point, from the four pixels about it.
//
//go:norace
func interpolate(img *image.RGBA, x, y float64) (r, g, b int) {
	const bits, one = 5, 1 << 5 // of a pixel's fractions
	fineX, fineY := int(x*one)-one/2, int(y*one)-one/2
	if fineX < 0 || fineY < 0 || fineX>>bits >= img.Rect.Max.X-1 || fineY>>bits >= img.Rect.Max.Y-1 {
		return 0, 0, 0
	}
	at, right, down := fineY>>bits*img.Stride+fineX>>bits*4, uint64(fineX%one), uint64(fineY%one)
	// The three colours are weighed at once, 20 bits apart.
	spread := func(pixel uint64) uint64 { return pixel&0xff | pixel&0xff00<<12 | pixel&0xff0000<<24 }
	upper, lower := binary.LittleEndian.Uint64(img.Pix[at:]), binary.LittleEndian.Uint64(img.Pix[at+img.Stride:])
	sum := (spread(upper)*(one-right)+spread(upper>>32)*right)*(one-down) + (spread(lower)*(one-right)+spread(lower>>32)*right)*down
	sum >>= 2 * bits
	return int(sum & 0xff), int(sum >> 20 & 0xff), int(sum >> 40)
}

// Likeness is the correlation of the ranks in two views, at its best within a pixel either way.
func Likeness(a, b *View) (best float64) {
	const halfWidth, halfHeight = 5, 6
	for shift := range 9 {
		var n, sumA, sumB, squaresA, squaresB, products float64
		for y := middle - halfHeight; y <= middle+halfHeight; y++ {
			for x := middle - halfWidth; x <= middle+halfWidth; x++ {
				p := float64(a[ViewChannels*(y*ViewWidth+x)])
				q := float64(b[ViewChannels*((y+shift/3-1)*ViewWidth+x+shift%3-1)])
				n, sumA, sumB = n+1, sumA+p, sumB+q
				squaresA, squaresB, products = squaresA+p*p, squaresB+q*q, products+p*q
			}
		}
		if spread := (n*squaresA - sumA*sumA) * (n*squaresB - sumB*sumB); spread > 0 {
			best = max(best, (n*products-sumA*sumB)/math.Sqrt(spread))
		}
	}
	return best
}
