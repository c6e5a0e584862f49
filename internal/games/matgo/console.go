package matgo

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	ask "hanpan/solutions/10-ask"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	scoring "hanpan/solutions/38-scoring"
	matgo "hanpan/solutions/40-matgo"
)

const legend = `A card is its month and kind: G gwang, Y yeol, T tti, P pi, S two pi.
B2 and B3 are bonus cards. Cards of the same month match, and 7 points win.
Type a move's number or its words, ? for this help, or q to quit.
`

// scrollAway is how many empty lines push a hand off a tall terminal.
const scrollAway = 100

// TwoPeople names the seats when two people share the keyboard.
func TwoPeople() [2]string { return [2]string{"Player 1", "Player 2"} }

// console plays in lines of text what the lesson's own PlayText cannot: a
// round that has begun already, and two people.
type console struct {
	in    *bufio.Reader
	out   io.Writer
	match *matgo.Match
	names [2]string
	// bot plays the second seat, unless it is nil.
	bot matgo.Bot
	// holder is the name of the person whose hand is on the screen, if any.
	holder string
}

func (c *console) play() error {
	fmt.Fprintf(c.out, "Matgo (맞고), %s rules.\n%s", c.match.Rules, legend)
	if err := c.rounds(); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	fmt.Fprintf(c.out, "\nRounds finished: %d. %s\n", c.match.Rounds, c.balance())
	return nil
}

func (c *console) balance() string {
	return fmt.Sprintf("Balance: %s %+d, %s %+d.", c.names[0], c.match.Balance[0], c.names[1], c.match.Balance[1])
}

func (c *console) rounds() error {
	m := c.match
	if m.Game == nil {
		c.deal()
	}
	for ; ; c.deal() {
		for m.Stage == matgo.Running {
			if err := c.move(); err != nil {
				return err
			}
		}
		result := m.Game.Result
		fmt.Fprintf(c.out, "\n%s\n", result.Words(c.names))
		for _, line := range result.Lines() {
			fmt.Fprintf(c.out, "%8s  %s\n", line.Amount, line.Name)
		}
		fmt.Fprintln(c.out, c.balance())
		if result.Ending == matgo.Redeal {
			continue
		}
		if again, err := ask.YesNo(c.in, c.out, "Another round? (y/n) "); !again {
			return err
		}
	}
}

func (c *console) deal() {
	m := c.match
	fmt.Fprintf(c.out, "\n=== New deal. Leader: %s. Carry: x%d. ===\n", c.names[m.Leader], m.Carry)
	m.DealAll()
	c.holder = ""
	for seat, bonuses := range m.Game.Captured {
		if bonuses != 0 {
			fmt.Fprintf(c.out, "%s got %v from the floor.\n", c.names[seat], bonuses)
		}
	}
}

// move lets the seat on turn move, whoever sits there.
func (c *console) move() (err error) {
	g := c.match.Game
	v := g.View(g.Turn)
	var move matgo.Move
	if v.Seat == matgo.Computer && c.bot != nil {
		move = c.bot(v)
	} else if move, err = c.ask(v); err != nil {
		return err
	}
	events, err := c.match.Play(move)
	if c.bot == nil && g.Turn != v.Seat {
		fmt.Fprint(c.out, strings.Repeat("\n", scrollAway))
	}
	for _, e := range events {
		call := ""
		if name, hangul := e.Call(); name != "" {
			call = fmt.Sprintf("%s (%s)! ", name, hangul)
		}
		fmt.Fprintf(c.out, "  %s%s %s.\n", call, c.names[e.Seat], e.Words())
		// Cards that were only played or flipped are not captured yet.
		if e.Kind != matgo.Played && e.Kind != matgo.Flipped && e.Kind != matgo.Shook {
			for _, set := range Completed(e, g.Captured[e.Seat]) {
				fmt.Fprintf(c.out, "  %s (%s)!\n", set.Name, set.Hangul)
			}
		}
	}
	return err
}

// pass waits until the seat's own person has the keyboard.
func (c *console) pass(seat dealing.Seat) error {
	if c.bot != nil || c.holder == c.names[seat] {
		return nil
	}
	c.holder = c.names[seat]
	answer, err := ask.Line(c.in, c.out, fmt.Sprintf("\nPass the keyboard to %s, who presses Enter to see their hand. ", c.holder))
	if answer == "q" || answer == "quit" {
		return io.EOF
	}
	return err
}

