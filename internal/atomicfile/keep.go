package atomicfile

import (
	"bytes"
	"fmt"
	"os"
)

// Keep copies the file at path aside, as path.N.bak, if writing next over it
// would lose anything. It returns the copy's name, or "" if none was needed.
func Keep(path string, next []byte) (string, error) {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return "", nil // There is no file to lose, and Write will name any fault.
	} else if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not an ordinary file", path)
	}
	old, err := os.ReadFile(path)
	if err != nil || len(old) == 0 || bytes.Equal(old, next) {
		return "", err
	}
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.%d.bak", path, n)
		if _, err := os.Lstat(name); err != nil {
			return name, Write(name, old)
		}
	}
}
