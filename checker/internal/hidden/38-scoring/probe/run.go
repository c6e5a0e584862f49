package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
)

// Run holds the student's cases against the rules, and then scores any cards with their Best.
func Run(env probekit.Env) error {
	env.Say("Your cases, with the points that each wants:")
	for i, cases := range [][]scoring.Case{scoring.GwangCases, scoring.CountCases, scoring.SetCases, scoring.CupCases} {
		env.Say("{table}, task {task}", []string{"GwangCases", "CountCases", "SetCases", "CupCases"}[i], i+1)
		if len(cases) == 0 {
			env.Say("  no cases yet")
		}
		for _, c := range cases {
			env.Say("  {cards:-28s} {want:2d}{objection}", c.Cards, c.Want, objection(c))
		}
	}
	// Until task 5 is done, the given Count still helps to work cases out.
	bestDone := scoring.Best(flowers.MustSet("9Y pi:8")).Base() == 1
	for answer := range env.Answers("\nType cards such as 1G 3G 9Y pi:8, or Enter for any, or q: ") {
		sets, err := flowers.Parse(answer)
		if err != nil {
			env.Say("{err}.", err)
			continue
		}
		captured := sets[0]
		if answer == "" {
			for _, id := range env.Rand.Perm(flowers.DeckSize)[:22] {
				captured = captured.With(flowers.Card(id))
			}
		}
		env.Say("{cards}", captured.Short())
		if captured.Has(flowers.Cup) {
			env.Say("With the cup as a yeol: {asYeol}. As two pi: {asPi}.", scoring.Count(captured, false).Base(), scoring.Count(captured, true).Base())
			if !bestDone {
				env.Say("Your Best does not take the higher one yet: that is task 5.")
				continue
			}
		}
		score := scoring.Best(captured)
		for _, line := range score.Lines() {
			env.Say("{points:6d}  {name}", line.Points, line.Name)
		}
		env.Say("{total:6s}  base points, by your Best", fmt.Sprint("= ", score.Base()))
	}
	return nil
}

// objection says what is wrong with a case, or nothing.
func objection(c scoring.Case) string {
	sets, err := flowers.Parse(c.Cards)
	if err != nil {
		return "  <- " + err.Error()
	}
	if base := max(scoring.Count(sets[0], false).Base(), scoring.Count(sets[0], true).Base()); base != c.Want {
		return "  <- " + lang.Text("the rules give {base}", base)
	}
	return ""
}
