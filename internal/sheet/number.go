package sheet

import (
	"math"
	"strconv"
	"strings"
)

// ParseNumber reads 20, 20.50, 20,50, 1,000.00 and 1.000,00. It refuses 1,000,
// which is a thousand or one. mark is the decimal mark, or 0.
func ParseNumber(text string) (value float64, mark byte, ok bool) {
	text = strings.NewReplacer(" ", "", "'", "", "’", "").Replace(Fold(text))
	if text == "" || strings.Trim(text, "0123456789.,") != "" {
		return 0, 0, false
	}
	if last := strings.LastIndexAny(text, ".,"); last >= 0 {
		whole, fraction := text[:last], text[last+1:]
		if mark = text[last]; len(fraction) == 3 && len(whole) == 1 && whole != "0" || strings.IndexByte(whole, mark) >= 0 {
			return 0, 0, false
		}
		text = strings.NewReplacer(".", "", ",", "").Replace(whole) + "." + fraction
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, mark, err == nil
}

// IsNumber reports whether ParseNumber reads the text.
func IsNumber(text string) bool {
	_, _, ok := ParseNumber(text)
	return ok
}

// SameNumber reports whether two cells have one value. What is no number counts as 0.
func SameNumber(a, b string) bool {
	x, _, _ := ParseNumber(a)
	y, _, _ := ParseNumber(b)
	return x == y
}

// FormatNumber writes at most two decimals, after the decimal mark.
func FormatNumber(value float64, mark byte) string {
	return strings.Replace(strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64), ".", string(mark), 1)
}
