package cli

import (
	"context"
	"fmt"

	"hanpan/checker"
	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/workspace"
)

// course returns the workspace, with its progress rebuilt if that was lost.
func (a *app) course(ctx context.Context) (*workspace.Workspace, error) {
	w, err := a.workspace()
	if err != nil || !w.Lost() || len(w.Unchecked()) == 0 {
		return w, err
	}
	a.say("Your progress was lost or damaged, and is being found again from your code.")
	c, err := a.checker(ctx)
	if err == nil {
		defer c.Close()
		err = w.Rebuild(ctx, c, games.NewSeed())
	}
	if err != nil && ctx.Err() == nil {
		a.say("hanpan: " + err.Error())
	}
	return w, ctx.Err()
}

// courseAndLesson returns the workspace, and the lesson that args name or else the current one.
func (a *app) courseAndLesson(ctx context.Context, args []string) (*workspace.Workspace, *course.Lesson, error) {
	w, err := a.course(ctx)
	if err != nil {
		return nil, nil, err
	}
	l, err := a.lesson(w, args)
	return w, l, err
}

func (a *app) checkOne(ctx context.Context, w *workspace.Workspace, l *course.Lesson) (checker.LessonResult, error) {
	results, err := a.checkLessons(ctx, w, []string{l.ID}, games.NewSeed())
	if err != nil {
		return checker.LessonResult{}, err
	}
	return results[0], nil
}

// mentionLaterEdits is for a command that chose an untouched lesson by itself.
func (a *app) mentionLaterEdits(w *workspace.Workspace, chosen *course.Lesson, command string) {
	if later := w.UncheckedAfter(chosen.ID); later != nil {
		fmt.Fprintf(a.out, "\nThat was %s, the first lesson that is not passed. But you have edited %s.\nFor that one: hanpan %s %d\nTo stay on it: hanpan skip --to %[4]d\n",
			chosen.ID, later.ID, command, later.Number)
	}
}
