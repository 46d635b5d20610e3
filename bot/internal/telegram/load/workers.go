package main

import (
	"strings"
	"time"

	"github.com/canju/canju/bot/internal/telegram/fakeapi"
)

// killWorkers keeps two workers busy with hard positions, and kills one and then
// the other in mid-search. Each position must still get its answer, its timeout
// or, since they come faster than two workers can take them, "busy".
func (f faults) killWorkers(t *trial, lasts time.Duration) int {
	const positions, firstUser = 12, 500_000
	var workers []*fakeapi.Process
	for range 2 {
		w := t.Run([]string{t.d.Bot, "worker"}, "CANJU_NATS_URL="+f.NATS, "CANJU_WORKERS=1")
		defer w.Stop()
		workers = append(workers, w)
	}
	t.bot.AwaitOutput(`(?s)a worker joined.*a worker joined`)
	var hard tally
	rng := t.d.random(4)
	pace(positions, positions/lasts.Seconds(), func(i int) func() {
		if i%4 == 3 {
			workers[i/4%2].Restart()
		}
		r := say(hopeless(rng))
		return func() { hard.add(r.timed(t.Private(int64(firstUser + i)))) }
	})
	retries := strings.Count(t.bot.Output(), "trying another")
	t.d.Logf("workers  hard: %v; %d retried, %.0f searched locally", &hard, retries, t.metric("canju_local_fallbacks_total"))
	if hard.kinds[answer]+hard.kinds[timeout]+hard.kinds[busy] != positions || retries == 0 {
		t.d.Errorf("a killed worker cost a reply, or no kill met a search")
	}
	return 0
}
