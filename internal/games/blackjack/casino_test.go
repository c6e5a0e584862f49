package blackjack

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	cards "hanpan/solutions/12-cards"
	shoe "hanpan/solutions/15-shoe"
	payout "hanpan/solutions/16-payout"
	casino "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
)

const chip = payout.Chip

// stacked seats a player at a shoe that deals: player, upcard, player, hole card, draws.
func stacked(rules casino.Rules, chips payout.Money, names string) *casino.Game {
	return casino.New(rules, &casino.Stack{Cards: cards.MustHand(names)}, chips)
}

func moveNamed(t *testing.T, name string) casino.Move {
	t.Helper()
	for m := casino.Hit; m <= casino.Decline; m++ {
		if m.String() == name {
			return m
		}
	}
	t.Fatalf("no move is called %q", name)
	return 0
}

func playRoundOf(t *testing.T, g *casino.Game, bet payout.Money, moves string) []casino.Event {
	t.Helper()
	events, err := g.Deal(bet)
	if err != nil {
		t.Fatal(err)
	}
	for name := range strings.FieldsSeq(moves) {
		more, err := g.Play(moveNamed(t, name))
		if err != nil {
			t.Fatal(err)
		}
		events = append(events, more...)
	}
	return events
}

// TestStackedRounds bets 5 of 100 chips. Each shoe holds exactly the cards
// that the round must take.
func TestStackedRounds(t *testing.T) {
	h17, late, sixFive := casino.Rules{H17: true}, casino.Rules{Surrender: true}, casino.Rules{SixFive: true}
	var standard casino.Rules
	for _, c := range []struct {
		name                        string
		rules                       casino.Rules
		shoe, moves, hands, balance string
	}{
		{"a win pays 1:1, and the stake is taken once", standard, "KS 9D QS 8D", "stand", "KS QS win", "105"},
		{"a loss costs the stake once", standard, "KS 9D 7S KD", "stand", "KS 7S lose", "95"},
		{"a push returns the bet", standard, "KS 9D 9S KD", "stand", "KS 9S push", "100"},
		{"a natural pays 3:2 exactly, and the dealer does not draw", standard, "AS 6D KS 5D", "", "AS KS natural", "107.5"},
		{"a natural pays 6:5 where that is set", sixFive, "AS 6D KS 5D", "", "AS KS natural", "106"},
		{"two naturals push", standard, "AS KD KS AD", "", "AS KS push", "100"},
		{"the peek under a ten takes the first bet only", standard, "8S KD 8H AD", "", "8S 8H lose", "95"},
		{"the peek comes before a surrender", late, "KS KD 6H AD", "", "KS 6H lose", "95"},
		{"a bust loses, and the dealer does not draw", standard, "KS 6D 6S KD 6H", "hit", "KS 6S 6H bust", "95"},
		{"the dealer busts", standard, "KS 6D 2S KD 6H", "stand", "KS 2S win", "105"},
		{"21 stands by itself, and a dealer's 21 pushes it", standard, "5S 6D 6S KD KH 5H", "hit", "5S 6S KH push", "100"},
		{"a soft 21 stands by itself", standard, "AS 9D 5S 9H 5H", "hit", "AS 5S 5H win", "105"},
		{"the dealer stands on soft 17", standard, "KS 6D 8S AD", "stand", "KS 8S win", "105"},
		{"the dealer hits soft 17 where that is set", h17, "KS 6D 8S AD 2H", "stand", "KS 8S lose", "95"},
		{"the dealer stands on a hard 17 that holds an ace", h17, "KS 6D 8S AD KH", "stand", "KS 8S win", "105"},
		{"a double takes exactly one card", standard, "5S 9D 4S 8D 2H", "double", "5S 4S 2H lose", "90"},
		{"any two cards may double", standard, "KS 9D 8S 8D 2H", "double", "KS 8S 2H win", "110"},
		{"a double can bust", standard, "KS 6D 2S 8D KH", "double", "KS 2S KH bust", "90"},
		{"a doubled push returns both bets", standard, "5S 9D 6S 8D 6H", "double", "5S 6S 6H push", "100"},
		{"a split hand gets its card when its turn comes", standard, "8S 9D 8H 8D 2C 9C KC", "split hit stand stand", "8S 2C 9C win, 8H KC win", "110"},
		{"a split hand may double", standard, "8S 9D 8H 8D 3C KC 9C", "split double stand", "8S 3C KC win, 8H 9C push", "110"},
		{"the second hand is played after the first makes 21", standard, "KS 9D 10H 8D AC 5C 4C", "split hit stand", "KS AC win, 10H 5C 4C win", "110"},
		{"split aces get one card each, and 21 is no natural", standard, "AS 9D AH 8D KC 5C", "split", "AS KC win, AH 5C lose", "100"},
		{"aces are split only once", standard, "AS 9D AH 8D AC AD", "split", "AS AC lose, AH AD lose", "90"},
		{"a split 21 pushes the dealer's 21", standard, "AS 9D AH 5D KC QC 7C", "split", "AS KC push, AH QC push", "100"},
		{"a bust loses even if the dealer busts", standard, "8S 6D 8H KD 7C KC 9C QC", "split hit stand", "8S 7C KC bust, 8H 9C win", "100"},
		{"the dealer does not draw when every split hand has bust", standard, "8S 6D 8H KD 7C KC 6C QC", "split hit hit", "8S 7C KC bust, 8H 6C QC bust", "90"},
		{"a new hand lies beside the one that was split", standard, "8S 9D 8H 9H 8C KC 8D 9C QC AC", "split split stand split stand stand stand",
			"8S KC push, 8C 9C lose, 8D QC push, 8H AC win", "100"},
		{"insurance pays 2:1", standard, "KS AD 9S KD", "insure", "KS 9S lose", "100"},
		{"declined insurance pays nothing", standard, "KS AD 9S KD", "decline", "KS 9S lose", "95"},
		{"lost insurance costs half the bet, and play goes on", standard, "KS AD 9S 7D", "insure stand", "KS 9S win", "102.5"},
		{"an insured natural gains the bet against a natural", standard, "AS AD KS KD", "insure", "AS KS push", "105"},
		{"an insured natural gains the bet against anything else", standard, "AS AD KS 5D", "insure", "AS KS natural", "105"},
		{"a surrender returns half, and the dealer does not draw", late, "KS KD 6S 5D", "surrender", "KS 6S surrendered", "97.5"},
		{"a surrender may follow lost insurance", late, "KS AD 6S 5D", "insure surrender", "KS 6S surrendered", "95"},
		{"the longest hand", standard, "AS 9D AS 8D" + strings.Repeat(" AS", 8) + " 2S" + strings.Repeat(" AS", 9), strings.Repeat("hit ", 18),
			strings.Repeat("AS ", 10) + "2S " + strings.Repeat("AS ", 9) + "win", "105"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := stacked(c.rules, 100*chip, c.shoe)
			playRoundOf(t, g, 5*chip, c.moves)
			v := g.View()
			var hands []string
			for _, hand := range v.Hands {
				hands = append(hands, fmt.Sprint(cards.Names(hand.Cards), " ", hand.Outcome))
			}
			if got := strings.Join(hands, ", "); got != c.hands || v.Chips.String() != c.balance {
				t.Errorf("got %s with %v chips, want %s with %s", got, v.Chips, c.hands, c.balance)
			}
			if v.Phase != casino.Betting || v.Left != 0 || v.HoleHidden || v.Net != v.Chips-100*chip {
				t.Errorf("the round did not end cleanly: %+v", v)
			}
		})
	}
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	for _, c := range []struct {
		name                 string
		surrender            bool
		chips                payout.Money
		shoe, moves, refused string
		want                 error
	}{
		{"a split of three cards", false, 1000, "2S 9D 2H 8D 2C", "hit", "split", casino.ErrNotTwoCards},
		{"a split of unequal values", false, 1000, "9S 9D 10H 8D", "", "split", casino.ErrNotPair},
		{"a fifth hand", false, 1000, "8S 9D 8H 9H 8C 8D 8S", "split split split", "split", casino.ErrTooManyHands},
		{"a split without the chips", false, 99, "8S 9D 8H 8D", "", "split", casino.ErrNoChips},
		{"a double without the chips", false, 99, "5S 9D 6H 8D", "", "double", casino.ErrNoChips},
		{"a double with chips that a split took", false, 100, "8S 9D 8H 8D 3C", "split", "double", casino.ErrNoChips},
		{"a double with chips that insurance took", false, 100, "5S AD 6H 8D", "insure", "double", casino.ErrNoChips},
		{"a double of three cards", false, 1000, "2S 9D 3H 8D 6C", "hit", "double", casino.ErrNotTwoCards},
		{"a double of split aces", false, 1000, "AS 9D AH 8D 5C 6C", "split", "double", casino.ErrNotNow},
		{"insurance without the chips", false, 74, "5S AD 6H 8D", "", "insure", casino.ErrNotNow},
		{"insurance against a ten", false, 1000, "5S KD 6H 8D", "", "insure", casino.ErrNotNow},
		{"insurance twice", false, 1000, "5S AD 6H 8D", "insure", "insure", casino.ErrNotNow},
		{"a hit before the answer on insurance", false, 75, "5S AD 6H 8D", "", "hit", casino.ErrNotNow},
		{"a surrender that is not offered", false, 1000, "KS 9D 6H 8D", "", "surrender", casino.ErrNotOffered},
		{"a surrender before the peek", true, 1000, "KS AD 6H 8D", "", "surrender", casino.ErrNotNow},
		{"a surrender after a hit", true, 1000, "KS 9D 2H 8D 4C", "hit", "surrender", casino.ErrNotTwoCards},
		{"a surrender after a split", true, 1000, "8S 9D 8H 8D KC", "split", "surrender", casino.ErrAfterSplit},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := stacked(casino.Rules{Surrender: c.surrender}, c.chips, c.shoe)
			playRoundOf(t, g, 5*chip, c.moves)
			before, move := g.OpenView(), moveNamed(t, c.refused)
			if _, err := g.Play(move); !errors.Is(err, c.want) || slices.Contains(g.Legal(), move) {
				t.Errorf("got %v with %v legal, want %v", err, g.Legal(), c.want)
			}
			if diff := cmp.Diff(before, g.OpenView()); diff != "" {
				t.Errorf("the game changed:\n%s", diff)
			}
		})
	}
}

