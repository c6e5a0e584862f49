package mymatgo

import (
	"math/rand/v2"

	flowers "hanpan/solutions/34-flowers"
	matgo "hanpan/solutions/40-matgo"
)

// repeat returns n trials.
func repeat(n int, one func(i int) trial) []trial {
	trials := make([]trial, n)
	for i := range trials {
		trials[i] = one(i)
	}
	return trials
}

// laidOut returns a trial for each layout, in which the person opens with the cards named for the hand.
func laidOut(r *rand.Rand, p person, layouts ...layout) []trial {
	return repeat(len(layouts), func(i int) trial {
		p.seed, p.opens = r.Uint64(), layouts[i].hand
		return trial{layouts[i].deck(r), p}
	})
}

// rehearsed returns n trials that end as wanted against two different computers,
// and so most likely against any.
func rehearsed(r *rand.Rand, n int, l layout, p person, wanted func(*matgo.Game) bool) []trial {
	return repeat(n, func(int) trial {
		for {
			d := l.deck(r)
			p.seed = r.Uint64()
			if _, g := p.rehearse(d, matgo.Greedy); !wanted(g) {
				continue
			}
			if _, g := p.rehearse(d, matgo.Random(r)); wanted(g) {
				return trial{d, p}
			}
		}
	})
}

func wholeDecks(r *rand.Rand) []trial {
	return append(repeat(10, func(int) trial { return trial{deck: shuffled(r)} }),
		laidOut(r, person{}, layout{floor: "B2 2Y 3G 4Y B3"})...)
}

func fours(r *rand.Rand) []trial {
	const january, march, august, december = "1G 1T 1P 1P", "3G 3T 3P 3P", "8G 8Y 8P 8P", "12G 12Y 12T 12S"
	return laidOut(r, person{},
		layout{hand: december, ending: matgo.Chongtong},
		layout{theirHand: january, ending: matgo.Chongtong},
		layout{floor: march, ending: matgo.Redeal},
		layout{hand: august, theirHand: january, ending: matgo.Redeal},
		layout{floor: march, hand: august, ending: matgo.Redeal},
		layout{floor: december, theirHand: january, ending: matgo.Redeal},
		layout{floor: "3G 3T 3P", hand: "8G 8Y 8P B2 B3"},
	)
}

// firstFloor has one card of months 2 and 4, two single pi of 9, two cards of 3 and of 12, and none of 8.
const firstFloor = "2T 4Y 9P 9P 3T 3P 12Y 12T"

func firstTurns(r *rand.Rand) []trial {
	picks := []layout{
		{floor: firstFloor, hand: "3G", flips: "8Y"},
		{floor: firstFloor, hand: "8G", flips: "12S"},
		{floor: firstFloor, hand: "12G", flips: "3G"},
	}
	trials := laidOut(r, person{},
		layout{floor: firstFloor, hand: "2Y", flips: "8P"},
		layout{floor: firstFloor, hand: "8G", flips: "4T"},
		layout{floor: firstFloor, hand: "9Y", flips: "2P"},
		layout{floor: firstFloor, hand: "8G", flips: "8P"},
		layout{floor: firstFloor, hand: "2Y", flips: "2P"},
		layout{floor: firstFloor, hand: "3G", flips: "3P"},
		// The computer is dealt B2, so that there is something to steal.
		layout{floor: "B2 3T 3P 3P 2T 4Y 9P 12Y", hand: "3G", flips: "11G", theirFlips: "8P"},
	)
	trials = append(trials, laidOut(r, person{}, picks...)...)
	trials = append(trials, laidOut(r, person{picksLast: true}, picks...)...)
	return append(trials, repeat(20, func(i int) trial {
		return trial{layout{theirMonths: anyMonths(r)}.deck(r), person{seed: r.Uint64(), picksLast: i%2 == 0}}
	})...)
}

func firstAnswers(r *rand.Rand) []trial {
	picking := layout{floor: firstFloor, hand: "3G", flips: "8Y"}
	var trials []trial
	for _, p := range []person{{slips: true}, {leavesAt: matgo.Playing}, {leavesAt: matgo.Picking}} {
		trials = append(trials, laidOut(r, p, picking)...)
	}
	return trials
}

func bonusTurns(r *rand.Rand) []trial {
	// Until your first turn is over, the cards named for the computer's flips are the pile's second and fourth.
	return append(laidOut(r, person{},
		layout{floor: firstFloor, hand: "B2 2Y", flips: "11G", theirFlips: "8P"},
		layout{floor: firstFloor, hand: "B3 B2 2Y", flips: "11G 4T", theirFlips: "8P"},
		layout{floor: firstFloor, hand: "2Y B2", flips: "8P"},
		layout{floor: firstFloor, hand: "2Y", flips: "B3", theirFlips: "8P"},
		layout{floor: firstFloor, hand: "8G", flips: "B2 4T", theirFlips: "B3"},
		layout{floor: firstFloor, hand: "2Y", flips: "B2", theirFlips: "2P"},
	), trial{layout{floor: firstFloor, hand: "B2 2Y", flips: "B3 4T", theirFlips: "8P"}.deck(r), person{opens: "B2 B3 2Y"}})
}

