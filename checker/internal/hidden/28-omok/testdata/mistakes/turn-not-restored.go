// Task 4: Undo leaves the turn as it is. The side whose move was taken back
// moves again.
package omok

import grid "hanpan/solutions/26-grid"

func (g *Game) Undo() error {
	if len(g.moves) == 0 {
		return ErrNoMoves
	}
	last := g.moves[len(g.moves)-1]
	g.moves = g.moves[:len(g.moves)-1]
	g.board.Set(last.Point, grid.Empty)
	return nil
}
