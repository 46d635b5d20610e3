package screenshot

import (
	"slices"
	"strings"

	"github.com/canju/canju/parser"
	"github.com/canju/canju/parser/internal/lexicon"
)

// DoubtError is a picture that was not read for certain.
type DoubtError struct {
	Choices []Reading // one to four, the likeliest first

	complete bool // one of the choices is surely right
}

func (e *DoubtError) Error() string {
	choices := make([]string, len(e.Choices))
	for i, choice := range e.Choices {
		choices[i] = choice.String()
	}
	return "the picture is not clear: it may show " + strings.Join(choices, " or ")
}

// Narrowed gives the one reading that a caption leaves, such as 我是地主 does of
// three hands, or else a *DoubtError with the choices that are still open.
func (e *DoubtError) Narrowed(caption string) (Reading, error) {
	choices, text := e.Choices, lexicon.Fold(caption)
	landlords := takeLandlords(&text)
	named := slices.DeleteFunc(slices.Clone(choices), func(r Reading) bool {
		return r.Theirs == 0 && (r.Three.Next == 0 || !slices.Contains(landlords, r.Three.Landlord)) // two hands fit any landlord
	})
	if len(landlords) < numSeats && len(named) > 0 {
		choices = named
	}
	if len(choices) == 1 {
		choices = choices[0].Turns(caption)
	}
	if choices = distinct(choices, caption); len(choices) == 1 && e.complete {
		return choices[0], nil
	}
	return Reading{}, &DoubtError{Choices: choices, complete: e.complete}
}

// Turns gives the reading once for each player who may be to play, if neither the picture nor its caption tells.
func (r Reading) Turns(caption string) (turns []Reading) {
	if !r.Three.TurnAssumed {
		return []Reading{r}
	}
	r.Three.TurnAssumed = false
	for range numSeats {
		if r.Table == 0 || r.Three.Turn != r.Three.By {
			turns = append(turns, r)
		}
		r.Three.Turn = (r.Three.Turn + 1) % numSeats
	}
	return distinct(turns, caption)
}

// distinct keeps the first of the readings that a caption makes into one game. A chat's defaults would change them all alike.
func distinct(readings []Reading, caption string) (kept []Reading) {
	var games []parser.Request
	for _, r := range readings {
		game, err := r.Captioned(parser.Defaults{}, caption)
		seen := func(other parser.Request) bool { return other.String() == game.String() && other.Cast == game.Cast }
		if err != nil {
			kept = append(kept, r)
		} else if !slices.ContainsFunc(games, seen) {
			kept, games = append(kept, r), append(games, game)
		}
	}
	return kept
}
