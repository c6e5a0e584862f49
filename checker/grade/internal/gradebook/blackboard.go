package gradebook

import "strings"

// scoreTitle is a title such as Blackboard's "Lab 3 [Total Pts: 10 Score] |4411".
type scoreTitle struct{ name, maximum, id string }

// parseScoreTitle accepts only a column of points: not a total, whose maximum
// is "up to 100", and not one of text, letters or percentages.
func parseScoreTitle(title string) (scoreTitle, bool) {
	name, rest, opened := strings.Cut(fold(title), "[total pts:")
	inside, id, closed := strings.Cut(rest, "]")
	maximum := strings.TrimSpace(strings.TrimSuffix(inside, "score"))
	isPoints := maximum != "" && strings.Trim(maximum, "0123456789.,") == ""
	return scoreTitle{name, maximum, strings.Trim(id, " |")}, opened && closed && isPoints
}

func scoreColumns(titles []string) []int {
	var columns []int
	for c, title := range titles {
		if _, ok := parseScoreTitle(title); ok {
			columns = append(columns, c)
		}
	}
	return columns
}
