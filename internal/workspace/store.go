package workspace

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"hanpan/internal/atomicfile"
	"hanpan/internal/drill"
	"hanpan/internal/lang"
	"hanpan/internal/userfile"
)

// formatVersion is the version of every file in .hanpan.
const formatVersion = 1

var (
	errDamaged  = lang.Error("it is damaged")
	errNewer    = lang.Error("a newer hanpan wrote it, so it is left as it is; install that version again")
	errCheckout = lang.Error("this is Hanpan's own repository, so nothing was changed. To get a copy of the course to work in: hanpan init ../course")
)

// stored is a format of .hanpan.
type stored interface {
	Progress | manifest | remembered | Copy | drill.Record
}

func encode[T stored](value T) []byte {
	data, _ := json.MarshalIndent(value, "", "\t") // it holds only plain values
	return append(data, '\n')
}

// readFile refuses a file that is too large to be one of a workspace's.
func readFile(path string) ([]byte, error) {
	data, err := userfile.ReadBytes(path, 16<<20)
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return data, nil
}

func decode[T stored](path string) (value T, err error) {
	data, err := readFile(path)
	if errors.Is(err, userfile.ErrTooLarge) {
		return value, fmt.Errorf("%s: %w", path, errDamaged)
	}
	if err != nil {
		return value, err
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var head struct{ Version int }
	_ = json.Unmarshal(data, &head) // without a version it is damaged
	switch {
	case head.Version > formatVersion:
		return value, fmt.Errorf("%s: %w", path, errNewer)
	case head.Version < 1 || json.Unmarshal(data, &value) != nil:
		return value, fmt.Errorf("%s: %w", path, errDamaged)
	}
	return value, nil
}

// startAfresh takes the error from reading a file of .hanpan, and returns nil
// if a new file may be written. A damaged one is first put aside.
func (w *Workspace) startAfresh(name string, err error) error {
	switch {
	case errors.Is(err, errDamaged):
		return os.Rename(w.path(stateDir, name), w.path(stateDir, name+".damaged"))
	case errors.Is(err, fs.ErrNotExist):
		return nil
	}
	return err
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func (w *Workspace) path(parts ...string) string {
	return filepath.Join(w.Root, filepath.Join(parts...))
}

// write replaces a file in one step, and makes its folder if need be.
func (w *Workspace) write(path string, data []byte) error {
	if err := w.mayChange(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}

func (w *Workspace) remove(path string) error {
	if err := w.mayChange(); err != nil {
		return err
	}
	return os.Remove(path)
}

func (w *Workspace) mayChange() error {
	if w.beforeChange == nil {
		return nil
	}
	return w.beforeChange()
}

// lock takes the workspace's lock, which the system frees if hanpan is killed.
func (w *Workspace) lock() (unlock func(), err error) {
	if w.Checkout {
		return nil, errCheckout
	}
	if err := os.MkdirAll(w.path(stateDir), 0o777); err != nil {
		return nil, withRemedy(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	lock := flock.New(w.path(stateDir, "lock"))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, lang.Error("another hanpan command is holding this course; end it and try again")
	} else if err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return nil, withRemedy(err)
	}
	return func() { _ = lock.Unlock() }, nil
}

// withRemedy adds the next step to an error from writing.
func withRemedy(err error) error {
	return lang.Error("{err:w}. Make sure that you may write to the course's folder, and that the disk has room", err)
}
