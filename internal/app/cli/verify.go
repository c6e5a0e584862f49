package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/checker/verify"
	"hanpan/internal/lang"
	"hanpan/internal/lessondir"
	md "hanpan/internal/markdown"
)

func (a *app) verifyCommand() *cobra.Command {
	var o verify.Options
	cmd := &cobra.Command{
		Use:   "verify [LESSON|DIR...]",
		Short: lang.Text("Prove a lesson and its tests"),
		Long: `Verify proves the lesson in a folder of your own: the solution passes, the starter
fails, the text's examples are true, and the calls catch small changes to the
solution. It tries an exam paper under a sample of its variants.

Without a folder it proves the lessons that are built in, or those named. After
editing one of those, run it from the checkout with: go run . verify LESSON`,
		Example: "  hanpan verify 50-yut\n  hanpan verify 3 --mutants\n  hanpan verify --mutants --sample 8 --seed 7",
	}
	cmd.Flags().BoolVar(&o.Mutants, "mutants", false, "also check that small changes to each solution are caught")
	cmd.Flags().IntVar(&o.Sample, "sample", 0, "try only `N` mutants of each lesson")
	cmd.Flags().IntVar(&o.Seeds, "seeds", 20, "try right answers under `N` seeds")
	cmd.Flags().Uint64Var(&o.Seed, "seed", 1, "start from seed `N`, which also chooses the sample")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if o.Seeds < 1 || o.Sample < 0 {
			return usageError(cmd, errors.New("--seeds counts from 1, and --sample from 0"))
		}
		var names []string
		for _, arg := range args {
			if lessondir.Names(a.course, arg, arg) {
				o.Folders = append(o.Folders, arg)
			} else {
				names = append(names, arg)
			}
		}
		ids, err := a.lessonIDs(names)
		if err != nil {
			return err
		}
		if len(args) == 0 {
			ids = a.course.IDs()
		}
		o.Mutants = o.Mutants || o.Sample > 0
		o.Course, o.Progress, o.GoBuild = a.course, a.say, a.checkerOptions().GoBuild
		var total verify.Report
		proven, tried := 0, 0
		err = verify.Lessons(cmd.Context(), ids, o, func(r verify.Report) {
			tried++
			a.printProof(r, o.Mutants || tried > len(ids))
			total.Mutants, total.Caught, total.Excused = total.Mutants+r.Mutants, total.Caught+r.Caught, total.Excused+r.Excused
			if len(r.Problems) == 0 {
				proven++
			}
		})
		if errors.Is(err, verify.ErrFolder) {
			return err
		}
		if err != nil {
			return fault(err)
		}
		a.printf("\n%d of %d lessons proven.\n", proven, tried)
		if o.Mutants {
			a.printf("In all: %s.\n", mutantCounts(total))
		}
		if proven < tried {
			return errNotPassed
		}
		return nil
	}
	return cmd
}

func mutantCounts(r verify.Report) string {
	return fmt.Sprintf("%d of %d mutants caught, %d excused", r.Caught, r.Mutants, r.Excused)
}

func (a *app) printProof(r verify.Report, mutants bool) {
	mark := md.Span{Text: "ok    ", Style: md.Good}
	if len(r.Problems) > 0 {
		mark = md.Span{Text: "FAIL  ", Style: md.Bad}
	}
	counts := fmt.Sprintf("%-13s %d examples, %d mistakes", r.Lesson, r.Examples, r.Mistakes)
	if r.Drills > 0 {
		counts += fmt.Sprintf(", %d drills", r.Drills)
	}
	if mutants {
		counts += ", " + mutantCounts(r)
	}
	a.print(md.Line{mark, {Text: counts}})
	list := func(heading string, items []string) {
		if heading != "" && len(items) > 0 {
			a.println("      " + heading)
		}
		for _, item := range items {
			a.println("      - " + strings.ReplaceAll(strings.TrimSpace(item), "\n", "\n        "))
		}
	}
	list("", r.Problems)
	if r.Sampled > 0 && len(r.Problems) == 0 {
		a.printf("      Of %d variants, %d were tried. In each the examples are true and the key passes.\n"+
			"      The solution as written, any of the course's, and other students' keys\n      each earn at most half the points.\n", r.Variants, r.Sampled)
	}
	if len(r.Given) > 0 {
		a.println("      Students get whole: " + strings.Join(r.Given, ", "))
	}
	if len(r.Withheld) > 0 {
		a.println("      Students do not get: " + strings.Join(r.Withheld, ", "))
	}
	list("Advice, which a lesson of the course would have to follow:", r.Advice)
}
