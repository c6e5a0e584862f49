package verdict

import (
	"regexp"
	"strings"
	"testing"

	"hanpan/internal/builtin"
	md "hanpan/internal/markdown"
)

var testCourse = builtin.Course()

func TestSharedLinesStandOnOneRow(t *testing.T) {
	got := md.Text(columns(md.Code("a\nmine\nb\n한글한글\nc"), md.Code("a\nnew\ntheirs\nb\nc"), 6), false)
	want := "a      | a\nmine   | new\n       | theirs\nb      | b\n한글한 |\n글     |\nc      | c\n"
	if got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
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
		if !regexp.MustCompile(`Your ` + l.WorkFile() + ` +\| The solution's`).MatchString(text) {
			t.Errorf("%s: %s is not shown", l.ID, l.WorkFile())
		}
		if l.ID == "13-totals" && strings.Contains(text, "describe.go") {
			t.Error("a given file is shown")
		}
	}
}
