package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/canju/canju/config"
	"github.com/canju/canju/engine/bench"
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/engine/solve"
	"github.com/canju/canju/parser"
)

type benchCommand struct {
	File string `arg:"" optional:"" help:"Positions, one a line, each perhaps with a tab and its verdict; else standard input."`

	Random  int              `placeholder:"N" help:"Instead, solve N random deals."`
	Hands   bench.Sizes      `default:"20/17" placeholder:"20/17" help:"Cards in each hand of the random deals, such as 20/17/17."`
	Wild    bool             `help:"Give each random deal a random wild rank, which nobody need hold."`
	Seed    uint64           `default:"1" help:"Fixes the random deals."`
	First   int              `placeholder:"N" help:"Solve only the first N positions."`
	Timeout time.Duration    `default:"10s" help:"Time for one position."`
	Threads int              `default:"1" help:"Threads for a search."`
	Memory  config.Bytes     `default:"256MiB" help:"Memory for a search."`
	Without solve.Techniques `placeholder:"NAME,..." help:"Switch these off: forced-wins, dominance, dominated-moves, outlasting, solo-wins, move-ordering, best-first, learning."`
	Rival   string           `placeholder:"COMMAND" help:"Also time this command, with each position as its last argument."`
	Each    bool             `help:"Print a line for each position too."`
}

type benchRowJSON struct {
	Position cards.Position `json:"position"`
	Verdict  cards.Verdict  `json:"verdict"`
	Nodes    uint64         `json:"nodes"`
	MS       float64        `json:"ms"`
	RivalMS  float64        `json:"rival_ms,omitempty"`
}

const mostRandom = 1_000_000

func (c *benchCommand) Validate() error {
	switch {
	case c.Timeout <= 0:
		return errors.New("--timeout must be above zero")
	case c.Threads < 1 || c.Threads > mostThreads:
		return fmt.Errorf("--threads must be from 1 to %d", mostThreads)
	case c.Random < 0 || c.Random > mostRandom:
		return fmt.Errorf("--random must be from 1 to %d", mostRandom)
	case c.First < 0:
		return errors.New("--first must be above zero")
	case c.Random > 0 && c.File != "" && c.Wild:
		return fmt.Errorf("--wild takes no rank, and --random no file; remove %q", c.File)
	case c.Random > 0 && c.File != "":
		return errors.New("give a file or --random, not both")
	case c.Random == 0 && (c.Wild || c.Hands != bench.Sizes{20, 17}):
		return errors.New("--hands and --wild need --random N")
	}
	return nil
}

func (c *benchCommand) Run(t *terminal) error {
	cases, err := c.cases(t)
	switch {
	case err != nil:
		return refuse("cannot read the positions: " + err.Error())
	case len(cases) == 0:
		return refuse("there is no position to solve")
	case c.First > 0:
		cases = cases[:min(c.First, len(cases))]
	}
	b := bench.Bench{Solver: solve.Options{Memory: int64(c.Memory), Threads: c.Threads, Without: c.Without}, Timeout: c.Timeout, Rival: strings.Fields(c.Rival)}
	bar := progressbar.NewOptions(len(cases), progressbar.OptionSetWriter(ifTerminal(t.errOut)), progressbar.OptionClearOnFinish(),
		progressbar.OptionThrottle(time.Second/10), progressbar.OptionSetVisibility(!c.Each))
	report, err := b.Run(t.ctx, cases, func(r bench.Row) {
		if _ = bar.Add(1); c.Each {
			_ = printRow(t, r) // a broken output shows when the report is printed
		}
	})
	if err != nil {
		return refuse(err.Error())
	}
	if err := t.print(report, report.String); err != nil || report.Wrong == 0 {
		return err
	}
	return fmt.Errorf("%d of the verdicts differ from those given", report.Wrong)
}

func (c *benchCommand) cases(t *terminal) ([]bench.Case, error) {
	if c.Random > 0 {
		return bench.Deal{Sizes: c.Hands, Wild: c.Wild}.Random(c.Random, c.Seed), nil
	} else if c.File == "" {
		return bench.Read(parser.Lines(t.in))
	}
	file, err := os.Open(c.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return bench.Read(parser.Lines(file))
}

func printRow(t *terminal, r bench.Row) error {
	row := benchRowJSON{r.Position, r.Own.Verdict, r.Own.Nodes, r.Own.MS(), r.Rival.MS()}
	return t.print(row, func() string {
		text := fmt.Sprintf("%v\t%v\t%d\t%.3f", row.Position, row.Verdict, row.Nodes, row.MS)
		if row.RivalMS > 0 {
			text += fmt.Sprintf("\t%.3f", row.RivalMS)
		}
		return text
	})
}
