package endgame

import (
	"errors"
	"math/big"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// MaxToken is the most characters in a token. They are letters and digits.
const MaxToken = 44

// ErrToken is a token that this program did not write.
var ErrToken = errors.New("not an endgame token")

// A token is one number in base 62, whose mixed-radix digits are the fields
// that walk visits. Tokens live on in buttons already sent, so the layout of a
// version never changes, but for a new last field whose zero is the old meaning.
const (
	tokenBase     = 62
	tokenVersion  = 1
	tokenVersions = 8
	roleValues    = 16
)

// MarshalText writes the token, which is how endgames are stored.
func (e Endgame) MarshalText() ([]byte, error) { return []byte(e.Token()), nil }

// UnmarshalText reads a token.
func (e *Endgame) UnmarshalText(text []byte) (err error) {
	*e, err = FromToken(string(text))
	return err
}

// Token packs an endgame whose game is not over. Seats keep their numbers.
func (e Endgame) Token() string {
	deal := e.Hidden().Deal()
	number, place := new(big.Int), big.NewInt(1)
	walk(&deal, &e, func(value, radix int) int {
		number.Add(number, new(big.Int).Mul(place, big.NewInt(int64(value))))
		place.Mul(place, big.NewInt(int64(radix)))
		return value
	})
	return number.Text(tokenBase)
}

// FromToken reads what Token wrote, and checks the deal again: anyone can send any token.
func FromToken(token string) (Endgame, error) {
	if len(token) > MaxToken {
		return Endgame{}, ErrToken
	}
	number, ok := new(big.Int).SetString(token, tokenBase)
	if !ok {
		return Endgame{}, ErrToken
	}
	var deal cards.Deal
	var e Endgame
	walk(&deal, &e, func(_, radix int) int {
		_, digit := number.DivMod(number, big.NewInt(int64(radix)), new(big.Int))
		return int(digit.Int64())
	})
	var err error
	if e.Concealed = deal.Concealed; e.IsHidden() {
		var h cards.Hidden
		h, err = deal.Hidden()
		e.Position, e.Unseen = h.Known, h.Unseen
	} else {
		e.Position, err = deal.Position()
	}
	if err != nil || e.Cast.Asker >= deal.Seats || e.Token() != token {
		return Endgame{}, ErrToken
	}
	return e, nil
}

// IsSound reports whether an endgame that has been edited is one that a deck allows, and so has a token.
func (e Endgame) IsSound() bool {
	_, err := FromToken(e.Token())
	return err == nil
}

// walk passes each field, least significant first, through digit. Those that
// are mostly zero come last, which keeps usual tokens short.
func walk(d *cards.Deal, e *Endgame, digit func(value, radix int) int) {
	cast := &e.Cast
	seat := func(s *cards.Seat) { *s = cards.Seat(digit(int(*s), cards.MaxSeats+1)) }
	flag := func(set *bool) { *set = digit(map[bool]int{true: 1}[*set], 2) == 1 }
	hand := func(c *cards.Counts) {
		for r := range cards.NumRanks {
			c[r] = digit(c[r], r.InDeck()+1)
		}
	}
	digit(tokenVersion, tokenVersions)
	seat(&d.Seats)
	seat(&d.Turn)
	seat(&d.By)
	seat(&cast.Asker)
	flag(&cast.HasAsker)
	for s := range cast.Roles {
		cast.Roles[s] = parser.Role(digit(int(cast.Roles[s]), roleValues))
	}
	for s := range d.Hands {
		hand(&d.Hands[s])
	}
	hand(&d.Table)
	d.Rules.Ban = cards.Kinds(digit(int(d.Rules.Ban), 1<<(cards.Rocket+1)))
	d.Rules.Wild = cards.Wild(digit(int(d.Rules.Wild), int(cards.NumRanks)))
	hand(&d.As)
	for s := range d.Concealed {
		d.Concealed[s] = digit(d.Concealed[s], cards.MaxHand+1)
	}
	hand(&d.Unseen)
	flag(&e.Ignores)
}
