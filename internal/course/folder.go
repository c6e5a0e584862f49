package course

import (
	"io/fs"
	"slices"

	"hanpan/internal/source"
)

// folder returns those of its files whose names keep accepts.
type folder func(keep func(name string) bool) []source.File

// folders is where a lesson comes from.
type folders struct {
	files, solution folder
	// added is nil for a lesson that is built in.
	added *Added
	// released are the Checks that came with a built-in lesson's released solution.
	released []source.File
}

func folderIn(fsys fs.FS, dir string) folder {
	return func(keep func(string) bool) []source.File { return FilesIn(fsys, dir, keep) }
}

func folderOf(files []source.File) folder {
	return func(keep func(string) bool) []source.File {
		return slices.DeleteFunc(slices.Clone(files), func(f source.File) bool { return !keep(f.Name) })
	}
}

func everything(string) bool { return true }

// has reports whether any name matches, without reading a file.
func (f folder) has(match func(name string) bool) (found bool) {
	f(func(name string) bool {
		found = found || match(name)
		return false
	})
	return found
}

// read returns nil for a file that is not there.
func (f folder) read(name string) []byte {
	if files := f(func(other string) bool { return other == name }); len(files) > 0 {
		return files[0].Data
	}
	return nil
}
