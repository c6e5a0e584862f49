package blackjack

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	decks "hanpan/solutions/08-decks"
	ask "hanpan/solutions/10-ask"
	twentyone "hanpan/solutions/11-twentyone"
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
	duel "hanpan/solutions/14-duel"
	payout "hanpan/solutions/16-payout"
	casino "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
)

// Explanation is a hand's total, and the move to make with it.
type Explanation struct {
	Total int  `json:"total"`
	Soft  bool `json:"soft"`
	Bust  bool `json:"bust"`
	// Action is "stand" for a hand that has bust, since it takes no more cards.
	Action string `json:"action"`

	lines []lang.Message
}

// Words shows the working.
func (e Explanation) Words() string {
	return lang.Join("\n", e.lines...).String() + "\n"
}

// Explain counts a hand. Its action is basic strategy's under the casino
// rules, and the computer's under the other two.
func (Referee) Explain(s games.Setup, q games.Question) (games.Report, error) {
	names := fields(strings.Join(q.Args, " "))
	if len(names) < 2 {
		example := `"AS 6D" --up 10C`
		switch s.Rules {
		case simpleRules:
			example = `--rules simple "10 4"`
		case duelRules:
			example = `--rules duel "AS 6D"`
		}
		return nil, lang.Error("a hand has at least two cards, as in: hanpan explain blackjack {example}", example)
	}
	if len(q.Args) > 1 && len(names) > len(q.Args) {
		return nil, lang.Error("blackjack explains one hand at a time: put all its cards in one pair of quotes")
	}
	if q.Up != "" && (s.Rules == simpleRules || s.Rules == duelRules) {
		return nil, lang.Error("the {rules} rules have no upcard: leave out --up, or use --rules casino", s.Rules)
	}
	if s.Rules == simpleRules {
		return explainSimple(names)
	}
	hand, err := parseCards(names)
	if err != nil {
		return nil, err
	}
	if s.Rules == duelRules {
		return explainDuel(hand)
	}
	return explainCasino(s, hand, fields(q.Up))
}

func fields(text string) []string {
	return strings.Fields(strings.ReplaceAll(ask.Narrow(text), ",", " "))
}

func parseCards(names []string) ([]cards.Card, error) {
	hand, err := cards.ParseHand(strings.Join(names, " "))
	if err != nil {
		return nil, lang.Error("{err:w}: write a rank (A, 2 to 10, J, Q, K) and then a suit (S, C, H, D), as in AS or 10D", Reword(err))
	}
	return hand, nil
}

func explainSimple(names []string) (games.Report, error) {
	var hand []int
	for _, name := range names {
		value, err := strconv.Atoi(name)
		inDeck := copies(decks.New(), value)
		if err != nil || inDeck == 0 {
			return nil, lang.Error("{name:q} is not a card: under the simple rules, cards are the values 1 to 11", name)
		}
		if hand = append(hand, value); copies(hand, value) > inDeck {
			return nil, lang.Error("the deck has only {inDeck} cards of value {value}: take one out of the hand", inDeck, value)
		}
	}
	if err := checkReachable(hand, decks.Sum, twentyone.Limit-1); err != nil {
		return nil, err
	}
	e := Explanation{Total: decks.Sum(hand)}
	e.lines = []lang.Message{lang.With("{values} = {total}.", strings.Join(names, " + "), e.Total)}
	return e.byComputer(twentyone.ComputerTakes(hand), "The computer takes a card only under 15, so it would {move}.",
		"That is over 21, so the hand has bust: it loses at once."), nil
}

func explainDuel(hand []cards.Card) (games.Report, error) {
	if err := checkCopies(hand, 1); err != nil {
		return nil, err
	}
	if err := checkReachable(hand, total, totals.Limit); err != nil {
		return nil, err
	}
	return count(hand).byComputer(duel.Computer(false)(hand, nil), "The plain computer draws only on 16 or less, so it would {move}.",
		"That is over 21, so the hand has bust: it scores 0."), nil
}

func (e Explanation) byComputer(hits bool, rule, ifBust lang.Message) Explanation {
	move := casino.Stand
	if hits {
		move = casino.Hit
	}
	e.Action, e.Bust = move.String(), e.Total > totals.Limit
	if e.Bust {
		e.lines = append(e.lines, ifBust)
	} else {
		e.lines = append(e.lines, lang.With(rule, MoveName(move)))
	}
	return e
}

