package term

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/sheet"
	"hanpan/internal/suggest"
)

// assignment is a column of the term: one folder, or one for each section.
type assignment struct {
	name    string
	folders []*folder
	// weight is what it is worth in the total.
	weight    float64
	neverDrop bool
}

func (a *assignment) maxPoints() float64 { return a.folders[0].MaxPoints }

func (a *assignment) folderNames() (names []string) {
	for _, f := range a.folders {
		names = append(names, f.name)
	}
	return names
}

// findAssignments groups the folders as the settings say, and the rest by their lessons and students.
func (t *term) findAssignments() error {
	named, err := t.namedAssignments()
	if err != nil {
		return err
	}
	for _, f := range t.folders {
		if a := named[f]; a != nil {
			if !slices.Contains(t.assignments, a) {
				t.assignments = append(t.assignments, a)
			}
		} else if i := slices.IndexFunc(t.assignments, func(a *assignment) bool { return a.name == "" && a.lacksSection(f) }); i >= 0 {
			t.assignments[i].folders = append(t.assignments[i].folders, f)
		} else {
			t.assignments = append(t.assignments, &assignment{folders: []*folder{f}})
		}
	}
	for i, a := range t.assignments {
		a.weight = a.maxPoints()
		if a.name != "" {
			continue
		}
		if a.name = a.folders[0].name; len(a.folders) > 1 {
			a.name = t.sharedName(a.folderNames())
			t.notes = append(t.notes, fmt.Sprintf("%s have the same lessons and other students, so they count as one assignment, %s; [assignments] in the settings can say otherwise",
				strings.Join(a.folderNames(), ", "), a.name))
		}
		if j := slices.IndexFunc(t.assignments[:i], func(b *assignment) bool { return b.folders[0].hasLessonsOf(a.folders[0]) }); j >= 0 {
			t.raise(fmt.Sprintf("%s and %s have the same lessons, and both count. If one is a copy, leave it out; [assignments] in the settings can make them one, or confirm that they are two.",
				t.assignments[j].name, a.name))
		}
	}
	for i, a := range t.assignments {
		if slices.Contains(fixedColumns, a.name) || slices.ContainsFunc(t.assignments[:i], func(b *assignment) bool { return b.name == a.name }) {
			return t.settings.errorf("two columns would be called %q; give one another name under [assignments]", a.name)
		}
	}
	return nil
}

// lacksSection reports whether a folder is of this assignment, for other students. A few may have changed section.
func (a *assignment) lacksSection(f *folder) bool {
	return !slices.ContainsFunc(a.folders, func(other *folder) bool {
		return !f.hasLessonsOf(other) || f.MaxPoints != other.MaxPoints || !f.hasOtherStudentsThan(other)
	})
}

// sharedName returns what names such as week1-a and week1-b have in common, if that is no other's name.
func (t *term) sharedName(names []string) string {
	words := func(name string) []string {
		return strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("-_/. ", r) })
	}
	shared := slices.DeleteFunc(words(names[0]), func(word string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(words(name), word) })
	})
	name := strings.Join(shared, "-")
	if name == "" || slices.Contains(fixedColumns, name) || slices.ContainsFunc(t.assignments, func(a *assignment) bool { return a.name == name || a.folders[0].name == name }) {
		return strings.Join(names, "+")
	}
	return name
}

func (t *term) namedAssignments() (map[*folder]*assignment, error) {
	named := map[*folder]*assignment{}
	everyName := (&assignment{folders: t.folders}).folderNames()
	for _, name := range slices.Sorted(maps.Keys(t.settings.Assignments)) {
		a := &assignment{name: name}
		for _, wanted := range t.settings.Assignments[name] {
			i := slices.IndexFunc(everyName, sheet.Is(sheet.Fold(wanted)))
			if i < 0 {
				i = slices.IndexFunc(t.folders, func(f *folder) bool { return isSame(f.path, wanted) })
			}
			if i < 0 {
				return nil, t.settings.errorf("[assignments] has the folder %q, which was not given. The folders are: %s", wanted, strings.Join(everyName, ", "))
			}
			f := t.folders[i]
			if named[f] != nil {
				return nil, t.settings.errorf("[assignments] has the folder %q twice; keep one", wanted)
			}
			if named[f], a.folders = a, append(a.folders, f); f.MaxPoints != a.maxPoints() {
				return nil, t.settings.errorf("%s is out of %s and %s out of %s, so they cannot be one assignment; grade both with one course file",
					a.folders[0].name, marks.Number(a.maxPoints()), f.name, marks.Number(f.MaxPoints))
			}
		}
	}
	return named, nil
}

// assignmentCalled finds an assignment by its name, or else by a title that no other has.
func (t *term) assignmentCalled(name string) (*assignment, error) {
	var names []string
	var titled []*assignment
	for _, a := range t.assignments {
		if names = append(names, a.name); sheet.Fold(a.name) == sheet.Fold(name) {
			return a, nil
		}
		if sheet.Is(sheet.Fold(name))(a.folders[0].Title) {
			titled = append(titled, a)
		}
	}
	if len(titled) == 1 {
		return titled[0], nil
	}
	return nil, t.settings.errorf("there is no assignment %q among these folders. Did you mean %q? They are: %s", name, suggest.Nearest(name, names), strings.Join(names, ", "))
}
