package cardart

import "strings"

// Flowers returns every hwatu card that has a picture, month by month.
func Flowers() []Flower {
	var all []Flower
	for line := range strings.Lines(flowersText) {
		if names, ok := strings.CutPrefix(line, "= "); ok {
			for name := range strings.FieldsSeq(names) {
				all = append(all, Flower{name, len(all) > 0 && all[len(all)-1].Name == name})
			}
		}
	}
	return all
}
