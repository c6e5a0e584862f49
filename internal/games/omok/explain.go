package omok

import (
	"fmt"
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/internal/userfile"
	grid "hanpan/solutions/26-grid"
	game "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	records "hanpan/solutions/30-records"
)

// Explanation is the verdict on a position. Points are [row, column], from 0.
type Explanation struct {
	Rules  string   `json:"rules"`
	Winner string   `json:"winner"`
	Line   [][2]int `json:"line"`
	// Forbidden holds Black's forbidden points.
	Forbidden      [][2]int `json:"forbidden"`
	ForbiddenWhite [][2]int `json:"forbidden_white"`
	// Notes tell of a record that was not read as it stands.
	Notes []string `json:"notes,omitempty"`

	view renju.View
}

// Explain judges the diagram, or the end of the SGF record, in the one file
// that the question names.
func (Referee) Explain(s games.Setup, q games.Question) (games.Report, error) {
	rules, err := renju.ParseRules(s.Rules)
	if err != nil {
		return nil, err
	}
	if len(q.Args) != 1 {
		return nil, lang.Error("name one file that holds a diagram, or - for standard input: hanpan explain omok board.txt")
	}
	name := q.Args[0]
	var data []byte
	if name == "-" {
		name = lang.Text("standard input")
		if data, err = userfile.ReadBytesFrom(q.Stdin, records.MaxBytes); err != nil {
			err = lang.Error("cannot read {name}: {err:w}", name, err)
		}
	} else {
		data, err = readFile(name)
	}
	if err != nil {
		return nil, err
	}
	v, notes, err := parsePosition(decode(data), rules)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}

	e := Explanation{
		Rules:          v.Rules.String(),
		Line:           pairs(nil),
		Forbidden:      pairs(v.Rules.Forbidden(v.Board, grid.Black)),
		ForbiddenWhite: pairs(v.Rules.Forbidden(v.Board, grid.White)),
		Notes:          notes,
		view:           v,
	}
	if winners := v.Winners(); len(winners) > 0 {
		e.Winner, e.Line = winners[0].Letter(), pairs(v.WinningLine(winners[0]))
	}
	return e, nil
}

func parsePosition(text string, rules renju.Rules) (v renju.View, notes []string, err error) {
	if !isRecord(text) {
		v, err = readDiagram(text, rules)
		return v, nil, err
	}
	r, err := readRecord(text, rules)
	if err != nil {
		return v, nil, err
	}
	return r.View(), r.Notes, nil
}

// pairs never returns nil, which JSON would show as null.
func pairs(points []grid.Point) [][2]int {
	all := make([][2]int, len(points))
	for i, p := range points {
		all[i] = [2]int{p.Row, p.Col}
	}
	return all
}

// Words draws the board, and gives the reason for each forbidden point.
func (e Explanation) Words() string {
	v := e.view
	var words strings.Builder
	verdict := lang.With("Under {rules} rules, nobody has a winning row.", RulesName(v.Rules))
	var marked []grid.Point
	for _, s := range v.Winners() {
		marked = v.WinningLine(s)
		verdict = lang.With("Under {rules} rules, {side} wins with {stones} in a row, from {first} to {last}.",
			RulesName(v.Rules), Side(s), len(marked), e.name(marked[0]), e.name(marked[len(marked)-1]))
	}
	if v.Board.Count(grid.Empty) == 0 && marked == nil {
		verdict = lang.Join(" ", verdict, "The board is full: it is a draw.")
	}

	for _, s := range []grid.Stone{grid.Black, grid.White} {
		forbidden := v.Rules.Forbidden(v.Board, s)
		if len(forbidden) == 0 && v.Rules.Restricts(s) {
			fmt.Fprintln(&words, lang.Text("{side} has no forbidden point.", Side(s)))
		}
		for _, p := range forbidden {
			fmt.Fprintln(&words, lang.Text("{side} may not play {point}: {reason}.", Side(s), e.name(p), Reword(v.Rules.Forbid(v.Board.Clone(), p, s))))
		}
		marked = append(marked, forbidden...)
	}
	if !v.Rules.Restricts(grid.Black) {
		words.WriteString(lang.Text("These rules forbid no point.\n"))
	}

	for _, note := range e.Notes {
		words.WriteString(note + "\n")
	}

	picture := game.DrawLettered(v.Board, marked)
	if v.Rules == renju.Simple {
		picture = v.Board.Draw()
	}
	return picture + "\n" + verdict.String() + "\n" + words.String()
}

func (e Explanation) name(p grid.Point) string {
	if e.view.Rules == renju.Simple {
		return p.String()
	}
	return fmt.Sprintf("%s %v", game.Name(p, len(e.view.Board)), p)
}
