package review

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/source"
)

// Class is a graded class under review. It is not safe for concurrent use.
type Class struct {
	*marks.Results
	// byID holds indexes into Students, and members those of each submission's.
	byID    map[string]int
	members map[string][]int
	// digests holds those of each submission's lessons, once they have been needed.
	digests map[string][]Seen
	parts   map[string][]Part
	// groups is nil until they have been needed.
	groups []Group
}

// NewClass returns the class, whose results [Class.Apply] changes in place.
func NewClass(results *marks.Results) *Class {
	c := &Class{Results: results, byID: map[string]int{}, members: map[string][]int{}, digests: map[string][]Seen{}}
	for i, s := range results.Students {
		if len(s.Lessons) > 0 {
			c.byID[s.ID], c.members[s.Submission] = i, append(c.members[s.Submission], i)
		}
	}
	return c
}

// student returns nil for someone with no graded work.
func (c *Class) student(id string) *marks.Student {
	if i, ok := c.byID[id]; ok {
		return &c.Students[i]
	}
	return nil
}

// lessonIndex returns -1 for a lesson that does not count.
func (c *Class) lessonIndex(id string) int {
	return slices.IndexFunc(c.Lessons, func(l marks.Assigned) bool { return l.ID == id })
}

// taskWorth returns each task's share of a lesson's weight.
func (c *Class) taskWorth(lesson int) float64 {
	return c.Lessons[lesson].Weight / float64(max(len(c.Lessons[lesson].Tasks), 1))
}

// item returns nil unless the rubric has the item for that lesson.
func (c *Class) item(subject Subject) *marks.RubricItem {
	for i, item := range c.Rubric {
		if item.ID == subject.Item && (len(item.Lessons) == 0 || slices.Contains(item.Lessons, subject.Lesson)) {
			return &c.Rubric[i]
		}
	}
	return nil
}

// seen returns what a change to the subject would now be based on.
func (c *Class) seen(s *marks.Student, subject Subject) Seen {
	if c.digests[s.Submission] == nil {
		detail, _ := c.Detail(*s) // without the code, nothing can be said to have changed
		c.digest(s, detail)
	}
	lesson := c.lessonIndex(subject.Lesson)
	digest, tasks := c.digests[s.Submission][lesson], s.Lessons[lesson].Tasks
	switch {
	case digest == "" || subject.Kind != KindMark || subject.Task > len(tasks):
		return digest
	case tasks[subject.Task-1].Passed:
		return digest + " pass"
	}
	return digest + " fail"
}

func (c *Class) digest(s *marks.Student, detail marks.Detail) {
	digests := make([]Seen, len(s.Lessons))
	for i, lesson := range s.Lessons {
		files := detail.Sources[lesson.ID]
		if len(files) == 0 && lesson.Status != checker.LessonTodo || detail.Sources == nil {
			continue
		}
		hash := sha256.New()
		for _, file := range slices.SortedFunc(slices.Values(files), func(a, b source.File) int { return strings.Compare(a.Name, b.Name) }) {
			fmt.Fprintf(hash, "%q %d\n%s", file.Name, len(file.Data), file.Data)
		}
		digests[i] = Seen(fmt.Sprintf("%.5x", hash.Sum(nil)))
	}
	c.digests[s.Submission] = digests
}

// lines returns a student's file without indentation, or nil.
func (c *Class) lines(s *marks.Student, lesson, name string) (lines []string) {
	detail, _ := c.Detail(*s) // then there is no such file
	for _, file := range detail.Sources[lesson] {
		if file.Name == name {
			for line := range strings.SplitSeq(string(file.Data), "\n") {
				runes := []rune(marks.Line(line))
				lines = append(lines, string(runes[:min(len(runes), 200)]))
			}
		}
	}
	return lines
}
