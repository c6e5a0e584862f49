package report

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"hanpan/checker/grade/internal/browsertest"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/marks/markstest"
	"hanpan/internal/builtin"
)

func fileAddress(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func saved(t *testing.T, page string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), PageFile)
	if err := os.WriteFile(path, []byte(page), 0o644); err != nil {
		t.Fatal(err)
	}
	return fileAddress(path)
}

// reviewedClass is markstest.Class with numbers and sections, and a review of 102.
func reviewedClass() *marks.Results {
	results := markstest.Class()
	for i := range results.Students {
		results.Students[i].StudentNumber, results.Students[i].Section = fmt.Sprint("00260", i), []string{"A반", "B & C"}[i%2]
	}
	detail, _ := results.Detail(results.Students[1])
	by := marks.Stamp{By: "Sam"}
	review := &marks.Review{
		Comments: []marks.Comment{{Text: "Well laid out.", Stamp: by}, {File: "aces.go", Line: 4, Text: "Name it " + markstest.Markup, Stamp: by}},
		Rubric:   []marks.AppliedItem{{ID: "names", Text: "Unclear names", Points: -0.25, Stamp: by}},
		Tasks:    []marks.TaskMark{{Task: 2, Points: 2.5, MaxPoints: 5, Reason: "Right for one ace.", Stamp: by}},
	}
	for _, lesson := range []*marks.Lesson{&detail.Lessons[0], &results.Students[1].Lessons[0]} {
		lesson.Review, lesson.Score = review, 7.25
	}
	return results
}

// Expressions for what the page shows.
const (
	shownIDs  = `[...document.querySelectorAll("tbody tr:not([hidden])")].map((row) => row.dataset.id).join(" ")`
	shownView = `document.querySelector("dialog[open]:not([aria-busy])") && [address.student, document.querySelector(".lesson-title")?.textContent.split(":")[0]].join(" ").trim()`
	closed    = `!document.querySelector("dialog").open && !location.hash.includes("student=")`
	focus     = `document.activeElement.parentNode.dataset.id + " " + document.activeElement.cellIndex`
)

