package parser

import (
	"github.com/canju/canju/engine/cards"
	"github.com/canju/canju/parser/internal/resolve"
)

// Note is one thing that was repaired or assumed in reading a text.
type Note struct {
	Kind  NoteKind
	Part  string       // what was written
	Cards cards.Counts // the cards concerned
	Role  Role         // the player concerned
}

// NoteKind says what a Note is about.
type NoteKind uint8

// The kinds of note.
const (
	ReadAs        = NoteKind(resolve.ReadAs)        // Part was read as Cards
	RowsJoined    = NoteKind(resolve.RowsJoined)    // Role's hand ran over several lines
	BottomRow     = NoteKind(resolve.BottomRow)     // the bottom row of an app's screen was taken as the asker's
	TableTaken    = NoteKind(resolve.TableTaken)    // the table's Cards were taken out of Role's hand
	TableGone     = NoteKind(resolve.TableGone)     // Role holds Cards besides those just played
	FirstHand     = NoteKind(resolve.FirstHand)     // the first hand written was taken as Role's
	SeatsInOrder  = NoteKind(resolve.SeatsInOrder)  // three hands were seated as written: landlord, 下家, 上家
	SeatedAfter   = NoteKind(resolve.SeatedAfter)   // Role was seated after the landlord
	AskerIsLord   = NoteKind(resolve.AskerIsLord)   // the asker was taken to be the landlord
	Added         = NoteKind(resolve.Added)         // a correction gave Role the Cards
	Removed       = NoteKind(resolve.Removed)       // a correction took the Cards from Role
	Ignored       = NoteKind(resolve.Ignored)       // Part was not understood, and the standard rules were used
	KittyAdded    = NoteKind(resolve.KittyAdded)    // the kitty's Cards were added to Role's hand
	PlayedThrough = NoteKind(resolve.PlayedThrough) // the plays told of were made from the hands as written
	KittyUnused   = NoteKind(resolve.KittyUnused)   // the kitty's Cards are in a hidden hand, which is sampled without regard to them
)
