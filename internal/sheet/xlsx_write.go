//go:build !student

package sheet

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/rivo/uniseg"
	"github.com/xuri/excelize/v2"
)

// cellName returns a name such as B7, for a column from 0 and a line from 1.
func cellName(column, line int) string {
	name, _ := excelize.CoordinatesToCellName(column+1, line) // whatever is given "" fails
	return name
}

// findFormula returns the name of the first of the cells that holds a formula, or "".
func (s *Sheet) findFormula(column int, rows []int) (found string, err error) {
	err = withWorkbook(s.data, func(book *excelize.File) error {
		for _, r := range rows {
			cell := cellName(column, s.Lines[r])
			if formula, err := book.GetCellFormula(s.Name, cell); err != nil {
				return errDamaged
			} else if formula != "" {
				found = cell
				return nil
			}
		}
		return nil
	})
	return found, err
}

func (s *Sheet) fillWorkbook(columns []Column) ([]byte, error) {
	var filled bytes.Buffer
	err := withWorkbook(s.data, func(book *excelize.File) error {
		for _, column := range columns {
			for _, r := range slices.Sorted(maps.Keys(column.Cells)) {
				name := cellName(column.Index, s.Lines[r])
				value, err := strconv.ParseFloat(column.Cells[r], 64)
				if column.IsText {
					err = book.SetCellStr(s.Name, name, column.Cells[r])
				} else if err == nil {
					err = book.SetCellFloat(s.Name, name, value, -1, 64)
				}
				if err != nil {
					return err
				}
			}
		}
		// The instructor's totals hold their old values until they are worked out again.
		return errors.Join(book.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)}), book.Write(&filled))
	})
	return filled.Bytes(), err
}

// WriteWorkbook writes an .xlsx file with a sheet for each table.
func WriteWorkbook(out io.Writer, tables ...Table) error {
	w := writer{File: excelize.NewFile(), styles: map[style]int{}}
	defer w.Close()
	if err := w.SetSheetName(w.GetSheetName(0), tables[0].Name); err != nil {
		return err
	}
	for _, table := range tables {
		if err := w.add(table); err != nil {
			return err
		}
	}
	return w.Write(out)
}

type writer struct {
	*excelize.File
	styles map[style]int
}

type style struct {
	look   Look
	isText bool
}

func (w writer) add(t Table) error {
	if _, err := w.NewSheet(t.Name); err != nil {
		return err
	}
	widths := make([]int, len(t.Rows[0]))
	for r, row := range t.Rows {
		for c, value := range row {
			if r == 0 {
				value.Look = Heading
			}
			if err := w.set(t.Name, cellName(c, r+1), value); err != nil {
				return err
			}
			widths[c] = max(widths[c], uniseg.StringWidth(value.Text))
		}
	}
	var errs []error
	for c, width := range widths {
		const narrowest, widest, filterButton = 9, 100, 4
		name, err := excelize.ColumnNumberToName(c + 1)
		errs = append(errs, err, w.SetColWidth(t.Name, name, name, float64(min(max(width+filterButton, narrowest), widest))))
	}
	panes := excelize.Panes{Freeze: true, XSplit: t.Frozen, YSplit: 1, TopLeftCell: cellName(t.Frozen, 2), ActivePane: "bottomRight"}
	if t.Frozen == 0 {
		panes.ActivePane = "bottomLeft"
	}
	return errors.Join(append(errs, w.SetPanes(t.Name, &panes), w.AutoFilter(t.Name, "A1:"+cellName(len(widths)-1, len(t.Rows)), nil))...)
}

func (w writer) set(sheet, cell string, value Value) (err error) {
	switch {
	case value.Number != nil:
		err = w.SetCellFloat(sheet, cell, *value.Number, -1, 64)
	case value.Text != "":
		err = w.SetCellStr(sheet, cell, value.Text)
	default:
		return nil
	}
	key := style{value.Look, value.Number == nil}
	if _, known := w.styles[key]; !known && err == nil {
		w.styles[key], err = w.NewStyle(key.forExcel())
	}
	return errors.Join(err, w.SetCellStyle(sheet, cell, cell, w.styles[key]))
}

func (s style) forExcel() *excelize.Style {
	var e excelize.Style
	if s.isText {
		// In a cell of any other format, Excel makes a formula or a number of the text once it is edited.
		const textFormat = 49
		e.NumFmt = textFormat
	}
	fill := func(colour string) excelize.Fill {
		return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{colour}}
	}
	switch s.look {
	case Heading:
		e.Font, e.Fill = &excelize.Font{Bold: true}, fill("E7E6E6")
	case Quiet, Struck:
		e.Font = &excelize.Font{Color: "626A73", Strike: s.look == Struck}
	case Warning:
		e.Fill = fill("FBE3A8")
	case Alert:
		e.Fill = fill("FDD9CF")
	case Plain:
	}
	if e.Font != nil {
		e.Font.Family, e.Font.Size = "Calibri", 11
	}
	return &e
}
