// Package figures works out the numbers of the lessons' live pictures, by
// calling the solutions, and writes them as text. The launcher draws them.
package figures

import (
	"context"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"hanpan/internal/lang"
	"hanpan/internal/markdown"
)

// Figure is a lesson's idea as numbers that grow, a frame at a time.
type Figure struct {
	// Lesson is an id, such as "09-shuffle", and Func the function of its solution that is on show.
	Lesson, Func string
	Title        lang.Message
	// Question is what the frames answer, in a line.
	Question lang.Message
	// Grow gives show each frame in turn, until that returns false. The same seed gives the same frames.
	Grow func(seed uint64, show func(Frame) bool) error
}

// Frame is a figure at one moment. It never changes.
type Frame interface {
	// Caption says what there is to see, in at most two lines of 78 columns.
	Caption() string
	// Text returns the numbers as lines of at most 80 columns.
	Text() string
}

// All returns the figures in the order of their lessons.
func All() []Figure {
	return []Figure{oddsFigure(), shuffleFigure(), chartFigure(), edgeFigure(), chancesFigure(), searchFigure(), rolloutFigure()}
}

// For returns the figure of the lesson with that id, if it has one.
func For(lesson string) (Figure, bool) {
	for _, f := range All() {
		if f.Lesson == lesson {
			return f, true
		}
	}
	return Figure{}, false
}

// Write writes the figure as text, fully grown.
func (f Figure) Write(ctx context.Context, out io.Writer, seed uint64) error {
	var last Frame
	if err := f.Grow(seed, func(frame Frame) bool { last = frame; return ctx.Err() == nil }); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "%s\n%s\n\n%s\n", lang.With("{title} (seed {seed})", f.Title, seed), f.Question, last.Text())
	for _, line := range markdown.Render(last.Caption(), 78) {
		if err == nil {
			_, err = fmt.Fprintln(out, line)
		}
	}
	return err
}

// Count writes a count with commas between its thousands.
func Count(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Count(n/1000), n%1000)
}

// milestones returns round numbers from first to last, each about factor times the one before.
func milestones(first, last int, factor float64) []int {
	var all []int
	for n := first; n < last; {
		all = append(all, n)
		unit := int(math.Pow10(max(len(strconv.Itoa(n))-2, 0)))
		n = max(int(float64(n)*factor)/unit, n/unit+1) * unit
	}
	return append(all, last)
}

// bar returns a share from 0 to 1 as marks.
func bar(share float64, width int) string {
	return strings.Repeat("#", int(math.Round(share*float64(width))))
}

// Outcome is how one hand does against another. Its value is its mark in a picture.
type Outcome rune

// The outcomes.
const (
	Win  Outcome = 'W'
	Even Outcome = '='
	Loss Outcome = '.'
)
