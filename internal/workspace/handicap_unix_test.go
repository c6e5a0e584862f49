//go:build unix

package workspace

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// handicap makes this process's writes fail, even if it is root's.
func handicap(role string) error {
	switch {
	case role == "full disk":
		// Like a full disk, this lets a file be made and then cuts it short.
		return syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 8, Max: 8})
	case os.Getuid() == 0:
		const nobody = 65534
		return syscall.Setuid(nobody)
	}
	return nil
}

func setModes(t *testing.T, root string, dirs, files fs.FileMode) {
	check(t, filepath.WalkDir(root, func(path string, d fs.DirEntry, err error) error {
		if err != nil {
			return err
		} else if d.IsDir() {
			return os.Chmod(path, dirs)
		}
		return os.Chmod(path, files)
	}))
}

func TestWhereNothingCanBeWritten(t *testing.T) {
	for role, cause := range map[string]string{"full disk": "file too large", "read-only": "permission denied"} {
		t.Run(role, func(t *testing.T) {
			w := worked(t)
			must(w.Reset(sum))(t)
			must(w.CountHint(sum, 1))(t)
			check(t, os.Remove(w.path("lessons/01-sum/sum_test.go")))
			before, progress := tree(t, w), get(t, w, ".hanpan/progress.json")
			if role == "read-only" {
				setModes(t, w.Root, 0o555, 0o444)
			}
			out, err := another(t, w, role).Output()
			setModes(t, w.Root, 0o755, 0o644)
			check(t, err)
			if strings.HasPrefix(string(out), "unsupported") {
				t.Skip(string(out))
			}
			if strings.Count(string(out), cause) != 5 {
				t.Errorf("want five errors that say %q, got:\n%s", cause, out)
			}
			wantSame(t, "lessons", before, tree(t, w))
			wantSame(t, "progress", progress, get(t, w, ".hanpan/progress.json"))
			wantSame(t, "whether half a zip is left", false, exists(w.path("submission.zip")))
			undoAll(t, w)
			wantSame(t, "once there is room", ownWork(), tree(t, w))
		})
	}
}