func manyTurns(r *rand.Rand) []trial {
	trials := repeat(8, func(int) trial { return trial{shuffled(r), person{seed: r.Uint64()}} })
	return append(trials, laidOut(r, person{},
		layout{theirHand: "B2 B3"},
		layout{theirFlips: "B3"},
		layout{floor: firstFloor, hand: "8G", flips: "11G", theirFlips: "3G"},
		// You make a stack with B2 in it, and take it on your next turn.
		layout{floor: firstFloor, hand: "2Y 2P", flips: "B2", theirFlips: "2P"},
	)...)
}

func stops(r *rand.Rand) []trial {
	trials := repeat(8, func(i int) trial {
		return trial{layout{}.deck(r), person{seed: r.Uint64(), goes: i % 4}}
	})
	trials = append(trials, rehearsed(r, 2, layout{}, person{slips: true, goes: 1}, saidGo)...)
	trials = append(trials, rehearsed(r, 2, layout{}, person{leavesAt: matgo.Deciding, goes: 1}, saidGo)...)
	// With these months the computer scores enough to win after your go, or to lose after its own.
	rich := layout{theirMonths: []int{1, 2, 3, 4, 8}}
	trials = append(trials, rehearsed(r, 4, rich, person{goes: always}, func(g *matgo.Game) bool {
		return g.Result.Winner == computer && g.Result.Bill.Gobak
	})...)
	return append(trials, repeat(6, func(i int) trial {
		return trial{shuffled(r), person{seed: r.Uint64(), goes: i % 3}}
	})...)
}

func saidGo(g *matgo.Game) bool { return g.Players[you].Goes > 0 }

func lastTurns(r *rand.Rand) []trial {
	p := person{goes: always}
	// Your last card and your last flip are a jjok, which would steal on any other turn.
	jjok := layout{hand: "2Y 3G 4Y 9Y 11G 12G 2T 3T 4T 8G", flips: "8P 8P 9T 11S 12Y 2P 3P 4P 9P 8Y"}
	trials := laidOut(r, p, jjok, jjok, jjok)
	return append(trials, rehearsed(r, 5, layout{}, p, func(g *matgo.Game) bool { return g.Result.Ending == matgo.Nagari })...)
}

func ppeoks(r *rand.Rand) []trial {
	const floor = "2T 3T 4T 9P 9P 12Y 12T 11G"
	trials := laidOut(r, person{},
		layout{floor: floor, hand: "2Y 3G 4Y", flips: "2P 3P 4P"},
		layout{floor: floor, hand: "2Y 8G 3G 4Y", flips: "2P 11S 3P 4P"},
		layout{floor: floor, hand: "8G 2Y 3G 4Y", flips: "11S 2P 3P 4P"},
		layout{floor: floor, hand: "9Y 2Y 12G", flips: "9T 2P 12S"},
		layout{floor: floor, hand: "2Y 9Y", flips: "2P 9T"},
		layout{floor: floor, hand: "8G", flips: "8P"},
	)
	// The computer's only match is 1T, and its flip makes that a ppeok.
	theirs := layout{floor: "1T", hand: "8G", flips: "8P", theirHand: "1G 1P", theirFlips: "1P"}
	return append(trials, laidOut(r, person{}, theirs, theirs, theirs, theirs)...)
}

func shakes(r *rand.Rand) []trial {
	toShake := layout{floor: firstFloor, hand: "8G 8Y 8P"}
	toBomb := layout{floor: firstFloor, hand: "2Y 2P 2P"}
	toBoth := layout{floor: firstFloor, hand: "8G 8Y 8P 2Y 2P 2P 4T 4P 11G 11S"}
	won := func(shakes, bombs int) func(*matgo.Game) bool {
		return func(g *matgo.Game) bool {
			me := g.Players[you]
			return g.Result.Ending == matgo.Stopped && g.Result.Winner == you && me.Shakes == shakes && me.Bombs == bombs
		}
	}
	trials := rehearsed(r, 2, toShake, person{shakes: true}, won(1, 0))
	trials = append(trials, rehearsed(r, 3, toBomb, person{shakes: true, goes: always}, won(0, 1))...)
	trials = append(trials, rehearsed(r, 2, toBoth, person{shakes: true, slips: true, goes: always}, won(1, 1))...)
	// A bonus card draws the fourth of a month, and a shake then shows all four.
	four := layout{floor: firstFloor, hand: "B2 8G 8Y 8P", flips: "8P"}
	trials = append(trials, rehearsed(r, 1, four, person{shakes: true, opens: "B2"}, func(g *matgo.Game) bool {
		return g.Players[you].Shakes > 0 && g.Captured[you].Has(flowers.Bonus2)
	})...)
	// A second bomb adds its blanks to those that are left.
	twoBombs := layout{floor: firstFloor, hand: "2Y 2P 2P 4T 4P 4P"}
	trials = append(trials, rehearsed(r, 4, twoBombs, person{shakes: true, goes: always}, func(g *matgo.Game) bool {
		return g.Players[you].Bombs == 2 && g.Players[you].Blanks == 0
	})...)
	// The loser's shake doubles nothing.
	rich := layout{hand: "5Y 5T 5P", theirMonths: []int{1, 2, 3, 4, 8}}
	return append(trials, rehearsed(r, 2, rich, person{shakes: true, goes: always}, func(g *matgo.Game) bool {
		return g.Result.Ending == matgo.Stopped && g.Result.Winner == computer && g.Players[you].Shakes > 0
	})...)
}
