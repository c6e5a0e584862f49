package probe

import (
	"fmt"
	"strings"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	records "hanpan/solutions/30-records"
)

var sideNames = map[grid.Stone]lang.Message{grid.Black: "Black", grid.White: "White"}

// Run keeps a game as a record alone: each move is written, and the board read back.
func Run(env probekit.Env) error {
	if !recordsReady(env) {
		return nil
	}
	env.Say("This game is kept only as a record: after each move your code writes\nit, and reads the board back. A point is a column's letter and then a\nrow's, such as ed. You can also paste a whole record, on one line.")
	const start = "(;FF[4]GM[4]SZ[9]RU[freestyle])\n"
	g, err := readAndShow(env, start)
	if err != nil {
		return lang.Error("your code cannot read the record of an empty board: {err:w}", err)
	}
	for answer := range env.Answers("\nType a point or a record, or q: ") {
		record := answer + "\n"
		if !strings.HasPrefix(answer, "(") {
			if record, err = recordWith(g, strings.ToLower(answer)); err != nil {
				env.Say("Refused: {err}.", err)
				continue
			}
		}
		if read, err := readAndShow(env, record); err != nil {
			env.Say("Not read: {err}.", err)
		} else {
			g = read
		}
	}
	return nil
}

func recordsReady(env probekit.Env) bool {
	moves := []omok.Move{{Stone: grid.Black, Point: grid.Point{Row: 7, Col: 7}}}
	if !probekit.Ready(env, 1, "FormatMoves of Black on [7, 7]", records.FormatMoves(moves), ";B[hh]") {
		return false
	}
	if p, _ := records.ParsePoint("hh", 15); !probekit.Ready(env, 2, `the point from ParsePoint("hh", 15)`, p, moves[0].Point) {
		return false
	}
	if value, _, _ := records.CutValue("[hh]"); !probekit.Ready(env, 3, `the value from CutValue("[hh]")`, value, "hh") {
		return false
	}
	prop, _, _ := records.CutProperty("B[hh]")
	return probekit.Ready(env, 4, `the Name from CutProperty("B[hh]")`, prop.Name, "B")
}

// recordWith returns the record of g with one more move, and leaves g as it is.
func recordWith(g *renju.Game, point string) (string, error) {
	p, ok := records.ParsePoint(point, g.Size())
	if !ok {
		return "", lang.Error("a point is two letters from a to {letter:c}", 'a'+g.Size()-1)
	}
	if _, err := g.Play(p); err != nil {
		return "", err
	}
	var record strings.Builder
	if err := records.Write(&record, g); err != nil {
		return "", err
	}
	return record.String(), g.Undo()
}

func readAndShow(env probekit.Env, record string) (*renju.Game, error) {
	env.Say("\n{record}", record)
	g, err := records.Read(strings.NewReader(record), renju.Freestyle)
	if err != nil {
		return nil, err
	}
	// A record letters the rows too, which no other picture of the board does.
	heading := " "
	for col := range g.Size() {
		heading += fmt.Sprintf(" %c", 'a'+col)
	}
	env.Say("{heading}", heading)
	for row, stones := range g.Board() {
		line := fmt.Sprintf("%c", 'a'+row)
		for _, s := range stones {
			line += " " + s.Letter()
		}
		env.Say("{line}", line)
	}
	if winner, _ := g.Winner(); winner != grid.Empty {
		env.Say("{winner} has won.", sideNames[winner])
	} else if !g.Over() {
		env.Say("{turn} to move.", sideNames[g.Turn()])
	}
	return g, nil
}
