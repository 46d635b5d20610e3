package screenshot_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
	"github.com/canju/canju/parser/screenshot"
	"github.com/canju/canju/parser/screenshot/internal/paint"
	"github.com/canju/canju/parser/screenshot/internal/sight"
)

var (
	skins  = flag.Int("skins", 2, "how many made-up skins to read")
	update = flag.Bool("update", false, "paint the pictures in testdata again")
)

const (
	unclear = "the picture is not clear: it may show "
	partial = "only some of the cards in the picture could be read"
)

func TestLayouts(t *testing.T) {
	noCards := screenshot.ErrNoCards.Error()
	for _, c := range []struct {
		name, want string
		rows       []row
	}{
		{"jokers by colour", "3TTAB/4KR", []row{theirs("RK4"), mine("BATT3")}},
		{"a play to beat", "39JQK/46 table=BR", []row{theirs("64"), theirPlay("RB"), mine("KQJ93")}},
		{"one card each", "R/9", []row{theirs("9"), mine("R")}},
		{"raised and dimmed cards", "344559JQ", []row{mine("~Q~J^^^95^5^443")}},
		{"sorted by groups", "3335599AR", []row{mine("R3339955A")}},
		{"my hand on two lines", "3456789TJQKA2", []row{mine("2AKQJT98").moved(0, -0.06), mine("76543").moved(0, 0.07)}},
		{"their hand on two lines", "56/334789TJQKA2", []row{theirs("2AKQJT9"), theirs("87433").moved(0, 0.085), mine("65")}},
		{"the kitty is no hand", "3489A", []row{kitty("QJ9"), theirPlay("K"), mine("A9843")}},
		{"even with its cards far apart", "3489A", []row{kitty("Q_J_9").moved(0, 0.08), mine("A9843")}},
		{"nor are plays", "662", []row{theirPlay("QQQ9"), myPlay("JJJ4"), mine("266")}},
		{"a finished game", noCards, []row{theirs("9").moved(0.2, 0)}},
		{"an empty table", noCards, nil},
		{"two decks", screenshot.ErrImpossible.Error(), []row{mine("AAAAAA44444444")}},
		{"a play from each opponent", "47QA", []row{theirPlay("99").moved(-0.5, 0), theirPlay("JJ"), mine("AQ74")}},
		{"three hands and a play", unclear + "47QA/68J/59K turn=1 table=3 or 47QA", []row{theirs("K95").moved(-0.4, 0), theirs("J86").moved(0.15, 0), myPlay("3"), mine("AQ74")}},
		{"a replay with a covered card", partial, []row{theirs("K97?65").moved(-0.4, 0), theirs("J86").moved(0.15, 0), mine("AQ74")}},
		{"a puzzle of three hands", unclear + "47QA/359K/468J or 359K/468J/47QA", []row{mine("K953").moved(0, -0.6), mine("J864").moved(0, -0.3), mine("AQ74")}},
		{"or two and a play", unclear + "47QA/359K/88 or 47QA/359K table=88", []row{mine("K953").moved(0, -0.64), mine("88").moved(0, -0.3), mine("AQ74").moved(0, 0.04)}},
		{"with three cards on top", unclear + "47QA/59K/88 or 47QA/59K table=88", []row{mine("K95").moved(0, -0.56), mine("88").moved(0, -0.26), mine("AQ74").moved(0, 0.04)}},
		{"a short hand where plays lie", unclear + "4QA/KK table=JJ or 4QA", []row{theirs("KK").moved(0.1, 0.15), theirPlay("JJ").moved(-0.03, 0.12), mine("AQ4")}},
		{"three cards against seventeen", unclear + "334556778TJJQKKA2/59K", []row{theirs("K95"), {text: "2AKKQJJT877655433", x: 0.47, y: 0.68, size: 24}}},
		{"a puzzle of two", "47QA/359K", []row{mine("K953").moved(0, -0.35), mine("AQ74")}},
		{"the kitty in a corner", "3489A", []row{kitty("2AK").moved(0.35, 0.08), mine("A9843")}},
		{"a hand in no order", "345689JQK2", []row{mine("K5J932Q486")}},
		{"two covered cards at an end", partial, []row{mine("?A?K8654")}},
		{"a play on my side", unclear + "59K/4QA table=8 or 4QA/59K table=8 or 4QA/59K", []row{theirs("K95"), myPlay("8"), mine("AQ4")}},
		{"three cards where a kitty might lie", unclear + "4QA/59K or 4QA", []row{theirs("K95").moved(-0.12, 0), mine("AQ4")}},
		{"cards out of order", unclear + "359JK", []row{mine("K5J93")}},
		{"a covered rank", unclear + "34567", []row{mine("76?543")}},
		{"a covered first card", unclear + "34567AB or 34567AR", []row{mine("?2A76543")}},
		{"a covered last card", unclear + "34567 or 44567", []row{mine("7654?3")}},
		{"a play half covered", unclear + "4QA/359K table=88", []row{theirs("K953"), theirPlay("8?8").moved(-0.3, 0.04), mine("AQ4")}},
		{"a hand laid open beside a seat", "47QA", []row{{text: "2AKKQJT9987765433", x: 0.27, y: 0.13, size: 14}, mine("AQ74")}},
		{"a play with my hand gone", noCards, []row{myPlay("88")}},
		{"a low play under a long hand", "4QA/56789TJK table=3", []row{theirs("KJT98765"), {text: "3", x: 0.62, y: 0.34, size: 15}, mine("AQ4")}},
		{"or its second line", unclear + "4QA/56789TJK table=3 or 4QA/356789TJK", []row{theirs("KJT98765"), theirs("3").moved(0, 0.19), mine("AQ4")}},
		{"a short hand with its play under it", "4QA/QK table=JJ", []row{theirs("KQ").moved(0.1, 0.11), theirPlay("JJ").moved(-0.03, 0.08), mine("AQ4")}},
		{"three cards that are no play, in a wide frame", unclear + "4QA/33J", []row{theirs("J33").moved(0, 0.17), mine("AQ4").moved(0, -0.08)}},
		{"the ace held low", "345A2", []row{held("A2345", 0.6)}},
		{"a joker held before a rising hand", "66778822R", []row{held("R66778822", 0.6)}},
		{"a kitty with one card unread", "3489A", []row{kitty("Q").moved(-0.12, 0.08), kitty("9").moved(0.12, 0.08), theirPlay("KK"), mine("A9843")}},
		{"their hand and play, with mine cropped away", noCards, []row{theirs("KQJ8643").moved(-0.1, 0), theirPlay("88").moved(-0.15, 0)}},
		{"two games in one picture", partial, []row{theirs("KQ95").moved(0, -0.1), theirPlay("JJ").moved(0, -0.16), myPlay("88").moved(0, -0.13), theirPlay("77").moved(0, 0.16), mine("AQ4").moved(0, 0.04)}},
		{"raised cards that show whole", "34567889J", []row{{text: "345^^^^6^^^^7^^^^8^^^^89J", x: 0.5, y: 0.75, size: 18, spread: true}}},
		{"a joker after a raised last card", "5889JQB", []row{mine("5^^^^889J^^^^QB")}},
		{"one card left down between raised ones", "336TTQA", []row{mine("^^^^33^^^^6^^^^T^^^^TQA")}},
		{"a play over my hand, with that nearly cropped away", noCards, []row{myPlay("88").moved(0, 0.16), mine("AKQ9753").moved(0, 0.285)}},
		{"the last play in a corner under my hand", unclear + "359K", []row{mine("K953").moved(0, -0.45), mine("2").moved(-0.4, 0)}},
		{"cards laid apart in the middle of the table", unclear + "47QA or 47QA/3589K", []row{{text: "K9853", x: 0.5, y: 0.33, size: 26, spread: true}, mine("AQ74")}},
		{"groups in an order of the player's own", "46688TTTJJJAA", []row{mine("TTTJJJ6688AA4")}},
		{"one pair out of order", unclear + "3366TTQQKK", []row{mine("KKQQ66TT33")}},
		{"four rows that may be hands", partial, []row{
			{text: "87654", x: 0.5, y: 0.1, size: 16}, {text: "K953", x: 0.5, y: 0.32, size: 16}, {text: "J864", x: 0.5, y: 0.54, size: 16}, {text: "AQ74", x: 0.5, y: 0.76, size: 16},
		}},
		{"a play against seventeen cards", unclear + "334556778TJJQKKA2", []row{theirs("KQJT9"), {text: "2AKKQJJT877655433", x: 0.47, y: 0.68, size: 24}}},
		{"a lone play above the foot of the screen", unclear + "4JJJ", []row{{text: "JJJ4", x: 0.5, y: 0.65, size: 16}}},
		{"a hidden middle", partial, []row{mine("AKQ____43")}},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := outcome(asBitmap(plainScene(c.rows...)))
			// A question may offer more than the readings named.
			if got != c.want && (!strings.HasPrefix(c.want, unclear) || !strings.HasPrefix(got, unclear) || !offers(got, c.want)) {
				t.Errorf("read %s, want %s", got, c.want)
			}
		})
	}
}

