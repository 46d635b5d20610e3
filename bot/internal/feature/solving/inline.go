package solving

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/canju/canju/bot/internal/cardwords"
	"github.com/canju/canju/bot/internal/chat"
	"github.com/canju/canju/bot/internal/endgame"
	"github.com/canju/canju/bot/internal/feature"
	"github.com/canju/canju/bot/internal/readwords"
	"github.com/canju/canju/bot/internal/text"
	"github.com/canju/canju/parser"
)

// inlineTime leaves room to answer a query within two seconds.
const inlineTime = 1400 * time.Millisecond

func (s Solving) inline(x *chat.Exchange) (offer chat.Offer, err error) {
	l := x.Lang
	e, notes, err := feature.ReadQuery(x)
	if err != nil {
		offer.Results = text.Each(readwords.Readings(l, err), func(r readwords.Reading) chat.Result { return later(l, r.Label, r.Endgame) })
		if offer.Results == nil || errors.As(err, new(*parser.ClauseError)) {
			offer.Hint = hint(l, err)
		}
		return offer, nil
	}
	add := func(title string, reply chat.Reply) {
		offer.Results = append(offer.Results, chat.Result{Title: title, Description: cardwords.Summary(l, e), Reply: reply})
	}
	ticket := s.env.Ticket(x)
	if e.IsHidden() {
		ticket.Timeout = inlineTime / 2
	}
	limited, cancel := context.WithTimeout(x.Ctx, inlineTime)
	defer cancel()
	found, err := s.search(limited, ticket, e)
	_, withheld := errors.AsType[chat.Refusal](err)
	late := errors.Is(err, context.DeadlineExceeded) || chat.Stalled(err)
	if err != nil && !withheld && !late {
		return offer, err
	}
	if err == nil {
		add(found.headline(l), chat.Reply{Text: found.text(l, notes), Buttons: s.buttons(x, found, s.longerTime())})
	}
	if late || err == nil && e.IsHidden() && !found.guess.Finished {
		offer.Results = append(offer.Results, later(l, feature.LaterLabel.In(x.Lang), e))
	}
	if e.IsHidden() {
		return offer, nil
	}
	private := [][]chat.Button{{
		s.env.CoachButton(x, feature.Try, e),
		s.env.PersonalButton(x, feature.RevealLabel.In(x.Lang), feature.AnswerBelow(e)),
	}}
	if err == nil {
		add(feature.SpoilerLabel.In(x.Lang), chat.Reply{Text: sayTeaser(l, e, found.proof), Buttons: private})
	}
	add(feature.BareLabel.In(x.Lang), chat.Reply{Text: sayQuestion(l, e), Buttons: private})
	return offer, nil
}

// later is a result whose button fills in the answer.
func later(l text.Lang, title string, e endgame.Endgame) chat.Result {
	reveal := chat.Button{Label: feature.RevealLabel.In(l), Action: feature.AnswerAction(e)}
	return chat.Result{Title: title, Description: cardwords.Summary(l, e), Reply: chat.Reply{Text: sayQuestion(l, e), Buttons: chat.Grid(1, reveal)}}
}

// hint names the fault of a whole position, and otherwise shows how to go on typing.
func hint(l text.Lang, err error) string {
	if errors.As(err, new(*parser.DealError)) || errors.As(err, new(*parser.ClauseError)) {
		fault, _, _ := strings.Cut(readwords.Error(l, err).String(), "\n")
		return fault
	}
	return feature.InlineHint.In(l)
}
