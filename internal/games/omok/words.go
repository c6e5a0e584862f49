package omok

import (
	"hanpan/internal/games"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

// Side names the side that plays a stone.
func Side(s grid.Stone) lang.Message {
	if s == grid.White {
		return "White"
	}
	return "Black"
}

// RulesName names a rule set inside a sentence.
func RulesName(r renju.Rules) lang.Message { return Game().RuleName(r.String()) }

// Reword puts an error of lessons 26 to 31 into the reader's language.
func Reword(err error) error { return games.Reword(err, lessonErrors) }

// lessonErrors ends with those that only say where another happened.
var lessonErrors = []lang.Message{
	"that point is off the board",
	"that point is taken",
	"that is not a point",
	"the game is over",
	"there is no move to take back",
	"there is no legal point to play",
	"six or more in a row are forbidden",
	"a double four is forbidden",
	"a double three is forbidden",
	"the diagram is empty: write a line of B, W and . for each row",
	"line {line}: the row is {width} wide and the board {height} high, but a board is square",
	"line {line}: {letter} is no stone: write B, W or a dot for an empty point",
	"omok has no rules called {name}: choose from {names}",
	"the simple game has a board of {size}, not {given}: choose other rules for that size",
	"a board's size is from {least} to {most}, not {given}",
	"the file is over {size} MiB, which is too large for a record",
	"this is a record of another game: omok is GM[4]",
	"only versions 1 to 4 of SGF can be read",
	"a board is square, and its size is a number",
	"a move has one point",
	"it is Black's turn, and omok has no passing",
	"it is White's turn, and omok has no passing",
	"stones can be set up only before the first move",
	"the stones that are set up have won already, so there is no game to play",
	"a point on this board is two letters from a to {letter}",
	"this [ is never closed with ]",
	"a value in square brackets is missing here",
	"line {line}, column {column}: {err}",
	"{place}: {err}",
	"{err} ({rules} rules)",
}
