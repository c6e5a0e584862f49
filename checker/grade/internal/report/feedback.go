package report

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
)

// feedbackFile returns a student's whole feedback. lessons must have their checks.
func feedbackFile(results *marks.Results, s marks.Student, lessons []marks.Lesson) string {
	return opening(heading(s), marks.Line(results.Title)) + Feedback(results, s, lessons)
}

func heading(s marks.Student) string { return fmt.Sprintf("Feedback for %s", label(s)) }

func opening(heading, title string) string { return strings.TrimSpace(heading+"\n"+title) + "\n\n" }

func lessonHeading(assigned marks.Assigned, score float64) string {
	return fmt.Sprintf("\n%-60s %s of %s\n", assigned.ID+"  "+assigned.Title, marks.Number(score), marks.Number(assigned.Weight))
}

// Feedback is feedbackFile without the heading.
func Feedback(results *marks.Results, s marks.Student, lessons []marks.Lesson) string {
	var b strings.Builder
	b.WriteString(Summary(s))
	for i, lesson := range lessons {
		b.WriteString(lessonHeading(results.Lessons[i], lesson.Score))
		b.WriteString(indent(LessonFeedback(results.Feedback, lesson), "  "))
	}
	return b.String()
}

// Summary gives the mark, how it came about, and the notes on the submission.
func Summary(s marks.Student) string {
	var b strings.Builder
	b.WriteString(markLine(s))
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
	return b.String() + publicNotes(s)
}

func markLine(s marks.Student) string {
	if s.Points == nil {
		return "No mark yet. This is a blank, not a zero.\n"
	}
	return fmt.Sprintf("Mark: %s of %s\n", marks.Number(*s.Points), marks.Number(s.MaxPoints))
}

func publicNotes(s marks.Student) string {
	var b strings.Builder
	for _, note := range s.Notes {
		if !note.IsPrivate() && !repeats(s, note) {
			b.WriteString("Note: " + marks.Line(note.Text) + "\n")
		}
	}
	return b.String()
}

// repeats reports whether a student's note is shown under its lesson anyway.
func repeats(s marks.Student, note marks.Note) bool {
	lesson := note.Lesson(s)
	return lesson != nil && (slices.Contains(lesson.Notes, strings.TrimPrefix(note.Text, lesson.ID+": ")) ||
		note.Kind == marks.NoteLessonByHand || note.Kind == marks.NoteNotBuilt && lesson.Partial)
}

// LessonFeedback returns what stands under a lesson's score. It may be empty.
func LessonFeedback(level marks.Feedback, lesson marks.Lesson) string {
	notes := lessonNotes(lesson)
	if lesson.Status == checker.LessonTodo {
		notes = append(notes, notStarted)
	}
	return lessonText(notes, verdicts(level, lesson), remarksOn(lesson))
}

const notStarted = "Not started."

func lessonText(notes []string, tasks []taskVerdict, remarks []remark) string {
	var b strings.Builder
	for _, note := range notes {
		b.WriteString(note + "\n")
	}
	for _, task := range tasks {
		if task.Passed {
			fmt.Fprintf(&b, "ok    %d  %s\n", task.Task, task.Title)
			continue
		}
		fmt.Fprintf(&b, "FAIL  %d  %s\n", task.Task, task.Title)
		if task.Why != "" {
			b.WriteString("\n" + indent(task.Why, "         ") + "\n")
		}
	}
	text := strings.TrimRight(b.String(), "\n")
	if text != "" {
		text += "\n"
	}
	for _, r := range remarks {
		text += "\n" + r.text()
	}
	return text
}

// taskVerdict is as much of a task's result as a student is told.
type taskVerdict struct {
	Task       int
	Title, Why string
	Passed     bool
}

func verdicts(level marks.Feedback, lesson marks.Lesson) (all []taskVerdict) {
	if lesson.Status == checker.LessonTodo || !reveals(level, marks.FeedbackTasks) {
		return nil
	}
	firstShown := map[string]int{}
	for _, task := range lesson.Tasks {
		v := taskVerdict{Task: task.Task, Title: task.Title, Passed: task.Passed}
		if !task.Passed {
			v.Why = taskFeedback(level, lesson, task)
		}
		if first, repeated := firstShown[v.Why]; repeated {
			v.Why = fmt.Sprintf("The same as in task %d.\n", first)
		} else if v.Why != "" {
			firstShown[v.Why] = task.Task
		}
		all = append(all, v)
	}
	return all
}

// lessonNotes says what was repaired in a lesson, and why its score was set by hand.
func lessonNotes(lesson marks.Lesson) []string {
	var notes []string
	if lesson.ByHand != nil {
		notes = append(notes, "Set by hand: "+marks.Line(lesson.ByHand.Reason))
	}
	if lesson.Partial {
		notes = append(notes, "Note: Go refuses this lesson, which costs at least one task. Each was judged on the parts that do compile.")
	}
	for _, note := range lesson.Notes {
		notes = append(notes, "Note: "+marks.Line(note))
	}
	return notes
}

// taskFeedback says why a task failed. It is empty if the level reveals no checks.
func taskFeedback(level marks.Feedback, lesson marks.Lesson, task checker.TaskResult) string {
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
	for _, c := range causesToTell(lesson, task) {
		parts = append(parts, fmt.Sprintf("Look at %s:%d\n%s", c.File, c.Line, c.Text))
	}
	if task.FollowsFrom > 0 {
		parts = append(parts, fmt.Sprintf("This may follow from task %d.", task.FollowsFrom))
	}
	if len(parts) == 0 {
		return ""
	}
	return marks.Text(strings.Join(parts, "\n\n")) + "\n"
}

// causesToTell leaves out a compile error, which its check tells in full.
func causesToTell(lesson marks.Lesson, task checker.TaskResult) []checker.Cause {
	return slices.DeleteFunc(slices.Clone(task.Causes()), func(c checker.Cause) bool {
		return slices.ContainsFunc(lesson.Checks, func(check checker.CheckResult) bool {
			return check.Status == checker.Build && check.File == c.File && check.Line == c.Line
		})
	})
}

const mistakeOpening = "Your results match a version in which "

// Misunderstanding returns a named mistake without the words that lead up to it.
func Misunderstanding(m checker.Mistake) string { return strings.TrimPrefix(m.Text, mistakeOpening) }

func describe(level marks.Feedback, check checker.CheckResult) string {
	message := strings.TrimRight(check.Message, "\n")
	if check.Status == checker.Build {
		return message // it comes from the student's own code, and holds no input
	}
	text := check.Name + ": " + verdict(check.Status)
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

// verdict words a check's status.
func verdict(status checker.CheckStatus) string {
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
