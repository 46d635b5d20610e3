package text

import (
	"math/big"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// Written gives the language that a text is written in. Cards alone are in no
// language, and then it reports false. Chinese that is the same in both scripts
// is taken as Traditional only from someone whose usual language that is.
func Written(text string, usual Lang) (Lang, bool) {
	chinese, lean := false, 0
	for _, r := range text {
		if !unicode.Is(unicode.Han, r) {
			continue
		}
		chinese = true
		lean += int(inTraditional().Bit(int(r))) - int(inSimplified().Bit(int(r)))
	}
	switch {
	case lean > 0 || chinese && lean == 0 && usual == Traditional:
		return Traditional, true
	case chinese:
		return Simplified, true
	case hasEnglish(text):
		return English, true
	}
	return usual, false
}

// The everyday characters of each script: those of GB 2312 and of Big5.
var (
	inSimplified  = repertoire(simplifiedchinese.GBK, 0xb0a1, 0xf7fe, 0xa1)
	inTraditional = repertoire(traditionalchinese.Big5, 0xa440, 0xf9dc, 0x40)
)

// repertoire gives, on first use, the characters whose two-byte codes lie from
// first to last with a second byte of at least low.
func repertoire(e encoding.Encoding, first, last uint16, low byte) func() *big.Int {
	return sync.OnceValue(func() *big.Int {
		var codes []byte
		for code := first; code <= last; code++ {
			if second := byte(code); second >= low && second != 0xff {
				codes = append(codes, byte(code>>8), second)
			}
		}
		text, _ := e.NewDecoder().Bytes(codes) // a code that is not in use becomes U+FFFD
		set := new(big.Int)
		for _, r := range string(text) {
			set.SetBit(set, int(r), 1)
		}
		return set
	})
}

// englishWords leaves out what Chinese players type too: vs, pass, joker, ok.
const englishWords = "and are bomb can card cards does farmer farmers first hand has have hello help hi how " +
	"landlord last lead leads lord me mine my of opponent pair peasant pile piles play played plays " +
	"please puzzle straight take thanks the they what who win wins with you"

func hasEnglish(text string) bool {
	known := strings.Fields(englishWords)
	for field := range strings.FieldsSeq(strings.ToLower(text)) {
		if strings.HasPrefix(field, "ban=") {
			continue // the exact notation
		}
		for word := range strings.FieldsFuncSeq(field, func(r rune) bool { return !unicode.IsLetter(r) }) {
			if slices.Contains(known, word) {
				return true
			}
		}
	}
	return false
}
