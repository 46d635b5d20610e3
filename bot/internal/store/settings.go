package store

import (
	"strings"

	"github.com/canju/canju/engine/cards"
)

// Settings is what a user, or a group's admins, have chosen for a chat.
type Settings struct {
	Language string      // a language tag; empty follows the writer
	Bans     cards.Kinds // in force unless a position says otherwise
	Pictures bool        // whether answers come with a picture
	Off      []string    // commands turned off
}

// Settings gives a chat's settings, which are zero until some are saved.
func (tx *Tx) Settings(chat ChatID) Settings {
	var s Settings
	var off string
	tx.row(`SELECT language, bans, pictures, off FROM chats WHERE id = ?`, chat).
		scan(&s.Language, &s.Bans, &s.Pictures, &off)
	s.Off = strings.Fields(off)
	return s
}

// SaveSettings replaces a chat's settings.
func (tx *Tx) SaveSettings(chat ChatID, s Settings) {
	tx.exec(`REPLACE INTO chats VALUES (?, ?, ?, ?, ?)`, chat, s.Language, s.Bans, s.Pictures, strings.Join(s.Off, " "))
}

// MoveSettings gives a group's settings to the supergroup that it has become.
func (tx *Tx) MoveSettings(from, to ChatID) {
	tx.exec(`UPDATE OR REPLACE chats SET id = ? WHERE id = ?`, to, from)
}
