package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"hanpan/internal/games"
)

func (a *app) simCommand() *cobra.Command {
	var asJSON bool
	var rounds int
	cmd := &cobra.Command{
		Use:     "sim GAME",
		Short:   "Let the bots play many rounds",
		Long:    "Sim lets the bots play, and counts the results. A seed gives the same counts on\nany machine.\n\n" + rulesHelp(),
		Example: "  hanpan sim twocard --rounds 100000\n  hanpan sim blackjack --rounds 10000000 --h17 --seed 7 --json",
		Args:    arguments(1, 1, nameAGame()),
	}
	cmd.Flags().IntVar(&rounds, "rounds", 0, "play `N` rounds; without it, a few seconds' worth")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	flags := addSetupFlags(cmd, true)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		setup, err := flags.setup(args[0])
		if err != nil {
			return err
		}
		if setup.Game == games.Matgo && !cmd.Flags().Changed("level") {
			setup.Level = games.Easy // the hard bot is hundreds of times slower
		}
		if !cmd.Flags().Changed("rounds") {
			rounds = map[string]int{games.TwoCard: 1e6, games.Blackjack: 1e6, games.Seotda: 1e4, games.Omok: 10, games.Matgo: 1e5}[setup.Game]
			if setup.Game == games.Matgo && setup.Level == games.Hard {
				rounds = 200
			}
		}
		if rounds < 1 {
			return fmt.Errorf("cannot play %d rounds. Give --rounds of 1 or more", rounds)
		}
		meter := a.newMeter("rounds")
		report, err := referees[setup.Game].Sim(cmd.Context(), setup, rounds, func(done int) { meter.show(done, rounds) })
		meter.clear()
		if err != nil {
			return err
		}
		if err := a.printReport(report, asJSON); err != nil || cmd.Flags().Changed("seed") {
			return err
		}
		a.say(fmt.Sprint("To repeat this run, add: --seed ", setup.Seed))
		return nil
	}
	return cmd
}
