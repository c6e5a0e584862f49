package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/workspace"
)

func (a *app) solutionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "solution [LESSON]",
		Short: lang.Text("Compare your code with the solution"),
		Long: lang.Text(`Solution shows a lesson's solution beside your code, or under it in a terminal of
fewer than 100 columns. It changes no file.

Without LESSON it shows the lesson that you have just passed, and gives nothing
away. Name a lesson to see its solution whether you have passed it or not.`),
		Example:           "  hanpan solution\n  hanpan solution 3",
		Args:              arguments(0, 1, ""),
		ValidArgsFunction: a.completeLessons,
		RunE: func(cmd *cobra.Command, args []string) error {
			w, l, err := a.workspaceAndLesson(cmd.Context(), args)
			if err == nil && len(args) == 0 {
				l, err = a.justPassed(cmd.Context(), w, l)
			}
			if err != nil {
				return err
			}
			if !l.HasSolution() {
				return errors.New(verdict.NoSolution(l))
			}
			files, err := w.Files(l.ID)
			if err != nil {
				return err
			}
			a.printf("%s  %s\n\n", l.ID, l.Title)
			a.print(verdict.Solution(l, files, a.width()-1)...)
			if w.Standing(w.Progress(), l.ID).Status == checker.LessonPass {
				a.tell("Yours passes too. There is more than one right answer.")
			} else {
				a.tell("Put it away and write it from memory, and then: hanpan check {short}", l.Short())
			}
			return nil
		},
	}
}

// justPassed returns the current lesson if it passes, or the passed one before
// it if it is untouched. Otherwise it says how to ask outright.
func (a *app) justPassed(ctx context.Context, w *workspace.Workspace, current *course.Lesson) (*course.Lesson, error) {
	s := w.Standing(w.Progress(), current.ID)
	if s.Stale {
		result, err := a.checkOne(ctx, w, current)
		if err != nil {
			return nil, err
		}
		s.Status = result.Status
	}
	progress := w.Progress()
	ids := slices.DeleteFunc(w.IDs(), func(id string) bool { return course.IsLettered(id) && progress.Lessons[id].Skipped && id != current.ID })
	if at := slices.Index(ids, current.ID); s.Status == checker.LessonTodo && at > 0 {
		s = w.Standing(progress, ids[at-1])
	}
	if s.Status == checker.LessonPass {
		return s.Lesson, nil
	}
	a.tell("You have not passed {id} yet. For a hint: hanpan hint {short}", current.ID, current.Short())
	if current.HasSolution() {
		a.tell("To see its solution all the same: hanpan solution {short}", current.Short())
	}
	return nil, errNotPassed
}
