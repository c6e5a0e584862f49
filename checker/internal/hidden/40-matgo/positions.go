package matgo

import (
	"fmt"
	"math/rand/v2"

	"hanpan/internal/lang"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
)

// Positions returns unfinished rounds from random play. Among them are rounds
// in every phase, and rounds in which either seat has shown cards.
func Positions(r *rand.Rand) []matgo.Game {
	var games []matgo.Game
	for _, wanted := range []func(*matgo.Game) bool{
		func(g *matgo.Game) bool { return g.Players[0].Turns == 2 },
		func(g *matgo.Game) bool { return g.Players[1].Turns == 6 },
		func(g *matgo.Game) bool { return len(g.Pile) <= 3 },
		func(g *matgo.Game) bool { return g.Phase == matgo.Picking },
		func(g *matgo.Game) bool { return g.Phase == matgo.Deciding },
		func(g *matgo.Game) bool { return g.Players[0].Shown != 0 },
		func(g *matgo.Game) bool { return g.Players[1].Shown != 0 },
	} {
		games = append(games, find(r, wanted), find(r, wanted))
	}
	return games
}

func find(r *rand.Rand, wanted func(*matgo.Game) bool) matgo.Game {
	bot := matgo.Random(r)
	for {
		g := matgo.Start(dealing.New(dealing.Classic, dealing.Seat(r.IntN(2)), dealing.Shuffled(r)), 1)
		for g.Phase != matgo.Over {
			if wanted(g) {
				return *g
			}
			if _, err := g.Play(bot(g.View(g.Turn))); err != nil {
				panic(err)
			}
		}
	}
}

// ShowSecrets describes a round's hands and pile.
func ShowSecrets(g matgo.Game) string {
	text := fmt.Sprintf("Turn %d, Pile %v", g.Turn, g.Pile)
	for seat, hand := range g.Hands {
		line := fmt.Sprintf("Hands[%d] %v", seat, hand)
		if shown := g.Players[seat].Shown; shown != 0 {
			line = lang.Text("{hand}, of which {shown} are shown", line, shown)
		}
		text += "\n" + line
	}
	return text
}