func offers(question, want string) bool {
	choices := func(text string) []string { return strings.Split(strings.TrimPrefix(text, unclear), " or ") }
	return !slices.ContainsFunc(choices(want), func(c string) bool { return !slices.Contains(choices(question), c) })
}

func TestSuitsAnywhere(t *testing.T) {
	for _, place := range []paint.SuitPlace{paint.Over, paint.After, paint.Before, paint.Lettered, paint.Absent} {
		for _, central := range []bool{false, true} {
			hand := row{text: "2KTT974", x: 0.5, y: 0.75, size: 14}
			check(t, asBitmap(newTable(plainSeed, place, central).lay(hand).Image()), "479TTK2")
		}
	}
}

func TestAStraightWithoutSuitsIsNoCardCounter(t *testing.T) {
	for want, hands := range map[string][]row{
		"6789/35KKA": {theirs("AKK53"), mine("9876")},
		"3456789":    {mine("9876543")},
	} {
		check(t, asBitmap(newTable(plainSeed, paint.Absent, false).lay(hands...).Image()), want)
	}
}

func TestPhotos(t *testing.T) {
	fans := plainTable()
	fans.Skew(0.3)
	fans.lay(held("BJJ999", 0.15), held("33345TTAA", 0.6)).Photograph()
	check(t, asJPEG(fans.Wear(20)), "33345TTAA/999JJB")

	screen := plainTable()
	screen.Skew(0.2)
	screen.lay(kitty("Q_J_9").moved(0, 0.15), mine("2AQ99843")).Photograph()
	check(t, asJPEG(screen.Wear(26)), "34899QA2")
}

