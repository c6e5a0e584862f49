package matgo

import "testing"

func TestTheLogTellsATurn(t *testing.T) {
	for name, want := range map[string]string{
		"ppeok":  "Ann played 1G and flipped 1T. Ppeok! 뻑",
		"jjok":   "Ann played 1G, flipped 1T and took 1G 1T. Jjok! 쪽 Stole 3P.",
		"shake":  "Ann played 1P, flipped 6Y and took 6Y 6T. Shake! 흔들기",
		"godori": "Ann played 8P, flipped 9P and took 8Y 8P. Godori! 고도리",
		"pibak":  "Ann played 3T, flipped 6T and took 3T 3P. Hongdan! 홍단 Stop! 스톱",
		"nagari": "Bo played 10P, flipped 12S and took 10T 10P 12T 12S.",
	} {
		m, script, err := Open(sceneSetup(name, "classic", 1))
		if err != nil {
			t.Fatal(err)
		}
		var log Log
		for move, ok := script.Next(m); ok; move, ok = script.Next(m) {
			table := m.Game.Table
			events, _ := m.Play(move)
			for _, e := range events {
				table.Apply(e.Event)
				log = log.With(e, table.Captured[e.Seat])
			}
		}
		if got := log.LastTurn([2]string{"Ann", "Bo"}); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
