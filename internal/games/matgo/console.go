package matgo

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/games/prompt"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	scoring "hanpan/solutions/38-scoring"
	matgo "hanpan/solutions/40-matgo"
)

const legend lang.Message = `A card is its month and kind: G gwang, Y yeol, T tti, P pi, S two pi.
B2 and B3 are bonus cards. Cards of the same month match, and 7 points win.
Type a move's number or its words, ? for this help, or q to quit.`

// TwoPeople names the seats when two people share the keyboard.
func TwoPeople() [2]string { return [2]string{games.PlayerName(1), games.PlayerName(2)} }

// console plays in lines of text. Unlike the lesson's own PlayText, it speaks
// the reader's language, and takes a round that has begun already, or two people.
type console struct {
	prompt.Console
	match *matgo.Match
	names [2]string
	// bot plays the second seat, unless it is nil.
	bot matgo.Bot
	// brief keeps to the dialogue of the lesson: the deal in steps, and one balance.
	// All that it adds is the warnings, on lines that start with "!".
	brief bool
	// holder is the name of the person whose hand is on the screen, if any.
	holder string
}

func (c *console) play() error {
	c.Say("Matgo (맞고), {rules} rules.\n{legend}", Game().RuleName(string(c.match.Rules)), legend)
	if err := c.rounds(); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	c.Say("\nRounds finished: {rounds}. {balance}", c.match.Rounds, c.balance())
	return nil
}

func (c *console) balance() string {
	if c.brief {
		return lang.Text("Your balance: {points:+d}.", c.match.Balance[matgo.You])
	}
	return lang.Text("Balance: {first} {firstPoints:+d}, {second} {secondPoints:+d}.", c.names[0], c.match.Balance[0], c.names[1], c.match.Balance[1])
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
		fmt.Fprintf(c.Out, "\n%s\n", ResultWords(result, c.names))
		for _, line := range ResultLines(result) {
			fmt.Fprintf(c.Out, "%8s  %s\n", line.Amount, line.Name)
		}
		fmt.Fprintln(c.Out, c.balance())
		if result.Ending == matgo.Redeal {
			continue
		}
		if again, err := c.YesNo("Another round? (y/n) "); !again {
			return err
		}
	}
}

func (c *console) deal() {
	m := c.match
	c.Say("\n=== New deal. Leader: {name}. Carry: x{carry}. ===", c.names[m.Leader], m.Carry)
	var before dealing.View
	for m.Advance(); m.Stage == matgo.Dealing; m.Advance() {
		now := m.Deal.View(matgo.You)
		if c.brief && now.Step >= dealing.PileStep {
			c.Say("  Step {step}, pile {pile}: {event}.", now.Step, now.Pile, stepWords(before, now))
		}
		before = now
	}
	c.holder = ""
	for seat, bonuses := range m.Game.Captured {
		if bonuses != 0 {
			c.Say("{name} got {cards} from the floor.", c.names[seat], games.Hwatu(bonuses))
		}
	}
}

func stepWords(before, now dealing.View) lang.Message {
	switch {
	case now.Step == dealing.PileStep:
		return "the shuffled pile is put on the table"
	case now.Step == dealing.TurnUpStep:
		var slots []lang.Message
		for _, slot := range now.Slots {
			slots = append(slots, games.Hwatu(slot))
		}
		return lang.With("the floor is turned up: {cards}", lang.With("[{cards}]", lang.Join(" ", slots...)))
	case now.Step == dealing.LastStep:
		return "the floor is grouped by month"
	case now.Hand != before.Hand:
		return lang.With("five to you: {cards}", games.Hwatu(now.Hand&^before.Hand))
	case now.OtherHand != before.OtherHand:
		return "five to the computer"
	}
	return "four to the floor, face down"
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
		c.ScrollAway()
	}
	for _, e := range events {
		call := ""
		if called, ok := CallOf(e); ok {
			call = called.inText() + " "
		}
		fmt.Fprintf(c.Out, "  %s%s\n", call, EventWords(e, c.names[e.Seat]))
		// Cards that were only played or flipped are not captured yet.
		if !c.brief && e.Kind != matgo.Played && e.Kind != matgo.Flipped && e.Kind != matgo.Shook {
			for _, set := range Completed(e, g.Captured[e.Seat]) {
				fmt.Fprintf(c.Out, "  %s\n", set.inText())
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
	c.Say("")
	return c.PassTo(c.holder)
}

// ask returns a person's move. Quitting counts as the end of the input.
func (c *console) ask(v matgo.View) (matgo.Move, error) {
	if err := c.pass(v.Seat); err != nil {
		return matgo.Move{}, err
	}
	c.showPosition(v)
	moves := menu(v)
	for i, m := range moves {
		fmt.Fprintln(c.Out, strings.TrimRight(lang.Text("  {number:2d}) {move:-10s} {note}", i+1, MoveName(m), note(v, m)), " "))
	}
	for {
		answer, err := c.LineOrQuit("Your move: ")
		if err != nil {
			return matgo.Move{}, err
		}
		answer = strings.Join(strings.Fields(answer), " ")
		for i, m := range moves {
			if answer == strconv.Itoa(i+1) || namesMove(answer, m) {
				return m, nil
			}
		}
		if prompt.Is(answer, "?, help{#typed}") {
			c.Say(legend)
		} else {
			c.Say("Please type a number from 1 to {last}, or words such as {move:q}. q quits.", len(moves), MoveName(moves[0]))
		}
	}
}

// namesMove takes a move's words in English or in the reader's language. To play or pick a card, its name is enough.
func namesMove(answer string, m matgo.Move) bool {
	names := []string{m.String(), MoveName(m).String()}
	if m.Kind == matgo.Play || m.Kind == matgo.Pick {
		names = append(names, m.Card.String(), games.Hwatu(m.Card).String())
	}
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, answer) })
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

