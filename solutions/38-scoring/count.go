// Given: the base points of some captured cards, once the cup has its place.

package scoring

import (
	"fmt"

	flowers "hanpan/solutions/34-flowers"
)

// The sets of three cards that score together.
const (
	Godori    flowers.Set = 1<<4 | 1<<12 | 1<<29  // 2Y 4Y 8Y
	Hongdan   flowers.Set = 1<<1 | 1<<5 | 1<<9    // 1T 2T 3T
	Chodan    flowers.Set = 1<<13 | 1<<17 | 1<<25 // 4T 5T 7T
	Cheongdan flowers.Set = 1<<21 | 1<<33 | 1<<37 // 6T 9T 10T
)

// Score is a player's captured cards, counted and scored.
type Score struct {
	// Gwangs, Yeols and Ttis count cards. PiWorth adds up values.
	Gwangs, Yeols, Ttis, PiWorth int
	// CupAsPi is true when the player has the cup, and it stands with the pi.
	CupAsPi bool
	Points  Points
}

// Points holds the base points, line by line.
type Points struct {
	Gwang, Yeol, Godori, Tti, Hongdan, Chodan, Cheongdan, Pi int
}

// Base returns the sum of the lines.
func (s Score) Base() int {
	p := s.Points
	return p.Gwang + p.Yeol + p.Godori + p.Tti + p.Hongdan + p.Chodan + p.Cheongdan + p.Pi
}

// Count scores the cards, with the cup as two pi or as a yeol. Without the
// cup, cupAsPi makes no difference.
func Count(captured flowers.Set, cupAsPi bool) Score {
	s := Score{
		Gwangs:  (captured & flowers.Gwangs).Len(),
		Yeols:   (captured & flowers.Yeols).Len(),
		Ttis:    (captured & flowers.Ttis).Len(),
		PiWorth: captured.PiWorth(),
		CupAsPi: cupAsPi && captured.Has(flowers.Cup),
	}
	if s.CupAsPi {
		s.Yeols--
		s.PiWorth += 2
	}
	s.Points = Points{
		Gwang:     gwangPoints(s.Gwangs, captured.Has(flowers.RainMan)),
		Yeol:      max(0, s.Yeols-4),
		Godori:    setPoints(captured, Godori, 5),
		Tti:       max(0, s.Ttis-4),
		Hongdan:   setPoints(captured, Hongdan, 3),
		Chodan:    setPoints(captured, Chodan, 3),
		Cheongdan: setPoints(captured, Cheongdan, 3),
		Pi:        max(0, s.PiWorth-9),
	}
	return s
}

func gwangPoints(gwangs int, rain bool) int {
	switch {
	case gwangs == 5:
		return 15
	case gwangs == 4:
		return 4
	case gwangs == 3 && rain:
		return 2
	case gwangs == 3:
		return 3
	}
	return 0
}

func setPoints(captured, set flowers.Set, points int) int {
	if captured&set != set {
		return 0
	}
	return points
}

// Line is one reason for points.
type Line struct {
	Name   string
	Points int
}

// Lines returns the lines that score, in words.
func (s Score) Lines() []Line {
	gwang := fmt.Sprintf("%d gwang (광)", s.Gwangs)
	if s.Points.Gwang == 2 {
		gwang += ", with 12G"
	}
	pi := fmt.Sprintf("pi (피) worth %d", s.PiWorth)
	if s.CupAsPi {
		pi += ", with the cup"
	}
	var lines []Line
	for _, line := range []Line{
		{gwang, s.Points.Gwang},
		{fmt.Sprintf("%d yeol (열끗)", s.Yeols), s.Points.Yeol},
		{"godori (고도리)", s.Points.Godori},
		{fmt.Sprintf("%d tti (띠)", s.Ttis), s.Points.Tti},
		{"hongdan (홍단)", s.Points.Hongdan},
		{"chodan (초단)", s.Points.Chodan},
		{"cheongdan (청단)", s.Points.Cheongdan},
		{pi, s.Points.Pi},
	} {
		if line.Points > 0 {
			lines = append(lines, line)
		}
	}
	return lines
}
