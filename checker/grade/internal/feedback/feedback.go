// Package feedback words a student's result, revealing as much as the course allows.
package feedback

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
)

// File returns a student's whole feedback. lessons must have their checks.
func File(results *marks.Results, s marks.Student, lessons []marks.Lesson) string {
	heading := "Feedback for " + marks.Line(s.Label()) + "\n"
	if results.Title != "" {
		heading += marks.Line(results.Title) + "\n"
	}
	return heading + "\n" + Body(results, s, lessons)
}

// Body is File without the heading.
func Body(results *marks.Results, s marks.Student, lessons []marks.Lesson) string {
	var b strings.Builder
	b.WriteString(Summary(s))
	for i, lesson := range lessons {
		assigned := results.Lessons[i]
		fmt.Fprintf(&b, "\n%-60s %s of %s\n", assigned.ID+"  "+assigned.Title, marks.Number(lesson.Score), marks.Number(assigned.Weight))
		b.WriteString(indent(Lesson(results.Feedback, lesson), "  "))
	}
	return b.String()
}

// Summary gives the mark, how it came about, and the notes on the submission.
func Summary(s marks.Student) string {
	var b strings.Builder
	if s.Points != nil {
		fmt.Fprintf(&b, "Mark: %s of %s\n", marks.Number(*s.Points), marks.Number(s.MaxPoints))
	} else {
		b.WriteString("No mark yet. This is a blank, not a zero.\n")
	}
	switch {
	case s.Status == marks.Missing:
		b.WriteString("No submission was found.\n")
	case s.Status == marks.Unreadable:
		b.WriteString("The submission could not be read.\n")
	case s.Status == marks.Fault:
		b.WriteString("The checker failed, through no fault of this submission.\n")
	case s.Late != nil && s.Late.Penalty > 0 && s.ByHand == nil:
		fmt.Fprintf(&b, "That is after a late penalty of %s.\n", marks.Number(s.Late.Penalty))
	}
	for _, note := range s.Notes {
		if !slices.ContainsFunc(s.Lessons, func(l marks.Lesson) bool { return repeats(l, note) }) {
			b.WriteString("Note: " + marks.Line(note) + "\n")
		}
	}
	return b.String()
}

// repeats reports whether a student's note is shown under the lesson anyway.
func repeats(lesson marks.Lesson, note string) bool {
	rest, ok := strings.CutPrefix(note, lesson.ID+": ")
	return ok && (slices.Contains(lesson.Notes, rest) || lesson.ByHand != nil && strings.HasSuffix(rest, ": "+lesson.ByHand.Reason))
}

// Lesson returns what stands under a lesson's score. It may be empty.
func Lesson(level marks.Feedback, lesson marks.Lesson) string {
	var b strings.Builder
	for _, note := range LessonNotes(lesson) {
		b.WriteString(note + "\n")
	}
	if lesson.Status == checker.LessonTodo {
		return b.String() + "Not started.\n"
	}
	if !reveals(level, marks.FeedbackTasks) {
		return b.String()
	}
	firstShown := map[string]int{}
	for _, task := range lesson.Tasks {
		if task.Passed {
			fmt.Fprintf(&b, "ok    %d  %s\n", task.Task, task.Title)
			continue
		}
		fmt.Fprintf(&b, "FAIL  %d  %s\n", task.Task, task.Title)
		why := Task(level, lesson, task)
		if first, repeated := firstShown[why]; repeated {
			why = fmt.Sprintf("The same as in task %d.\n", first)
		} else if why != "" {
			firstShown[why] = task.Task
		}
		if why != "" {
			b.WriteString("\n" + indent(why, "         ") + "\n")
		}
	}
	if b.Len() == 0 {
		return ""
	}
	return strings.TrimRight(b.String(), "\n") + "\n"
}

// LessonNotes says what was repaired in a lesson, and why its score was set by hand.
func LessonNotes(lesson marks.Lesson) []string {
	var notes []string
	if lesson.ByHand != nil {
		notes = append(notes, "Set by hand: "+marks.Line(lesson.ByHand.Reason))
	}
	for _, note := range lesson.Notes {
		notes = append(notes, "Note: "+marks.Line(note))
	}
	return notes
}

// Task says why a task failed. It is empty if the level reveals no checks.
func Task(level marks.Feedback, lesson marks.Lesson, task checker.TaskResult) string {
	if !reveals(level, marks.FeedbackChecks) {
		return ""
	}
	var parts []string
	for _, check := range lesson.Checks {
		if check.Task != task.Task || check.Status == checker.Pass {
			continue
		}
		if part := describe(level, check); !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	if task.Mistake != nil {
		parts = append(parts, mistakeOpening+Misunderstanding(*task.Mistake))
	}
	if len(parts) == 0 {
		return ""
	}
	return marks.Text(strings.Join(parts, "\n\n")) + "\n"
}

const mistakeOpening = "Your results match a version in which "

// Misunderstanding returns a named mistake without the words that lead up to it.
func Misunderstanding(m checker.Mistake) string { return strings.TrimPrefix(m.Text, mistakeOpening) }

func describe(level marks.Feedback, check checker.CheckResult) string {
	message := strings.TrimRight(check.Message, "\n")
	if check.Status == checker.Build {
		return message // it comes from the student's own code, and holds no input
	}
	text := check.Name + ": " + Verdict(check.Status)
	if !reveals(level, marks.FeedbackFull) {
		if check.File != "" && check.Line > 0 {
			text += fmt.Sprintf(", at %s:%d", check.File, check.Line)
		}
		return text
	}
	if message != "" {
		text += "\n" + message
	}
	if check.Output != "" {
		text += "\nYour code printed:\n" + indent(clip(check.Output), "| ")
	}
	return strings.TrimRight(text, "\n")
}

// Verdict words a check's status.
func Verdict(status checker.CheckStatus) string {
	switch status {
	case checker.Fail:
		return "wrong result"
	case checker.Build:
		return "does not compile"
	case checker.Panic:
		return "panicked"
	case checker.Timeout:
		return "did not finish"
	case checker.Memory:
		return "ran out of memory"
	case checker.Exit:
		return "ended the program"
	}
	return string(status)
}

// clip shortens printed output, which can be huge. results.json has it all.
func clip(output string) string {
	const kept = 2000
	if len(output) <= kept {
		return output
	}
	return fmt.Sprintf("%s\n(and %d more bytes)", strings.ToValidUTF8(output[:kept], ""), len(output)-kept)
}

// reveals lets an unknown level reveal nothing.
func reveals(level, what marks.Feedback) bool {
	levels := []marks.Feedback{marks.FeedbackScore, marks.FeedbackTasks, marks.FeedbackChecks, marks.FeedbackFull}
	return slices.Index(levels, level) >= slices.Index(levels, what)
}

func indent(text, prefix string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		if line != "\n" {
			b.WriteString(prefix)
		}
		b.WriteString(line)
	}
	return b.String()
}
