// Task 4: Undo leaves the move on the stack. g.moves itself must get shorter by one: a
// shorter slice in another variable does not change it.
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
