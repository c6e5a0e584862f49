// Package probe calls lesson 30.
package probe

import (
	"errors"
	"fmt"

	"hanpan/internal/lang"
	omok "hanpan/solutions/28-omok"
	records "hanpan/solutions/30-records"
)

func FormatMoves(moves []omok.Move) string { return records.FormatMoves(moves) }

type Letters struct {
	Text string
	Size int
}

func ParsePoint(in Letters) lang.Message {
	if p, ok := records.ParsePoint(in.Text, in.Size); ok {
		return lang.Literal(fmt.Sprint(p, ", true"))
	}
	return lang.Literal("false")
}

func CutValue(text string) lang.Message {
	value, rest, err := records.CutValue(text)
	return lang.Join(", ", lang.Literal(fmt.Sprintf("%#q, %#q", value, rest)), errorName(err))
}

// Unread is the answer of a CutProperty that fails.
const Unread lang.Message = "the rest {rest:#q}, {error}"

func CutProperty(text string) lang.Message {
	prop, rest, err := records.CutProperty(text)
	if err != nil {
		return lang.With(Unread, rest, errorName(err))
	}
	return lang.Literal(fmt.Sprintf("{%s %#q}, %#q, nil", prop.Name, prop.Values, rest))
}

func errorName(err error) lang.Message {
	switch {
	case err == nil:
		return lang.Literal("nil")
	case errors.Is(err, records.ErrUnclosed):
		return lang.Literal("ErrUnclosed")
	case errors.Is(err, records.ErrNoValue):
		return lang.Literal("ErrNoValue")
	}
	return lang.With("the error {err:q}", err)
}
