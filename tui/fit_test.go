package tui

import (
	"regexp"
	"strings"
	"testing"

	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/internal/lang"
	"hanpan/internal/lang/langtest"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
	"hanpan/tui/internal/tables"
)

// longSeed is as wide as any that the launcher picks.
const longSeed = 999_999

// eachScene runs test at every scene's table, at 80 by 24 and in each language.
func eachScene(t *testing.T, test func(*testing.T, games.Scene, *screentest.Session)) {
	for _, language := range []string{lang.English, langtest.Korean} {
		t.Run(language, func(t *testing.T) {
			if language == langtest.Korean {
				langtest.UseKorean(t)
			}
			for _, game := range tables.All() {
				for _, scene := range game.Scenes {
					t.Run(game.ID+"/"+scene.Name, func(t *testing.T) {
						setup := game.Default(longSeed)
						if setup.Scene = scene.Name; game.ID == "omok" || game.ID == "matgo" {
							setup.Level = games.Easy
						}
						test(t, scene, screentest.Play(t, screentest.Options{Language: language}, shell.Game{Setup: setup, Open: game.Open}))
					})
				}
			}
		})
	}
}

func TestNoTextIsCutShortInAScene(t *testing.T) {
	eachScene(t, func(t *testing.T, _ games.Scene, s *screentest.Session) {
		check := func() {
			if cut := s.Cut(); len(cut) > 0 {
				t.Fatalf("%q is cut short:\n%s", cut, s.Text())
			}
		}
		check()
		// The panel of reasons leaves the least room, and the first button insures.
		for _, key := range []string{"w", "1", table.Enter} {
			s.Press(key)
			check()
			s.Settle()
			check()
		}
	})
}

func TestAScenesNoteCoversNothingOfItsTable(t *testing.T) {
	word := regexp.MustCompile(`[\pL\d]+`)
	eachScene(t, func(t *testing.T, _ games.Scene, s *screentest.Session) {
		withNote := s.Text()
		s.Press("w", "w")
		// The first two rows of the felt are those that a note could hide.
		for _, w := range word.FindAllString(strings.Join(strings.Split(s.Text(), "\n")[1:3], " "), -1) {
			if !strings.Contains(withNote, w) {
				t.Errorf("%q is hidden:\n%s", w, withNote)
			}
		}
	})
}

func TestAKoreanTitleBarNamesEachSceneInKorean(t *testing.T) {
	langtest.UseKorean(t)
	for _, game := range catalog.All() {
		for _, scene := range game.Scenes {
			setup := game.Default(longSeed)
			setup.Scene = scene.Name
			// With 26 rows the note stands below the table.
			s := launch(t, screentest.Options{W: 80, H: 26, Language: langtest.Korean}, Options{Setup: setup})
			s.Want(scene.Title.String() + " · 시드 999999")
		}
	}
}
