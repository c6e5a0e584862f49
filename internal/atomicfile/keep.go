package atomicfile

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strconv"

	"hanpan/internal/lang"
	"hanpan/internal/userfile"
)

// Keep copies the file at path aside, as path.N.bak, if writing next over it
// would lose anything. It returns the copy's name, or "" if none was needed.
func Keep(path string, next []byte) (string, error) {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return "", nil // There is no file to lose, and Write will name any fault.
	} else if !info.Mode().IsRegular() {
		return "", lang.Error("{path} is not an ordinary file", path)
	}
	if old, err := userfile.ReadBytes(path, len(next)); err == nil && (len(old) == 0 || bytes.Equal(old, next)) {
		return "", nil
	}
	name := FreeName(path+".", ".bak")
	return name, Copy(name, path)
}

// FreeName returns prefix, the lowest number from 1 with which no file has the name, and suffix.
func FreeName(prefix, suffix string) string {
	for n := 1; ; n++ {
		name := prefix + strconv.Itoa(n) + suffix
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}

// Copy copies a file, and makes the copy's folder. Nobody can read the copy who cannot read the original.
func Copy(to, from string) error {
	original, err := os.Open(from)
	if err != nil {
		return err
	}
	defer original.Close()
	info, err := original.Stat()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(to), 0o777)
	}
	if err != nil {
		return err
	}
	return replace(to, info, func(w io.Writer) error {
		_, err := io.Copy(w, original)
		return err
	})
}
