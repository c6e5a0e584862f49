package matgo

import (
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
)

func (g *game) name(seat dealing.Seat) string { return g.seats[seat].Name }

func (g *game) names() [2]string { return [2]string{g.seats[0].Name, g.seats[1].Name} }

// Seats implements table.Seater.
func (g *game) Seats() []string { return []string{g.seats[0].Name, g.seats[1].Name} }

func (g *game) isPerson(seat dealing.Seat) bool {
	return g.seats[seat].Bot == nil || g.env.Took(int(seat))
}

func (g *game) twoPeople() bool { return g.isPerson(0) && g.isPerson(1) }

// near returns the seat at the bottom: the person's, and of two people the one who is moving.
func (g *game) near() dealing.Seat {
	switch {
	case g.twoPeople():
		return g.animation.Now().Turn
	case g.isPerson(1):
		return 1
	}
	return 0
}

// shows reports whether a seat's hand lies face up.
func (g *game) shows(s moment, seat dealing.Seat) bool {
	if g.twoPeople() {
		// Both watch the deal, and the end of the round.
		return seat == s.Turn && s.running()
	}
	return seat == g.near() || g.env.ShowAll
}

// running reports whether the deal is done and the round is not.
func (s moment) running() bool { return s.Phase != "" && s.Phase != matgo.Over }

// Viewer implements table.Sharer.
func (g *game) Viewer() (name, recap string) {
	if s := g.animation.Now(); g.twoPeople() && s.running() {
		return g.name(s.Turn), s.log.LastTurn(g.names())
	}
	return "", ""
}
