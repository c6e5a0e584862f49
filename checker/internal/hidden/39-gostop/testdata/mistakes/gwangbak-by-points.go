// Task 3: the loser needs gwang points to escape gwangbak. One gwang card is
// enough.
package gostop

import scoring "hanpan/solutions/38-scoring"

func Judge(winner, loser scoring.Score) Penalties {
	return Penalties{
		Pibak:    winner.Points.Pi != 0 && loser.PiWorth >= 1 && loser.PiWorth <= 7,
		Gwangbak: winner.Points.Gwang != 0 && loser.Points.Gwang == 0,
		Meongtta: winner.Yeols >= 7,
	}
}
