package levels

import (
	"testing"

	"hanpan/internal/games"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
)

// pacedNodes is what a slow core visits in Pace. With it in place of the clock,
// the scores are the same on every machine.
const pacedNodes = 80_000

// BenchmarkStrength plays 100 games between neighbouring levels:
// 50 openings, each with both colours. A draw is half a point.
//
//	go test ./internal/games/omok/levels -run '^$' -bench Strength -cpu 1 -timeout 1h
func BenchmarkStrength(b *testing.B) {
	// Many random openings are won for Black before either level has moved.
	// Those give each level one game, however they differ.
	even, unfiltered := openings(b, true), openings(b, false)
	for _, match := range []struct {
		name, stronger, weaker string
		openings               []renju.View
		atLeast                float64
	}{
		{"hard-medium", games.Hard, games.Medium, even, 90},
		{"medium-easy", games.Medium, games.Easy, even, 80},
		{"hard-medium-unfiltered", games.Hard, games.Medium, unfiltered, 50},
	} {
		b.Run(match.name, func(b *testing.B) {
			var wins, draws, played float64
			for b.Loop() {
				for seed, opening := range match.openings {
					for _, colour := range []grid.Stone{grid.Black, grid.White} {
						level := map[grid.Stone]string{colour: match.stronger, colour.Other(): match.weaker}
						switch winnerOf(b, opening, uint64(seed), level) {
						case colour:
							wins++
						case grid.Empty:
							draws++
						}
						played++
					}
				}
			}
			score := 100 * (wins + draws/2) / played
			b.ReportMetric(score, "%score")
			b.ReportMetric(100*draws/played, "%drawn")
			if score < match.atLeast {
				b.Errorf("%s scored %.1f%% against %s, want at least %.0f%%", match.stronger, score, match.weaker, match.atLeast)
			}
		})
	}
}

// openings returns 50 freestyle positions of four random stones near the
// centre. An even one is won by each colour in four quick games of the engine
// against itself.
func openings(b *testing.B, onlyEven bool) (views []renju.View) {
	for seed := uint64(0); len(views) < 50; seed++ {
		v, r := renju.View{Board: grid.New(renju.DefaultSize), Turn: grid.Black}, seeded(seed)
		for _, i := range r.Perm(7 * 7)[:4] {
			v.Board.Set(grid.Point{Row: 4 + i/7, Col: 4 + i%7}, v.Turn)
			v.Turn = v.Turn.Other()
		}
		wins := map[grid.Stone]int{}
		for game := 0; onlyEven && game < 4; game++ {
			wins[quickGame(b.Context(), v, r)]++
		}
		if !onlyEven || wins[grid.Black] > 0 && wins[grid.White] > 0 {
			views = append(views, v)
		}
	}
	return views
}

func winnerOf(b *testing.B, opening renju.View, seed uint64, level map[grid.Stone]string) grid.Stone {
	game, r := opening.Game(), seeded(seed)
	var bots [2]search.Bot
	for i, colour := range []grid.Stone{opening.Turn, opening.Turn.Other()} {
		var err error
		if bots[i], err = untimed(level[colour], r, pacedNodes); err != nil {
			b.Fatal(err)
		}
	}
	if err := finish(b.Context(), game, bots, game.Size()*game.Size()); err != nil {
		b.Fatal(err)
	}
	winner, _ := game.Winner()
	return winner
}
