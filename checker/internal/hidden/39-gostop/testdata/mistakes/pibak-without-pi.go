// Task 3: a loser with no pi at all has pibak. It needs pi worth 1 to 7.
package gostop

import scoring "hanpan/solutions/38-scoring"

func Judge(winner, loser scoring.Score) Penalties {
	return Penalties{
		Pibak:    winner.Points.Pi != 0 && loser.PiWorth <= 7,
		Gwangbak: winner.Points.Gwang != 0 && loser.Gwangs == 0,
		Meongtta: winner.Yeols >= 7,
	}
}
