package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/canju/canju/bot/internal/telegram/fakeapi"
)

// buildFaulty builds, in a folder, a bot whose searches panic on their helper threads.
// Only those threads ask whether their core is wanted, so the panic is put there.
func (d *driver) buildFaulty(folder string) (binary string) {
	const source, function = "bot/internal/queue/cores.go", "Wanted() bool {"
	binary, changed, overlay := filepath.Join(folder, "canju"), filepath.Join(folder, "cores.go"), filepath.Join(folder, "overlay.json")
	for path, content := range map[string][]byte{
		changed: bytes.Replace(must(os.ReadFile(source)), []byte(function), []byte(function+`panic("out of order");`), 1),
		overlay: fmt.Appendf(nil, `{"Replace": {%q: %q}}`, source, changed),
	} {
		must(path, os.WriteFile(path, content, 0o600))
	}
	if out, err := exec.Command("go", "build", "-overlay", overlay, "-o", binary, "./cmd/canju").CombinedOutput(); err != nil {
		d.Fatalf("go build: %v\n%s", err, out)
	}
	return binary
}

// helperPanics sends hard positions to the bot of buildFaulty, one at a time so that a core is free for a helper.
func helperPanics(s *scene) func() {
	const positions = 8
	return func() {
		for user := range int64(positions) {
			k, _ := say(hopeless(s.rng)).timed(s.Private(100 + user))
			s.want(k == apology, "the sender of a search that panics gets an apology")
		}
		s.bot.AwaitOutput(fmt.Sprintf(`(?s)(a search thread panicked.*){%d}`, positions)) // the log comes through a pipe
		s.note("%d searches panicked", positions)
	}
}

// crashes kills the bot whenever it is at work on one update, as a crash that the
// update causes would. Two others are in hand at the first two kills, held up by an outage.
func crashes(d *driver) {
	s := d.open("CANJU_TIMEOUT=1m")
	defer s.abandon()
	s.Fail(func(c fakeapi.Call) fakeapi.Fault { return fakeapi.Fault{Drop: c.Int("chat_id") > 1} })
	poisoner := s.Private(1)
	waiting := poisoner.Ask(hopeless(s.rng))
	others := []*fakeapi.Person{s.Private(2), s.Private(3)}
	for _, p := range others {
		p.Say(twoHands(s.rng))
	}
	for kill := range 3 {
		s.bot.AwaitOutput("serving")
		time.Sleep(1500 * time.Millisecond)
		if s.bot.Kill(); kill == 1 {
			s.Fail(nil)
		}
		s.bot.Start()
	}
	word := poisoner.Until("跳过")
	s.settle()
	lost := slices.DeleteFunc(others, func(p *fakeapi.Person) bool { return s.finals(p.ID) == 1 })
	d.Logf("crashes     after three kills its sender is told %q; %d others lost", word.Text, len(lost))
	if len(lost) > 0 || strings.Count(s.bot.Output(), "set aside") != 1 || word.ID != waiting.ID {
		d.Errorf("crashes: not exactly one update was set aside, or its waiting message stays:\n%s", s.bot.Output())
	}
}
