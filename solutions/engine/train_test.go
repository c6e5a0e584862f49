package engine

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"go/format"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

var (
	trainRounds = flag.Int("train", 0, "rounds of self-play after which to rewrite weights.go")
	trainGames  = flag.Int("games", 500, "games in a round of self-play")
	trainNodes  = flag.Int("nodes", 2000, "nodes a move in self-play")
	trainSeed   = flag.Uint64("seed", 1, "seed of the self-play")
)

// TestTrain is the tool that makes weights.go. In each round the engine plays
// itself, and the weights are fitted to what its searches found.
func TestTrain(t *testing.T) {
	if *trainRounds == 0 {
		t.Skip("runs only with -train")
	}
	w := learned
	r := rand.New(rand.NewPCG(*trainSeed, 0))
	var examples []example
	for round := range *trainRounds {
		examples = examples[len(examples)/5:] // the oldest were played worst
		outlooks := newOutlookTable(&w, noBans)
		m := &memory{table: newTable(1 << 18)}
		for range *trainGames {
			b := newPosition(renju.View{Board: grid.New(15), Turn: grid.Black}, &w, func(bans) *outlookTable { return outlooks })
			examples = append(examples, selfPlay(b, m, r)...)
		}
		valueLoss, urgeLoss := fitValues(&w, examples), fitUrges(&w, examples, r)
		t.Logf("round %d: %d positions, value loss %.4f, urge loss %.4f", round+1, len(examples), valueLoss, urgeLoss)
		source, err := format.Source(weightsSource(&w))
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile("weights.go", source, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// An example is a position from self-play.
type example struct {
	features []feature
	chance   float64   // of winning, for the side on turn
	options  [][2]star // the candidates' stars, own first
	chosen   int       // among the options, or -1
}

// A feature counts how often a weight is added into a position's value.
type feature struct{ index, count int16 }

const (
	pairCount    = len(pairWeights{})
	featureCount = 2*pairCount + 2*int(threatCount)
	// Pairs below this are all over an empty board. They weigh the same for
	// both sides, or else the board's size would tilt the score.
	backgroundPairs = int(closedTwo) * int(closedTwo+1) / 2
)

func selfPlay(b *position, m *memory, r *rand.Rand) []example {
	const (
		slipOneIn = 12   // a random move now and then shows how to punish one
		trust     = 0.65 // in the rest of the game, against this move's search
	)
	row, col := 2+r.IntN(7), 2+r.IntN(7)
	for stones := 2 + r.IntN(4); len(b.past) < stones; {
		if p := pointAt(row+r.IntN(5), col+r.IntN(5)); b.vacant.has(p) {
			b.play(p)
		}
	}

	type turn struct {
		example
		forced, slipped bool
	}
	var turns []turn
	for len(b.past) < 90 {
		s := newSearch(context.Background(), b, m, *trainNodes)
		v := s.choose(r)
		t := turn{example: describe(b, v.at), forced: v.depth == 0 && v.score == 0}
		t.chance = sigmoid(float64(v.score) / scoreUnit)
		if v.depth == 0 {
			t.features = nil // the search never has to guess at such a position
		}
		if v.score < -maxGuess || t.forced {
			t.chosen = -1
		}
		if v.depth > 0 && len(t.options) > 20 && r.IntN(slipOneIn) == 0 {
			choices := s.choices(r)
			v.at, t.slipped = choices[r.IntN(len(choices)/3)].at, true
		}
		turns = append(turns, t)
		if v.score >= won-5 {
			break
		}
		b.play(v.at)
	}

	var examples []example
	for i := len(turns) - 2; i >= 0; i-- {
		t, later := &turns[i], 1-turns[i+1].chance
		if t.forced {
			t.chance = later
			continue
		}
		if !t.slipped {
			t.chance += trust * (later - t.chance)
		}
		examples = append(examples, t.example)
	}
	return examples
}

func describe(b *position, chosen point) example {
	var counts [featureCount]int16
	for role, s := range [2]side{b.turn, b.turn.other()} {
		for p := range b.vacant.all() {
			for _, pair := range b.stars[p][s].pairs() {
				if role == waiting && pair < backgroundPairs {
					counts[pair]--
				} else {
					counts[role*pairCount+pair]++
				}
			}
		}
		for t := makesThree; t < threatCount; t++ {
			counts[2*pairCount+role*int(threatCount)+int(t)] = min(b.threats[s][t], 1)
		}
	}
	counts[0] = 0                      // a dead point is worth nothing
	counts[2*pairCount+int(quiet)] = 1 // for having the move

	e := example{chosen: -1}
	for i, count := range counts {
		if count != 0 {
			e.features = append(e.features, feature{int16(i), count})
		}
	}
	set, _ := b.candidates()
	for p := range set.all() {
		if p == chosen {
			e.chosen = len(e.options)
		}
		e.options = append(e.options, [2]star{b.stars[p][b.turn], b.stars[p][b.turn.other()]})
	}
	return e
}

// fitValues is a logistic regression of the chances on the features, by
// Newton's method. It returns the mean cross-entropy.
func fitValues(w *weights, examples []example) (loss float64) {
	const ridge = 30
	var x [featureCount]float64
	for range 5 {
		var system [featureCount][featureCount + 1]float64
		loss = 0
		for _, e := range examples {
			sum := 0.0
			for _, f := range e.features {
				sum += x[f.index] * float64(f.count)
			}
			p := sigmoid(sum)
			loss -= e.chance*math.Log(p+1e-9) + (1-e.chance)*math.Log(1-p+1e-9)
			for i, f := range e.features {
				row, curve := &system[f.index], p*(1-p)*float64(f.count)
				row[featureCount] += (e.chance - p) * float64(f.count)
				for _, g := range e.features[:i+1] {
					row[g.index] += curve * float64(g.count)
				}
			}
		}
		for i := range system {
			for j := range i {
				system[j][i] = system[i][j]
			}
			system[i][i] += ridge
			system[i][featureCount] -= ridge * x[i]
		}
		eliminate(&system)
		for i := range x {
			x[i] += system[i][featureCount] / system[i][i]
		}
	}

	weight := func(i int) int16 { return int16(math.Round(x[i] * valueUnit)) }
	for role := range 2 {
		for pair := range pairCount {
			w.value[role][pair] = weight(role*pairCount + pair)
		}
		for t := range int(threatCount) {
			w.holding[role][t] = weight(2*pairCount + role*int(threatCount) + t)
		}
	}
	for pair := range backgroundPairs {
		w.value[waiting][pair] = -w.value[onTurn][pair]
	}
	return loss / float64(len(examples))
}

// eliminate makes a positive definite system of equations diagonal.
func eliminate(system *[featureCount][featureCount + 1]float64) {
	for i := range system {
		for j := range system {
			if j == i {
				continue
			}
			factor := system[j][i] / system[i][i]
			for k := i; k <= featureCount; k++ {
				system[j][k] -= factor * system[i][k]
			}
		}
	}
}

// fitUrges makes the softmax of the urges predict the chosen moves, by one
// pass of AdaGrad. It returns the mean cross-entropy.
func fitUrges(w *weights, examples []example, r *rand.Rand) (loss float64) {
	const rate = 0.08
	var x, squares [2][pairCount]float64
	for role := range x {
		for pair := range pairCount {
			x[role][pair], squares[role][pair] = float64(w.urge[role][pair])/urgeUnit, 4
		}
	}
	pairs := make([][6]int, 1<<16)
	for s := range pairs {
		pairs[s] = star(s).pairs()
	}
	for _, i := range r.Perm(len(examples)) {
		e := examples[i]
		if e.chosen < 0 {
			continue
		}
		odds, total := make([]float64, len(e.options)), 0.0
		for j, stars := range e.options {
			for role, s := range stars {
				for _, pair := range &pairs[s] {
					odds[j] += x[role][pair]
				}
			}
			odds[j] = math.Exp(odds[j])
			total += odds[j]
		}
		loss -= math.Log(odds[e.chosen] / total)
		odds[e.chosen] -= total
		var slope [2][pairCount]float64
		for j, stars := range e.options {
			for role, s := range stars {
				for _, pair := range &pairs[s] {
					slope[role][pair] += odds[j] / total
				}
			}
		}
		for role := range x {
			for pair, g := range &slope[role] {
				squares[role][pair] += g * g
				x[role][pair] -= rate * g / math.Sqrt(squares[role][pair])
			}
		}
	}
	for role := range x {
		for pair := range pairCount {
			w.urge[role][pair] = int16(math.Round(x[role][pair] * urgeUnit))
		}
	}
	return loss / float64(len(examples))
}

func weightsSource(w *weights) []byte {
	list := func(row []int16) string { return strings.ReplaceAll(strings.Trim(fmt.Sprint(row), "[]"), " ", ", ") }
	var out bytes.Buffer
	out.WriteString(`// Code generated by TestTrain. DO NOT EDIT.

package engine

// learned comes from self-play. In each triangle, the row is the stronger
// shape of a pair and the column the weaker, both in the order of shape.
var learned = weights{
`)
	for i, tables := range [][2]pairWeights{w.value, w.urge} {
		fmt.Fprintf(&out, "%s: [2]pairWeights{\n", []string{"value", "urge"}[i])
		for role, table := range tables {
			fmt.Fprintf(&out, "%s: {\n", []string{"onTurn", "waiting"}[role])
			for high := range int(shapeCount) {
				fmt.Fprintf(&out, "%s,\n", list(table[high*(high+1)/2:][:high+1]))
			}
			out.WriteString("},\n")
		}
		out.WriteString("},\n")
	}
	fmt.Fprintf(&out, "holding: [2][threatCount]int16{\nonTurn: {%s},\nwaiting: {%s},\n},\n}\n",
		list(w.holding[onTurn][:]), list(w.holding[waiting][:]))
	return out.Bytes()
}
