package figures

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
)

// The toy game has three moves in each position, and is three moves long. Its
// positions are numbered level by level, from 0 at the top.
const (
	Branches  = 3
	TreeDepth = 3
	FirstLeaf = 1 + 3 + 9
	Nodes     = FirstLeaf + 27
)

// Child returns the position that a move leads to.
func Child(node, move int) int { return Branches*node + 1 + move }

// Parent returns the position before one that is not the top.
func Parent(node int) int { return (node - 1) / Branches }

// MyTurn reports whether the side that moves first is on turn.
func MyTurn(node int) bool { return node == 0 || !MyTurn(Parent(node)) }

// Side names who is on turn. In the last positions nobody is.
func Side(node int) lang.Message {
	switch {
	case node >= FirstLeaf:
		return ""
	case MyTurn(node):
		return "me{#in a search}"
	}
	return "you{#in a search}"
}

// NodeState is how far a search has come with a position.
type NodeState int

// A position is Open while the search is below it. A Skipped one is never visited.
const (
	Waiting NodeState = iota
	Open
	Valued
	Skipped
)

// Node is a position of the toy game.
type Node struct {
	State NodeState
	// Value is what a Valued position is worth to the side that moves first. If
	// it was Cut, it is worth at least that on that side's turn, and else at most.
	Value int
	Cut   bool
}

// Tree is one search of the toy game.
type Tree struct {
	Name  lang.Message
	Nodes [Nodes]Node
	// At is the latest position to be visited.
	At, Visited int
}

// Label returns what is known of a position: "7", ">=7", "<=7" or a mark.
func (t Tree) Label(node int) string {
	switch n := t.Nodes[node]; {
	case n.State == Skipped:
		return "x"
	case n.State == Open:
		return "?"
	case n.State == Waiting:
		return "."
	case n.Cut && MyTurn(node):
		return ">=" + strconv.Itoa(n.Value)
	case n.Cut:
		return "<=" + strconv.Itoa(n.Value)
	default:
		return strconv.Itoa(n.Value)
	}
}

// TreeKey explains the labels.
const TreeKey lang.Message = ">=7 at least 7   <=3 at most 3   x never visited"

// Searches is a frame of lesson 32: both searches after the same amount of work.
type Searches struct {
	Whole, Pruned Tree
	// OmokWhole and OmokPruned count the positions that each visits in a game of omok. The last frame has them.
	OmokWhole, OmokPruned int
}

func searchFigure() Figure {
	return Figure{
		Lesson: "32-search", Func: "AlphaBeta", Title: "A search with and without pruning",
		Question: "I take the highest score and you the lowest. Must we look at them all?",
		Grow:     growSearches,
	}
}

// watched is a position that notes where a search goes.
type watched struct {
	search.Position
	path   []int
	visits []int
}

func watch(pos search.Position) *watched {
	return &watched{Position: pos, path: []int{0}, visits: []int{0}}
}

func (w *watched) Play(move grid.Point) {
	node := Child(w.path[len(w.path)-1], move.Col)
	w.path, w.visits = append(w.path, node), append(w.visits, node)
	w.Position.Play(move)
}

func (w *watched) Undo() {
	w.path = w.path[:len(w.path)-1]
	w.Position.Undo()
}

// searchBoth returns the visits of both searches. The position's luck must be the same each time that it is made.
func searchBoth(position func() search.Position, depth int) (whole, pruned []int, err error) {
	first, second := watch(position()), watch(position())
	search.Negamax(first, depth)
	_, err = search.AlphaBeta(context.Background(), second, depth, -search.Infinity, search.Infinity)
	return first.visits, second.visits, err
}

// toyGame holds the scores of the last positions, for the side that moves first.
type toyGame [Nodes]int

// position returns the game from a node on, with only the positions that keep accepts.
func (g toyGame) position(node int, keep func(int) bool) search.Position {
	var write func(node int) string
	write = func(node int) string {
		if node >= FirstLeaf {
			return strconv.Itoa(forMe(node, g[node]))
		}
		var next []string
		for move := range Branches {
			if child := Child(node, move); keep(child) {
				next = append(next, write(child))
			}
		}
		return "0(" + strings.Join(next, " ") + ")"
	}
	return search.Tree(write(node))
}

// forMe turns a score for the side on turn into one for the side that moves first, or back.
func forMe(node, score int) int {
	if MyTurn(node) {
		return score
	}
	return -score
}

