package cli

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"os/user"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/checker/grade"
	"hanpan/internal/lang"
)

func (a *app) reviewCommand() *cobra.Command {
	o := grade.ReviewOptions{Curriculum: a.course, Status: a.say}
	var noBrowser, update bool
	cmd := &cobra.Command{
		Use:   "review DIR",
		Short: lang.Text("Comment on a graded class, and adjust its marks"),
		Long: `Review opens the folder that hanpan grade wrote, in your browser: comment on a line
or a lesson, apply the course file's rubric, and mark a task for one student or for
all who fail it in the same way. Only this computer can reach the page.

Each change is saved at once in DIR/review, in a file for each reviewer. The marks,
the gradebook and the feedback follow by themselves, and a regrade keeps the review.
To join another reviewer's work, copy their file into DIR/review.`,
		Example: `  hanpan review marks --reviewer Ann
  hanpan review marks --update       take in copied files, without the page`,
		Args: arguments(1, 1, "name the --out folder of hanpan grade, as in: hanpan review marks"),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.Reviewer, "reviewer", "", "sign changes as `NAME` (default your name on this computer)")
	flags.BoolVar(&noBrowser, "no-browser", false, "only print the address")
	flags.BoolVar(&update, "update", false, "only write the marks and the feedback again, from the reviewers' files")
	gradebookFlags(cmd, &o.Gradebook)
	encodingFlag(cmd, &o.Encoding)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		spareMemory()
		if o.Out = args[0]; !flags.Changed("reviewer") {
			o.Reviewer = accountName()
		}
		o.Ready = func(s grade.ReviewServer) {
			a.printf("Open %s\nChanges by %s are saved at once in %s. Ctrl-C ends.\n", s.Address, o.Reviewer, s.File)
			if !noBrowser && isTerminal(a.out) {
				openBrowser(cmd.Context(), s.OneUse)
			}
		}
		var summary *grade.Summary
		if update {
			summary, err = grade.UpdateReview(o)
		} else if summary, err = grade.Review(cmd.Context(), o); summary != nil {
			summary.Changes = nil // they are only those of the last few seconds
		}
		if err == nil && summary != nil {
			a.printReviewed(summary, o.Out)
		}
		return err
	}
	return cmd
}

func (a *app) printReviewed(s *grade.Summary, out string) {
	a.printf("The marks and the feedback in %s follow the review. The mean is %g out of %g.\n", out, s.Mean, s.MaxPoints)
	a.printProblemsAndChanges(s)
	a.printNotes(s.Notes)
	if len(s.Uploads) > 0 {
		a.println("\nTo upload:")
	}
	for _, upload := range s.Uploads {
		a.println("  " + upload)
	}
}

// accountName returns the user's full name, or else their login.
func accountName() string {
	var name, login string
	if account, err := user.Current(); err == nil {
		name, login = strings.TrimSpace(account.Name), account.Username
	}
	return cmp.Or(name, login, os.Getenv("USER"), "reviewer")
}

// openBrowser does nothing where there is no desktop: the address has been printed.
func openBrowser(ctx context.Context, address string) {
	command := []string{"xdg-open"}
	switch {
	case runtime.GOOS == "darwin":
		command = []string{"open"}
	case runtime.GOOS == "windows":
		command = []string{"rundll32", "url.dll,FileProtocolHandler"}
	case os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "":
		return
	}
	// The browser must outlive Ctrl-C.
	opener := exec.CommandContext(context.WithoutCancel(ctx), command[0], append(command[1:], address)...)
	opener.SysProcAttr = detached()
	if opener.Start() == nil {
		go func() { _ = opener.Wait() }()
	}
}
