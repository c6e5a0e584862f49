// Package sheet reads and writes CSV as spreadsheets save it in any locale.
package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"hanpan/internal/charset"
)

// Sheet is a table, and the way that it was saved.
type Sheet struct {
	// Rows may differ in length. Cells are as they were, untrimmed.
	Rows [][]string
	// Lines holds the line of the file on which each row starts.
	Lines     []int
	Separator rune
	Encoding  charset.Encoding
	CRLF      bool
}

// Read reads a CSV file. Its errors name the file.
func Read(path string) (*Sheet, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	s, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// Parse reads CSV, working out its encoding and its separator.
func Parse(data []byte) (*Sheet, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return nil, errors.New("this is a workbook, not CSV; open it and use Save As, CSV")
	}
	decoded, encoding := charset.Decode(data)
	text := strings.TrimRight(string(decoded), "\x1a\x00")
	if strings.ContainsRune(text, 0) {
		return nil, errors.New("this is not a text file; save the sheet as CSV")
	}
	s := &Sheet{Encoding: encoding, CRLF: strings.Contains(text, "\r\n")}
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	first, rest, _ := strings.Cut(text, "\n")
	if declared, ok := strings.CutPrefix(strings.Trim(first, "\r\""), "sep="); ok && len(declared) == 1 {
		s.Separator, text = rune(declared[0]), "\n"+rest
	} else {
		s.Separator = guessSeparator(text)
	}
	var err error
	if s.Rows, s.Lines, err = split(text, s.Separator); err != nil {
		return nil, err
	}
	if len(s.Rows) == 0 {
		return nil, errors.New("the file is empty")
	}
	return s, nil
}

// Bytes returns the sheet in the form that it was read in.
func (s *Sheet) Bytes() ([]byte, error) {
	var text bytes.Buffer
	w := csv.NewWriter(&text)
	w.Comma, w.UseCRLF = s.Separator, s.CRLF
	if err := w.WriteAll(s.Rows); err != nil {
		return nil, err
	}
	return s.Encoding.Encode(text.Bytes())
}

func split(text string, separator rune) (rows [][]string, lines []int, err error) {
	rows, lines, err = records(text, separator, false)
	if errors.Is(err, csv.ErrBareQuote) {
		// A quote inside a cell is harmless, unlike one that is never closed
		// and would swallow the rows after it.
		rows, lines, err = records(text, separator, true)
	}
	if parse, ok := errors.AsType[*csv.ParseError](err); ok {
		return nil, nil, fmt.Errorf("line %d: a quotation mark is out of place; save the sheet again as CSV", parse.StartLine)
	}
	return rows, lines, err
}

func records(text string, separator rune, lazy bool) (rows [][]string, lines []int, err error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes = separator, -1, lazy
	for {
		row, err := r.Read()
		if err == io.EOF {
			return rows, lines, nil
		}
		if err != nil {
			return nil, nil, err
		}
		line, _ := r.FieldPos(0)
		rows, lines = append(rows, row), append(lines, line)
	}
}

// guessSeparator picks the one that gives the most rows of one width. A comma
// loses a tie, since names and decimals hold commas too.
func guessSeparator(text string) rune {
	best, bestRows := ',', 0
	for _, separator := range "\t;|," {
		rows, _, _ := records(text, separator, true)
		widths := map[int]int{}
		for _, row := range rows {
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
