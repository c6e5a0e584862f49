package twocard

import (
	"testing"

	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	draw "hanpan/solutions/05-draw"
)

func TestEachSceneGivesItsEvent(t *testing.T) {
	cases := map[string]struct {
		player, computer hands.Hand
		result           compare.Result
	}{
		"pair-beats-sum": {hands.Hand{1, 1}, hands.Hand{11, 10}, compare.PlayerWins},
		"two-pairs":      {hands.Hand{4, 4}, hands.Hand{9, 9}, compare.ComputerWins},
		"equal-sums":     {hands.Hand{11, 1}, hands.Hand{7, 5}, compare.Draw},
	}
	for _, scene := range Game().Scenes {
		setup := Game().Default(3)
		setup.Scene = scene.Name
		luck, err := Luck(setup)
		if err != nil {
			t.Fatal(err)
		}
		deal, want := draw.Deal(luck), cases[scene.Name]
		if deal.Player != want.player || deal.Computer != want.computer || deal.Result() != want.result {
			t.Errorf("%s: dealt %v with the result %v, want %v", scene.Name, deal, deal.Result(), want)
		}
		if next, usual := draw.Deal(luck), draw.Deal(setup.Rand()); next != usual {
			t.Errorf("%s: the next deal is %v, want the seed's first, %v", scene.Name, next, usual)
		}
	}
}
