package screenshot_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/canju/canju/parser/screenshot"
)

// withGroups is a lossless WebP of 3300 × 1440, as far as the end of so many groups of large codes.
func withGroups(groups int) []byte {
	var stream []byte
	at := 0
	put := func(value, bits int) {
		for i := range bits {
			if at%8 == 0 {
				stream = append(stream, 0)
			}
			stream[at/8] |= byte(value>>i&1) << (at % 8)
			at++
		}
	}
	// Tiles of four pixels, no colour cache, and five codes of one symbol, so that a pixel takes no bits.
	plainImage := func(red, green int) {
		put(0, 4)
		for _, symbol := range []int{green, red, 0, 0, 0} {
			put(0b101|symbol<<3, 11)
		}
	}
	put(0x2f, 8)
	put(3299|1439<<14, 32)
	put(1, 3) // a predictor transform
	plainImage(0, 0)
	put(0, 1)       // and no other
	put(1|11<<1, 5) // the largest colour cache
	put(1, 1)       // an entropy image
	plainImage((groups-1)>>8, (groups-1)&0xff)
	for range groups {
		for _, length := range []int{11, 8, 8, 8} { // a full code of this length, whose lengths take no bits
			put((length+3+1-4)<<1, 5)
			put(1<<(3*(length+3)), 3*(length+3+1))
			put(1|5<<1|(1<<length-2)<<4, 16)
		}
		put(0b101, 11)
	}

	chunk := func(name string, body []byte) []byte {
		return slices.Concat([]byte(name), binary.LittleEndian.AppendUint32(nil, uint32(len(body))), body)
	}
	return chunk("RIFF", append([]byte("WEBP"), chunk("VP8L", append(stream, make([]byte, 3<<20-len(stream))...))...))
}

// heapProbe is a reader with nothing in it, which notes what is in use when a decoder has got so far.
type heapProbe struct{ bytes int64 }

func (p *heapProbe) Read([]byte) (int, error) {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	p.bytes = int64(stats.HeapAlloc)
	return 0, io.EOF
}

func TestTheDecoderKeepsNoMoreForAGroupThanIsReserved(t *testing.T) {
	measure := func(groups int) (used, reserved int64) {
		file, probe := withGroups(groups), new(heapProbe)
		_, _, _ = image.Decode(io.MultiReader(bytes.NewReader(file[:30_000]), probe))
		runtime.KeepAlive(file)
		return probe.bytes, must(screenshot.Memory(t.Context(), file))
	}
	usedForOne, reservedForOne := measure(1)
	used, reserved := measure(200)
	if used, reserved = used-usedForOne, reserved-reservedForOne; used > reserved || used < reserved/2 {
		t.Errorf("199 groups take %d bytes, and %d are reserved", used, reserved)
	}
}

func TestALosslessWebPNeedsMemoryForItsGroupsOfCodes(t *testing.T) {
	for groups, want := range map[int][2]int64{1: {30, 56}, 300: {46, 56}, 2600: {170, 200}} {
		if got, err := screenshot.Memory(t.Context(), withGroups(groups)); err != nil || got>>20 < want[0] || got>>20 > want[1] {
			t.Errorf("%d groups: %d MiB, %v; want it within %d", groups, got>>20, err, want)
		}
	}
	file := must(os.ReadFile("testdata/lossless.webp"))
	if got, err := screenshot.Memory(t.Context(), file); err != nil || got>>20 > 56 {
		t.Errorf("an encoder's file: %d MiB, %v", got>>20, err)
	}
	if _, err := screenshot.Memory(t.Context(), file[:40]); !errors.Is(err, screenshot.ErrBroken) {
		t.Errorf("the same, cut short: %v", err)
	}
}
