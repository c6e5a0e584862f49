package matgo

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/internal/games"
	flowers "hanpan/solutions/34-flowers"
)

const (
	six   = "2Y 4Y 8Y 1T 2T 3T"
	seven = "1G 3G 8G 1T 2T 3T pi:10"
)

func explain(q games.Question, cards ...string) (Explanation, error) {
	q.Args = cards
	if q.Carry == 0 {
		q.Carry = 1
	}
	report, err := Referee{}.Explain(games.Setup{}, q)
	explanation, _ := report.(Explanation)
	return explanation, err
}

func TestPayouts(t *testing.T) {
	for _, c := range []struct {
		winner, loser string
		q             games.Question
		base, payout  int
		why           string
	}{
		{seven, "11G pi:8", games.Question{}, 7, 7, "nothing doubles"},
		{seven, "11G pi:7", games.Question{}, 7, 14, "pibak"},
		{seven, "11G", games.Question{}, 7, 7, "no pi, no pibak"},
		{seven, "11G 11S 12S B3 pi:1", games.Question{}, 7, 7, "four cards, worth 8"},
		{seven, "11G 9Y pi:6", games.Question{}, 7, 7, "the loser's cup makes 8"},
		{seven, "2Y 4Y 8Y 6T 9T 10T pi:4", games.Question{Shakes: 2, Gobak: true}, 7, 224, "7 x 4, pibak, gwangbak, gobak"},
		{"1G 3G 12G 2Y 4Y 8Y pi:9", "5Y pi:3", games.Question{}, 7, 14, "2 + 5, gwangbak"},
		{"1G 3G 11G 12G 4T 5T 6T 7T 12T", "8G pi:5", games.Question{}, 8, 8, "4 + 3 + 1"},
		{six, "1G pi:8", games.Question{Goes: 1}, 8, 9, "one go"},
		{six + " pi:11", "1G pi:8", games.Question{Goes: 3}, 10, 26, "(10 + 3) x 2"},
		{six + " pi:13", "1G pi:8", games.Question{Goes: 5}, 12, 136, "(12 + 5) x 8"},
		{"2Y 4Y 5Y 8Y 9Y pi:9", "1G pi:8", games.Question{}, 7, 7, "the cup as pi"},
		{"2Y 4Y 5Y 6Y 7Y 8Y 9Y pi:9", "1G pi:8", games.Question{}, 8, 16, "the cup as yeol, with meongtta"},

		{seven, "11G 9Y", games.Question{}, 7, 7, "the loser's cup stays a yeol, to have no pi"},
		{seven, "11G 9Y pi:5", games.Question{}, 7, 14, "the loser's cup makes only 7"},
		{seven, "11G pi:8", games.Question{Carry: 8}, 7, 56, "the carry"},
		{"1G 3G 8G 11G 12G", "none", games.Question{}, 15, 30, "five gwang always bring gwangbak"},
		{"2Y 4Y 8Y 9Y 1T 2T 3T 5Y 6Y 7Y pi:13", "1G pi:8", games.Question{}, 15, 30, "16 as pi would pay less than meongtta"},
		{"4Y 5Y 6Y 7Y 9Y 10Y 12Y pi:12", "1G pi:8", games.Question{}, 7, 7, "meongtta would leave only 6"},
		{"2Y 4Y 5Y 6Y 8Y 9Y 1T 2T 3T pi:8", "1G pi:3", games.Question{}, 10, 20, "equal points, and as pi the cup brings pibak"},
		{"1G 3G 8G 1T 2T 3T", "", games.Question{Goes: 2, Gobak: true}, 6, 0, "under 7 nothing is paid"},
		{"１ｇ,3g, 8g 1t 2t 3t PI:4 pi:6", "11g 1p 1p 2p", games.Question{}, 7, 14, "case, width and commas do not matter"},
	} {
		got, err := explain(c.q, c.winner, c.loser)
		if err != nil || got.Base != c.base || got.Payout != c.payout {
			t.Errorf("%s against %s: base %d, payout %d, error %v; want %d and %d: %s", c.winner, c.loser, got.Base, got.Payout, err, c.base, c.payout, c.why)
		}
	}
}

