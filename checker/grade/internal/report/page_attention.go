package report

import (
	"net/url"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/similar"
)

// attention is one list of "Before you upload". List is its name in an address.
type attention struct {
	List, Title string
	People      []flagged
	// Folded is set for a long list of those whose marks stand as they are.
	Folded bool
}

// flagged is a person, and all that needs a look. Someone who is only in the gradebook has no Address.
type flagged struct {
	Who, Address string
	Causes       []string
}

// The lists, the most pressing first. A student is on the first that applies.
const (
	listBlank = iota
	listDoubt
	listMissing
	listUnbuilt
)

func attentionLists(results *marks.Results, findings []similar.Findings, concerns []Concern) []attention {
	lists := []attention{
		listBlank:   {List: "blank", Title: "Handed in, but not graded"},
		listDoubt:   {List: "doubt", Title: "Check the mark, or whose it is"},
		listMissing: {List: "missing", Title: "No submission"},
		listUnbuilt: {List: "unbuilt", Title: "Graded, with code that does not compile"},
	}
	causes := make([][]string, len(results.Students))
	var strangers []flagged
	for _, concern := range concerns {
		if concern.Student < 0 && !concern.NoWork {
			lists[listDoubt].People = append(lists[listDoubt].People, flagged{Who: concern.Who, Causes: []string{concern.Cause}})
		} else if concern.Student < 0 {
			strangers = append(strangers, flagged{Who: concern.Who, Causes: []string{concern.Cause}})
		} else {
			causes[concern.Student] = append(causes[concern.Student], concern.Cause)
		}
	}
	for owner, ids := range solvedLessons(results, findings) {
		if ids != "" {
			causes[owner] = append(causes[owner], "handed in what hanpan init --solved writes: "+ids)
		}
	}
	for i, s := range results.Students {
		if causes[i] == nil {
			continue
		}
		list, f := &lists[listOf(s, causes[i])], flagged{Who: label(s), Causes: causes[i]}
		if list == &lists[listMissing] {
			f.Causes = nil
		}
		f.Address = address("student", s.ID, "lesson", lessonNamed(s, causes[i]), "list", list.List)
		list.People = append(list.People, f)
	}
	lists[listMissing].People = append(lists[listMissing].People, strangers...)
	lists[listUnbuilt].Folded = len(lists[listUnbuilt].People) > shownAtFirst
	return slices.DeleteFunc(lists, func(a attention) bool { return a.People == nil })
}

func listOf(s marks.Student, causes []string) int {
	// Each cause that is a note of the kind is counted. The rest come from elsewhere, such as the gradebook.
	allAre := func(kind marks.NoteKind) bool {
		return !slices.ContainsFunc(causes, func(cause string) bool {
			return !slices.ContainsFunc(s.Notes, func(n marks.Note) bool { return n.Kind == kind && marks.Line(n.Text) == cause })
		})
	}
	switch {
	case s.Points == nil && s.Status != marks.Missing:
		return listBlank
	case allAre(marks.NoteNoSubmission):
		return listMissing
	case allAre(marks.NoteNotBuilt):
		return listUnbuilt
	}
	return listDoubt
}

// lessonNamed returns the first lesson that one of the causes is about, or "".
func lessonNamed(s marks.Student, causes []string) string {
	for _, cause := range causes {
		if lesson := (marks.Note{Text: cause}).Lesson(s); lesson != nil {
			return lesson.ID
		}
	}
	return ""
}

// address returns a fragment as page/address.js reads it, from keys and their values. It leaves out empty values.
func address(pairs ...string) string {
	var parts []string
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			parts = append(parts, pair[0]+"="+url.QueryEscape(pair[1]))
		}
	}
	return "#" + strings.Join(parts, "&")
}
