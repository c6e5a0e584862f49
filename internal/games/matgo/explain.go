package matgo

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hanpan/internal/games"
	ask "hanpan/solutions/10-ask"
	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
	gostop "hanpan/solutions/39-gostop"
	matgo "hanpan/solutions/40-matgo"
)

// Explanation is the working of a payout.
type Explanation struct {
	Base    int    `json:"base"`
	Payout  int    `json:"payout"`
	CupAsPi bool   `json:"cup_as_pi"`
	Lines   []Line `json:"lines"`

	winner, loser flowers.Set
	notes         []string
}

// Line is one line of the working.
type Line struct {
	Name   string `json:"name"`
	Amount string `json:"amount"`
}

// Explain works out what the first set of cards wins from the second.
func (Referee) Explain(_ games.Setup, q games.Question) (games.Report, error) {
	if len(q.Args) != 2 {
		return nil, errors.New(`give the winner's cards and the loser's, each in quotes: hanpan explain matgo "1G 3G 8G pi:13" "11G pi:7" (write none for no cards)`)
	}
	sets, err := flowers.Parse(ask.Narrow(q.Args[0]), ask.Narrow(q.Args[1]))
	if err != nil {
		return nil, err
	}
	stakes := gostop.Stakes{Goes: q.Goes, Shakes: q.Shakes, Gobak: q.Gobak, Carry: q.Carry}
	if err := checkStakes(stakes); err != nil {
		return nil, err
	}

	e := Explanation{winner: sets[0], loser: sets[1]}
	bill, won := gostop.Settle(e.winner, e.loser, stakes)
	lines := bill.Lines()
	if !won {
		bill.Score = scoring.Best(e.winner)
		lines = append(bill.BaseLines(), gostop.Line{Name: fmt.Sprintf("payout: a stop needs %d base points", gostop.Target), Amount: "= 0"})
	}
	// Without a win the bill's carry is 0, and so is its payout.
	e.Base, e.Payout, e.CupAsPi = bill.Base(), bill.Payout(), bill.CupAsPi
	for _, line := range lines {
		e.Lines = append(e.Lines, Line(line))
	}
	e.notes = notes(bill, won, e.winner, e.loser)
	return e, nil
}

func checkStakes(s gostop.Stakes) error {
	switch {
	case s.Goes < 0 || s.Goes >= matgo.TurnsEach:
		return fmt.Errorf("--goes is %d, but a player has only %d turns: give 0 to %d", s.Goes, matgo.TurnsEach, matgo.TurnsEach-1)
	case s.Shakes < 0 || s.Shakes > matgo.TurnsEach:
		return fmt.Errorf("--shakes is %d, but a player has only %d turns: give 0 to %[2]d", s.Shakes, matgo.TurnsEach)
	case !slices.Contains([]int{1, 2, 4, matgo.MaxCarry}, s.Carry):
		return fmt.Errorf("--carry is %d, but a carry only doubles, up to %d: give 1, 2, 4 or %[2]d", s.Carry, matgo.MaxCarry)
	}
	return nil
}

// notes explain what the lines leave out: the cup, and a pibak that was escaped.
func notes(bill gostop.Bill, won bool, winner, loser flowers.Set) []string {
	var notes []string
	if winner.Has(flowers.Cup) {
		place := "a yeol"
		if bill.CupAsPi {
			place = "two pi"
		}
		notes = append(notes, fmt.Sprintf("The winner's cup, 9Y, counts as %s.", place))
	}
	if !won || bill.Points.Pi == 0 || bill.Pibak {
		return notes
	}
	switch {
	case gostop.Judge(bill.Score, scoring.Count(loser, false)).Pibak:
		return append(notes, fmt.Sprintf("No pibak: with the cup, 9Y, the loser's pi are worth %d.", scoring.Count(loser, true).PiWorth))
	case loser.PiWorth() == 0:
		return append(notes, "No pibak: the loser has no pi at all.")
	}
	return append(notes, fmt.Sprintf("No pibak: the loser's pi are worth %d.", loser.PiWorth()))
}

// Words shows the payout line by line.
func (e Explanation) Words() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Winner: %s\nLoser:  %s\n\n", e.winner.Short(), e.loser.Short())
	for _, line := range e.Lines {
		fmt.Fprintf(&b, "%8s  %s\n", line.Amount, line.Name)
	}
	if len(e.notes) > 0 {
		fmt.Fprintf(&b, "\n%s\n", strings.Join(e.notes, "\n"))
	}
	return b.String()
}
