package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/internal/lang"
)

// listScenes is play --scenes.
func (a *app) listScenes(cmd *cobra.Command, name string) error {
	game, err := findGame(name)
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("scene") {
		return lang.Error("--scenes lists the scenes, and --scene plays one. Give only one of them")
	}
	for _, scene := range game.Scenes {
		a.println(scene.Name)
	}
	return nil
}

// sceneSetup is setup for a game that starts from a scene. It refuses a flag that the scene would overrule.
func (f *setupFlags) sceneSetup(gameName, sceneName string) (games.Game, games.Setup, error) {
	game, err := findGame(gameName)
	if err != nil {
		return game, games.Setup{}, err
	}
	scene, err := findScene(game, strings.ToLower(sceneName))
	if err != nil {
		return game, games.Setup{}, err
	}
	rules := cmp.Or(scene.Rules, game.RuleSets[0].ID)
	f.cmd.Flags().Visit(func(flag *pflag.Flag) {
		needed, fixed := scene.Options[games.Option(flag.Name)]
		if flag.Name == "rules" {
			needed, fixed = rules, true
		}
		switch {
		case flag.Name == string(games.Load):
			err = lang.Error("--scene and --load each say where the game starts. Give only one of them")
		case fixed && !strings.EqualFold(flag.Value.String(), fmt.Sprint(needed)):
			err = lang.Error("the scene {name} is played with --{name2}={needed}. Leave out --{name2}", scene.Name, flag.Name, needed)
		}
	})
	if err != nil {
		return game, games.Setup{}, err
	}
	f.chosen.Rules = rules
	_, s, err := f.setup(game.ID)
	if err != nil {
		return game, s, err
	}
	s, err = game.WithScene(s, scene.Name)
	return game, s, err
}

func findScene(game games.Game, name string) (games.Scene, error) {
	scene, err := game.Scenes.ByName(name)
	if err == nil {
		return scene, nil
	}
	for _, other := range catalog.All() {
		if slices.Contains(other.Scenes.Names(), name) {
			return scene, lang.Error("{name} is a scene of {id}, not of {id2}. To play it: hanpan play {id} --scene {name}", name, other.ID, game.ID)
		}
	}
	return scene, err
}

func completeScenes(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var game games.Game
	if len(args) > 0 {
		game, _ = findGame(args[0]) // an unknown game has no scenes
	}
	return game.Scenes.Names(), cobra.ShellCompDirectiveNoFileComp
}
