// Package userfile reads text as users save it: the small files that they name,
// such as saved games, and whatever may not be UTF-8.
package userfile

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"hanpan/internal/lang"
)

// Read returns a file as UTF-8, if it has at most limit bytes. An error
// leaves out the path, which the caller's message has.
func Read(path string, limit int) ([]byte, error) {
	data, err := ReadBytes(path, limit)
	return Decode(data), err
}

// ReadBytes is Read without Decode, for a format that names its own encoding.
func ReadBytes(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Cause(err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, lang.Error("it is a folder, not an ordinary file")
	} else if err == nil && info.Size() > int64(limit) {
		return nil, tooLarge(limit)
	}
	return ReadBytesFrom(file, limit)
}

// ReadBytesFrom is ReadBytes for a stream.
func ReadBytesFrom(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, Cause(err)
	}
	if len(data) > limit {
		return nil, tooLarge(limit)
	}
	return data, nil
}

// ErrTooLarge is what the error for a file over its limit wraps.
var ErrTooLarge = lang.Error("it is too large")

func tooLarge(limit int) error {
	return lang.Error("{tooLarge:w}: over {limit} MiB", ErrTooLarge, limit>>20)
}

// Decode returns text as UTF-8.
func Decode(data []byte) []byte {
	return Detect(data, nil).Decode(data)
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
