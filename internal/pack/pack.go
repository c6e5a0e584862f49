// Package pack is the file by which lessons and released solutions reach a
// student. See docs/authoring.md for its format.
package pack

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hanpan/internal/course"
	"hanpan/internal/lang"
)

// Pack is lessons without their answers, and answers that are released.
type Pack struct {
	// Lessons are the same for every student.
	Lessons []course.Added
	Papers  []Paper
	// Student is set in the pack that a workspace keeps: it is the id that its papers were chosen by.
	Student string
}

// Paper is an exam paper, in each variant that was dealt.
type Paper struct {
	ID string `json:"id"`
	// Codes gives a variant's code by the StudentKey of each of a student's ids.
	Codes    map[string]string       `json:"students"`
	Variants map[string]course.Added `json:"-"`
}

// StudentKey stands for an id, however it is typed, so that a pack is no class list.
func StudentKey(paper, id string) string {
	id = strings.TrimLeft(strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(id)), " ")), "0")
	return fmt.Sprintf("%x", sha256.Sum256([]byte(paper+" "+id)))[:20]
}

// For returns the lessons with one student's papers. Without papers, it needs no student.
func (p *Pack) For(student string) ([]course.Added, error) {
	lessons := slices.Clone(p.Lessons)
	for _, paper := range p.Papers {
		if student == "" {
			return nil, lang.Error("it holds an exam paper for each student, so add your student number or id, as in: --student 20260001")
		}
		variant, ok := paper.Variants[paper.Codes[StudentKey(paper.ID, student)]]
		if !ok {
			return nil, lang.Error("it holds no paper for the student {student:q}. Give --student the number or id that is on your class's list, or ask your instructor", student)
		}
		lessons = append(lessons, variant)
	}
	return lessons, nil
}

// Add puts lessons into the pack, in place of any of the same ids.
func (p *Pack) Add(lessons ...course.Added) {
	for _, l := range lessons {
		p.Lessons = append(slices.DeleteFunc(p.Lessons, func(old course.Added) bool { return old.ID == l.ID }), l)
	}
}
