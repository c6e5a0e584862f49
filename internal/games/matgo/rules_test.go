package matgo

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
	matgo "hanpan/solutions/40-matgo"
)

// position is a round with a stacked pile, and seat 0 on turn.
type position struct {
	rules            dealing.Rules
	hand, floor      string
	pile             string // the top card first
	mine, theirs     string
	theirHand        string
	player, opponent matgo.Player
	stack            capture.Stack // of March
	carry            int
}

func (p position) game(t *testing.T) *matgo.Game {
	t.Helper()
	pile := strings.Fields(p.pile)
	sets, err := flowers.Parse(append([]string{p.hand, p.theirHand, p.floor, p.mine, p.theirs}, pile...)...)
	if err != nil {
		t.Fatal(err)
	}
	g := &matgo.Game{Hands: [2]flowers.Set(sets), Public: matgo.Public{
		Table: capture.Table{Floor: sets[2], Captured: [2]flowers.Set(sets[3:])},
		Rules: cmp.Or(p.rules, dealing.Classic), Carry: max(1, p.carry),
		Phase: matgo.Playing, Players: [2]matgo.Player{p.player, p.opponent},
	}}
	g.Stacks[2] = p.stack
	for _, card := range slices.Backward(sets[5:]) {
		g.Pile = append(g.Pile, card.First())
	}
	return g
}

// play makes moves such as "play 3G, pick 3T", and returns the events other
// than playing and flipping.
func play(t *testing.T, g *matgo.Game, moves string) string {
	t.Helper()
	var told []string
	for words := range strings.SplitSeq(moves, ", ") {
		legal := g.Legal()
		i := slices.IndexFunc(legal, func(m matgo.Move) bool { return m.String() == words })
		if i < 0 {
			t.Fatalf("%q is not among %v, after %q", words, legal, told)
		}
		events, err := g.Play(legal[i])
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range events {
			switch {
			case e.Kind == matgo.Played || e.Kind == matgo.Flipped:
			case e.Cards != 0:
				told = append(told, fmt.Sprintf("%s %v", e.Kind, e.Cards))
			case e.Amount != 0:
				told = append(told, fmt.Sprintf("%s %d", e.Kind, e.Amount))
			default:
				told = append(told, string(e.Kind))
			}
		}
	}
	return strings.Join(told, ", ")
}

