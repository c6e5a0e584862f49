//go:build !student

package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/xuri/excelize/v2"

	"hanpan/internal/userfile"
)

// withWorkbook opens a workbook for use, wholly in memory.
func withWorkbook(data []byte, use func(*excelize.File) error) (err error) {
	defer func() {
		if recover() != nil { // excelize trusts some of a file's indexes
			err = errDamaged
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: mostUnpackedBytes, UnzipXMLSizeLimit: mostUnpackedBytes, ShortDatePattern: "yyyy-mm-dd",
	})
	if err != nil {
		return errDamaged
	}
	defer book.Close()
	return use(book)
}

// readWorkbook returns the sheet that is wanted, or else each that is neither hidden nor empty.
func readWorkbook(data []byte, wanted string) (sheets []*Sheet, err error) {
	err = withWorkbook(data, func(book *excelize.File) error {
		names := book.GetSheetList()
		if wanted != "" && !slices.ContainsFunc(names, Is(Fold(wanted))) {
			return fmt.Errorf("it has no sheet %q; after the #, give one of %s", wanted, quoted(names))
		}
		cellsLeft := mostCells
		for _, name := range names {
			if visible, _ := book.GetSheetVisible(name); wanted == "" && !visible || wanted != "" && Fold(name) != Fold(wanted) {
				continue
			}
			s := &Sheet{Name: name, HasOthers: len(names) > 1, Encoding: userfile.Detect(nil, nil), data: data}
			if err := s.readRows(book, &cellsLeft); err != nil {
				return err
			}
			if len(s.Rows) > 0 {
				sheets = append(sheets, s)
			}
		}
		if len(sheets) == 0 {
			return errors.New("the workbook is empty, or its table is on a sheet that is hidden or was not named")
		}
		return nil
	})
	return sheets, err
}

// readRows takes the rows that are not blank, all of one width, as Excel's own CSV has them.
func (s *Sheet) readRows(book *excelize.File, cellsLeft *int) error {
	stored, errStored := book.Rows(s.Name)
	shown, errShown := book.Rows(s.Name)
	if errStored != nil || errShown != nil {
		return errDamaged
	}
	defer stored.Close()
	defer shown.Close()
	properties, _ := book.GetWorkbookProps() // without them, dates count from 1900
	from1904 := properties.Date1904 != nil && *properties.Date1904
	width := 0
	for line := 1; stored.Next() && shown.Next(); line++ {
		row, errStored := stored.Columns(excelize.Options{RawCellValue: true})
		formatted, errShown := shown.Columns()
		if errStored != nil || errShown != nil {
			return errDamaged
		}
		if !slices.ContainsFunc(row, func(cell string) bool { return cell != "" }) {
			continue
		}
		if width = max(width, len(row)); width*(len(s.Rows)+1) > *cellsLeft {
			return fmt.Errorf("this workbook is too large: over %d cells; copy the table alone to a new workbook", mostCells)
		}
		for c := range row {
			row[c] = cellText(row[c], Cell(formatted, c), from1904)
		}
		s.Rows, s.Lines = append(s.Rows, row), append(s.Lines, line)
	}
	for r, row := range s.Rows {
		s.Rows[r] = append(row, make([]string, width-len(row))...)
	}
	*cellsLeft -= width * len(s.Rows)
	if stored.Error() != nil {
		return errDamaged
	}
	return nil
}

// cellText returns a number in full, however narrow its column or coarse its format.
// It keeps what a format adds to an id, such as its zeros, and writes a time year first.
func cellText(stored, shown string, from1904 bool) string {
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil || stored == shown {
		return stored
	}
	if math.Abs(value) >= 1e15 { // Excel keeps only 15 digits
		return strconv.FormatFloat(value, 'E', 14, 64)
	}
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'E', 14, 64), 64) // it was just written
	full := strconv.FormatFloat(value, 'f', -1, 64)
	digits := strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return r
		}
		return -1
	}, shown)
	if shown = strings.TrimSpace(shown); strings.TrimLeft(digits, "0") == full && !strings.ContainsAny(shown, ".,%: ") && strings.HasSuffix(shown, digits[len(digits)-1:]) {
		return shown
	}
	if when, err := excelize.ExcelDateToTime(value, from1904); err == nil && strings.Contains(shown, ":") {
		return when.Round(time.Second).Format(time.DateTime)
	}
	return full
}
