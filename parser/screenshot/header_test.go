package screenshot_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/canju/canju/parser/screenshot"
)

// jpegHeader is a JPEG up to its first scan, with the given frame marker and sampling factors of brightness.
func jpegHeader(frame byte, width, height int, sampling byte) []byte {
	return []byte{
		0xff, 0xd8, 0xff, frame, 0, 17, 8, byte(height >> 8), byte(height), byte(width >> 8), byte(width), 3, 1, sampling, 0, 2, 0x11, 0, 3, 0x11, 0,
		0xff, 0xda, 0, 12,
	}
}

func TestMemoryIsJudgedFromTheHeader(t *testing.T) {
	const baseline, progressive, full, half = 0xc0, 0xc2, 0x11, 0x22
	decoy := slices.Concat([]byte{0xff, 0xd8, 0xff, 0xfe, 0, 21}, jpegHeader(baseline, 7300, 5470, half)[2:21])
	var deep bytes.Buffer
	must(0, png.Encode(&deep, image.NewNRGBA64(image.Rect(0, 0, 1, 1))))
	header := deep.Bytes()[12:] // its name, the size, five more bytes and a checksum
	binary.BigEndian.PutUint64(header[4:], 2796<<32|1290)
	binary.BigEndian.PutUint32(header[17:], crc32.ChecksumIEEE(header[:17]))
	video, rng := make([]byte, 6<<20), rand.NewChaCha8([32]byte{})
	must(rng.Read(video))
	for name, c := range map[string]struct {
		file        []byte
		least, most int64 // MiB
	}{
		"a phone's photo":           {jpegHeader(baseline, 5712, 4284, half), 35, 56},
		"with a video after it":     {append(jpegHeader(baseline, 4032, 3024, half), video...), 18, 56},
		"progressive, with a video": {append(jpegHeader(progressive, 1280, 720, half), video...), 18, 56},
		"Telegram's largest photo":  {jpegHeader(progressive, 2560, 2560, half), 46, 56},
		"a 16-bit screenshot":       {deep.Bytes(), 27, 56},
		"the largest not shrunk":    {jpegHeader(baseline, 1400, 1500, half), 40, 56},
		"progressive":               {jpegHeader(progressive, 7300, 5470, full), 570, 585},
		"behind a harmless header":  {append(decoy, jpegHeader(progressive, 7300, 5470, full)[2:]...), 570, 585},
	} {
		if got, err := screenshot.Memory(t.Context(), c.file); err != nil || got>>20 < c.least || got>>20 > c.most {
			t.Errorf("%s: %d MiB, %v", name, got>>20, err)
		}
	}
}

func TestReadingStopsWithItsContext(t *testing.T) {
	ended, end := context.WithCancel(t.Context())
	end()
	if _, err := screenshot.ReadContext(ended, asJPEG(plainScene(mine("K43")))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	soon, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	if _, err := screenshot.ReadContext(soon, jpegHeader(0xc2, 7300, 5470, 0x11)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a picture that could not be decoded in time: %v", err)
	}
}

func TestEXIFOrientation(t *testing.T) {
	upright := shrunk(plainScene(theirs("22"), mine("QJT5")), 480)
	w, h := upright.Bounds().Dx(), upright.Bounds().Dy()
	// Where each tag stores the pixel that is shown at (x, y).
	for tag, stored := range map[byte]func(x, y int) (int, int){
		2: func(x, y int) (int, int) { return w - 1 - x, y },
		3: func(x, y int) (int, int) { return w - 1 - x, h - 1 - y },
		4: func(x, y int) (int, int) { return x, h - 1 - y },
		5: func(x, y int) (int, int) { return y, x },
		6: func(x, y int) (int, int) { return y, w - 1 - x },
		7: func(x, y int) (int, int) { return h - 1 - y, w - 1 - x },
		8: func(x, y int) (int, int) { return h - 1 - y, x },
	} {
		img := image.NewRGBA(image.Rect(0, 0, w, h))
		if tag >= 5 {
			img = image.NewRGBA(image.Rect(0, 0, h, w))
		}
		for i := range w * h {
			x, y := stored(i%w, i/w)
			img.Set(x, y, upright.At(i%w, i/w))
		}
		exif := []byte("\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(tag) + "\x00\x00\x00\x00\x00\x00")
		file := asJPEG(img)
		if got := outcome(slices.Concat(file[:2], exif, file[2:])); got != "5TJQ/22" {
			t.Errorf("orientation %d: read %s", tag, got)
		}
	}
}