func TestTurns(t *testing.T) {
	const pis = "1P 2P 4P 5P"
	later, last := matgo.Player{Turns: 4}, matgo.Player{Turns: 9}
	own, others := capture.Stack{Made: true}, capture.Stack{Made: true, Maker: 1}
	buried := capture.Stack{Made: true, Maker: 1, Buried: flowers.MustSet("B2")}
	online := dealing.Online

	for _, c := range []struct {
		name string
		position
		moves, want string
	}{
		{"no match", position{hand: "3G", floor: "8G", pile: "6Y"}, "play 3G", "laid 3G, laid 6Y"},
		{"two pairs are an ordinary turn", position{hand: "3G", floor: "3T 6T 8G", pile: "6Y", theirs: pis}, "play 3G", "took 3G 3T, took 6Y 6T"},
		{"a pick for each card", position{hand: "3G", floor: "3T 3P 11S 11P", pile: "11G"}, "play 3G, pick 3T, pick 11P", "took 3G 3T, took 11G 11P"},
		{"a pick for the flip", position{hand: "8G", floor: "3T 3P", pile: "3G"}, "play 8G, pick 3P", "laid 8G, took 3G 3P"},
		{"two single pi need no pick", position{hand: "3G", floor: "3P 3P", pile: "6Y"}, "play 3G", "took 3G 3P, laid 6Y"},
		{"jjok", position{hand: "3G", floor: "8G", pile: "3T", theirs: pis}, "play 3G", "jjok 3G 3T, stole 1P"},
		{"ppeok", position{hand: "3G", floor: "3P", pile: "3T", theirs: pis, player: later}, "play 3G", "ppeok 3G 3T 3P"},
		{"ttadak, with no pick", position{hand: "3G", floor: "3T 3P 8G", pile: "3P", theirs: pis, player: later}, "play 3G", "ttadak 3G 3T 3P 3P, stole 1P"},
		{"sseul", position{hand: "3G", floor: "3T 6T", pile: "6Y", theirs: pis}, "play 3G", "took 3G 3T, took 6Y 6T, sseul, stole 1P"},
		{"jjok and sseul add up", position{hand: "3G", pile: "3T", theirs: pis}, "play 3G", "jjok 3G 3T, sseul, stole 1P, stole 2P"},
		{"a dealt stack", position{hand: "3G", floor: "3T 3P 3P", pile: "6Y", theirs: pis}, "play 3G", "stack 3G 3T 3P 3P, laid 6Y, stole 1P"},
		{"the opponent's stack", position{hand: "3G", floor: "3T 3P 3P", pile: "6Y", theirs: pis, stack: others}, "play 3G", "stack 3G 3T 3P 3P, laid 6Y, stole 1P"},
		{"jappeok", position{hand: "3G", floor: "3T 3P 3P", pile: "6Y", theirs: pis, stack: own}, "play 3G", "jappeok 3G 3T 3P 3P, laid 6Y, stole 1P 2P"},
		{"jappeok by the flip", position{hand: "6Y", floor: "3T 3P 3P", pile: "3G", theirs: "11S 12S", stack: own}, "play 6Y", "laid 6Y, jappeok 3G 3T 3P 3P, stole 11S"},
		{"each event steals separately", position{hand: "3G", pile: "3T", theirs: "11S 12S B3"}, "play 3G", "jjok 3G 3T, sseul, stole 11S, stole 12S"},
		{"no pi, and the cup is safe", position{hand: "3G", floor: "8G", pile: "3T", theirs: "9Y 1G"}, "play 3G", "jjok 3G 3T"},

		{"a bonus card from the hand", position{hand: "B2", floor: "3T 8G", pile: "3G 6Y", theirs: pis}, "play B2, play 3G", "bonus B2, drew, took 3G 3T, laid 6Y"},
		{"a bonus card that draws the other", position{hand: "B2", pile: "B3 3G 6Y"}, "play B2, play B3, play 3G", "bonus B2, drew, bonus B3, drew, laid 3G, laid 6Y"},
		{"online, it steals", position{rules: online, hand: "B2", pile: "3G", theirs: pis}, "play B2", "bonus B2, stole 1P, drew"},
		{"flipped bonus cards", position{hand: "3G", pile: "B2 B3 6Y", theirs: pis}, "play 3G", "laid 3G, laid 6Y, bonus B2 B3"},
		{"online, each steals", position{rules: online, hand: "3G", pile: "B2 B3 6Y", theirs: pis}, "play 3G", "laid 3G, laid 6Y, bonus B2 B3, stole 1P, stole 2P"},
		{"online, a stolen one does not", position{rules: online, hand: "3G", floor: "8G", pile: "3T", theirs: "B2 B3"}, "play 3G", "jjok 3G 3T, stole B2"},
		{"a ppeok buries it", position{rules: online, hand: "3G", floor: "3P", pile: "B3 3T", theirs: pis, player: later}, "play 3G", "ppeok 3G 3T 3P B3"},
		{"the stack gives it up", position{hand: "3G", floor: "3T 3P 3P", pile: "6Y", theirs: pis, stack: buried}, "play 3G", "stack 3G 3T 3P 3P B2, laid 6Y, stole 1P"},
		{"online, it steals then", position{rules: online, hand: "3G", floor: "3T 3P 3P", pile: "6Y", theirs: pis, stack: buried}, "play 3G", "stack 3G 3T 3P 3P B2, laid 6Y, stole 1P, stole 2P"},

		{"a shake", position{hand: "3G 3T 3P", floor: "8G", pile: "6Y"}, "shake 3T", "shook 3G 3T 3P, laid 3T, laid 6Y"},
		{"a bomb and its blanks", position{hand: "3G 3T 3P", floor: "3P 8G", pile: "6Y 7Y 10Y 8Y", theirHand: "12G", theirs: pis}, "bomb 3G, play 12G, blank", "bomb 3G 3T 3P 3P, laid 6Y, stole 1P, laid 12G, laid 7Y, blank, laid 10Y"},
		{"a bomb that sweeps", position{hand: "3G 3T 3P", floor: "3P 8G", pile: "8Y", theirs: pis}, "bomb 3G", "bomb 3G 3T 3P 3P, took 8G 8Y, sseul, stole 1P, stole 2P"},
		{
			"a fourth card that is drawn is no chongtong, and may shake and then bomb",
			position{hand: "3G 3T 3P B2", floor: "8G", pile: "3P 6Y 7Y 10Y", theirHand: "12G"}, "play B2, shake 3G, play 12G, bomb 3T",
			"bonus B2, drew, shook 3G 3T 3P 3P, laid 3G, laid 6Y, laid 12G, laid 7Y, bomb 3G 3T 3P 3P, laid 10Y",
		},
		{"a shake that flips the fourth is a jjok", position{hand: "3G 3T 3P", floor: "8G", pile: "3P", theirs: pis}, "shake 3G", "shook 3G 3T 3P, jjok 3G 3P, stole 1P"},
		{"a blank may take a stack and sweep", position{floor: "3T 3P 3P", pile: "3G", theirs: pis, stack: own, player: matgo.Player{Blanks: 1}}, "blank", "blank, jappeok 3G 3T 3P 3P, sseul, stole 1P 2P, stole 4P"},
		{"a blank with a pick", position{floor: "1T 1P", pile: "1G", player: matgo.Player{Blanks: 1}}, "blank, pick 1T", "blank, took 1G 1T"},

		{"the last turn steals nothing", position{hand: "3G", pile: "3T", theirs: pis, player: last}, "play 3G", "jjok 3G 3T"},
		{"not even online", position{rules: online, hand: "B2", pile: "3G B3 6Y", theirs: pis, player: last}, "play B2, play 3G", "bonus B2, drew, laid 3G, laid 6Y, bonus B3"},
		{"the last turn has no ppeok", position{hand: "3G", floor: "3P", pile: "B2 3T", player: last}, "play 3G", "took 3G 3P, laid 3T, bonus B2"},
		{"a last jappeok steals nothing", position{hand: "3G", floor: "3T 3P 3P", pile: "6Y", theirs: pis, stack: own, player: last}, "play 3G", "jappeok 3G 3T 3P 3P, laid 6Y"},
		{"the ninth turn still steals", position{hand: "3G", floor: "8G", pile: "3T", theirs: pis, player: matgo.Player{Turns: 8}}, "play 3G", "jjok 3G 3T, stole 1P"},

		{"a first ttadak earns 7", position{hand: "3G", floor: "3P 3P 8G", pile: "3T", carry: 4}, "play 3G", "ttadak 3G 3T 3P 3P, earned 7"},
		{"a second does not", position{hand: "3G", floor: "3P 3P 8G", pile: "3T", player: matgo.Player{Turns: 1}}, "play 3G", "ttadak 3G 3T 3P 3P"},
		{"a ppeok after a plain turn earns nothing", position{hand: "3G", floor: "3P", pile: "3T", player: matgo.Player{Turns: 1}}, "play 3G", "ppeok 3G 3T 3P"},
		{"nor does one after a broken run", position{hand: "3G", floor: "3P", pile: "3T", player: matgo.Player{Turns: 2, Ppeoks: 1}}, "play 3G", "ppeok 3G 3T 3P"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := play(t, c.game(t), c.moves); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestEndings(t *testing.T) {
	const rival = "11G pi:8"
	eight := "1G 3G 8G 2Y 4Y 8Y"
	for _, c := range []struct {
		name string
		position
		moves  string
		phase  matgo.Phase
		ending matgo.Ending
		gain   int
	}{
		{"six points play on", position{hand: "6Y", pile: "7Y", mine: "1G 3G 8G 1T 2T 3T"}, "play 6Y", matgo.Playing, "", 0},
		{"seven bring a choice", position{hand: "6Y", pile: "7Y", mine: seven}, "play 6Y", matgo.Deciding, "", 0},
		{"the cup helps to seven", position{hand: "6Y", pile: "7Y", mine: "9Y pi:14"}, "play 6Y", matgo.Deciding, "", 0},
		{"only on your own turn", position{hand: "6Y", pile: "7Y", theirs: seven}, "play 6Y", matgo.Playing, "", 0},
		{"a stop", position{hand: "6Y", pile: "7Y", mine: seven, theirs: rival, carry: 2}, "play 6Y, stop", matgo.Over, matgo.Stopped, 14},
		{
			"after a go, equal points are not enough",
			position{hand: "6Y 5Y", theirHand: "12G", pile: "7Y 10Y 9T", mine: seven}, "play 6Y, go, play 12G, play 5Y", matgo.Playing, "", 0,
		},
		{
			"after a go, one more point is",
			position{hand: "6Y 10P", theirHand: "12G", pile: "7Y 10Y 9T", mine: seven, theirs: rival},
			"play 6Y, go, play 12G, play 10P, stop", matgo.Over, matgo.Stopped, 9,
		},
		{
			"gobak",
			position{hand: "6Y", theirHand: "12G", pile: "7Y 10Y", mine: seven, theirs: "2Y 4Y 8Y 6T 9T 10T"},
			"play 6Y, go, play 12G, stop", matgo.Over, matgo.Stopped, -16,
		},
		{
			"after a go, winning back a stolen pi is not enough",
			position{hand: "6Y 10P", theirHand: "12G", floor: "10Y", pile: "7Y 12Y 9T", mine: seven}, "play 6Y, go, play 12G, play 10P", matgo.Playing, "", 0,
		},
		{"a shake doubles", position{hand: "6Y 6T 6P", pile: "7Y", mine: eight, theirs: rival}, "shake 6Y, stop", matgo.Over, matgo.Stopped, 16},
		{"a bomb doubles", position{hand: "6Y 6T 6P", floor: "6P", pile: "7Y", mine: eight, theirs: rival}, "bomb 6Y, stop", matgo.Over, matgo.Stopped, 16},
		{
			"the loser's shake does not",
			position{hand: "6Y", pile: "7Y", mine: eight, theirs: rival, opponent: matgo.Player{Shakes: 1}}, "play 6Y, stop", matgo.Over, matgo.Stopped, 8,
		},
		{
			"the loser keeps a side payment",
			position{hand: "6Y", pile: "7Y", mine: eight, theirs: rival, opponent: matgo.Player{Side: 21}}, "play 6Y, stop", matgo.Over, matgo.Stopped, -13,
		},
		{
			"a choice on the last turn is a stop",
			position{hand: "6Y", pile: "7Y", mine: eight, theirs: rival, player: matgo.Player{Turns: 9}}, "play 6Y", matgo.Over, matgo.Stopped, 8,
		},
		{
			"a go that comes to nothing is a nagari",
			position{hand: "6Y", pile: "6T", mine: eight, player: matgo.Player{Turns: 9, Goes: 1, AtGo: 8}, opponent: matgo.Player{Turns: 10}},
			"play 6Y", matgo.Over, matgo.Nagari, 0,
		},
		{
			"a third ppeok pays 7 and the carry alone",
			position{hand: "6Y", floor: "6P", pile: "6T", mine: eight, carry: 2, player: matgo.Player{Turns: 6, Ppeoks: 2, Shakes: 1}, opponent: matgo.Player{Goes: 1}},
			"play 6Y", matgo.Over, matgo.ThirdPpeok, 14,
		},
		{
			"three ppeoks in a row earn 7, 14 and 21, and win 7",
			position{hand: "1G 2Y 3G", floor: "1P 2P 3P", theirHand: "5Y 6Y", pile: "1T 7Y 2T 8Y 3T"},
			"play 1G, play 5Y, play 2Y, play 6Y, play 3G", matgo.Over, matgo.ThirdPpeok, 49,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := c.game(t)
			events := play(t, g, c.moves)
			if g.Phase != c.phase || g.Result.Ending != c.ending || g.Gain(0) != c.gain {
				t.Errorf("got %s, %q and a gain of %d, want %s, %q and %d\n%s", g.Phase, g.Result.Ending, g.Gain(0), c.phase, c.ending, c.gain, events)
			}
		})
	}
}

func TestIllegalMovesChangeNothing(t *testing.T) {
	p := position{hand: "3G 3T 5Y 5T 5P 6Y 6T 6P", floor: "3P 3P 5P", pile: "7Y", theirHand: "1G"}
	card := flowers.MustCard
	for why, m := range map[string]matgo.Move{
		"the opponent's card":      {Kind: matgo.Play, Card: card("1G")},
		"no card":                  {Kind: matgo.Play, Card: -1},
		"a two-card bomb":          {Kind: matgo.Bomb, Card: card("3G")},
		"a bomb without a target":  {Kind: matgo.Bomb, Card: card("6Y")},
		"a shake onto the floor":   {Kind: matgo.Shake, Card: card("5Y")},
		"a blank without a bomb":   {Kind: matgo.Blank},
		"a pick that is not due":   {Kind: matgo.Pick, Card: card("3P")},
		"a stop without the score": {Kind: matgo.Stop},
		"no move":                  {},
	} {
		g := p.game(t)
		if _, err := g.Play(m); !errors.Is(err, matgo.ErrIllegal) || !reflect.DeepEqual(g, p.game(t)) {
			t.Errorf("%s: error %v, or the game changed", why, err)
		}
	}
}

// stacked returns a deck whose top cards are the named ones, in order.
func stacked(t *testing.T, top string) []flowers.Card {
	t.Helper()
	sets, err := flowers.Parse(strings.Fields(top)...)
	if err != nil {
		t.Fatal(err)
	}
	deck := dealing.Ordered()
	for _, card := range slices.Backward(sets) {
		deck = append(slices.DeleteFunc(deck, card.Has), card.First())
	}
	return deck
}

func TestDealOrder(t *testing.T) {
	d := dealing.New(dealing.Classic, 1, stacked(t,
		"1G B2 2Y 3G  1T 2T 3T 4T 5T  6T 7T 9T 10T 12T  1P 1P 8G 9Y  2P 3P 4P 5P 6P  7P 8P 9P 10P 11P  B3 12G"))
	for step, want := range []string{
		"pile 0, down 0, hand none, other 0",
		"pile 50, down 0, hand none, other 0",
		"pile 46, down 4, hand none, other 0",
		"pile 41, down 4, hand 1T 2T 3T 4T 5T, other 0",
		"pile 36, down 4, hand 1T 2T 3T 4T 5T, other 5",
		"pile 32, down 8, hand 1T 2T 3T 4T 5T, other 5",
		"pile 27, down 8, hand 1T 2T 3T 4T 5T, other 10",
		"pile 22, down 8, hand 1T 2T 3T 4T 5T 7P 8P 9P 10P 11P, other 10",
		"pile 20, down 0, hand 1T 2T 3T 4T 5T 7P 8P 9P 10P 11P, other 10, up [1G 12G 2Y 3G 1P 1P 8G 9Y]",
		"pile 20, down 0, hand 1T 2T 3T 4T 5T 7P 8P 9P 10P 11P, other 10, January 1G 1P 1P, captured [B2 B3 none]",
	} {
		v := d.View(1)
		got := fmt.Sprintf("pile %d, down %d, hand %v, other %d", v.Pile, v.FaceDown, v.Hand, v.OtherHand)
		if v.Slots[0].Full {
			got += fmt.Sprintf(", up %v", v.Slots)
		}
		if v.Groups.All()|v.Captured[0] != 0 {
			got += fmt.Sprintf(", January %v, captured %v", v.Groups[0], v.Captured)
		}
		if v.Step != step || got != want {
			t.Errorf("step %d:\ngot  %s\nwant %s", step, got, want)
		}
		d.Advance()
	}
}

func TestDealtBonusCards(t *testing.T) {
	const top = "1G 2Y 3G B2  1T 2T 3T 4T 5T  6T 7T 9T 10T 12T  B3 1P 8G 9Y"
	for rules, want := range map[dealing.Rules]string{dealing.Classic: "B3 and B2", dealing.Online: "B2 B3 and none"} {
		g := matgo.Start(dealing.New(rules, 0, stacked(t, top)), 1)
		if got := fmt.Sprintf("%v and %v", g.Captured[0], g.Captured[1]); got != want {
			t.Errorf("%s: the leader and the follower got %s, want %s", rules, got, want)
		}
	}
}

func TestChongtong(t *testing.T) {
	const (
		mixedFloor, march    = "1G 2Y 8G 9Y ", "3G 3T 3P 3P "
		mixedLead, may       = "1T 2T 4T 6T 7T ", "5Y 5T 5P 5P 1T "
		mixedFollow, october = "9T 10T 12T 12G 11G ", "10Y 10T 10P 10P 9T "
		rest                 = "4Y 6Y 7Y 12Y  1P 2P 4P 6P 7P  1P 2P 4P 6P 7P"
	)
	for _, c := range []struct {
		top  string
		want matgo.Result
	}{
		{mixedFloor + mixedLead + mixedFollow, matgo.Result{}},
		{mixedFloor + may + mixedFollow, matgo.Result{Ending: matgo.Chongtong, Payout: 40, Fours: flowers.OfMonth(5)}},
		{mixedFloor + mixedLead + october, matgo.Result{Ending: matgo.Chongtong, Winner: 1, Payout: 40, Fours: flowers.OfMonth(10)}},
		{mixedFloor + may + october, matgo.Result{Ending: matgo.Redeal, Fours: flowers.OfMonth(5) | flowers.OfMonth(10)}},
		{march + may + mixedFollow, matgo.Result{Ending: matgo.Redeal, Fours: flowers.OfMonth(3) | flowers.OfMonth(5)}},
	} {
		g := matgo.Start(dealing.New(dealing.Classic, 0, stacked(t, c.top+rest)), 4)
		if g.Result != c.want {
			t.Errorf("%s:\ngot  %+v\nwant %+v", c.top, g.Result, c.want)
		}
	}
}

func TestStanding(t *testing.T) {
	s := matgo.NewMatch(dealing.Classic, seeded(1)).Standing
	nagari := matgo.Result{Ending: matgo.Nagari}
	for i, c := range []struct {
		result matgo.Result
		want   string
	}{
		{matgo.Result{Ending: matgo.Redeal}, "{0 1 [0 0]}"},
		{matgo.Result{Ending: matgo.Stopped, Winner: 1, Payout: 9}, "{1 1 [-9 9]}"},
		{nagari, "{1 2 [-9 9]}"},
		{nagari, "{1 4 [-9 9]}"},
		{nagari, "{1 8 [-9 9]}"},
		{nagari, "{1 8 [-9 9]}"},
		{matgo.Result{Ending: matgo.Chongtong, Payout: 80}, "{0 1 [71 -71]}"},
	} {
		if s.Record(c.result); fmt.Sprint(s) != c.want {
			t.Fatalf("after round %d, leader, carry and balance are %v, want %s", i+1, s, c.want)
		}
	}
}
