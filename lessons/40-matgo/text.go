// Given: the game in lines of text.

package matgo

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	ask "hanpan/lessons/10-ask"
	flowers "hanpan/lessons/34-flowers"
	dealing "hanpan/lessons/36-dealing"
	scoring "hanpan/lessons/38-scoring"
)

// The seats of a game against the computer.
const (
	You      dealing.Seat = 0
	Computer dealing.Seat = 1
)

var names = [2]string{You: "You", Computer: "Computer"}

const legend = `A card is its month and kind: G gwang, Y yeol, T tti, P pi, S two pi.
B2 and B3 are bonus cards. Cards of the same month match, and 7 points win.
Type a move's number or its words, ? for this help, or q to quit.
`

// PlayText plays a match between a person and a bot, until the person quits
// or the input ends.
func PlayText(in io.Reader, out io.Writer, m *Match, bot Bot) error {
	c := console{in: bufio.NewReader(in), out: out, match: m}
	fmt.Fprintf(out, "Matgo (맞고), %s rules.\n%s", m.Rules, legend)
	err := c.rounds(bot)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	fmt.Fprintf(out, "\nRounds finished: %d. Your balance: %+d.\n", m.Rounds, m.Balance[You])
	return nil
}

type console struct {
	in    *bufio.Reader
	out   io.Writer
	match *Match
}

func (c console) rounds(bot Bot) error {
	m := c.match
	for {
		fmt.Fprintf(c.out, "\n=== New deal. Leader: %s. Carry: x%d. ===\n", names[m.Leader], m.Carry)
		c.showDeal()
		for seat, bonuses := range m.Game.Captured {
			if bonuses != 0 {
				fmt.Fprintf(c.out, "%s got %v from the floor.\n", names[seat], bonuses)
			}
		}
		for m.Stage == Running {
			if err := c.move(bot); err != nil {
				return err
			}
		}
		c.showResult()
		if m.Game.Result.Ending == Redeal {
			continue
		}
		if again, err := ask.YesNo(c.in, c.out, "Another round? (y/n) "); !again {
			return err
		}
	}
}

// showDeal deals a round, with a line for each step.
func (c console) showDeal() {
	m := c.match
	var before dealing.View
	for m.Advance(); m.Stage == Dealing; m.Advance() {
		now := m.Deal.View(You)
		if now.Step >= dealing.PileStep {
			fmt.Fprintf(c.out, "  Step %d, pile %d: %s.\n", now.Step, now.Pile, c.stepWords(before, now))
		}
		before = now
	}
}

// stepWords says what a step of the deal did. It has only the person's views,
// so it cannot give a hidden card away.
func (console) stepWords(before, now dealing.View) string {
	switch {
	case now.Step == dealing.PileStep:
		return "the shuffled pile is put on the table"
	case now.Step == dealing.TurnUpStep:
		return fmt.Sprintf("the floor is turned up: %v", now.Slots)
	case now.Step == dealing.LastStep:
		return "the floor is grouped by month"
	case now.Hand != before.Hand:
		return fmt.Sprintf("five to you: %v", now.Hand&^before.Hand)
	case now.OtherHand != before.OtherHand:
		return "five to the computer"
	}
	return "four to the floor, face down"
}

// move lets the seat on turn move, whoever sits there.
func (c console) move(bot Bot) error {
	v := c.match.Game.View(c.match.Game.Turn)
	if len(v.Legal()) == 0 {
		return errors.New("the seat on turn has no move: look at Moves and View")
	}
	var move Move
	var err error
	if v.Seat == Computer {
		move = bot(v)
	} else if move, err = c.ask(v); err != nil {
		return err
	}
	events, err := c.match.Play(move)
	for _, e := range events {
		call := ""
		if name, hangul := e.Call(); name != "" {
			call = fmt.Sprintf("%s (%s)! ", name, hangul)
		}
		fmt.Fprintf(c.out, "  %s%s %s.\n", call, names[e.Seat], e.Words())
	}
	return err
}

// ask returns the person's move. Quitting counts as the end of the input.
func (c console) ask(v View) (Move, error) {
	// Two single pi of a month would be the same line twice.
	moves := slices.CompactFunc(sorted(v.Legal()), func(a, b Move) bool { return a.String() == b.String() })
	c.showPosition(v)
	for i, m := range moves {
		fmt.Fprintln(c.out, strings.TrimRight(fmt.Sprintf("  %2d) %-10v %s", i+1, m, note(v, m)), " "))
	}
	for {
		answer, err := ask.Line(c.in, c.out, "Your move: ")
		if err != nil {
			return Move{}, err
		}
		answer = strings.Join(strings.Fields(answer), " ")
		for i, m := range moves {
			words := strings.ToLower(m.String())
			if answer == strconv.Itoa(i+1) || slices.Contains([]string{answer, "play " + answer, "pick " + answer}, words) {
				return m, nil
			}
		}
		switch answer {
		case "q", "quit":
			return Move{}, io.EOF
		case "?", "help":
			fmt.Fprint(c.out, legend)
		default:
			fmt.Fprintf(c.out, "Please type a number from 1 to %d, or words such as %q. q quits.\n", len(moves), moves[0])
		}
	}
}

