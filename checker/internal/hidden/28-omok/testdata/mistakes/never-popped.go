// Task 4: Undo leaves the move on the stack. Shorten g.moves by one.
package omok

import grid "hanpan/solutions/26-grid"

func (g *Game) Undo() error {
	if len(g.moves) == 0 {
		return ErrNoMoves
	}
	last := g.moves[len(g.moves)-1]
	g.board.Set(last.Point, grid.Empty)
	g.turn = last.Stone
	return nil
}
