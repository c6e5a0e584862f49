package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/checker/grade"
	"hanpan/checker/grade/arena"
	"hanpan/internal/games/botgame"
	"hanpan/internal/lang"
	"hanpan/tui"
)

func (a *app) arenaCommand() *cobra.Command {
	var o arena.Options
	var game string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "arena SUBMISSIONS",
		Short: lang.Text("Hold a tournament of a class's bots"),
		Long: `Arena reads what grade reads, and lets the class's bots play each other and the
solutions' bots. A bot that crashes, hangs or breaks a rule forfeits, and the table
is as if it had not entered. The same seed gives the same table on any machine.`,
		Example: `  hanpan arena submissions.zip --game seotda --out arena
  hanpan arena submissions.zip --game omok --rules renju --seed 7 --json`,
		Args: arguments(1, 1, "name the submissions, as in: hanpan arena submissions.zip --game seotda"),
	}
	flags := cmd.Flags()
	flags.StringVar(&game, "game", "", "`GAME` is one of "+strings.Join(arena.Games(), ", ")+" (default the latest begun)")
	flags.StringVar(&o.Out, "out", "", "keep the table, and games to replay, in `DIR`")
	flags.StringVar(&o.Roster, "roster", "", "add names and missing students from the CSV or .xlsx `FILE`")
	encodingFlag(cmd, &o.Encoding)
	seed := flags.Uint64("seed", 0, "repeat the tournament of seed `N`")
	flags.IntVar(&o.Deals, "deals", 0, "play `N` deals a match, each from both seats")
	flags.IntVar(&o.Opponents, "opponents", arena.DefaultOpponents, "let each bot meet `N` others, an even number")
	flags.IntVar(&o.Jobs, "jobs", 0, "play `N` matches at once (default one for each core)")
	flags.BoolVar(&asJSON, "json", false, "print the table as JSON")
	setup := addSetupFlags(cmd, false)
	cmd.ValidArgsFunction = nil
	_ = cmd.RegisterFlagCompletionFunc("game", cobra.FixedCompletions(arena.Games(), cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		for _, name := range []string{"deals", "opponents", "jobs"} {
			if flags.Changed(name) && flags.Lookup(name).Value.String() == "0" {
				return usageError(cmd, fmt.Errorf("--%s cannot be 0. Leave it out for the default", name))
			}
		}
		if o.Submissions = args[0]; game == "" {
			if game, err = arena.LatestGame(o.Submissions); err != nil {
				return err
			}
			a.say(fmt.Sprintf("Playing %s, the latest game for which anyone has a bot. To choose another: --game", game))
		}
		if _, o.Setup, err = setup.setup(game); err != nil {
			return err
		}
		// A bot could find a short seed by trying them all, and so know the cards.
		if o.Setup.Seed = rand.Uint64N(1 << 53); flags.Changed("seed") {
			o.Setup.Seed = *seed
		}
		meter := a.newMeter("{done} of {total} matches")
		o.Checker, o.Progress = a.checkerOptions(), meter.show
		table, err := arena.Run(cmd.Context(), o)
		meter.clear()
		if errors.Is(err, grade.ErrNoChecker) {
			return fault(err)
		}
		if table == nil {
			return err
		}
		if asJSON {
			err = errors.Join(err, json.NewEncoder(a.out).Encode(table))
		} else {
			writeStandings(a.out, table, o.Out)
		}
		if err == nil && slices.ContainsFunc(table.Bots, func(row arena.Row) bool { return row.Status == arena.Fault }) {
			return fault(errors.New("the checker failed on some bots, which have no rank; run the arena again to retry them"))
		}
		return err
	}
	return cmd
}

func (a *app) replayCommand() *cobra.Command {
	o := tui.Options{ShowHands: true}
	var plain bool
	cmd := &cobra.Command{
		Use:         "replay RECORD",
		Short:       lang.Text("Show an arena's games in the launcher"),
		Annotations: map[string]string{forTheRoom: "yes"},
		Long:        lang.Text("Replay shows the games of a record that hanpan arena --out wrote, with every hand\nface up. It runs nobody's code, and needs neither Go nor the submissions."),
		Example:     "  hanpan replay arena/omok/match-ann+bo.json",
		Args:        arguments(1, 1, lang.Text("name a record that hanpan arena --out wrote")),
	}
	cmd.Flags().BoolVar(&plain, "plain", false, lang.Text("only list how the games ended"))
	addLookFlags(cmd, &o)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if o.Replay = args[0]; !plain && a.hasScreen() {
			return a.launch(cmd.Context(), o)
		}
		record, err := botgame.Load(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		for i := range record.Games {
			a.tell("Game {number}: {outcome}.", i+1, printable(record.Outcome(i)))
		}
		return nil
	}
	return cmd
}
