package omok

import (
	"strings"

	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

// isRecord tells SGF from a diagram.
func isRecord(text string) bool {
	return strings.Contains(text, "(") && strings.ContainsAny(text, ";[")
}

// readDiagram gives the turn to the side that begins, unless it has more stones.
func readDiagram(text string, rules renju.Rules) (renju.View, error) {
	b, err := grid.Parse(text)
	if err != nil {
		return renju.View{}, lang.Error("{err:w} (the file is neither an SGF record nor a diagram)", Reword(err))
	}
	v := renju.View{Rules: rules, Board: b, Turn: rules.First()}
	if err := rules.CheckSize(len(b)); err != nil {
		return v, Reword(err)
	}
	if len(v.Winners()) > 1 {
		return v, lang.Error("both sides have a winning row, but a game ends with the first: take one away")
	}
	if b.Count(v.Turn) > b.Count(v.Turn.Other()) {
		v.Turn = v.Turn.Other()
	}
	return v, nil
}

// gameOfDiagram starts a game from a diagram. Only a move wins a game, so a
// stone of a winning row is taken off and played again.
func gameOfDiagram(text string, rules renju.Rules) (Record, error) {
	v, err := readDiagram(text, rules)
	if err != nil {
		return Record{}, err
	}
	winners := v.Winners()
	if len(winners) == 0 {
		return Record{Game: v.Game(), Diagram: true}, nil
	}
	v.Turn = winners[0]
	for _, p := range v.WinningLine(v.Turn) {
		v.Board.Set(p, grid.Empty)
		if g := v.Game(); len(v.Winners()) == 0 {
			_, err := g.Play(p)
			return Record{Game: g, Diagram: true}, err
		}
		v.Board.Set(p, v.Turn)
	}
	return Record{}, lang.Error("{side} has two winning rows, but a game ends with the first: take one away", Side(v.Turn))
}
