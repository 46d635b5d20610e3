package text

import "strings"

// Text is styled text. Styles travel beside the words and never as markup, so
// what a user wrote stays text wherever it is put.
type Text []Span

// Span is a run of text in one style.
type Span struct {
	Text  string
	Style Style
}

// Style is how a span is shown.
type Style uint8

// The styles.
const (
	Regular  Style = iota
	Strong         // bold
	Copyable       // monospace, copied by a tap
	Spoiler        // hidden until tapped
)

// Plain is unstyled text.
func Plain(s string) Text { return styled(s, Regular) }

// Bold is text in the Strong style.
func Bold(s string) Text { return styled(s, Strong) }

// Code is text that a tap copies.
func Code(s string) Text { return styled(s, Copyable) }

// Hide turns text into one spoiler.
func Hide(t Text) Text { return styled(t.String(), Spoiler) }

func styled(s string, style Style) Text {
	if s == "" {
		return nil
	}
	return Text{{s, style}}
}

// If is a text where a condition holds, and else empty.
func If(condition bool, t Text) Text {
	if !condition {
		return nil
	}
	return t
}

// Each gives every item of a list as words, or as a button.
func Each[Item, Shown any](items []Item, show func(Item) Shown) (all []Shown) {
	for _, item := range items {
		all = append(all, show(item))
	}
	return all
}

// Join puts texts end to end.
func Join(parts ...Text) Text { return joinWith("", parts) }

// Lines puts each text on a line of its own, leaving out empty ones.
func Lines(parts ...Text) Text { return joinWith("\n", parts) }

// Paragraphs puts a blank line between texts, leaving out empty ones.
func Paragraphs(parts ...Text) Text { return joinWith("\n\n", parts) }

func joinWith(separator string, parts []Text) Text {
	var joined Text
	for _, part := range parts {
		if len(part) > 0 && len(joined) > 0 {
			joined = append(joined, Plain(separator)...)
		}
		joined = append(joined, part...)
	}
	return joined
}

// String gives the words without their styles.
func (t Text) String() string {
	var b strings.Builder
	for _, span := range t {
		b.WriteString(span.Text)
	}
	return b.String()
}

// Excerpt is the start of what a user wrote, on one line, for quoting back to them.
func Excerpt(written string) string {
	const longest = 20
	runes := []rune(strings.Join(strings.Fields(written), " "))
	if len(runes) > longest {
		runes = append(runes[:longest], '…')
	}
	return string(runes)
}
