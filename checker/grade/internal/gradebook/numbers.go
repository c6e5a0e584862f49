package gradebook

import (
	"math"
	"strconv"
	"strings"
)

// parseNumber reads 20, 20.50, 20,50, 1,000.00 and 1.000,00. It refuses 1,000,
// which is a thousand or one. mark is the decimal mark, or 0.
func parseNumber(text string) (value float64, mark byte, ok bool) {
	text = strings.NewReplacer(" ", "", "'", "", "’", "").Replace(fold(text))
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

func isNumber(text string) bool {
	_, _, ok := parseNumber(text)
	return ok
}

func sameNumber(a, b string) bool {
	x, _, _ := parseNumber(a)
	y, _, _ := parseNumber(b)
	return x == y
}

func formatNumber(value float64, mark byte) string {
	return strings.Replace(strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64), ".", string(mark), 1)
}
