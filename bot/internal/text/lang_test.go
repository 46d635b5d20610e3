package text

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

// anyVerb takes every verb, so that formatting it shows only missing and left-over arguments.
type anyVerb struct{}

func (anyVerb) Format(fmt.State, rune) {}

func TestEverySentenceIsWholeInEveryLanguage(t *testing.T) {
	files, sentences := token.NewFileSet(), 0
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			wordings, arguments := sentence(node)
			for i, wording := range wordings {
				l := min(Lang(i), English)
				if fault := wordingFault(l, wording, arguments); fault != "" {
					t.Errorf("%v: the %s wording %s", files.Position(wording.Pos()), l.Tag(), fault)
				}
			}
			if wordings != nil {
				sentences++
			}
		}
		return nil
	})
	if err != nil || sentences < 500 {
		t.Fatalf("found only %d sentences to check (%v)", sentences, err)
	}
}

// sentence gives the wordings of a Phrase or in a call of a Lang's, and how many arguments they format.
func sentence(node ast.Node) (wordings []ast.Expr, arguments int) {
	switch node := node.(type) {
	case *ast.CompositeLit:
		if name, ok := node.Type.(*ast.SelectorExpr); ok && name.Sel.Name == "Phrase" {
			return append(node.Elts, node, node, node)[:3], 0 // a wording that is missing is no literal
		}
		typeElements(node)
	case *ast.CallExpr:
		method, ok := node.Fun.(*ast.SelectorExpr)
		switch {
		case ok && slices.Contains([]string{"Say", "Plain", "Bold"}, method.Sel.Name) && len(node.Args) >= 3 && !isContext(node.Args[0]):
			return node.Args[:3], len(node.Args) - 3
		case ok && method.Sel.Name == "Count" && len(node.Args) == 5:
			return node.Args[1:], 1
		}
	}
	return nil, 0
}

// typeElements gives the values of a map their type, so that the walk finds a table of phrases.
func typeElements(table *ast.CompositeLit) {
	if m, ok := table.Type.(*ast.MapType); ok {
		for _, row := range table.Elts {
			if value, ok := row.(*ast.KeyValueExpr).Value.(*ast.CompositeLit); ok && value.Type == nil {
				value.Type = m.Value
			}
		}
	}
}

// isContext tells the Say of an exchange from that of a language.
func isContext(e ast.Expr) bool { return strings.HasSuffix(types.ExprString(e), "ctx") }

func wordingFault(l Lang, wording ast.Expr, arguments int) string {
	format, ok := literal(wording)
	if !ok {
		return "is not a literal"
	}
	if strings.Contains(fmt.Sprintf(format, slices.Repeat([]any{anyVerb{}}, arguments)...), "%!") {
		return "does not match its arguments"
	}
	for _, r := range format {
		simplified, traditional := inSimplified().Bit(int(r)) == 1, inTraditional().Bit(int(r)) == 1
		if unicode.Is(unicode.Han, r) && (l == Simplified && !simplified || l == Traditional && !traditional) {
			return fmt.Sprintf("has %c, which is not in its script", r)
		}
	}
	return ""
}

// literal gives the value of string literals joined with +.
func literal(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

func TestWritten(t *testing.T) {
	for _, row := range []struct {
		text        string
		usual, want Lang
		written     bool
	}{
		{"地主 345 农民 678", English, Simplified, true},
		{"地主 345 農民 678", Simplified, Traditional, true},
		{"我 345 對方 678", English, Traditional, true},
		{"地主 345 上家 678", Traditional, Traditional, true},
		{"地主 345 上家 678", English, Simplified, true},
		{"landlord 345 farmer 678", Simplified, English, true},
		{"landlord 345 农民 678", English, Simplified, true},
		{"345JJ vs TTQKA JOKER pass", Traditional, Traditional, false},
		{"345JJ/TTQKA table=3 ban=trio-pair,bomb wild=5", Simplified, Simplified, false},
	} {
		if got, written := Written(row.text, row.usual); got != row.want || written != row.written {
			t.Errorf("%q from a writer of %s: got %s, %v", row.text, row.usual.Tag(), got.Tag(), written)
		}
	}
}

func TestLangOf(t *testing.T) {
	for tag, want := range map[string]Lang{
		"zh": Simplified, "zh-hans": Simplified, "zh-CN": Simplified, "zh-Hans-HK": Simplified, "ru": Simplified, "": Simplified,
		"zh-hant": Traditional, "zh_TW": Traditional, "zh-HK": Traditional, "en": English, "en-GB": English,
	} {
		if got, _ := LangOf(tag); got != want {
			t.Errorf("%q is %s, want %s", tag, got.Tag(), want.Tag())
		}
	}
}

func TestCount(t *testing.T) {
	for n, want := range map[int]string{-1: "-1 point", 0: "0 points", 1: "1 point", 21: "21 points"} {
		if got := English.Count(n, "%d分", "%d分", "%d point", "%d points"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
