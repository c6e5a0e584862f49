package hidden

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// Instruction is what a task says about how to write it, which no result can
// show. Code that does not follow it still passes, and is given the Advice.
type Instruction struct {
	// In names the declaration that should follow it, itself or through those that it uses.
	In       string
	Followed func(code []ast.Node) bool
	Advice   lang.Message
}

// Instructions returns a lesson's instructions.
func Instructions(id string) []Instruction { return instructions[id] }

// Unfollowed returns the advice of each instruction that a lesson's files do not follow, with its place.
func Unfollowed(l *course.Lesson, files []source.File) (advice []string) {
	parsed := syntax.Parse(files...)
	for _, instruction := range instructions[l.ID] {
		if d, code := syntax.Reach(parsed, instruction.In); code != nil && !instruction.Followed(code) {
			advice = append(advice, fmt.Sprintf("%s/%s:%d: %s", l.Dir(), d.File.Name, d.File.Line(d.Node.Pos()), instruction.Advice))
		}
	}
	return advice
}

var instructions = map[string][]Instruction{
	"00-hello": {
		{"main", lacks(isGreeting), "Task 1 asks you to change the line that prints Hello!, and that line is still there. Remove it."},
		{"main", uses("name"), "Task 2 asks for a variable called name. Make one with :=, and print that."},
		{"main", has(subtractsVariables), "Task 3 asks for one variable for the chips and one for the bet. Make both, and let Go subtract them with -."},
	},
	"01-sum": {{"Line", uses("Sum"), "Task 2 asks you to use your Sum in Line. Then the rule for a sum is written only once."}},
	"02-compare": {
		{"PlayerWins", uses("iota"), "Task 1 asks you to number the constants with iota. Then Go does the counting."},
		{"Sums", lacks(returnsNumber), "Task 2 asks you to return the constants by name. PlayerWins tells a reader more than 1 does."},
	},
	"04-hands":   {{"Deal.Result", uses("Judge"), "Task 3 asks you to call pairs.Judge. Then the rule is written only once."}},
	"06-twocard": {{"WriteTable", uses("Sum"), "Task 2 asks you to call each hand's Sum()."}},
	"10-ask": {
		{"Clean", uses("TrimSpace"), "Task 1 asks you to use strings.TrimSpace, which knows every kind of space."},
		{"Clean", uses("ToLower"), "Task 1 asks you to use strings.ToLower, which knows the letters of every language."},
		{"YesNo", uses("Line"), "Task 3 asks you to call your Line. Then reading and cleaning are written only once."},
		{"Number", uses("Line"), "Task 4 asks you to call your Line. Then reading and cleaning are written only once."},
	},
	"14-duel":   {{"Score", uses("Total"), "Task 1 asks you to use totals.Total. Then the rule for aces is written only once."}},
	"15-shoe":   {{"New", uses("Deck"), "Task 1 asks you to fill the stock from cards.Deck(). Then only lesson 12 needs to know what a deck holds."}},
	"16-payout": {{"IsNatural", uses("Total"), "Task 2 asks you to count the hand with totals.Total. Then the rule for aces is written only once."}},
	"19-edge":   {{"Meter.Record", uses("Lock"), "Task 3 asks you to lock m.mu."}},
	"20-hwatu": {
		{"DealByRedraw", avoids("Shuffle", "Perm", "DealByShuffle"), "Task 3 asks you to pick cards with r.IntN, and to pick again when one is dealt already. Shuffling is task 4."},
		{"DealByShuffle", avoids("DealByRedraw"), "Task 4 asks you to shuffle a whole deck and deal from the top. Redrawing is task 3."},
	},
	"21-ranks":   {{"Score", has(isMapType), "Task 2 asks you to keep the six named hands in a map[Months]int. Look the hand up there, in its normal form."}},
	"23-betting": {{"ReasonOf", uses("As", "AsType"), "Task 5 asks you to use errors.As, which looks inside every kind of wrapping."}},
	"24-equity":  {{"Equity", uses("Judge"), "Task 2 asks you to let showdown.Judge decide each deal. Then the powers are written only once."}},
	"25-seotda":  {{"Resume", uses("Validate"), "Task 4 asks you to call Validate. Then what makes a match possible is written only once."}},
	"28c-recursion": {
		{"Triangle", has(callsItself), "Task 1 asks you to let Triangle call itself, as practice for task 3."},
		{"Room", has(callsItself), "Task 2 asks you to let Room call itself, as practice for task 3."},
	},
	"29-renju": {
		{"Fours", uses("isOpenFour"), "Task 2 asks you to write isOpenFour, and to use it in Fours."},
		{"OpenFourPoints", uses("isOpenFour"), "Task 3 asks you to try each point with isOpenFour."},
		{"Rules.Forbid", uses("isRealThree"), "Task 5 asks you to write isRealThree, and to call it in Forbid."},
	},
	"30-records": {{"CutProperty", uses("CutValue"), "Task 4 asks you to cut each value with your CutValue. Then escapes are handled in one place."}},
	"31-threats": {{"Urgent", uses("MakesFive"), "Task 3 asks you to call v.Rules.MakesFive, which knows when six win."}},
	"31b-minimax": {
		{"Value", has(callsItself), "Task 1 asks you to ask Value about the pile that is left. A formula fits this game only, and minimax fits omok too."},
	},
	"31c-deadline": {
		{"Think", uses("Deepen"), "Task 3 asks you to call your Deepen, which keeps the last finished plan already."},
	},
	"32-search":   {{"Deepen", uses("BestMove"), "Task 3 asks you to call the given BestMove at each depth."}},
	"33-brain":    {{"Engine.Handle", uses("Split"), "Task 4 asks you to split the line, which your Split does already."}},
	"39-gostop":   {{"Settle", uses("Count"), "Task 5 asks you to try both places of the cup with scoring.Count."}},
	"40c-workers": {{"RateAll", uses("Work"), "Task 3 asks you to build the pool from your Send and Work. The next lesson needs the same pattern."}},
}