// sorted puts the moves in the order of a menu: by kind, and then by card.
func sorted(moves []Move) []Move {
	kinds := []MoveKind{Play, Shake, Bomb, Blank, Pick, Go, Stop}
	place := func(m Move) int { return slices.Index(kinds, m.Kind)*flowers.DeckSize + int(m.Card) }
	slices.SortFunc(moves, func(a, b Move) int { return place(a) - place(b) })
	return moves
}

// note says what a move is good for.
func note(v View, m Move) string {
	switch {
	case m.Kind == Stop:
		bill, _ := v.Bill(v.Seat)
		return fmt.Sprintf("win %d now", bill.Payout())
	case m.Kind == Go:
		return "play on for more, and pay double if you lose"
	case m.Kind == Blank:
		return "only flip the pile"
	case m.Kind == Shake:
		return "show the month's cards, and win double"
	case m.Kind == Bomb:
		return "play all three, take " + v.Matches(m.Card).String() + ", and win double"
	case m.Kind == Pick:
		return ""
	case flowers.Bonuses.Has(m.Card):
		return "keep it, draw a card and play again"
	case v.Matches(m.Card) != 0:
		return "matches " + v.Matches(m.Card).String()
	}
	return ""
}

func (c console) showPosition(v View) {
	if v.Phase == Picking {
		fmt.Fprintln(c.out, "Two floor cards match. Which do you take?")
		return
	}
	fmt.Fprintln(c.out)
	c.showSeat(v, Computer)
	c.showSeat(v, You)
	var groups []string
	for i, stack := range v.Stacks {
		group := v.Floor&flowers.OfMonth(i+1) | stack.Buried
		switch {
		case stack.Made:
			groups = append(groups, fmt.Sprintf("[%v: ppeok by %s]", group, names[stack.Maker]))
		case group != 0:
			groups = append(groups, fmt.Sprintf("[%v]", group))
		}
	}
	if groups == nil {
		groups = []string{"empty"}
	}
	fmt.Fprintf(c.out, "Floor: %s\nHand:  %v\n", strings.Join(groups, " "), v.Hand)
	fmt.Fprintf(c.out, "Turns left: %d. Pile: %d.\n", TurnsEach-v.Players[You].Turns, v.Pile)
}

func (c console) showSeat(v View, seat dealing.Seat) {
	captured, player := v.Captured[seat], v.Players[seat]
	score := scoring.Best(captured)
	fmt.Fprintf(c.out, "%s: points %d", names[seat], score.Base())
	for _, count := range []struct {
		name string
		n    int
	}{
		{"goes", player.Goes}, {"shakes", player.Shakes}, {"bombs", player.Bombs},
		{"blanks", player.Blanks}, {"ppeoks", player.Ppeoks},
	} {
		if count.n > 0 {
			fmt.Fprintf(c.out, ", %s %d", count.name, count.n)
		}
	}
	fmt.Fprintln(c.out)

	yeols, pis := captured&flowers.Yeols, captured&flowers.Pis
	if score.CupAsPi {
		yeols, pis = yeols.Without(flowers.Cup), pis.With(flowers.Cup)
	}
	row := func(kind string, count int, cards flowers.Set) {
		if cards != 0 {
			fmt.Fprintf(c.out, "  %-5s %2d: %v\n", kind, count, cards)
		}
	}
	row("gwang", score.Gwangs, captured&flowers.Gwangs)
	row("yeol", score.Yeols, yeols)
	row("tti", score.Ttis, captured&flowers.Ttis)
	row("pi", score.PiWorth, pis)
	row("shown", player.Shown.Len(), player.Shown)
}

func (c console) showResult() {
	result := c.match.Game.Result
	fmt.Fprintf(c.out, "\n%s\n", result.Words(names))
	for _, line := range result.Lines() {
		fmt.Fprintf(c.out, "%8s  %s\n", line.Amount, line.Name)
	}
	fmt.Fprintf(c.out, "Your balance: %+d.\n", c.match.Balance[You])
}