func note(v matgo.View, m matgo.Move) lang.Message {
	switch {
	case m.Kind == matgo.Stop:
		bill, _ := v.Bill(v.Seat) // a stop is offered only with enough points
		return lang.With("win {points} now", bill.Payout())
	case m.Kind == matgo.Go:
		return "play on for more, and pay double if you lose"
	case m.Kind == matgo.Blank:
		return "only flip the pile"
	case m.Kind == matgo.Shake:
		return "show the month's cards, and win double"
	case m.Kind == matgo.Bomb:
		return lang.With("play all three, take {card}, and win double", games.Hwatu(v.Matches(m.Card)))
	case flowers.Bonuses.Has(m.Card):
		return "keep it, draw a card and play again"
	case m.Kind == matgo.Play && v.Matches(m.Card) != 0:
		return lang.With("matches {cards}", games.Hwatu(v.Matches(m.Card)))
	}
	return ""
}

func (c *console) showPosition(v matgo.View) {
	if v.Phase == matgo.Picking {
		c.Say("Two floor cards match. Which do you take?")
		return
	}
	fmt.Fprintln(c.Out)
	c.showSeat(v.Public, v.Seat.Other())
	c.showSeat(v.Public, v.Seat)
	var groups []string
	for i, stack := range v.Stacks {
		switch group := v.Floor&flowers.OfMonth(i+1) | stack.Buried; {
		case stack.Made:
			groups = append(groups, lang.Text("[{cards}: ppeok by {name}]", games.Hwatu(group), c.names[stack.Maker]))
		case group != 0:
			groups = append(groups, fmt.Sprintf("[%v]", games.Hwatu(group)))
		}
	}
	if groups == nil {
		groups = []string{lang.Text("empty{#floor}")}
	}
	c.Say("Floor: {floor}\nHand:  {hand}", strings.Join(groups, " "), orNone(v.Hand, games.Hwatu(v.Hand).String()))
	c.Say("Turns left: {turns}. Pile: {pile}.", matgo.TurnsEach-v.Players[v.Seat].Turns, v.Pile)
}

func (c *console) showSeat(p matgo.Public, seat dealing.Seat) {
	fmt.Fprintln(c.Out, strings.Join(c.standing(p, seat), ", "))
	pictures, pi := Heaps(p.Captured[seat])
	for _, h := range append(pictures[:], pi, Heap{Kind: "shown{#matgo}", Cards: p.Players[seat].Shown, Count: p.Players[seat].Shown.Len()}) {
		if h.Cards != 0 {
			c.Say("  {kind:-5s} {size:2d}: {cards}", h.Kind, h.Count, games.Hwatu(h.Cards))
		}
	}
	if times := Multiplier(p, seat); c.brief && times > 1 {
		fmt.Fprintf(c.Out, "  ! %s\n", lang.Text("multiplier x{times}", times))
	}
	for _, w := range Warnings(p, seat) {
		fmt.Fprintf(c.Out, "  ! %s\n", w.Words[0])
	}
}

// standing gives a seat's points, and then what it has called.
func (c *console) standing(p matgo.Public, seat dealing.Seat) []string {
	player := p.Players[seat]
	parts := []string{lang.Text("{name}: points {points}", c.names[seat], scoring.Best(p.Captured[seat]).Base())}
	if !c.brief {
		return slices.Concat(parts, []string{lang.Text("multiplier x{times}", Multiplier(p, seat))}, Marks(player))
	}
	add := func(words lang.Message, times int) {
		if times > 0 {
			parts = append(parts, lang.Text(words, times))
		}
	}
	add("goes {times}", player.Goes)
	add("shakes {times}", player.Shakes)
	add("bombs {times}", player.Bombs)
	add("blanks {times}", player.Blanks)
	add("ppeoks {times}", player.Ppeoks)
	return parts
}
