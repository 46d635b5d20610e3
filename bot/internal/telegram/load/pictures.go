package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"slices"

	"golang.org/x/image/draw"
)

// screenshot is a picture of an endgame.
func (d *driver) screenshot() []byte {
	file, err := os.ReadFile(d.Screenshot)
	if err != nil {
		d.Fatalf("%v", err)
	}
	return file
}

// enlarged is the screenshot at a phone's size, between black bars.
func (d *driver) enlarged(width, height int) image.Image {
	small, err := jpeg.Decode(bytes.NewReader(d.screenshot()))
	if err != nil {
		d.Fatalf("%v", err)
	}
	large := image.NewRGBA(image.Rect(0, 0, width, height))
	fit := image.Rectangle{Max: small.Bounds().Size().Mul(width).Div(small.Bounds().Dx())}
	if fit.Dy() > height {
		fit.Max = small.Bounds().Size().Mul(height).Div(small.Bounds().Dy())
	}
	fit = fit.Add(large.Rect.Max.Sub(fit.Max).Div(2))
	draw.ApproxBiLinear.Scale(large, fit, small, small.Bounds(), draw.Src, nil)
	return large
}

func encoded(encode func(io.Writer) error) []byte {
	var file bytes.Buffer
	return must(&file, encode(&file)).Bytes()
}

func asJPEG(img image.Image) []byte {
	return encoded(func(w io.Writer) error { return jpeg.Encode(w, img, nil) })
}

func asPNG(img image.Image) []byte {
	return encoded(func(w io.Writer) error { return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, img) })
}

// plainWebP is a lossless WebP of one colour. Each of its five codes has one symbol,
// so its pixels take no bits, and its decoder never reads after the header.
func plainWebP(width, height int) []byte {
	const codes = 0x11111 << 3 // after three zero bits: no transform, no colour cache, one group of codes
	body := binary.LittleEndian.AppendUint32([]byte{0x2f}, uint32((width-1)|(height-1)<<14))
	body = append(binary.LittleEndian.AppendUint32(body, codes), 0)
	chunk := func(name string, body []byte) []byte {
		return append(binary.LittleEndian.AppendUint32([]byte(name), uint32(len(body))), body...)
	}
	return chunk("RIFF", append([]byte("WEBP"), chunk("VP8L", body)...))
}

// padded is a picture with zeros after its end, up to a size.
func padded(file []byte, size int) []byte { return slices.Concat(file, make([]byte, size-len(file))) }

// pattern is a grey picture of 1080 × 1920.
func pattern(light func(x, y int) uint8) image.Image {
	img := image.NewGray(image.Rect(0, 0, 1080, 1920))
	for i := range img.Pix {
		img.SetGray(i%1080, i/1080, color.Gray{light(i%1080, i/1080)})
	}
	return img
}

// dots has half a million, each a patch of its own.
func dots() image.Image { return pattern(func(x, y int) uint8 { return uint8(255 * (x&1 | y&1)) }) }

// stripes has hundreds that join at the top.
func stripes() image.Image {
	return pattern(func(x, y int) uint8 { return uint8(255 * (x >> 1 & 1) * min(y/400, 1)) })
}

// noise is dark grains of a size on white, many of which clump into the shapes of letters.
func noise(rng *rand.Rand, grain int) image.Image {
	grains := make([]uint8, 1080*1920)
	for i := range grains {
		if grains[i] = 255; rng.IntN(100) < 35 {
			grains[i] = uint8(rng.IntN(220))
		}
	}
	return pattern(func(x, y int) uint8 { return grains[y/grain*1080+x/grain] })
}

// Sampling factors of a JPEG's brightness.
const (
	fullColour byte = 0x11 // 4:4:4
	halfColour byte = 0x22 // 4:2:0, as Telegram's photos have
)

// progressive is a plain grey progressive JPEG. It has one scan, of one bit a
// block, and its decoder keeps 256 bytes for each.
func progressive(width, height int, sampling byte) []byte {
	segment := func(marker byte, body ...byte) []byte {
		return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(2+len(body))), body...)
	}
	side, perUnit := 8, 3
	if sampling == halfColour {
		side, perUnit = 16, 6
	}
	blocks := (width + side - 1) / side * ((height + side - 1) / side) * perUnit
	oneCode := make([]byte, 18) // a table's number, its count of codes of each length, and the one value
	oneCode[1] = 1
	return slices.Concat([]byte{0xff, 0xd8},
		segment(0xdb, append([]byte{0}, bytes.Repeat([]byte{1}, 64)...)...),
		segment(0xc2, 8, byte(height>>8), byte(height), byte(width>>8), byte(width), 3, 1, sampling, 0, 2, 0x11, 0, 3, 0x11, 0),
		segment(0xc4, oneCode...),
		segment(0xda, 3, 1, 0, 2, 0, 3, 0, 0, 0, 0),
		make([]byte, blocks/8+1), []byte{0xff, 0xd9})
}
