//go:build unix

package verify

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

var givenMutants = flag.String("given", "", "try the mutants of the given rules whose names match this `pattern`; a dot means all")

// ruleFiles hold the given code that decides a game. The other given files word it, or play it as a bot.
var ruleFiles = map[string][]string{
	"11-twentyone": {"game.go", "twentyone.go"},
	"12-cards":     {"cards.go", "deck.go"},
	"13-totals":    {"totals.go"},
	"14-duel":      {"duel.go", "game.go"},
	"15-shoe":      {"shoe.go"},
	"16-payout":    {"outcome.go", "payout.go"},
	"17-blackjack": {"blackjack.go", "dealer.go", "game.go", "types.go", "view.go"},
	"20-hwatu":     {"card.go", "hwatu.go"},
	"21-ranks":     {"game.go", "ranks.go"},
	"22-showdown":  {"hand.go", "showdown.go"},
	"23-betting":   {"action.go", "betting.go", "round.go"},
	"25-seotda":    {"game.go", "save.go", "seotda.go", "view.go"},
	"26-grid":      {"board.go", "grid.go"},
	"27-five":      {"direction.go", "five.go"},
	"28-omok":      {"game.go", "omok.go", "rules.go"},
	"29-renju":     {"game.go", "renju.go", "rules.go"},
	"34-flowers":   {"deck.go", "flowers.go"},
	"35-floor":     {"floor.go", "slot.go"},
	"36-dealing":   {"deal.go", "dealing.go"},
	"37-capture":   {"capture.go", "table.go", "turn.go"},
	"38-scoring":   {"count.go", "scoring.go"},
	"39-gostop":    {"bill.go", "gostop.go"},
	"40-matgo":     {"match.go", "matgo.go", "move.go", "round.go", "state.go"},
}

// TestGivenRules runs the mutator over the rules that starters hand out, which the hidden tests do not judge,
// and expects the lesson's visible tests or its game's tests to catch each mutant. It takes many minutes:
//
//	go test ./checker/verify -run GivenRules -given . -v -timeout 0
func TestGivenRules(t *testing.T) {
	if *givenMutants == "" {
		t.Skip("needs -given")
	}
	wanted := regexp.MustCompile(*givenMutants)
	for _, l := range builtin.Course().Lessons() {
		mutants := slices.DeleteFunc(ruleMutants(l), func(m mutant) bool { return !wanted.MatchString(m.name) })
		if len(mutants) == 0 {
			continue
		}
		t.Run(l.ID, func(t *testing.T) {
			caught := tryMutants(t, l, mutants)
			missed := 0
			for _, m := range mutants {
				if isCaught, compiled := caught[m.name]; compiled && !isCaught {
					t.Errorf("%s:%d: missed %s", m.file.Name, m.file.Line(m.edit.From), m.name)
					missed++
				}
			}
			t.Logf("%d mutants compile, %d are caught", len(caught), len(caught)-missed)
		})
	}
}

func ruleMutants(l *course.Lesson) []mutant {
	given := partsOf(l).given
	return mutantsOf(slices.DeleteFunc(syntax.Decls(syntax.Parse(l.SolutionSource()...)...), func(d syntax.Decl) bool {
		_, isGiven := given[d.Names[0]]
		return !isGiven || !slices.Contains(ruleFiles[l.ID], d.File.Name)
	}))
}

// tryMutants reports, for each mutant that compiles, whether a test fails on it.
func tryMutants(t *testing.T, l *course.Lesson, mutants []mutant) map[string]bool {
	caught := map[string]bool{}
	b := testBuild{t, l, t.TempDir()}
	inFunctions := slices.DeleteFunc(slices.Clone(mutants), func(m mutant) bool { return bodyOf(m) == nil })
	for {
		complaints, ok := b.build(switched(l, inFunctions))
		if ok {
			break
		}
		var compiling []mutant
		for i, m := range inFunctions {
			if !strings.Contains(complaints, fmt.Sprintf("mutant%d.go:", i+1)) {
				compiling = append(compiling, m)
			}
		}
		if len(compiling) == len(inFunctions) {
			t.Fatal(complaints)
		}
		inFunctions = compiling
	}
	tests := b.tests()
	for i, m := range inFunctions {
		caught[m.name] = slices.ContainsFunc(tests, func(test goTest) bool { return test.fails(i + 1) })
	}
	// A changed constant or variable needs a build of its own.
	for _, m := range mutants {
		if bodyOf(m) != nil {
			continue
		}
		if _, ok := b.build([]source.File{m.file.Apply(m.edit)}); ok {
			caught[m.name] = slices.ContainsFunc(tests, func(test goTest) bool { return test.fails(0) })
		}
	}
	return caught
}

