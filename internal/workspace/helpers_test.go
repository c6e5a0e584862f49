package workspace

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	sum     = "01-sum"
	compare = "02-compare"
	sumFile = "lessons/01-sum/sum.go"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if err == nil || !strings.Contains(err.Error(), text) {
			t.Fatalf("got error %v, want one with %q", err, text)
		}
	}
}

func wantSame[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func whole(t *testing.T) *Workspace {
	dir := t.TempDir()
	check(t, Init(testCourse, dir, false))
	return &Workspace{Course: testCourse, Root: dir}
}

func put(t *testing.T, w *Workspace, name, text string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(w.path(name)), 0o755))
	check(t, os.WriteFile(w.path(name), []byte(text), 0o644))
}

func get(t *testing.T, w *Workspace, name string) string {
	t.Helper()
	return string(must(os.ReadFile(w.path(name)))(t))
}

// ownWork is a student's files in two lessons. One is larger than the checker reads.
func ownWork() map[string]string {
	return map[string]string{
		sumFile:                         "package sum // mine\r\n",
		"lessons/01-sum/helper.go":      "package sum\n//" + strings.Repeat("x", 1<<20),
		"lessons/01-sum/mine_test.go":   "package sum // my test\n",
		"lessons/02-compare/compare.go": "package compare // \xb3\xbb \xb0\xcd\n",
	}
}

// worked returns a workspace of only ownWork, which is quicker to make than a whole one.
func worked(t *testing.T) *Workspace {
	w := &Workspace{Course: testCourse, Root: t.TempDir()}
	for name, text := range ownWork() {
		put(t, w, name, text)
	}
	return w
}

func starters(ids ...string) map[string]string {
	files := map[string]string{}
	for _, id := range ids {
		for name, data := range starterOf(testCourse.ByID(id)) {
			files["lessons/"+id+"/"+name] = string(data)
		}
	}
	return files
}

// tree returns the files under lessons, apart from the temporary ones that a kill leaves.
func tree(t *testing.T, w *Workspace) map[string]string {
	t.Helper()
	files := map[string]string{}
	check(t, fs.WalkDir(os.DirFS(w.Root), "lessons", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && !strings.HasSuffix(name, ".tmp") {
			files[name] = get(t, w, name)
		}
		return err
	}))
	return files
}
