package blackjack

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	cards "hanpan/solutions/12-cards"
	payout "hanpan/solutions/16-payout"
	casino "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
)

// told lists events, each with the fields that its kind sets.
func told(events []casino.Event) string {
	var words []string
	for _, e := range events {
		words = append(words, map[casino.EventKind]string{
			casino.Shuffled:      "shuffle",
			casino.PlayerCard:    fmt.Sprint(e.Card, " to ", e.Hand),
			casino.DealerCard:    fmt.Sprint("dealer ", e.Card),
			casino.HoleDealt:     "hole",
			casino.Peeked:        "peek",
			casino.InsurancePaid: fmt.Sprint("insurance ", e.Net),
			casino.Moved:         fmt.Sprint(e.Move, " on ", e.Hand),
			casino.HoleShown:     fmt.Sprint("shows ", e.Card),
			casino.HandPaid:      fmt.Sprint(e.Hand, " ", e.Outcome, " ", e.Net),
		}[e.Kind])
	}
	return strings.Join(words, ", ")
}

// A screen shows a round by its events alone.
func TestEventsTellTheRoundInOrder(t *testing.T) {
	for _, c := range []struct{ name, shoe, moves, want string }{
		{"no peek under a nine, and the hole card shows before the dealer draws", "KS 9D 8S 2D 6H", "stand",
			"KS to 0, dealer 9D, 8S to 0, hole, stand on 0, shows 2D, dealer 6H, 0 win 4"},
		{"a peek under a ten", "KS QD 8S AD", "",
			"KS to 0, dealer QD, 8S to 0, hole, peek, shows AD, 0 lose -4"},
		{"insurance comes before the peek under an ace", "KS AD 8S KD", "insure",
			"KS to 0, dealer AD, 8S to 0, hole, insure on 0, peek, insurance 4, shows KD, 0 lose -4"},
		{"each split hand has its own cards and pay", "8S 9D 8H 8D 3C KC 9C", "split double stand",
			"8S to 0, dealer 9D, 8H to 0, hole, split on 0, 3C to 0, double on 0, KC to 0, 9C to 1, stand on 1, shows 8D, 0 win 8, 1 push 0"},
	} {
		if got := told(playRoundOf(t, stacked(casino.Rules{}, 100*chip, c.shoe), 4*chip, c.moves)); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestARoundAfterAutoPlayHasItsEvents(t *testing.T) {
	g := stacked(casino.Rules{}, 100*chip, "KS 9D QS 8D 2S 3S 4S 5S")
	if _, err := g.AutoPlay(chip, strategy.Mimic{}); err != nil {
		t.Fatal(err)
	}
	if got, want := told(playRoundOf(t, g, chip, "")), "2S to 0, dealer 3S, 4S to 0, hole"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestViewsOfARound(t *testing.T) {
	g := stacked(casino.Rules{}, 100*chip, "5S AD 6S 8D KH")
	playRoundOf(t, g, chip, "")
	if legal := g.Legal(); !slices.Equal(legal, []casino.Move{casino.Insure, casino.Decline}) {
		t.Errorf("against an ace, %v is legal; want insure and decline", legal)
	}
	if v := g.OpenView(); cards.Names(v.Dealer) != "AD 8D" || v.HoleHidden {
		t.Errorf("an audience sees %+v, want both of the dealer's cards", v)
	}
	g.View().Hands[0].Cards[0] = cards.New(cards.Ace, cards.Clubs)
	for _, move := range []casino.Move{casino.Decline, casino.Double} {
		if _, err := g.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	if hand := g.View().Hands[0]; cards.Names(hand.Cards) != "5S 6S KH" || !hand.Doubled {
		t.Errorf("the hand is %+v, want 5S 6S KH, doubled, whatever is done to a view", hand)
	}
}

func TestTheLastChipCanBeBet(t *testing.T) {
	g := stacked(casino.Rules{}, chip, "KS 9D 7S KD")
	if g.View().Broke() {
		t.Error("a player with one chip is broke")
	}
	if playRoundOf(t, g, chip, ""); g.View().Broke() {
		t.Error("a player whose last chip is in play is broke")
	}
	if _, err := g.Play(casino.Stand); err != nil || !g.View().Broke() {
		t.Errorf("a player who lost the last chip is not broke: %v", err)
	}
}

func TestTheStandardTable(t *testing.T) {
	if casino.Decks != 6 || casino.Bankroll.String() != "100" {
		t.Errorf("the table has %d decks and gives %v chips, want 6 and 100", casino.Decks, casino.Bankroll)
	}
}

func TestNamesAtTheEndsOfTheirRanges(t *testing.T) {
	for want, value := range map[string]fmt.Stringer{
		"Suit(-1)": cards.Spades - 1, "Suit(4)": cards.Diamonds + 1,
		"Outcome(-1)": payout.Open - 1, "open": payout.Open, "Outcome(7)": payout.Natural + 1,
		"unknown(-1)": casino.Hit - 1, "unknown(7)": casino.Decline + 1,
	} {
		if got := value.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAMisspeltExampleIsNoHand(t *testing.T) {
	defer func() { _ = recover() }()
	t.Errorf("got %v, want a panic", cards.MustHand("AS 1D"))
}
