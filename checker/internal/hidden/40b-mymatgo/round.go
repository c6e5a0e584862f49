package mymatgo

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	capture "hanpan/solutions/37-capture"
	matgo "hanpan/solutions/40-matgo"
)

// round follows a program's round in a game of lesson 40, which is dealt the same deck.
type round struct {
	reader
	game   *matgo.Game
	person person
}

const (
	fourRule   lang.Message = "Four of a month in one hand are chongtong, and win 10. In both hands, or on the floor whatever the hands hold, they mean a new deal."
	moveRule   lang.Message = "On your turn, and again after a bonus card, the program asks for your move."
	playedRule lang.Message = "Each move prints a Played line, with the cards that leave the hand."
	shookRule  lang.Message = "A shake first prints a Shook line, with all the cards of that month in the hand."
	flipRule   lang.Message = "After the move, flip the pile's top card and print a Flipped line. After a flipped bonus card, flip again."
	pickRule   lang.Message = "When a card matches two on the floor that are not both single pi, the player picks one, and a Picked line shows it. The played card's pick comes first."
	choiceRule lang.Message = "A player whose turn ends with 7 base points or more, and with more than at their last go, says go or stop, and a Said line shows which."
	lastRule   lang.Message = "A choice that falls due on a player's tenth turn is a stop, without a question."
	sideRule   lang.Message = "A side payment is 7 for a ttadak on a player's first turn. A ppeok earns 7, 14 or 21 on the first, second or third turn, if each of that player's turns so far was a ppeok. Its line follows the table."
)

var askRules = map[matgo.Phase]lang.Message{matgo.Playing: moveRule, matgo.Picking: pickRule, matgo.Deciding: choiceRule}

// follow judges the round after its deal, as far as the stage goes.
func (r round) follow() {
	g := r.game
	begun := 0
	for g.Phase != matgo.Over {
		finished := g.Players[you].Turns + g.Players[computer].Turns
		if g.Phase == matgo.Playing && finished == r.stage.turns() || g.Phase == matgo.Deciding && r.stage < stopStage {
			return
		}
		if g.Phase == matgo.Playing && begun == finished {
			r.beginTurn()
			begun++
		}
		switch {
		case g.Turn == computer:
			r.carryOut(r.computersMove())
		case g.Phase == r.person.leavesAt:
			r.leave()
			return
		default:
			r.carryOut(r.typeMove())
		}
	}
	r.ending()
}

func (r round) beginTurn() {
	rule := lang.Message("The players take turns, you first, and each turn begins with a Turn line.")
	if r.stage >= stopStage && r.game.Players[you].Turns > 0 {
		rule = "The round goes on, and no choice of go or stop is due now. The other player's turn begins with a Turn line."
	}
	r.words("Turn", seatNames[r.game.Turn], rule)
}

func (r round) typeMove() matgo.Move {
	rule := askRules[r.game.Phase]
	if line, ok := r.upcoming(); ok {
		line.Fail("{rule} The program must ask you here. So this line is not due.", rule)
	}
	for _, wrong := range r.person.wrongAnswers(r.game) {
		r.Type(wrong, rule)
		const again lang.Message = "After an answer that the rules do not allow now, ask again."
		r.quiet(again)
		r.MustWait(again)
	}
	m := r.person.move(r.game)
	r.Skip()
	r.Type(r.person.typed(r.game, m), rule)
	if _, ok := r.upcoming(); !ok && r.Waiting() {
		r.FailHere("The rules allow the answer that was typed last, in small or capital letters. Carry it out, and print its line before you read again.")
	}
	return m
}

func (r round) leave() {
	const rule lang.Message = "When the input ends, the program ends at once, without making a move for you."
	r.Skip()
	r.EndInput(askRules[r.game.Phase])
	if line, ok := r.Peek("Played", "Picked", "Said"); ok {
		line.Fail(rule)
	}
	if r.Status() != 0 {
		r.FailHere("The end of the input is no error, so the program ends with exit status 0.")
	}
}

// computersMove tells the computer's move from the lines that are coming.
func (r round) computersMove() matgo.Move {
	g := r.game
	switch g.Phase {
	case matgo.Picking:
		line, choice := r.due(pickRule, "Picked"), g.Choice(g.Pending)
		c, ok := named(choice, cardsOf(line).cards.String())
		if !ok {
			line.Fail("{rule} The computer must pick one of {choice}.", pickRule, choice)
		}
		return matgo.Move{Kind: matgo.Pick, Card: c}
	case matgo.Deciding:
		if r.due(choiceRule+" The computer chooses by itself.", "Said").Is("go") {
			return matgo.Move{Kind: matgo.Go}
		}
		return matgo.Move{Kind: matgo.Stop}
	}

	const rule lang.Message = "The computer makes its move by itself, without waiting for input, and prints a Played line."
	var shook shown
	if r.due(rule, "Played", "Shook").Label == "Shook" {
		shook = r.cards("Shook", shookRule)
	}
	played := cardsOf(r.due(rule, "Played"))
	hand := g.Hands[computer]
	for _, m := range g.Legal() {
		month, leaves := hand&flowers.OfMonth(m.Card.Month()), flowers.SetOf(m.Card)
		switch m.Kind {
		case matgo.Bomb:
			leaves = month
		case matgo.Blank:
			leaves = 0
		}
		if played.are(leaves) && (m.Kind == matgo.Shake) == (shook.Label != "") {
			if m.Kind == matgo.Shake {
				shook.mustBe(month, shookRule)
			}
			return m
		}
	}
	played.Fail("The computer must keep to the rules too, and they do not allow this move. By the deck, its hand is {hand}, and it has {blanks} blanks.", hand, g.Players[computer].Blanks)
	return matgo.Move{}
}

