package intake

import (
	"os"
	"path/filepath"
)

// IsInside reports whether path, which need not exist, is outer or lies under it.
func IsInside(path, outer string) bool {
	outerInfo, err := os.Stat(outer)
	if err != nil {
		return false
	}
	for path, _ = filepath.Abs(path); ; path = filepath.Dir(path) {
		if real, err := filepath.EvalSymlinks(path); err == nil {
			path = real
		}
		if info, err := os.Stat(path); err == nil && os.SameFile(info, outerInfo) {
			return true
		}
		if path == filepath.Dir(path) {
			return false
		}
	}
}
