package store

import "time"

// PostID identifies a post.
type PostID int64

// Post is the message that puts a puzzle to a group, or inline. It is stored
// before it is sent, and stays due until its last message has gone out.
type Post struct {
	ID       PostID
	Puzzle   PuzzleID
	Chat     ChatID // 0 if inline
	Topic    int64
	Inline   string
	Message  int64 // once Shown; before, the message whose thread it is to join
	Shown    bool
	Language string // a language tag
	Opened   time.Time
	Due      time.Time // when it is next to be shown or closed; zero when all is said
}

func (p *Post) fields() []any {
	return []any{&p.ID, &p.Puzzle, &p.Chat, &p.Topic, &p.Inline, &p.Message, &p.Shown, &p.Language, millis{&p.Opened}, millis{&p.Due}}
}

func (tx *Tx) postWhere(condition string, args ...any) (p Post, ok bool) {
	ok = tx.row(`SELECT * FROM puzzle_posts p WHERE `+condition, args...).scan(p.fields()...)
	return p, ok
}

// SavePost stores a post.
func (tx *Tx) SavePost(p Post) {
	tx.exec(`REPLACE INTO puzzle_posts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`, p.fields()...)
}

// Repost stores a post in place of its group's earlier ones of the same puzzle,
// whose buttons still work but which have no more to say.
func (tx *Tx) Repost(p Post) {
	tx.exec(`UPDATE puzzle_posts SET due = 0 WHERE chat = ? AND puzzle = ?`, p.Chat, p.Puzzle)
	tx.SavePost(p)
}

// Post gives a post by its ID.
func (tx *Tx) Post(id PostID) (Post, bool) { return tx.postWhere(`id = ?`, id) }

// InlinePost gives the post of an inline message, once someone has pressed it.
func (tx *Tx) InlinePost(inline string) (Post, bool) {
	return tx.postWhere(`inline != '' AND inline = ?`, inline)
}

// PostIn gives the post that a group's message is.
func (tx *Tx) PostIn(group ChatID, message int64) (Post, bool) {
	return tx.postWhere(`chat = ? AND shown AND message = ?`, group, message)
}

// LastChallenge gives a group's latest post other than of a daily puzzle.
func (tx *Tx) LastChallenge(group ChatID) (Post, bool) {
	return tx.postWhere(`chat = ? AND (SELECT use FROM puzzles WHERE id = p.puzzle) != ?
		ORDER BY opened DESC, (SELECT closes FROM puzzles WHERE id = p.puzzle) DESC LIMIT 1`, group, Daily)
}

// DuePosts lists the posts whose time has come.
func (tx *Tx) DuePosts() []Post {
	return list(tx, (*Post).fields, `SELECT * FROM puzzle_posts WHERE due > 0 AND due <= ?`, tx.Now.UnixMilli())
}

// NoHour is the Hour of a group that wants no daily post.
const NoHour = -1

// Rules is what a group's admins have chosen for its challenges.
type Rules struct {
	Chat       ChatID
	AdminsOnly bool          // whether only they may start one
	Gap        time.Duration // at least, from the start of one to the start of the next
	Length     time.Duration

	// The daily post: its hour in Beijing, the topic and language in which that
	// was chosen, and the last day that needs no post.
	Hour     int
	Topic    int64
	Language string
	Posted   Day
}

// UsualLength is how long a challenge lasts where nobody has chosen.
const UsualLength = 30 * time.Minute

func (r *Rules) fields() []any {
	return []any{&r.Chat, &r.AdminsOnly, &r.Gap, &r.Length, &r.Hour, &r.Topic, &r.Language, &r.Posted}
}

// Rules gives a group's rules, which are the usual ones until saved.
func (tx *Tx) Rules(group ChatID) Rules {
	r := Rules{Chat: group, Length: UsualLength, Hour: NoHour}
	tx.row(`SELECT * FROM puzzle_rules WHERE chat = ?`, group).scan(r.fields()...)
	return r
}

// SaveRules stores a group's rules.
func (tx *Tx) SaveRules(r Rules) {
	tx.exec(`REPLACE INTO puzzle_rules VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, r.fields()...)
}

// AwaitingDaily lists the groups whose hour has come and that have not had the day's post.
func (tx *Tx) AwaitingDaily(day Day, hour int) []Rules {
	return list(tx, (*Rules).fields, `SELECT * FROM puzzle_rules WHERE hour BETWEEN 0 AND ? AND posted < ?`, hour, day)
}

// MovePuzzles gives a group's table, rules and posts to the supergroup that it
// has become. Its messages stay behind, so an open challenge is due to be shown again.
func (tx *Tx) MovePuzzles(from, to ChatID) {
	tx.exec(`UPDATE OR IGNORE puzzle_entries SET chat = ? WHERE chat = ?`, to, from)
	tx.exec(`UPDATE OR REPLACE puzzle_rules SET chat = ? WHERE chat = ?`, to, from)
	tx.exec(`UPDATE puzzle_posts SET shown = 0, due = ?1 WHERE chat = ?2 AND due > ?1`, tx.Now.UnixMilli(), from)
	tx.exec(`UPDATE puzzle_posts SET chat = ?, message = 0 WHERE chat = ?`, to, from)
}
