// Task 4: the first seat with the top score wins, even if another has it too. Then it is
// a Tie, and all those seats are Winners.
package showdown

import "slices"

func Judge(hands []Hand) Verdict {
	var scores []int
	var powers []Power
	for _, h := range hands {
		scores, powers = append(scores, Score(h)), append(powers, PowerOf(h))
	}
	top := slices.Max(scores)
	switch {
	case (top == 31 || top == 32) && slices.Contains(powers, AmhaengEosa):
		return Verdict{Win, []int{slices.Index(powers, AmhaengEosa)}, AmhaengEosa}
	case top <= 29 && slices.Contains(powers, Meongteongguri):
		return Verdict{Replay, nil, Meongteongguri}
	case top >= 21 && top <= 29 && slices.Contains(powers, TtaengJabi):
		return Verdict{Win, []int{slices.Index(powers, TtaengJabi)}, TtaengJabi}
	case top <= 20 && slices.Contains(powers, Gusa):
		return Verdict{Replay, nil, Gusa}
	}
	return Verdict{Win, []int{slices.Index(scores, top)}, NoPower}
}
