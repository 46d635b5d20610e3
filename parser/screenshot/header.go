package screenshot

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"time"
)

const (
	// maxScans bounds a progressive JPEG, each of whose scans costs a pass over
	// the whole picture however few bytes it has. Encoders write about ten.
	maxScans = 64
	// maxSide is JPEG's own limit. A longer strip is too thin for a card, and its rows alone would fill memory.
	maxSide = 1<<16 - 1
)

// header is what a file says of itself before it is decoded.
type header struct {
	format string
	size   image.Point
	cost   cost
}

// cost is what a decoder takes for each pixel.
type cost struct {
	image, scratch float64       // bytes of its result, and bytes beside that while it runs
	unchecked      time.Duration // the longest that it works without reading, which is when it can be stopped
}

// readHeader checks the limits, which the header settles.
func readHeader(ctx context.Context, data []byte) (header, error) {
	if len(data) > MaxBytes {
		return header{}, ErrTooLarge
	}
	config, format, err := image.DecodeConfig(newReader(ctx, data))
	h := header{format: format, size: image.Pt(config.Width, config.Height)}
	switch {
	case ctx.Err() != nil:
		return h, ctx.Err()
	case errors.Is(err, image.ErrFormat):
		return h, ErrUnsupported
	case err != nil, config.Width <= 0, config.Height <= 0:
		return h, ErrBroken
	case config.Width > MaxPixels/config.Height:
		return h, ErrTooManyPixels
	case max(config.Width, config.Height) > maxSide:
		return h, ErrNoCards
	}
	switch format {
	case "jpeg":
		h.cost, err = jpegCost(data, config)
	case "png":
		h.cost = pngCost(data)
	case "webp":
		h.cost = webpCost(data, config)
	case "gif":
		h.cost = cost{image: 1, scratch: 1, unchecked: 5}
	default:
		h.cost = cost{image: 4}
	}
	return h, err
}

func (h header) pixels() int { return h.size.X * h.size.Y }

// longestStretch is how long the decoder may go without reading. Clearing its memory takes up to a nanosecond a byte.
func (h header) longestStretch() time.Duration {
	return time.Duration((float64(h.cost.unchecked) + h.cost.image) * float64(h.pixels()))
}

func pngCost(data []byte) cost {
	const depthAt, interlaceAt = 24, 28
	c := cost{image: 4}
	if string(data[12:16]) != "IHDR" { // the decoder lets other chunks come first
		return cost{image: 8, scratch: 8, unchecked: 10}
	}
	if data[depthAt] == 16 {
		c.image = 8
	}
	if data[interlaceAt] != 0 {
		c.scratch, c.unchecked = c.image, 10
	}
	return c
}

// webpCost is the worst case, since a lossless picture or alpha plane may hold many
// groups of Huffman codes, and no header says how many. A group of 10 bytes can take
// 35 KiB, one of any length 56 KiB, and the decoder allows 2,600.
func webpCost(data []byte, config image.Config) cost {
	const codesPerByte, mostCodes = 4 << 10, 2600 * 56 << 10
	pixels := float64(config.Width * config.Height)
	c := cost{image: 1.5, scratch: float64(len(data)) / pixels, unchecked: 100} // the lossy decoder copies the file
	if config.ColorModel != color.YCbCrModel || bytes.Contains(data, []byte("VP8L")) {
		const besidePixels = 4.5 // packed colours, tiles, or the planes beside alpha
		c.image = 4
		c.scratch += besidePixels + min(float64(len(data))*codesPerByte, mostCodes)/pixels
	}
	return c
}

func jpegCost(data []byte, config image.Config) (c cost, err error) {
	samples, progressive := jpegFrame(data, config)
	const padding = 31 // the decoder keeps whole units, of up to 32 pixels a side
	samples *= float64(config.Width+padding) / float64(config.Width) * float64(config.Height+padding) / float64(config.Height)
	c.image = samples
	if model := config.ColorModel; model == color.RGBAModel || model == color.CMYKModel { // converted at the end
		c = cost{image: 4, scratch: samples, unchecked: 15}
	}
	if progressive {
		const coefficientBytes = 4
		c.scratch += coefficientBytes * samples
		c.unchecked += time.Duration(20 * samples)
	}
	// A phone may append a video, in which a scan's marker turns up once in 64 KiB, but seldom with a length of under 256.
	markers, scans := bytes.Count(data, []byte{0xff, 0xda}), bytes.Count(data, []byte{0xff, 0xda, 0})
	if scans > maxScans || markers > maxScans+len(data)>>15 {
		return c, ErrBroken
	}
	return c, nil
}

// jpegFrame reads what image.Config leaves out of the frame header: the samples for
// each pixel, and whether the file is progressive. It takes the worst of all that looks
// like that header, so that no file can show one to this and another to the decoder.
func jpegFrame(data []byte, config image.Config) (samples float64, progressive bool) {
	// The header is FF C0–C2, two bytes of length, these, a count, and three bytes for each component.
	size := []byte{8, byte(config.Height >> 8), byte(config.Height), byte(config.Width >> 8), byte(config.Width)}
	const mostMatches, mostSamples = 16, 4
	for at, matches := 4, 0; matches < mostMatches; at, matches = at+1, matches+1 {
		next := bytes.Index(data[at:], size)
		if next < 0 {
			return samples, progressive
		}
		at += next
		if marker := data[at-3]; data[at-4] == 0xff && 0xc0 <= marker && marker <= 0xc2 {
			samples, progressive = max(samples, samplesOf(data[at+len(size):])), progressive || marker == 0xc2
		}
	}
	return mostSamples, true
}

// samplesOf sums the sampling factors of a frame's components, as shares of the largest.
func samplesOf(components []byte) float64 {
	sum, largest := 0, 1
	for i := 0; 2+3*i < len(components) && i < int(components[0]); i++ {
		factors := int(components[2+3*i])
		blocks := (factors >> 4) * (factors & 0xf)
		sum, largest = sum+blocks, max(largest, blocks)
	}
	return float64(sum) / float64(largest)
}
