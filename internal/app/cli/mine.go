package cli

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/spf13/cobra"

	"hanpan/checker/bots"
	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/internal/workspace"
	"hanpan/tui"
)

var cannotPlay = map[bots.Cause]lang.Message{
	bots.NotStarted:  "Your code cannot play, as it is not written yet.",
	bots.NotBuilt:    "Your code cannot play, as it does not build.",
	bots.Crashed:     "Your code cannot play, as it crashed.",
	bots.TooSlow:     "Your code cannot play, as it ran out of time.",
	bots.OutOfMemory: "Your code cannot play, as it ran out of memory.",
	bots.Exited:      "Your code cannot play, as it ended the program.",
	bots.Illegal:     "Your code cannot play, as it gave an illegal answer.",
}

// playMine is play --mine.
func (a *app) playMine(cmd *cobra.Command, o tui.Options, plain bool) error {
	ctx, game := cmd.Context(), o.Setup.Game
	if game == "" {
		return forOneGame("mine")
	}
	l := a.course.ByID(bots.Lesson(game))
	switch err := bots.CheckRules(game, o.Setup.Rules); {
	case err != nil:
		return err
	case plain:
		return lang.Error("--mine needs the launcher, so leave out --plain. To run your code by lines of text: hanpan run {short}", l.Short())
	case o.Setup.Level == games.Human:
		return lang.Error("--level human leaves no seat for your code. Leave it out")
	case cmd.Flags().Changed("level") && !o.Demo:
		return lang.Error("your code is the opponent, so there is no level to choose. Leave out --level, or add --demo to see your code play that level")
	}
	w, err := a.checkedWorkspace(ctx)
	if err != nil {
		return lang.Error("--mine plays the code in your course, but {err:w}", err)
	}
	if err := a.announceMine(ctx, w, game, l); err != nil {
		return err
	}
	builder, err := bots.New(ctx, bots.Options{Checker: a.checkerOptions(), PreferOwn: true})
	if err != nil {
		return fault(err)
	}
	var built atomic.Pointer[course.Work]
	o.MineSource = func() course.Work { return *built.Load() } // Mine is called first
	o.Mine = func(ctx context.Context) (bots.Bot, func(), error) {
		work, _, err := w.PassedWork(l.ID)
		if err != nil {
			return bots.Bot{}, nil, err
		}
		built.Store(new(a.ownCode(l, work)))
		program, err := builder.Build(ctx, game, work)
		if err != nil {
			return bots.Bot{}, nil, err
		}
		bot, stop := program.Start()
		return bot, func() { stop(); program.Close() }, nil
	}

	if a.hasScreen() {
		err = a.launch(ctx, o)
	} else if _, stop, loadErr := o.Mine(ctx); loadErr != nil {
		err = loadErr
	} else {
		stop()
		err = lang.Error("your code builds, but the launcher needs a terminal. To run it by lines of text: hanpan run {short}", l.Short())
	}
	if stopped, ok := errors.AsType[*bots.Fault](err); ok {
		a.say(lang.Text("{cause}\n\n{details}\n\nMend it, and see that it works: hanpan check {lesson}", cannotPlay[stopped.Cause], stopped.Message, l.Short()))
		return errNotPassed
	}
	return err
}

// ownCode returns the student's lessons that a bot's lesson is built from. The
// solution stands in for one that is missing, unreadable or untouched.
func (a *app) ownCode(bot *course.Lesson, work course.Work) course.Work {
	own, used := course.Work{}, []string{bot.ID}
	for i := 0; i < len(used); i++ {
		l := a.course.ByID(used[i])
		files, _, err := l.Clean(work[l.ID])
		if err != nil || len(work[l.ID]) == 0 || l.IsStarter(files) {
			files = l.Solution()
		} else {
			own[l.ID] = files
		}
		for _, f := range files {
			for _, id := range a.course.ImportedBy(f) {
				if !slices.Contains(used, id) {
					used = append(used, id)
				}
			}
		}
	}
	return own
}

// announceMine refuses a lesson that is not begun, and names the solutions that will stand in.
func (a *app) announceMine(ctx context.Context, w *workspace.Workspace, game string, l *course.Lesson) error {
	work, _, err := w.PassedWork(l.ID)
	if err != nil {
		return err
	}
	if !bots.Started(game, work) {
		return lang.Error("your {game} code goes in {dir}, which you have not begun. To read the lesson: hanpan show {short}. To play the finished game, leave out --mine", game, l.Dir(), l.Short())
	}
	_, err = a.passedWork(ctx, w, l)
	return err
}
