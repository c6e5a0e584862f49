package marks

import (
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Number shows a mark with at most two decimals.
func Number(points float64) string {
	return strconv.FormatFloat(math.Round(points*100)/100, 'f', -1, 64)
}

// Label names a student for a reader.
func (s Student) Label() string {
	if s.Name == "" || s.Name == s.ID {
		return s.ID
	}
	if s.ID == "" {
		return s.Name
	}
	return s.Name + " (" + s.ID + ")"
}

// Text removes from a student's text what would command a terminal, reverse
// the text around it, or break XML.
func Text(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r) || r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, s)
}

// Line is Text on one line.
func Line(s string) string { return strings.Join(strings.Fields(Text(s)), " ") }
