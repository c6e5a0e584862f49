package checker

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"hanpan/internal/builtin"
	"hanpan/internal/program"
)

// Fingerprint changes whenever a built-in lesson, a hidden test or the way of
// judging does. In the full edition, it is the same on every system.
func Fingerprint() string { return fingerprint() }

var fingerprint = sync.OnceValue(func() string {
	if builtin.Student {
		return program.ID() // it lacks the sources
	}
	hash := sha256.New()
	for _, dir := range slices.Sorted(maps.Keys(sources)) {
		// Embedded files always read.
		_ = fs.WalkDir(sources[dir], ".", func(path string, _ fs.DirEntry, _ error) error {
			if data, _ := fs.ReadFile(sources[dir], path); !strings.HasSuffix(path, "_test.go") {
				fmt.Fprintln(hash, dir, path, len(data))
				hash.Write(data)
			}
			return nil
		})
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range info.Deps {
			if slices.Contains(judgingModules, module.Path) {
				fmt.Fprintln(hash, module.Path, module.Version)
			}
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:10])
})

// judgingModules are the libraries that compare results and read sources.
var judgingModules = []string{"github.com/google/go-cmp", "golang.org/x/text"}

// Fingerprint is the package's [Fingerprint], with the lessons of this checker's course that are not built in.
func (c *Checker) Fingerprint() string {
	digests := []string{Fingerprint()}
	for _, l := range c.course.Lessons() {
		if l.Digest != "" {
			digests = append(digests, l.Digest)
		}
	}
	return strings.Join(digests, "+")
}
