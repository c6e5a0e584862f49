package verify

import (
	"bytes"
	"fmt"
	"go/format"
	"slices"
	"strings"

	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/judge"
	"hanpan/internal/calls"
	"hanpan/internal/course"
	"hanpan/internal/markdown"
)

// checkForm checks that a lesson has all its pieces. It reports whether there are enough to go on.
func (p *proof) checkForm() bool {
	l := p.lesson
	if l.Err != nil {
		p.problem("%v", l.Err)
	}
	checks := p.runner.Checks(l)
	for what, missing := range map[string]bool{
		"a starter in " + l.Dir():                     len(l.Starter()) == 0,
		"a solution in solutions/" + l.ID:             len(l.Solution()) == 0,
		"a line in checker/internal/hidden/suites.go": len(checks) == 0,
	} {
		if missing {
			p.problem("the lesson needs %s", what)
		}
	}
	for _, f := range slices.Concat(p.parts.starter, p.parts.solution) {
		if formatted, err := format.Source(f.Data); err != nil {
			p.problem("%s: %v", f.Name, err)
		} else if !bytes.Equal(formatted, f.Data) && p.rules == nil {
			defer p.convention("%s is not formatted; run gofmt", f.Name)
		}
	}
	p.checkIDs(checks)
	for _, check := range checks {
		if check.Task < 1 || check.Task > len(l.Tasks) {
			p.problem("the check %q is for task %d, which the text does not have", check.Name, check.Task)
		}
	}
	for _, m := range hidden.Mistakes(l) {
		if m.Task < 1 || m.Task > len(l.Tasks) {
			p.problem("the mistake %s must start with a comment that names one of the tasks, as in: // Task 1: ...", m.ID)
		}
	}
	if len(p.Problems) > 0 {
		return false
	}
	if !l.IsAdded() {
		p.checkSettings()
	}
	p.checkPieces()
	p.checkText()
	for i, task := range l.Tasks {
		p.checkTask(i+1, task, checks)
	}
	return true
}

func (p *proof) checkIDs(checks []judge.Check) {
	seen := map[string]bool{}
	for _, check := range checks {
		if check.ID == "" {
			p.problem("the check %q has no id; give it one such as sum-table", check.Name)
		} else if seen[check.ID] {
			p.problem("the check %q has the id %s, which another check of this lesson has; choose a new one", check.Name, check.ID)
		}
		seen[check.ID] = true
	}
}

func (p *proof) checkSettings() {
	l := p.lesson
	if l.Version != 1 || l.Game == "" || !slices.Contains([]course.Kind{course.Write, course.Fix, course.Test, course.Design, course.Project}, l.Kind) {
		p.problem("lesson.toml needs version = 1, a game, and a kind of write, fix, test, design or project")
	}
	for _, id := range p.lesson.Course.IDs() {
		if id != l.ID && (course.PackageOf(id) == course.PackageOf(l.ID) || course.ShortOf(id) == l.Short()) {
			p.problem("%s has the same number or name; choose another", id)
		}
	}
}

func (p *proof) checkPieces() {
	l := p.lesson
	var unhinted []string
	for _, task := range l.Tasks {
		if len(task.Hints) != 3 || slices.Contains(task.Hints, "") {
			unhinted = append(unhinted, fmt.Sprint(task.Number))
		}
	}
	if unhinted != nil {
		p.convention("each task needs three hints in %s, and these do not have them: %s", course.HintsFile, strings.Join(unhinted, ", "))
	}
	if l.Kind == course.Project && len(hidden.Stages(l)) == 0 {
		p.convention("there is no program of an early stage, such as testdata/stages/1.go")
	}
	for _, id := range l.Pieces {
		if !l.Course.Has(id) || !l.Follows(id) {
			p.problem("the piece %s is not an earlier lesson", id)
		}
	}
	if len(l.VisibleTests()) == 0 && l.Kind != course.Project {
		p.convention("the solution has no visible tests")
	}
	if n := len(hidden.Mistakes(l)); n < 3 {
		p.convention("there are %d known mistakes in testdata/mistakes; write at least three", n)
	}
	if len(hidden.OtherAnswers(l)) == 0 {
		p.convention("there is no second right answer in testdata/other.go")
	}
}

func (p *proof) checkText() {
	l := p.lesson
	if l.Title == "" || !strings.Contains(l.Text, "\n*About ") || !strings.Contains(l.Text, "New here:") {
		p.convention(`the text does not start with "# Title" and a paragraph like "*About 20 minutes. New here: ...*"`)
	}
	fewest, most, tasks, mostWords := 2, 5, "two to five", 1000
	if l.Kind == course.Project {
		fewest, most, tasks, mostWords = 4, 8, "four to eight", 1800
	}
	if len(l.Tasks) < fewest || len(l.Tasks) > most {
		p.convention(`the text has %d headings like "### Task 1: Title"; it needs %s`, len(l.Tasks), tasks)
	}
	words := len(strings.Fields(l.Text))
	for _, fence := range markdown.Fences(l.Text) {
		words -= len(strings.Fields(fence.Code))
	}
	if words < 200 || words > mostWords {
		p.convention("the text has %d words outside its code; aim for 300 to %d", words, mostWords*7/10)
	}
}

func (p *proof) checkTask(number int, task course.Task, checks []judge.Check) {
	if task.Number != number || task.Title == "" {
		p.problem(`heading %d of the tasks must read "### Task %d: Title"`, number, number)
	}
	if task.Text == "" && p.lesson.IsAdded() {
		p.convention(`task %d has no heading such as "### Task %[1]d: Title", which would name it in a result`, number)
	} else if !strings.Contains(task.Text, "```") {
		p.convention("task %d has no example under its heading", number)
	}
	if !slices.ContainsFunc(checks, func(c judge.Check) bool { return c.Task == number }) {
		p.problem("task %d has no hidden check", number)
	}
	if p.lesson.IsAdded() && !slices.ContainsFunc(calls.Functions(p.lesson.CheckFile(course.CallsFile)), func(f calls.Function) bool { return f.Task == number && f.Hidden }) {
		p.convention("task %d has no function Hidden%[1]d, so code that only returns the examples' results would earn its point", number)
	}
	mark := fmt.Sprintf("%s%d)", course.TodoMark, number)
	marked := p.lesson.Kind == course.Design || p.lesson.Kind == course.Project
	for _, f := range p.parts.starter {
		marked = marked || bytes.Contains(f.Data, []byte(mark))
	}
	if !marked {
		p.problem("the starter has no comment // %s", mark)
	}
}
