package source

import (
	"bytes"
	"slices"
	"strings"

	"hanpan/internal/lang"
)

// PreferEdited leaves out each untouched starter file that has a copy with the
// work in it. The files are not changed.
func PreferEdited(files, starter []File) (kept []File, notes []Note) {
	kept = slices.Clone(files)
	for _, given := range starter {
		isVersion := func(f File) bool {
			return IsCandidate(f.Name) && !IsLitter(f.Name) && strings.EqualFold(Original(f.Name), given.Name)
		}
		edited := slices.IndexFunc(files, func(f File) bool {
			return f.Name != given.Name && isVersion(f) && !SameText(f, given) && replaces(f, given)
		})
		if edited < 0 {
			continue
		}
		kept = slices.DeleteFunc(kept, func(f File) bool {
			untouched := isVersion(f) && SameText(f, given)
			if untouched {
				notes = append(notes, Note{Text: lang.Text("{file}: left out, as it is the untouched starter and {edited} has your work; keep only that file, named {name}",
					f.Name, files[edited].Name, given.Name)})
			}
			return untouched
		})
	}
	return kept, notes
}

// replaces tells a version of the whole file from a numbered part of it.
func replaces(file, given File) bool {
	declared := Declares(file)
	return len(declared) > 0 && !slices.ContainsFunc(Declares(given), func(name string) bool { return !slices.Contains(declared, name) })
}

// SameText reports whether two files differ only in encoding, line ends and outer space.
func SameText(a, b File) bool {
	plain := func(f File) []byte {
		return bytes.TrimSpace(bytes.ReplaceAll(asUTF8(f.Data), []byte("\r"), nil))
	}
	return bytes.Equal(plain(a), plain(b))
}
