package source

import (
	"bytes"
	"cmp"
	"go/token"
	"slices"
	"strings"

	"hanpan/internal/lang"
)

// MaxFiles is how many candidates a lesson may have, as each is compared with the others.
const MaxFiles = 100

// standing ranks the claims that files have to be the lesson's code.
type standing int

const (
	starterFile standing = iota // it has the name that the starter gave it
	ownFile                     // the student added it, and Go builds it
	copiedFile                  // its name is that of a copy
	ignoredFile                 // Go skips it
)

func (d *draft) standing() standing {
	switch {
	case d.name == d.starter:
		return starterFile
	case d.ignored:
		return ignoredFile
	case Original(d.name) != strings.ToLower(d.name):
		return copiedFile
	}
	return ownFile
}

// choose picks the files that make up the package, strongest claim first.
func choose(drafts []*draft, pkg string, starterNames []string) (kept []*draft, notes []Note, err error) {
	if len(drafts) > MaxFiles {
		return nil, nil, lang.Error("there are {files} Go files, and a lesson may have {most}; keep only this lesson's code in its folder", len(drafts), MaxFiles)
	}
	slices.SortFunc(drafts, func(a, b *draft) int {
		return cmp.Or(cmp.Compare(a.standing(), b.standing()), strings.Compare(a.name, b.name))
	})
	for _, d := range drafts {
		var reason lang.Message
		var copiesDiffer bool
		// An archive can hold two files of one name.
		repeated := slices.ContainsFunc(kept, func(k *draft) bool { return k.name == d.name })
		if d.standing() == starterFile && !repeated {
			if d.isEmpty() && len(drafts) > 1 {
				reason = "it is empty"
			}
		} else if reason = d.notLessonCode(drafts, pkg); reason == "" {
			if reason, copiesDiffer, err = d.superseded(kept); err != nil {
				return nil, notes, err
			}
		}
		if reason == "" && d.standing() == ignoredFile && !d.wanted(kept, starterNames) {
			reason = "Go skips it and no other file needs it"
		}
		if reason == "" {
			kept = append(kept, d)
		} else {
			notes = append(notes, Note{lang.Text("{file}: left out, as {reason}", d.name, reason), copiesDiffer})
		}
	}
	return kept, notes, nil
}

func (d *draft) notLessonCode(all []*draft, pkg string) (reason lang.Message) {
	switch {
	case d.isEmpty():
		return "it is empty"
	case d.imports(func(path string) bool { return path == "testing" }):
		return "it holds tests"
	case len(all) > 1 && d.starter == "" && pkg != "main" && d.isProgram(all, pkg):
		return "it is a program of its own"
	}
	return ""
}

// isProgram recognises a main.go that the student wrote to try the lesson out.
func (d *draft) isProgram(all []*draft, pkg string) bool {
	names := d.declares()
	if !slices.Contains(names, "main") {
		return false
	}
	if d.imports(func(path string) bool { return strings.HasSuffix(path, "-"+pkg) }) {
		return true
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "main" })
	return !slices.ContainsFunc(names, token.IsExported) && !needs(all, d, names)
}

// superseded says why d is another version of a file that was kept. It is an
// error if neither has the better claim.
func (d *draft) superseded(kept []*draft) (reason lang.Message, copiesDiffer bool, err error) {
	for _, other := range kept {
		if d.unusable == nil && bytes.Equal(d.text, other.text) {
			return lang.With("it is the same as {other}", other.name), false, nil
		}
		both := shared(d, other)
		sameName := Original(d.name) == Original(other.name)
		if len(both) == 0 && (!sameName || d.parses() && other.parses()) {
			continue // the code is split over several files
		}
		switch {
		case sameName && other.standing() < d.standing():
			return lang.With("it is a copy of {other}; the two differ, and {other} counts", other.name), true, nil
		case d.standing() == ignoredFile && other.standing() < ignoredFile:
			return lang.With("Go skips it and it repeats {other}", other.name), false, nil
		case sameName || 2*len(both) > len(d.declares()):
			return "", false, versionsError(other.name, d.name, both)
		}
	}
	return "", false, nil
}

func versionsError(file, other string, bothDeclare []string) error {
	if len(bothDeclare) == 0 {
		return lang.Error("{file} and {other} are different versions of the same code; keep one of them", file, other)
	}
	return lang.Error("{file} and {other} are different versions of the same code (both declare {name}); keep one of them", file, other, bothDeclare[0])
}

// wanted reports whether the package would lack something without d.
func (d *draft) wanted(kept []*draft, starterNames []string) bool {
	absent := func(name string) bool {
		return !slices.ContainsFunc(kept, func(k *draft) bool { return k.starter == name })
	}
	if len(kept) == 0 || d.starter != "" && absent(d.starter) {
		return true
	}
	names := d.declares()
	return d.parses() && (needs(kept, d, names) || slices.ContainsFunc(names, token.IsExported) && slices.ContainsFunc(starterNames, absent))
}

// needs reports whether a file other than owner mentions one of the names.
func needs(files []*draft, owner *draft, names []string) bool {
	for _, file := range files {
		if file == owner {
			continue
		}
		mentioned := mentions(file.syntax().Decls...)
		for _, name := range names {
			if mentioned[name[strings.IndexByte(name, '.')+1:]] {
				return true
			}
		}
	}
	return false
}

// shared lists what both files declare, which cannot compile together.
func shared(a, b *draft) []string {
	inB := map[string]bool{}
	for _, name := range b.declares() {
		inB[name] = true
	}
	if len(inB) > 1 {
		delete(inB, "main") // a leftover, unless it is all that the file has
	}
	return slices.DeleteFunc(a.declares(), func(name string) bool { return !inB[name] })
}
