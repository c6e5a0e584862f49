//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestModes(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o007))
	dir := t.TempDir()
	fresh, private, copied := filepath.Join(dir, "fresh"), filepath.Join(dir, "private"), filepath.Join(dir, "copies", "private")
	if err := errors.Join(Write(fresh, nil), os.WriteFile(private, nil, 0o600), Write(private, []byte("x")), Copy(copied, private)); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]fs.FileMode{fresh: 0o660, private: 0o600, copied: 0o600, filepath.Dir(copied): 0o770} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want {
			t.Errorf("%s: got %v, %v; want the mode %v", path, info.Mode(), err, want)
		}
	}
}
