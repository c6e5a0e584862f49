package cli

import (
	"context"

	"hanpan/checker"
	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/internal/workspace"
)

// checkedWorkspace returns the workspace, with its progress brought up to date.
func (a *app) checkedWorkspace(ctx context.Context) (*workspace.Workspace, error) {
	w, err := a.workspace()
	if err != nil {
		return nil, err
	}
	a.refreshProgress(ctx, w)
	return w, ctx.Err()
}

// refreshProgress finds lost progress again, and checks passes that were given by other tests.
// If it cannot, all stays as it is.
func (a *app) refreshProgress(ctx context.Context, w *workspace.Workspace) {
	check := func(work checker.Work, ids []string) ([]checker.LessonResult, error) {
		c, err := a.checker(ctx)
		if err != nil {
			return nil, err
		}
		defer c.Close()
		return c.Check(ctx, work, ids, games.NewSeed())
	}
	var lapsed []string
	var err error
	switch {
	case w.Lost() && len(w.Unchecked()) > 0:
		a.say(lang.Text("Your progress was lost or damaged, and is being found again from your code."))
		err = w.Rebuild(check)
	case len(w.Outdated()) > 0:
		a.say(lang.Text("The tests may have changed since your lessons passed, so those are being checked again."))
		lapsed, err = w.Recheck(check)
	}
	for _, id := range lapsed {
		a.say(lang.Text("{id} does not pass the present tests. Your code is as you left it. To see why: hanpan check {id}", id))
	}
	if err != nil && ctx.Err() == nil {
		a.say("hanpan: " + err.Error())
	}
}

// workspaceAndLesson returns the workspace, and the lesson that args name or else the current one.
func (a *app) workspaceAndLesson(ctx context.Context, args []string) (*workspace.Workspace, *course.Lesson, error) {
	w, err := a.checkedWorkspace(ctx)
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
		a.tell("\nThat was {id}, the first lesson that is not passed. But you have edited {id2}.\nFor that one: hanpan {command} {short}\nTo stay on it: hanpan skip --to {short}", chosen.ID, later.ID, command, later.Short())
	}
}
