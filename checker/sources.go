//go:build !student

package checker

import (
	"embed"
	"io/fs"

	"hanpan/checker/internal/hidden"
	"hanpan/internal/calls"
	"hanpan/internal/course"
	"hanpan/internal/policy"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
	"hanpan/internal/userfile"
	"hanpan/lessons"
	"hanpan/solutions"
)

//go:embed *.go internal/*/*.go
var ownSource embed.FS

// sources is all that a verdict rests on, by its folder.
var sources = map[string]fs.FS{
	"checker":                 ownSource,
	"checker/internal/hidden": hidden.Files,
	"internal/calls":          calls.Source,
	"internal/course":         course.Source,
	"internal/policy":         policy.Source,
	"internal/source":         source.Source,
	"internal/syntax":         syntax.Source,
	"internal/userfile":       userfile.Source,
	"lessons":                 lessons.Files,
	"solutions":               solutions.Files,
}
