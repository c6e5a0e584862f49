package figures

import (
	"fmt"
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	draw "hanpan/solutions/05-draw"
	twocard "hanpan/solutions/06-twocard"
	odds "hanpan/solutions/07-odds"
)

// Highest is the highest number in two-card.
const Highest = draw.Highest

// Odds is a frame of lesson 07: every deal has been tried for the hands up to Hand.
type Odds struct {
	Hand hands.Hand
	// Against holds how Hand does against each of the computer's, and Chances
	// each tried hand's wins in percent. Both are indexed by the two numbers less one.
	Against [Highest][Highest]Outcome
	Chances [Highest][Highest]float64
	// Latest is Hand's own tally, Counted that of all the tried deals, and Dealt that of as many random ones.
	Latest, Counted, Dealt twocard.Tally
}

// Deals returns the number of deals in a tally.
func Deals(t twocard.Tally) int { return t.Wins + t.Losses + t.Draws }

// Tried reports whether a hand's deals have been counted.
func (o Odds) Tried(a, b int) bool { return a < o.Hand[0] || a == o.Hand[0] && b <= o.Hand[1] }

func oddsFigure() Figure {
	return Figure{
		Lesson: "07-odds", Func: "Against", Title: "The odds of two-card",
		Question: "How often does each hand win? Try it against every hand, and count.",
		Grow:     growOdds,
	}
}

func growOdds(seed uint64, show func(Frame) bool) error {
	r := games.Rand(seed)
	outcomes := map[compare.Result]Outcome{compare.PlayerWins: Win, compare.Draw: Even, compare.ComputerWins: Loss}
	var o Odds
	for mine := range Highest * Highest {
		o.Hand = hands.Hand{mine/Highest + 1, mine%Highest + 1}
		o.Latest = odds.Against(o.Hand, Highest)
		o.Chances[mine/Highest][mine%Highest] = odds.Percent(o.Latest.Wins, Deals(o.Latest))
		for theirs := range Highest * Highest {
			result := hands.Deal{Player: o.Hand, Computer: hands.Hand{theirs/Highest + 1, theirs%Highest + 1}}.Result()
			o.Against[theirs/Highest][theirs%Highest] = outcomes[result]
			o.Counted, o.Dealt = o.Counted.Add(result), o.Dealt.Add(draw.Deal(r).Result())
		}
		if !show(o) {
			break
		}
	}
	return nil
}

// Caption implements Frame.
func (o Odds) Caption() string {
	if o.Tried(Highest, Highest) {
		return lang.Text("Of all {deals} deals you win {wins}, lose {losses} and draw {draws}: the game is exactly fair. Random deals only come near that.",
			Count(Deals(o.Counted)), Count(o.Counted.Wins), Count(o.Counted.Losses), Count(o.Counted.Draws))
	}
	return lang.Text("Against the computer's {hands} hands, {first} and {second} wins {wins}, loses {losses} and draws {draws}.",
		Deals(o.Latest), o.Hand[0], o.Hand[1], o.Latest.Wins, o.Latest.Losses, o.Latest.Draws)
}

// Text implements Frame.
func (o Odds) Text() string {
	var b strings.Builder
	b.WriteString(lang.Text("Wins in percent, by your two numbers. The pairs are on the diagonal.") + "\n    ")
	for second := 1; second <= Highest; second++ {
		fmt.Fprintf(&b, "%4d", second)
	}
	for first := 1; first <= Highest; first++ {
		fmt.Fprintf(&b, "\n%3d:", first)
		for second := 1; second <= Highest && o.Tried(first, second); second++ {
			fmt.Fprintf(&b, "%4.0f", o.Chances[first-1][second-1])
		}
	}
	fmt.Fprintf(&b, "\n\n%s\n%s\n",
		lang.With("Every deal once: wins {wins}, losses {losses}, draws {draws}", o.Counted.Wins, o.Counted.Losses, o.Counted.Draws),
		lang.With("Dealt at random: wins {wins}, losses {losses}, draws {draws}", o.Dealt.Wins, o.Dealt.Losses, o.Dealt.Draws))
	return b.String()
}
