package platform

import (
	"slices"
	"strings"
	"unicode"

	"hanpan/internal/sheet"
)

// Roster says how a platform's students are found in a class list.
type Roster struct {
	// IsOwn recognises its own sheet, whose first column of ids holds its numbers,
	// by whether there is a title. Titles are in lower case, without spaces.
	IsOwn func(has func(title string) bool) bool
	// IsFiller recognises a row of its own sheet that is no student's.
	IsFiller func(row []string) bool
	// NumberIn returns the platform's number in a cell that surely holds one, or "".
	NumberIn func(cell string) string
	// NumbersChange is set if they differ in each assignment, so that a class list seldom has them.
	NumbersChange bool
	// OtherIDs returns what else a person's id may be.
	OtherIDs func(Person) []string
	// GroupsHandInOnce is set if a group's work comes under the id of just one member.
	GroupsHandInOnce bool
	// Namesakes tells the instructor how to keep students of one name apart.
	Namesakes string
}

// NumberIn returns any platform's number in a cell that surely holds one, or "".
func NumberIn(cell string) string {
	for _, p := range All {
		if p.Roster.NumberIn != nil && p.Roster.NumberIn(cell) != "" {
			return p.Roster.NumberIn(cell)
		}
	}
	return ""
}

// IsFiller reports whether a row is one that some platform puts among its students.
func IsFiller(row []string) bool {
	return slices.ContainsFunc(All, func(p *Platform) bool { return p.Roster.IsFiller != nil && p.Roster.IsFiller(row) })
}

// Gradebook says where things are in a platform's sheet. Only Columns is needed.
type Gradebook struct {
	// Columns are those that may be filled, and Usual is the title of the one to take unasked.
	Columns []Column
	Usual   string
	// Maximum returns the cell that holds the most that a row's grade may be.
	Maximum func(row []string, column int) string
	// Number returns the platform's own number for a row, which stands in the column NumberColumn.
	Number       func(row []string) string
	NumberColumn int
	// Placeholders stand, in lower case, where there is no mark yet.
	Placeholders []string
	// Lowered, if the platform takes no grade above the maximum, is the note on those lowered to it.
	Lowered string
	// Warning returns the note on a row whose grade the platform will not take, or "".
	Warning func(row []string) string
	// Unassigned stands, in lower case, in the cell of a student to whom the assignment was not given.
	Unassigned string
	// SecondUpload says what the platform does with changed marks in a sheet that it has had before.
	SecondUpload string
	// Comments is the column that takes each student's feedback as HTML. The first never does, so 0 means none.
	Comments int
	// Upload tells the instructor what to do with the filled sheet, whose path is its one argument.
	Upload string
}

// Column is a column of grades, which --column may give by its title, its name or its id.
type Column struct {
	Index    int
	Name, ID string
	// OnlyIfNamed is set for one that may hold something else than marks.
	OnlyIfNamed bool
}

// FreeColumns returns the columns that have a title and hold no ids.
func FreeColumns(titles []string, ids []int) (columns []Column) {
	for c, title := range titles {
		if sheet.Fold(title) != "" && !slices.Contains(ids, c) {
			columns = append(columns, numberedColumn(c, title))
		}
	}
	return columns
}

// numberedColumn reads a title such as "Decks (55102)". Any other has no id.
func numberedColumn(index int, title string) Column {
	rest, closed := strings.CutSuffix(sheet.Fold(title), ")")
	rest, id := cutNumber(rest)
	if name, opened := strings.CutSuffix(rest, "("); closed && opened && id != "" {
		return Column{Index: index, Name: name, ID: id}
	}
	return Column{Index: index, Name: title}
}

// cutNumber splits a cell before the digits in which it ends.
func cutNumber(cell string) (word, number string) {
	cell = strings.TrimSpace(cell)
	word = strings.TrimRightFunc(cell, unicode.IsDigit)
	return word, cell[len(word):]
}
