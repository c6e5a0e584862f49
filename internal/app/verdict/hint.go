package verdict

import (
	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/result"
)

// MendFirst is said in place of a hint while the code does not build.
const MendFirst lang.Message = "Your code does not build. Mend that first."

// HintTask returns the task that a hint should be about. It is 0 after a pass,
// and while an error of the student's keeps the code from building.
func HintTask(r result.LessonResult) int {
	failure := FirstFailure(r)
	if failure == nil || DoesNotBuild(r) && r.Status != result.LessonTodo {
		return 0
	}
	return failure.Task
}

// NextHint lays out the hint for someone who has now asked that many times.
// Past the last, it lays out all of them again.
func NextHint(task course.Task, asked, width int) []md.Line {
	first := asked
	if asked > len(task.Hints) {
		first = 1
	}
	var lines []md.Line
	for n := first; n <= min(asked, len(task.Hints)); n++ {
		if n > first {
			lines = append(lines, nil)
		}
		heading := lang.Text("Hint {number} of {total} for task {task}: {title}", n, len(task.Hints), task.Number, task.Title)
		lines = append(append(lines, Paragraph(heading, md.Heading, width)...), nil)
		lines = append(lines, md.Render(task.Hints[n-1], width)...)
	}
	return lines
}
