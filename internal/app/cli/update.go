package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

func (a *app) updateCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "update",
		Short: "Bring the course up to date, and restore deleted files",
		Long: `Update brings your folder up to the course in this hanpan: it adds new lessons,
renews the files that you have not edited, and restores deleted ones. It never
touches a file that you have edited. It downloads nothing, so install the newer
hanpan first.`,
		Example: "  hanpan update",
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			w, err := a.checkedWorkspace(cmd.Context())
			if err != nil {
				return err
			}
			u, err := w.Update()
			if err != nil {
				return err
			}
			tell := func(word string, names []string) {
				for _, name := range names {
					a.printf("%-9s %s\n", word, name)
				}
			}
			tell("added", u.Added)
			tell("restored", u.Restored)
			tell("updated", u.Refreshed)
			tell("removed", u.Removed)
			tell("kept", u.Kept)
			if len(u.Kept) > 0 {
				fmt.Fprintln(a.out, "\nThe course has newer versions of the kept files, but you have edited them.\nTo start a lesson from its new starter, with a copy kept: hanpan reset LESSON")
			}
			if u.NoRecord {
				fmt.Fprintln(a.out, "The record of the files that were handed out was lost, and is written again.\nEvery file that differs from the course was taken to be yours.")
			}
			// This puts a damaged progress file aside even if there is no code to rebuild it from.
			if w.Lost() {
				a.remember(w, nil, nil)
			}
			fmt.Fprintln(a.out, "The course is up to date. No file that you edited was touched.")
			return nil
		},
	}
}