func TestATiltedPictureKeepsItsPrint(t *testing.T) {
	table := plainTable().lay(mine("K9753").moved(0, -0.35), mine("AQT874").moved(0, -0.05))
	table.Sentence("NOTHREEANDPAIR", sceneWidth/2, 60, 24, color.White)
	if seen, err := screenshot.Read(asBitmap(tilted(table.Image()))); outcomeOf(seen, err) != "478TQA/3579K" || !seen.UnreadPrint {
		t.Errorf("read %s, with print %t", outcomeOf(seen, err), seen.UnreadPrint)
	}
}

func tilted(img image.Image) image.Image {
	out := image.NewRGBA(img.Bounds())
	sin, cos := math.Sincos(0.2)
	draw.ApproxBiLinear.Transform(out, f64.Aff3{cos, -sin, 50, sin, cos, -75}, img, out.Rect, draw.Src, nil)
	return out
}

func TestALastPlayInATiltedPictureIsNoHand(t *testing.T) {
	check(t, asBitmap(tilted(plainScene(kitty("K28").moved(0, 0.05), myPlay("QJT98")))), screenshot.ErrNoCards.Error())
	check(t, asBitmap(tilted(plainScene(theirs("AK753"), mine("QJT98").moved(0, -0.2)))), "89TJQ/357KA")
}

func TestALoneFanUnderAPuzzlesWordsIsAskedAbout(t *testing.T) {
	table := plainTable().lay(held("BJJ999", 0.6))
	check(t, asBitmap(table.Image()), "999JJB")
	table.Sentence("HOWDOESTHEFARMERWIN", sceneWidth/2, 60, 24, color.White)
	check(t, asBitmap(table.Image()), unclear+"999JJB")
}

func TestDarkFeltAndARedBannerAreNotTheBotsOwn(t *testing.T) {
	table := plainTable()
	table.Clear(color.RGBA{0x0f, 0x45, 0x33, 0xff})
	draw.Draw(table.Image(), image.Rect(200, 200, 600, 230), image.NewUniform(color.RGBA{0xa3, 0x30, 0x3a, 0xff}), image.Point{}, draw.Src)
	check(t, asBitmap(table.lay(theirs("K953"), mine("AQ4")).Image()), "4QA/359K")
}

