package review

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
)

// Group is the students whose task fails in one way.
type Group struct {
	// ID stays the same for as long as the failure does.
	ID     string `json:"id"`
	Lesson string `json:"lesson"`
	Task   int    `json:"task"`
	// Basis is what they share: "mistake", "cause", "results" or "unstarted".
	Basis string `json:"basis"`
	// Text describes the failure, as the first of them has it.
	Text     string   `json:"text"`
	Students []string `json:"students"`
}

// Groups returns every failed task's groups, in the order of the tasks and with the largest first.
func (c *Class) Groups() ([]Group, error) {
	if c.groups != nil {
		return c.groups, nil
	}
	groups, places := []Group{}, map[string]int{}
	for i := range c.Students {
		s := &c.Students[i]
		if len(s.Lessons) == 0 {
			continue
		}
		detail, err := c.Detail(*s)
		if err != nil {
			return nil, err
		}
		c.digest(s, detail)
		for _, lesson := range detail.Lessons {
			for _, task := range lesson.Tasks {
				if task.Passed {
					continue
				}
				basis, key, text := failure(lesson, task)
				id := fmt.Sprintf("%.6x", sha256.Sum256(fmt.Appendln(nil, lesson.ID, task.Task, basis, key)))
				if _, known := places[id]; !known {
					places[id] = len(groups)
					groups = append(groups, Group{ID: id, Lesson: lesson.ID, Task: task.Task, Basis: basis, Text: marks.Text(text)})
				}
				groups[places[id]].Students = append(groups[places[id]].Students, s.ID)
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b Group) int {
		return cmp.Or(c.lessonIndex(a.Lesson)-c.lessonIndex(b.Lesson), a.Task-b.Task, len(b.Students)-len(a.Students))
	})
	c.groups = groups
	return groups, nil
}

// places matches what differs between two programs that fail alike: positions, and quoted lines of code.
var places = regexp.MustCompile(`(?m)\S+\.go(:\d+)+|^\s*\d* \|.*$`)

// failure returns how a task fails. The key is equal for failures that are alike.
func failure(lesson marks.Lesson, task checker.TaskResult) (basis, key, text string) {
	if lesson.Status == checker.LessonTodo {
		return "unstarted", "", ""
	}
	if task.Mistake != nil {
		return "mistake", task.Mistake.ID, task.Mistake.Text
	}
	failed := slices.DeleteFunc(slices.Clone(lesson.Checks), func(c checker.CheckResult) bool { return c.Task != task.Task || c.Status == checker.Pass })
	// The cause of a compile error is only its kind, which is too little to mark by.
	compiles := !slices.ContainsFunc(failed, func(c checker.CheckResult) bool { return c.Status == checker.Build })
	var keys []string
	if causes := task.Causes(); compiles && len(causes) > 0 {
		for _, cause := range causes {
			keys = append(keys, cause.ID)
		}
		return "cause", fmt.Sprint(slices.Compact(slices.Sorted(slices.Values(keys)))), causes[0].Text
	}
	for _, check := range failed {
		keys = append(keys, check.Name, string(check.Status), marks.Line(places.ReplaceAllString(check.Message, "")))
	}
	if len(failed) > 0 {
		text = strings.TrimSpace(failed[0].Name + "\n" + failed[0].Message)
	}
	return "results", fmt.Sprintf("%q", keys), text
}
