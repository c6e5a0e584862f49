package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The limits of a workbook, beside that on the size of its file.
const (
	mostUnpackedBytes = 64 << 20
	mostCells         = 2_000_000
)

var (
	zipMark      = []byte("PK\x03\x04")
	compoundMark = []byte("\xd0\xcf\x11\xe0") // of .xls, and of any workbook with a password
)

var errDamaged = errors.New("this workbook is damaged, or was not copied whole; open it and save it again as .xlsx or CSV")

func isWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, zipMark) || bytes.HasPrefix(data, compoundMark)
}

// checkWorkbook refuses, without unpacking anything, all but an .xlsx file within the limit.
func checkWorkbook(data []byte) error {
	if bytes.HasPrefix(data, compoundMark) {
		if utf16 := strings.Join(strings.Split("EncryptedPackage", ""), "\x00"); bytes.Contains(data, []byte(utf16)) {
			return errors.New("this workbook is protected by a password; open it, and save a copy without one as .xlsx or CSV")
		}
		return errors.New("this workbook is in Excel's old .xls format; open it and use Save As, .xlsx or CSV")
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamaged
	}
	left := uint64(mostUnpackedBytes)
	for _, file := range archive.File {
		if file.UncompressedSize64 > left {
			return fmt.Errorf("this workbook is too large: over %d MiB unpacked; copy the one sheet to a new workbook, or save it as CSV", mostUnpackedBytes>>20)
		}
		left -= file.UncompressedSize64
	}
	if !holds(data, "workbook.xml") {
		return errors.New("this is not an .xlsx workbook, but another kind or a zip; open the sheet and use Save As, .xlsx or CSV")
	}
	return nil
}

// holds reports whether a workbook has a part of that name, in any folder.
func holds(data []byte, name string) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.HasSuffix(strings.ToLower(f.Name), name) })
}

// IsWorkbook reports whether the sheet came from an .xlsx file.
func (s *Sheet) IsWorkbook() bool { return s.Name != "" }

// CheckFill returns an error if filling a column in these rows would cost the file something.
func (s *Sheet) CheckFill(column int, rows []int) error {
	if !s.IsWorkbook() {
		return nil
	}
	if holds(s.data, "vbaproject.bin") {
		return errors.New("this workbook has macros, which an .xlsx file cannot keep; save a copy as .xlsx, and give that")
	}
	cell, err := s.findFormula(column, rows)
	if cell != "" {
		return fmt.Errorf("the cell %s holds a formula, which a mark would replace; clear it, or give another --column", cell)
	}
	return err
}

// Table is a sheet of a workbook that is to be written. Its first row holds the titles.
type Table struct {
	Name string
	Rows [][]Value
	// Frozen is how many columns stay in view.
	Frozen int
}

// Value is a cell of a Table: a number if Number is set, and else text, which is never a formula.
type Value struct {
	Text   string
	Number *float64
	Look   Look
}

// Look sets a cell apart from the others.
type Look int

// The looks.
const (
	Plain Look = iota
	Heading
	Quiet   // grey
	Struck  // grey, with a line through it
	Warning // on amber
	Alert   // on red
)

// Number returns a cell that holds a number.
func Number(value float64) Value { return Value{Number: &value} }
