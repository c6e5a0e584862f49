package twocard

import (
	"hanpan/internal/games/prompt"
	"hanpan/internal/lang"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	game "hanpan/solutions/06-twocard"
)

// play is the dialogue of lesson 06, in the reader's language.
func play(c prompt.Console, g *game.Game) {
	for again := true; again; {
		d := g.Next()
		c.Say("\n         You  Computer")
		c.Say("Cards {first:3d}{second:3d}    {third:3d}{fourth:3d}", d.Player[0], d.Player[1], d.Computer[0], d.Computer[1])
		c.Say("Sum   {yours:6d}    {theirs:6d}\n", d.Player.Sum(), d.Computer.Sum())
		c.Say(Verdict(d))
		t := g.Tally()
		c.Say("Won {wins}, lost {losses}, drawn {draws}.", t.Wins, t.Losses, t.Draws)
		var err error
		if again, err = c.YesByDefault("Another round? (Y/n) "); err != nil {
			c.Say("")
		}
	}
	c.Say("Goodbye!")
}

// Announce says who wins.
func Announce(result compare.Result) lang.Message {
	switch result {
	case compare.PlayerWins:
		return "You win"
	case compare.ComputerWins:
		return "The computer wins"
	}
	return "Nobody wins"
}

// Verdict says who wins a deal, and why.
func Verdict(d hands.Deal) lang.Message {
	switch result := Announce(d.Result()); {
	case d.Player.IsPair() != d.Computer.IsPair():
		return lang.With("{result}: a pair beats any sum.", result)
	case d.Player.Sum() == d.Computer.Sum():
		return lang.With("{result}: the sums are equal.", result)
	default:
		return lang.With("{result}: the higher sum wins.", result)
	}
}
