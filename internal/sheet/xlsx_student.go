//go:build student

package sheet

import (
	"errors"
	"io"
)

// No command of the student edition takes a sheet. Importing excelize would still run its start-up code.
var errNoWorkbooks = errors.New("the student edition has no use for workbooks; use the full one")

func readWorkbook([]byte, string) ([]*Sheet, error)     { return nil, errNoWorkbooks }
func (s *Sheet) findFormula(int, []int) (string, error) { return "", errNoWorkbooks }
func (s *Sheet) fillWorkbook([]Column) ([]byte, error)  { return nil, errNoWorkbooks }

// WriteWorkbook fails in the student edition.
func WriteWorkbook(io.Writer, ...Table) error { return errNoWorkbooks }
