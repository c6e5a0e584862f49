// Package roll is the list of a class's students, drawn from the submissions
// and the roster, and the arithmetic that turns their results into marks.
package roll

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/roster"
	"hanpan/internal/intake"
	"hanpan/internal/source"
)

// Roll is a class before it is graded.
type Roll struct {
	// Seats are sorted by ID.
	Seats []*Seat
	Notes []string
}

// Seat is one student, and what the instructor has decided about them.
type Seat struct {
	marks.Student
	// Work is nil for a student who is missing.
	Work *intake.Submission

	extension time.Time
	byHand    map[string]marks.ByHand // by lesson, and the total under ""
}

// New lists a class. The roster's path may be empty.
func New(class *intake.Class, rosterPath string) (*Roll, error) {
	r := &Roll{Notes: slices.Clone(class.Notes)}
	var people []intake.Person
	for _, s := range class.Submissions {
		for _, p := range s.People {
			seat := &Seat{Work: s, Student: marks.Student{ID: p.ID, Name: p.Name, Aliases: p.Aliases, Submission: s.Label, Submitted: s.Submitted}}
			if len(s.People) > 1 {
				seat.note("handed in by a group of %d, as %s", len(s.People), s.Label)
			}
			people, r.Seats = append(people, p), append(r.Seats, seat)
		}
	}
	if rosterPath != "" {
		entries, notes, err := roster.Read(rosterPath, people)
		if err != nil {
			return nil, err
		}
		r.Notes = append(r.Notes, notes...)
		matches := roster.MatchAll(entries, people, class.Platform)
		r.join(entries, matches)
		if class.Platform == intake.Moodle && slices.ContainsFunc(matches, func(m roster.Match) bool { return len(m.Rivals) > 0 }) {
			r.Notes = append(r.Notes, "to tell students of one name apart, give Moodle's grading worksheet as --roster: it has the participant numbers")
		}
	}
	slices.SortStableFunc(r.Seats, func(a, b *Seat) int { return strings.Compare(a.ID, b.ID) })
	r.giveSlugs()
	return r, nil
}

func (s *Seat) note(format string, args ...any) {
	s.Notes = append(s.Notes, fmt.Sprintf(format, args...))
}

func (r *Roll) join(entries []roster.Entry, matches []roster.Match) {
	present, maybe, ids := map[int]bool{}, map[int][]string{}, map[string]bool{}
	var unmatched, byName, byNumber []string
	for i, match := range matches {
		seat := r.Seats[i]
		ids[seat.ID] = true
		if match.Entry >= 0 {
			entry := entries[match.Entry]
			present[match.Entry] = true
			if match.ByName {
				byName = append(byName, seat.Submission)
			} else if match.ByNumber && entry.Name != "" {
				byNumber = append(byNumber, seat.Submission+" as "+entry.Name)
			}
			seat.Name = cmp.Or(entry.Name, seat.Name)
			for _, id := range entry.IDs {
				if id != seat.ID && !slices.Contains(seat.Aliases, id) {
					seat.Aliases = append(slices.Clip(seat.Aliases), id)
				}
			}
			continue
		}
		unmatched = append(unmatched, seat.Submission)
		var rivals []string
		for _, e := range match.Rivals {
			rivals, maybe[e] = append(rivals, entries[e].IDs[0]), append(maybe[e], seat.Submission)
		}
		if len(rivals) == 0 {
			seat.note("not on the roster")
		} else {
			seat.note("not matched to the roster: this may be %s, but names alone cannot tell", strings.Join(rivals, " or "))
		}
	}
	if len(byName) > 0 {
		r.Notes = append(r.Notes, "matched to the roster by name alone: "+some(byName))
	}
	if len(byNumber) > 0 {
		r.Notes = append(r.Notes, "matched to the roster by number alone, as the names differ: "+some(byNumber))
	}
	if len(unmatched) > 0 {
		r.Notes = append(r.Notes, "handed in, but not matched to the roster: "+some(unmatched))
	}
	for e, entry := range entries {
		if present[e] {
			continue
		}
		seat := &Seat{Student: marks.Student{ID: entry.IDs[0], Name: cmp.Or(entry.Name, entry.IDs[0]), Aliases: entry.IDs[1:], Status: marks.Missing}}
		if ids[seat.ID] {
			seat.ID += " (roster)"
		}
		if len(maybe[e]) > 0 {
			seat.note("no submission is surely theirs; see %s", strings.Join(maybe[e], " and "))
		} else {
			seat.note("on the roster, with no submission")
		}
		r.Seats = append(r.Seats, seat)
	}
}

func some(names []string) string {
	const shown = 10
	if len(names) <= shown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
}

// giveSlugs marks every clashing name with a digest of its id, so that no slug
// passes from one student to another when the class changes.
func (r *Roll) giveSlugs() {
	uses := map[string]int{}
	for _, seat := range r.Seats {
		seat.Slug = slug(seat.ID)
		uses[strings.ToLower(seat.Slug)]++
	}
	for _, seat := range r.Seats {
		if uses[strings.ToLower(seat.Slug)] > 1 {
			sum := sha256.Sum256([]byte(seat.ID))
			seat.Slug += fmt.Sprintf("-%x", sum[:4])
		}
	}
}

func slug(id string) string {
	runes := []rune(id)
	safe := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-.@", r) {
			return r
		}
		return '_'
	}, string(runes[:min(len(runes), 50)]))
	safe = strings.Trim(safe, "-._@")
	if stem, _, _ := strings.Cut(safe, "."); stem == "" || source.IsDeviceName(stem) {
		return "student-" + safe
	}
	return safe
}
