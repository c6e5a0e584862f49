// Package probe calls lesson 14b.
package probe

import pointers "hanpan/solutions/14b-pointers"

// Double returns the bet as Double leaves it.
func Double(bet int) int {
	pointers.Double(&bet)
	return bet
}

// Payment is a player's chips, and how many are asked for.
type Payment struct{ Has, Asked int }

// Receipt is what Pay returned, and the chips that it left.
type Receipt struct {
	Paid bool
	Left int
}

// Pay asks a player for chips.
func Pay(in Payment) Receipt {
	p := pointers.Player{Name: "Ara", Chips: in.Has}
	paid := p.Pay(in.Asked)
	return Receipt{Paid: paid, Left: p.Chips}
}

// Player is a pointers.Player as plain data.
type Player struct {
	Name  string
	Chips int
}

// The values of Choice.At that are no position.
const (
	Nil     = -1
	Outside = -2
)

// Choice is the position that Richest pointed to, and the players afterwards.
type Choice struct {
	At    int
	After []Player
}

// Richest finds out where the result of Richest points.
func Richest(in []Player) Choice {
	var players []pointers.Player
	for _, p := range in {
		players = append(players, pointers.Player{Name: p.Name, Chips: p.Chips})
	}
	richest, choice := pointers.Richest(players), Choice{At: Outside}
	if richest == nil {
		choice.At = Nil
	}
	for i, p := range players {
		if richest == &players[i] {
			choice.At = i
		}
		choice.After = append(choice.After, Player{Name: p.Name, Chips: p.Chips})
	}
	return choice
}
