package main

import (
	"strings"
	"time"

	"github.com/canju/canju/bot/internal/telegram/fakeapi"
)

// killWorkers sends hard positions no faster than two workers can take them, and kills
// both, twice, in mid-search. Each position must still get its answer or its timeout.
func (f faults) killWorkers(t *trial, _ time.Duration) int {
	const positions, perSecond, firstUser = 8, 0.6, 500_000
	var workers []*fakeapi.Process
	for range 2 {
		w := t.Run([]string{t.d.Bot, "worker"}, "CANJU_NATS_URL="+f.NATS, "CANJU_WORKERS=1")
		defer w.Stop()
		workers = append(workers, w)
	}
	t.bot.AwaitOutput(`(?s)a worker joined.*a worker joined`)
	var hard tally
	rng := t.d.random(4)
	pace(positions, perSecond, func(i int) func() {
		if i%5 == 1 {
			workers[0].Restart()
			workers[1].Restart()
		}
		r := say(hopeless(rng))
		return func() { hard.add(r.timed(t.Private(int64(firstUser + i)))) }
	})
	retries := strings.Count(t.bot.Output(), "trying another")
	t.d.Logf("workers  hard: %v; %d retried, %.0f searched locally", &hard, retries, t.metric("canju_local_fallbacks_total"))
	if hard.kinds[answer]+hard.kinds[timeout] != positions || retries == 0 {
		t.d.Errorf("a killed worker cost a reply, or no kill met a search")
	}
	return 0
}
