// Package sheet reads and fills Excel's workbooks, and CSV as spreadsheets save it in any locale.
package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"hanpan/internal/userfile"
)

// Sheet is a table, and the file that it came from.
type Sheet struct {
	// Rows may differ in length. Cells are as they were, untrimmed.
	Rows [][]string
	// Lines holds the line of the file on which each row starts.
	Lines     []int
	Separator rune
	Encoding  *userfile.Encoding
	// Name is set for a workbook's sheet, and HasOthers if it is not the only one.
	Name      string
	HasOthers bool

	data []byte
	text string // data, decoded
	// bounds holds, for each row, where in text each cell starts, and then where a next one would.
	bounds [][]int
}

// Parse reads CSV, working out its separator. The encoding is as for [userfile.Detect].
func Parse(data []byte, given *userfile.Encoding) (*Sheet, error) {
	s := &Sheet{Encoding: userfile.Detect(data, given), data: data}
	s.text, _ = s.Encoding.NewDecoder().String(string(data)) // it replaces what it cannot read
	text := strings.TrimRight(s.text, "\x1a\x00")
	if strings.ContainsRune(text, 0) {
		return nil, errors.New("this is not a text file, or is UTF-16 without a byte order mark; save the sheet as CSV UTF-8")
	}
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	table := strings.TrimLeft(text, userfile.BOM)
	first, _, _ := strings.Cut(table, "\n")
	if declared, ok := strings.CutPrefix(strings.Trim(first, "\r\""), "sep="); ok && len(declared) == 1 {
		s.Separator, table = rune(declared[0]), table[len(first):]
	} else {
		s.Separator = guessSeparator(table)
	}
	err := s.split(table, len(text)-len(table), false)
	if errors.Is(err, csv.ErrBareQuote) {
		// A quote inside a cell is harmless, unlike one that is never closed
		// and would swallow the rows after it.
		err = s.split(table, len(text)-len(table), true)
	}
	if parse, ok := errors.AsType[*csv.ParseError](err); ok {
		return nil, fmt.Errorf("line %d: a quotation mark is out of place; save the sheet again as CSV", parse.StartLine)
	}
	if err != nil {
		return nil, err
	}
	if len(s.Rows) == 0 {
		return nil, errors.New("the file is empty")
	}
	return s, nil
}

// split reads the rows of table, which stands at offset in s.text.
func (s *Sheet) split(table string, offset int, lazy bool) error {
	s.Rows, s.Lines, s.bounds = nil, nil, nil
	lineStarts := []int{offset}
	for line := range strings.Lines(table) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	r := csv.NewReader(strings.NewReader(table))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes = s.Separator, -1, lazy
	for {
		row, err := r.Read()
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return err
		}
		var bounds []int
		for i := range row {
			line, column := r.FieldPos(i)
			bounds = append(bounds, lineStarts[line-1]+column-1)
		}
		end := offset + len(strings.TrimRight(table[:r.InputOffset()], "\r\n"))
		line, _ := r.FieldPos(0)
		s.Rows, s.Lines, s.bounds = append(s.Rows, row), append(s.Lines, line), append(s.bounds, append(bounds, max(end, bounds[len(row)-1])+1))
	}
}

// Column is new contents for a column's cells, by row. They are numbers, unless IsText is set.
type Column struct {
	Index  int
	Cells  map[int]string
	IsText bool
}

// Fill returns the file with new cells in some columns, and with quotes only
// where they are needed. Every other byte stays as it was, even if the encoding was guessed wrongly.
// In a workbook, every other cell does.
func (s *Sheet) Fill(columns ...Column) ([]byte, error) {
	if s.IsWorkbook() {
		return s.fillWorkbook(columns)
	}
	var filled []byte
	decoder, rest, at := s.Encoding.NewDecoder(), s.data, 0
	// take returns the file's next bytes, up to an offset in the text.
	take := func(end int) (taken []byte) {
		_, n, _ := decoder.Transform(make([]byte, end-at), rest, true) // it stops when it has no more room
		taken, rest, at = rest[:n], rest[n:], end
		return taken
	}
	for _, e := range s.edits(columns) {
		encoded, err := s.Encoding.NewEncoder().String(e.text)
		if err != nil {
			return nil, err
		}
		filled = append(append(filled, take(e.start)...), encoded...)
		take(e.end)
	}
	return append(filled, rest...), nil
}

// edit replaces a part of a sheet's text.
type edit struct {
	start, end int
	text       string
}

func (s *Sheet) edits(columns []Column) (edits []edit) {
	separator := string(s.Separator)
	for r, row := range s.Rows {
		fresh, width := map[int]string{}, len(row)
		for _, column := range columns {
			if text, filling := column.Cells[r]; filling {
				if strings.ContainsAny(text, separator+"\"\r\n") {
					text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
				}
				fresh[column.Index], width = text, max(width, column.Index+1)
			}
		}
		for c, cell := range row {
			start, end := s.bounds[r][c], s.bounds[r][c+1]-1
			needsQuotes := cell == "" || cell != strings.TrimSpace(cell) || strings.ContainsAny(cell, separator+"\"\r\n")
			if text, filling := fresh[c]; filling {
				edits = append(edits, edit{start, end, text})
			} else if !needsQuotes && s.text[start:end] == `"`+cell+`"` {
				edits = append(edits, edit{start, start + 1, ""}, edit{end - 1, end, ""})
			}
		}
		for c, end := len(row), s.bounds[r][len(row)]-1; c < width; c++ {
			edits = append(edits, edit{end, end, separator + fresh[c]})
		}
	}
	return edits
}

// guessSeparator picks the one that gives the most rows of one width. A comma
// loses a tie, since names and decimals hold commas too.
func guessSeparator(text string) rune {
	best, bestRows := ',', 0
	for _, separator := range "\t;|," {
		s := Sheet{Separator: separator}
		_ = s.split(text, 0, true) // Parse reports what is wrong
		widths := map[int]int{}
		for _, row := range s.Rows {
			if len(row) < 2 {
				continue
			}
			if widths[len(row)]++; widths[len(row)] > bestRows {
				best, bestRows = separator, widths[len(row)]
			}
		}
	}
	return best
}
