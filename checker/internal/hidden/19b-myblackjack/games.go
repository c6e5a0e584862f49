package myblackjack

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/referee"
	cards "hanpan/solutions/12-cards"
)

// game is a session to play: its flags, and what the player types.
type game struct {
	top     []int
	chips   int
	answers []string
}

// stacked returns a game from the names of the cards on top, and the answers.
func stacked(chips int, top, answers string) game {
	g := game{chips: chips, answers: strings.Fields(answers)}
	for _, card := range cards.MustHand(top) {
		g.top = append(g.top, int(card))
	}
	return g
}

func start(t *judge.T, games []game) []*referee.Session {
	setups := make([]referee.Setup, len(games))
	for i, g := range games {
		setups[i].Plan = g.answers
		if g.chips > 0 {
			setups[i].Args = []string{"-chips", strconv.Itoa(g.chips)}
		}
		if g.top != nil {
			setups[i].Args = append(setups[i].Args, "-deck", names(g.top...))
		}
	}
	return referee.Of(id).StartEach(t, setups...)
}

// shuffledRounds returns n practice rounds with no -deck.
func shuffledRounds(n int) []game {
	scripts := [][]string{{"s"}, {"h", "s"}, {"s"}, {"h", "h", "h", "h", "s"}}
	games := make([]game, n)
	for i := range games {
		games[i].answers = scripts[i%len(scripts)]
	}
	return games
}

// rareRounds returns practice rounds that reach each corner of the rules, and then others that are rich in aces.
func rareRounds(r *rand.Rand) []game {
	games := []game{
		stacked(0, "10S 9H 9D 8C", "s"),                                          // 19 against 17
		stacked(0, "9S KH 4D 6C 7H 2S", "h s"),                                   // the dealer draws on 16
		stacked(0, "10S 6H 9D AC", "s"),                                          // and not on soft 17
		stacked(0, "10S 5H 8D AC KD 2C", "s"),                                    // whose ace drops to 1
		stacked(0, "AS KH 6D 7C 9H", "h s"),                                      // as the player's does
		stacked(0, "AS 9H AD 8C AH AC 7S", "h h h s"),                            // four aces make 21
		stacked(0, "KS 6H 6D 9C 6S", "h s"),                                      // a bust at 22
		stacked(0, "10S KH 2D 6C 6S", "s"),                                       // the dealer's bust at 22
		stacked(0, "7S 9H 7D 5C 7H 7C", "h s"),                                   // 21 stands by itself, and can be matched
		stacked(0, "7S 9H 7D 9C 7H", "h s"),                                      // it is no natural
		stacked(0, "AS 9H KD 7C 5S", "s"),                                        // a natural
		stacked(0, "AS AH KD QC", "s"),                                           // two of them
		stacked(0, "5S AH 6D KC 10H", "h s"),                                     // the dealer's, under an ace
		stacked(0, "5S JH 6D AC 10H", "h s"),                                     // and under a ten
		stacked(0, "2S 9H 2D 9C 2H 2C 3S 3D 3H AS AD AC", "h h h h h h h h h s"), // a very long hand
		stacked(0, "KS 2H QD 2C 2S 2D 3S AS 3D AD AH", "s"),                      // and the dealer's
	}
	for _, g := range shuffledRounds(150) {
		order := r.Perm(cards.PerDeck)
		g.top = slices.Clone(order[:6])
		for _, card := range order[6:] {
			if cards.Card(card).Rank() == cards.Ace {
				g.top = slices.Insert(g.top, r.IntN(len(g.top)), card)
			}
		}
		games = append(games, g)
	}
	return games
}

// randomGames returns n games for a few chips, in which the player types a bet and a move by turns.
func randomGames(r *rand.Rand, n int, moves ...string) []game {
	games := make([]game, n)
	for i := range games {
		games[i].chips = 1 + r.IntN(6)
		for range 25 {
			games[i].answers = append(games[i].answers, strconv.Itoa(1+r.IntN(3)), moves[r.IntN(len(moves))])
		}
	}
	return games
}
