package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/internal/lang"
	"hanpan/internal/suggest"
)

// setupFlags are the flags that choose a game's rules and options.
type setupFlags struct {
	cmd    *cobra.Command
	chosen games.Setup
	seed   func() uint64
}

// flagOwners returns the games, or games with a rule set, that a flag is for. A flag for all has none.
func flagOwners(flag string) []string {
	var owners []string
	for _, game := range catalog.All() {
		var some []string
		for _, set := range game.RuleSets {
			if set.Has(games.Option(flag)) {
				some = append(some, game.ID+" --rules "+set.ID)
			}
		}
		if len(some) == len(game.RuleSets) {
			some = []string{game.ID}
		}
		owners = append(owners, some...)
	}
	return owners
}

// addSetupFlags adds the flags of the rules, and if games are played, those of the table.
func addSetupFlags(cmd *cobra.Command, played bool) *setupFlags {
	f := &setupFlags{cmd: cmd, seed: func() uint64 { return 0 }}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.chosen.Rules, "rules", "", lang.Text("the rule set `NAME`"))
	flags.IntVar(&f.chosen.Decks, "decks", 6, lang.Text("blackjack: `N` decks in the shoe, from 1 to 8"))
	flags.BoolVar(&f.chosen.H17, "h17", false, lang.Text("blackjack: the dealer hits soft 17"))
	flags.BoolVar(&f.chosen.Surrender, "surrender", false, lang.Text("blackjack: allow late surrender"))
	flags.BoolVar(&f.chosen.SixFive, "six-five", false, lang.Text("blackjack: a natural pays 6:5"))
	flags.BoolVar(&f.chosen.FreshShoe, "fresh-shoe", false, lang.Text("blackjack: shuffle before every round"))
	f.chosen.Seats = 3
	if played {
		f.seed = seedFlag(cmd, lang.Text("repeat the games of seed `N`"))
		flags.StringVar(&f.chosen.Level, "level", "", lang.Text("the opponent: easy, medium (omok), hard, or human for a second person"))
		flags.IntVar(&f.chosen.Seats, "seats", 3, lang.Text("seotda: `N` seats, from 2 to 5"))
		flags.IntVar(&f.chosen.Size, "size", 0, lang.Text("omok: a board of `N` by N, from 5 to 20"))
	}
	cmd.ValidArgsFunction = completeGames
	_ = cmd.RegisterFlagCompletionFunc("rules", completeRules) // the flag exists
	return f
}

// setup returns the named game, and the checked choices for it.
func (f *setupFlags) setup(name string) (games.Game, games.Setup, error) {
	game, err := findGame(name)
	if err != nil {
		return game, games.Setup{}, err
	}
	s, usual := f.chosen, game.Default(0)
	s.Game, s.Seed, s.Level = game.ID, f.seed(), strings.ToLower(s.Level)
	if s.Rules == "" {
		s.Rules = usual.Rules
	} else if s.Rules, err = findRules(game, s.Rules); err != nil {
		return game, s, err
	}
	set, _ := game.RuleSet(s.Rules)
	f.cmd.Flags().Visit(func(flag *pflag.Flag) {
		if owners := flagOwners(flag.Name); owners != nil && !set.Has(games.Option(flag.Name)) {
			err = lang.Error("--{name} is for {list}, not for {game} --rules {rules}. Leave it out", flag.Name, lang.List(owners...), s.Game, s.Rules)
		}
	})
	if s.Level == "" {
		s.Level = usual.Level
	}
	if s.Level == games.Human && set.Has(games.Seats) && !f.cmd.Flags().Changed("seats") {
		s.Seats = games.UsualSeats(s.Level)
	}
	switch {
	case err != nil:
	case s.Level != "" && !slices.Contains(game.Levels, s.Level):
		err = lang.Error("{id} has no level {level:q}. Choose one of: {levels}", game.ID, s.Level, strings.Join(game.Levels, ", "))
	case s.Decks < 1 || s.Decks > 8:
		err = lang.Error("a shoe cannot hold {decks} decks. Give --decks from 1 to 8", s.Decks)
	case s.Seats < 2 || s.Seats > 5:
		err = lang.Error("a table cannot have {seats} seats. Give --seats from 2 to 5", s.Seats)
	case f.cmd.Flags().Changed("size") && (s.Size < 5 || s.Size > 20):
		err = lang.Error("a board cannot be {size} points wide. Give --size from 5 to 20", s.Size)
	}
	return game, s, err
}

// rulesHelp lists the games with their rule sets.
func rulesHelp() string {
	help := lang.Text("The games and their rule sets, the default first:") + "\n"
	for _, game := range catalog.All() {
		help += fmt.Sprintf("\n  %-10s %s", game.ID, strings.Join(game.RuleIDs(), ", "))
	}
	return help
}

func nameAGame() string { return lang.Text("name a game: {games}", strings.Join(catalog.IDs(), ", ")) }

func forOneGame(flag string) error {
	return lang.Error("--{flag} is for one game, so name a game: {games}", flag, strings.Join(catalog.IDs(), ", "))
}

func findGame(name string) (games.Game, error) {
	for _, game := range catalog.All() {
		if strings.EqualFold(name, game.ID) || strings.EqualFold(name, game.Title.ID()) || name == game.Title.String() || name != "" && name == game.Hangul {
			return game, nil
		}
	}
	return games.Game{}, lang.Error("there is no game {name:q}. Did you mean {nearestGame}? The games are {ids}", name, nearestGame(name), strings.Join(catalog.IDs(), ", "))
}

// nearestGame returns the id of the game that has a name most like this one.
func nearestGame(name string) string {
	var names []string
	ids := map[string]string{}
	for _, game := range catalog.All() {
		for _, known := range append([]string{game.ID}, game.KnownAs...) {
			names, ids[known] = append(names, known), game.ID
		}
	}
	return ids[suggest.Nearest(name, names)]
}

func findRules(game games.Game, name string) (string, error) {
	ids := game.RuleIDs()
	if id := strings.ToLower(name); slices.Contains(ids, id) {
		return id, nil
	}
	return "", lang.Error("{id} has no rule set {name:q}. Did you mean {nearest}? It has: {ids}", game.ID, name, suggest.Nearest(name, ids), strings.Join(ids, ", "))
}

func completeGames(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return catalog.IDs(), cobra.ShellCompDirectiveNoFileComp
}

func completeRules(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var game games.Game
	if len(args) > 0 {
		game, _ = findGame(args[0]) // an unknown game has no rule sets
	}
	return game.RuleIDs(), cobra.ShellCompDirectiveNoFileComp
}
