package matgo

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
	matgo "hanpan/solutions/40-matgo"
)

var gameCount = flag.Int("games", 4000, "the number of random games in TestInvariants")

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// oneDeck reports whether the places hold each of the fifty cards once.
func oneDeck(pile []flowers.Card, places ...flowers.Set) error {
	all, count := flowers.SetOf(pile...), len(pile)
	for _, place := range places {
		all |= place
		count += place.Len()
	}
	if all != flowers.Deck || count != flowers.DeckSize {
		return fmt.Errorf("%d cards are in place, and these are missing: %v", count, flowers.Deck&^all)
	}
	return nil
}

func checkDeal(d *dealing.Deal) error {
	places := []flowers.Set{d.Hands[0], d.Hands[1], d.Captured[0], d.Captured[1], d.Groups.All()}
	for _, slot := range d.Slots {
		if slot.Full {
			places = append(places, flowers.SetOf(slot.Card))
		}
	}
	return oneDeck(d.Pile, places...)
}

func checkGame(g *matgo.Game) error {
	places := []flowers.Set{g.Hands[0], g.Hands[1], g.Captured[0], g.Captured[1], g.Floor, g.InPlay()}
	for i, stack := range g.Stacks {
		places = append(places, stack.Buried)
		lying := (g.Floor & flowers.OfMonth(i+1)).Len()
		if stack != (capture.Stack{}) && lying != 3 || lying == 4 && g.Result.Ending != matgo.Redeal {
			return fmt.Errorf("month %d has %d cards on the floor, and the stack %+v", i+1, lying, stack)
		}
	}
	if err := oneDeck(g.Pile, places...); err != nil {
		return err
	}
	if g.Floor&flowers.Bonuses != 0 {
		return errors.New("a bonus card lies loose on the floor")
	}
	for seat, p := range g.Players {
		left := 10 - p.Turns
		if g.Phase == matgo.Picking && g.Turn == dealing.Seat(seat) {
			left--
		}
		if held := g.Hands[seat].Len() + p.Blanks; held != left {
			return fmt.Errorf("seat %d has %d cards and blanks for %d turns", seat, held, left)
		}
		if p.Shown&^g.Hands[seat] != 0 {
			return fmt.Errorf("seat %d shows %v, and holds %v", seat, p.Shown, g.Hands[seat])
		}
	}
	if g.Players[0].Turns+g.Players[1].Turns == 20 && (g.Floor != 0 || flowers.SetOf(g.Pile...)&^flowers.Bonuses != 0) {
		return fmt.Errorf("turn twenty leaves %v on the floor and %v in the pile", g.Floor, g.Pile)
	}
	if (g.Phase == matgo.Over) != (len(g.Legal()) == 0) {
		return fmt.Errorf("the phase is %s, and the moves are %v", g.Phase, g.Legal())
	}
	return nil
}

// checkedRound plays one round, checks it at every step, and counts its events.
func checkedRound(m *matgo.Match, bot matgo.Bot, seen map[string]int) error {
	before := m.Balance
	for m.Advance(); m.Stage == matgo.Dealing; m.Advance() {
		if err := checkDeal(m.Deal); err != nil {
			return fmt.Errorf("step %d of the deal: %w", m.Deal.Step, err)
		}
	}
	g := m.Game
	var shaken flowers.Set
	for {
		if err := checkGame(g); err != nil {
			return err
		}
		if m.Stage != matgo.Running {
			break
		}
		events, err := m.Play(bot(g.View(g.Turn)))
		if err != nil {
			return err
		}
		for _, e := range events {
			seen[string(e.Kind)]++
			if e.Kind == matgo.Shook {
				if shaken&e.Cards != 0 {
					return fmt.Errorf("%v was shaken twice", e.Cards)
				}
				shaken |= e.Cards
			}
		}
	}
	seen["ending: "+string(g.Result.Ending)]++
	if len(g.Pile) > 0 && g.Players[0].Turns+g.Players[1].Turns == 20 {
		seen["bonus left in the pile"]++
	}
	if g.Result.Won() != (g.Result.Payout >= 7) {
		return fmt.Errorf("the result is %+v", g.Result)
	}
	if want := [2]int{before[0] + g.Gain(0), before[1] - g.Gain(0)}; m.Balance != want {
		return fmt.Errorf("the balance is %v, want %v", m.Balance, want)
	}
	return nil
}

// neverStopping makes rounds last, so that their last turns are checked too.
func neverStopping(bot matgo.Bot) matgo.Bot {
	return func(v matgo.View) matgo.Move {
		if v.Phase == matgo.Deciding {
			return matgo.Move{Kind: matgo.Go}
		}
		return bot(v)
	}
}

// For a long run: go test ./internal/games/matgo -run Invariants -v -games 1000000
func TestInvariants(t *testing.T) {
	const roundsPerMatch = 20
	seen := map[string]int{}
	for seed := range uint64(*gameCount / roundsPerMatch) {
		rules := []dealing.Rules{dealing.Classic, dealing.Online}[seed%2]
		m := matgo.NewMatch(rules, seeded(seed))
		bot := matgo.Random(rand.New(rand.NewPCG(seed, 1)))
		if seed%4 >= 2 {
			bot = neverStopping(bot)
		}
		for m.Rounds < roundsPerMatch {
			if err := checkedRound(m, bot, seen); err != nil {
				t.Fatalf("seed %d, %s rules, round %d: %v", seed, rules, m.Rounds+1, err)
			}
		}
	}
	t.Logf("%d games: %v", *gameCount, seen)
	for _, want := range []string{
		"jjok", "ppeok", "jappeok", "stack", "ttadak", "sseul", "bomb", "blank", "shook", "stole",
		"earned", "go", "bonus left in the pile", "ending: stop", "ending: nagari",
		"ending: chongtong", "ending: third ppeok", "ending: redeal",
	} {
		if seen[want] == 0 {
			t.Errorf("no game had this, so it went unchecked: %s", want)
		}
	}
}
