package seotda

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
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
)

// console plays a match in lines of text. Quitting counts as the end of the input.
type console struct {
	prompt.Console
	match  *Match
	people int
	names  []string
	// keep is called after every move.
	keep func(seotda.Saved) error
	// story holds the lines of this deal, to be shown again after they have been scrolled away.
	story []string
}

func (c *console) play() error {
	m := c.match
	if m.Phase() != seotda.Finished {
		fmt.Fprintln(c.Out, c.standings())
	}
	story, err := m.Story()
	c.tell(story)
	for first := true; err == nil && !m.IsOverFor(c.people); first = false {
		err = c.move(first)
	}
	switch {
	case errors.Is(err, io.EOF):
		_, err = fmt.Fprintf(c.Out, "\n%s\n", lang.Text("Stopped. {standings}", c.standings()))
	case err == nil:
		_, err = fmt.Fprintln(c.Out, c.ending(), c.standings())
	}
	return err
}

func (c *console) ending() lang.Message {
	switch {
	case c.people == 1 && c.match.View(0).Gone[0]:
		return "You are out of the match."
	case c.people == 1:
		return "You have won the match."
	case c.match.Phase() == seotda.Finished:
		return lang.With("{name} won the match.", c.names[c.match.Champion()])
	}
	return "You are both out of the match."
}

func (c *console) move(first bool) (err error) {
	m := c.match
	move := m.Ask(equity.Choose)
	switch {
	case m.Phase() == seotda.Betting && m.Turn() < c.people:
		move, err = c.turn(m.Turn())
	case m.Phase() == seotda.BetweenHands && !first:
		fmt.Fprintln(c.Out, c.standings())
		var again bool
		if again, err = c.YesNo("Another hand? (y/n) "); err == nil && !again {
			err = io.EOF
		}
	}
	if err != nil {
		return err
	}
	events, err := m.Play(move)
	if err != nil {
		return err
	}
	c.tell(events)
	return c.keep(m.Saved())
}

func (c *console) tell(events []Event) {
	for _, e := range events {
		if e.Kind == seotda.Began {
			fmt.Fprintln(c.Out)
		}
		if e.Kind == seotda.Began || e.Kind == seotda.DealtAgain {
			c.story = nil
		}
		c.story = append(c.story, e.Tell(c.names))
		fmt.Fprintln(c.Out, e.Tell(c.names))
	}
}

// turn returns a person's move. Of two people, each sees their hand only during their own turn.
func (c *console) turn(seat int) (seotda.Move, error) {
	if c.people == 1 {
		return c.askAction(seat)
	}
	if err := c.PassTo(c.names[seat]); err != nil {
		return "", err
	}
	move, err := c.askAction(seat)
	c.ScrollAway()
	fmt.Fprintln(c.Out, strings.Join(c.story, "\n"))
	return move, err
}

// askAction asks until the person gives a legal action, by number or by name.
func (c *console) askAction(seat int) (seotda.Move, error) {
	v := c.match.View(seat)
	holding := games.Hwatu(v.Cards[0]).String()
	if len(v.Cards) == 2 {
		hand := showdown.Hand(v.Cards)
		holding = fmt.Sprintf("%v (%s)", games.Hwatu(hand), HandName(hand))
	}
	c.Say("You hold {cards} and {chips} chips. The pot is {pot}.", holding, v.Round.Seats[seat].Chips, v.Round.Pot)
	canRaise := slices.Contains(v.Round.Legal(), betting.Full)
	if canRaise && IsAllIn(v.Round, betting.Full) {
		fmt.Fprintln(c.Out, c.match.CapWords(c.names))
	}
	for {
		answer, err := c.LineOrQuit(lang.With("{menu}\nYour move (or quit)? ", menu(v.Round)))
		if err != nil {
			return "", err
		}
		action := seotda.Move(answer)
		for _, a := range betting.Actions() {
			if answer == strconv.Itoa(seotda.Number(a)) || answer == a.Hangul() || prompt.Is(answer, actionNames[a]) {
				action = a
			}
		}
		if answer == "올인" || prompt.Is(answer, "all-in, all in, allin{#typed}") {
			if action = betting.Full; canRaise && !IsAllIn(v.Round, action) {
				c.Say("No: no raise comes to the cap yet. Type a number or a name from this list.")
				continue
			}
		}
		_, err = v.Round.Clone().Play(action)
		reason, refused := betting.ReasonOf(err)
		if !refused {
			return action, err
		}
		c.Say("No: {reason}. Type a number or a name from this list.", refusals[reason])
	}
}

// menu lists the actions on offer. Each keeps its number from turn to turn.
func menu(r *betting.Round) string {
	var line strings.Builder
	for _, a := range Offers(r) {
		name := actionNames[a]
		if IsAllIn(r, a) {
			name = "all-in (올인)"
		}
		fmt.Fprintf(&line, "  %d) %s", seotda.Number(a), name)
		if cost := r.Cost(a); cost > 0 {
			fmt.Fprintf(&line, " %d", cost)
		}
	}
	return line.String()
}

func (c *console) standings() string {
	var parts []string
	r := c.match.View(0).Round
	for i, seat := range r.Seats {
		parts = append(parts, fmt.Sprintf("%s %d", c.names[i], seat.Chips))
	}
	if r.Pot > 0 {
		return lang.Text("Chips: {stacks}, the pot {pot}.", strings.Join(parts, ", "), r.Pot)
	}
	return lang.Text("Chips: {stacks}.", strings.Join(parts, ", "))
}
