package source

import (
	"io"
	"os"
	"path/filepath"
)

// MaxFileSize is the size in bytes of the largest file that Clean accepts.
const MaxFileSize = 1 << 20

// ReadDir returns the regular files of one lesson's folder that may be Go
// source, sorted by name.
func ReadDir(dir string) ([]File, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files []File
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !IsCandidate(entry.Name()) {
			continue
		}
		f, err := os.Open(filepath.Join(dir, entry.Name()))
		if os.IsNotExist(err) {
			continue // an editor's temporary file, gone already
		}
		if err != nil {
			return nil, err
		}
		file, err := Read(entry.Name(), f)
		f.Close()
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// Read reads one file. Of one that is too large, it keeps just enough for
// Clean to refuse it.
func Read(name string, r io.Reader) (File, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	return File{Name: name, Data: data}, err
}
