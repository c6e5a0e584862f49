// Given: a round, one move at a time.

package matgo

import (
	"errors"
	"fmt"
	"slices"

	flowers "hanpan/solutions/34-flowers"
	floor "hanpan/solutions/35-floor"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
	scoring "hanpan/solutions/38-scoring"
	gostop "hanpan/solutions/39-gostop"
)

// ErrIllegal is the error for a move that the rules do not allow now.
var ErrIllegal = errors.New("illegal move")

// Start finishes a deal and returns its round, which a chongtong may have
// ended already.
func Start(d *dealing.Deal, carry int) *Game {
	d.Finish()
	g := &Game{Hands: d.Hands, Pile: d.Pile, Public: Public{
		Table: capture.Table{Floor: d.Groups.All(), Captured: d.Captured},
		Rules: d.Rules, Leader: d.Leader, Carry: carry,
		Phase: Playing, Turn: d.Leader,
	}}
	if result := Opening(g.Hands, g.Floor, carry); result.Ending != "" {
		result.Fours = FourOfAMonth(g.Floor) | FourOfAMonth(g.Hands[0]) | FourOfAMonth(g.Hands[1])
		g.end(result)
	}
	return g
}

// Play makes a move for the seat on turn, and returns what happened in
// order. It refuses a move that is not legal, and then changes nothing.
func (g *Game) Play(m Move) ([]Event, error) {
	if legal := g.Legal(); !slices.Contains(legal, m) {
		return nil, fmt.Errorf("%w: %v is not among %v", ErrIllegal, m, legal)
	}
	a := action{Game: g, seat: g.Turn, player: &g.Players[g.Turn], events: make([]Event, 0, 6)}
	switch m.Kind {
	case Play, Shake, Bomb, Blank:
		a.begin(m)
	case Pick:
		g.Pending.Picked = g.Pending.Picked.With(m.Card)
		a.resolve()
	case Go:
		a.goOn()
	case Stop:
		a.stop()
	}
	return a.events, nil
}

func (g *Game) end(r Result) {
	g.Phase, g.Result = Over, r
}

// action is a move while it is being carried out.
type action struct {
	*Game
	seat   dealing.Seat
	player *Player
	events []Event
}

func (a *action) report(kind capture.Kind, cards flowers.Set, amount int) {
	a.events = append(a.events, Event{capture.Event{Kind: kind, Seat: a.seat, Cards: cards}, amount})
}

// begin plays from the hand and flips the pile.
func (a *action) begin(m Move) {
	turn := capture.Turn{Rules: a.Rules, Seat: a.seat, Last: a.player.Turns == TurnsEach-1}
	month := a.Hands[a.seat] & flowers.OfMonth(m.Card.Month())
	switch {
	case m.Kind == Blank:
		a.player.Blanks--
		a.report(SpentBlank, 0, 0)
	case m.Kind == Bomb:
		a.player.Bombs++
		a.player.Blanks += 2
		turn.Played = a.fromHand(month)
	case m.Kind == Shake:
		// Shaking once a month needs no check: afterwards the month either
		// lies on the floor, or is down to two cards.
		a.player.Shakes++
		a.player.Shown |= month
		a.report(Shook, month, 0)
		turn.Played = a.fromHand(flowers.SetOf(m.Card))
	case flowers.Bonuses.Has(m.Card):
		a.playBonus(turn, m.Card)
		return
	default:
		turn.Played = a.fromHand(flowers.SetOf(m.Card))
	}

	for turn.Flipped = a.flip(); flowers.Bonuses.Has(turn.Flipped); turn.Flipped = a.flip() {
		turn.Aside = turn.Aside.With(turn.Flipped)
	}
	a.Pending = turn
	a.resolve()
}

func (a *action) fromHand(cards flowers.Set) flowers.Set {
	a.Hands[a.seat] &^= cards
	a.player.Shown &^= cards
	a.report(Played, cards, 0)
	return cards
}

func (a *action) playBonus(turn capture.Turn, bonus flowers.Card) {
	a.fromHand(flowers.SetOf(bonus))
	for _, e := range a.PlayBonus(turn, bonus) {
		a.report(e.Kind, e.Cards, 0)
	}
	a.Hands[a.seat] = a.Hands[a.seat].With(a.draw())
	a.report(Drew, 0, 0)
}

func (a *action) flip() flowers.Card {
	c := a.draw()
	a.report(Flipped, flowers.SetOf(c), 0)
	return c
}

func (a *action) draw() flowers.Card {
	c, ok := floor.Pop(&a.Pile)
	if !ok {
		panic("the pile ran out, so the round did not have all fifty cards")
	}
	return c
}

// resolve finishes the pending turn, unless it needs a pick first.
func (a *action) resolve() {
	turn := a.Pending
	if a.Choice(turn) != 0 {
		a.Phase = Picking
		return
	}
	a.Pending = capture.Turn{}
	a.player.Turns++
	events := a.Resolve(turn)
	for _, e := range events {
		a.report(e.Kind, e.Cards, 0)
	}
	a.sidePayments(events[0].Kind)

	if a.player.Ppeoks == 3 {
		a.end(Result{Ending: ThirdPpeok, Winner: a.seat, Payout: ThirdPpeokPoints * a.Carry})
		return
	}
	switch gostop.After(a.base(), a.player.AtGo, turn.Last) {
	case gostop.Choose:
		a.Phase = Deciding
	case gostop.MustStop:
		a.stop()
	case gostop.PlayOn:
		a.pass()
	}
}

// sidePayments counts a ppeok, and pays for an opening ppeok or ttadak.
func (a *action) sidePayments(kind capture.Kind) {
	p := a.player
	if kind == capture.Ppeok {
		p.Ppeoks++
	}
	unbrokenRun := kind == capture.Ppeok && p.Ppeoks == p.Turns
	if unbrokenRun || kind == capture.Ttadak && p.Turns == 1 {
		p.Side += SidePayment * p.Turns
		a.report(Earned, 0, SidePayment*p.Turns)
	}
}

func (a *action) base() int {
	return scoring.Best(a.Captured[a.seat]).Base()
}

func (a *action) goOn() {
	a.player.Goes++
	a.player.AtGo = a.base()
	a.report(SaidGo, 0, a.player.Goes)
	a.pass()
}

func (a *action) stop() {
	a.report(SaidStop, 0, 0)
	bill, _ := a.Bill(a.seat) // a stop is offered only with enough points
	a.end(Result{Ending: Stopped, Winner: a.seat, Payout: bill.Payout(), Bill: bill})
}

// pass gives the turn to the opponent, if they have one left.
func (a *action) pass() {
	other := a.seat.Other()
	if a.Players[other].Turns == TurnsEach {
		a.end(Result{Ending: Nagari})
		return
	}
	a.Phase, a.Turn = Playing, other
}