func explainCasino(s games.Setup, hand []cards.Card, upNames []string) (games.Report, error) {
	up, err := parseCards(upNames)
	if err != nil {
		return nil, fmt.Errorf("--up: %w", err)
	}
	if len(up) != 1 {
		return nil, lang.Error("the advice depends on the dealer's one upcard: give it, as in --up 10C")
	}
	if err := checkCopies(slices.Concat(hand, up), s.Decks); err != nil {
		return nil, err
	}
	if err := checkReachable(hand, total, totals.Limit-1); err != nil {
		return nil, err
	}
	e := count(hand)
	e.Action = casino.Stand.String()
	switch {
	case e.Total > totals.Limit:
		e.Bust = true
		e.lines = append(e.lines, "That is over 21, so the hand has bust: it loses, whatever the dealer holds.")
	case payout.IsNatural(hand, false):
		e.lines = append(e.lines, "21 in two cards is a natural. It stands, and wins unless the dealer has one too.")
	default:
		e.advise(s, hand, up[0])
	}
	return e, nil
}

// advise reads the chart for a player with one hand and plenty of chips.
func (e *Explanation) advise(s games.Setup, hand []cards.Card, up cards.Card) {
	fresh := len(hand) == 2
	turn := casino.Turn{
		Cards: hand, Up: up, CanDouble: fresh, CanSurrender: fresh && s.Surrender,
		CanSplit: casino.CheckSplit(casino.Hand{Cards: hand, Bet: payout.Chip}, 1, casino.Bankroll) == nil,
	}
	chart, cell := strategy.Basic(s.H17), strategy.CellOf(turn)
	move, first := chart.Decide(turn), chart[cell].First
	row := kindOfTotal(cell.Value, cell.Kind == strategy.Soft)
	advice := lang.With("For {total} against {up}, basic strategy says: {move}.", row, up.Rank(), MoveName(first))
	if cell.Kind == strategy.Pair {
		advice = lang.With("For a pair, {first} {second}, against {up}, basic strategy says: {move}.", hand[0].Rank(), hand[1].Rank(), up.Rank(), MoveName(first))
	}
	e.lines = append(e.lines, advice)
	switch {
	case move == first:
	case fresh:
		e.lines = append(e.lines, lang.With("This table has no surrender (--surrender adds it), so: {move}.", MoveName(move)))
	default:
		e.lines = append(e.lines, lang.With("That is allowed only on the first two cards, so: {move}.", MoveName(move)))
	}
	if s.Decks < 4 {
		e.lines = append(e.lines, "The chart is made for four to eight decks. With fewer, some close decisions differ.")
	}
	e.Action = move.String()
}

// count starts an explanation with the sum of the cards.
func count(hand []cards.Card) Explanation {
	var e Explanation
	e.Total, e.Soft = totals.Total(hand)
	values := make([]string, len(hand))
	for i, card := range hand {
		values[i] = strconv.Itoa(card.Value())
	}
	ace := slices.Index(values, "1")
	if e.Soft {
		values[ace] = "11"
	}
	e.lines = []lang.Message{lang.With("{cards}: {values} = {total}.", cards.Names(hand), strings.Join(values, " + "), kindOfTotal(e.Total, e.Soft))}
	if ace >= 0 && !e.Soft {
		e.lines = append(e.lines, "An ace counts 1 here, since 11 would be too much.")
	}
	return e
}

func kindOfTotal(total int, soft bool) lang.Message {
	if soft {
		return lang.With("soft {total}", total)
	}
	return lang.With("hard {total}", total)
}

func total(hand []cards.Card) int {
	sum, _ := totals.Total(hand)
	return sum
}

func copies[T comparable](pile []T, card T) int {
	n := 0
	for _, other := range pile {
		if other == card {
			n++
		}
	}
	return n
}

func checkCopies(seen []cards.Card, decks int) error {
	for _, card := range seen {
		if n := copies(seen, card); n > decks {
			return lang.Error("{card} comes {times} times, but the game has only {decks}: change a suit", card, n, deckCount(decks))
		}
	}
	return nil
}

// checkReachable refuses a hand that must have ended before its last card,
// in whatever order the cards came. highest is the most that can still draw.
func checkReachable[T comparable](hand []T, sum func([]T) int, highest int) error {
	for i := range hand {
		if len(hand) == 2 || sum(slices.Concat(hand[:i], hand[i+1:])) <= highest {
			return nil
		}
	}
	return lang.Error("this hand cannot be dealt: whichever card came last, the others already made {highest} or more, which ends a hand; take a card out", highest+1)
}
