// Package records holds the hidden tests of lesson 30.
package records

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/boards"
	"hanpan/checker/internal/hidden/30-records/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	format := judge.Call(probe.FormatMoves, func(moves []omok.Move) string { return fmt.Sprintf("FormatMoves(%v)", moves) })
	point := judge.Call(probe.ParsePoint, func(in probe.Letters) string {
		return fmt.Sprintf("ParsePoint(%q, %d)", in.Text, in.Size)
	}).Shown(lang.Message.String)
	value := judge.Call(probe.CutValue, func(text string) string { return fmt.Sprintf("CutValue(%#q)", text) }).Shown(lang.Message.String)
	property := judge.Call(probe.CutProperty, func(text string) string { return fmt.Sprintf("CutProperty(%#q)", text) }).Shown(lang.Message.String)

	return []judge.Check{
		format.Table(1, "format-table", "A move is written with its column first", []judge.Case[[]omok.Move, string]{
			{In: []omok.Move{{Stone: grid.White, Point: grid.Point{Row: 6, Col: 8}}}, Want: ";W[ig]", Why: "Column 8 is i, and row 6 is g."},
			{In: nil, Want: "", Why: "With no moves there is nothing to write."},
		}),
		format.Compare(1, "format-compare", "Whole games are written in order", randomGames),
		point.Table(2, "point-table", "Two letters are a column and a row", []judge.Case[probe.Letters, lang.Message]{
			{In: probe.Letters{Text: "ig", Size: 15}, Want: lang.Literal("[6, 8], true"), Why: "Here i is column 8, and g is row 6."},
			{In: probe.Letters{Text: "at", Size: 20}, Want: lang.Literal("[19, 0], true"), Why: "On a board of 20, the letters run from a to t."},
			{In: probe.Letters{Text: "pa", Size: 15}, Want: lang.Literal("false"), Why: "On a board of 15, the last letter is o."},
			{In: probe.Letters{Text: "HH", Size: 15}, Want: lang.Literal("false"), Why: "The letters are in lower case."},
			{In: probe.Letters{Text: "hhh", Size: 15}, Want: lang.Literal("false"), Why: "There are three letters."},
			{In: probe.Letters{Text: " hh ", Size: 15}, Want: lang.Literal("false"), Why: "There must be two letters, and nothing else."},
			{In: probe.Letters{Text: "h", Size: 15}, Want: lang.Literal("false"), Why: "There is only one letter."},
			{In: probe.Letters{Text: "", Size: 15}, Want: lang.Literal("false"), Why: "There is no letter."},
		}),
		point.Compare(2, "point-compare", "Every pair of letters in and around a board is told right", func(*rand.Rand) []probe.Letters {
			var pairs []probe.Letters
			for _, text := range spell("", "`abcdef", 2) {
				pairs = append(pairs, probe.Letters{Text: text, Size: 5})
			}
			return pairs
		}),
		value.Table(3, "value-table", "A value runs to the first bracket that is not escaped", []judge.Case[string, lang.Message]{
			{In: "[hh];W[ig]", Want: cut("`hh`, `;W[ig]`", "nil"), Why: "The brackets are part of neither the value nor the rest."},
			{In: "[]", Want: cut("``, ``", "nil"), Why: "A value may be empty."},
			{In: `[a\]b])`, Want: cut("`a]b`, `)`", "nil"), Why: "The escaped bracket is plain text, and the backslash is dropped."},
			{In: `[a\\]b]`, Want: cut("`a\\`, `b]`", "nil"), Why: "The second backslash is escaped, so it does not escape the bracket."},
			{In: "[오목]", Want: cut("`오목`, ``", "nil"), Why: "Each Hangul letter is three bytes, which are copied as they are."},
			{In: "[hh", Want: cut("``, `[hh`", "ErrUnclosed"), Why: "With no closing bracket, the rest is the whole text."},
			{In: `[hh\`, Want: cut("``, `[hh\\`", "ErrUnclosed"), Why: "No byte follows the backslash."},
		}),
		value.Compare(3, "value-compare", "Every short mix of brackets and backslashes is read right", func(*rand.Rand) []string {
			return spell("[", `a[]\`, 4)
		}),
		property.Table(4, "property-table", "A property is a name and all the values after it", []judge.Case[string, lang.Message]{
			{In: "B[hh];W[ig]", Want: lang.Literal("{B [`hh`]}, `;W[ig]`, nil"), Why: "The property ends where no further value starts."},
			{In: "AB[aa][bb][cc])", Want: lang.Literal("{AB [`aa` `bb` `cc`]}, `)`, nil"), Why: "A property may have many values."},
			{In: "AB [aa]\r\n[bb] C[]", Want: lang.Literal("{AB [`aa` `bb`]}, `C[]`, nil"), Why: "Space after the name and after each value is skipped."},
			{In: "C[]", Want: lang.Literal("{C [``]}, ``, nil"), Why: "An empty value is a value, and the text may end after it."},
			{In: "B ;W[ig]", Want: lang.With(probe.Unread, ";W[ig]", lang.Literal("ErrNoValue")), Why: "The fault is where the value should start."},
			{In: "AB[aa][b", Want: lang.With(probe.Unread, "[b", lang.Literal("ErrUnclosed")), Why: "The fault is at the bracket that is never closed."},
		}),
		property.Compare(4, "property-compare", "Every short property is read right", func(*rand.Rand) []string {
			return spell("C", "[] ;", 4)
		}),
	}
}

func cut(parts, err string) lang.Message {
	return lang.Join(", ", lang.Literal(parts), lang.Literal(err))
}

// spell returns start, followed by each string of up to length of the letters.
func spell(start, letters string, length int) []string {
	all := []string{start}
	if length > 0 {
		for _, letter := range letters {
			all = append(all, spell(start+string(letter), letters, length-1)...)
		}
	}
	return all
}

func randomGames(r *rand.Rand) [][]omok.Move {
	games := make([][]omok.Move, 12)
	for i := range games {
		for range i + 1 {
			games[i] = append(games[i], omok.Move{Stone: boards.Side(r), Point: boards.Point(r, 20)})
		}
	}
	return games
}
