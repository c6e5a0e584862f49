package ranks

import "strconv"

func Normal(a, b int) Months {
	if a > b {
		return Months{b, a}
	}
	return Months{a, b}
}

var stepsAboveSeryuk = map[Months]int{{4, 6}: 0, {4, 10}: 1, {1, 10}: 2, {1, 9}: 3, {1, 4}: 4, {1, 2}: 5}

func Score(a, b int) int {
	if steps, named := stepsAboveSeryuk[Normal(a, b)]; named {
		return 15 + steps
	}
	if a != b {
		return (a + b) % 10
	}
	return 20 + b
}

func Name(score int) string {
	switch {
	case score == 0:
		return "mangtong"
	case score < 9:
		return strconv.Itoa(score) + "-kkeut"
	case score == 9:
		return "gap-o"
	case score <= 20:
		return []string{"se-ryuk", "jang-sa", "jang-pping", "gu-pping", "doksa", "alli"}[score-15]
	case score < 30:
		return strconv.Itoa(score%10) + "-ttaeng"
	}
	return "jang-ttaeng"
}
