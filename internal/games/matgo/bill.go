package matgo

import (
	"fmt"
	"slices"

	"hanpan/internal/lang"
	scoring "hanpan/solutions/38-scoring"
	gostop "hanpan/solutions/39-gostop"
	matgo "hanpan/solutions/40-matgo"
)

// Line is one line of a payout's working, as lesson 39 has it.
type Line struct {
	Name   lang.Message `json:"name"`
	Amount string       `json:"amount"`
}

// ResultLines returns the working of a round's payout, if it has one.
func ResultLines(r matgo.Result) []Line {
	fixed := func(name lang.Message, points int) []Line {
		return slices.Concat([]Line{{name, fmt.Sprint(points)}}, lastLines(r.Payout/points, r.Payout))
	}
	switch r.Ending {
	case matgo.Stopped:
		return billLines(r.Bill)
	case matgo.Chongtong:
		return fixed("chongtong (총통)", matgo.ChongtongPoints)
	case matgo.ThirdPpeok:
		return fixed("third ppeok (삼뻑)", matgo.ThirdPpeokPoints)
	}
	return nil
}

func baseLines(s scoring.Score) (lines []Line) {
	add := func(points int, name lang.Message, values ...any) {
		if points > 0 {
			lines = append(lines, Line{lang.With(name, values...), fmt.Sprint(points)})
		}
	}
	p := s.Points
	if p.Gwang == 2 {
		add(p.Gwang, "{cards} gwang (광), with 12G", s.Gwangs)
	} else {
		add(p.Gwang, "{cards} gwang (광)", s.Gwangs)
	}
	add(p.Yeol, "{cards} yeol (열끗)", s.Yeols)
	add(p.Godori, "godori (고도리)")
	add(p.Tti, "{cards} tti (띠)", s.Ttis)
	add(p.Hongdan, "hongdan (홍단)")
	add(p.Chodan, "chodan (초단)")
	add(p.Cheongdan, "cheongdan (청단)")
	if s.CupAsPi {
		add(p.Pi, "pi (피) worth {worth}, with the cup", s.PiWorth)
	} else {
		add(p.Pi, "pi (피) worth {worth}", s.PiWorth)
	}
	return append(lines, Line{"base points", fmt.Sprintf("= %d", s.Base())})
}

func billLines(b gostop.Bill) []Line {
	lines := baseLines(b.Score)
	doubles := func(applies bool, name lang.Message) {
		if applies {
			lines = append(lines, times(2, name)...)
		}
	}
	if b.Goes > 0 {
		lines = append(lines, Line{lang.With("{goes} go (고)", b.Goes), fmt.Sprintf("+%d", b.Goes)})
		lines = append(lines, times(gostop.WithGoes(0, b.Goes)/b.Goes, lang.With("{goes} go (고), doubling from the third", b.Goes))...)
	}
	lines = append(lines, times(1<<b.Shakes, lang.With("{shakes} shake or bomb (흔들기, 폭탄)", b.Shakes))...)
	doubles(b.Pibak, "pibak (피박): the loser has few pi")
	doubles(b.Gwangbak, "gwangbak (광박): the loser has no gwang")
	doubles(b.Meongtta, "meongtta (멍따): seven or more yeol")
	doubles(b.Gobak, "gobak (고박): the loser had said go")
	return append(lines, lastLines(b.Carry, b.Payout())...)
}

func lastLines(carry, payout int) []Line {
	return append(times(carry, "carry from nagari (나가리)"), Line{"payout", fmt.Sprintf("= %d", payout)})
}

// times returns a multiplier's line, unless it changes nothing.
func times(factor int, name lang.Message) []Line {
	if factor < 2 {
		return nil
	}
	return []Line{{name, fmt.Sprintf("x%d", factor)}}
}
