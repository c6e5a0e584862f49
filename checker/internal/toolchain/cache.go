package toolchain

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// CacheVariable names the environment variable that moves the cache.
const CacheVariable = "HANPAN_CACHE"

// cacheLayout changes when what is cached is made in another way.
const cacheLayout = "2"

// cacheRoot returns a folder for things that can always be made again.
func cacheRoot() (string, error) {
	if dir := os.Getenv(CacheVariable); dir != "" {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return "", cacheError(err)
		}
		return filepath.Abs(dir)
	}
	if user, err := os.UserCacheDir(); err == nil && writable(filepath.Join(user, "hanpan")) {
		return filepath.Join(user, "hanpan"), nil
	}
	// Programs are run from here, so it must not be a folder that another user laid out.
	dir := filepath.Join(os.TempDir(), fmt.Sprint("hanpan-", os.Getuid()))
	err := os.MkdirAll(dir, 0o700)
	if err == nil {
		err = os.Chmod(dir, 0o700)
	}
	if info, _ := os.Lstat(dir); err == nil && (info == nil || !info.IsDir() || !ownedByUser(info)) {
		err = fmt.Errorf("%s belongs to someone else", dir)
	}
	return dir, cacheError(err)
}

func writable(dir string) bool {
	return os.MkdirAll(dir, 0o700) == nil && mayWrite(dir)
}

func cacheError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write hanpan's cache: %w. Free some space, or set %s to a folder that you can write to", err, CacheVariable)
}

// Dir returns one of the cache's folders.
func (g *Go) Dir(name string) string { return filepath.Join(g.cache, name) }

func (g *Go) stdArchive(path string) string {
	return filepath.Join(g.cache, "std", strings.ReplaceAll(path, "/", "-")+".a")
}

// TempDir makes a folder from which programs may be run. The caller removes it.
func (g *Go) TempDir() (string, error) {
	if err := os.MkdirAll(g.Dir("tmp"), 0o700); err != nil {
		return "", cacheError(err)
	}
	dir, err := os.MkdirTemp(g.Dir("tmp"), "")
	return dir, cacheError(err)
}

// Sweep removes what killed runs left behind, and programs that are old.
func (g *Go) Sweep() {
	for name, age := range map[string]time.Duration{"tmp": 24 * time.Hour, "programs": 7 * 24 * time.Hour} {
		entries, _ := os.ReadDir(g.Dir(name))
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > age {
				_ = os.RemoveAll(filepath.Join(g.Dir(name), entry.Name())) // the next sweep tries again
			}
		}
	}
}
