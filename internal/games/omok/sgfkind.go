package omok

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	records "hanpan/solutions/30-records"

	"hanpan/internal/lang"
)

var errGo = lang.Error("this is a record of another game, Go (baduk): if it is omok after all, write GM[4] at its start, in place of any GM[1]")

var (
	omokWords = regexp.MustCompile(`(?i)omok|renju|gobang|five.in.a.row|오목|렌주|五子|五目|连珠|連珠`)
	// Renju's opening rules are named after people and its federation.
	renjuWords    = regexp.MustCompile(`(?i)renju|\brif\b|yamaguchi|soosyrv|taraguchi|tarannikov|sakata|jonsson|렌주|连珠|連珠|^[4-7]$`)
	standardWords = regexp.MustCompile(`(?i)standard|exact|^[13]$`)
	freeWords     = regexp.MustCompile(`(?i)free|^[02]$`)
	wonByPoints   = regexp.MustCompile(`^[BW]\+\d`)
)

// ruleName returns our name for an RU. Tournament managers write Gomocup's number.
func ruleName(value string) string {
	switch {
	case renjuWords.MatchString(value):
		return renju.Renju.String()
	case freeWords.MatchString(value):
		return renju.Freestyle.String()
	case standardWords.MatchString(value):
		return renju.Standard.String()
	}
	return value
}

// namesOmok reports whether a record says that it is of omok: by GM[4], by the
// GM[5] of renju programs, or in words.
func (ps properties) namesOmok() bool {
	kind := ps.value("GM")
	if kind == "1" || kind == "" {
		return omokWords.MatchString(ps.value("RU")) // An editor for both games may have either in its name.
	}
	return kind == "4" || kind == "5" || omokWords.MatchString(kind+" "+ps.value("RU")+" "+ps.value("AP"))
}

// looksLikeGo judges a record with Go's GM[1], or no GM. Omok is often written
// down in editors made for Go, which add a komi and may keep their board of 19.
// five tells whether its last move makes the game's first five.
func (ps properties) looksLikeGo(five bool) bool {
	komi, _ := strconv.ParseFloat(ps.value("KM"), 64)
	handicap, _ := strconv.Atoi(ps.value("HA"))
	counted := ps.value("TB") != "" || ps.value("TW") != "" || wonByPoints.MatchString(ps.value("RE"))
	named := ps.value("GM") != ""
	switch {
	case five:
		return false
	case ps.value("SZ") == "15" || !named && ps.value("SZ") == "" && komi == 0:
		return komi != 0 && (counted || ps.opensApart() || ps.playsAPointTwice())
	}
	return counted || komi != 0 || handicap > 1 || named && (ps.opensApart() || ps.playsAPointTwice())
}

// opensApart reports whether most of the first moves are out of reach of all
// before them. Go opens in the corners, and omok in one cluster.
func (ps properties) opensApart() bool {
	const opening, reach = 4, 3
	var played []grid.Point
	apart := 0
	for _, m := range ps.moves() {
		p, ok := records.ParsePoint(m.Values[0], renju.MaxSize)
		if !ok || len(played) == opening {
			break
		}
		near := func(q grid.Point) bool { return max(p.Row-q.Row, q.Row-p.Row, p.Col-q.Col, q.Col-p.Col) <= reach }
		if len(played) > 0 && !slices.ContainsFunc(played, near) {
			apart++
		}
		played = append(played, p)
	}
	return 2*apart >= len(played) && apart > 0
}

// playsAPointTwice can be true only of a game in which stones are captured.
func (ps properties) playsAPointTwice() bool {
	seen := map[string]bool{}
	for _, m := range ps.moves() {
		point := strings.TrimSpace(m.Values[0])
		if seen[point] && point != "" {
			return true
		}
		seen[point] = true
	}
	return false
}
