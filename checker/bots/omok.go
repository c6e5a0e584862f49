package bots

import (
	"context"
	"errors"

	omokprobe "hanpan/checker/bots/internal/probes/omok"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

func (s *seat) omok(ctx context.Context, v renju.View, seed uint64) (grid.Point, error) {
	answer, err := ask[omokprobe.Answer](ctx, s, omokprobe.Question{View: v, Seed: seed})
	if err != nil {
		return grid.Point{}, err
	}
	if answer.Error != "" {
		return grid.Point{}, illegal("It returned the error {err:.200q} in place of a point.", answer.Error)
	}
	if err := v.Game().Check(answer.Point); err != nil {
		return grid.Point{}, illegal("It chose row {row}, column {column} for {colour}: {why}.", answer.Point.Row, answer.Point.Col, v.Turn, errors.Unwrap(err))
	}
	return answer.Point, nil
}
