package endgame

import (
	"cmp"
	"slices"

	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser"
)

// NamedByOrder reports whether the hands are known only as 先手 and 后手.
func (e Endgame) NamedByOrder() bool { return e.Role(0) == parser.First || e.Role(0) == parser.Second }

// Role is a seat's label, or the natural one where none was written.
func (e Endgame) Role(s cards.Seat) parser.Role {
	if role := e.Cast.Roles[s]; role != parser.Unnamed {
		return role
	}
	if e.Position.Seats == cards.MaxSeats {
		return [...]parser.Role{parser.Landlord, parser.After, parser.Before}[s]
	}
	return cmp.Or(facing[e.Cast.Roles[s^1]], [...]parser.Role{parser.First, parser.Second}[s])
}

// facing gives the label of the other of two players.
var facing = map[parser.Role]parser.Role{
	parser.Me: parser.Opponent, parser.Opponent: parser.Me, parser.First: parser.Second, parser.Second: parser.First,
	parser.Landlord: parser.Farmer, parser.Farmer: parser.Landlord, parser.After: parser.Landlord, parser.Before: parser.Landlord,
	parser.FarmerA: parser.Landlord, parser.FarmerB: parser.Landlord,
}

// Player is the seat that the user is taken to hold: the asker's, else the
// first open hand where others are concealed, else the mover's.
func (e Endgame) Player() cards.Seat {
	if e.Cast.HasAsker {
		return e.Cast.Asker
	}
	if open := slices.IndexFunc(e.Position.Hands[:], func(h cards.Hand) bool { return h != 0 }); e.IsHidden() && open >= 0 {
		return cards.Seat(open)
	}
	return e.Position.Turn
}

// PlayedBy is the endgame with the user in another seat. The label 我 goes with the user.
func (e Endgame) PlayedBy(s cards.Seat) Endgame {
	if was := e.Player(); s != was && e.Role(was) == parser.Me {
		e.Cast.Roles = [cards.MaxSeats]parser.Role{}
		e.Cast.Roles[s] = parser.Me
	}
	e.Cast.Asker, e.Cast.HasAsker = s, true
	return e
}
