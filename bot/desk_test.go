package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/canju/canju/parser"
)

func TestAVerdictSaysIfTimeRanOutAfterIt(t *testing.T) {
	r, err := parser.Parse("我 3K 对方 4")
	if err != nil {
		t.Fatal(err)
	}
	a := NewDesk(DeskOptions{Timeout: time.Hour}).Answer(t.Context(), r)
	inTime := a.Text(Language{})
	a.late = true
	if rest, _ := strings.CutPrefix(a.Text(Language{}), inTime); strings.Contains(inTime, "⌛") || !strings.HasPrefix(rest, "\n\n⌛") {
		t.Errorf("in time it says %q, and late it adds %q", inTime, rest)
	}
}
