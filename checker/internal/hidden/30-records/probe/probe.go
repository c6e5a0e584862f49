// Package probe calls lesson 30.
package probe

import (
	"errors"
	"fmt"

	omok "hanpan/solutions/28-omok"
	records "hanpan/solutions/30-records"
)

func FormatMoves(moves []omok.Move) string { return records.FormatMoves(moves) }

type Letters struct {
	Text string
	Size int
}

func ParsePoint(in Letters) string {
	if p, ok := records.ParsePoint(in.Text, in.Size); ok {
		return fmt.Sprint(p, ", true")
	}
	return "false"
}

func CutValue(text string) string {
	value, rest, err := records.CutValue(text)
	return fmt.Sprintf("%#q, %#q, %s", value, rest, errorName(err))
}

func CutProperty(text string) string {
	prop, rest, err := records.CutProperty(text)
	if err != nil {
		return fmt.Sprintf("the rest %#q, %s", rest, errorName(err))
	}
	return fmt.Sprintf("{%s %#q}, %#q, nil", prop.Name, prop.Values, rest)
}

func errorName(err error) string {
	switch {
	case err == nil:
		return "nil"
	case errors.Is(err, records.ErrUnclosed):
		return "ErrUnclosed"
	case errors.Is(err, records.ErrNoValue):
		return "ErrNoValue"
	}
	return fmt.Sprintf("the error %q", err)
}
