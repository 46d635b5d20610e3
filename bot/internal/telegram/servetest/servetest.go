// Package servetest runs the whole bot against the fake Bot API, in a child
// process that a test can kill and restart. The child is the test binary itself,
// so a package that uses it needs, in an external test package:
//
//	func TestMain(m *testing.M) { servetest.Main(m) }
package servetest

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"testing"

	"go.uber.org/goleak"

	"github.com/canju/canju/bot"
	"github.com/canju/canju/bot/internal/telegram/fakeapi"
	"github.com/canju/canju/config"
)

// The arguments that make a child the bot, or a worker.
const (
	asBot    = "serve-as-the-bot"
	asWorker = "work-for-the-bot"
)

// Main runs the tests or, in a child, the bot.
func Main(m *testing.M) {
	roles := map[string]func(*bot.Bot, context.Context) error{asBot: (*bot.Bot).Serve, asWorker: (*bot.Bot).Work}
	role, child := roles[os.Args[len(os.Args)-1]]
	if !child {
		os.Exit(m.Run())
	}
	if err := run(role); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// run does as `canju serve` or `canju worker`, and also fails if a goroutine is left over.
func run(role func(*bot.Bot, context.Context) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	before := goleak.IgnoreCurrent()
	settings, err := config.Load(os.Getenv)
	if err != nil {
		return err
	}
	if err := role(bot.New(settings, slog.New(slog.NewTextHandler(os.Stderr, nil))), ctx); err != nil {
		return err
	}
	return goleak.Find(before)
}

// Bot is a running bot with the Telegram that it talks to.
type Bot struct {
	*fakeapi.Server
	*fakeapi.Process
	DataDir string
}

// Start runs a bot with a new data folder, time enough for a loaded machine and no limits on
// users or sending, unless the settings, each NAME=value, say otherwise. It ends with the test.
func Start(t testing.TB, settings ...string) Bot {
	t.Helper()
	b := Bot{Server: fakeapi.New(t), DataDir: t.TempDir()}
	t.Cleanup(b.Close)
	b.Process = b.child(t, asBot, settings)
	return b
}

// Worker runs a worker with the given settings. It ends with the test.
func (b Bot) Worker(t testing.TB, settings ...string) *fakeapi.Process {
	t.Helper()
	return b.child(t, asWorker, settings)
}

func (b Bot) child(t testing.TB, role string, settings []string) *fakeapi.Process {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	usual := []string{"CANJU_DATA_DIR=" + b.DataDir, "CANJU_MEMORY=64MiB", "CANJU_TIMEOUT=40s", "CANJU_USER_LIMIT=0", "CANJU_SEND_RATE=0", "GORACE=atexit_sleep_ms=0"}
	p := b.Run([]string{self, role}, append(usual, settings...)...)
	t.Cleanup(func() {
		if p.Kill(); t.Failed() {
			t.Logf("%s printed:\n%s", role, p.Output())
		}
	})
	return p
}
