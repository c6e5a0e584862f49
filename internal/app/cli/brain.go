package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/internal/games"
	"hanpan/internal/games/omok/gomocup"
	"hanpan/internal/lang"
)

func (a *app) brainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "brain",
		Short: lang.Text("Run the omok engine for a Gomocup manager or board"),
		Long: lang.Text(`Brain plays omok at the hard level, speaking the Gomocup protocol on standard
input and output. Managers start a program named pbrain-* with no arguments, so
a copy of hanpan under such a name acts as this command.`),
		Example: `  printf 'START 15\nTURN 7,7\nEND\n' | hanpan brain
  cp hanpan pbrain-hanpan`,
		Args: arguments(0, 0, ""),
	}
	seed := seedFlag(cmd, lang.Text("choose among near-equal moves by seed `N`"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if isTerminal(a.in) {
			a.say(lang.Text("Waiting for Gomocup commands, such as START 15, BEGIN and END. To play on a board: hanpan play omok --level hard"))
		}
		return gomocup.Serve(cmd.Context(), gomocup.Hard(version(), games.Rand(seed())), a.in, a.out)
	}
	return cmd
}

// commandLine returns the arguments after the program's name. Under a name
// that Gomocup managers look for, no arguments mean brain.
func commandLine(args []string) []string {
	if len(args) == 1 && strings.HasPrefix(strings.ToLower(filepath.Base(args[0])), "pbrain-") {
		return []string{"brain"}
	}
	return args[min(1, len(args)):]
}
