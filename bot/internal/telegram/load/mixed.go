package main

import (
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/canju/canju/bot/internal/telegram/fakeapi"
	"github.com/canju/canju/config"
)

const (
	mostWait    = 200 * time.Millisecond // for an easy request, at the 99th percentile
	memoryAbove = 150                    // MiB beyond CANJU_MEMORY
)

type mixed struct {
	Users     int           `default:"1000"`
	Requests  int           `default:"10000"`
	Rate      float64       `default:"22" help:"Requests a second."`
	Hard      float64       `default:"0.05" help:"The share of hopeless positions."`
	Games     float64       `default:"0.02" help:"The share that also begins a coached game, a puzzle or /play, or sends a picture."`
	Memory    string        `default:"512MiB" help:"The bot's CANJU_MEMORY."`
	Timeout   time.Duration `default:"10s" help:"The bot's CANJU_TIMEOUT."`
	Unlimited bool          `help:"Lift Telegram's sending limits, in the bot and in the fake."`
}

func (m mixed) Run(d *driver) error {
	var budget config.Bytes
	if err := budget.UnmarshalText([]byte(m.Memory)); err != nil {
		return err
	}
	settings := []string{"CANJU_MEMORY=" + m.Memory, "CANJU_TIMEOUT=" + m.Timeout.String()}
	if m.Unlimited {
		settings = append(settings, unlimitedSending, unlimitedUsers)
	}
	s := d.open(settings...)
	defer s.close()
	if !m.Unlimited {
		s.Fail(fakeapi.SendingLimits())
	}
	before := s.goroutines()
	m.send(s)
	peak, after := s.peakMemory(), s.goroutines()
	d.Logf("peak memory at the end: %d MiB; goroutines: %d before, %d after; CPU: %.0f s; 429s: %.0f", peak, before, after,
		s.metric("process_cpu_seconds_total"), s.metric(`canju_telegram_errors_total{cause="rate_limited"}`))
	d.Logf("database: %d bytes a request", s.databaseBytes()/int64(m.Requests))
	if peak > int(budget>>20)+memoryAbove {
		d.Errorf("memory is over its budget")
	}
	if after > before {
		_ = must(os.FindProcess(s.bot.PID())).Signal(syscall.SIGQUIT) // it lists them as it ends
		s.bot.Wait()
		d.Errorf("a goroutine is left over:\n%s", s.bot.Output())
	}
	return nil
}

// send has users take turns. Each waits for a reply before their next request, so every reply has one owner.
func (m mixed) send(s *stage) {
	idle := make(chan *fakeapi.Person, m.Users)
	for id := range m.Users {
		idle <- s.Private(int64(id + 1))
	}
	var easies, hards, games tally
	picture := s.d.screenshot()
	var playing sync.WaitGroup
	began := time.Now()
	pace(m.Requests, m.Rate, func(i int) func() {
		r, counts, p := easy(s.rng), &easies, <-idle
		if s.rng.Float64() < m.Hard {
			r, counts = say(hopeless(s.rng)), &hards
		}
		switch i + 1 {
		case m.Requests / 10:
			s.d.Logf("peak memory after %d requests: %d MiB", i+1, s.peakMemory())
		case m.Requests:
			s.d.Logf("sent %.0f requests a second", float64(i)/time.Since(began).Seconds())
		}
		if s.rng.Float64() < m.Games {
			player, seed := s.Private(int64(m.Users+1+i)), s.rng.Uint64()
			playing.Go(func() { s.playAWhile(player, picture, seed, &games) })
		}
		return func() {
			defer func() { idle <- p }()
			k, took := r.timed(p)
			if counts.add(k, took); k == other {
				s.d.Logf("unexpected, as the last of: %v", s.Shown(p.Chat))
			}
		}
	})
	playing.Wait()
	s.settle()
	replies := len(s.Calls("answerInlineQuery"))
	for id := range m.Users {
		replies += s.finals(int64(id + 1))
	}
	s.d.Logf("easy: %v\nhard: %v\nsteps of games and pictures: %v\nfinal replies: %d", &easies, &hards, &games, replies)
	if replies != m.Requests || hards.kinds[answer]+hards.kinds[timeout]+hards.kinds[busy] != len(hards.times) {
		s.d.Errorf("not every request has exactly one answer, timeout or \"busy\"")
	}
	if hards.percentile(100) > 3*m.Timeout {
		s.d.Errorf("a hard request took over three timeouts")
	}
	if games.kinds[apology] > 0 {
		s.d.Errorf("a game or a picture met a fault:\n%s", s.bot.Output())
	}
	if !easies.allAnswered() || easies.percentile(99) > mostWait {
		s.d.Errorf("easy requests are not all answered, or 99%% of them not within %v", mostWait)
	}
}

// playAWhile sends a picture, or begins a game and presses a few of its buttons at random.
func (s *stage) playAWhile(p *fakeapi.Person, picture []byte, seed uint64, steps *tally) {
	rng, presses := rand.New(rand.NewPCG(seed, 0)), 4
	switch rng.IntN(4) {
	case 0:
		steps.add(sendFile(picture).timed(p))
		return
	case 1:
		p.Press(say(twoHands(rng))(p), "跟着打")
	case 2:
		steps.add(say("/puzzle").timed(p))
	default:
		steps.add(say("/play").timed(p))
	}
	for range presses {
		time.Sleep(time.Second)
		shown := s.Shown(p.Chat)
		m := shown[len(shown)-1]
		buttons := slices.DeleteFunc(slices.Concat(m.Buttons...), func(b fakeapi.Button) bool { return b.Data == nil })
		if len(buttons) == 0 {
			continue
		}
		began := time.Now()
		notice := s.Answer(p.Tap(m, *buttons[rng.IntN(len(buttons))].Data))
		steps.add(kindOf(fakeapi.Message{Text: notice.Params["text"]}), notice.At.Sub(began))
	}
}
