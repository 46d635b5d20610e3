package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/canju/canju/bot/internal/telegram/fakeapi"
	"github.com/canju/canju/config"
)

const (
	mostAnalysis            = 2 * time.Second
	firstOwn, firstOutsider = 1_000, 1_000_000 // ids of users
)

// scenarios puts a new bot through each kind of heavy use, while outsiders go on asking easy things.
type scenarios struct {
	Only    []string      `help:"Run only those whose names begin so."`
	Memory  config.Bytes  `default:"512MiB" help:"The bot's CANJU_MEMORY."`
	Timeout time.Duration `default:"2s" help:"The bot's CANJU_TIMEOUT."`
	Rate    float64       `default:"15" help:"Requests a second from outsiders."`
	Samples int           `default:"200" help:"Repeat each scenario until outsiders have sent this many easy positions."`
	Least   time.Duration `default:"4s" help:"How long the outsiders go on, if a scenario is over sooner."`
}

// scenario is one kind of heavy use. Prepare makes its inputs, and gives the function that plays it.
type scenario struct {
	name      string
	prepare   func(*scene) (play func())
	unlimited bool // with Telegram's sending limits lifted
	patient   bool // with twice the timeout
	faulty    bool // on the bot of buildFaulty
}

// scene is the stage of a scenario, with what became of its own requests.
type scene struct {
	*stage
	timeout  time.Duration
	requests tally
	users    int64
	notes    []string
}

// outsiders is what became of the requests of those who have no part in a scenario.
type outsiders struct{ easies, analyses, pictures tally }

func (c scenarios) Run(d *driver) error {
	var easies tally
	for _, one := range []scenario{
		{name: "progressive", prepare: hugeProgressive},
		{name: "photos", prepare: ordinaryPhotos, patient: true},
		{name: "files", prepare: largeFiles},
		{name: "noise", prepare: noisyPictures},
		{name: "dots", prepare: dottedPictures},
		{name: "presses", prepare: groupPresses},
		{name: "hidden", prepare: hiddenDeals},
		{name: "longer", prepare: longerSearches},
		{name: "backlog", prepare: backlog, unlimited: true},
		{name: "crowd", prepare: crowdBacklog},
		{name: "held", prepare: heldGroups},
		{name: "uploads", prepare: stalledUploads},
		{name: "forget", prepare: forgetMidSearch},
		{name: "panic", prepare: helperPanics, faulty: true},
	} {
		if !chosen(c.Only, one.name) {
			continue
		}
		for _, took := range c.measure(d, one) {
			easies.add(answer, took)
		}
	}
	d.Logf("all easy positions: %v", &easies)
	if chosen(c.Only, "crashes") {
		crashes(d)
	}
	return nil
}

// measure plays a scenario until there are enough samples, and gives the times of the easy positions.
func (c scenarios) measure(d *driver, one scenario) []time.Duration {
	if one.patient {
		c.Timeout *= 2
	}
	binary := d.Bot
	if one.faulty {
		folder := must(os.MkdirTemp("", "canju-load"))
		defer os.RemoveAll(folder)
		binary = d.buildFaulty(folder)
	}
	var o outsiders
	peak := 0
	for round := uint64(0); round == 0 || len(o.easies.times) < c.Samples; round++ {
		peak = max(peak, c.play(d, one, binary, round, &o))
	}
	d.Logf("%-11s %d MiB; %d easy: median %v, 99th percentile %v; /analyze at worst %v; a photo %v", one.name, peak, len(o.easies.times),
		o.easies.percentile(50), o.easies.percentile(99), o.analyses.percentile(100), o.pictures.percentile(100))
	switch {
	case peak > int(c.Memory>>20)+memoryAbove:
		d.Errorf("%s: memory is over its budget", one.name)
	case !o.easies.allAnswered() || o.easies.percentile(99) > mostWait || o.analyses.kinds[busy] > 0 || o.analyses.percentile(100) > mostAnalysis:
		d.Errorf("%s: outsiders were refused or kept waiting: %v; /analyze: %v", one.name, &o.easies, &o.analyses)
	case o.pictures.percentile(100) > 3*c.Timeout || o.pictures.kinds[answer]+o.pictures.kinds[busy] < len(o.pictures.times):
		d.Errorf("%s: outsiders' photos got no answer or \"busy\" in time: %v", one.name, &o.pictures)
	}
	return o.easies.times
}

// play plays a scenario once on a new bot, and gives its peak memory in MiB.
func (c scenarios) play(d *driver, one scenario, binary string, round uint64, o *outsiders) int {
	settings := []string{fmt.Sprint("CANJU_MEMORY=", int64(c.Memory)), fmt.Sprint("CANJU_TIMEOUT=", c.Timeout), "CANJU_LISTEN=127.0.0.1:0"}
	if one.unlimited {
		settings = append(settings, unlimitedSending)
	}
	s := &scene{stage: d.openBinary(binary, settings...), timeout: c.Timeout}
	defer s.abandon() // a group's messages may wait minutes for its sending limit
	s.Patience = time.Minute
	if !one.unlimited {
		s.Fail(fakeapi.SendingLimits())
	}
	play, over := one.prepare(s), make(chan struct{})
	var asking sync.WaitGroup
	asking.Go(func() { c.ask(s.stage, d.random(100+round), over, o) })
	least := time.After(c.Least)
	func() {
		defer asking.Wait()
		defer close(over)
		play()
		<-least
	}()
	d.Logf("  its own: %v %s", &s.requests, strings.Join(s.notes, "; "))
	if s.requests.percentile(100) > 3*c.Timeout || s.requests.kinds[apology] > 0 {
		d.Errorf("%s: a request failed, or took over three timeouts", one.name)
	}
	return s.peakMemory()
}

// ask sends easy positions and now and then /analyze or a photo, each from a new user, until over is closed.
func (c scenarios) ask(s *stage, rng *rand.Rand, over <-chan struct{}, o *outsiders) {
	var asking sync.WaitGroup
	defer asking.Wait()
	tick := time.Tick(time.Duration(float64(time.Second) / c.Rate))
	for i := 0; ; i++ {
		select {
		case <-over:
			return
		case <-tick:
		}
		r, counts, p := say(twoHands(rng)), &o.easies, s.Private(int64(firstOutsider+i))
		switch i % 30 {
		case 2, 17:
			r, counts = say("/analyze "+deal(rng, 17)[0]), &o.analyses
		case 7:
			r, counts = sendFile(s.d.screenshot()), &o.pictures
		}
		asking.Go(func() { counts.add(r.timed(p)) })
	}
}

// together has n new users each make a request at once, and waits for them all.
func (s *scene) together(n int, next func(i int) request) {
	var all sync.WaitGroup
	for i := range n {
		s.users++
		r, p := next(i), s.Private(firstOwn+s.users)
		all.Go(func() { s.requests.add(r.timed(p)) })
	}
	all.Wait()
}

func (s *scene) note(format string, args ...any) {
	s.notes = append(s.notes, fmt.Sprintf(format, args...))
}

// want fails the run unless something holds.
func (s *scene) want(holds bool, what string) {
	if !holds {
		s.d.Errorf("it does not hold that %s: %v", what, &s.requests)
	}
}
