package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/workspace"
)

func (a *app) listCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "list",
		Short:   lang.Text("List the lessons, with your progress"),
		Example: "  hanpan list\n  hanpan list --json",
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			var standings []workspace.Standing
			w, err := a.checkedWorkspace(cmd.Context())
			switch {
			case err == nil:
				standings = a.standings(cmd.Context(), w)
			case errors.Is(err, workspace.ErrNotFound):
				defer a.say(lang.Text("You are not in a course's folder. To make one: hanpan init course"))
				for _, l := range a.course.Lessons() {
					standings = append(standings, workspace.Standing{Lesson: l, Status: checker.LessonTodo})
				}
			default:
				return err
			}
			if asJSON {
				return printJSON(a, listReportOf(standings))
			}
			a.printStandings(w, standings)
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, lang.Text("print JSON"))
	return cmd
}

// standings returns how the lessons stand, after checking those whose code has changed.
func (a *app) standings(ctx context.Context, w *workspace.Workspace) []workspace.Standing {
	standings := w.Standings()
	var stale []string
	for _, s := range standings {
		if s.Stale {
			stale = append(stale, s.Lesson.ID)
		}
	}
	if len(stale) == 0 {
		return standings
	}
	if len(stale) > 3 {
		a.say(lang.Text("Checking the {stale} lessons that have changed.", len(stale)))
	}
	results, err := a.checkLessons(ctx, w, stale, games.NewSeed())
	if err != nil {
		a.say(lang.Text("Lessons that have changed could not be checked: {err}", err))
	}
	for i, s := range standings {
		if len(results) > 0 && results[0].ID == s.Lesson.ID {
			standings[i].Status, standings[i].Points, standings[i].Stale = results[0].Status, results[0].Points, false
			results = results[1:]
		}
	}
	return standings
}

type listReport struct {
	Lessons []listedLesson `json:"lessons"`
}

type listedLesson struct {
	ID        string               `json:"id"`
	Game      string               `json:"game"`
	Title     string               `json:"title"`
	Status    checker.LessonStatus `json:"status"`
	Points    int                  `json:"points"`
	MaxPoints int                  `json:"max_points"`
	Kind      course.Kind          `json:"kind"`
}

func listReportOf(standings []workspace.Standing) (report listReport) {
	for _, s := range standings {
		report.Lessons = append(report.Lessons, listedLesson{s.Lesson.ID, s.Lesson.Game, s.Lesson.Title, s.Status, s.Points, len(s.Lesson.Tasks), s.Lesson.Kind})
	}
	return report
}

func (a *app) printStandings(w *workspace.Workspace, standings []workspace.Standing) {
	var current *course.Lesson
	if w != nil {
		if l, done := w.Current(); !done {
			current = l
		}
	}
	passed := workspace.CountPassed(standings)
	summary := lang.Text("{passed} of {total} lessons passed.", passed, len(standings))
	if current != nil {
		summary += " " + lang.Text("You are on {lesson}. To read it: hanpan show", current.ID)
	}
	a.print(append(standingLines(current, standings), nil, md.Line{{Text: summary}})...)
	if w == nil {
		return
	}
	if absent := len(w.Absent()); absent > 0 {
		a.tell("Your folder lacks {absent} of them. To add them, with your work and your place kept: hanpan update", absent)
	}
}

// standingLines lists the lessons by chapter, and points at the current one.
func standingLines(current *course.Lesson, standings []workspace.Standing) (lines []md.Line) {
	chapter := ""
	for _, s := range standings {
		if title := chapterOf(s.Lesson); title != chapter {
			chapter = title
			lines = append(lines, nil, md.Line{{Text: chapter, Style: md.Heading}})
		}
		pointer := "  "
		if s.Lesson == current {
			pointer = "> "
		}
		lines = append(lines, append(md.Line{{Text: pointer}}, verdict.Standing(s)...))
	}
	return lines[1:]
}

func chapterOf(l *course.Lesson) string {
	// A lettered lesson after the design lesson goes on from it.
	if first := l.Course.Numbered(l.Number); first != nil && first.Kind == course.Design {
		return lang.Text("On your own")
	}
	if game, err := catalog.ByID(l.Game); err == nil {
		return game.Title.String()
	}
	if l.Game == course.ExtraGame {
		return lang.Text("From your instructor")
	}
	return l.Game
}
