// Package userfile reads the small text files that users name, such as saved games.
package userfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"hanpan/internal/charset"
)

// Read returns a file as UTF-8, if it has at most limit bytes. An error
// leaves out the path, which the caller's message has.
func Read(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Cause(err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder, not an ordinary file")
	}
	return ReadFrom(file, limit)
}

// ReadFrom is Read for a stream.
func ReadFrom(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, Cause(err)
	}
	if len(data) > limit {
		return nil, fmt.Errorf("it is too large: over %d MiB", limit>>20)
	}
	text, _ := charset.Decode(data)
	return text, nil
}

// Cause returns a file's error without the operation and the path.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
