package term

import (
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"hanpan/checker/grade/internal/browsertest"
)

func TestInABrowser(t *testing.T) {
	tab := browsertest.Start(t)
	if _, err := Run(story{weeks: threeWeeks}.options(t)); err != nil {
		t.Fatal(err)
	}
	path, err := filepath.Abs("term/term.html")
	if err != nil {
		t.Fatal(err)
	}
	const shown = `[...document.querySelectorAll("tr[data-label]:not([hidden]) a")].map((a) => a.textContent).join()`
	tab.Resize(390, 800)
	tab.Open((&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String())
	tab.Want(`String(document.documentElement.scrollWidth <= innerWidth)`, "true")

	tab.Click("#filter input")
	tab.Press(kb.Tab + "B")
	tab.Want(shown, "Mina Seo,Cho Han")
	tab.Click("#filter input")
	tab.Press("73")
	tab.Want(shown, "Cho Han")

	tab.Press(kb.Tab + kb.Tab + kb.Tab + kb.Enter)
	tab.WantText("article:target h2", "Cho Han (0073)")
	tab.Press(kb.Escape)
	tab.Want(`!document.querySelector("article:target") && document.activeElement.textContent`, "Cho Han")
}
