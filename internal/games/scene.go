package games

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"hanpan/internal/lang"
	"hanpan/internal/suggest"
)

// Scene is a prepared position, from which a game starts when Setup.Scene
// names it. Play then goes on as the seed deals. A game embeds its scenes:
//
//	[[scene]]
//	name = "soft-17"
//	title = "The dealer hits soft 17"
//	text = "Stand on 18, and watch the dealer draw to an ace and a six."
//	rules = "casino"
//	options = { h17 = true }
//	position = "10S 6D 8C AH 4S"
//
// The game's referee and its table set the position up. The command line and
// the launcher's shell apply the rules and options, and show the title and text.
type Scene struct {
	// Name is lower case, with hyphens.
	Name string
	// Title has at most 32 columns. Text has at most 150, and says what to do or to watch for.
	Title, Text lang.Message
	// Rules is the rule set, if it is not the default.
	Rules string
	// Options are those that the position needs, by their flags' names. A flag that says otherwise is refused.
	Options map[Option]any
	// Position is in the game's own notation, and only the game reads it.
	Position string
}

// Scenes are the scenes of one game, in the order in which to offer them.
type Scenes []Scene

// MustParseScenes reads a game's embedded file of scenes.
func MustParseScenes(data []byte) Scenes {
	var file struct{ Scene Scenes }
	if err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&file); err != nil {
		panic(fmt.Sprintf("reading the scenes: %v", err))
	}
	return file.Scene
}

// Names returns the scenes' names.
func (all Scenes) Names() []string {
	var names []string
	for _, scene := range all {
		names = append(names, scene.Name)
	}
	return names
}

// ByName returns a scene. Its error suggests the nearest name.
func (all Scenes) ByName(name string) (Scene, error) {
	names := all.Names()
	switch i := slices.Index(names, name); {
	case i >= 0:
		return all[i], nil
	case len(all) == 0:
		return Scene{}, lang.Error("there is no scene {name:q}, as this game has none. Leave out --scene", name)
	}
	return Scene{}, lang.Error("there is no scene {name:q}. Did you mean {nearest}? The scenes are {scenes}", name, suggest.Nearest(name, names), strings.Join(names, ", "))
}

// WithScene returns the setup changed to start from a scene, under that scene's rules and options.
func (g Game) WithScene(s Setup, name string) (Setup, error) {
	scene, err := g.Scenes.ByName(name)
	if err != nil {
		return s, err
	}
	s.Scene, s.Rules, s.Load = name, scene.Rules, ""
	if s.Rules == "" {
		s.Rules = g.RuleSets[0].ID
	}
	for option, value := range scene.Options {
		if err := s.set(option, fmt.Sprint(value)); err != nil {
			return s, fmt.Errorf("the scene %s: %w", name, err)
		}
	}
	return s, nil
}

func (s *Setup) set(option Option, value string) (err error) {
	switches := map[Option]*bool{H17: &s.H17, Surrender: &s.Surrender, SixFive: &s.SixFive, FreshShoe: &s.FreshShoe, Second: &s.Second}
	numbers := map[Option]*int{Decks: &s.Decks, Seats: &s.Seats, Size: &s.Size}
	switch {
	case option == Level:
		s.Level = value
	case switches[option] != nil:
		*switches[option], err = strconv.ParseBool(value)
	case numbers[option] != nil:
		*numbers[option], err = strconv.Atoi(value)
	default:
		err = fmt.Errorf("%s is no option of a scene", option)
	}
	return err
}
