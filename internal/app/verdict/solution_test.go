package verdict

import (
	"regexp"
	"strings"
	"testing"

	"hanpan/internal/builtin"
	md "hanpan/internal/markdown"
)

var testCourse = builtin.Course()

func TestSharedLinesStandOnOneRowAndTheOthersAreMarked(t *testing.T) {
	got := md.Text(columns(marked(align(md.Code("a\nmine\nb+1\n한글한글한글한글\nc"), md.Code("a\nnew\ntheirs\nb + 1\nc"), withoutSpaces)), 12), false)
	want := "  a          |   a\n- mine       | + new\n             | + theirs\n  b+1        |   b + 1\n- 한글한글한 |\n-     글한글 |\n  c          |   c\n"
	if got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestAWrappedCommentStaysAComment(t *testing.T) {
	for _, width := range []int{60, 80, 100, 120} {
		for _, l := range testCourse.Lessons() {
			for _, line := range Solution(l, l.Starter(), width) {
				// A comment's words come after its slashes, in each column.
				inComment := false
				for i, span := range line {
					if span.Style == md.Comment && !inComment && strings.TrimSpace(span.Text) != "" && !strings.HasPrefix(strings.TrimSpace(line[i:].String()), "//") {
						t.Fatalf("%s at width %d: %s", l.ID, width, line)
					}
					inComment = span.Style == md.Comment && (inComment || strings.TrimSpace(span.Text) != "")
				}
			}
		}
	}
}

func TestEverySolutionFitsInColumnsAndHidesGivenFiles(t *testing.T) {
	for _, l := range testCourse.Lessons() {
		lines := Solution(l, l.Starter(), 100)
		for _, line := range lines {
			if line.Width() > 100 {
				t.Errorf("%s: too wide: %s", l.ID, line)
			}
		}
		text := md.Text(lines, false)
		if !regexp.MustCompile(`Your ` + l.WorkFile() + ` +\| +The solution's`).MatchString(text) {
			t.Errorf("%s: %s is not shown", l.ID, l.WorkFile())
		}
		if l.ID == "13-totals" && strings.Contains(text, "describe.go") {
			t.Error("a given file is shown")
		}
	}
}