func TestRefusedBets(t *testing.T) {
	g := stacked(casino.Rules{}, 10*chip, "KS 9D 6H 8D")
	for bet, want := range map[payout.Money]error{11 * chip: casino.ErrNoChips, 0: casino.ErrBadBet, -chip: casino.ErrBadBet, 15: casino.ErrBadBet} {
		if _, err := g.Deal(bet); !errors.Is(err, want) || g.View().Chips != 10*chip || g.View().Left != 4 {
			t.Errorf("Deal(%v) = %v, leaving %+v; want %v and no change", bet, err, g.View(), want)
		}
	}
	playRoundOf(t, g, 5*chip, "")
	if _, err := g.Deal(chip); !errors.Is(err, casino.ErrNotNow) {
		t.Errorf("a second bet in one round: got %v", err)
	}
}

func TestHoleCardLeaksNowhere(t *testing.T) {
	type seen struct {
		View   casino.View
		Events []casino.Event
		Legal  []casino.Move
		Tip    casino.Move
		Text   string
	}
	look := func(up, hole, moves, typed string) seen {
		names := "8S " + up + " 8H " + hole + " 2C 3C"
		g, text := stacked(casino.Rules{}, 100*chip, names), &strings.Builder{}
		events := playRoundOf(t, g, 5*chip, moves)
		if err := casino.Play(stacked(casino.Rules{}, 100*chip, names), strings.NewReader(typed), text, strategy.Basic(false)); err != nil {
			t.Fatal(err)
		}
		return seen{g.View(), events, g.Legal(), strategy.Advise(g.View()), text.String()}
	}
	for _, c := range []struct{ up, hole, other, moves, typed string }{
		{"AD", "KD", "5H", "", "5\n"},
		{"AD", "9D", "5H", "insure split hit", "5\ny\n?\np\nh\n?\n"},
		{"6D", "AD", "KH", "split hit", "5\n?\np\nh\n?\n"},
	} {
		if diff := cmp.Diff(look(c.up, c.hole, c.moves, c.typed), look(c.up, c.other, c.moves, c.typed)); diff != "" {
			t.Errorf("under %s, the player can tell %s from %s:\n%s", c.up, c.hole, c.other, diff)
		}
	}
}

