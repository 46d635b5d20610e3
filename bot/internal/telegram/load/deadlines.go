package main

import (
	"context"
	"errors"
	"image"
	"image/color/palette"
	"image/gif"
	"io"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"strings"
	"time"

	"golang.org/x/image/bmp"

	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/render"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/explain"
	"github.com/canju/canju/engine/match"
	"github.com/canju/canju/engine/puzzle"
	"github.com/canju/canju/engine/robot"
	"github.com/canju/canju/engine/sample"
	"github.com/canju/canju/engine/solve"
	"github.com/canju/canju/engine/strength"
	"github.com/canju/canju/parser/screenshot"
)

const mostOverrun = 50 * time.Millisecond

// deadlines runs each kind of job in this process, on hard inputs and under deadlines that fall all through its work.
type deadlines struct {
	Runs int      `default:"24" help:"Deadlines for each kind of job."`
	Only []string `help:"Run only the kinds whose names begin so."`
}

// jobKind is a kind of work. Prepare makes the nth input, and gives the job on it.
type jobKind struct {
	name    string
	longest time.Duration // deadlines run from nothing to this
	prepare func(n int) func(context.Context)
}

func (c deadlines) Run(d *driver) error {
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), 10)) // as the bot sets it for two workers
	for _, k := range append(d.searchKinds(), d.pictureKinds()...) {
		if !chosen(c.Only, k.name) {
			continue
		}
		var worst time.Duration
		cut := 0
		for n := range c.Runs {
			job := k.prepare(n)
			runtime.GC()
			share := float64(n) / float64(c.Runs)
			deadline := time.Now().Add(50*time.Microsecond + time.Duration(share*share*float64(k.longest)))
			ctx, cancel := context.WithDeadline(context.Background(), deadline)
			if job(ctx); time.Since(deadline) > 0 {
				worst, cut = max(worst, time.Since(deadline)), cut+1
			}
			cancel()
		}
		d.Logf("%-28s %2d of %d runs reached their deadline; the worst ran on for %v", k.name, cut, c.Runs, worst.Round(100*time.Microsecond))
		// A picture that could not be decoded in time is given up before its deadline.
		if worst > mostOverrun || cut == 0 && !strings.HasPrefix(k.name, "picture") {
			d.Errorf("%s: no run was cut short, or one ran on for over %v", k.name, mostOverrun)
		}
	}
	return nil
}

