package workspace

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"hanpan/internal/course"
	"hanpan/internal/program"
	"hanpan/internal/result"
)

func pass(t *testing.T, w *Workspace, id string) {
	passed := []result.TaskResult{{Passed: true}, {Passed: true}, {Passed: true}}
	check(t, w.Remember(must(w.Work(id))(t), []result.LessonResult{{ID: id, Status: result.LessonPass, Tasks: passed}}))
}

func current(w *Workspace) string {
	l, _ := w.Current()
	return l.ID
}

func TestAPassCountsOnlyForItsCode(t *testing.T) {
	w := worked(t)
	check(t, w.SkipTo(sum))
	pass(t, w, sum)
	wantSame(t, "after the pass", compare, current(w))
	put(t, w, "lessons/01-sum/sum.go~", "an editor's backup")
	wantSame(t, "after a backup", compare, current(w))
	put(t, w, sumFile, "package sum // changed")
	wantSame(t, "after an edit", sum, current(w))
	wantSame(t, "unchecked", []string{sum, compare}, w.Unchecked())
	wantSame(t, "later edits", compare, w.UncheckedAfter(sum).ID)
}

func TestAResultThatRestsOnAnEarlierLessonFallsWithIt(t *testing.T) {
	const pairs = "03-pairs"
	passed := []result.TaskResult{{Passed: true}, {Passed: true}, {Passed: true}}
	for why, c := range map[string]struct {
		result result.LessonResult
		stale  bool
	}{
		"built on the solutions": {result.LessonResult{ID: pairs, Tasks: passed}, false},
		"built on their own":     {result.LessonResult{ID: pairs, Tasks: passed, OwnEarlier: []string{compare}}, true},
		"not built":              {result.LessonResult{ID: pairs, Tasks: make([]result.TaskResult, 3), Checks: []result.CheckResult{{Status: result.Build}}}, true},
	} {
		w := worked(t)
		put(t, w, "lessons/03-pairs/pairs.go", `package pairs; import "hanpan/lessons/02-compare"`)
		put(t, w, "lessons/02-compare/compare.go", `package compare; import "hanpan/lessons/01-sum"`)
		check(t, w.Remember(must(w.Work(pairs))(t), []result.LessonResult{c.result}))
		wantSame(t, why+", at first", false, w.Standing(w.Progress(), pairs).Stale)
		put(t, w, sumFile, "package sum // changed")
		wantSame(t, why, c.stale, w.Standing(w.Progress(), pairs).Stale)
		wantSame(t, why+", passed", !c.stale, w.passed(w.Progress(), pairs))
	}
}

func TestAPassByOtherTestsLapsesOnlyIfItThenFails(t *testing.T) {
	w := worked(t)
	pass(t, w, sum)
	pass(t, w, compare)
	wantSame(t, "outdated at first", nil, w.Outdated())
	put(t, w, ".hanpan/progress.json", strings.ReplaceAll(get(t, w, ".hanpan/progress.json"), program.ID(), "other tests"))
	wantSame(t, "outdated", []string{sum, compare}, w.Outdated())

	_, err := w.Recheck(func(course.Work, []string) ([]result.LessonResult, error) { return nil, errors.New("no Go") })
	wantError(t, err, "no Go")
	wantSame(t, "passed while there is no verdict", 2, CountPassed(w.Standings()))

	lapsed := must(w.Recheck(func(course.Work, []string) ([]result.LessonResult, error) {
		return []result.LessonResult{
			{ID: sum, Status: result.LessonPass, Tasks: slices.Repeat([]result.TaskResult{{Passed: true}}, 3)},
			{ID: compare, Status: result.LessonFail, Tasks: make([]result.TaskResult, 3)},
		}, nil
	}))(t)
	wantSame(t, "lapsed", []string{compare}, lapsed)
	wantSame(t, "passed", 1, CountPassed(w.Standings()))
	wantSame(t, "outdated afterwards", nil, w.Outdated())
}

func TestALinkIsNamed(t *testing.T) {
	w := worked(t)
	if err := os.Symlink("an editor's lock", w.path("lessons/01-sum/.#sum.go")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	must(w.Work(sum))(t)
	check(t, os.Rename(w.path(sumFile), w.path("mine")))
	check(t, os.Symlink(w.path("mine"), w.path(sumFile)))
	_, err := w.Work(sum)
	wantError(t, err, "sum.go is a link")
}

func TestSkipping(t *testing.T) {
	w := worked(t)
	check(t, w.Skip(sum))
	wantSame(t, "next", compare, w.Next("00-hello").ID)
	check(t, w.SkipTo("03-pairs"))
	wantSame(t, "forward", "03-pairs", current(w))
	check(t, w.SkipTo(sum))
	wantSame(t, "back", sum, current(w))
}

func TestDamagedProgressIsPutAside(t *testing.T) {
	for _, text := range []string{"", "\x00\x00", `{"version": 1, "lessons": {"01`, "null", "[]", `{"version": 1}`, `{"version": 1, "lessons": 3}`} {
		w := worked(t)
		put(t, w, ".hanpan/progress.json", text)
		wantSame(t, "lost", true, w.Lost())
		wantSame(t, "hints", 1, must(w.CountHint(sum, 1))(t))
		wantSame(t, "the old file", text, get(t, w, ".hanpan/progress.json.damaged"))
		wantSame(t, "lost afterwards", false, w.Lost())
	}
}

func TestNewerProgressIsLeftAlone(t *testing.T) {
	const newer = `{"version": 2, "lessons": []}`
	w := worked(t)
	put(t, w, ".hanpan/progress.json", newer)
	wantError(t, w.Skip(sum), "not saved", "newer hanpan")
	wantSame(t, "the file", newer, get(t, w, ".hanpan/progress.json"))
	wantSame(t, "lost", false, w.Lost())
}

// The files in testdata stay as they are: a new format gets new ones.
func TestVersion1IsStillRead(t *testing.T) {
	w := whole(t)
	check(t, os.RemoveAll(w.path(stateDir)))
	check(t, os.CopyFS(w.path(stateDir), os.DirFS("testdata/v1")))
	put(t, w, "README.md", "An older page.\n")

	wantSame(t, "refreshed", []string{"README.md"}, must(w.Update())(t).Refreshed)
	wantSame(t, "the copy's time", 1772453700, must(w.Undo(0, ""))(t).From.Time.Unix())
	wantSame(t, "the copy", "package sum\n\n// Mine.\n", get(t, w, sumFile))
	wantSame(t, "current", sum, current(w))
	wantSame(t, "points", 2, w.Standing(w.Progress(), sum).Points)
	wantSame(t, "hints", 2, must(w.CountHint(sum, 2))(t))
	wantSame(t, "the zip is known", true, isSubmission("testdata/submission-v1.zip"))
}

func TestInitOverwritesNothing(t *testing.T) {
	w := &Workspace{Course: testCourse, Root: t.TempDir()}
	put(t, w, "go.mod", "mine")
	wantError(t, Init(testCourse, w.Root, false), "go.mod already exists")
	wantSame(t, "entries", 1, len(must(os.ReadDir(w.Root))(t)))
	if w = whole(t); !strings.Contains(get(t, w, "go.mod"), "module hanpan") {
		t.Error("go.mod does not name the module")
	}
	wantError(t, Init(testCourse, w.Root, false), "already holds a course")
}
