// Package probe calls lesson 33.
package probe

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	brain "hanpan/solutions/33-brain"
)

func ParseXY(text string) lang.Message {
	p, err := brain.ParseXY(text)
	if err != nil {
		return "an error"
	}
	return lang.Literal(fmt.Sprint(p, ", nil"))
}

func Split(line string) [2]string {
	command, rest := brain.Split(line)
	return [2]string{command, rest}
}

// Millis are limits in milliseconds.
type Millis struct{ Turn, Match, Left int }

func Budget(in Millis) string {
	ms := func(n int) time.Duration { return time.Duration(n) * time.Millisecond }
	return brain.Limits{Turn: ms(in.Turn), Match: ms(in.Match), Left: ms(in.Left)}.Budget().Round(time.Microsecond).String()
}

type marker struct{}

// OtherContext stands in a reply by its ID, and is worded when the reply is shown.
const OtherContext lang.Message = "the ctx that Handle got was not passed on to Move"

// Handle returns the replies of an engine that plays the first free point, or
// under renju the last, so that an INFO that was dropped shows.
func Handle(lines []string) []string {
	e := brain.New("test", "1", func(ctx context.Context, v renju.View, _ brain.Limits) (grid.Point, error) {
		legal := v.Game().Legal()
		if ctx.Value(marker{}) == nil {
			return grid.Point{}, errors.New(OtherContext.ID())
		}
		if len(legal) == 0 {
			return grid.Point{}, errors.New("no move")
		}
		if v.Rules == renju.Renju {
			return legal[len(legal)-1], nil
		}
		return legal[0], nil
	})
	ctx := context.WithValue(context.Background(), marker{}, true)
	replies := make([]string, len(lines))
	for i, line := range lines {
		replies[i] = e.Handle(ctx, line)
		if strings.HasPrefix(replies[i], "ERROR ") && !strings.Contains(replies[i], OtherContext.ID()) {
			replies[i] = "ERROR ..."
		}
	}
	return replies
}
