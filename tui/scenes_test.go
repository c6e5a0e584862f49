package tui

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/table"
)

func TestEverySceneOpensEverywhere(t *testing.T) {
	var sheet paint.Sheet
	c := sheet.Start(80, 24, paint.Theme{})
	for _, game := range catalog.All() {
		for i, scene := range game.Scenes {
			t.Run(game.ID+"/"+scene.Name, func(t *testing.T) {
				lines := c.Wrap(scene.Text.String(), 78)
				if !regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`).MatchString(scene.Name) || slices.Index(game.Scenes.Names(), scene.Name) != i {
					t.Error("the name is not lower case with hyphens, or is taken")
				}
				if scene.Title.String() == "" || c.Width(scene.Title.String()) > 32 || scene.Text.String() == "" || len(lines) > 2 {
					t.Errorf("the title %q or the text %q does not fit", scene.Title.String(), lines)
				}
				setup := game.Default(7)
				if setup.Level != "" {
					setup.Level = games.Easy
				}
				setup, err := game.WithScene(setup, scene.Name)
				if err != nil {
					t.Fatal(err)
				}
				if err := game.Referee.Play(t.Context(), setup, strings.NewReader(""), io.Discard); err != nil {
					t.Errorf("as text: %v", err)
				}
				launch(t, screentest.Options{}, Options{Setup: setup}).Want(lines...)

				s := launch(t, screentest.Options{}, Options{Setup: setup, Demo: true})
				s.Want(lines...)
				if _, moved := s.Tick(); !moved || s.Has("cannot go on") {
					t.Errorf("the demo has stopped:\n%s", s.Text())
				}
			})
		}
	}
}

func TestASceneIsChosenOnHomeAndAtTheTable(t *testing.T) {
	s := launch(t, screentest.Options{W: 120, H: 40}, Options{})
	s.Press("2")
	s.ClickOn("Play a scene")
	s.ClickOn("soft-17")
	s.Want("The dealer hits soft 17 · seed", "HITS SOFT 17", "Stand on 18.")
	s.Press(table.Esc)
	s.ClickOn("Scenes")
	s.Press(table.Enter)
	s.Want("Splitting aces · seed", "STANDS ON 17", "A♠")
	s.Press(table.Esc)
	s.ClickOn("New game")
	s.Want("casino · seed", "Your bet?")
}

func TestEveryDemoStepsBackThroughItsOwnFrames(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, setup games.Setup) {
		steps := 40
		if setup.Game == "omok" {
			steps = 3 // its engine thinks for a fifth of a second a move
		}
		s := launch(t, screentest.Options{W: 120, H: 40}, Options{Setup: setup, Demo: true})
		s.Press(table.Space, "w")
		var frames []string
		for range steps {
			frames = append(frames, s.Text())
			s.Think()
			s.Press(table.PageDown)
		}
		for _, frame := range slices.Backward(frames) {
			s.Press(table.PageUp)
			s.Want(frame)
		}
		s.Press(table.Left)
		s.Want(frames[0])
	})
}
