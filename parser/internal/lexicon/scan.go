package lexicon

import (
	"cmp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

var (
	edge     = Token{Class: Classes("Break Line Edge"), Gap: Space}
	line     = Token{Class: Classes("Break Line")}
	fullStop = Token{Class: Classes("Break Stop")}
	unknown  = Token{Class: Classes("Unknown")}
	stray    = Token{Class: Classes("Stray")}

	english  = Classes("English")
	isCard   = Classes("Card")
	counting = Classes("Count Measure")
	numeral  = Classes("Numeral To")
	chatter  = Classes("Talk Plea Small Unit")
	named    = Classes("Kind")
	divides  = Classes("Label Versus")
	opens    = Classes("Label Colon Has Left Is Slash Versus")
)

// Scan gives each token of a text to take, with an Edge at either end.
func Scan(text string, take func(*Token)) {
	s := &scanner{take: take, last: edge}
	s.text, s.origin = fold(text)
	lower := []byte(s.text)
	for i, c := range lower {
		if isUpper(c) {
			lower[i] += 'a' - 'A'
		}
	}
	s.lower = string(lower)
	take(&s.last)
	for s.at < len(s.text) {
		s.step()
	}
	s.last = edge
	s.last.Span = Span{len(text), len(text)}
	take(&s.last)
}

type scanner struct {
	text, lower string // folded; lower has the same length
	origin      []int
	at          int
	gap         Gap
	last        Token
	take        func(*Token)
	suitLetters *bool // found out when first needed
}

func (s *scanner) step() {
	if s.isFullStop(s.at) {
		s.emit(fullStop, 1)
		return
	}
	if s.form() || s.word() {
		return
	}
	r, size := utf8.DecodeRuneInString(s.text[s.at:])
	switch {
	case isAlnum(s.text[s.at]):
		s.latin()
	case r == '\n':
		s.emit(line, size)
	case r == '\t' || r == ' ' && strings.HasPrefix(s.text[s.at+1:], " "):
		s.skip(Tab, size)
	case unicode.IsSpace(r):
		s.skip(Space, size)
	case unicode.IsLetter(r):
		s.emit(unknown, size)
	case unicode.IsDigit(r) || r == utf8.RuneError:
		s.emit(stray, size)
	default:
		s.emit(Token{}, size)
	}
}

// isFullStop reports whether a point was written as 。, which is never a decimal point.
func (s *scanner) isFullStop(at int) bool {
	return s.text[at] == '.' && s.origin[at+1]-s.origin[at] == len("。") && !strings.HasPrefix(s.text[at:], "..")
}

func (s *scanner) skip(g Gap, size int) {
	s.gap = max(s.gap, g)
	s.at += size
}

// emit takes the next size bytes as t, or as a Mark if t has no class.
func (s *scanner) emit(t Token, size int) {
	if t.Class == (Class{}) {
		s.skip(Mark, size)
		return
	}
	t.Text, t.Gap = cmp.Or(t.Text, s.text[s.at:s.at+size]), s.gap
	t.Span = Span{s.origin[s.at], s.origin[s.at+size]}
	s.last = t
	s.take(&s.last)
	s.at, s.gap = s.at+size, Glued
}

// dictionary maps each word to its meaning, and each start of a word to nil.
var dictionary = sync.OnceValue(func() map[string]*Token {
	all := make(map[string]*Token, 8000)
	for _, e := range entries() {
		means := e.token()
		for word := range strings.FieldsSeq(e.words) {
			for _, spelling := range spellings(word, e) {
				for i := range spelling {
					if prefix := spelling[:i]; all[prefix] == nil {
						all[prefix] = nil // known, but no word
					}
				}
				if all[spelling] == nil {
					all[spelling] = &Token{}
				}
				all[spelling].add(&means)
				if isLetter(word[0]) {
					all[spelling].Class = all[spelling].Class.With(english)
				}
			}
		}
	}
	return all
})

func spellings(word string, e entry) []string {
	switch {
	case strings.Contains(word, "_"):
		return []string{word, strings.ReplaceAll(word, "_", " "), strings.ReplaceAll(word, "_", "-")}
	case e.value.Kinds != 0:
		return []string{word, strings.ReplaceAll(word, "带", "代")}
	}
	return []string{word}
}

// word takes the longest word of the dictionary that fits here.
func (s *scanner) word() bool {
	all, rest := dictionary(), s.lower[s.at:]
	size := 0
	for end := 0; end < len(rest); {
		_, width := utf8.DecodeRuneInString(rest[end:])
		end += width
		means, ok := all[rest[:end]]
		if !ok {
			break
		}
		if means != nil && s.fits(rest[:end], rest[end:], means) {
			size = end
		}
	}
	if size > 0 {
		s.emit(*all[rest[:size]], size)
	}
	return size > 0
}

// fits reports whether word is a word here, and not part of some cards.
func (s *scanner) fits(word, after string, means *Token) bool {
	switch {
	case isLetter(word[0]) || word[0] == '\'':
		return s.fitsEnglish(word, after, means)
	case means.Is(named):
		return !s.takesCards(word, after)
	case means.Is(chatter):
		return !s.splitsCount(word, after)
	}
	return true
}

// takesCards reports whether a kind's name would take the cards of 三个三带二,
// 4 4 4带2, 三四五连对 or 3带22.
func (s *scanner) takesCards(word, after string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	last, glued := &s.last, s.gap == Glued
	if !strings.ContainsRune("三四五六34", first) {
		return false
	}
	return glued && last.Is(counting) || glued && last.Is(numeral) && strings.HasSuffix(word, "连对") ||
		last.Text == string(first) || isDigit(word[len(word)-1]) && span(after, isAlnum) > 0
}

// splitsCount reports whether a word would take a numeral that is a card or
// counts one: the 十 of 对十分别, or the 三 of 再三个5.
func (s *scanner) splitsCount(word, after string) bool {
	const numerals = "二三四五六七八九十"
	first, _ := utf8.DecodeRuneInString(word)
	last, _ := utf8.DecodeLastRuneInString(word)
	next, _ := utf8.DecodeRuneInString(after)
	return strings.ContainsRune(numerals, first) && s.gap == Glued && s.last.Is(counting) ||
		strings.ContainsRune("一"+numerals, last) && strings.ContainsRune("个张条对", next)
}

func (s *scanner) fitsEnglish(word, after string, means *Token) bool {
	last, end := &s.last, s.at+len(word)
	if word == "as" && s.text[s.at] == 'A' && (!last.Is(line.Class) || s.hasSuitLetters()) {
		return false // a pair of As
	}
	inSentence := last.Is(english) && !isUpper(s.text[s.at]) || strings.HasPrefix(after, " ") && span(after[1:], isLetter) > 2
	amongCards := last.Is(opens) || last.Is(isCard) && (word == "at" || s.gap == Glued)
	if strings.Trim(word, "tjqkaobr") == "" && word != "to" && word != "or" && word != "bot" && amongCards && !inSentence {
		return false // 对方 AT
	}
	touches := isLetter
	if !means.Is(divides) && len(word) < 5 && word != "lv" || word == "i" || word == "ai" { // 33at, I0
		touches = isAlnum
	}
	camelCase := len(word) > 1 && !isUpper(s.text[s.at]) && span(after, isLetter) > 2 && !isUpper(s.text[end-1]) && isUpper(s.text[end]) && !isUpper(s.text[end+1])
	return word == "vs" || camelCase || !isAlnum(word[len(word)-1]) || span(after, touches) == 0
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLetter(c byte) bool { return isUpper(c &^ ('a' - 'A')) }
func isAlnum(c byte) bool  { return isDigit(c) || isLetter(c) }

// span is the length of the longest start of s whose bytes are all ok.
func span(s string, ok func(byte) bool) int {
	n := 0
	for n < len(s) && ok(s[n]) {
		n++
	}
	return n
}

func all(s string, ok func(byte) bool) bool { return span(s, ok) == len(s) }