func TestWhatIsSureOfAHandThatIsCutOff(t *testing.T) {
	_, err := screenshot.Read(must(os.ReadFile("testdata/cut.jpg")))
	partial, ok := errors.AsType[*screenshot.PartialError](err)
	if !ok || !errors.Is(err, screenshot.ErrNoCards) || partial.Mine.String() != "89QA" || partial.Theirs.String() != "579K" {
		t.Errorf("got %#v", err)
	}
}

// TestSkins reads a hand in each of some made-up skins, among panels that look like cards.
func TestSkins(t *testing.T) {
	var score tally
	for seed := range uint64(*skins) {
		table, deck := newTable(seed, paint.Under, false), cards.Deck.Ranks()
		table.skin = table.AnySkin()
		table.Clutter(10, 16)
		table.rng.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		hand := row{text: falling(deck[:4+table.rng.IntN(14)]), x: 0.48, y: 0.75}
		hand.size = min(24, 0.8*sceneWidth/table.skin.Pitch/float64(len(hand.text)+1))
		got, want := outcome(asJPEG(table.lay(hand).Wear(hand.size))), must(cards.ParseHand(hand.text)).String()
		if fault := score.add(got, want); fault != "" {
			t.Logf("skin %d: %s, for %s", seed, fault, want)
		}
	}
	t.Log(score)
	if score.wrong > *skins/50 || 4*score.exact < 3**skins {
		t.Error("want hardly any misread, and most exact")
	}
}

func falling(ranks []cards.Rank) string {
	var text strings.Builder
	for _, r := range slices.Backward(slices.Sorted(slices.Values(ranks))) {
		text.WriteString(r.String())
	}
	return text.String()
}

func TestFormsOfOnePicture(t *testing.T) {
	img := decoded(must(os.ReadFile("testdata/endgame.jpg")))
	encoded := func(encode func(io.Writer, image.Image) error) []byte {
		var file bytes.Buffer
		return must(&file, encode(&file, img)).Bytes()
	}
	for name, file := range map[string][]byte{
		"PNG": encoded(png.Encode),
		"BMP": encoded(bmp.Encode),
		"GIF": encoded(func(w io.Writer, m image.Image) error {
			greys := image.NewPaletted(m.Bounds(), nil) // since the encoder is slow to choose colours
			for grey := range 256 {
				greys.Palette = append(greys.Palette, color.Gray{uint8(grey)})
			}
			greys.Pix = m.(*image.YCbCr).Y[:len(greys.Pix)]
			return gif.Encode(w, greys, nil)
		}),
		"WebP":        must(os.ReadFile("testdata/endgame.webp")),
		"black bars":  asJPEG(framed(img, color.Black, 0.1, 0.3, 0.3)),
		"on its side": asJPEG(turned(img)),
		"upside down": asJPEG(turned(turned(img))),
	} {
		t.Run(name, func(t *testing.T) { check(t, file, "5TTJJQQ/22") })
	}
}

// Dim red ranks leave no blots, and the black ones between them still lie at even steps.
func TestNoCardOfADimHandIsSkipped(t *testing.T) {
	table, at := plainTable(), sight.Spot{X: 200, Y: 330, Size: 24}
	for i, rank := range []cards.Rank{cards.Ace, cards.King, cards.Jack, cards.Nine, cards.Eight, cards.Six, cards.Five, cards.Four, cards.Three} {
		table.Card(table.skin, paint.Card{Rank: rank, Suit: i % 2 * 2}, at.Moved(float64(i)*table.skin.Pitch, 0))
	}
	img := table.Image()
	for i := range img.Pix {
		if i%4 != 3 {
			img.Pix[i] = 55 + img.Pix[i]/6 + img.Pix[i]/50
		}
	}
	check(t, asBitmap(img), "345689JKA")
}

func TestAnUnreadPlayIsNotLeftOut(t *testing.T) {
	img := plainScene(row{text: "KJ953", x: 0.55, y: 0.13, size: 14}, mine("AQ874")).(*image.RGBA)
	check(t, asBitmap(img), "478QA/359JK")
	draw.Draw(img, image.Rect(410, 160, 440, 200), image.NewUniform(color.Gray{225}), image.Point{}, draw.Src)
	check(t, asBitmap(img), partial)
}

