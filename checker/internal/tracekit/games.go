package tracekit

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

func (p *printer) printSet(bits uint64) {
	var names []string
	for card := range 64 {
		if bits&(1<<card) != 0 {
			names = append(names, cmp.Or(hooks.Tracing.Names["34-flowers.Card"][strconv.Itoa(card)], strconv.Itoa(card)))
		}
	}
	p.list("{", "}", len(names), func(i int) { p.WriteString(names[i]) })
}

// Of a board larger than wholeBoard, only the stones are drawn, with a margin.
const wholeBoard, boardMargin, largestBoard = 7, 1, 52

// printBoard draws a square of omok stones, on lines of its own.
func (p *printer) printBoard(v reflect.Value) bool {
	size := v.Len()
	if row := v.Type().Elem(); row.Kind() != reflect.Slice || Key(row.Elem()) != "26-grid.Stone" || size == 0 || size > largestBoard {
		return false
	}
	top, bottom, left, right := size, -1, size, -1
	for row := range v.Len() {
		stones := v.Index(row)
		if stones.Len() != size {
			return false
		}
		for col := range size {
			if stones.Index(col).Int() != 0 || size <= wholeBoard {
				top, bottom, left, right = min(top, row), row, min(left, col), max(right, col)
			}
		}
	}
	if bottom < 0 {
		p.WriteString(lang.Text(wire.EmptyBoard, size))
		return true
	}
	left, right = max(left-boardMargin, 0), min(right+boardMargin, size-1)
	p.WriteString(lang.Text(wire.Board, size) + "\n  ")
	for col := left; col <= right; col++ {
		fmt.Fprintf(p, "%3d", col)
	}
	for row := max(top-boardMargin, 0); row <= min(bottom+boardMargin, size-1); row++ {
		fmt.Fprintf(p, "\n%2d", row)
		for col := left; col <= right; col++ {
			p.WriteString("  ")
			p.WriteByte(".BW?"[min(uint64(v.Index(row).Index(col).Int()), 3)])
		}
	}
	p.WriteByte('\n')
	return true
}
