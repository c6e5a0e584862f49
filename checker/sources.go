//go:build !student

package checker

import (
	"embed"
	"io/fs"

	"hanpan/checker/internal/hidden"
	"hanpan/internal/course"
	"hanpan/internal/source"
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
	"internal/course":         course.Source,
	"internal/source":         source.Source,
	"internal/userfile":       userfile.Source,
	"lessons":                 lessons.Files,
	"solutions":               solutions.Files,
}
