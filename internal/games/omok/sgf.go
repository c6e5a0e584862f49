package omok

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/lang"
	game "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	records "hanpan/solutions/30-records"
)

const goSize = 19

var (
	boardSize = regexp.MustCompile(`^(\d+)\s*[:x*,]\s*(\d+)$`)
	noStone   = regexp.MustCompile(`^(|pass|resign|timeout|swap.*)$`)
)

// A reading turns what omok programs write into the strict SGF of lesson 30,
// which then plays it.
type reading struct {
	text  string
	rules renju.Rules
	notes []string
}

func (r *reading) note(m lang.Message, values ...any) {
	r.notes = append(r.notes, lang.Text(m, values...))
}

// readRecord reads SGF. A record that names no rule set is played under rules.
func readRecord(text string, rules renju.Rules) (Record, error) {
	line, more, err := mainLine(text)
	if err != nil {
		return Record{}, Reword(err)
	}
	r := reading{text: text, rules: rules}
	if more {
		r.note("The file holds several games, and this is the first.")
	}
	kind := line.value("GM")
	mayBeGo := (kind == "1" || kind == "") && !line.namesOmok()
	if mayBeGo && kind == "1" && line.value("SZ") != "15" {
		r.note("The record says that it is of Go (GM[1]), and is read as omok.")
	}
	line = r.tidy(line)
	g, whole, err := r.play(line.strict(mayBeGo || line.namesOmok()))
	if five := err == nil && whole && g.Over(); mayBeGo && line.looksLikeGo(five) {
		return Record{}, errGo
	}
	return Record{Game: g, Notes: r.notes}, Reword(err)
}

// tidy spells each value as the standard does. A move with no stone gets "".
func (r *reading) tidy(line properties) properties {
	size, _ := strconv.Atoi(line.value("SZ"))
	for _, p := range line {
		value := strings.TrimSpace(p.Values[0])
		switch p.Name {
		case "RU":
			p.Values[0] = ruleName(value)
		case "PL":
			p.Values[0] = strings.NewReplacer("1", "B", "2", "W").Replace(strings.ToUpper(value[:min(len(value), 1)]))
		case "SZ":
			if sides := boardSize.FindStringSubmatch(strings.ToLower(value)); sides != nil && sides[1] == sides[2] {
				p.Values[0] = sides[1]
				size, _ = strconv.Atoi(sides[1])
			}
		}
	}
	needed := 0
	for _, p := range line {
		for i := 0; i < len(p.Values) && (p.isMove() || p.isSetUp()); i++ {
			p.Values[i] = tidyPoint(p.Values[i], size)
			if at, ok := records.ParsePoint(p.Values[i], renju.MaxSize); ok {
				needed = max(needed, at.Row+1, at.Col+1)
			}
		}
	}
	var first properties
	if line.value("SZ") == "" && needed > renju.DefaultSize {
		r.note("The record gives no size, and its stones need a board of {size}.", max(needed, goSize))
		first = properties{{records.Property{Name: "SZ", Values: []string{strconv.Itoa(max(needed, goSize))}}, r.text}}
	}
	return append(first, line...)
}

// tidyPoint also takes a point in capitals or by its name, such as H8.
func tidyPoint(value string, size int) string {
	value = strings.ToLower(strings.TrimSpace(value))
	if noStone.MatchString(value) || value == "tt" && size < renju.MaxSize {
		return ""
	}
	if size == 0 {
		size = renju.DefaultSize
	}
	if p, err := game.ParseName(value, size); err == nil && p.Row >= 0 && p.Row < min(size, renju.MaxSize) {
		return fmt.Sprintf("%c%c", 'a'+p.Col, 'a'+p.Row)
	}
	return value
}

// strict returns the properties for lesson 30, which is left to refuse another game's GM.
func (ps properties) strict(isOmok bool) properties {
	return slices.DeleteFunc(slices.Clone(ps), func(p property) bool {
		wanted := p.isSetUp() || slices.Contains([]string{"FF", "SZ", "RU", "PL"}, p.Name) || p.Name == "GM" && !isOmok
		return !p.isMove() && (!wanted || strings.TrimSpace(p.Values[0]) == "")
	})
}

// play returns the game, and whether it holds the record's last move.
func (r *reading) play(line properties) (g *renju.Game, whole bool, err error) {
	line = r.setUpBeforeLastBreak(line)
	g, bad, err := r.read(line)
	if err == nil {
		return g, true, nil
	}
	forbidden := errors.Is(err, renju.ErrDoubleThree) || errors.Is(err, renju.ErrDoubleFour) || errors.Is(err, renju.ErrOverline)
	if !forbidden && !errors.Is(err, game.ErrOver) {
		return nil, false, err
	}
	left := slices.DeleteFunc(line[bad:].moves(), func(p property) bool { return p.Values[0] == "" })
	turn := property{records.Property{Name: "PL", Values: []string{line[bad].Name}}, line[bad].at}
	g, _, cutErr := r.read(slices.Concat(line[:bad], slices.DeleteFunc(slices.Clone(line[bad:]), property.isMove), properties{turn}))
	switch {
	case cutErr != nil || forbidden && len(left) > 1:
		return nil, false, err
	case forbidden:
		// Other programs let the move be played, and lose the game.
		p, _ := records.ParsePoint(left[0].Values[0], g.Size())
		r.note("The record's last move, {side} at {point}, is left out: {reason}.", Side(g.Turn()), game.Name(p, g.Size()), Reword(g.Rules().Forbid(g.Board(), p, g.Turn())))
	default:
		r.note("Under {rules} rules the game is over at move {move}, so the record's later moves are left out.", RulesName(g.Rules()), len(g.Moves()))
	}
	return g, false, nil
}

// setUpBeforeLastBreak deals with what a game of omok cannot hold: a pass that
// lets one side move twice, and stones that are set up after a move. The moves
// up to there become stones that are set up.
func (r *reading) setUpBeforeLastBreak(line properties) properties {
	end, mover, passed := 0, "", false
	for i, p := range line {
		switch {
		case p.isMove() && p.Values[0] == "":
			passed = passed || p.Name != mover
		case p.isMove():
			if passed && p.Name == mover {
				end = i
			}
			mover, passed = p.Name, false
		case p.isSetUp() && mover != "":
			end = i
		}
	}
	if end == 0 {
		return line
	}
	line = slices.Clone(line)
	for i, p := range line[:end] {
		if p.isMove() && p.Values[0] != "" {
			line[i].Name = "A" + p.Name
		}
	}
	r.note("The record has a pass or adds stones in mid-game, so the moves before that are on the board from the start.")
	return line
}

// read hands lesson 30 a property on each line, so that the line of a fault
// tells which it is in. The error has the file's own position.
func (r *reading) read(line properties) (g *renju.Game, bad int, err error) {
	var strict strings.Builder
	escape := strings.NewReplacer(`\`, `\\`, "]", `\]`, "\n", " ")
	for _, p := range line {
		strict.WriteString(p.Name)
		for _, value := range p.Values {
			strict.WriteString("[" + escape.Replace(value) + "]")
		}
		strict.WriteString("\n")
	}
	g, err = records.Read(strings.NewReader("(;"+strict.String()+")"), r.rules)
	if fault, ok := errors.AsType[*records.Error](err); ok && fault.Line <= len(line) {
		return nil, fault.Line - 1, faultAt(r.text, line[fault.Line-1].at, fault.Err)
	}
	return g, 0, err
}
