package cli

import (
	"context"

	"github.com/spf13/cobra"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/workspace"
)

func (a *app) hintCommand() *cobra.Command {
	var task int
	cmd := &cobra.Command{
		Use:               "hint [LESSON]",
		Short:             lang.Text("Get the next hint"),
		Long:              lang.Text("Hint gives the next hint for the first task that fails. A task has three: a\nquestion, the approach, and nearly the code. Hints cost no points."),
		Example:           "  hanpan hint\n  hanpan hint 3\n  hanpan hint 3 --task 2",
		Args:              arguments(0, 1, ""),
		ValidArgsFunction: a.completeLessons,
	}
	cmd.Flags().IntVar(&task, "task", 0, lang.Text("a hint for task `N`, whether it fails or not"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		w, l, err := a.workspaceAndLesson(cmd.Context(), args)
		if err != nil {
			return err
		}
		standing := w.Standing(w.Progress(), l.ID)
		if !cmd.Flags().Changed("task") {
			if task, err = a.failingTask(cmd.Context(), w, standing); task == 0 {
				return err
			}
		} else if task < 1 || task > len(l.Tasks) {
			return lang.Error("{id} has no task {task}. Its tasks are 1 to {tasks}", l.ID, task, len(l.Tasks))
		}
		a.printHint(w, l, l.Tasks[task-1], cmd.Flags().Changed("task"))
		if len(args) == 0 && standing.Status == checker.LessonTodo {
			a.mentionLaterEdits(w, l, "hint")
		}
		return nil
	}
	return cmd
}

// failingTask returns the task that needs a hint, or says why there is none and returns 0.
func (a *app) failingTask(ctx context.Context, w *workspace.Workspace, s workspace.Standing) (int, error) {
	l := s.Lesson
	switch s.Status {
	case checker.LessonTodo:
		return 1, nil
	case checker.LessonFail:
		result, err := a.checkOne(ctx, w, l)
		if err != nil {
			return 0, err
		}
		if task := verdict.HintTask(result); task > 0 {
			return task, nil
		}
		if notPassed(result) {
			a.print(md.Line{{Text: verdict.MendFirst.String(), Style: md.Strong}}, nil)
			a.print(verdict.Lines(l, result, a.width())...)
			a.tell("\nFor a hint about a task all the same: hanpan hint {short} --task 1", l.Short())
			return 0, nil
		}
	}
	a.tell("Every task of {id} passes, so it needs no hint.", l.ID)
	a.printWayOn(w, l)
	return 0, nil
}

func (a *app) printHint(w *workspace.Workspace, l *course.Lesson, task course.Task, chosen bool) {
	if len(task.Hints) == 0 {
		a.tell("Task {number} of {id} has no hints. To read the task again: hanpan show {short}", task.Number, l.ID, l.Short())
		return
	}
	asked, err := w.CountHint(l.ID, task.Number)
	a.print(append(verdict.NextHint(task, asked, a.columns()), nil)...)
	if err != nil {
		a.say("hanpan: " + err.Error())
	}
	switch {
	case err != nil || w.Checkout:
		a.tell("Hints cannot be counted here. They are all in {dir}/{hintsFile}.", l.Dir(), course.HintsFile)
	case asked < len(task.Hints) && chosen:
		a.tell("For the next hint: hanpan hint {short} --task {number}", l.Short(), task.Number)
	case asked < len(task.Hints):
		a.tell("For the next hint: hanpan hint {short}", l.Short())
	default:
		a.tell("There are no more hints for this task. If you are still stuck:")
		if l.HasSolution() {
			a.tell("  hanpan solution {short:-3s}  shows the solution", l.Short())
		}
		a.tell("  hanpan skip {short:-3s}      goes on, and leaves this lesson for later", l.Short())
	}
}
