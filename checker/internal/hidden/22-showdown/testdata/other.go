package showdown

func ByScore(hands []Hand) []Hand {
	sorted := []Hand{}
	for score := Gwang38; score >= 0; score-- {
		for _, h := range hands {
			if Score(h) == score {
				sorted = append(sorted, h)
			}
		}
	}
	return sorted
}

func Judge(hands []Hand) Verdict {
	top := Score(ByScore(hands)[0])
	for _, line := range []struct {
		power     Power
		low, high int
		result    Result
	}{{AmhaengEosa, 31, 32, Win}, {Meongteongguri, 0, 29, Replay}, {TtaengJabi, 21, 29, Win}, {Gusa, 0, 20, Replay}} {
		for i, h := range hands {
			if PowerOf(h) != line.power || top < line.low || top > line.high {
				continue
			}
			if line.result == Replay {
				return Verdict{Replay, []int{}, line.power}
			}
			return Verdict{Win, []int{i}, line.power}
		}
	}
	var v Verdict
	for i, h := range hands {
		if Score(h) == top {
			v.Result = Win
			if v.Winners != nil {
				v.Result = Tie
			}
			v.Winners = append(v.Winners, i)
		}
	}
	return v
}
