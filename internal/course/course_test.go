package course

import (
	"slices"
	"strings"
	"testing"

	"hanpan/lessons"
	"hanpan/solutions"
)

var testCourse = New(lessons.Files, solutions.Files)

func TestFind(t *testing.T) {
	for _, name := range []string{"3", "03", "pairs", "Pairs", "03-pairs", "3-pairs", "lessons/03-pairs/", `.\lessons\03-pairs\pairs.go`} {
		if l, err := testCourse.Find(name); err != nil || l.ID != "03-pairs" {
			t.Errorf("Find(%q) = %v, %v", name, l, err)
		}
	}
	for name, nearest := range map[string]string{"pair": "03-pairs", "04-pairs": "03-pairs", "helo": "00-hello", "-1": "00-hello", "": "0"} {
		if _, err := testCourse.Find(name); err == nil || !strings.Contains(err.Error(), "Did you mean "+nearest) {
			t.Errorf("Find(%q) gave %v, want a suggestion of %s", name, err, nearest)
		}
	}
}

func TestNoWorkspaceFileImportsASolution(t *testing.T) {
	for _, l := range testCourse.Lessons() {
		if l.Err != nil {
			t.Errorf("%s: %v", l.ID, l.Err)
		}
		for _, f := range append(append(l.Starter(), l.Solution()...), l.VisibleTests()...) {
			if strings.Contains(string(f.Data), `"`+SolutionsPath) {
				t.Errorf("%s/%s imports a solution", l.ID, f.Name)
			}
		}
	}
}

func TestALetteredLessonStandsBetweenTwoNumbers(t *testing.T) {
	for _, name := range []string{"7b", "07B", "mytwocard", "7b-mytwocard", "lessons/07b-mytwocard/main.go"} {
		if l, err := testCourse.Find(name); err != nil || l.ID != "07b-mytwocard" || l.Short() != "7b" {
			t.Errorf("Find(%q) = %v, %v", name, l, err)
		}
	}
	if l, err := testCourse.Find("7"); err != nil || l.ID != "07-odds" {
		t.Errorf("Find(7) = %v, %v", l, err)
	}
	if _, err := testCourse.Find("7z"); err == nil {
		t.Error("there is a lesson 7z")
	}
	ids := testCourse.IDs()
	for i, l := range testCourse.Lessons() {
		for j, id := range ids {
			if l.Follows(id) != (j < i) || l.ProgramAfter().Follows(id) != (j <= i) {
				t.Errorf("%s and %s are in the wrong order", l.ID, id)
			}
		}
	}
}

// A workspace that has not been updated has no lettered lesson.
func TestNoNumberedLessonImportsALetteredOne(t *testing.T) {
	for _, l := range testCourse.Lessons() {
		for _, f := range slices.Concat(l.Starter(), l.Solution(), l.VisibleTests()) {
			if !IsLettered(l.ID) && slices.ContainsFunc(testCourse.ImportedBy(f), IsLettered) {
				t.Errorf("%s/%s imports one", l.ID, f.Name)
			}
		}
	}
}

func TestTranslatedProjectKeepsItsTasks(t *testing.T) {
	tasks := testCourse.In("ko").ByID("19b-myblackjack").Tasks
	if len(tasks) != 7 || !strings.HasPrefix(tasks[6].Title, "더블") || len(tasks[6].Hints) != 3 {
		t.Errorf("the tasks are %+v, want seven, of which the last is the double and has three hints", tasks)
	}
}
