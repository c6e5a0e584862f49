package report

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/similar"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// A listing is a student's file with its lines numbered, cut after each line that has notes.
type listing struct {
	Name  string
	Parts []listingPart
}

type listingPart struct {
	// Lines come before Noted, the line that the Notes are about. The last part has only Lines.
	Lines, Noted string
	Notes        []remark
}

// filesToShow leaves out those that are as the starter has them, unless a reviewer has commented there.
func filesToShow(lesson marks.Lesson, files, starter []source.File) []source.File {
	remarks := remarksOn(lesson)
	return similar.Edited(files, slices.DeleteFunc(slices.Clone(starter), func(f source.File) bool {
		return slices.ContainsFunc(remarks, func(r remark) bool { return r.File == f.Name })
	}))
}

// failuresByLine returns the failures and their causes that lie on a line of the lesson's own files.
func failuresByLine(level marks.Feedback, lesson marks.Lesson) (failures []remark) {
	if !reveals(level, marks.FeedbackChecks) || lesson.Status == checker.LessonTodo {
		return nil
	}
	add := func(file string, line int, heading, text string) {
		name, ours := strings.CutPrefix(file, "lessons/"+lesson.ID+"/")
		if r := (remark{File: name, Line: line, Heading: heading, Text: marks.Text(text)}); ours && line > 0 && !slices.Contains(failures, r) {
			failures = append(failures, r)
		}
	}
	for _, check := range lesson.Checks {
		if check.Status == checker.Build {
			first, _, _ := strings.Cut(check.Message, "\n") // the task's verdict has the rest
			add(check.File, check.Line, lang.Text("Does not compile"), first)
		} else if check.Status != checker.Pass {
			add(check.File, check.Line, lang.Text("Task {task} fails here", check.Task), check.Name+": "+verdict(check.Status))
		}
	}
	for _, task := range lesson.Tasks {
		for _, c := range causesToTell(lesson, task) {
			add(c.File, c.Line, lang.Text("Look here for task {task}", task.Task), c.Text)
		}
	}
	return failures
}

// listings returns the files with their notes, and the remarks that are on none of their lines.
func listings(level marks.Feedback, lesson marks.Lesson, files []source.File) (all []listing, rest []remark) {
	failures := failuresByLine(level, lesson)
	rest = remarksOn(lesson)
	for _, file := range files {
		l, number := listing{Name: marks.Line(file.Name)}, 0
		here := func(r remark) bool { return r.File == file.Name && r.Line == number }
		var lines strings.Builder
		for line := range strings.Lines(marks.Text(string(file.Data))) {
			number++
			// The margin is a whole tab wide, so that the code's tabs keep their width.
			line = fmt.Sprintf("%5d | %s\n", number, strings.TrimSuffix(line, "\n"))
			if !slices.ContainsFunc(failures, here) && !slices.ContainsFunc(rest, here) {
				lines.WriteString(line)
				continue
			}
			notes := slices.DeleteFunc(slices.Concat(failures, rest), func(r remark) bool { return !here(r) })
			l.Parts, rest = append(l.Parts, listingPart{lines.String(), line, notes}), slices.DeleteFunc(rest, here)
			lines.Reset()
		}
		l.Parts = append(l.Parts, listingPart{Lines: lines.String()})
		all = append(all, l)
	}
	return all, rest
}

func (l listing) text() string {
	var b strings.Builder
	for _, part := range l.Parts {
		b.WriteString(part.Lines + part.Noted)
		for _, note := range part.Notes {
			b.WriteString(indent(note.text(), "    >>> "))
		}
	}
	return b.String()
}
