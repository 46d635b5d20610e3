package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/canju/canju/bot/internal/telegram/fakeapi"
)

const (
	unlimitedSending = "CANJU_SEND_RATE=0"
	unlimitedUsers   = "CANJU_USER_LIMIT=0"
)

// stage is one bot with its own Telegram and data folder.
type stage struct {
	*fakeapi.Server
	bot     *fakeapi.Process
	d       *driver
	rng     *rand.Rand // for the goroutine that opened the stage
	dataDir string
}

// open starts the bot, and waits until it answers.
func (d *driver) open(settings ...string) *stage { return d.openBinary(d.Bot, settings...) }

func (d *driver) openBinary(binary string, settings ...string) *stage {
	s := &stage{Server: fakeapi.New(d), d: d, rng: d.random(0)}
	s.Patience = 3 * time.Minute
	var err error
	if s.dataDir, err = os.MkdirTemp("", "canju-load"); err != nil {
		d.Fatalf("%v", err)
	}
	own := []string{"CANJU_DATA_DIR=" + s.dataDir, "CANJU_METRICS_LISTEN=127.0.0.1:0"}
	s.bot = s.Run([]string{binary, "serve"}, slices.Concat(own, settings, d.Set)...)
	s.Await("setMyCommands")
	return s
}

func (s *stage) close() {
	if status := s.bot.Stop(); status != 0 {
		s.d.Errorf("the bot ended with status %d:\n%s", status, s.bot.Output())
	}
	s.Close()
	_ = os.RemoveAll(s.dataDir)
}

// abandon is close without waiting for what the bot has in hand.
func (s *stage) abandon() {
	s.bot.Kill()
	s.Close()
	_ = os.RemoveAll(s.dataDir)
}

// pace calls next n times at an even rate, runs each job that it gives in the background, and waits for them all.
func pace(n int, perSecond float64, next func(i int) (job func())) {
	var jobs sync.WaitGroup
	began := time.Now()
	for i := range n {
		time.Sleep(time.Until(began.Add(time.Duration(float64(i) / perSecond * float64(time.Second)))))
		jobs.Go(next(i))
	}
	jobs.Wait()
}

// settle waits until the bot has answered every update.
func (s *stage) settle() {
	s.AwaitConfirmed()
	for began := time.Now(); s.metric("canju_updates_pending") > 0; time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > s.Patience {
			s.d.Fatalf("updates are still pending:\n%s", s.bot.Output())
		}
	}
}

// goroutines counts those of an idle bot whose only connection to Telegram is its poll.
func (s *stage) goroutines() int {
	// Whenever it is idle, the bot makes puzzles in advance.
	for began, used := time.Now(), -1.0; time.Since(began) < s.Patience; time.Sleep(time.Second) {
		before := used
		if used = s.metric("process_cpu_seconds_total"); used-before < 0.05 {
			break
		}
	}
	s.HangUp()
	s.Push("poll", fakeapi.Object{}) // it is ignored, and confirmed once the poll is open again
	s.AwaitConfirmed()
	time.Sleep(200 * time.Millisecond)
	fewest := math.Inf(1)
	for range 200 { // gathering the metrics takes some of its own
		fewest = min(fewest, s.metric("go_goroutines"))
	}
	return int(fewest)
}

func (s *stage) metric(name string) float64 {
	response, err := http.Get(s.bot.Address("CANJU_METRICS_LISTEN") + "/metrics")
	if err != nil {
		s.d.Fatalf("%v", err)
	}
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	return s.figure(name, page, err)
}

// peakMemory is the most that the bot has ever had resident, in MiB.
func (s *stage) peakMemory() int {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.bot.PID()))
	return int(s.figure("VmHWM:", status, err)) >> 10
}

// databaseBytes is the size of a backup, which leaves out the write-ahead log.
func (s *stage) databaseBytes() int64 {
	to := filepath.Join(s.dataDir, "backup.db")
	backup := s.Run([]string{s.d.Bot, "backup", to}, "CANJU_DATA_DIR="+s.dataDir)
	backup.Wait()
	file, err := os.Stat(to)
	if err != nil {
		s.d.Fatalf("no backup: %s", backup.Output())
	}
	return file.Size()
}

// figure reads the number after a name that begins a line.
func (s *stage) figure(name string, text []byte, err error) float64 {
	found := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(name) + `\s+([\d.e+]+)`).FindSubmatch(text)
	if found == nil {
		s.d.Fatalf("cannot read %s: %v", name, err)
	}
	n, _ := strconv.ParseFloat(string(found[1]), 64)
	return n
}
