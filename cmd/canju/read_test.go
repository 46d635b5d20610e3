package main

import (
	"os"
	"strings"
	"testing"
)

func TestChatTakesAPicturesFileName(t *testing.T) {
	t.Setenv("CANJU_DATA_DIR", t.TempDir())
	got := canju("'../../parser/screenshot/testdata/endgame.jpg' 不能出连对\n", "chat")
	if !strings.Contains(got.out, "必败") || !strings.Contains(got.out, "Q Q J J 10 10 5") {
		t.Errorf("got %+v", got)
	}
}

func TestPictures(t *testing.T) {
	const dir = "../../parser/screenshot/testdata/"
	piped, err := os.ReadFile(dir + "endgame.webp")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range []struct {
		command string
		status  int
		want    string
	}{
		{"read @endgame.jpg", 0, `{"position":"5TTJJQQ/22"}`},
		{"read -", 0, `{"position":"5TTJJQQ/22"}`},
		{"read @hand.jpg", 0, `{"hand":"34567799KKKB"}`},
		{"read @doubt.jpg", 2, `"choices":["4QA/59K","4QA"]`},
		{"read @three.jpg", 2, `"59K/47QA/68J turn=1","47QA"],"mine":["47QA",`},
		{"solve --image @three.jpg 我是地主", 2, "该谁出牌"},
		{"solve --image @three.jpg 上家是地主，轮到我", 0, `{"position":"59K/47QA/68J turn=1"`},
		{"read @empty.jpg", 2, "没找到手牌"},
		{"read @missing.jpg", 2, "cannot read the picture"},
		{"solve --image @endgame.jpg", 0, `{"position":"5TTJJQQ/22","verdict":"win"`},
		{"solve --image @endgame.jpg 不能出连对", 0, `{"position":"5TTJJQQ/22 ban=pair-straight","verdict":"loss"`},
		{"solve --image @hand.jpg 对方：AA", 0, `{"position":"34567799KKKB/AA"`},
		{"solve --image @hand.jpg", 2, `{"error":`},
		{"solve --image @endgame.jpg --batch", 2, "cannot go with --batch"},
	} {
		got := canju(string(piped), strings.Fields(strings.ReplaceAll(row.command, "@", dir)+" --json")...)
		if got.status != row.status || !strings.Contains(got.out, row.want) {
			t.Errorf("%s:\n got %+v\nwant status %d and %s", row.command, got, row.status, row.want)
		}
	}
}
