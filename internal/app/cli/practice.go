package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"hanpan/internal/app/practice"
	"hanpan/internal/course"
	"hanpan/internal/drill"
	"hanpan/internal/lang"
	"hanpan/internal/workspace"
	"hanpan/tui"
)

type drillList struct {
	Drills []listedDrill `json:"drills"`
}

type listedDrill struct {
	ID     string     `json:"id"`
	Lesson string     `json:"lesson"`
	Kind   drill.Kind `json:"kind"`
	Idea   string     `json:"idea"`
}

func (a *app) practiceCommand() *cobra.Command {
	var look tui.Options
	var list, asJSON bool
	cmd := &cobra.Command{
		Use:   "practice [LESSON]",
		Short: lang.Text("Do small drills, or review"),
		Long: lang.Text(`Practice sets drills of a minute or two: predict what code prints, mend a line,
put lines in order, or write a small function. They earn no marks.

Without a lesson it reviews those that you have reached: first what you got
wrong, then ideas on which a check named a slip of yours, then older drills.
A drill that you get right comes back later and later.`),
		Example:           "  hanpan practice\n  hanpan practice 3\n  hanpan practice --list",
		Args:              arguments(0, 1, ""),
		ValidArgsFunction: a.completeLessons,
	}
	cmd.Flags().BoolVar(&list, "list", false, lang.Text("list the drills"))
	cmd.Flags().BoolVar(&asJSON, "json", false, lang.Text("with --list, print JSON"))
	addLookFlags(cmd, &look)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if asJSON && !list {
			return usageError(cmd, lang.Error("--json goes with --list"))
		}
		var l *course.Lesson
		if len(args) > 0 {
			if l, err = a.course.Find(args[0]); err != nil {
				return err
			}
		}
		if list {
			return a.listDrills(l, asJSON)
		}
		w, err := a.workspace()
		if errors.Is(err, workspace.ErrNotFound) && l != nil {
			a.say(lang.Text("There is no course here, so this practice will not be remembered."))
		} else if err != nil {
			return err
		} else if l == nil {
			a.refreshProgress(cmd.Context(), w)
		}
		session, err := practice.Start(w, l, time.Now)
		if err != nil {
			return fault(err)
		}
		return a.practise(cmd.Context(), session, look)
	}
	return cmd
}

// listDrills lists those of a lesson, or with nil of the whole course.
func (a *app) listDrills(l *course.Lesson, asJSON bool) error {
	lessons := []*course.Lesson{l}
	if l == nil {
		lessons = a.course.Lessons()
	}
	drills, err := drill.Of(lessons...)
	if err != nil {
		return fault(err)
	}
	list, widest := drillList{Drills: []listedDrill{}}, 0
	for _, d := range drills {
		list.Drills, widest = append(list.Drills, listedDrill{d.ID(), d.Lesson, d.Kind, lang.Message(d.Idea).String()}), max(widest, len(d.ID()))
	}
	if asJSON {
		return printJSON(a, list)
	}
	kinds := map[drill.Kind]lang.Message{drill.Predict: "predict{#drill}", drill.Mend: "mend{#drill}", drill.Order: "order{#drill}", drill.Write: "write{#drill}"}
	for _, d := range list.Drills {
		a.printf("%-*s  %s\n", widest, d.ID, lang.Text("{kind:-7s}  {idea}", kinds[d.Kind], d.Idea))
	}
	a.tell("Drills: {number}.", len(drills))
	return nil
}
