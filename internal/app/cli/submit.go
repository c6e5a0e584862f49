package cli

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/checker"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/workspace"
)

const submissionName = "submission.zip"

func (a *app) submitCommand() *cobra.Command {
	var out string
	var signature workspace.Signature
	cmd := &cobra.Command{
		Use:   "submit [LESSON...]",
		Short: lang.Text("Write the zip to hand in, and say what it would score"),
		Long: lang.Text(`Submit writes a zip of the lessons that you have worked on, or of the ones that
you name and those that they build on. It sends nothing: hand the zip in where
your instructor asks.`),
		Example:           "  hanpan submit\n  hanpan submit 8 9 10 --out week2.zip",
		ValidArgsFunction: a.completeLessons,
	}
	cmd.Flags().StringVar(&out, "out", "", lang.Text("write the zip to `FILE` (default {name} in the course's folder)", submissionName))
	cmd.Flags().StringVar(&signature.StudentNumber, "student", "", lang.Text("put your student `NUMBER` in this zip and every later one"))
	cmd.Flags().StringVar(&signature.Section, "section", "", lang.Text("likewise, the `NAME` of your section of the class"))
	seed := seedFlag(cmd, lang.Text("repeat the generated cases of seed `N`"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		named, err := a.lessonIDs(args)
		if err != nil {
			return err
		}
		w, err := a.checkedWorkspace(cmd.Context())
		if err != nil {
			return err
		}
		ids := named
		unknown, elsewhere := w.Unknown()
		if len(ids) == 0 {
			ids = append(a.course.IDs(), unknown...)
		}
		work, err := w.Submission(ids...)
		if err != nil {
			return err
		}
		a.mentionUnknown(unknown, elsewhere, work)
		if len(work) == 0 {
			return lang.Error("there is nothing to hand in, as you have only the starters. If you have edited one, save the file and try again")
		}
		if out == "" {
			out = filepath.Join(w.Root, submissionName)
		}
		if err := w.Sign(signature); err != nil {
			return err
		}
		if err := w.WriteZip(out, work); err != nil {
			return err
		}
		// The zip comes first, so that a deadline never waits on Go.
		defer a.tell("Wrote {out}\nNothing has been sent: hand that file in where your instructor asks.", out)
		if number := w.Signature().StudentNumber; number != "" {
			defer a.tell("The zip gives your student number as {number}. To change it: hanpan submit --student NUMBER", number)
		}

		maps.DeleteFunc(work, func(id string, _ []checker.File) bool { return !a.course.Has(id) })
		if ids = named; len(ids) == 0 {
			ids = slices.Sorted(maps.Keys(work))
		}
		if len(ids) == 0 {
			return nil
		}
		c, err := a.checker(cmd.Context())
		if err != nil {
			a.say(lang.Text("What the zip would score is not known: {err}", err))
			return cmd.Context().Err()
		}
		defer c.Close()
		scored, err := w.Work(ids...)
		if err != nil {
			return err
		}
		maps.Copy(scored, work)
		for _, id := range ids {
			if work[id] == nil {
				scored[id] = a.course.ByID(id).Starter()
			}
		}
		results, err := w.Check(scored, ids, checkWith(cmd.Context(), c, seed()))
		if err != nil {
			return fault(err)
		}
		a.remember(w, scored, results)
		a.printScore(results, len(named) == 0)
		return nil
	}
	return cmd
}

// mentionUnknown says what becomes of the code that is in no lesson of this course.
func (a *app) mentionUnknown(lessons, elsewhere []string, handedIn checker.Work) {
	for _, name := range lessons {
		if handedIn[name] != nil {
			a.tell("{dirOf} is in the zip, but is not scored: this hanpan does not know that lesson.\nIf your instructor sent a pack for it: hanpan update FILE\n", course.DirOf(name))
		} else {
			a.tell("{dirOf} is not in the zip: this hanpan does not know that lesson.\nTo hand it in with all the rest: hanpan submit\n", course.DirOf(name))
		}
	}
	const shown = 5
	if len(elsewhere) > shown {
		elsewhere = append(elsewhere[:shown], lang.Text("{number} more{#files}", len(elsewhere)-shown))
	}
	if elsewhere != nil {
		a.tell("Not in the zip, as they are in no lesson's folder: {elsewhere}\nIf one is your answer, move it to its lesson.\n", strings.Join(elsewhere, ", "))
	}
}

func (a *app) printScore(results []checker.LessonResult, wholeCourse bool) {
	points, most, inCourse := 0, 0, 0
	for _, r := range results {
		a.printResultLine(r)
		points, most = points+r.Points, most+r.MaxPoints
	}
	for _, l := range a.course.Lessons() {
		inCourse += len(l.Tasks)
	}
	if wholeCourse && most < inCourse {
		a.tell("\nIt would score {points} of {most} points on these lessons; the whole course has {inCourse}.", points, most, inCourse)
	} else {
		a.tell("\nIt would score {points} of {most} points.", points, most)
	}
	a.tell("Your instructor's run decides, and may have other cases, weights and deadlines.\n")
	for _, r := range results {
		if len(r.Unfinished) > 0 {
			a.tell("{unfinishedNote}\nYour instructor builds it on the solutions, so it may score differently there.\n", workspace.UnfinishedNote(r.ID, r.Unfinished))
		}
	}
}
