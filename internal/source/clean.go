package source

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"hanpan/internal/lang"
)

// ErrNoCode is Clean's error when none of the files is the lesson's code.
var ErrNoCode = lang.Error("there is no Go file with the lesson's code")

// Clean turns one lesson's files into those of package pkg, sorted by name.
// Every line keeps its number, and files is not changed. The notes name each
// repair. The error names what is ambiguous or is not source code; syntax
// errors are left to the compiler.
func Clean(files []File, pkg string, starterNames []string) (clean []File, notes []Note, err error) {
	var drafts []*draft
	for _, file := range files {
		switch {
		case !IsCandidate(file.Name):
		case IsLitter(file.Name):
			notes = append(notes, Note{Text: lang.Text("{file}: left out, as a file that the system or an editor made", file.Name)})
		default:
			drafts = append(drafts, newDraft(file, starterNames))
		}
	}
	kept, leftOut, err := choose(drafts, pkg, starterNames)
	notes = append(notes, leftOut...)
	if err != nil {
		return nil, notes, err
	}
	if len(kept) == 0 {
		if len(starterNames) == 0 {
			return nil, notes, ErrNoCode
		}
		return nil, notes, lang.Error("{noCode:w}; the starter has {files}, which hanpan update restores", ErrNoCode, strings.Join(starterNames, ", "))
	}
	taken := map[string]bool{}
	for _, d := range kept {
		if d.unusable != nil {
			return nil, notes, d.unusable
		}
		d.renamePackage(pkg)
		if pkg != "main" {
			d.dropMain()
		}
		name := d.freeName(taken)
		if name != d.name {
			d.note("read as {name}", name)
		}
		clean = append(clean, File{Name: name, Data: d.text})
		notes = append(notes, d.notes...)
	}
	sortByName(clean)
	return clean, notes, nil
}

// Restore adds to cleaned files each of the starter's that is missing, unless
// its code has moved into another file. A student who hands in only the file
// that they edited then loses nothing.
func Restore(clean, starter []File) (whole []File, notes []Note) {
	whole = slices.Clone(clean)
	for _, file := range starter {
		if !IsCandidate(file.Name) || slices.ContainsFunc(clean, func(f File) bool { return strings.EqualFold(f.Name, file.Name) }) {
			continue
		}
		missing := &draft{text: file.Data}
		isProgram := PackageName(file) == "main"
		moved := slices.ContainsFunc(clean, func(f File) bool {
			return len(shared(missing, &draft{text: f.Data})) > 0 || isProgram && slices.Contains(Declares(f), "main")
		})
		if !moved && len(missing.declares()) > 0 {
			whole = append(whole, file)
			notes = append(notes, Note{Text: lang.Text("{file}: missing, so the starter's was used", file.Name)})
		}
	}
	sortByName(whole)
	return whole, notes
}

func sortByName(files []File) {
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
}

func (d *draft) freeName(taken map[string]bool) string {
	name := d.starter
	if name == "" || taken[strings.ToLower(name)] {
		name = portableName(d.name)
	}
	stem := strings.TrimSuffix(name, ".go")
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s%d.go", stem, n)
	}
	taken[strings.ToLower(name)] = true
	return name
}

func (d *draft) isEmpty() bool { return d.unusable == nil && len(bytes.TrimSpace(d.text)) == 0 }
