package levels

import (
	"testing"

	"hanpan/internal/games"
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
)

// winsByFours reports whether the side on turn makes five within some plies,
// with a four on every move. It tries everything and asks only the referee, so
// it shares no idea with the engine.
func winsByFours(v renju.View, plies int) bool {
	if len(fivePoints(v, v.Turn)) > 0 {
		return true
	}
	if plies < 3 {
		return false
	}
	other := renju.View{Rules: v.Rules, Board: v.Board, Turn: v.Turn.Other()}
	for p := range v.Board.Points() {
		if !v.Board.Free(p) {
			continue
		}
		v.Board.Set(p, v.Turn)
		threatened := fivePointsFrom(v, p)
		v.Board.Set(p, grid.Empty)
		if len(threatened) == 0 || !v.Allows(p) {
			continue
		}
		v.Board.Set(p, v.Turn)
		wins := len(fivePoints(v, other.Turn)) == 0
		if block := threatened[0]; wins && other.Allows(block) {
			v.Board.Set(block, other.Turn)
			wins = winsByFours(v, plies-2)
			v.Board.Set(block, grid.Empty)
		}
		v.Board.Set(p, grid.Empty)
		if wins {
			return true
		}
	}
	return false
}

func fivePoints(v renju.View, s grid.Stone) (points []grid.Point) {
	for p := range v.Board.Points() {
		if v.Board.Free(p) && v.Rules.MakesFive(v.Board, p, s) {
			points = append(points, p)
		}
	}
	return points
}

// fivePointsFrom returns where the stone on p can be made part of a five.
func fivePointsFrom(v renju.View, p grid.Point) (points []grid.Point) {
	for _, d := range five.Directions() {
		for _, end := range five.Ends(v.Board, p, d, v.Turn) {
			if v.Board.Free(end) && v.Rules.Wins(v.Turn, five.Run(v.Board, end, d, v.Turn)) {
				points = append(points, end)
			}
		}
	}
	return points
}

const foursNodes = 20_000

func TestHardWinsByFoursFifteenPliesDeep(t *testing.T) {
	for _, v := range longChains {
		if !winsByFours(v, 15) || winsByFours(v, 13) {
			t.Fatalf("the shortest chain is not of 15 plies:\n%v", v.Board)
		}
		game := v.Game()
		bots := [2]search.Bot{repeatable(t, games.Hard, 1, foursNodes), repeatable(t, games.Hard, 2, foursNodes)}
		if err := finish(t.Context(), game, bots, 15); err != nil {
			t.Fatal(err)
		}
		if winner, _ := game.Winner(); winner != v.Turn {
			t.Errorf("%v had not won under %v after %v from\n%v", v.Turn, v.Rules, game.Moves(), v.Board)
		}
	}
}

func TestHardDefendsAgainstFoursFifteenPliesDeep(t *testing.T) {
	for _, v := range longChains {
		v.Turn = v.Turn.Other()
		game := v.Game()
		if err := finish(t.Context(), game, [2]search.Bot{repeatable(t, games.Hard, 1, foursNodes)}, 1); err != nil {
			t.Fatal(err)
		}
		if len(fivePoints(game.View(), v.Turn)) > 0 || winsByFours(game.View(), 99) {
			t.Errorf("%v does not end the chain under %v on\n%v", game.Moves(), v.Rules, v.Board)
		}
	}
}