// carryOut makes a move in the game, and judges the lines that the program prints for it.
func (r round) carryOut(m matgo.Move) {
	g := r.game
	seat, isLast := g.Turn, g.Players[g.Turn].Turns == matgo.TurnsEach-1
	events := mustPlay(g, m)
	switch m.Kind {
	case matgo.Go, matgo.Stop:
		r.words("Said", string(m.Kind), choiceRule)
		return
	case matgo.Pick:
		r.cards("Picked", pickRule).mustBe(flowers.SetOf(m.Card), pickRule)
	}

	var results []matgo.Event
	earned := 0
	for _, e := range events {
		switch e.Kind {
		case matgo.Shook:
			if seat == you {
				r.cards("Shook", shookRule).mustBe(e.Cards, shookRule)
			}
		case matgo.Played, matgo.SpentBlank:
			r.cards("Played", playedRule).mustBe(e.Cards, playedRule)
		case matgo.Flipped:
			r.cards("Flipped", flipRule).mustBe(e.Cards, "Cards are flipped and drawn from the top of the pile, in the order of the deck.")
		case matgo.Earned:
			earned = e.Amount
		case matgo.Drew, matgo.SaidStop:
		default:
			results = append(results, e)
		}
	}
	switch {
	case g.Phase == matgo.Picking:
	case m.Kind == matgo.Play && flowers.Bonuses.Has(m.Card):
		r.judgeTable(tableAfterBonus, "A bonus card from a hand is captured, and the player draws the pile's top card.", results)
	default:
		r.judgeTable(tableAfterTurn, turnRule(results, isLast), results)
		r.sidePayment(earned)
	}
}

// turnRule returns the rule that a program most likely breaks if the table is wrong after these events.
func turnRule(events []matgo.Event, isLast bool) lang.Message {
	switch {
	case isLast:
		return "A player's tenth turn is their last: it steals nothing, and makes no ppeok."
	case slices.ContainsFunc(events, func(e matgo.Event) bool { return e.Kind != capture.Stole && e.Cards&flowers.Bonuses != 0 }):
		return "A flipped bonus card is set aside and then captured. A ppeok buries it instead, until someone takes that stack."
	}
	return "The played and the flipped card capture and steal as in lesson 37, with the player's picks."
}

func (r round) judgeTable(when, rule lang.Message, events []matgo.Event) {
	got := r.table(when)
	compare := func(line shown, want flowers.Set) {
		if line.are(want) {
			return
		}
		var words []string
		for _, e := range events {
			words = append(words, fmt.Sprintf("%s %v", e.Kind, e.Cards))
		}
		line.Fail("{rule} The events here are: {events}. So this line should show {want}.", rule, strings.Join(words, ", "), want)
	}
	compare(got.floor, r.game.Floor)
	for seat, line := range got.captured {
		compare(line, r.game.Captured[seat])
	}
	got.hand.mustBe(r.game.Hands[you], "The Hand line always shows your own hand: without the cards that you played, and with any that you drew.")
}

func (r round) sidePayment(earned int) {
	if r.stage < ppeokStage {
		return
	}
	if earned > 0 {
		r.words(sideLabel, strconv.Itoa(earned), sideRule)
	} else if line, ok := r.upcoming("Turn"); ok && line.Label == sideLabel {
		line.Fail("{rule} This turn earns none.", sideRule)
	}
}

func (r round) ending() {
	g := r.game
	result := g.Result
	var rule lang.Message
	switch result.Ending {
	case matgo.Redeal:
		r.words("Ending", "redeal", fourRule)
		r.due("After a redeal, deal a newly shuffled deck from step 1.", "Step")
		r.deal()
		return
	case matgo.Chongtong:
		rule = fourRule
	case matgo.ThirdPpeok:
		if r.stage < ppeokStage {
			return
		}
		rule = "A player's third ppeok wins the round at once, for 7."
	case matgo.Nagari:
		rule = "When twenty turns have passed with no stop, the round is nagari, and nobody wins."
	case matgo.Stopped:
		if g.Players[result.Winner].Turns == matgo.TurnsEach {
			r.words("Said", "stop", lastRule)
		}
		rule = "The player who stops wins the round."
	}
	r.words("Ending", string(result.Ending), rule)
	if result.Won() {
		r.words("Winner", seatNames[result.Winner], rule)
		r.payout(rule)
	}
	const over lang.Message = "The round is over, so the program ends."
	r.quiet(over)
	r.MustEnd(over)
}

func (r round) payout(rule lang.Message) {
	result := r.game.Result
	if result.Ending != matgo.Stopped {
		r.words("Loser pays", strconv.Itoa(result.Payout), rule)
		return
	}
	line := r.read("Loser pays", "After the Winner line, a line says what the loser pays.")
	if line.Is(strconv.Itoa(result.Payout)) {
		return
	}
	var working []string
	for _, l := range result.Bill.Lines() {
		working = append(working, fmt.Sprintf("  %6s  %s", l.Amount, l.Name))
	}
	rule = "The payout is that of lesson 39, with the winner's goes, with gobak if the loser had said go, and with a carry of 1."
	if r.stage == shakeStage {
		rule = "The payout is that of lesson 39, in which each of the winner's shakes and bombs doubles."
	}
	line.Fail("{rule} Here the bill is:\n{working}", rule, strings.Join(working, "\n"))
}
