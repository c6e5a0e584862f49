package blackjack

import (
	"strings"
	"testing"
)

func TestEachSceneGivesItsEvent(t *testing.T) {
	// Each starts with 100 chips, and a bet of 10.
	cases := map[string]struct{ answers, event, chips string }{
		"split-aces":     {"p", "Hand 1 of 2: AS KD", "120"},
		"resplit":        {"p p d s s", "Hand 3 of 3", "140"},
		"insurance":      {"y", "Insurance: you win 10.", "100"},
		"insurance-lost": {"y s", "Insurance: you lose 5.", "105"},
		"soft-17":        {"s", "Dealer: 6D AH 4S", "90"},
		"soft-17-stands": {"s", "soft 17", "110"},
		"soft-to-hard":   {"h h s", "AS 6H 8D 5S", "110"},
		"double":         {"d", "You win 20.", "120"},
		"surrender":      {"r", "Surrendered: you lose 5.", "95"},
		"natural":        {"", "Blackjack: you win 15.", "115"},
		"six-five":       {"", "Blackjack: you win 12.", "112"},
		"two-naturals":   {"", "A push", "100"},
	}
	game := Game()
	for _, scene := range game.Scenes {
		tc, ok := cases[scene.Name]
		setup, err := game.WithScene(game.Default(1), scene.Name)
		if !ok || err != nil {
			t.Fatalf("%s: has a case %v, error %v", scene.Name, ok, err)
		}
		var out strings.Builder
		answers := strings.Join(append(strings.Fields(tc.answers), "0\n"), "\n")
		if err := game.Referee.Play(t.Context(), setup, strings.NewReader(answers), &out); err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{tc.event, "You leave with " + tc.chips + " chips."} {
			if !strings.Contains(out.String(), want) {
				t.Errorf("%s: want %q in\n%s", scene.Name, want, &out)
			}
		}
	}
}
