package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"hanpan/internal/lang"
)

func (a *app) simCommand() *cobra.Command {
	var asJSON bool
	var rounds int
	cmd := &cobra.Command{
		Use:     "sim GAME",
		Short:   lang.Text("Let the bots play many rounds"),
		Long:    lang.Text("Sim lets the bots play, and counts the results. A seed gives the same counts on\nany machine.") + "\n\n" + rulesHelp(),
		Example: "  hanpan sim twocard --rounds 100000\n  hanpan sim blackjack --rounds 10000000 --h17 --seed 7 --json",
		Args:    arguments(1, 1, nameAGame()),
	}
	cmd.Flags().IntVar(&rounds, "rounds", 0, lang.Text("play `N` rounds; without it, a few seconds' worth"))
	cmd.Flags().BoolVar(&asJSON, "json", false, lang.Text("print JSON"))
	flags := addSetupFlags(cmd, true)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		game, setup, err := flags.setup(args[0])
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("level") {
			setup.Level = cmp.Or(game.SimLevel, setup.Level)
		}
		if !cmd.Flags().Changed("rounds") {
			rounds = game.SimRounds(setup)
		}
		if rounds < 1 {
			return lang.Error("cannot play {rounds} rounds. Give --rounds of 1 or more", rounds)
		}
		meter := a.newMeter("{done} of {total} rounds")
		report, err := game.Referee.Sim(cmd.Context(), setup, rounds, func(done int) { meter.show(done, rounds) })
		meter.clear()
		if err != nil {
			return err
		}
		if err := a.printReport(report, asJSON); err != nil || cmd.Flags().Changed("seed") {
			return err
		}
		a.say(lang.Text("To repeat this run, add: --seed {seed}", setup.Seed))
		return nil
	}
	return cmd
}
