package lexicon

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// NewMessage divides two messages that are read as one text. A line break alone would only wrap a hand.
const NewMessage = "\n\x1e"

// form is a stretch of text that a table of words cannot list. It is tried only
// where the text goes on with one of its first characters.
type form struct {
	first string
	means Token // of no class where the form leaves only a Mark
	match *regexp.Regexp
}

func newForm(first string, e entry, expr string) form {
	return form{first, e.token(), regexp.MustCompile(`^(?:` + expr + `)`)}
}

func byFirst(forms []form) map[rune][]*form {
	index := map[rune][]*form{}
	for i := range forms {
		for _, r := range forms[i].first {
			index[r] = append(index[r], &forms[i])
		}
	}
	return index
}

const extension = `\.(jpe?g|png|webp|gif|bmp|heic)\b`

var (
	talk = entry{classes: "Talk"}

	forms = byFirst([]form{
		newForm("hw", talk, `(https?://|www\.)[!-~]+`),
		newForm("@/~", talk, `[@~]?/[!-~]{1,80}`+extension),
		newForm("@", entry{classes: "Plea"}, `@[a-z]\w{4,31}`),
		newForm("/", entry{classes: "Talk Title"}, `/(solve|analy[sz]e|play|start|canju)(@\w{1,32})?`),
		newForm("\n", entry{classes: "Break"}, NewMessage),
		newForm("&", entry{}, `&(nbsp|amp|quot);`),
		newForm("<", entry{classes: "Break Line"}, `</?(br|p|div|li|tr) ?/?>`),
		newForm("<", entry{classes: "Break Pipe"}, `</?t[dh]>`),
		newForm("<", entry{}, `</?(b|i|u|s|em|strong|span|font|code|pre|ul|ol|table|tbody|blockquote|h[1-6])( [^<>]{0,200})?>`),
		newForm("-|=+_:", entry{}, `[-|=+_:]{0,2}[-=_]{3,200}[-|=+_: ]{0,200}`),
		newForm("-", entry{}, `-[♠♥♣♦♤♡♧♢]`), // K-♠
		newForm("*", entry{}, `\*{2,3}`),
		newForm("`", entry{}, "```[a-z]{0,10}\n"),
		newForm("=>", entry{classes: "Colon Means"}, `=>|>>+`),
		newForm("★☆", talk, `[★☆]{3,9}`),
		newForm("12", talk, `(19|20)\d{6}-\d+|(19|20)\d\d[-/.](0?[1-9]|1[0-2])[-/.]\d\d?\b|(1vs?[12]|2v1|1打[12])\b`),
		newForm("0123456789", talk, `\d{0,2}(1st|2nd|3rd|\dth|\d[ap]m)\b`),
		newForm("水网群用昵粉主", talk, `(水友|网友|群友|用户|昵称|粉丝|主播)[ :]?["“(][^"”)\n]{1,16}["”)]`),
		newForm("jfmasond", talk, `(jan(uary)?|feb(ruary)?|march|april|may|june|july|aug(ust)?|(sept|nov|dec)(ember)?|oct(ober)?) \d{1,2}\b`),
		newForm("ru", talk, `[ru]/[a-z]\w{3,30}`),
		newForm("v", talk, `v\d{1,3}(\.\d{1,3}){1,3}\b`),
		// JOKER written down a card, or down two side by side, and a 10 that was cut in two.
		newForm("j", entry{"Letter", Token{Text: "joker"}, ""}, `j(\s{1,2}o|\s{0,2}0)\s{0,2}k\s{0,2}e\s{0,2}r\b`),
		newForm("j", card("Card", "BR", ""), `j ?j\s{1,2}[o0] ?[o0]\s{1,2}k ?k\s{1,2}e ?e\s{1,2}r ?r\b`),
		newForm("1li", entry{"Card Rank Ten Digit", Token{Cards: counts("T"), N: 10}, ""}, `[1li] [0o]\b`),
		newForm("qt", card("Face", "QAQ", ""), `qaq\b`), newForm("t", card("Face", "TAT", ""), `tat\b`), newForm("t", card("Face", "TTT", ""), `tot\b`),
	})

	// apartForms could be cards, and so hold only away from a hand: 农民1:34 is no time.
	apartForms = byFirst([]form{
		newForm("0123456789", talk, `\d{1,2}\.[01]\.\d{1,2}\b|[012]?\d:[0-5]\d(:[0-5]\d)?\b|(1[1-9]|[2-6]\d)s\b|\d{1,3}\.\d{1,3}(s|ms|k|w)\b|[345]g\b|(19[89]|20[12])\d\b|\d{1,5}ms\b`),
		newForm("tqo:", talk, `(t[_^v]t|q[_wv]q|orz|:[dp])\b`),
		newForm("@", talk, `@\p{Han}{1,8}`),
		newForm("#/+", talk, `\+1\b|#\d{1,4}\b|//\d{1,2}\b`),
	})

	address = newForm("", talk, `\w{1,40}(@\w{1,20}\.\w{2,6}|`+extension+`)`) // of mail, or of a file

	holding = Classes("Card Label Colon Has Left Pause")
)

// form takes the form that starts here, if there is one.
func (s *scanner) form() bool {
	if s.at > 0 && isAlnum(s.text[s.at-1]) && isAlnum(s.text[s.at]) {
		return false
	}
	if size := span(s.lower[s.at:], isAlnum); size > 0 && strings.IndexAny(s.lower[s.at+size:min(s.at+size+1, len(s.lower))], "@.") == 0 && s.try(&address) {
		return true
	}
	inHand := s.last.Is(holding) && (s.gap < Space || strings.HasPrefix(s.lower[s.at+1:], "g"))
	return s.match(forms) || !inHand && s.match(apartForms)
}

func (s *scanner) match(forms map[rune][]*form) bool {
	r, _ := utf8.DecodeRuneInString(s.lower[s.at:])
	return slices.ContainsFunc(forms[r], s.try)
}

func (s *scanner) try(f *form) bool {
	found := f.match.FindString(s.lower[s.at:])
	if rest := strings.TrimLeft(found, "0123456789"); rest != found && rest != "" && s.isFullStop(s.at+len(found)-len(rest)) {
		return false
	} else if found != "" {
		s.emit(f.means, len(found))
	}
	return found != ""
}