// TestRandomPlay makes random legal moves at one deck, where the shoe can
// run out in mid-round.
func TestRandomPlay(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	g := casino.New(casino.Rules{Surrender: true, H17: true}, shoe.New(1, r), 1e6*chip)
	drawn, ranOut := 0, 0
	for range 20_000 {
		before := g.View()
		events := playRoundOf(t, g, payout.Money(1+r.IntN(9))*chip, "")
		if shuffled := events[0].Kind == casino.Shuffled; shuffled != (drawn >= 39) {
			t.Fatalf("after %d cards, shuffled is %t", drawn, shuffled)
		} else if shuffled {
			drawn = 0
		}
		for legal := g.Legal(); len(legal) > 0; legal = g.Legal() {
			move := legal[r.IntN(len(legal))]
			if slices.Contains(legal, casino.Split) {
				move = casino.Split
			}
			more, err := g.Play(move)
			if err != nil {
				t.Fatal(err)
			}
			events = append(events, more...)
		}
		v, paid := g.View(), payout.Money(0)
		for _, e := range events {
			paid += e.Net
		}
		if v.Chips != before.Chips+paid || v.Net != paid {
			t.Fatalf("the chips went from %v to %v, but %v was paid", before.Chips, v.Chips, paid)
		}
		table := v.Dealer
		for _, hand := range v.Hands {
			table = append(table, hand.Cards...)
		}
		if err := checkCopies(table, 1); err != nil {
			t.Fatal(err)
		}
		if drawn += len(table); drawn > cards.PerDeck {
			ranOut++
		}
	}
	if ranOut == 0 {
		t.Error("the shoe never ran out in mid-round")
	}
}

