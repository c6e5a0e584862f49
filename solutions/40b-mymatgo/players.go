package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	ask "hanpan/solutions/10-ask"
	flowers "hanpan/solutions/34-flowers"
)

// player makes a seat's choices. It is never handed the round, so it cannot
// look at the other hand or at the pile.
type player interface {
	move(legal []move, faceUp flowers.Set) (move, error)
	pick(choice flowers.Set) (flowers.Card, error)
	decide(base, turnsLeft int) (decision, error)
}

// person is the player at the keyboard.
type person struct {
	in *bufio.Reader
}

func (p person) move(legal []move, _ flowers.Set) (move, error) {
	return choose(p.in, "Your move? ", legal)
}

func (p person) pick(choice flowers.Set) (flowers.Card, error) {
	return choose(p.in, fmt.Sprintf("Which of %v? ", choice), slices.Collect(choice.All()))
}

func (p person) decide(base, _ int) (decision, error) {
	return choose(p.in, fmt.Sprintf("%d points. Go or stop? ", base), []decision{sayGo, sayStop})
}

// choose asks until the answer is one of the options, as fmt prints it.
func choose[T any](in *bufio.Reader, prompt string, options []T) (T, error) {
	for {
		answer, err := ask.Line(in, os.Stdout, prompt)
		if err != nil {
			var none T
			return none, err
		}
		var names []string
		for _, option := range options {
			name := fmt.Sprint(option)
			if strings.EqualFold(answer, name) {
				return option, nil
			}
			names = append(names, name)
		}
		fmt.Println("Type one of these:", strings.Join(names, ", "))
	}
}

// computer takes what it can, and goes on while the round is young.
type computer struct{}

func (computer) move(legal []move, faceUp flowers.Set) (move, error) {
	return slices.MaxFunc(legal, func(a, b move) int {
		return cmp.Compare(appeal(a, faceUp), appeal(b, faceUp))
	}), nil
}

// pick takes the lower id, since a month's better cards come first.
func (computer) pick(choice flowers.Set) (flowers.Card, error) {
	return choice.First(), nil
}

func (computer) decide(_, turnsLeft int) (decision, error) {
	if turnsLeft >= 3 {
		return sayGo, nil
	}
	return sayStop, nil
}

// appeal says how much the computer likes a move.
func appeal(m move, faceUp flowers.Set) int {
	switch {
	case m.kind == blank:
		return 1
	case m.kind == bomb || flowers.Bonuses.Has(m.card):
		return 4
	case sameMonth(faceUp, m.card) != 0:
		return 3
	case m.kind == shake:
		return 2
	}
	return 0
}
