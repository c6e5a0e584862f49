// A second right answer: other cards, several edges to a case, and no reasons.
package scoring

import (
	"slices"

	flowers "hanpan/solutions/34-flowers"
)

var GwangCases = []Case{
	{"11G 12G", 0, ""}, {"3G 8G 11G", 3, ""}, {"8G 11G 12G", 2, ""},
	{"11G 8G 3G 1G", 4, ""}, {"3g, 8g, 11g, 12g", 4, ""}, {"1G 3G 8G 11G 12G pi:10", 16, ""},
}

var CountCases = []Case{
	{"2Y 4Y 5Y 6Y 1T 4T 6T 9T pi:9", 0, ""},
	{"2Y 4Y 5Y 6Y 7Y 1T 4T 6T 9T 12T 12S B2 B3 pi:3", 3, ""},
	{"2Y 4Y 5Y 6Y 7Y 10Y 12Y 1T 2T 4T 5T 6T 9T 12T pi:15", 12, ""},
}

var SetCases = []Case{
	{"2Y 4Y 8Y 1T 2T 3T 4T 5T 7T 6T 9T 10T", 19, ""},
	{"4Y 8Y 12Y 5T 7T 12T", 0, ""},
}

var CupCases = []Case{
	{"2Y 4Y 8Y 5Y 9Y", 6, ""},
	{"2Y 4Y 8Y 5Y 9Y pi:9", 7, ""},
}

func Best(captured flowers.Set) Score {
	places := []Score{Count(captured, false), Count(captured, true)}
	return slices.MaxFunc(places, func(a, b Score) int { return a.Base() - b.Base() })
}
