// Package text is what all wording is made of: the three languages, and styled
// text. A sentence is a Phrase or one call of Lang.Say, with its wordings side by
// side so that none can be missing, and lives beside the code that says it.
package text

import (
	"fmt"
	"strings"
)

// Lang is a language that the bot speaks.
type Lang uint8

// The languages.
const (
	Simplified Lang = iota
	Traditional
	English
)

// Langs lists the languages.
func Langs() []Lang { return []Lang{Simplified, Traditional, English} }

// Tag is the language's BCP 47 tag.
func (l Lang) Tag() string { return [...]string{"zh-Hans", "zh-Hant", "en"}[l] }

// Name is what the language calls itself.
func (l Lang) Name() string { return l.Say("简体中文", "繁體中文", "English") }

// LangOf reads a language tag such as zh-TW or en, as clients send them.
func LangOf(tag string) (Lang, bool) {
	base, rest, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(tag, "_", "-")), "-")
	variant, _, _ := strings.Cut(rest, "-")
	switch {
	case base == "en":
		return English, true
	case base != "zh":
		return Simplified, false
	case variant == "hant" || variant == "tw" || variant == "hk" || variant == "mo":
		return Traditional, true
	}
	return Simplified, true
}

// Say picks the language's wording and formats it as fmt.Sprintf does. A test
// checks every call: the three wordings are literals, each in its own script,
// and match the arguments.
func (l Lang) Say(simplified, traditional, english string, args ...any) string {
	return fmt.Sprintf(Phrase{simplified, traditional, english}[l], args...)
}

// Plain is Say as unstyled text.
func (l Lang) Plain(simplified, traditional, english string, args ...any) Text {
	return Plain(fmt.Sprintf(Phrase{simplified, traditional, english}[l], args...))
}

// Bold is Say in the Strong style.
func (l Lang) Bold(simplified, traditional, english string, args ...any) Text {
	return Bold(fmt.Sprintf(Phrase{simplified, traditional, english}[l], args...))
}

// Phrase is a sentence or a label that takes no arguments, by language.
type Phrase [3]string

// In gives the wording of a language.
func (p Phrase) In(l Lang) string { return p[l] }

// Text is In as unstyled text.
func (p Phrase) Text(l Lang) Text { return Plain(p[l]) }

// List joins the items of an enumeration.
func (l Lang) List(items []string) string { return strings.Join(items, l.Say("、", "、", ", ")) }

// Series joins items that may be lists themselves.
func (l Lang) Series(items []string) string { return strings.Join(items, l.Say("，", "，", "; ")) }

// Count words a number of things, each wording with one %d. English has a
// singular and a plural.
func (l Lang) Count(n int, simplified, traditional, one, other string) string {
	english := other
	if n == 1 || n == -1 {
		english = one
	}
	return fmt.Sprintf(Phrase{simplified, traditional, english}[l], n)
}