func TestCardsUnderABannerAreNotLeftOut(t *testing.T) {
	for name, cover := range map[string]image.Rectangle{
		"the first of theirs": image.Rect(200, 20, 478, 95),
		"the last of mine":    image.Rect(435, 290, 540, 365),
	} {
		img := plainScene(theirs("AKQ9753"), mine("AQ874")).(*image.RGBA)
		draw.Draw(img, cover, image.NewUniform(color.Gray{50}), image.Point{}, draw.Src)
		if got := outcome(asBitmap(img)); got != partial {
			t.Errorf("%s: read %s", name, got)
		}
	}
}

func TestAFingerOverAnEndOfAHandIsNoticed(t *testing.T) {
	for name, finger := range map[string]image.Rectangle{
		"across the last card":  image.Rect(432, 290, 495, sceneHeight),
		"on the last rank only": image.Rect(432, 303, 475, 345),
	} {
		img := plainScene(theirs("AKQ9753"), mine("AQ874")).(*image.RGBA)
		draw.Draw(img, finger, image.NewUniform(color.RGBA{226, 170, 140, 255}), image.Point{}, draw.Src)
		if got := outcome(asBitmap(img)); got != partial {
			t.Errorf("%s: read %s", name, got)
		}
	}
}

func TestAPlayIsNotTakenForAHandThatIsCroppedAway(t *testing.T) {
	check(t, asBitmap(plainScene(theirs("KQ95").moved(0.1, -0.18), theirPlay("JJ").moved(-0.03, -0.18), mine("AQ4"))), partial)
	check(t, asBitmap(plainScene(theirs("KQ95"), theirPlay("JJ").moved(-0.1, 0.4))), screenshot.ErrNoCards.Error())
	check(t, asBitmap(plainScene(row{text: "KQ95", x: 0.7, y: 0.2, size: 40})), screenshot.ErrNoCards.Error())
}

func TestAGreyTableIsNoBar(t *testing.T) {
	img := plainScene(theirs("K953"), mine("AQ4")).(*image.RGBA)
	table := img.RGBAAt(0, 0)
	for i := range len(img.Pix) / 4 {
		if x, y := i%sceneWidth, i/sceneWidth; img.RGBAAt(x, y) == table {
			img.Set(x, y, color.Gray{50})
		}
	}
	check(t, asBitmap(img), "4QA/359K")
}

func TestAJokerWithoutColourIsAskedAbout(t *testing.T) {
	grey := image.NewGray(image.Rect(0, 0, sceneWidth, sceneHeight))
	draw.Draw(grey, grey.Rect, plainScene(mine("RK4")), image.Point{}, draw.Src)
	if got := outcome(asJPEG(grey)); !offers(got, "4KB or 4KR") {
		t.Errorf("read %s", got)
	}
}

func TestRefusals(t *testing.T) {
	whole := must(os.ReadFile("testdata/endgame.jpg"))
	for _, c := range []struct {
		name string
		file []byte
		want error
	}{
		{"nothing", nil, screenshot.ErrUnsupported},
		{"a PDF", []byte("%PDF-1.7\n"), screenshot.ErrUnsupported},
		{"half a JPEG", whole[:len(whole)/2], screenshot.ErrBroken},
		{"a header cut short", whole[:20], screenshot.ErrBroken},
		{"endless scans", slices.Concat(whole, bytes.Repeat([]byte{0xff, 0xda}, 100)), screenshot.ErrBroken},
		{"a byte too many", make([]byte, screenshot.MaxBytes+1), screenshot.ErrTooLarge},
		{"a header that claims 8000 × 5001", []byte("GIF89a\x40\x1f\x89\x13\x00\x00\x00"), screenshot.ErrTooManyPixels},
		{"one pixel", asJPEG(image.NewGray(image.Rect(0, 0, 1, 1))), screenshot.ErrNoCards},
		{"one column", asJPEG(image.NewGray(image.Rect(0, 0, 1, 3000))), screenshot.ErrNoCards},
	} {
		if _, err := screenshot.Read(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, err, c.want)
		}
	}
}