func TestFreshShoe(t *testing.T) {
	g := casino.New(casino.Rules{FreshShoe: true}, shoe.New(6, rand.New(rand.NewPCG(1, 2))), 100*chip)
	for range 5 {
		if _, err := g.AutoPlay(chip, strategy.Mimic{}); err != nil {
			t.Fatal(err)
		}
		if v := g.View(); v.Left+len(v.Dealer)+len(v.Hands[0].Cards) != 312 {
			t.Fatalf("cards of an earlier round are missing: %+v", v)
		}
	}
}

// TestDealerBusts works out the chances from an endless deck exactly, and
// compares them with the published ones.
func TestDealerBusts(t *testing.T) {
	var busts func(hand []cards.Card) float64
	busts = func(hand []cards.Card) (chance float64) {
		if total(hand) > 21 {
			return 1
		}
		for rank := cards.Ace; rank <= 10 && casino.DealerHits(hand, false); rank++ {
			share := 1.0 / 13
			if rank == 10 {
				share *= 4
			}
			chance += share * busts(append(hand, cards.New(rank, cards.Spades)))
		}
		return chance
	}
	for i, want := range []float64{.1153, .3536, .3739, .3945, .4164, .4232, .2623, .2447, .2284, .2121} {
		if got := busts([]cards.Card{cards.Card(i)}); math.Abs(got-want) > 0.00005 {
			t.Errorf("with %v up the dealer busts %.4f of the time, want %.4f", cards.Card(i), got, want)
		}
	}
}
