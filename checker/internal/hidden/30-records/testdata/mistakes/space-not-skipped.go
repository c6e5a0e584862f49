// Task 4: space after a value is not skipped. That happens without a SkipSpace after each
// value, and also if what it returns is not used.
package records

import "strings"

func CutProperty(text string) (prop Property, rest string, err error) {
	prop.Name, rest = CutName(text)
	for strings.HasPrefix(rest, "[") {
		var value string
		value, rest, err = CutValue(rest)
		if err != nil {
			return Property{}, rest, err
		}
		prop.Values = append(prop.Values, value)
	}
	if len(prop.Values) == 0 {
		return Property{}, rest, ErrNoValue
	}
	return prop, rest, nil
}