// bodyOf returns the body of the function that a mutant changes, or nil.
func bodyOf(m mutant) *ast.BlockStmt {
	for _, d := range m.file.Tree.Decls {
		if f, ok := d.(*ast.FuncDecl); ok && f.Body.Pos() < m.edit.From && m.edit.To < f.Body.End() {
			return f.Body
		}
	}
	return nil
}

// switched returns the lesson's files with all the mutants in them, so that one build serves them all.
// A function starts with a changed copy of its body for each, and $MUTANT says which one runs.
func switched(l *course.Lesson, mutants []mutant) []source.File {
	edits := map[*syntax.File][]syntax.Edit{}
	for i, m := range mutants {
		f, body := m.file, bodyOf(m)
		changed := fmt.Sprintf("%s%s%s", f.Data[f.Offset(body.Pos()):f.Offset(m.edit.From)], m.edit.Text, f.Data[f.Offset(m.edit.To):f.Offset(body.End())])
		end := ""
		if !slices.ContainsFunc(f.Tree.Decls, func(d ast.Decl) bool {
			f, ok := d.(*ast.FuncDecl)
			return ok && f.Body == body && f.Type.Results != nil
		}) {
			end = "; return"
		}
		// The line directives make the compiler name the mutant that it refuses.
		text := fmt.Sprintf("\n//line mutant%d.go:1\nif activeMutant == %[1]d { %s%s }\n//line %s:1\n", i+1, changed, end, f.Name)
		edits[f] = append(edits[f], syntax.Edit{From: body.Pos() + 1, To: body.Pos() + 1, Text: text})
	}
	files := []source.File{{Name: "active.go", Data: fmt.Appendf(nil,
		`package %s; import ("os"; "strconv"); var activeMutant, _ = strconv.Atoi(os.Getenv("MUTANT"))`, l.Package)}}
	for f, edits := range edits {
		files = append(files, f.Apply(edits...))
	}
	return files
}

// testBuild makes the test programs of a lesson and of its game, in dir.
type testBuild struct {
	t      *testing.T
	lesson *course.Lesson
	dir    string
}

func (b testBuild) packages() []string {
	return []string{"../../solutions/" + b.lesson.ID, "../../internal/games/" + b.lesson.Game}
}

// build lays files over the lesson's solution.
func (b testBuild) build(files []source.File) (complaints string, ok bool) {
	write := func(name string, data []byte) string {
		path := filepath.Join(b.dir, name)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			b.t.Fatal(err)
		}
		return path
	}
	replace := map[string]string{}
	for _, f := range files {
		replace[b.packages()[0]+"/"+f.Name] = write(f.Name, f.Data)
	}
	overlay, _ := json.Marshal(struct{ Replace map[string]string }{replace}) // strings always encode
	args := []string{"test", "-c", "-o", b.dir, "-vet=off", "-gcflags=-e", "-ldflags=-s", "-overlay", write("overlay.json", overlay)}
	out, err := exec.Command("go", append(args, b.packages()...)...).CombinedOutput()
	return string(out), err == nil
}

// tests returns the tests of the programs that were built, the quickest first.
func (b testBuild) tests() []goTest {
	var tests []goTest
	for _, dir := range b.packages() {
		program := filepath.Join(b.dir, filepath.Base(dir)+".test")
		names, err := exec.Command(program, "-test.list", "^(Test|Example|Fuzz)").Output()
		if err != nil {
			b.t.Fatal(err)
		}
		for name := range strings.FieldsSeq(string(names)) {
			test := goTest{program: program, dir: dir, name: name, cpu: time.Minute}
			if test.cpu, err = test.run(0); err != nil {
				b.t.Fatalf("%s fails with no mutant: %v", name, err)
			}
			tests = append(tests, test)
		}
	}
	slices.SortFunc(tests, func(a, b goTest) int { return cmp.Compare(a.cpu, b.cpu) })
	return tests
}

type goTest struct {
	program, dir, name string
	// cpu is the processor time that the test takes with no mutant.
	cpu time.Duration
}

// run limits processor time and memory, as a mutant may loop for ever.
func (g goTest) run(mutant int) (cpu time.Duration, err error) {
	limits := fmt.Sprintf(`ulimit -t %d; ulimit -d 1000000; exec "$@"`, 2+5*g.cpu/time.Second)
	cmd := exec.Command("sh", "-c", limits, "sh", g.program, "-test.timeout=10m", "-test.run=^"+g.name+"$")
	cmd.Dir = g.dir
	cmd.Env = append(os.Environ(), "MUTANT="+strconv.Itoa(mutant), "RAPID_NOFAILFILE=true", "RAPID_SHRINKTIME=0s")
	err = cmd.Run()
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), err
}

func (g goTest) fails(mutant int) bool {
	_, err := g.run(mutant)
	return err != nil
}
