package marks

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"hanpan/internal/lang"
)

// Note is a remark on a student's work. Its text is for readers, and its kind for logic.
type Note struct {
	Kind NoteKind
	Text string
}

// NoteKind says what a note is about.
type NoteKind string

// The kinds, as results.json names them.
const (
	NoteRepair       NoteKind = "repair"   // a file was read otherwise than it was handed in, or left out
	NoteIdentity     NoteKind = "identity" // whose work it is
	NoteTime         NoteKind = "time"     // an attempt, an extension or a late penalty
	NoteLessonByHand NoteKind = "lesson-by-hand"
	NoteTotalByHand  NoteKind = "total-by-hand"
	NotePaper        NoteKind = "paper" // the rules of the exam paper that was dealt
	NoteOther        NoteKind = "other"

	// These explain a blank or a zero, or tell of a guess that could change the mark.
	NoteNotGraded    NoteKind = "not-graded"
	NoteNotBuilt     NoteKind = "not-built"
	NoteNoneAssigned NoteKind = "none-assigned"
	NoteCopiesDiffer NoteKind = "copies-differ"
	NoteTimeUnread   NoteKind = "time-unread"
	NoteUnplaced     NoteKind = "unplaced"
	NoteNoSubmission NoteKind = "no-submission"
	NoteUnsubmitted  NoteKind = "unsubmitted" // the platform has the files, but not as handed in

	// These need a look too, and are kept out of the student's feedback.
	NoteUnmatched  NoteKind = "unmatched"   // not surely anyone on the instructor's lists
	NoteHandBelow  NoteKind = "hand-below"  // a mark by hand is below what the code earns
	NoteOtherPaper NoteKind = "other-paper" // the code answers somebody else's exam paper

	// So do these, which are made anew whenever a review is applied.
	NoteReviewConflict NoteKind = "review-conflict" // reviewers disagree, and neither counts
	NoteReviewOutdated NoteKind = "review-outdated" // what was reviewed has changed since
	NoteReviewUnused   NoteKind = "review-unused"   // a part of the review changes no mark, though it was meant to
	NoteReviewLeftOut  NoteKind = "review-left-out" // others who fail in the same way were given a mark
)

// NewNote returns a note that the student reads, in the language of the run.
func NewNote(kind NoteKind, m lang.Message, values ...any) Note {
	return Note{kind, lang.Text(m, values...)}
}

// On returns the note as one about a lesson, which [Note.Lesson] finds in any language.
func (n Note) On(lesson string) Note { return Note{n.Kind, lesson + ": " + n.Text} }

// Notef returns a note for the instructor alone, whose text is formatted as by fmt.Sprintf.
func Notef(kind NoteKind, format string, args ...any) Note {
	return Note{kind, fmt.Sprintf(format, args...)}
}

// NeedsALook reports whether the instructor should read the note before giving the mark out.
func (n Note) NeedsALook() bool {
	return n.IsPrivate() || slices.Contains([]NoteKind{
		NoteNotGraded, NoteNotBuilt, NoteNoneAssigned, NoteCopiesDiffer, NoteTimeUnread, NoteUnplaced, NoteNoSubmission, NoteUnsubmitted,
	}, n.Kind)
}

// IsPrivate reports whether the note is for the instructor alone.
func (n Note) IsPrivate() bool {
	return n.Kind == NoteUnmatched || n.Kind == NoteHandBelow || n.Kind == NoteOtherPaper || n.IsFromReview()
}

// IsFromReview reports whether the note is about the state of a review.
func (n Note) IsFromReview() bool {
	return n.Kind == NoteReviewConflict || n.Kind == NoteReviewOutdated || n.Kind == NoteReviewUnused || n.Kind == NoteReviewLeftOut
}

// Lesson returns the one of a student's lessons that the note is about, or nil.
func (n Note) Lesson(s Student) *Lesson {
	if i := slices.IndexFunc(s.Lessons, func(l Lesson) bool { return strings.HasPrefix(n.Text, l.ID+": ") }); i >= 0 {
		return &s.Lessons[i]
	}
	return nil
}

// Texts returns the notes' texts, in order.
func Texts(notes []Note) []string {
	texts := make([]string, len(notes))
	for i, note := range notes {
		texts[i] = note.Text
	}
	return texts
}

// storedStudent is a student in results.json, where notes are strings with their kinds beside them.
type storedStudent struct {
	studentFields
	Notes     []string   `json:"notes"`
	NoteKinds []NoteKind `json:"note_kinds"`
	Return    string     `json:"return_to,omitempty"`
	Number    string     `json:"student_number,omitempty"`
}

// studentFields has none of Student's methods.
type studentFields Student

// MarshalJSON implements [json.Marshaler].
func (s Student) MarshalJSON() ([]byte, error) {
	stored := storedStudent{studentFields: studentFields(s), Notes: Texts(s.Notes), NoteKinds: make([]NoteKind, len(s.Notes)), Number: s.StudentNumber}
	stored.Return = s.ReturnTo
	for i, note := range s.Notes {
		stored.NoteKinds[i] = note.Kind
	}
	return json.Marshal(stored)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Student) UnmarshalJSON(data []byte) error {
	var stored storedStudent
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	*s = Student(stored.studentFields)
	s.StudentNumber, s.ReturnTo = stored.Number, stored.Return
	for i, text := range stored.Notes {
		if len(stored.NoteKinds) == len(stored.Notes) {
			s.Notes = append(s.Notes, Note{stored.NoteKinds[i], text})
		} else {
			s.Notes = append(s.Notes, Note{releasedKind(text), text})
		}
	}
	return nil
}

// releasedKind gives a kind to a note that was stored without one. The phrases
// are those of the first release's files, and do not follow today's wording.
func releasedKind(text string) NoteKind {
	for _, released := range []Note{
		{NoteLessonByHand, ": set by hand to "},
		{NoteTotalByHand, "total set by hand to "},
		{NoteNotGraded, "not graded"},
		{NoteNoSubmission, "on the roster, with no submission"},
		{NoteUnmatched, "no submission is surely theirs"},
		{NoteNotBuilt, "cannot be built"},
		{NoteNoneAssigned, "holds none of the assigned lessons"},
		{NoteCopiesDiffer, "the two differ"},
		{NoteTimeUnread, "so the work counts as on time"},
		{NoteUnplaced, "may be the code of a lesson that counts as not handed in"},
	} {
		if strings.Contains(text, released.Text) {
			return released.Kind
		}
	}
	return NoteOther
}
