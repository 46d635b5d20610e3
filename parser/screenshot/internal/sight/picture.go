// Package sight is the pixel work of reading cards: it finds the places in a
// picture where a rank may be printed, and cuts each out at one size for the
// model. The reader and the trainer share it, so that both see the same thing.
//
// A picture belongs to one goroutine, so the loops over its pixels, here and in
// the network, are marked go:norace. The race detector made them ten times slower.
package sight

import (
	"context"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"slices"
)

// workingPixels is the most that a Picture holds. It bounds the work on any
// input and leaves a full HD screenshot as it is.
const workingPixels = 2_100_000

// Picture is an image prepared for looking at.
type Picture struct {
	W, H   int
	ctx    context.Context
	levels []*image.RGBA // the picture, and then each half as wide as the last
	light  []uint8       // luma, which JPEG keeps sharper than colour
}

// New prepares an image, shrinking it if it is large. Once ctx
// has ended, it and every slow method return early, with results that mean nothing.
func New(ctx context.Context, img image.Image, o Orientation) *Picture {
	return prepare(ctx, o.apply(ctx, shrink(ctx, img, squareSide(img.Bounds().Size()))))
}

// squareSide is the side of the squares that become one pixel, in halves of a pixel.
func squareSide(size image.Point) int {
	side := 2
	for (2*size.X/side)*(2*size.Y/side) > workingPixels {
		side++
	}
	return side
}

// Memory gives the most bytes held while New prepares an image of that size, and then while it is looked at.
func Memory(size image.Point) (preparing, looking int64) {
	const colour, picture, patches = 4, 7, 8 // bytes for each pixel
	const rest = 8 << 20                     // the model and its views
	working := size.Mul(2).Div(squareSide(size))
	pixels := int64(working.X * working.Y)
	return (colour + picture) * pixels, (2*picture+patches)*pixels + rest
}

// Stopped reports whether the picture's context has ended.
func (p *Picture) Stopped() bool { return p.ctx.Err() != nil }

//go:norace
func prepare(ctx context.Context, colour *image.RGBA) *Picture {
	w, h := colour.Rect.Dx(), colour.Rect.Dy()
	p := &Picture{W: w, H: h, ctx: ctx, levels: []*image.RGBA{colour}, light: make([]uint8, w*h)}
	for y := 0; y < h && !p.Stopped(); y++ {
		for i := y * w; i < (y+1)*w; i++ {
			c := binary.LittleEndian.Uint32(colour.Pix[4*i:])
			p.light[i] = uint8(luma(int(c&0xff), int(c>>8&0xff), int(c>>16&0xff)))
		}
	}
	const smallest = 16
	for level := colour; min(level.Rect.Dx(), level.Rect.Dy()) >= smallest && !p.Stopped(); {
		level = halve(level)
		p.levels = append(p.levels, level)
	}
	return p
}

func luma(r, g, b int) int { return (77*r + 150*g + 29*b) >> 8 }

// halve averages squares of four pixels, two colours at a time.
//
//go:norace
func halve(img *image.RGBA) *image.RGBA {
	const alternate = 0x00ff00ff00ff00ff
	mean := func(upper, lower uint64) uint32 {
		sums := upper&alternate + lower&alternate
		return uint32((sums + sums>>32) >> 2 & (alternate >> 32))
	}
	out := image.NewRGBA(image.Rectangle{Max: img.Rect.Max.Div(2)})
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			at := 2*y*img.Stride + 8*x
			upper, lower := binary.LittleEndian.Uint64(img.Pix[at:]), binary.LittleEndian.Uint64(img.Pix[at+img.Stride:])
			binary.LittleEndian.PutUint32(out.Pix[y*out.Stride+4*x:], mean(upper, lower)|mean(upper>>8, lower>>8)<<8)
		}
	}
	return out
}

// shrink averages squares of a side, in halves of a pixel. It converts one band at a
// time, so that a huge picture is never held twice.
func shrink(ctx context.Context, img image.Image, side int) *image.RGBA {
	from := img.Bounds()
	out := image.NewRGBA(image.Rectangle{Max: from.Size().Mul(2).Div(side)})
	band := image.NewRGBA(image.Rect(0, 0, from.Dx(), (side+1)/2))
	for y := 0; y < out.Rect.Dy() && ctx.Err() == nil; y++ {
		draw.Draw(band, band.Rect, img, from.Min.Add(image.Pt(0, y*side/2)), draw.Src)
		if side == 2 {
			copy(out.Pix[y*out.Stride:], band.Pix)
			continue
		}
		for x := range out.Rect.Dx() {
			out.SetRGBA(x, y, average(band, x*side, y*side%2, side))
		}
	}
	return out
}

// average is the mean colour of a square of the band, measured in halves of a pixel.
//
//go:norace
func average(band *image.RGBA, left, top, side int) color.RGBA {
	var r, g, b int
	for y := top / 2; 2*y < top+side; y++ {
		tall := min(2*y+2, top+side) - max(2*y, top)
		for x := left / 2; 2*x < left+side; x++ {
			area, pix := tall*(min(2*x+2, left+side)-max(2*x, left)), band.Pix[y*band.Stride+4*x:][:3]
			r, g, b = r+area*int(pix[0]), g+area*int(pix[1]), b+area*int(pix[2])
		}
	}
	n := side * side
	return color.RGBA{uint8(r / n), uint8(g / n), uint8(b / n), 255}
}

// Grey reports whether the picture has no colour anywhere.
func (p *Picture) Grey() bool {
	for c := range slices.Chunk(p.levels[0].Pix, 4) {
		if colourful(c) {
			return false
		}
	}
	return true
}

func colourful(c []uint8) bool { return max(c[0], c[1], c[2])-min(c[0], c[1], c[2]) > 20 }

// Screen is the part of the picture that the app fills: what is left inside
// plain bars and borders, and the few marks, such as a clock, that lie on them.
func (p *Picture) Screen() image.Rectangle {
	r := image.Rect(0, 0, p.W, p.H)
	r.Min.Y, r.Max.Y = busiest(p.H, func(y int) bool { return p.plain(y*p.W, 1, p.W) })
	r.Min.X, r.Max.X = busiest(p.W, func(x int) bool { return p.plain(r.Min.Y*p.W+x, p.W, r.Dy()) })
	return r
}

// busiest gives the longest run of lines that are not plain. It is all n lines
// if that run is short, as in an app that is itself plain.
func busiest(n int, plain func(line int) bool) (from, to int) {
	for start, line := 0, 0; line < n; line++ {
		if plain(line) {
			start = line + 1
		} else if line+1-start > to-from {
			from, to = start, line+1
		}
	}
	if to-from < n/5 {
		return 0, n
	}
	return from, to
}

// plain reports whether a line of n pixels is all but evenly black, white or grey.
//
//go:norace
func (p *Picture) plain(start, step, n int) bool {
	const stride = 3
	odd := 0
	for i := 0; i < n; i += stride {
		at := start + i*step
		c := p.levels[0].Pix[4*at:][:3]
		if differ(p.light[at], p.light[start]) > 10 || colourful(c) {
			odd += stride
		}
	}
	return odd <= n/50
}

func differ(a, b uint8) uint8 { return max(a, b) - min(a, b) }
