package matgo

import (
	"fmt"
	"strings"
	"testing"

	flowers "hanpan/solutions/34-flowers"
	matgo "hanpan/solutions/40-matgo"
)

func facingUp(t *testing.T, mine, theirs string) (p matgo.Public) {
	sets, err := flowers.Parse(mine, theirs)
	if err != nil {
		t.Fatal(err)
	}
	p.Captured, p.Carry = [2]flowers.Set(sets), 1
	return p
}

func TestWarnings(t *testing.T) {
	for _, tc := range []struct{ why, mine, theirs, want string }{
		{"seven pi against a scoring ten", "pi:7", "pi:10", "pibak"},
		{"eight pi are safe", "pi:8", "pi:10", ""},
		{"no pi, no pibak", "none", "pi:10", ""},
		{"nine pi do not score yet", "pi:3", "pi:9", ""},
		{"the cup makes eight", "9Y pi:6", "pi:10", ""},
		{"the opponent's cup makes ten", "pi:3", "9Y pi:8", "pibak"},
		{"no gwang against three", "none", "1G 3G 12G", "gwangbak"},
		{"one gwang is safe", "8G", "1G 3G 12G", ""},
		{"two birds", "2Y 4Y", "none", "godori 8Y"},
		{"the third bird is taken", "2Y 4Y", "8Y", ""},
		{"a whole set is no warning", "2Y 4Y 8Y", "none", ""},
		{"each set of ribbons", "1T 3T 4T 5T 9T 10T", "none", "hongdan 2T, chodan 7T, cheongdan 6T"},
		{"12T is in no set", "4T 12T", "none", ""},
		{"two gwang", "1G 3G", "8G 11G", "three gwang 12G"},
	} {
		var got []string
		for _, w := range Warnings(facingUp(t, tc.mine, tc.theirs), 0) {
			got = append(got, strings.TrimSuffix(fmt.Sprint(w.Name, " ", w.Needs), " none"))
		}
		if strings.Join(got, ", ") != tc.want {
			t.Errorf("%s: got %q, want %q", tc.why, got, tc.want)
		}
	}
}

func TestMultiplier(t *testing.T) {
	for _, tc := range []struct {
		why, mine, theirs string
		me, other         matgo.Player
		carry, want       int
	}{
		{why: "nothing yet", carry: 1, want: 1},
		{why: "a shake, a bomb and a carry, before any point", me: matgo.Player{Shakes: 1, Bombs: 1}, carry: 2, want: 8},
		{why: "two goes only add", mine: "2Y 4Y 8Y 1T 2T 3T", me: matgo.Player{Goes: 2}, carry: 1, want: 1},
		{why: "four goes double twice", mine: "2Y 4Y 8Y 1T 2T 3T", me: matgo.Player{Goes: 4}, carry: 1, want: 4},
		{why: "the rules' 224 from 7", mine: "1G 3G 8G 1T 2T 3T pi:10", theirs: "2Y 4Y 8Y 6T 9T 10T pi:4", me: matgo.Player{Shakes: 2}, other: matgo.Player{Goes: 1}, carry: 1, want: 32},
		{why: "meongtta", mine: "2Y 4Y 5Y 6Y 7Y 8Y 9Y pi:9", theirs: "1G pi:8", carry: 1, want: 2},
	} {
		p := facingUp(t, tc.mine, tc.theirs)
		p.Players, p.Carry = [2]matgo.Player{tc.me, tc.other}, tc.carry
		if got := Multiplier(p, 0); got != tc.want {
			t.Errorf("%s: got ×%d, want ×%d", tc.why, got, tc.want)
		}
	}
}

func TestFives(t *testing.T) {
	for cards, want := range map[string]string{
		"none":                  "",
		"1P 1P 2P 2P 3P 3P":     "1P 1P 2P 2P 3P / 3P",
		"1P 2P 3P 11S 12S":      "1P 11S 12S / 2P 3P",
		"1P 9Y 11S 12S B2 B3":   "9Y B3 / 1P 11S 12S / B2",
		"11S 12S B2":            "11S 12S / B2",
		"1P 2P 3P 4P 5P 6P 11S": "1P 2P 3P 11S / 4P 5P 6P",
	} {
		var rows []string
		for _, row := range Fives(flowers.MustSet(cards)) {
			rows = append(rows, row.String())
		}
		if got := strings.Join(rows, " / "); got != want {
			t.Errorf("%s: got %s, want %s", cards, got, want)
		}
	}
}