func has(match func(ast.Node) bool) func([]ast.Node) bool {
	return func(code []ast.Node) bool { return slices.ContainsFunc(code, match) }
}

func lacks(match func(ast.Node) bool) func([]ast.Node) bool {
	return func(code []ast.Node) bool { return !slices.ContainsFunc(code, match) }
}

func uses(names ...string) func([]ast.Node) bool { return has(isOneOf(names...)) }

func avoids(names ...string) func([]ast.Node) bool { return lacks(isOneOf(names...)) }

func isOneOf(names ...string) func(ast.Node) bool {
	return func(n ast.Node) bool {
		name, ok := n.(*ast.Ident)
		return ok && slices.Contains(names, name.Name)
	}
}

func callsItself(n ast.Node) bool {
	function, ok := n.(*ast.FuncDecl)
	return ok && function.Body != nil && uses(function.Name.Name)(slices.Collect(ast.Preorder(function.Body)))
}

func isName(n ast.Node) bool {
	_, ok := n.(*ast.Ident)
	return ok
}

func isMapType(n ast.Node) bool {
	_, ok := n.(*ast.MapType)
	return ok
}

func isGreeting(n ast.Node) bool {
	text, ok := n.(*ast.BasicLit)
	return ok && text.Value == `"Hello!"`
}

func returnsNumber(n ast.Node) bool {
	statement, ok := n.(*ast.ReturnStmt)
	if !ok || len(statement.Results) != 1 {
		return false
	}
	number, ok := statement.Results[0].(*ast.BasicLit)
	return ok && number.Kind == token.INT
}

func subtractsVariables(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.BinaryExpr:
		return n.Op == token.SUB && isName(ast.Unparen(n.X)) && isName(ast.Unparen(n.Y))
	case *ast.AssignStmt:
		return n.Tok == token.SUB_ASSIGN && isName(n.Rhs[0])
	}
	return false
}
