package report

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/lang"
)

// feedbackFile returns a student's whole feedback. lessons must have their checks.
func feedbackFile(results *marks.Results, s marks.Student, lessons []marks.Lesson) string {
	return opening(heading(s), marks.Line(results.Title)) + Feedback(results, s, lessons)
}

func heading(s marks.Student) string { return lang.Text("Feedback for {student}", label(s)) }

func opening(heading, title string) string { return strings.TrimSpace(heading+"\n"+title) + "\n\n" }

func lessonHeading(assigned marks.Assigned, score float64) string {
	return lang.Text("\n{lesson:-60s} {score}\n", assigned.ID+"  "+assigned.Title, outOf(score, assigned.Weight))
}

func outOf(points, most float64) string {
	return lang.Text("{points} of {most}{#marks}", marks.Number(points), marks.Number(most))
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
		fmt.Fprintln(&b, lang.Text("No submission was found."))
	case s.Status == marks.Unreadable:
		fmt.Fprintln(&b, lang.Text("The submission could not be read."))
	case s.Status == marks.Fault:
		fmt.Fprintln(&b, lang.Text("The checker failed, through no fault of this submission."))
	case s.Late != nil && s.Late.Penalty > 0 && s.ByHand == nil:
		fmt.Fprintln(&b, lang.Text("That is after a late penalty of {points}.", marks.Number(s.Late.Penalty)))
	}
	return b.String() + publicNotes(s)
}

func markLine(s marks.Student) string {
	if s.Points == nil {
		return lang.Text("No mark yet. This is a blank, not a zero.") + "\n"
	}
	return lang.Text("Mark: {score}", outOf(*s.Points, s.MaxPoints)) + "\n"
}

func noteLine(text string) string { return lang.Text("Note: {text}", marks.Line(text)) }

func publicNotes(s marks.Student) string {
	var b strings.Builder
	for _, note := range s.Notes {
		if !note.IsPrivate() && !repeats(s, note) {
			b.WriteString(noteLine(note.Text) + "\n")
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
		notes = append(notes, notStarted.String())
	}
	return lessonText(notes, verdicts(level, lesson), remarksOn(lesson))
}

const notStarted lang.Message = "Not started."

func lessonText(notes []string, tasks []taskVerdict, remarks []remark) string {
	var b strings.Builder
	for _, note := range notes {
		b.WriteString(note + "\n")
	}
	for _, task := range tasks {
		fmt.Fprintln(&b, lang.Text("{verdict:-5s} {task}  {title}", task.Word(), task.Task, task.Title))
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

// Word stands before the task's number.
func (v taskVerdict) Word() string {
	if v.Passed {
		return lang.Text("ok{#feedback}")
	}
	return lang.Text("FAIL{#feedback}")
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
			v.Why = lang.Text("The same as in task {task}.", first) + "\n"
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
		notes = append(notes, lang.Text("Set by hand: {reason}", marks.Line(lesson.ByHand.Reason)))
	}
	if lesson.Partial {
		notes = append(notes, noteLine(lang.Text("Go refuses this lesson, which costs at least one task. Each was judged on the parts that do compile.")))
	}
	for _, note := range lesson.Notes {
		notes = append(notes, noteLine(note))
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
		parts = append(parts, task.Mistake.Text)
	}
	for _, c := range causesToTell(lesson, task) {
		parts = append(parts, lang.Text("Look at {file}:{line}", c.File, c.Line)+"\n"+c.Text)
	}
	if task.FollowsFrom > 0 {
		parts = append(parts, lang.Text("This may follow from task {task}.", task.FollowsFrom))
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

// Misunderstanding shortens a named mistake for the instructor's lists. A translated one stays whole.
func Misunderstanding(m checker.Mistake) string { return strings.TrimPrefix(m.Text, mistakeOpening) }

func describe(level marks.Feedback, check checker.CheckResult) string {
	message := strings.TrimRight(check.Message, "\n")
	if check.Status == checker.Build {
		return message // it comes from the student's own code, and holds no input
	}
	text := check.Name + ": " + verdict(check.Status)
	if !reveals(level, marks.FeedbackFull) {
		if check.File != "" && check.Line > 0 {
			return lang.Text("{fault}, at {file}:{line}", text, check.File, check.Line)
		}
		return text
	}
	if message != "" {
		text += "\n" + message
	}
	if check.Output != "" {
		text += "\n" + lang.Text("Your code printed:") + "\n" + indent(clip(check.Output), "| ")
	}
	return strings.TrimRight(text, "\n")
}

// verdict words a check's status.
func verdict(status checker.CheckStatus) string {
	switch status {
	case checker.Fail:
		return lang.Text("wrong result")
	case checker.Build:
		return lang.Text("does not compile")
	case checker.Panic:
		return lang.Text("panicked")
	case checker.Timeout:
		return lang.Text("did not finish")
	case checker.Memory:
		return lang.Text("ran out of memory")
	case checker.Exit:
		return lang.Text("ended the program")
	}
	return string(status)
}

// clip shortens printed output, which can be huge. results.json has it all.
func clip(output string) string {
	const kept = 2000
	if len(output) <= kept {
		return output
	}
	return strings.ToValidUTF8(output[:kept], "") + "\n" + lang.Text("(and {bytes} more bytes)", len(output)-kept)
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
