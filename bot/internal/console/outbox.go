package console

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/store"
)

// Send prints a message.
func (c *Console) Send(ctx context.Context, to chat.Chat, _ int64, r chat.Reply) (chat.MessageRef, error) {
	m := chat.MessageRef{Chat: to.ID, ID: c.nextID(), Picture: r.Picture != nil}
	return m, c.Edit(ctx, m, r)
}

// Edit prints the message anew. Its buttons take the place of those before.
func (c *Console) Edit(ctx context.Context, m chat.MessageRef, r chat.Reply) error {
	var lines []string
	if r.Picture != nil {
		path, err := savePicture(r.Picture)
		if err != nil {
			return err
		}
		lines = append(lines, "🖼 "+path)
	}
	lines = append(lines, r.Text.String())
	shown := keyboard{Message: m}
	for _, row := range r.Buttons {
		var labels []string
		for _, b := range row {
			if b.URL != "" {
				labels = append(labels, fmt.Sprintf("[%s: %s]", b.Label, b.URL))
			} else if b.Share == "" { // a terminal has nobody to share with
				shown.Buttons = append(shown.Buttons, b)
				labels = append(labels, fmt.Sprintf("[%d] %s", len(shown.Buttons), b.Label))
			}
		}
		if labels != nil {
			lines = append(lines, strings.Join(labels, "  "))
		}
	}
	if shown.Buttons != nil {
		if err := c.store.Run(ctx, func(tx *store.Tx) { keyboards().Put(tx, "", User, shown) }); err != nil {
			return err
		}
	}
	return c.print(strings.Join(lines, "\n"))
}

func savePicture(png []byte) (string, error) {
	f, err := os.CreateTemp("", "canju-*.png")
	if err != nil {
		return "", err
	}
	_, err = f.Write(png)
	return f.Name(), errors.Join(err, f.Close())
}

// Notify prints the notice, if it says anything.
func (c *Console) Notify(_ context.Context, _ chat.QueryID, n chat.Notice) error {
	if n.Text == "" {
		return nil
	}
	return c.print(n.Text)
}

// Offer fails: a terminal makes no inline queries.
func (*Console) Offer(context.Context, chat.QueryID, chat.Offer) error { return errors.ErrUnsupported }

// Download reads a picture, whose ID is its path.
func (*Console) Download(_ context.Context, file chat.File) ([]byte, error) {
	if info, err := os.Stat(file.ID); err == nil && info.Size() > chat.MaxFile {
		return nil, chat.ErrTooLarge
	}
	return os.ReadFile(file.ID)
}

// IsAdmin fails: a terminal has no groups.
func (*Console) IsAdmin(context.Context, store.ChatID, chat.User) (bool, error) {
	return false, errors.ErrUnsupported
}

// Typing does nothing; the waiting message that follows says enough.
func (*Console) Typing(context.Context, chat.Chat) {}

// Link is empty: a terminal has no deep links.
func (*Console) Link(chat.Action) string { return "" }
