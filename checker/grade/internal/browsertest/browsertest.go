// Package browsertest drives a page in Chromium with real keys and clicks. Only tests import it.
package browsertest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// patience bounds each step. Only a failing test waits that long.
const patience = time.Minute

// Tab is a browser's tab. A step that fails ends the test.
type Tab struct {
	t   testing.TB
	ctx context.Context
}

// Start opens a browser until the test ends, or skips the test if there is none.
func Start(t testing.TB) Tab {
	t.Helper()
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-smooth-scrolling", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // it does not start as root otherwise
	}
	ctx, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, end := chromedp.NewContext(ctx)
	t.Cleanup(func() { end(); release() })
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1280, 800)); err != nil {
		t.Fatalf("chromium: %v", err)
	}
	return Tab{t, ctx}
}

// For returns the same tab, for use in a subtest.
func (b Tab) For(t testing.TB) Tab { return Tab{t, b.ctx} }

func run[T any](b Tab, what string, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("%s: %v", what, err)
	}
	return value
}

// Open loads an address afresh.
func (b Tab) Open(address string) {
	b.t.Helper()
	run(b, address, chromedp.Steps(chromedp.Navigate("about:blank"), chromedp.Navigate(address)))
}

// Reload is the browser's button.
func (b Tab) Reload() {
	b.t.Helper()
	run(b, "reload", chromedp.Reload())
}

// Back goes one entry back in the history, within the page.
func (b Tab) Back() {
	b.t.Helper()
	run(b, "back", chromedp.Evaluate[bool](
		`new Promise((done) => { addEventListener("popstate", () => done(true), { once: true }); history.back(); })`, chromedp.EvalAwaitPromise))
}

// Resize sets the size of the page in pixels.
func (b Tab) Resize(width, height int64) {
	b.t.Helper()
	run(b, "resize", chromedp.EmulateViewport(width, height))
}

// Press types text, and the keys of chromedp's package kb.
func (b Tab) Press(keys string, held ...chromedp.Modifier) {
	b.t.Helper()
	run(b, fmt.Sprintf("press %q", keys), chromedp.KeyEvent(keys, chromedp.KeyModifiers(held...)))
}

// Shortcut presses a key and types nothing. Press types its letter even if the page has prevented that.
func (b Tab) Shortcut(key string) {
	b.t.Helper()
	run(b, "shortcut "+key, chromedp.KeyEvent(key, func(event *input.DispatchKeyEventParams) { event.Text, event.UnmodifiedText = "", "" }))
}

// Click clicks on the first element that a selector finds.
func (b Tab) Click(selector string) {
	b.t.Helper()
	b.Want(fmt.Sprintf("Boolean(document.querySelector(%q))", selector), "true")
	at := run(b, selector, chromedp.Evaluate[[2]float64](fmt.Sprintf(`{
		const node = document.querySelector(%q);
		node.scrollIntoView({ block: "center", inline: "nearest" });
		const [box] = node.getClientRects();
		[box.x + box.width / 2, box.y + box.height / 2] }`, selector)))
	run(b, selector, chromedp.MouseClickXY(at[0], at[1]))
}

// Read returns the value of an expression, as text.
func (b Tab) Read(expression string) string {
	b.t.Helper()
	return run(b, expression, chromedp.Evaluate[string]("String("+expression+")"))
}

// Want waits until an expression has a value, as text.
func (b Tab) Want(expression, want string) {
	b.t.Helper()
	// The page's policy forbids the eval that chromedp.Poll needs.
	got := run(b, expression, chromedp.Evaluate[string](fmt.Sprintf(`(async () => {
		for (const end = Date.now() + %d; ; await new Promise((next) => setTimeout(next, 5))) {
			let got;
			try { got = String(%s); } catch (error) { got = String(error); }
			if (got === %q || Date.now() > end) return got;
		} })()`, (patience/4).Milliseconds(), expression, want), chromedp.EvalAwaitPromise))
	if got != want {
		b.t.Fatalf("%s\ngot  %q\nwant %q", expression, got, want)
	}
}

// WantText waits until the first element that a selector finds has a text.
func (b Tab) WantText(selector, want string) {
	b.t.Helper()
	b.Want(fmt.Sprintf("document.querySelector(%q).textContent", selector), want)
}

// Picture saves a screenshot, if HANPAN_SCREENSHOTS names a folder for them.
func (b Tab) Picture(name string) {
	b.t.Helper()
	if dir := os.Getenv("HANPAN_SCREENSHOTS"); dir != "" {
		if err := os.WriteFile(filepath.Join(dir, name+".png"), run(b, name, chromedp.CaptureScreenshot()), 0o666); err != nil {
			b.t.Fatal(err)
		}
	}
}
