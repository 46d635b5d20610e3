package paint

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"

	"golang.org/x/image/draw"
)

// Photograph does to the picture what a camera does: tinted and uneven light,
// glare, the stripes of a screen, and grain.
//
//go:norace
func (c *Canvas) Photograph() {
	w, h := c.pen.Width(), c.pen.Height()
	cast, shade := c.tint(225, 232, 230, 32), c.between(-0.35, 0.35)
	glareX, glareY, reach := c.between(0, float64(w)), c.between(0, float64(h)), c.between(0.1, 0.5)*float64(w)
	glare, haze, grain := max(c.between(-0.5, 0.65), 0), c.between(0, 0.2), c.between(0, 14)
	stripes, across, down := max(c.between(-0.1, 0.08), 0), c.rng.IntN(64), c.rng.IntN(64)
	for i := range w * h {
		x, y := i%w, i/w
		dx, dy := (float64(x)-glareX)/reach, (float64(y)-glareY)/reach
		white := haze + glare/(1+dx*dx+dy*dy)*(1-haze)
		wave := math.Abs(float64((x*across+y*down)%256)/128 - 1)
		light := (1 - math.Abs(shade)/2 + shade*(float64(x)/float64(w)-0.5) - stripes*wave) / 255
		noise, pixel := grain*(c.rng.Float64()-0.5), c.img.Pix[4*i:][:3]
		for j, tint := range [3]uint8{cast.R, cast.G, cast.B} {
			lit := (float64(pixel[j])*(1-white)+255*white)*light*float64(tint) + noise
			pixel[j] = uint8(min(max(int(lit), 0), 255))
		}
	}
}

// Wear does to the picture some of what screens and messengers do: dimming, coarse scaling, blur
// and JPEG. Ranks of the given height stay legible.
//
//go:norace
func (c *Canvas) Wear(rank float64) image.Image {
	top := pick(c.rng, []float64{1, 1, 1, c.between(0.45, 1)})
	bottom, pix := top*c.between(0.75, 1), c.img.Pix
	for y := range c.pen.Height() {
		light := uint32(256 * (top + (bottom-top)*float64(y)/float64(c.pen.Height())))
		for i := y * c.img.Stride; i < (y+1)*c.img.Stride; i++ {
			pix[i] = uint8(uint32(pix[i]) * light >> 8)
		}
	}
	if scale := c.between(8, 14) / rank; scale < 0.95 && c.chance(0.22) {
		coarse := image.NewRGBA(image.Rect(0, 0, int(scale*float64(c.pen.Width())), int(scale*float64(c.pen.Height()))))
		draw.NearestNeighbor.Scale(coarse, coarse.Rect, c.img, c.img.Rect, draw.Src, nil)
		pick(c.rng, []draw.Interpolator{draw.NearestNeighbor, draw.ApproxBiLinear}).Scale(c.img, c.img.Rect, coarse, coarse.Rect, draw.Src, nil)
	}
	for range pick(c.rng, []int{0, 0, 0, 1, 1, int(rank / 7)}) {
		blur(pix, 4)
		blur(pix, c.img.Stride)
	}
	var file bytes.Buffer
	if c.chance(0.45) && jpeg.Encode(&file, c.img, &jpeg.Options{Quality: 40 + c.rng.IntN(50)}) == nil {
		if worn, err := jpeg.Decode(&file); err == nil {
			return worn
		}
	}
	return c.img
}

// blur mixes each byte with the one step further on.
//
//go:norace
func blur(pix []uint8, step int) {
	for i := range len(pix) - step {
		pix[i] = uint8((uint16(pix[i]) + uint16(pix[i+step])) / 2)
	}
}
