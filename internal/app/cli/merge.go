package cli

import (
	"math"

	"github.com/spf13/cobra"

	"hanpan/checker/grade"
	"hanpan/internal/lang"
)

func (a *app) mergeCommand() *cobra.Command {
	o := grade.MergeOptions{Curriculum: a.course}
	cmd := &cobra.Command{
		Use:   "merge SHARD... --out DIR",
		Short: lang.Text("Join the shards of a class"),
		Long:  "Merge joins the folders that hanpan grade --shard wrote, and gives the results of one run.",
		Example: `  hanpan grade submissions.zip --shard 1/2 --out shard-1
  hanpan grade submissions.zip --shard 2/2 --out shard-2
  hanpan merge shard-1 shard-2 --out marks`,
		Args: arguments(1, math.MaxInt, "name each shard's folder, as in: hanpan merge shard-1 shard-2 --out marks"),
		RunE: func(_ *cobra.Command, shards []string) error {
			spareMemory()
			o.Shards = shards
			summary, err := grade.MergeWith(o)
			if err != nil {
				return err
			}
			return a.printSummary(summary, o.Out, o.Gradebook, "")
		},
	}
	cmd.Flags().StringVar(&o.Out, "out", "", "write the results to `DIR`")
	gradebookFlags(cmd, &o.Gradebook)
	encodingFlag(cmd, &o.Encoding)
	return cmd
}
