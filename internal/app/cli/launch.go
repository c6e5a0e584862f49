package cli

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/tui"
)

func (a *app) hasScreen() bool { return isTerminal(a.in) && isScreen(a.out) }

func addLookFlags(cmd *cobra.Command, o *tui.Options) {
	cmd.Flags().BoolVar(&o.ASCII, "ascii", false, lang.Text("draw with ASCII characters only"))
	cmd.Flags().BoolVar(&o.Light, "light", false, lang.Text("use the colours for a light background"))
}

// addLauncher makes the bare command open the launcher.
func (a *app) addLauncher(root *cobra.Command) {
	var o tui.Options
	addLookFlags(root, &o)
	root.RunE = func(cmd *cobra.Command, _ []string) error {
		if !a.hasScreen() {
			return cmd.Help()
		}
		return a.launch(cmd.Context(), o)
	}
}

func (a *app) playCommand() *cobra.Command {
	var o tui.Options
	var plain, mine, listScenes bool
	var scene string
	cmd := &cobra.Command{
		Use:   "play [GAME]",
		Short: lang.Text("Play a finished game"),
		Long:  lang.Text("Play opens a game in the launcher, or with --plain plays it by lines of text.") + "\n\n" + rulesHelp(),
		Example: `  hanpan play twocard
  hanpan play blackjack --rules duel --plain
  hanpan play omok --rules renju --level hard
  hanpan play matgo --demo --show-hands --seed 7
  hanpan play blackjack --scene split-aces
  hanpan play seotda --mine
  hanpan play --demo`,
		Args: arguments(0, 1, ""),
	}
	cmd.Flags().BoolVar(&plain, "plain", false, lang.Text("play by lines of text"))
	cmd.Flags().BoolVar(&mine, "mine", false, lang.Text("let your own code play"))
	cmd.Flags().BoolVar(&o.Demo, "demo", false, lang.Text("let the bots play; with no game, tour all five"))
	cmd.Flags().BoolVar(&o.ShowHands, "show-hands", false, lang.Text("in a demo, show every hand"))
	cmd.Flags().StringVar(&scene, "scene", "", lang.Text("start from the prepared position `NAME`"))
	cmd.Flags().BoolVar(&listScenes, "scenes", false, lang.Text("list the names of the game's scenes"))
	_ = cmd.RegisterFlagCompletionFunc("scene", completeScenes) // the flag exists
	addLookFlags(cmd, &o)
	flags := addSetupFlags(cmd, true)
	cmd.Flags().BoolVar(&flags.chosen.Second, "second", false, lang.Text("omok: let the computer move first"))
	cmd.Flags().StringVar(&flags.chosen.Load, "load", "", lang.Text("seotda, omok: go on with the game in `FILE`"))
	cmd.Flags().StringVar(&flags.chosen.Save, "save", "", lang.Text("seotda, omok: keep the game in `FILE`"))
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var game games.Game
		switch {
		case len(args) > 0 && listScenes:
			return a.listScenes(cmd, args[0])
		case len(args) > 0 && cmd.Flags().Changed("scene"):
			game, o.Setup, err = flags.sceneSetup(args[0], scene)
		case len(args) > 0:
			game, o.Setup, err = flags.setup(args[0])
		default:
			if err = refuseGameFlags(cmd); cmd.Flags().Changed("seed") {
				o.Setup.Seed = flags.seed()
			}
		}
		rules, _ := game.RuleSet(o.Setup.Rules)
		switch {
		case err != nil:
			return err
		case o.ShowHands && !o.Demo:
			return lang.Error("--show-hands is for a demo. Add --demo, or leave it out")
		case mine:
			return a.playMine(cmd, o, plain)
		case !o.Demo && cmd.Flags().Changed("level") && rules.NoLevel != nil && o.Setup.Level != games.Human:
			return rules.NoLevel
		case plain && o.Demo:
			return lang.Error("a demo needs the launcher, so leave out --plain. To let the bots play without one: hanpan sim GAME")
		case plain && len(args) == 0:
			return usageError(cmd, errors.New(nameAGame()))
		case plain:
			if scene, err := game.Scenes.ByName(o.Setup.Scene); err == nil {
				a.tell("Scene: {title}\n{text}\n", scene.Title, scene.Text)
			}
			return game.Referee.Play(cmd.Context(), o.Setup, untilDone(cmd.Context(), a.in), a.out)
		case !a.hasScreen():
			return lang.Error("the launcher needs a terminal. To play by lines of text: hanpan play {game} --plain", append(args, "GAME")[0])
		}
		return a.launch(cmd.Context(), o)
	}
	return cmd
}

// refuseGameFlags refuses a flag that would be ignored because no game is named.
func refuseGameFlags(cmd *cobra.Command) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if slices.Contains([]string{"rules", "scene", "scenes"}, flag.Name) || flagOwners(flag.Name) != nil {
			err = forOneGame(flag.Name)
		}
	})
	return err
}

// untilDone ends the input when ctx ends, so that Ctrl-C at a prompt ends a game cleanly.
func untilDone(ctx context.Context, in io.Reader) io.Reader {
	r, w := io.Pipe()
	context.AfterFunc(ctx, func() { _ = w.Close() })
	go func() {
		_, err := io.Copy(w, in)
		_ = w.CloseWithError(err)
	}()
	return r
}