func TestRequestFollowsTheTurn(t *testing.T) {
	reading := screenshot.Reading{Mine: cards.Of(cards.Four, 1), Theirs: cards.Of(cards.King, 2), Table: cards.Of(cards.Nine, 1), TheirTurn: true}
	got, ok := reading.Request()
	want := parser.Cast{Roles: [cards.MaxSeats]parser.Role{parser.Opponent, parser.Me}, Asker: 1, HasAsker: true}
	if !ok || got.Position.String() != "KK/4 table=9" || got.Cast != want {
		t.Errorf("got %v with %+v", got.Position, got.Cast)
	}
}

// Tests of the commands and the bot read these files too.
func TestPaintedFiles(t *testing.T) {
	for _, c := range []struct {
		name, want, print string
		rows              []row
	}{
		{name: "endgame", want: "5TTJJQQ/22", rows: []row{theirs("22"), mine("QQJJTT5")}},
		{name: "hand", want: "34567799KKKB", rows: []row{kitty("K73"), mine("BKKK99776543")}},
		{name: "doubt", want: unclear + "4QA/59K or 4QA", rows: []row{theirs("K95").moved(-0.12, 0), mine("AQ4")}},
		{name: "whose", want: unclear + "59QK", rows: []row{{text: "KQ95", x: 0.7, y: 0.33, size: 40}}},
		{name: "empty", want: screenshot.ErrNoCards.Error()},
		{name: "cut", want: partial, rows: []row{theirs("K975"), mine("AQ9863").moved(0.475, 0)}},
		{name: "puzzle", want: "33345TTAA/999JJB", print: "NO THREE AND PAIR", rows: []row{held("BJJ999", 0.25), held("33345TTAA", 0.62)}},
		{
			name: "three", want: unclear + "47QA/68J/59K or 68J/59K/47QA turn=2 or 59K/47QA/68J turn=1 or 47QA",
			rows: []row{theirs("K95").moved(-0.4, 0), theirs("J86").moved(0.15, 0), mine("AQ74")},
		},
	} {
		name := "testdata/" + c.name + ".jpg"
		if *update {
			table := plainTable().lay(c.rows...)
			table.Sentence(strings.ReplaceAll(c.print, " ", ""), sceneWidth/2, 20, 24, color.White)
			must(name, os.WriteFile(name, asJPEG(table.Image()), 0o600))
		}
		seen, err := screenshot.Read(must(os.ReadFile(name)))
		if got := outcomeOf(seen, err); got != c.want || seen.UnreadPrint != (c.print != "") {
			t.Errorf("%s: read %s, with print %t", c.name, got, seen.UnreadPrint)
		}
	}
}

func FuzzRead(f *testing.F) {
	small := shrunk(plainScene(theirs("R2"), mine("KT3")), 400)
	var file bytes.Buffer
	f.Add(must(&file, png.Encode(&file, small)).Bytes())
	f.Add(asJPEG(small))
	// In a bitmap a changed byte is a changed pixel, which gets past the decoder.
	grey, bitmap := image.NewGray(image.Rect(0, 0, 140, 190)), new(bytes.Buffer)
	draw.Draw(grey, grey.Rect, small, image.Pt(150, 20), draw.Src)
	f.Add(must(bitmap, bmp.Encode(bitmap, grey)).Bytes())
	f.Add(must(os.ReadFile("testdata/endgame.webp")))
	f.Add(must(os.ReadFile("testdata/lossless.webp")))
	f.Fuzz(func(t *testing.T, file []byte) {
		reading, err := screenshot.Read(file)
		readings := []screenshot.Reading{reading}
		if doubt, ok := errors.AsType[*screenshot.DoubtError](err); ok {
			readings = doubt.Choices
		} else if err != nil {
			return
		}
		for _, r := range readings {
			_, position := r.Request()
			if r.Mine == 0 || r.Mine.Len() > cards.MaxHand || position != (r.Theirs != 0 || r.Three.Next != 0) {
				t.Errorf("impossible reading %+v", r)
			}
		}
	})
}

func ExampleRead() {
	file, err := os.ReadFile("testdata/endgame.jpg")
	if err != nil {
		panic(err)
	}
	fmt.Println(screenshot.Read(file))
	// Output: 5TTJJQQ/22 <nil>
}
