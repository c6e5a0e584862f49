package blackjack

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"hanpan/internal/games"
	casino "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
)

var _ games.Referee = Referee{}

func setup(rules string) games.Setup {
	return games.Setup{Game: "blackjack", Rules: rules, Seed: 1, Decks: 6}
}

func TestExplain(t *testing.T) {
	late := games.Setup{Decks: 6, Surrender: true, H17: true}
	for _, c := range []struct {
		setup          games.Setup
		hand, up, want string
	}{
		{setup("casino"), "AS 6D", "10C", "17 true hit"},
		{setup("casino"), " as,７d ", "３c", "18 true double"},
		{setup("casino"), "AS 2D 5C", "3C", "18 true stand"},
		{setup("casino"), "AS AD", "AC", "12 true split"},
		{setup("casino"), "AS AD 10C", "4C", "12 false stand"},
		{setup("casino"), "AS AS AS 6C", "4C", "19 true stand"},
		{setup("casino"), "5S AD AC 5C", "2C", "12 false hit"},
		{setup("casino"), "AS KD", "AC", "21 true stand"},
		{setup("casino"), "KS 6D", "10C", "16 false hit"},
		{setup("casino"), "KS QD 5C", "2C", "25 false stand"},
		{late, "KS 6D", "10C", "16 false surrender"},
		{late, "KS 4D 2D", "10C", "16 false hit"},
		{late, "8S 8D", "AC", "16 false surrender"},
		{setup("duel"), "AS 6D", "", "17 true stand"},
		{setup("duel"), "KS 6D", "", "16 false hit"},
		{setup("simple"), "1 10 3", "", "14 false hit"},
		{setup("simple"), "11 11", "", "22 false stand"},
	} {
		report, err := Referee{}.Explain(c.setup, games.Question{Args: []string{c.hand}, Up: c.up})
		if err != nil {
			t.Errorf("%s: %v", c.hand, err)
			continue
		}
		e := report.(Explanation)
		if got := fmt.Sprintf("%d %t %s", e.Total, e.Soft, e.Action); got != c.want || e.Bust != (e.Total > 21) {
			t.Errorf("%s against %s: got %+v, want %s", c.hand, c.up, e, c.want)
		}
	}
}

func TestExplainRefuses(t *testing.T) {
	for _, c := range []struct {
		setup          games.Setup
		hand, up, want string
	}{
		{setup("casino"), "", "2C", "at least two cards"},
		{setup("casino"), "AS", "2C", "at least two cards"},
		{setup("casino"), "AS 1D", "2C", `"1D" is not a card`},
		{setup("casino"), "AS 6D", "", "--up 10C"},
		{setup("casino"), "AS 6D", "2C 3C", "one upcard"},
		{setup("casino"), "AS 6D", "10", `--up: "10" is not a card`},
		{setup("casino"), "KS KD KC KH", "2C", "cannot be dealt"},
		{setup("casino"), "7S 7D 7C 7H", "2C", "already made 21"},
		{setup("casino"), strings.Repeat("2S ", 7), "3C", "2S comes 7 times"},
		{games.Setup{Decks: 1}, "AS 6D", "AS", "only 1 deck"},
		{setup("duel"), "AS AS", "", "AS comes 2 times"},
		{setup("duel"), "AS 6D", "2C", "no upcard"},
		{setup("simple"), "AS 6D", "", "values 1 to 11"},
		{setup("simple"), "12 1", "", "values 1 to 11"},
		{setup("simple"), "1 1 1 1 1", "", "only 4 cards"},
		{setup("simple"), "11 11 11", "", "cannot be dealt"},
	} {
		_, err := Referee{}.Explain(c.setup, games.Question{Args: []string{c.hand}, Up: c.up})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s against %q: got %v, want %q", c.hand, c.up, err, c.want)
		}
	}
}

func TestPlayEndsCleanlyOnAnyInput(t *testing.T) {
	answers := []string{"y", " N\r", "５", "1", "h", "S", "double", "p", "r", "?", "", "what", "-1", "999", "\xff"}
	r := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(600) {
		s := setup([]string{"casino", "simple", "duel"}[seed%3])
		s.Seed, s.Surrender, s.Level = seed, true, games.Hard
		var in, out strings.Builder
		for range r.IntN(80) {
			fmt.Fprintln(&in, answers[r.IntN(len(answers))])
		}
		if err := (Referee{}).Play(t.Context(), s, strings.NewReader(in.String()), &out); err != nil || !strings.HasSuffix(out.String(), "Goodbye.\n") {
			t.Fatalf("%+v with %q: %v\n%s", s, in.String(), err, out.String())
		}
	}
}

func TestCasinoText(t *testing.T) {
	var out strings.Builder
	g := stacked(casino.Rules{}, 7*chip, "8S AD 8H 9D 2C 9C KS 9D 6S 8D KC")
	if err := casino.Play(g, strings.NewReader("8\n５\r\nsplit\n?\nfold\n H \nHIT\n12\nh\n"), &out, strategy.Basic(false)); err != nil {
		t.Fatal(err)
	}
	rest := out.String()
	for _, want := range []string{
		"from 0 to 7", "Dealer shows AD", "You cannot split: you do not have the chips", "you have 2 left",
		"Basic strategy says: hit", "Please type one of these", "8S 8H 2C 9C = 27, bust. You lose 5", "You have 2 chips",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%q is missing, or out of order:\n%s", want, out.String())
		}
	}
}
