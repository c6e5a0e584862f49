package source

import (
	"io"
	"os"
	"path/filepath"
)

// MaxFileSize is the size in bytes of the largest file that Clean accepts.
const MaxFileSize = 1 << 20

// ReadDir returns the regular files of one lesson's folder that may be Go
// source, sorted by name, and the names of the links that may stand for such files.
func ReadDir(dir string) (files []File, links []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, err
	}
	for _, entry := range entries {
		if !IsCandidate(entry.Name()) {
			continue
		}
		if entry.Type()&os.ModeSymlink != 0 && !IsLitter(entry.Name()) {
			links = append(links, entry.Name())
		}
		if !entry.Type().IsRegular() {
			continue
		}
		f, err := os.Open(filepath.Join(dir, entry.Name()))
		if os.IsNotExist(err) {
			continue // an editor's temporary file, gone already
		}
		if err != nil {
			return nil, nil, err
		}
		file, err := Read(entry.Name(), f)
		f.Close()
		if err != nil {
			return nil, nil, err
		}
		files = append(files, file)
	}
	return files, links, nil
}

// Read reads one file. Of one that is too large, it keeps just enough for
// Clean to refuse it.
func Read(name string, r io.Reader) (File, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	return File{Name: name, Data: data}, err
}
