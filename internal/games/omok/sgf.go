package omok

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"hanpan/internal/userfile"
	grid "hanpan/solutions/26-grid"
	game "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	records "hanpan/solutions/30-records"
)

// Record is a game, with what its file held beyond lesson 30's strict reading.
type Record struct {
	*renju.Game
	// Notes are sentences for the person who opened it.
	Notes []string
}

// decode returns a file's text. A record's CA names its encoding, which
// matters since the second byte of a character can be ] or \. Editors leave
// CA as it is when they save as UTF-8.
func decode(data []byte) string {
	name, _, _ := findProperty(string(data), "CA")
	if encoding, err := htmlindex.Get(name); err == nil && !utf8.Valid(data) {
		if text, err := encoding.NewDecoder().Bytes(data); err == nil {
			return string(text)
		}
	}
	return string(userfile.Decode(data))
}

// findProperty returns the first value of that name and its place, or "".
func findProperty(text, name string) (value string, from, to int) {
	at := regexp.MustCompile(`[;\]]\s*` + name + `\s*\[([^\[\]]*)\]`).FindStringSubmatchIndex(text)
	if at == nil {
		return "", 0, 0
	}
	return strings.TrimSpace(text[at[2]:at[3]]), at[2], at[3]
}

// readRecord reads SGF as omok programs write it. Lesson 30 does the reading,
// on a text whose lines and columns are the file's.
func readRecord(text string, rules renju.Rules) (Record, error) {
	var notes []string
	// Renju programs write GM[5], and editors made for Go write its GM[1], for which they may keep a board of 19.
	size, _, _ := findProperty(text, "SZ")
	if kind, from, to := findProperty(text, "GM"); kind == "5" || kind == "1" && (size == "15" || !hasKomi(text)) {
		text = text[:from] + strings.Replace(text[from:to], kind, "4", 1) + text[to:]
		if kind == "1" && size != "15" {
			notes = append(notes, "The record says that it is of Go (GM[1]), and is read as omok.")
		}
	}
	g, err := records.Read(strings.NewReader(text), rules)
	if before, note, ok := beforeForbiddenEnding(text, rules, err); ok {
		return Record{before, append(notes, note)}, nil
	}
	return Record{g, notes}, err
}

// hasKomi reports whether a record gives White points in advance, as only Go does.
func hasKomi(text string) bool {
	value, _, _ := findProperty(text, "KM")
	komi, _ := strconv.ParseFloat(value, 64)
	return komi != 0
}

// beforeForbiddenEnding returns the game without its last move, if err is that
// this move is forbidden. Other programs let it be played, and lose the game.
func beforeForbiddenEnding(text string, rules renju.Rules, err error) (g *renju.Game, note string, ok bool) {
	fault, located := errors.AsType[*records.Error](err)
	if !located || !errors.Is(err, renju.ErrDoubleThree) && !errors.Is(err, renju.ErrDoubleFour) && !errors.Is(err, renju.ErrOverline) {
		return nil, "", false
	}
	before, from := cutAt(text, fault.Line, fault.Column)
	move, after, err := records.CutProperty(from)
	if err != nil {
		return nil, "", false
	}
	g, cutErr := records.Read(strings.NewReader(before+strings.Repeat(")", strings.Count(before, "("))), rules)
	rest, restErr := records.Read(strings.NewReader(before+after), rules)
	if cutErr != nil || restErr != nil || len(rest.Moves()) != len(g.Moves()) {
		return nil, "", false
	}
	p, _ := records.ParsePoint(strings.TrimSpace(move.Values[0]), g.Size()) // Read has parsed it
	return g, forbiddenNote(g, p), true
}

func forbiddenNote(g *renju.Game, p grid.Point) string {
	return fmt.Sprintf("The record's last move, %v at %s, is left out: %v.", g.Turn(), game.Name(p, g.Size()), g.Rules().Forbid(g.Board(), p, g.Turn()))
}

// cutAt cuts a text at the position of a records.Error.
func cutAt(text string, line, column int) (before, after string) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\ufeff"))
	after = text
	for range line - 1 {
		_, after, _ = strings.Cut(after, "\n")
	}
	for range column - 1 {
		_, size := utf8.DecodeRuneInString(after)
		after = after[size:]
	}
	return text[:len(text)-len(after)], after
}