// ask returns a person's move. Quitting counts as the end of the input.
func (c *console) ask(v matgo.View) (matgo.Move, error) {
	if err := c.pass(v.Seat); err != nil {
		return matgo.Move{}, err
	}
	c.showPosition(v)
	moves := menu(v)
	for i, m := range moves {
		fmt.Fprintln(c.out, strings.TrimRight(fmt.Sprintf("  %2d) %-10v %s", i+1, m, note(v, m)), " "))
	}
	for {
		answer, err := ask.Line(c.in, c.out, "Your move: ")
		if err != nil {
			return matgo.Move{}, err
		}
		answer = strings.Join(strings.Fields(answer), " ")
		for i, m := range moves {
			if answer == strconv.Itoa(i+1) || slices.Contains([]string{answer, "play " + answer, "pick " + answer}, strings.ToLower(m.String())) {
				return m, nil
			}
		}
		switch answer {
		case "q", "quit":
			return matgo.Move{}, io.EOF
		case "?", "help":
			fmt.Fprint(c.out, legend)
		default:
			fmt.Fprintf(c.out, "Please type a number from 1 to %d, or words such as %q. q quits.\n", len(moves), moves[0])
		}
	}
}

// menu lists the cards to play and then the other moves. Two single pi of a month are one line.
func menu(v matgo.View) []matgo.Move {
	var plays, others []matgo.Move
	for _, m := range v.Legal() {
		if m.Kind == matgo.Play {
			plays = append(plays, m)
		} else {
			others = append(others, m)
		}
	}
	return slices.CompactFunc(append(plays, others...), func(a, b matgo.Move) bool { return a.String() == b.String() })
}

func note(v matgo.View, m matgo.Move) string {
	switch {
	case m.Kind == matgo.Stop:
		bill, _ := v.Bill(v.Seat) // a stop is offered only with enough points
		return fmt.Sprintf("win %d now", bill.Payout())
	case m.Kind == matgo.Go:
		return "play on for more, and pay double if you lose"
	case m.Kind == matgo.Blank:
		return "only flip the pile"
	case m.Kind == matgo.Shake:
		return "show the month's cards, and win double"
	case m.Kind == matgo.Bomb:
		return fmt.Sprintf("play all three, take %v, and win double", v.Matches(m.Card))
	case flowers.Bonuses.Has(m.Card):
		return "keep it, draw a card and play again"
	case m.Kind == matgo.Play && v.Matches(m.Card) != 0:
		return fmt.Sprintf("matches %v", v.Matches(m.Card))
	}
	return ""
}

func (c *console) showPosition(v matgo.View) {
	if v.Phase == matgo.Picking {
		fmt.Fprintln(c.out, "Two floor cards match. Which do you take?")
		return
	}
	fmt.Fprintln(c.out)
	c.showSeat(v.Public, v.Seat.Other())
	c.showSeat(v.Public, v.Seat)
	var groups []string
	for i, stack := range v.Stacks {
		switch group := v.Floor&flowers.OfMonth(i+1) | stack.Buried; {
		case stack.Made:
			groups = append(groups, fmt.Sprintf("[%v: ppeok by %s]", group, c.names[stack.Maker]))
		case group != 0:
			groups = append(groups, fmt.Sprintf("[%v]", group))
		}
	}
	if groups == nil {
		groups = []string{"empty"}
	}
	fmt.Fprintf(c.out, "Floor: %s\nHand:  %v\n", strings.Join(groups, " "), v.Hand)
	fmt.Fprintf(c.out, "Turns left: %d. Pile: %d.\n", matgo.TurnsEach-v.Players[v.Seat].Turns, v.Pile)
}

func (c *console) showSeat(p matgo.Public, seat dealing.Seat) {
	points := fmt.Sprintf("%s: points %d, multiplier x%d", c.names[seat], scoring.Best(p.Captured[seat]).Base(), Multiplier(p, seat))
	fmt.Fprintln(c.out, strings.Join(append([]string{points}, Marks(p.Players[seat])...), ", "))
	pictures, pi := Heaps(p.Captured[seat])
	for _, h := range append(pictures[:], pi, Heap{Kind: "shown", Cards: p.Players[seat].Shown, Count: p.Players[seat].Shown.Len()}) {
		if h.Cards != 0 {
			fmt.Fprintf(c.out, "  %-5s %2d: %v\n", h.Kind, h.Count, h.Cards)
		}
	}
	for _, w := range Warnings(p, seat) {
		fmt.Fprintf(c.out, "  ! %s\n", w.Words[0])
	}
}
