package cli

import (
	"math"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/internal/games"
	"hanpan/internal/lang"
)

func (a *app) explainCommand() *cobra.Command {
	var asJSON bool
	question := games.Question{Stdin: a.in}
	cmd := &cobra.Command{
		Use:   "explain GAME POSITION...",
		Short: lang.Text("Ask the referee about a position"),
		Long:  lang.Text("Explain judges a position, and shows its working.") + "\n\n" + rulesHelp(),
		Example: `  hanpan explain twocard "4 4" "10 7"
  hanpan explain blackjack "AS 6D" --up 10C
  hanpan explain seotda "3G 7Y" "5Y 5T"
  hanpan explain omok --rules renju board.txt
  hanpan explain matgo "1G 3G 8G 1T 2T 3T pi:10" "11G pi:7" --goes 1`,
		Args: arguments(1, math.MaxInt, nameAGame()),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, lang.Text("print JSON"))
	flags := addSetupFlags(cmd, false)
	cmd.Flags().StringVar(&question.Up, "up", "", lang.Text("blackjack: the dealer's up `CARD`"))
	cmd.Flags().IntVar(&question.Goes, "goes", 0, lang.Text("matgo: the winner said go `N` times"))
	cmd.Flags().IntVar(&question.Shakes, "shakes", 0, lang.Text("matgo: the winner had `N` shakes and bombs"))
	cmd.Flags().BoolVar(&question.Gobak, "gobak", false, lang.Text("matgo: the loser had said go"))
	cmd.Flags().IntVar(&question.Carry, "carry", 1, lang.Text("matgo: the carry `N`: 1, 2, 4 or 8"))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		game, setup, err := flags.setup(args[0])
		if err != nil {
			return err
		}
		if question.Goes < 0 || question.Shakes < 0 || question.Carry < 1 {
			return lang.Error("--goes and --shakes count from 0, and --carry from 1; they are {goes}, {shakes} and {carry}", question.Goes, question.Shakes, question.Carry)
		}
		question.Args = args[1:]
		report, err := game.Referee.Explain(setup, question)
		if err != nil {
			return err
		}
		return a.printReport(report, asJSON)
	}
	return cmd
}

func (a *app) printReport(report games.Report, asJSON bool) error {
	if asJSON {
		return printJSON(a, report)
	}
	a.println(strings.TrimRight(report.Words(), "\n"))
	return nil
}
