// Package source turns Go files, as students save them, into files that the
// compiler takes. Checking and grading both go through it, so they agree.
package source

import (
	"bytes"
	"slices"
)

// File is one file of a package. Name has no folder in it.
type File struct {
	Name string
	Data []byte
}

// Same reports whether two packages have the same files, in any order and under any names.
func Same(a, b []File) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(f File) bool {
		return !slices.ContainsFunc(b, func(g File) bool { return bytes.Equal(f.Data, g.Data) })
	})
}
