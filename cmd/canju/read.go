package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/canju/canju/parser/screenshot"
)

type readCommand struct {
	Image string `arg:"" help:"A screenshot, or - for standard input."`
}

// readingJSON has a position or a hand.
type readingJSON struct {
	Position    string `json:"position,omitempty"`
	Hand        string `json:"hand,omitempty"`
	Mine        string `json:"mine,omitempty"` // the player's hand, where it is not the position's first
	UnreadPrint bool   `json:"unread_print,omitempty"`
}

func (c *readCommand) Run(t *terminal) error {
	reading, err := t.screenshot(c.Image, "")
	if err != nil {
		return err
	}
	if _, whole := reading.Request(); !whole {
		return t.print(readingJSON{Hand: reading.String()}, reading.String)
	}
	return t.print(readingJSON{Position: reading.String(), Mine: laterHand(reading), UnreadPrint: reading.UnreadPrint}, reading.String)
}

// laterHand is the player's hand, unless a reading's notation begins with it.
func laterHand(r screenshot.Reading) string {
	if request, _ := r.Request(); request.Cast.Asker == 0 {
		return ""
	}
	return r.Mine.String()
}

// screenshot reads the cards in a picture file, of which a caption may settle a doubt, and puts any note on them on standard error.
func (t *terminal) screenshot(path, caption string) (screenshot.Reading, error) {
	file, err := t.picture(path)
	if err != nil {
		return screenshot.Reading{}, refuse("cannot read the picture: " + err.Error())
	}
	reading, err := screenshot.Read(file)
	if doubt, ok := errors.AsType[*screenshot.DoubtError](err); ok {
		reading, err = doubt.Narrowed(caption)
	}
	l := t.language(caption)
	if err == nil {
		if note := l.ScreenshotNote(reading); note != "" {
			_, err = fmt.Fprintln(t.errOut, note)
		}
		return reading, err
	}
	r := &refusal{Message: l.ScreenshotRefusal(err)}
	if doubt, ok := errors.AsType[*screenshot.DoubtError](err); ok {
		r.labels = l.ScreenshotChoices(doubt)
		for _, choice := range doubt.Choices {
			r.Choices, r.Mine = append(r.Choices, choice.String()), append(r.Mine, choice.Mine.String())
		}
		if !slices.ContainsFunc(doubt.Choices, func(r screenshot.Reading) bool { return laterHand(r) != "" }) {
			r.Mine = nil
		}
	}
	return reading, r
}

// picture gives a file's bytes, and stops once they are sure to be too many.
func (t *terminal) picture(path string) ([]byte, error) {
	in := t.in
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		in = file
	}
	return io.ReadAll(io.LimitReader(in, screenshot.MaxBytes+1))
}
