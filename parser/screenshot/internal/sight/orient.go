package sight

import (
	"context"
	"image"
)

// Orientation is the value of EXIF's tag of that name, from 1 to 8. Any other leaves a picture as it is.
type Orientation uint16

// The orientations that ask for a turn.
const (
	UpsideDown    Orientation = 3
	Clockwise     Orientation = 6
	Anticlockwise Orientation = 8
)

// Turned is the picture in another orientation.
func (p *Picture) Turned(o Orientation) *Picture { return prepare(p.ctx, o.apply(p.ctx, p.levels[0])) }

//go:norace
func (o Orientation) apply(ctx context.Context, from *image.RGBA) *image.RGBA {
	if o < 2 || o > 8 {
		return from
	}
	transposed := o >= 5
	flipX, flipY := o == 2 || o == 3 || o == 6 || o == 7, o == 3 || o == 4 || o == 7 || o == 8
	w, h := from.Rect.Dx(), from.Rect.Dy()
	to := image.NewRGBA(image.Rect(0, 0, w, h))
	across, down := 4, 4*w // bytes of from, for a step in to
	if transposed {
		w, h, across, down = h, w, down, across
		to.Rect, to.Stride = image.Rect(0, 0, w, h), 4*w
	}
	first := 0
	if flipX {
		first, across = first+(w-1)*across, -across
	}
	if flipY {
		first, down = first+(h-1)*down, -down
	}
	for y := 0; y < h && ctx.Err() == nil; y++ {
		for x := range w {
			*(*[4]uint8)(to.Pix[4*(y*w+x):]) = [4]uint8(from.Pix[first+y*down+x*across:])
		}
	}
	return to
}
