package matgo

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/lang"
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

// Explain works out what the first set of cards wins from the second.
func (Referee) Explain(_ games.Setup, q games.Question) (games.Report, error) {
	if len(q.Args) != 2 {
		return nil, lang.Error(`give the winner's cards and the loser's, each in quotes: hanpan explain matgo "1G 3G 8G pi:13" "11G pi:7" (write none for no cards)`)
	}
	sets, err := flowers.Parse(ask.Narrow(q.Args[0]), ask.Narrow(q.Args[1]))
	if err != nil {
		return nil, games.Reword(err, parseErrors)
	}
	stakes := gostop.Stakes{Goes: q.Goes, Shakes: q.Shakes, Gobak: q.Gobak, Carry: q.Carry}
	if err := checkStakes(stakes); err != nil {
		return nil, err
	}

	e := Explanation{winner: sets[0], loser: sets[1]}
	bill, won := gostop.Settle(e.winner, e.loser, stakes)
	e.Lines = billLines(bill)
	if !won {
		bill.Score = scoring.Best(e.winner)
		e.Lines = append(baseLines(bill.Score), Line{Name: lang.With("payout: a stop needs {points} base points", gostop.Target), Amount: "= 0"})
	}
	// Without a win the bill's carry is 0, and so is its payout.
	e.Base, e.Payout, e.CupAsPi = bill.Base(), bill.Payout(), bill.CupAsPi
	e.notes = notes(bill, won, e.winner, e.loser)
	return e, nil
}

func checkStakes(s gostop.Stakes) error {
	switch {
	case s.Goes < 0 || s.Goes >= matgo.TurnsEach:
		return lang.Error("--goes is {goes}, but a player has only {turnsEach} turns: give 0 to {most}", s.Goes, matgo.TurnsEach, matgo.TurnsEach-1)
	case s.Shakes < 0 || s.Shakes > matgo.TurnsEach:
		return lang.Error("--shakes is {shakes}, but a player has only {turns} turns: give 0 to {turns}", s.Shakes, matgo.TurnsEach)
	case !slices.Contains([]int{1, 2, 4, matgo.MaxCarry}, s.Carry):
		return lang.Error("--carry is {carry}, but a carry only doubles, up to {most}: give 1, 2, 4 or {most}", s.Carry, matgo.MaxCarry)
	}
	return nil
}

// notes explain what the lines leave out: the cup, and a pibak that was escaped.
func notes(bill gostop.Bill, won bool, winner, loser flowers.Set) []string {
	var notes []string
	if winner.Has(flowers.Cup) {
		place := lang.Message("The winner's cup, 9Y, counts as a yeol.")
		if bill.CupAsPi {
			place = "The winner's cup, 9Y, counts as two pi."
		}
		notes = append(notes, place.String())
	}
	if !won || bill.Points.Pi == 0 || bill.Pibak {
		return notes
	}
	switch {
	case gostop.Judge(bill.Score, scoring.Count(loser, false)).Pibak:
		return append(notes, lang.Text("No pibak: with the cup, 9Y, the loser's pi are worth {piWorth}.", scoring.Count(loser, true).PiWorth))
	case loser.PiWorth() == 0:
		return append(notes, lang.Text("No pibak: the loser has no pi at all."))
	}
	return append(notes, lang.Text("No pibak: the loser's pi are worth {piWorth}.", loser.PiWorth()))
}

// Words shows the payout line by line.
func (e Explanation) Words() string {
	var b strings.Builder
	b.WriteString(lang.Text("Winner: {winner}\nLoser:  {loser}\n\n", orNone(e.winner, e.winner.Short()), orNone(e.loser, e.loser.Short())))
	for _, line := range e.Lines {
		fmt.Fprintf(&b, "%8s  %s\n", line.Amount, line.Name)
	}
	if len(e.notes) > 0 {
		fmt.Fprintf(&b, "\n%s\n", strings.Join(e.notes, "\n"))
	}
	return b.String()
}
