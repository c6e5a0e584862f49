package marks

import (
	"slices"
	"strings"

	"hanpan/internal/intake"
	"hanpan/internal/source"
)

// Phrases that set a note about a blank or a zero apart from one about a repair.
const (
	NotGraded    = "not graded"
	NotBuilt     = "cannot be built"
	NoneAssigned = "holds none of the assigned lessons"
)

// NeedsALook reports whether a note has one of those phrases, or tells of a
// guess that could change the mark.
func NeedsALook(note string) bool {
	return slices.ContainsFunc([]string{NotGraded, NotBuilt, NoneAssigned, source.CopiesDiffer, intake.TimeUnread, intake.MayBeMissed}, func(phrase string) bool {
		return strings.Contains(note, phrase)
	})
}
