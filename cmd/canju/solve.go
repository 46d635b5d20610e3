package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/canju/canju/bot"
	"github.com/canju/canju/config"
	"github.com/canju/canju/engine/sample"
	"github.com/canju/canju/engine/solve"
	"github.com/canju/canju/parser"
)

type solveCommand struct {
	Text []string `arg:"" optional:"" help:"The position, written in any way; else standard input."`

	Image   string        `placeholder:"FILE" help:"Read the position from a screenshot; any text adds bans or says who leads."`
	Timeout time.Duration `default:"10s" help:"Search time for one position."`
	Threads int           `placeholder:"N" help:"Threads for the search (default: the cores)."`
	Memory  config.Bytes  `default:"256MiB" help:"Memory for the search."`
	All     bool          `help:"Find every winning play."`
	NoLine  bool          `help:"Stop at the verdict and the winning plays."`
	Why     bool          `help:"Say why: the plan, and how the most tempting other play fails."`
	Batch   bool          `help:"Read a position a line, and print a JSON object a line."`
	PNG     string        `name:"png" placeholder:"FILE" help:"Also draw the position and its line in this file."`
	Seed    uint64        `default:"1" help:"With hidden cards, the seed of the sample."`
	Deals   int           `placeholder:"N" help:"With hidden cards, the most deals to solve (default: 10000)."`
}

// mostThreads keeps a slip of the finger from exhausting the machine.
const mostThreads = 256

func (c *solveCommand) Validate() error {
	switch {
	case c.Timeout <= 0:
		return errors.New("--timeout must be above zero")
	case c.Threads < 0 || c.Threads > mostThreads:
		return fmt.Errorf("--threads must be from 1 to %d", mostThreads)
	case c.Deals < 0:
		return errors.New("--deals must be above zero")
	case c.Batch && c.Image != "":
		return errors.New("--image shows one position, so it cannot go with --batch")
	case c.Batch && c.PNG != "":
		return errors.New("--png draws one position, so it cannot go with --batch")
	}
	return nil
}

func (c *solveCommand) Run(t *terminal) error {
	if c.Threads == 0 {
		c.Threads = runtime.GOMAXPROCS(0)
	}
	desk := bot.NewDesk(bot.DeskOptions{
		Solver:  solve.Options{Memory: int64(c.Memory), Threads: c.Threads},
		Timeout: c.Timeout, All: c.All, NoLine: c.NoLine, Why: c.Why,
		Sample: sample.Options{Seed: c.Seed, Deals: c.Deals},
	})
	if c.Batch {
		return c.batch(t, desk)
	}
	if c.Image != "" {
		caption := strings.Join(c.Text, " ")
		seen, err := t.screenshot(c.Image, caption)
		if err != nil {
			return err
		}
		captioned := func(text string) (parser.Request, error) { return seen.Captioned(parser.Defaults{}, text) }
		return c.solve(t, desk, caption, captioned)
	}
	text, err := t.text(c.Text)
	if err != nil {
		return err
	}
	return c.solve(t, desk, text, parser.Parse)
}

// batch goes on past a bad line, and refuses at the end if there was one.
func (c *solveCommand) batch(t *terminal, desk *bot.Desk) error {
	t.json = true
	var outcome error
	if len(c.Text) > 0 {
		t.in = strings.NewReader(strings.Join(c.Text, "\n"))
	}
	for line, err := range parser.Lines(t.in) {
		if err == nil {
			err = c.solve(t, desk, line, parser.Parse)
		}
		if _, refused := errors.AsType[*refusal](err); refused {
			t.report(err)
			outcome = errReported()
		} else if err != nil {
			return err
		}
	}
	return outcome
}

func (c *solveCommand) solve(t *terminal, desk *bot.Desk, text string, parse func(string) (parser.Request, error)) error {
	began := time.Now()
	r, err := parse(text)
	if err != nil {
		return misread(t.language(text), err)
	}
	answer := desk.Answer(t.ctx, r)
	object := c.object(r, answer)
	if answer.Reason != nil {
		object.Why = whyOf(*answer.Reason, answer.Why(t.language(text)))
	}
	object.MS = float64(time.Since(began).Microseconds()) / 1000
	if c.PNG != "" {
		png, err := answer.PNG(t.language(text))
		if err != nil {
			return err
		}
		if err := os.WriteFile(c.PNG, png, 0o666); err != nil {
			return refuse("cannot write the picture: " + err.Error())
		}
	}
	return t.print(object, func() string { return answer.Text(t.language(text)) })
}
