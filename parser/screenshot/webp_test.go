package screenshot_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/canju/canju/parser/screenshot"
)

// withGroups is a lossless WebP of 3200 × 1440 that ends after so many groups of codes. Each is
// the shortest way to write a full code of each given length, beside codes of one symbol.
func withGroups(groups int, lengths ...int) []byte {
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
	put(3199|1439<<14, 32)
	put(1, 3) // a predictor transform
	plainImage(0, 0)
	put(0, 1)       // and no other
	put(1|11<<1, 5) // the largest colour cache
	put(1, 1)       // an entropy image
	plainImage((groups-1)>>8, (groups-1)&0xff)
	for range groups {
		for _, length := range lengths { // its lengths take no bits
			put((length+3+1-4)<<1, 5)
			put(1<<(3*(length+3)), 3*(length+3+1))
			put(1|5<<1|(1<<length-2)<<4, 16)
		}
		for range 5 - len(lengths) {
			put(1, 4)
		}
	}

	chunk := func(name string, body []byte) []byte {
		return slices.Concat([]byte(name), binary.LittleEndian.AppendUint32(nil, uint32(len(body))), body)
	}
	return chunk("RIFF", append([]byte("WEBP"), chunk("VP8L", append(stream, make([]byte, len(stream)%2)...))...))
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

func TestAWebPsCodesTakeNoMoreThanIsReserved(t *testing.T) {
	measure := func(file []byte) (used, reserved int64) {
		probe := new(heapProbe)
		_, _, _ = image.Decode(io.MultiReader(bytes.NewReader(file[:len(file)-4]), probe))
		runtime.KeepAlive(file)
		return probe.bytes, must(screenshot.Memory(t.Context(), file))
	}
	for _, lengths := range [][]int{{11}, {11, 8, 8, 8}} {
		usedForFew, reservedForFew := measure(withGroups(400, lengths...))
		used, reserved := measure(withGroups(500, lengths...))
		if used, reserved = used-usedForFew, reserved-reservedForFew; used > reserved || used < 3<<20 {
			t.Errorf("100 more groups like %v take %d bytes, and %d are reserved", lengths, used, reserved)
		}
	}
}

func TestOnlyALosslessWebPNeedsMemoryForItsLength(t *testing.T) {
	for name, want := range map[string][2]int64{"endgame.webp": {8, 24}, "lossless.webp": {143, 156}} {
		file := append(must(os.ReadFile("testdata/"+name)), make([]byte, 1<<20)...)
		if got, err := screenshot.Memory(t.Context(), file); err != nil || got>>20 < want[0] || got>>20 > want[1] {
			t.Errorf("%s: %d MiB, %v; want it within %d", name, got>>20, err, want)
		}
	}
}
