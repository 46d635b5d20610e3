package table_test

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"strings"
	"testing"
	"time"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/canju/canju/bot/internal/telegram/fakeapi"
	"github.com/canju/canju/bot/internal/telegram/servetest"
	"github.com/canju/canju/bot/internal/web/browsertest"
)

// client stands in for Telegram's app around the page: it keeps the last event of each type that it is sent.
const client = `window.told = {}; window.TelegramWebviewProxy = {postEvent: (type, data) => { told[type] = data; }}`

// phone is a player with the bot's chat and a browser for its Mini App.
type phone struct {
	browsertest.Tab
	bot    servetest.Bot
	person *fakeapi.Person
}

// serve starts the whole bot on a port that it can take again after a restart.
func serve(t testing.TB) servetest.Bot {
	t.Helper()
	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	if err := free.Close(); err != nil {
		t.Fatal(err)
	}
	return servetest.Start(t, "CANJU_PUBLIC_URL="+publicURL, "CANJU_LISTEN="+free.Addr().String())
}

func openBrowser(t *testing.T) browsertest.Tab {
	t.Helper()
	// Chromium fetches a tab's icon after the page has loaded. If the tab has gone
	// to about:blank by then, it is that page which asks, and it may not reach loopback.
	const lateIcon = "/icon.svg' from origin 'null'"
	browser := browsertest.Open(t, lateIcon, "net::ERR_", "status of 503", "status of 401") // the bot is killed or stopped, and launch data is forged
	browser.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: client})
		return err
	}))
	return browser
}

// launchAs opens one of the bot's Mini App addresses as Telegram would.
func (p phone) launchAs(address string, data url.Values) {
	p.T.Helper()
	local := strings.Replace(address, publicURL, p.bot.Address("CANJU_LISTEN"), 1)
	p.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(local+"#"+url.Values{"tgWebAppData": {data.Encode()}}.Encode()))
}

// fromMenu opens the table by the menu button.
func (p phone) fromMenu() {
	p.T.Helper()
	const address = publicURL + "/table/"
	if menu := p.bot.Await("setChatMenuButton").Params["menu_button"]; !strings.Contains(menu, `"`+address+`"`) {
		p.T.Fatalf("the menu button is %s", menu)
	}
	p.launchAs(address, launch(fakeapi.Token, p.person.ID, time.Now()))
	p.Says("#home", "每日一题")
}

// from opens the table by the button under a message.
func (p phone) from(m fakeapi.Message) {
	p.T.Helper()
	b, ok := m.Button("上牌桌")
	if !ok || b.App == nil {
		p.T.Fatalf("no button to the table under:\n%v", m)
	}
	p.launchAs(b.App.URL, launch(fakeapi.Token, p.person.ID, time.Now()))
	p.rest()
}

// rest waits until the page has its answer and shows it.
func (p phone) rest() {
	p.T.Helper()
	p.Expect("document.body.ariaBusy === 'false' && !document.querySelector('.moving')", "true")
}

// tap touches the button that a selector finds and that has a label, and waits for what it does.
func (p phone) tap(selector, label string) {
	p.T.Helper()
	p.rest()
	p.Value("(window.clicked = false, addEventListener('click', () => (clicked = true), {once: true}))")
	p.Touch(browsertest.Find(selector, label))
	p.Expect("clicked", "true")
	p.rest()
}

func card(rank rune, raised bool) string {
	return browsertest.Find(fmt.Sprintf(`.card[value="%c"][aria-pressed="%t"]`, rank, raised), "")
}

func (p phone) raised(want string) {
	p.T.Helper()
	p.Expect(`[...document.querySelectorAll('.card[aria-pressed=true]')].map(c => c.value).join('')`, want)
}

// play raises cards one by one and plays them, or passes.
func (p phone) play(cards string) {
	p.T.Helper()
	if cards == "pass" {
		p.tap("#pass", "")
		return
	}
	for _, rank := range cards {
		p.Touch(card(rank, false))
	}
	p.tap("#play", "")
}

func (p phone) has(selector string) bool {
	p.T.Helper()
	return p.Value("Boolean("+browsertest.Find(selector, "")+")") == "true"
}

// fits checks that nothing lies beside the screen, and that each card to be touched is wide enough.
func (p phone) fits() {
	p.T.Helper()
	p.Expect(`[...document.querySelectorAll('#seats .face, #actions button')].every(e => (r => r.left >= 0 && r.right <= innerWidth)(e.getBoundingClientRect()))`, "true")
	p.Expect(`[...document.querySelectorAll('.own .card:enabled')].every(c => c.offsetWidth >= 21)`, "true")
}