func chosen(only []string, name string) bool {
	return only == nil || slices.ContainsFunc(only, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// wildHands have four wild cards, of the rank that ends each, and long runs to use them in.
func wildHands() []string {
	return []string{"33445566778899TJ2222", "333444555666789T2222", "456789TJQKA2BR443333", "3334445556667779TTTT", "345689TJQQKKAA2B7777"}
}

// wildDeal is a whole deal whose mover has one of wildHands, with the other hands open or hidden.
func wildDeal(rng *rand.Rand, hidden bool) string {
	hands := wildHands()
	mine := hands[rng.IntN(len(hands))]
	rest := strings.Repeat("3456789TJQKA2", 4) + "BR"
	for _, card := range mine {
		rest = strings.Replace(rest, string(card), "", 1)
	}
	others := []byte(rest)
	rng.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	rules := " wild=" + mine[len(mine)-1:] + bans(rng)
	if hidden {
		return mine + "/?17/?17 unseen=" + rest + rules
	}
	return mine + "/" + string(others[:17]) + "/" + string(others[17:]) + rules
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// played is the nth game after so many greedy moves, or at its end.
func played(n, moves int) *match.Match {
	m := match.New(uint64(n))
	for m.Moves() < moves && m.Phase() != match.Over {
		_ = m.Apply(m.Turn(), robot.Player{Style: robot.Greedy}.Move(context.Background(), m.View(m.Turn())))
	}
	return m
}

func (d *driver) searchKinds() []jobKind {
	rng, s := d.random(5), solve.New(solve.Options{Threads: 2})
	search := func(name string, job func(context.Context, cards.Position)) jobKind {
		return jobKind{name, 500 * time.Millisecond, func(n int) func(context.Context) {
			p := must(cards.ParsePosition([]string{hopeless(rng), wildDeal(rng, false)}[n%2]))
			return func(ctx context.Context) { job(ctx, p) }
		}}
	}
	analysis := func(name string, decks strength.Decks, hand func(n int) (cards.Counts, cards.Rules)) jobKind {
		return jobKind{name, 100 * time.Millisecond, func(n int) func(context.Context) {
			counts, rules := hand(n)
			return func(ctx context.Context) { _, _ = must(strength.NewHand(counts, decks, rules)).AnalyzeContext(ctx) }
		}}
	}
	return []jobKind{
		search("answer", func(ctx context.Context, p cards.Position) { s.Explain(ctx, p, time.Second) }),
		search("every play", func(ctx context.Context, p cards.Position) { s.Choices(ctx, p) }),
		search("hints", func(ctx context.Context, p cards.Position) { explain.Hints(ctx, s, p) }),
		search("reason", func(ctx context.Context, p cards.Position) { explain.Why(ctx, s, p, p.Plays()[0]) }),
		{"estimate", 500 * time.Millisecond, func(int) func(context.Context) {
			h := must(must(cards.ParseDeal(wildDeal(rng, true))).Hidden())
			return func(ctx context.Context) { sample.Run(ctx, s, h, sample.Options{}) }
		}},
		analysis("analysis, wild cards", strength.OneDeck, func(int) (cards.Counts, cards.Rules) {
			p := must(cards.ParsePosition(wildDeal(rng, false)))
			return p.Mover().Counts(), p.Rules
		}),
		analysis("analysis, two decks", strength.TwoDecks, func(n int) (counts cards.Counts, _ cards.Rules) {
			for i := range 33 {
				counts[i%(5+n%9)]++
			}
			return counts, cards.Rules{}
		}),
		{"puzzle", 200 * time.Millisecond, func(n int) func(context.Context) {
			return func(ctx context.Context) { _, _ = puzzle.Make(ctx, puzzle.Hardest, uint64(n)) }
		}},
		{"robot", 30 * time.Millisecond, func(n int) func(context.Context) {
			m := played(n, 12+n%12)
			return func(ctx context.Context) { robot.Player{}.Move(ctx, m.View(m.Turn())) }
		}},
		{"review", 500 * time.Millisecond, func(n int) func(context.Context) {
			m := played(n, 1000)
			return func(ctx context.Context) { robot.Player{}.Review(ctx, m, 0) }
		}},
		{"drawing", 20 * time.Millisecond, func(int) func(context.Context) {
			// Singles alone make the longest line.
			p := must(cards.ParsePosition("3344556677889TTJJQQK/3344556677889TTJJQQK"))
			var line []cards.Step
			for at, over := p, false; !over; _, over = at.Winner() {
				plays := at.Plays()
				line, at = append(line, cards.Step{Seat: at.Turn, Play: plays[0]}), at.Apply(plays[0])
			}
			return func(context.Context) { must(render.Line(text.Simplified, endgame.Mine(p), line)) }
		}},
	}
}

// checkMemory reads a picture while the collector runs all the time, and compares the most that is live with what is reserved.
func (d *driver) checkMemory(name string, file []byte) {
	live := func() int64 {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		return int64(sample[0].Value.Uint64())
	}
	defer debug.SetGCPercent(debug.SetGCPercent(1))
	runtime.GC()
	before, most := live(), int64(0)
	reading, done := context.WithCancel(context.Background())
	go func() {
		defer done()
		_, _ = screenshot.Read(file)
	}()
	for ; reading.Err() == nil; time.Sleep(time.Millisecond) {
		most = max(most, live()-before)
	}
	reserved := must(screenshot.Memory(context.Background(), file))
	d.Logf("%-28s holds %d MiB of the %d reserved", "picture, "+name, most>>20, reserved>>20)
	if most>>20 > reserved>>20 {
		d.Errorf("%s: it holds more than is reserved", name)
	}
}

func (d *driver) pictureKinds() []jobKind {
	picture := func(name string, longest time.Duration, draw func() []byte) jobKind {
		var file []byte
		return jobKind{"picture, " + name, longest, func(int) func(context.Context) {
			if file == nil {
				file = draw()
				d.checkMemory(name, file)
			}
			return func(ctx context.Context) {
				if _, err := screenshot.ReadContext(ctx, file); errors.Is(err, screenshot.ErrBroken) {
					d.Errorf("%s: %v", name, err)
				}
			}
		}}
	}
	return []jobKind{
		picture("fine noise", time.Second, func() []byte { return asJPEG(noise(d.random(6), 1)) }),
		picture("coarse noise", time.Second, func() []byte { return asJPEG(noise(d.random(6), 4)) }),
		picture("dots", time.Second, func() []byte { return asPNG(dots()) }),
		picture("stripes", time.Second, func() []byte { return asPNG(stripes()) }),
		picture("progressive", 2*time.Second, func() []byte { return progressive(4600, 3400, halfColour) }),
		picture("40 MP JPEG", time.Second, func() []byte { return asJPEG(d.enlarged(7300, 5470)) }),
		picture("GIF", time.Second, func() []byte {
			return encoded(func(w io.Writer) error {
				return gif.Encode(w, image.NewPaletted(image.Rect(0, 0, 7300, 5470), palette.Plan9), nil)
			})
		}),
		picture("BMP", 300*time.Millisecond, func() []byte {
			return encoded(func(w io.Writer) error { return bmp.Encode(w, image.NewGray(image.Rect(0, 0, 5000, 4000))) })
		}),
		picture("WebP", 2*time.Second, func() []byte { return plainWebP(4000, 3500) }),
		picture("16-bit PNG", time.Second, func() []byte { return asPNG(image.NewNRGBA64(image.Rect(0, 0, 4000, 3000))) }),
	}
}
