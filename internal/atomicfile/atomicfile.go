// Package atomicfile replaces files so that a kill or a full disk leaves
// either the old content or the new, never half of it.
package atomicfile

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with data. An existing file keeps its mode, and a new one honours the umask.
func Write(path string, data []byte) error {
	return Stream(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream is Write for content too large to hold. If fill fails, the file stays as it was.
func Stream(path string, fill func(io.Writer) error) error {
	existing, _ := os.Stat(path) // there may be none
	return replace(path, existing, fill)
}

// replace gives the file the mode of like, unless that is nil.
func replace(path string, like fs.FileInfo, fill func(io.Writer) error) error {
	sweep(filepath.Dir(path))
	tmp, err := CreateTemp(filepath.Dir(path))
	if err == nil {
		if like != nil {
			err = tmp.Chmod(like.Mode().Perm())
		}
		buffered := bufio.NewWriter(tmp)
		err = firstOf(err, fill(buffered), buffered.Flush(), tmp.Sync(), tmp.Close())
		if err == nil {
			err = os.Rename(tmp.Name(), path)
		}
		if err != nil {
			_ = os.Remove(tmp.Name())
		}
	}
	if err == nil {
		return nil
	}
	// The temporary name would only puzzle the reader.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}

func firstOf(errs ...error) error {
	for _, err := range errs {
		// Some network and FAT drives have no modes or no sync.
		if err != nil && !errors.Is(err, errors.ErrUnsupported) {
			return err
		}
	}
	return nil
}
