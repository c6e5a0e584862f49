// Task 4: only the first value is read. A property may have several.
package records

import "strings"

func CutProperty(text string) (prop Property, rest string, err error) {
	prop.Name, rest = CutName(text)
	if strings.HasPrefix(rest, "[") {
		var value string
		value, rest, err = CutValue(rest)
		if err != nil {
			return Property{}, rest, err
		}
		prop.Values = append(prop.Values, value)
		rest = SkipSpace(rest)
	}
	if len(prop.Values) == 0 {
		return Property{}, rest, ErrNoValue
	}
	return prop, rest, nil
}
