package workspace

import (
	"errors"
	"os"
	"strings"
	"testing"

	"hanpan/internal/builtin"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

var testCourse = builtin.Course()

// handOut makes it look as if an older course had handed out these files. An empty text is no file.
func handOut(t *testing.T, w *Workspace, files map[string]string) {
	record, _, err := w.readManifest()
	check(t, err)
	for name, text := range files {
		put(t, w, name, text)
		if record.Files[name] = digest([]byte(text)); text == "" {
			delete(record.Files, name)
			check(t, os.Remove(w.path(name)))
		}
	}
	check(t, w.writeManifest(record))
}

func wantUpdate(t *testing.T, w *Workspace, want Update) {
	t.Helper()
	if diff := cmp.Diff(want, must(w.Update())(t), cmpopts.IgnoreUnexported(want)); diff != "" {
		t.Fatalf("update (-want +got):\n%s", diff)
	}
}

func TestUpdate(t *testing.T) {
	w := whole(t)
	want := tree(t, w)
	wantUpdate(t, w, Update{})

	handOut(t, w, map[string]string{
		sumFile: "old\n", "lessons/02-compare/compare.go": "old\n", "lessons/03-pairs/pairs.go": "old\n",
		"lessons/01-sum/dropped.go": "old\n", "lessons/01-sum/dropped2.go": "old\n", "notes.txt": "not a lesson's",
		"lessons/00-hello/README.md": "", "lessons/00-hello/hello.go": "",
	})
	put(t, w, "lessons/03-pairs/pairs.go", "old\r\n")
	for _, name := range []string{"lessons/02-compare/compare.go", "lessons/01-sum/dropped2.go", "lessons/04-hands/hands.go"} {
		want[name] = "edited"
		put(t, w, name, "edited")
	}
	check(t, errors.Join(os.Remove(w.path("go.mod")), os.Remove(w.path("lessons/01-sum/sum_test.go"))))
	wantSame(t, "problems", 2, len(w.Problems()))

	kept := []string{"lessons/02-compare/compare.go"}
	wantUpdate(t, w, Update{
		Added:     []string{"lessons/00-hello/README.md", "lessons/00-hello/hello.go"},
		Restored:  []string{"go.mod", "lessons/01-sum/sum_test.go"},
		Refreshed: []string{sumFile, "lessons/03-pairs/pairs.go"},
		Removed:   []string{"lessons/01-sum/dropped.go"},
		Kept:      kept,
	})
	wantSame(t, "lessons", want, tree(t, w))
	wantSame(t, "problems", nil, w.Problems())
	wantUpdate(t, w, Update{Kept: kept})
	must(w.Reset(compare))(t)
	wantUpdate(t, w, Update{})
}

func TestUpdateOnlyGoesForward(t *testing.T) {
	w := whole(t)
	handOutEdition := func(n int) {
		handOut(t, w, map[string]string{sumFile: "another edition's\n"})
		record, _, err := w.readManifest()
		record.Edition = n
		check(t, errors.Join(err, w.writeManifest(record)))
	}

	handOutEdition(edition - 1)
	wantUpdate(t, w, Update{Refreshed: []string{sumFile}})
	record, _, err := w.readManifest()
	check(t, err)
	wantSame(t, "edition", edition, record.Edition)

	handOutEdition(edition + 1)
	before := tree(t, w)
	if _, err := w.Update(); err == nil || !strings.Contains(err.Error(), "Install the newer hanpan") {
		t.Errorf("got %v, want a refusal", err)
	}
	wantSame(t, "lessons", before, tree(t, w))
	wantSame(t, "problems", 1, len(w.Problems()))
}

func TestUpdateDoesNotDoubleCodeThatHasMoved(t *testing.T) {
	w := whole(t)
	check(t, os.Rename(w.path(sumFile), w.path("lessons/01-sum/mine.go")))
	check(t, os.Rename(w.path("lessons/01-sum/sum_test.go"), w.path("lessons/01-sum/mine_test.go")))
	wantUpdate(t, w, Update{})
}

func TestUpdateWithoutItsRecord(t *testing.T) {
	w := whole(t)
	put(t, w, sumFile, "edited")
	want := tree(t, w)
	check(t, errors.Join(os.RemoveAll(w.path(stateDir)), os.Remove(w.path("go.mod"))))
	w = must(Find(testCourse, w.Dir(sum)))(t)
	wantSame(t, "lost", true, w.Lost())
	wantUpdate(t, w, Update{Restored: []string{"go.mod"}, NoRecord: true})
	wantUpdate(t, w, Update{})

	put(t, w, ".hanpan/workspace.json", "\x00\x00")
	wantUpdate(t, w, Update{NoRecord: true})
	put(t, w, ".hanpan/workspace.json", `{"version": 2}`)
	_, err := w.Update()
	wantError(t, err, "newer hanpan")
	_, err = w.Reset(sum)
	wantError(t, err, "newer hanpan")
	wantSame(t, "lessons", want, tree(t, w))
}

func TestAStoppedUpdateIsFinishedByTheNext(t *testing.T) {
	w := whole(t)
	put(t, w, "lessons/04-hands/hands.go", "edited")
	want := tree(t, w)
	for steps := 0; ; steps++ {
		handOut(t, w, map[string]string{sumFile: "old", "lessons/01-sum/dropped.go": "old", "lessons/00-hello/hello.go": ""})
		_, err := stopping(w, steps).Update()
		must(w.Update())(t)
		wantSame(t, "lessons", want, tree(t, w))
		if err == nil {
			wantSame(t, "changes to the disk", 4, steps)
			return
		}
	}
}

func TestAnotherModuleNameIsAProblem(t *testing.T) {
	w := whole(t)
	put(t, w, "go.mod", "module mine\n")
	if problems := w.Problems(); len(problems) != 1 || !strings.Contains(problems[0], "module hanpan") {
		t.Errorf("got %q", problems)
	}
}
