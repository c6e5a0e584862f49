package matgo

import (
	"fmt"
	"strings"
	"testing"

	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

// Trials repeats how Choose seeds its guesses. If the two drift apart, the figures no longer lead to its move.
func TestTrialsLeadToTheBotsMove(t *testing.T) {
	const guesses = 12
	unusual := 0
	for seed := range uint64(6) {
		m := NewMatch(sceneSetup("", "classic", seed))
		for m.DealAll(); m.Stage == matgo.Running; {
			v := m.Game.View(m.Game.Turn)
			chosen := rollout.Choose(t.Context(), v, guesses, seed)
			best, margin := matgo.Greedy(v), 0.0
			for _, trial := range Trials(t.Context(), v, guesses, seed) {
				if trial.Lead-trial.Noise > margin+1e-9 {
					best, margin = trial.Move, trial.Lead-trial.Noise
				}
			}
			if best != chosen {
				t.Fatalf("seed %d: the trials favour %v, and the bot chose %v", seed, best, chosen)
			}
			if chosen != matgo.Greedy(v) {
				unusual++
			}
			if _, err := m.Play(chosen); err != nil {
				t.Fatal(err)
			}
		}
	}
	if unusual == 0 {
		t.Error("the bot never left the greedy move, so nothing was compared")
	}
}

func TestTheMeanOfAStopIsItsPayout(t *testing.T) {
	m, script, _ := Open(sceneSetup("pibak", "classic", 1))
	move, _ := script.Next(m)
	if _, err := m.Play(move); err != nil {
		t.Fatal(err)
	}
	trials := Trials(t.Context(), m.Game.View(0), 5, 1)
	if len(trials) != 2 || trials[1].Move.Kind != matgo.Stop || trials[1].Mean != 16 {
		t.Errorf("got %+v, want go, and stop with a mean of 16", trials)
	}
}

func TestGreedyReasons(t *testing.T) {
	for _, tc := range []struct{ position, order, reason string }{
		{"hand: 1P 5P 8G\nfloor: 1G 5P", "[play 1P play 5P play 8G]", "1P matches 1G"},
		{"hand: 1G 5Y\nfloor: 2P", "[play 5Y play 1G]", "values least: 5Y"},
		{"hand: 1G 1T 1P 5P B2\nfloor: 1P", "[play B2 bomb 1G play 5P]", "bonus card"},
		{"hand: 1G\nfloor: 1T 1P 1P", "[play 1G]", "whole stack"},
		{"hand: 1G\nfloor: 1T\ncaptured: 1P 1P", "[play 1G]", "could wait"},
	} {
		m, _, err := Arrange(sceneSetup("", "classic", 1), tc.position)
		if err != nil {
			t.Fatal(err)
		}
		v := m.Game.View(0)
		if order, reason := fmt.Sprint(GreedyOrder(v)), GreedyReason(v); order != tc.order || !strings.Contains(reason.String(), tc.reason) {
			t.Errorf("%q: got %s because %q, want %s because of %q", tc.position, order, reason, tc.order, tc.reason)
		}
	}
}
