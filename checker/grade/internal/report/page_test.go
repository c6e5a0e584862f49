package report

import (
	"bytes"
	"context"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/marks/markstest"
	"hanpan/checker/grade/internal/similar"
	"hanpan/internal/builtin"
)

func TestOverview(t *testing.T) {
	o := summarise(markstest.Class(), nil, Remarks{Concerns: Concerns(markstest.Class())})
	if o.Marked != 4 || o.Median != 2.25 || o.Mean != 3.625 || o.Late != 1 || o.Students[o.Concerns[0].Student].ID != "106" {
		t.Errorf("got %d marked, median %v, mean %v, %d late; blanks must not count as zeros", o.Marked, o.Median, o.Mean, o.Late)
	}
	var counts []int
	for _, b := range o.Bins {
		counts = append(counts, b.Count)
	}
	if diff := cmp.Diff([]int{2, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1}, counts); diff != "" {
		t.Errorf("distribution (-want +got):\n%s", diff)
	}
	if worst := o.Failed[0][0]; worst.Task != 2 || len(worst.Who) != 2 || worst.Started != 3 {
		t.Errorf("got %+v, want task 2 failed by 2 of the 3 who started", worst)
	}
	if m := o.Mistakes[0]; len(m) != 1 || m[0].Text != "every ace counts 11." || m[0].Who[0].ID != "102" {
		t.Errorf("got the mistakes %+v", m)
	}
	if c := o.Causes[0]; len(c) != 1 || c[0].Text != "dropped result" || c[0].Task != 2 || c[0].Who[0].ID != "102" {
		t.Errorf("got the causes %+v", c)
	}
}

func render(t *testing.T, results *marks.Results) string {
	t.Helper()
	findings, err := similar.Class(builtin.Course(), results)
	if err != nil {
		t.Fatal(err)
	}
	var page bytes.Buffer
	if err := writePage(&page, builtin.Course(), results, findings, Remarks{append(Concerns(results), Concern{Student: -1, Who: markstest.Markup}), []string{markstest.Markup}}); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestPageHoldsNoMarkupOfStudentsAndNoAddress(t *testing.T) {
	page := render(t, markstest.Class())
	for _, banned := range []string{"<img", "http:", "https:", "ZgotmplZ"} {
		if strings.Contains(page, banned) {
			t.Errorf("the page holds %q", banned)
		}
	}
}

func TestClassWithNoMarks(t *testing.T) {
	results := markstest.Class()
	results.Students = results.Students[4:]
	if page := render(t, results); !strings.Contains(page, "0 <small>of 2</small>") || strings.Contains(page, "NaN<") {
		t.Error("want 0 of 2 marked, and no average")
	}
}

// driver uses the page as an instructor would, and writes down what it saw.
const driver = `<script>
const seen = [], all = (q) => [...document.querySelectorAll(q)], first = (q) => document.querySelector(q);
const follow = (node) => { node.click(); dispatchEvent(new Event("hashchange")); };
const order = () => all("tbody tr").filter((r) => !r.hidden).map((r) => r.dataset.student).join("");
follow(first("tr[data-student='2'] .h0"));
seen.push(first("dialog h2").textContent, first(".why").textContent.trim(), first(".blamed").textContent);
follow(first(".pair .chip"));
seen.push(first("dialog h2").textContent, all(".side").filter((s) => s.querySelector(".shared")).length);
first(".title button").click();
all("thead button")[1].click();
seen.push(first("dialog").open, order());
first("#filter").value = "미나";
first("#filter").dispatchEvent(new Event("input"));
seen.push(order(), document.images.length);
document.body.append(Object.assign(document.createElement("output"), { textContent: seen.join("\n") }));
</script>`

func TestInABrowser(t *testing.T) {
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH")
	}
	page := render(t, markstest.Class())

	t.Run("the policy lets the page's script run, and no other", func(t *testing.T) {
		dom := browse(t, chromium, page+driver, "#student/1/0")
		if !strings.Contains(dom, `<pre class="why">Two aces are 12`) || strings.Contains(dom, "<output>") {
			t.Error("want student 1 opened by the link, and the added script refused")
		}
	})
	t.Run("cells, pairs, sorting and finding", func(t *testing.T) {
		unguarded := regexp.MustCompile(`<meta http-equiv.*`).ReplaceAllString(page, "")
		_, got, _ := strings.Cut(browse(t, chromium, unguarded+driver, ""), "<output>")
		got, _, _ = strings.Cut(got, "</output>")
		want := []string{
			"=" + markstest.Markup + " (103)", "aces.go:2: bad " + markstest.Markup, markstest.Markup,
			"90-aces: 100% alike", "2",
			"false", "452310",
			"0", "0",
		}
		if diff := cmp.Diff(want, strings.Split(html.UnescapeString(got), "\n")); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	})
}

// browse returns the document as it stands once its scripts have run.
func browse(t *testing.T, chromium, page, fragment string) string {
	t.Helper()
	// The browser's children may still write here as it ends, which would fail t.TempDir.
	dir, err := os.MkdirTemp("", "hanpan-page-")
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "report.html")
	if err := os.WriteFile(path, []byte(page), 0o644); err != nil {
		t.Fatal(err)
	}
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + filepath.Join(dir, "profile"), "--dump-dom",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it does not start as root otherwise
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	dom, err := exec.CommandContext(ctx, chromium, append(args, "file://"+filepath.ToSlash(path)+fragment)...).Output()
	if err != nil {
		t.Fatalf("chromium: %v", err)
	}
	return string(dom)
}