// dealToyGame draws scores until there is enough to prune to be worth watching.
func dealToyGame(r *rand.Rand) (g toyGame, whole, pruned []int, err error) {
	for err == nil && len(whole)-len(pruned) < Nodes/4 {
		for leaf := FirstLeaf; leaf < Nodes; leaf++ {
			g[leaf] = 1 + r.IntN(9)
		}
		whole, pruned, err = searchBoth(func() search.Position { return g.position(0, func(int) bool { return true }) }, TreeDepth)
	}
	return g, whole, pruned, err
}

// tree returns how a search stands after the first count of its visits.
func (g toyGame) tree(name lang.Message, visits []int, count int) Tree {
	t := Tree{Name: name, Visited: min(count, len(visits))}
	t.At = visits[t.Visited-1]
	for _, node := range visits[:t.Visited] {
		t.Nodes[node].State = Valued
	}
	if count < len(visits) {
		for node := visits[count]; node > 0; {
			node = Parent(node)
			t.Nodes[node].State = Open
		}
	}
	visited := func(node int) bool { return t.Nodes[node].State == Valued }
	for node := range t.Nodes {
		n := &t.Nodes[node]
		switch {
		case n.State == Valued:
			n.Value = forMe(node, search.Negamax(g.position(node, visited), TreeDepth))
		case n.State == Waiting && t.Nodes[Parent(node)].State >= Valued:
			n.State, t.Nodes[Parent(node)].Cut = Skipped, true
		}
	}
	return t
}

// omokOpening is a quiet position, with Black to move.
var omokOpening = []grid.Point{{Row: 7, Col: 7}, {Row: 6, Col: 8}, {Row: 8, Col: 9}, {Row: 8, Col: 7}}

func growSearches(seed uint64, show func(Frame) bool) error {
	g, whole, pruned, err := dealToyGame(games.Rand(seed))
	if err != nil {
		return err
	}
	var s Searches
	for count := 1; count <= len(whole); count++ {
		s.Whole, s.Pruned = g.tree("Without pruning", whole, count), g.tree("With pruning", pruned, count)
		if !show(s) {
			return nil
		}
	}
	v := renju.View{Board: grid.New(15), Turn: grid.Black}
	for _, p := range omokOpening {
		v.Board.Set(p, v.Turn)
		v.Turn = v.Turn.Other()
	}
	whole, pruned, err = searchBoth(func() search.Position { return search.NewPosition(v, games.Rand(seed)) }, search.MediumDepth)
	if err == nil {
		s.OmokWhole, s.OmokPruned = len(whole), len(pruned)
		show(s)
	}
	return err
}

// Caption implements Frame.
func (s Searches) Caption() string {
	top := s.Pruned.Nodes[0]
	if s.OmokWhole > 0 {
		return lang.Text("Both find {value}: pruning visits {pruned} positions, not {whole}. In a real omok opening, looking {depth} moves ahead, it visits {omokPruned}, not {omokWhole}.",
			top.Value, s.Pruned.Visited, s.Whole.Visited, search.MediumDepth, Count(s.OmokPruned), Count(s.OmokWhole))
	}
	if s.Pruned.Visited < s.Whole.Visited {
		return lang.Text("Pruning has finished: the game is worth {value}. Will the other search find anything else?", top.Value)
	}
	for node := s.Pruned.At; node > 0; node = Parent(node) {
		switch n := s.Pruned.Nodes[node]; {
		case n.Cut && MyTurn(node):
			return lang.Text("A cut: here I get at least {value}, and you can already hold me to that or less. You will not come here, so its other moves cannot matter.", n.Value)
		case n.Cut:
			return lang.Text("A cut: here you hold me to {value} at most, and I am already sure of that or more. I will not come here, so its other moves cannot matter.", n.Value)
		}
	}
	return lang.Text("Each search visits one position a step, from left to right, and hands the best score for the side on turn up the tree.")
}

// Text implements Frame.
func (s Searches) Text() string {
	var b strings.Builder
	for _, t := range []Tree{s.Whole, s.Pruned} {
		fmt.Fprintln(&b, lang.With("{search}: {positions} positions", t.Name, t.Visited))
		for first, room := 0, 72; first < Nodes; first, room = Child(first, 0), room/Branches {
			line := lang.Text("{side:-4s}", Side(first))
			for node := first; node < Child(first, 0); node++ {
				if first < FirstLeaf {
					line += fmt.Sprintf("%*s%*s", room/2+1, t.Label(node), room-room/2-1, "")
				} else if (node-first)%Branches == 0 {
					line += fmt.Sprintf("  %s %s %s ", t.Label(node), t.Label(node+1), t.Label(node+2))
				}
			}
			fmt.Fprintln(&b, strings.TrimRight(line, " "))
		}
		b.WriteByte('\n')
	}
	return b.String() + TreeKey.String() + "\n"
}
