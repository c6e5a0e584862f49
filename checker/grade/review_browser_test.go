package grade

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"hanpan/checker/grade/internal/browsertest"
	"hanpan/checker/grade/internal/marks/markstest"
)

func TestReviewingInABrowser(t *testing.T) {
	tab := browsertest.Start(t)
	const (
		mapMarks = `saving.pending || students.map(({ row }) => row.cells[1].textContent).join(" ")`
		shown    = `!detail.ariaBusy && isMarking() && marking.student.id`
	)
	o := reviewClass(t)
	ann := serveReview(t, o.Out, "Ann")
	tab.Open(ann.Address)

	// A group's mark, but for one student.
	tab.Click(".group summary")
	tab.Click("[data-key='Mark all']")
	tab.Press("2.5" + kb.Tab + "Right but for ties." + kb.Enter)
	tab.WantText(".editor .alarm", "Give a number from 0 to 2.")
	tab.Press(kb.End + strings.Repeat(kb.Backspace, 3) + "1,5")
	tab.Click(".audience [value=s4]")
	tab.Picture("review-group")
	tab.Press(kb.Enter)
	tab.Want(mapMarks, "6 5.5 5.5 4")

	// By keys alone: the rubric, a line, a lesson, and a mark of one student's own.
	tab.Click("[data-key='Review the next student']")
	tab.Want(shown, "s1")
	tab.Press("1122" + "2d")
	tab.Want(shown, "s2")
	tab.Shortcut("1jjjl")
	tab.Press(markstest.Markup + kb.Enter)
	tab.Shortcut("c")
	tab.Press("Well laid out." + kb.Escape)
	tab.Want(`[detail.open, openForm.isConnected]`, "true,false")
	tab.Shortcut("c")
	tab.Press(kb.Enter)
	tab.Want(`document.querySelector("[data-line='3'] + .remark").childNodes[1].textContent`, markstest.Markup)
	tab.Want("document.images.length", "0")
	tab.Shortcut("m")
	tab.Picture("review-student")
	tab.Press("1" + kb.Enter + "d")
	tab.Want(shown, "s3")
	tab.Want(mapMarks, "7 4.5 5.5 4")
	tab.Click("[data-task='2'] [data-key^=Delete]")
	tab.Want(mapMarks, "7 4.5 4 4")
	tab.Click("dialog [data-key=Undo]")
	tab.Want(mapMarks, "7 4.5 5.5 4")

	// Another reviewer's file comes in, and disagrees.
	elsewhere := o
	elsewhere.Out = t.TempDir()
	gradeByWords(t, elsewhere)
	bob := serveReview(t, elsewhere.Out, "Bob")
	bob.mark("s3", 2)
	write(t, filepath.Join(o.Out, "review", "bob (1).txt"), contents(t, bob.File))
	tab.Want(mapMarks, "7 4.5 4 4")
	for _, width := range []int64{390, 760, 1280} {
		tab.Resize(width, 800)
		tab.Want(`detail.scrollWidth <= detail.clientWidth && document.documentElement.scrollWidth <= innerWidth`, "true")
		tab.Picture(fmt.Sprint("review-conflict-", width))
	}
	tab.Click(".conflict .option:last-child button")
	tab.Want(mapMarks, "7 4.5 6 4")

	// One choice settles a conflict that several share.
	ann.mark("s1 s4", 1)
	bob.mark("s1 s4", 0.5)
	write(t, filepath.Join(o.Out, "review", "bob (1).txt"), contents(t, bob.File))
	tab.Press(kb.ArrowRight)
	tab.Click(".option:last-child [data-key^='Use this for all 2']")
	tab.Want(mapMarks, "5.5 4.5 6 4.5")

	// New code under a review.
	handIn(t, o, "s1", "right, and handed in again")
	gradeByWords(t, o)
	tab.WantText("dialog .saving.alarm", "The class has been graded again. Reload this page to go on.")
	tab.Open(ann.Address)
	tab.Click("[data-list=outdated] a")
	tab.Click(".outdated [data-key^=Keep]")
	tab.Want(`document.querySelectorAll(".outdated").length`, "1")
	tab.Click(".outdated [data-key^=Keep]")
	tab.Want(`document.querySelectorAll(".outdated, [data-list=outdated]").length`, "0")

	ann.stop()
	wantMarks(t, o.Out, "s1=5.5 s2=4.5 s3=6 s4=4.5")
	for _, want := range []string{"Well laid out.", "Unclear names", "Right but for ties."} {
		if feedback := contents(t, o.Out, "feedback", "s2.txt"); !strings.Contains(feedback, want) {
			t.Errorf("%q is not in\n%s", want, feedback)
		}
	}
	tab.Press("1")
	tab.Want(`saving.outcome.startsWith("Not saved: The server does not answer.")`, "true")
}
