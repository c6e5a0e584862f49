package hidden

import (
	"hanpan/checker/internal/judge"

	// Two-card.
	hello "hanpan/checker/internal/hidden/00-hello"
	sum "hanpan/checker/internal/hidden/01-sum"
	choices "hanpan/checker/internal/hidden/01b-choices"
	compare "hanpan/checker/internal/hidden/02-compare"
	pairs "hanpan/checker/internal/hidden/03-pairs"
	arrays "hanpan/checker/internal/hidden/03b-arrays"
	hands "hanpan/checker/internal/hidden/04-hands"
	draw "hanpan/checker/internal/hidden/05-draw"
	twocard "hanpan/checker/internal/hidden/06-twocard"
	loops "hanpan/checker/internal/hidden/06b-loops"
	odds "hanpan/checker/internal/hidden/07-odds"
	mytwocard "hanpan/checker/internal/hidden/07b-mytwocard"
	// Blackjack.
	piles "hanpan/checker/internal/hidden/07c-piles"
	decks "hanpan/checker/internal/hidden/08-decks"
	shuffle "hanpan/checker/internal/hidden/09-shuffle"
	bets "hanpan/checker/internal/hidden/09b-bets"
	ask "hanpan/checker/internal/hidden/10-ask"
	twentyone "hanpan/checker/internal/hidden/11-twentyone"
	mytwentyone "hanpan/checker/internal/hidden/11b-mytwentyone"
	cards "hanpan/checker/internal/hidden/12-cards"
	totals "hanpan/checker/internal/hidden/13-totals"
	duel "hanpan/checker/internal/hidden/14-duel"
	pointers "hanpan/checker/internal/hidden/14b-pointers"
	shoe "hanpan/checker/internal/hidden/15-shoe"
	payout "hanpan/checker/internal/hidden/16-payout"
	blackjack "hanpan/checker/internal/hidden/17-blackjack"
	interfaces "hanpan/checker/internal/hidden/17b-interfaces"
	strategy "hanpan/checker/internal/hidden/18-strategy"
	edge "hanpan/checker/internal/hidden/19-edge"
	myblackjack "hanpan/checker/internal/hidden/19b-myblackjack"
	// Seotda.
	hwatu "hanpan/checker/internal/hidden/20-hwatu"
	bughunt "hanpan/checker/internal/hidden/20b-bughunt"
	ranks "hanpan/checker/internal/hidden/21-ranks"
	showdown "hanpan/checker/internal/hidden/22-showdown"
	betting "hanpan/checker/internal/hidden/23-betting"
	equity "hanpan/checker/internal/hidden/24-equity"
	runes "hanpan/checker/internal/hidden/24b-runes"
	seotda "hanpan/checker/internal/hidden/25-seotda"
	myseotda "hanpan/checker/internal/hidden/25b-myseotda"
	// Omok.
	grid "hanpan/checker/internal/hidden/26-grid"
	five "hanpan/checker/internal/hidden/27-five"
	omok "hanpan/checker/internal/hidden/28-omok"
	myomok "hanpan/checker/internal/hidden/28b-myomok"
	recursion "hanpan/checker/internal/hidden/28c-recursion"
	renju "hanpan/checker/internal/hidden/29-renju"
	records "hanpan/checker/internal/hidden/30-records"
	threats "hanpan/checker/internal/hidden/31-threats"
	minimax "hanpan/checker/internal/hidden/31b-minimax"
	search "hanpan/checker/internal/hidden/32-search"
	brain "hanpan/checker/internal/hidden/33-brain"
	// Matgo.
	flowers "hanpan/checker/internal/hidden/34-flowers"
	floor "hanpan/checker/internal/hidden/35-floor"
	dealing "hanpan/checker/internal/hidden/36-dealing"
	capture "hanpan/checker/internal/hidden/37-capture"
	scoring "hanpan/checker/internal/hidden/38-scoring"
	gostop "hanpan/checker/internal/hidden/39-gostop"
	matgo "hanpan/checker/internal/hidden/40-matgo"
	workers "hanpan/checker/internal/hidden/40c-workers"
	rollout "hanpan/checker/internal/hidden/41-rollout"
	// On your own.
	threecard "hanpan/checker/internal/hidden/42-threecard"
	screen "hanpan/checker/internal/hidden/42b-screen"
)

var suites = map[string]func() []judge.Check{
	// Two-card.
	"00-hello":      hello.Checks,
	"01-sum":        sum.Checks,
	"01b-choices":   choices.Checks,
	"02-compare":    compare.Checks,
	"03-pairs":      pairs.Checks,
	"03b-arrays":    arrays.Checks,
	"04-hands":      hands.Checks,
	"05-draw":       draw.Checks,
	"06-twocard":    twocard.Checks,
	"06b-loops":     loops.Checks,
	"07-odds":       odds.Checks,
	"07b-mytwocard": mytwocard.Checks,

	// Blackjack.
	"07c-piles":       piles.Checks,
	"08-decks":        decks.Checks,
	"09-shuffle":      shuffle.Checks,
	"09b-bets":        bets.Checks,
	"10-ask":          ask.Checks,
	"11-twentyone":    twentyone.Checks,
	"11b-mytwentyone": mytwentyone.Checks,
	"12-cards":        cards.Checks,
	"13-totals":       totals.Checks,
	"14-duel":         duel.Checks,
	"14b-pointers":    pointers.Checks,
	"15-shoe":         shoe.Checks,
	"16-payout":       payout.Checks,
	"17-blackjack":    blackjack.Checks,
	"17b-interfaces":  interfaces.Checks,
	"18-strategy":     strategy.Checks,
	"19-edge":         edge.Checks,
	"19b-myblackjack": myblackjack.Checks,

	// Seotda.
	"20-hwatu":     hwatu.Checks,
	"20b-bughunt":  bughunt.Checks,
	"21-ranks":     ranks.Checks,
	"22-showdown":  showdown.Checks,
	"23-betting":   betting.Checks,
	"24-equity":    equity.Checks,
	"24b-runes":    runes.Checks,
	"25-seotda":    seotda.Checks,
	"25b-myseotda": myseotda.Checks,

	// Omok.
	"26-grid":       grid.Checks,
	"27-five":       five.Checks,
	"28-omok":       omok.Checks,
	"28b-myomok":    myomok.Checks,
	"28c-recursion": recursion.Checks,
	"29-renju":      renju.Checks,
	"30-records":    records.Checks,
	"31-threats":    threats.Checks,
	"31b-minimax":   minimax.Checks,
	"32-search":     search.Checks,
	"33-brain":      brain.Checks,

	// Matgo.
	"34-flowers":  flowers.Checks,
	"35-floor":    floor.Checks,
	"36-dealing":  dealing.Checks,
	"37-capture":  capture.Checks,
	"38-scoring":  scoring.Checks,
	"39-gostop":   gostop.Checks,
	"40-matgo":    matgo.Checks,
	"40c-workers": workers.Checks,
	"41-rollout":  rollout.Checks,

	// On your own.
	"42-threecard": threecard.Checks,
	"42b-screen":   screen.Checks,
}