func TestInABrowser(t *testing.T) {
	browser := browsertest.Start(t)
	small := saved(t, render(t, reviewedClass()))
	long := wholeCourses(6)
	long.Students[0].Name, long.Students[0].Late = "María José de los Ángeles Fernández-Villaverde", &marks.Late{}
	long.Students[0].ByHand, long.Students[0].Notes = &marks.ByHand{}, []marks.Note{{Kind: marks.NoteCopiesDiffer, Text: "03-pairs: the two differ"}}
	long.Lessons[1].ID = "50-a-lesson-of-ones-own-with-a-long-name"
	wide := saved(t, render(t, long))

	t.Run("a student's text stays text, and only the page's script runs", func(t *testing.T) {
		tab := browser.For(t)
		tab.Open(saved(t, render(t, markstest.Class())+`<script>document.body.append(new Image())</script>`))
		tab.Click("tr[data-id='103'] .h0")
		tab.WantText("#detail-title", "="+markstest.Markup+" (103)")
		tab.WantText(".why", "aces.go:2: bad "+markstest.Markup+"\n")
		tab.WantText(".blamed", markstest.Markup)
		tab.Want("document.images.length", "0")
	})
	t.Run("points and a review", func(t *testing.T) {
		tab := browser.For(t)
		tab.Open(small + "#student=102")
		tab.WantText("tr[data-id='102'] .h2", "7.25")
		tab.WantText(".points", "7.25 of 10 points")
		tab.WantText("[data-line='4'] + .remark", "Comment on aces.go:4Name it "+markstest.Markup+"Sam")
		tab.WantText("[data-task='2'] .remark", "Task 2 was given 2.5 of 5Right for one ace.Sam")
		tab.WantText(".side > .remark", "Deduction of 0.25Unclear namesSam")
		tab.Picture("review")
	})
	t.Run("a bookmark outlasts a late submission", func(t *testing.T) {
		tab := browser.For(t)
		tab.Open(small)
		tab.Click("tr[data-id='104'] a")
		tab.Want(shownView, "104 90-aces")
		bookmark, later := tab.Read("location.hash"), markstest.Class()
		const odd = "0 a/b&c=#%한"
		later.Students = slices.Insert(later.Students, 0, marks.Student{ID: odd, Status: marks.Missing})
		regraded := saved(t, render(t, later))
		tab.Open(regraded + bookmark)
		tab.WantText("#detail-title", "104")
		tab.Press(kb.Escape)
		tab.Want(closed, "true")
		tab.Click("tbody a")
		tab.WantText("#detail-title", odd)
		tab.Reload()
		tab.WantText("#detail-title", odd)
		later.Students[0] = marks.Student{ID: "48054", Aliases: []string{"0026055"}, Status: marks.Unreadable}
		tab.Open(saved(t, render(t, later)) + "#student=0026055")
		tab.WantText("#detail-title", "48054")
		for _, stale := range []string{"#student/3/0", "#student=999", "#student=104&lesson=gone", "#student=104&lesson=90-aces&with=007"} {
			tab.Open(regraded + stale)
			tab.Want(`[byId("notice").hidden, detail.open]`, "false,false")
		}
	})
	t.Run("the sort and the filters outlast Back and reload", func(t *testing.T) {
		tab := browser.For(t)
		tab.Open(small)
		tab.Click("[data-sort=mark] button")
		tab.Want(shownIDs, "105 106 103 104 102 007")
		tab.Click("#filter")
		tab.Press("002603")
		tab.Want(shownIDs, "104")
		tab.Press(kb.Backspace + kb.Tab + kb.ArrowDown)
		tab.Want(shownIDs, "105 103 007")
		tab.Click("nav a")
		tab.Click("tr[data-id='103'] .h0")
		tab.Want(shownView, "103 90-aces")
		tab.Reload()
		tab.Want(shownView, "103 90-aces")
		tab.Press(kb.ArrowRight)
		tab.Want(shownView, "007 90-aces")
		tab.Back()
		tab.Want(closed, "true")
		tab.Reload()
		tab.Want(shownIDs, "105 103 007")
		tab.Want(`[byId("filter").value, byId("section").value]`, "00260,A반")
	})
	t.Run("the keyboard alone", func(t *testing.T) {
		tab := browser.For(t)
		tab.Open(wide + "#students")
		tab.Press(strings.Repeat(kb.Tab, 5)) // the two filters, and two headings
		tab.Want(focus, "48000 2")
		tab.Press(kb.ArrowDown + strings.Repeat(kb.ArrowRight, 16) + kb.Enter)
		lesson := long.Lessons[16].ID
		tab.Want(shownView, "48001 "+lesson)
		tab.Press(kb.PageDown)
		tab.Want(`byId("sides").lastChild.scrollTop > 0`, "true")
		for _, held := range []chromedp.Modifier{chromedp.ModifierShift, chromedp.ModifierCtrl, chromedp.ModifierMeta, chromedp.ModifierAlt} {
			tab.Press(kb.ArrowRight, held)
		}
		tab.Press(kb.ArrowRight + kb.ArrowRight)
		tab.Want(shownView, "48003 "+lesson)
		tab.Press("]")
		tab.Want(shownView, "48003 "+long.Lessons[17].ID)
		tab.Press(kb.Escape)
		tab.Want(focus, "48003 19")
		tab.Press(kb.PageUp + kb.Enter)
		tab.Want(`document.querySelector("[aria-sort]").dataset.sort`, long.Lessons[17].ID)
	})
	t.Run("the arrows keep to their list and their lesson", func(t *testing.T) {
		tab := browser.For(t)
		tab.Open(small)
		tab.Click(".tally:has([data-list='90-aces.2.failed']) summary")
		tab.Click("[data-list='90-aces.2.failed'] a")
		tab.WantText("#place", "1 of 2 · An ace may drop")
		tab.Press(kb.ArrowLeft + kb.ArrowRight + kb.ArrowRight)
		tab.Want(shownView, "103 90-aces")
		tab.Press(kb.Escape)
		tab.Want("document.activeElement.hash", "#student=103&lesson=90-aces&list=90-aces.2.failed")

		tab.Open(wide + "#student=48000")
		tab.Want("Boolean(address.lesson)", "true")
		lesson := tab.Read("address.lesson")
		for _, s := range long.Students[1:] {
			tab.Click("#next")
			tab.Want(shownView, s.ID+" "+lesson)
		}
	})
	t.Run("a pair", func(t *testing.T) {
		tab := browser.For(t)
		tab.Open(small)
		tab.Click(".pair .chip")
		tab.WantText("#detail-title", "90-aces: 100% alike")
		tab.Want(`document.querySelectorAll(".side:has(.shared)").length`, "2")
		tab.Click(".side h3 a")
		tab.Want(shownView, "007 90-aces")
		tab.Click("#close")
		tab.Want(closed, "true")
	})
	t.Run("an addition", func(t *testing.T) {
		var page strings.Builder
		script := `additions.afterStudent.push(({ student, results }) => { results.prepend(element("output", {}, student.id)); setMarks(student, 1.5, [1.5]); });`
		if err := WritePage(&page, builtin.Course(), markstest.Class(), Remarks{}, Addition{Script: script}); err != nil {
			t.Fatal(err)
		}
		tab := browser.For(t)
		tab.Open(saved(t, page.String()) + "#student=103")
		tab.WantText(".side output", "103")
		tab.WantText("tr[data-id='103'] .h1", "1.5")
	})
	for _, width := range []int64{1280, 760, 390} {
		t.Run(fmt.Sprint("nothing is cut or squeezed at ", width), func(t *testing.T) {
			tab := browser.For(t)
			tab.Resize(width, 800)
			const cut = `[document.documentElement, ...document.querySelectorAll("th, td, th *, .tabs a, dialog, .top, .side")].filter((n) => n.scrollWidth > n.clientWidth + 1 && n.clientWidth).map((n) => n.outerHTML.slice(0, 80))`
			tab.Open(wide)
			tab.Picture(fmt.Sprint("top-", width))
			tab.Click("nav a[href='#students']")
			tab.Picture(fmt.Sprint("map-", width))
			tab.Want(cut, "")
			tab.Want(`document.querySelector("tbody a").offsetWidth > 100`, "true")
			tab.Want(`[...document.querySelectorAll(".average td:not(:empty)")].every((cell) => {
				const text = new Range();
				text.selectNodeContents(cell);
				return cell.offsetWidth - text.getBoundingClientRect().width >= 8; })`, "true")
			tab.Click("tbody a")
			tab.Want(`byId("detail-title").offsetWidth >= 240`, "true")
			tab.Picture(fmt.Sprint("student-", width))
			tab.Want(cut, "")
			tab.Press(kb.End)
			tab.Want(`detail.scrollTop + byId("sides").lastChild.scrollTop > 0 || byId("sides").lastChild.scrollHeight < 700`, "true")
		})
	}
}
