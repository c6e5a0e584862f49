// Task 3: the turn is passed on before the move is pushed, so the stack has the
// wrong side.
package omok

import grid "hanpan/solutions/26-grid"

func (g *Game) Play(p grid.Point) ([]Event, error) {
	if err := g.Check(p); err != nil {
		return nil, err
	}
	g.board.Set(p, g.turn)
	g.turn = g.turn.Other()
	g.moves = append(g.moves, Move{Stone: g.turn, Point: p})
	return g.events(), nil
}
