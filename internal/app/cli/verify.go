package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/checker/verify"
	md "hanpan/internal/markdown"
)

func (a *app) verifyCommand() *cobra.Command {
	var o verify.Options
	cmd := &cobra.Command{
		Use:   "verify [LESSON...]",
		Short: "Prove the lessons and their tests, for authors",
		Long: `Verify proves the lessons that are built into this program, or those named: right
answers pass, the starter and the known mistakes fail, and the text is true.
After editing a lesson, run it from the checkout with: go run . verify LESSON`,
		Example:           "  hanpan verify\n  hanpan verify 3 --mutants\n  hanpan verify --mutants --sample 8 --seed 7",
		ValidArgsFunction: a.completeLessons,
	}
	cmd.Flags().BoolVar(&o.Mutants, "mutants", false, "also check that small changes to each solution are caught")
	cmd.Flags().IntVar(&o.Sample, "sample", 0, "try only `N` mutants of each lesson")
	cmd.Flags().IntVar(&o.Seeds, "seeds", 20, "try right answers under `N` seeds")
	cmd.Flags().Uint64Var(&o.Seed, "seed", 1, "start from seed `N`, which also chooses the sample")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if o.Seeds < 1 || o.Sample < 0 {
			return usageError(cmd, errors.New("--seeds counts from 1, and --sample from 0"))
		}
		ids, err := a.lessonIDs(args)
		if err != nil {
			return err
		}
		if len(ids) == 0 {
			ids = a.course.IDs()
		}
		o.Mutants = o.Mutants || o.Sample > 0
		o.Course, o.Progress, o.GoBuild = a.course, a.say, a.checkerOptions().GoBuild
		var total verify.Report
		proven := 0
		err = verify.Lessons(cmd.Context(), ids, o, func(r verify.Report) {
			a.printProof(r, o.Mutants)
			total.Mutants, total.Caught, total.Excused = total.Mutants+r.Mutants, total.Caught+r.Caught, total.Excused+r.Excused
			if len(r.Problems) == 0 {
				proven++
			}
		})
		if err != nil {
			return fault(err)
		}
		a.printf("\n%d of %d lessons proven.\n", proven, len(ids))
		if o.Mutants {
			a.printf("In all: %s.\n", mutantCounts(total))
		}
		if proven < len(ids) {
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
	if mutants {
		counts += ", " + mutantCounts(r)
	}
	a.print(md.Line{mark, {Text: counts}})
	for _, problem := range r.Problems {
		fmt.Fprintln(a.out, "      - "+strings.ReplaceAll(strings.TrimSpace(problem), "\n", "\n        "))
	}
}