func TestWorking(t *testing.T) {
	got, err := explain(games.Question{Goes: 3, Shakes: 1, Gobak: true, Carry: 2}, "1G 3G 12G 2Y 4Y 8Y 9Y pi:10", "5Y pi:3")
	if err != nil {
		t.Fatal(err)
	}
	const want = `Winner: 1G 2Y 3G 4Y 8Y 9Y 12G pi:10
Loser:  5Y pi:3

       2  3 gwang (광), with 12G
       5  godori (고도리)
       3  pi (피) worth 12, with the cup
    = 10  base points
      +3  3 go (고)
      x2  3 go (고), doubling from the third
      x2  1 shake or bomb (흔들기, 폭탄)
      x2  pibak (피박): the loser has few pi
      x2  gwangbak (광박): the loser has no gwang
      x2  gobak (고박): the loser had said go
      x2  carry from nagari (나가리)
   = 832  payout

The winner's cup, 9Y, counts as two pi.
`
	if diff := cmp.Diff(want, got.Words()); diff != "" {
		t.Error(diff)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		cards []string
		q     games.Question
		want  string
	}{
		{[]string{seven}, games.Question{}, "each in quotes"},
		{[]string{"1G", "3G", "8G"}, games.Question{}, "each in quotes"},
		{[]string{"1G 1G", ""}, games.Question{}, "only one 1G"},
		{[]string{"B2", "b2"}, games.Question{}, "only one B2"},
		{[]string{"1P 1P", "1P"}, games.Question{}, "only two 1P"},
		{[]string{"pi:15", "pi:8"}, games.Question{}, "23 single pi"},
		{[]string{"pi:22", "3P"}, games.Question{}, "23 single pi"},
		{[]string{"pi:-1", ""}, games.Question{}, "needs a count"},
		{[]string{"pi:99999999999999999999", ""}, games.Question{}, "needs a count"},
		{[]string{"2G", ""}, games.Question{}, "month 2 has 2Y 2T 2P 2P"},
		{[]string{"12P", ""}, games.Question{}, "month 12 has 12G 12Y 12T 12S"},
		{[]string{"13G", ""}, games.Question{}, "is not a card"},
		{[]string{"B4", ""}, games.Question{}, "is not a card"},
		{[]string{seven, ""}, games.Question{Goes: 10}, "--goes"},
		{[]string{seven, ""}, games.Question{Shakes: 64}, "--shakes"},
		{[]string{seven, ""}, games.Question{Carry: 3}, "--carry"},
	} {
		if _, err := explain(c.q, c.cards...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q with %+v: error %v, want one with %q", c.cards, c.q, err, c.want)
		}
	}
}

// The names and the sets of each kind are written down apart, and must agree.
func TestCardsAgreeWithTheirNames(t *testing.T) {
	letters := map[flowers.Kind]string{flowers.Gwang: "G", flowers.Yeol: "Y", flowers.Tti: "T", flowers.Pi: "P", flowers.Ssangpi: "S", flowers.Bonus: "B"}
	counts := map[string]int{}
	for c := range flowers.Deck.All() {
		letter := letters[c.Kind()]
		counts[letter]++
		if !strings.Contains(c.String(), letter) {
			t.Errorf("card %d is called %v, and is of kind %s", c, c, letter)
		}
	}
	if diff := cmp.Diff(map[string]int{"G": 5, "Y": 9, "T": 10, "P": 22, "S": 2, "B": 2}, counts); diff != "" {
		t.Error(diff)
	}
}

func FuzzExplain(f *testing.F) {
	f.Add(seven, "11G 9Y pi:6")
	f.Add("pi: 0G +1G", "\xff none")
	f.Fuzz(func(t *testing.T, winner, loser string) {
		got, err := explain(games.Question{}, winner, loser)
		if err != nil {
			return
		}
		if got.winner&got.loser != 0 || (got.winner|got.loser)&^flowers.Deck != 0 {
			t.Errorf("one deck cannot hold %v and %v", got.winner, got.loser)
		}
		again, err := explain(games.Question{}, got.winner.Short(), got.loser.Short())
		if err != nil || again.Words() != got.Words() {
			t.Errorf("the cards as shown give another answer: %v\n%s", err, again.Words())
		}
	})
}
