package gomocup

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	brain "hanpan/solutions/33-brain"
)

var errTakesBlack = errors.New("the player takes Black")

// swap2 answers SWAP2BOARD, whose points are Black's and White's in turn. With
// none it offers an opening. With three or five it takes Black, or plays White's move.
func (s *session) swap2(ctx context.Context, points []string) (string, error) {
	switch len(points) {
	case 0:
		// Black's stones are apart, and White's is in the middle, so that taking Black is no easy win.
		x, y := s.width/2, s.height/2
		opening := fmt.Sprintf("%d,%d %d,%d %d,%d", x-x*2/3, y-y*2/3, x, y, x+x/2, y+y/3)
		return opening, s.setOpening(strings.Fields(opening), grid.Black)
	case 3, 5:
		if err := s.setOpening(points, grid.White); err != nil {
			return "", err
		}
		move, err := s.moveBy(ctx, s.playWhiteOrSwap)
		if errors.Is(err, errTakesBlack) {
			return "SWAP", s.setOpening(points, grid.Black)
		}
		return move, err
	}
	return "", fmt.Errorf("SWAP2BOARD takes 0, 3 or 5 points, not %d", len(points))
}

func (s *session) setOpening(points []string, own grid.Stone) error {
	lines, side := make([]string, len(points)), grid.Black
	for i, point := range points {
		if lines[i] = point + ",2"; side == own {
			lines[i] = point + ",1"
		}
		side = side.Other()
	}
	return s.setBoard(lines)
}

// playWhiteOrSwap spends half of the move's time on the choice of a side.
func (s *session) playWhiteOrSwap(ctx context.Context, v renju.View, limits brain.Limits) (grid.Point, error) {
	deadline, _ := ctx.Deadline()
	half, cancel := context.WithTimeout(ctx, time.Until(deadline)/2)
	defer cancel()
	if s.player.Side(half, v) == grid.Black {
		return grid.Point{}, errTakesBlack
	}
	return s.search(ctx, v, limits)
}
