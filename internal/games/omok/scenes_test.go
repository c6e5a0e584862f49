package omok_test

import (
	"errors"
	"strings"
	"testing"

	"hanpan/internal/games"
	"hanpan/internal/games/omok"
	"hanpan/internal/games/omok/levels"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

func TestEachSceneGivesItsEvent(t *testing.T) {
	// The person makes the moves that the scene's text names, against the hard level.
	events := map[string]struct {
		moves   string
		refusal error
		// wins means that a five follows whatever the reply.
		wins bool
	}{
		"double-three":       {moves: "h8", refusal: renju.ErrDoubleThree},
		"double-four":        {moves: "h8", refusal: renju.ErrDoubleFour},
		"overline":           {moves: "h8", refusal: renju.ErrOverline},
		"false-double-three": {moves: "h8"},
		"four-three":         {moves: "h8 h9", wins: true},
		"win-by-fours":       {moves: "h8 h7 f9 f7", wins: true},
		"forbidden-block":    {moves: "i9", wins: true},
	}
	for _, scene := range omok.Game().Scenes {
		t.Run(scene.Name, func(t *testing.T) {
			want, ok := events[scene.Name]
			s, err := omok.Game().WithScene(omok.Game().Default(1), scene.Name)
			g, startErr := omok.Start(s)
			if !ok || err != nil || startErr != nil {
				t.Fatalf("has an event: %v; errors: %v, %v", ok, err, startErr)
			}
			person, moves := g.Turn(), strings.Fields(want.moves)
			if s.Second != (person == grid.White) || g.KeyPoint != nil && *g.KeyPoint != at(moves[0]) {
				t.Errorf("%v is to play, with second %v and the key point %v", person, s.Second, g.KeyPoint)
			}
			for _, name := range moves {
				if _, err := g.Play(at(name)); !errors.Is(err, want.refusal) || !strings.Contains(scene.Text.String(), name) {
					t.Fatalf("%s: got %v, want %v, and the point in the text", name, err, want.refusal)
				}
				if want.wins {
					reply, _ := levels.Think(t.Context(), games.Hard, seeded(1), 0, g.View())
					_, _ = g.Play(reply.Point()) // Had it failed, the person's next move would too.
				}
			}
			if last, _ := levels.Think(t.Context(), games.Easy, seeded(1), 0, g.View()); want.wins && (g.Turn() != person || last.Reason != levels.MakesFive) {
				t.Errorf("%v has no five to make:\n%v", person, g.Board())
			}
		})
	}
}

func TestASceneInPlainText(t *testing.T) {
	s, _ := omok.Game().WithScene(omok.Game().Default(1), "double-three")
	if got := play(t, s, "h8\n"); !strings.Contains(got, "Refused: a double three is forbidden") {
		t.Errorf("got:\n%s", got)
	}
}
