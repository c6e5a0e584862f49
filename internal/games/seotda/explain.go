package seotda

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	ask "hanpan/solutions/10-ask"
	hwatu "hanpan/solutions/20-hwatu"
	ranks "hanpan/solutions/21-ranks"
	showdown "hanpan/solutions/22-showdown"
	seotda "hanpan/solutions/25-seotda"
)

// Explanation is the verdict on a showdown.
type Explanation struct {
	Result showdown.Result `json:"result"`
	// Winners are seats from 1: the tied seats in a tie, and none in a replay.
	Winners []int `json:"winners"`
	// Power is the power that decided, if one did.
	Power showdown.Power `json:"power,omitempty"`
	Hands []Holding      `json:"hands"`

	reasons []lang.Message
}

// Holding is one seat's hand.
type Holding struct {
	Cards string `json:"cards"`
	Name  string `json:"name"`
	Score int    `json:"score"`

	name lang.Message
}

// Explain judges one hand for each seat.
func (Referee) Explain(s games.Setup, q games.Question) (games.Report, error) {
	if s.Rules == Simple {
		return explainSimple(q.Args)
	}
	return explainFull(q.Args)
}

func explainFull(args []string) (games.Report, error) {
	words, err := splitHands(args)
	if err != nil {
		return nil, err
	}
	if len(words) < seotda.MinSeats || len(words) > seotda.MaxSeats {
		return nil, lang.Error(`a showdown has {minSeats} to {maxSeats} hands, not {words}; give one for each seat, as in "3G 7Y" "5Y 5T"`, seotda.MinSeats, seotda.MaxSeats, len(words))
	}
	cards, err := parseCards(slices.Concat(words...))
	if err != nil {
		return nil, err
	}

	var e Explanation
	var hands []showdown.Hand
	for pair := range slices.Chunk(cards, 2) {
		h := showdown.Hand(pair)
		hands = append(hands, h)
		e.Hands = append(e.Hands, Holding{h.String(), showdown.Name(h), showdown.Score(h), HandName(h)})
	}
	verdict := showdown.Judge(hands)
	e.Result, e.Power, e.Winners = verdict.Result, verdict.Power, []int{}
	for _, seat := range verdict.Winners {
		e.Winners = append(e.Winners, seat+1)
	}
	top := showdown.Score(showdown.ByScore(hands)[0])
	e.say("The top score is {score}, {rank}.", top, ScoreName(top))
	for i, h := range hands {
		if power := showdown.PowerOf(h); power != showdown.NoPower {
			reason := lang.Message("Seat {seat}'s {power} {does}. That does not decide here.")
			if power == verdict.Power {
				reason = "Seat {seat}'s {power} {does}. That decides."
			}
			e.say(reason, i+1, PowerName(power), PowerText(power))
		}
	}
	switch verdict.Result {
	case showdown.Win:
		e.say("Seat {seat} wins.", e.Winners[0])
	case showdown.Tie:
		e.say("Seats {seats} tie, and play again for the same pot.", joinSeats(e.Winners))
	case showdown.Replay:
		e.say("A replay: everyone gets new cards, and the pot stays.")
	}
	return e, nil
}

func (e *Explanation) say(m lang.Message, values ...any) {
	e.reasons = append(e.reasons, lang.With(m, values...))
}

func explainSimple(args []string) (games.Report, error) {
	words, err := splitHands(args)
	if err != nil {
		return nil, err
	}
	if len(words) != 2 {
		return nil, lang.Error(`the simple game has 2 hands, not {words}; give yours and the computer's, as in "1 2" "5 5"`, len(words))
	}
	months, err := parseMonths(slices.Concat(words...))
	if err != nil {
		return nil, err
	}

	e := Explanation{Result: showdown.Win}
	for pair := range slices.Chunk(months, 2) {
		score := ranks.Score(pair[0], pair[1])
		e.Hands = append(e.Hands, Holding{fmt.Sprint(pair[0], pair[1]), ranks.Name(score), score, ScoreName(score)})
	}
	var tally ranks.Tally
	tally.Add(e.Hands[0].Score, e.Hands[1].Score)
	if tally.Draws > 0 {
		e.Result, e.Winners = showdown.Tie, []int{1, 2}
		e.say("Only the months count. The scores are equal: a draw.")
		return e, nil
	}
	e.Winners = []int{1 + tally.Losses}
	e.say("Only the months count. Seat {seat} wins with the higher score.", e.Winners[0])
	return e, nil
}

// splitHands returns the two words of each hand.
func splitHands(args []string) ([][]string, error) {
	var hands [][]string
	for _, arg := range args {
		words := strings.Fields(strings.ReplaceAll(ask.Narrow(arg), ",", " "))
		if len(words) != 2 {
			return nil, lang.Error(`{arg:q} is not a hand of two cards; put each hand in quotes, with a space between its cards, as in "3G 7Y"`, arg)
		}
		hands = append(hands, words)
	}
	return hands, nil
}

func parseCards(words []string) ([]hwatu.Card, error) {
	var cards []hwatu.Card
	for _, word := range words {
		c, err := hwatu.Parse(word)
		if err != nil {
			return nil, Reword(err)
		}
		cards = append(cards, c)
	}
	if c, twice := hwatu.Repeated(cards); twice {
		return nil, lang.Error("{card} is dealt twice, but the deck has only one; change one of them", c)
	}
	return cards, nil
}

// parseMonths takes bare months as well as cards.
func parseMonths(words []string) ([]int, error) {
	left := map[int]int{}
	for _, c := range hwatu.Deck() {
		left[c.Month]++
	}
	var months []int
	var named []string
	for _, word := range words {
		month, err := strconv.Atoi(word)
		if err != nil {
			named = append(named, word)
			cards, err := parseCards(named)
			if err != nil {
				return nil, err
			}
			month = cards[len(cards)-1].Month
		}
		if n, ok := left[month]; !ok {
			return nil, lang.Error("{word} is not a month of seotda; write 1 to 10", word)
		} else if n == 0 {
			return nil, lang.Error("month {month} is dealt more than twice, but it has only two cards; change one of them", month)
		}
		left[month]--
		months = append(months, month)
	}
	return months, nil
}

func joinSeats(seats []int) lang.Message {
	var words []string
	for _, seat := range seats {
		words = append(words, strconv.Itoa(seat))
	}
	return lang.List(words...)
}

// Words implements games.Report.
func (e Explanation) Words() string {
	var text strings.Builder
	for i, h := range e.Hands {
		fmt.Fprintln(&text, lang.Text("Seat {seat}  {cards:-7s}  scores {score:2d}  {rank}", i+1, h.Cards, h.Score, h.name))
	}
	return text.String() + "\n" + lang.Join("\n", e.reasons...).String() + "\n"
}
