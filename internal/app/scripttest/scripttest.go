// Package scripttest sets up the tests that play scripts of hanpan commands.
package scripttest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Caches returns the variables that give a script this machine's caches.
// A script's home folder does not exist, and a cache of its own would be cold.
// With LANG set, the system's language does not count on macOS or Windows either.
func Caches(t *testing.T) []string {
	caches, err := exec.Command("go", "env", "GOCACHE", "GOMODCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	buildCache, moduleCache, _ := strings.Cut(strings.TrimSpace(string(caches)), "\n")
	cache := os.Getenv("HANPAN_CACHE")
	if user, err := os.UserCacheDir(); err == nil && cache == "" {
		cache = filepath.Join(user, "hanpan")
	}
	return []string{"GOCACHE=" + strings.TrimSpace(buildCache), "GOMODCACHE=" + moduleCache, "HANPAN_CACHE=" + cache, "LANG=C.UTF-8"}
}
