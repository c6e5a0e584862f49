package explain

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"hanpan/internal/builtin"
	"hanpan/internal/lang/langtest"
)

// body puts statements in a function that has some values at hand.
func body(statements string) string {
	return "package p\n\ntype Card struct{ Rank, Suit int }\n\nfunc f(n int, x float64, s string, hand []Card) {\n" + statements + "\n}\n"
}

func file(declarations string) string { return "package p\n\n" + declarations + "\n" }

var compileCases = []struct{ source, want string }{
	{body("s = “hi”"), "curly quote"},
	{body("n\u3000= 1"), "special space, U+3000"},
	{body("n =\u00a01"), "<U+00A0>"},
	{body("println（n)"), "only looks like ("},
	{body("n = compare.Sums(1, 2)"), `import compare "hanpan/lessons/02-compare"`},
	{file("type Result int\n\nconst Draw Result = 0\n\nfunc g() Result { return \"Draw\" }"), "leave out the quotes"},
	{body("n = Sum(1, 2)"), `Write sum.Sum, with this among the file's imports: sum "hanpan/lessons/01-sum"`},
	{file("type Hand [2]int\n\nfunc (h Hand) First() int { return Hand[0] }"), "Hand is the name of a type"},
	{body("n = len(hand[0])"), "is a struct of type Card, which has no length"},
	{body("n = len(n)"), "n has no length"},
	{body("p := &hand\nn = len(p)"), "Put * before it: *p"},
	{body("p := &hand\n*p = *p[:1]"), "(*p)[:n]"},
	{body("p := &hand\nhand[0] = *p[1]"), "(*p)[i]"},
	{body("if hand[0] == Card{4, 9} {\n}"), "Put parentheses around the literal"},
	{file("func g() int { return 1 }\n\nconst c = g()"), "Declare it with var"},
	{body("hand[0] += hand[1]"), "+ does not work on a struct"},
	{file("Sum(4, 7) // => 11"), "Delete it here"},
	{body("# note"), "Start a comment with //"},
	{body("n = n > 1 ? 1 : 2"), "no ? operator"},
	{body("n = n × 2"), "Type * in its place"},
	{body("while n < 3 {\n}"), "no while loop"},
	{body("while (n < 3) {\n}"), "no while loop"},
	{body("if n > 1 {\n} elif n > 0 {\n}"), "no elif"},
	{body("if n > 1 and n < 3 {\n}"), "Write &&"},
	{body("if n > 1 or n < 3 {\n}"), "Write ||"},
	{body("for c in hand {\n}"), "with range"},
	{body("for (i := 0; i < 3; i++) {\n}"), "no parentheses"},
	{file("def g():"), "starts with func in Go, not def"},
	{body("let a = 1"), "no let"},
	{body("Return n"), "Did you mean return?"},
	{body("retrun n + 1"), "Did you mean return?"},
	{body("retun n"), "Did you mean return?"},
	{body("If n > 1 {\n}"), "Did you mean if?"},
	{body("if n > 1 {\n} Else {\n}"), "Did you mean else?"},
	{file("Func g() {\n}"), "Did you mean func?"},
	{file("type T struct {\ncost int,\n}"), "cannot read this line"},
	{file("type T struct {\naces int,\n}"), "cannot read this line"},
	{body("if not n {\n}"), "no word not"},
	{body("for i := 0, i < 3, i++ {\n}"), "by semicolons"},
	{body("fmt.Println(Good luck)"), "Put text in double quotes"},
	{body("var a int := 1"), "use only one"},
	{body("a: = 1"), "a space inside :="},
	{body("chips left := 1"), "cannot hold a space"},
	{body(`fmt.Println "hi"`), "fmt.Println(...)"},
	{body("return 0 n + 1"), "left over from the starter"},
	{body("a := [1, 2]"), "[]int{4, 7}"},
	{body("a := {1, 2}"), "[]int{4, 7}"},
	{body("switch n {\ncase 1\nn++\n}"), "ends with a colon"},
	{body(`import "fmt"`), "just under the package line"},
	{file(`import "fmt", "strings"`), "Give each a line"},
	{file("import (\n\"fmt\",\n\"strings\"\n)"), "Give each a line"},
	{file("func g(a: int) {}"), "no colon"},
	{file("func g(a int) -> int {}"), "no arrow"},
	{body("n = n ** 2"), "no ** operator"},
	{body("int a = 1"), "type int stands before"},
	{file("func g()\n{\n}"), "must be on the line above"},
	{body("if n > 1\n{\n}"), "must be on this one"},
	{body("for i := 0; i < 3; i++\n{\n}"), "must be on this one"},
	{body("var set bool = n & 1\n_ = set"), "compare it, as in n != 0"},
	{file("type Die interface {\nfunc Roll() int\n}"), "written without func"},
	{file("const (\nA int = iota\nB int\n)"), "has a type, but no value"},
	{file("import \"fmt\"\nfunc f() { fmt.Fprintln(\"Cards\") }"), "takes is the writer"},
	{body("for _, m := range make(chan int) {\nn += m\n}"), "with no position"},
	{body("for n > 1 {\n} else {\n}"), "does not close an if"},
	{body("if [2]int{n, n} == [2]int{4, 9} && hand[0] == Card{4, 9} {\nn++\n}"), "Put parentheses around the literal"},
	{body("if hand[0] == strings.Card{4, 9} {\nreturn 1\n}"), "Put parentheses around the literal"},
	{body("if hand[0] == Card{4, 9} { return 1 }"), "Put parentheses around the literal"},
	{body("if n > 1 {\n}\nelse {\n}"), "else must follow"},
	{body("if n > 1 {\n} else n++"), "else needs braces"},
	{body("if n = 1 {\n}"), "two equals signs"},
	{body("if n === 1 {\n}"), "no === operator"},
	{body("if n => 1 {\n}"), "no => operator"},
	{body("n = n++"), "++ is a whole statement"},
	{body("--n"), "-- is a whole statement"},
	{file("total := 0"), "write var total = ..."},
	{file("println(1)"), "outside every function"},
	{file("func g() {"), "file ends while"},
	{file("func g() {\nfunc h() {\n}"), "before the one above has ended"},
	{file("func g() {\n}}"), "nothing to close"},
	{body("hand = []Card{\n{1, 2}\n}"), "even the last"},
	{body("println(n"), "Count the parentheses"},
	{body(`println("n" n)`), "commas between"},
	{body("if n > 1 return"), "if needs braces"},
	{"func g() {}\n", "package line"},
	{file("func g() {}\nimport \"fmt\""), "too far down"},
	{file("import fmt"), "needs double quotes"},
	{body(`s = "hi`), "never closed"},
	{body(`s = 'hi'`), "only one character"},
	{body(`s = "\d"`), "backslash"},
	{file("/* note"), "comment is never closed"},
	{file("// \xc7\xd1"), "not saved as UTF-8"},
	{body("var type int"), "type is one of Go's own words"},
	{body("n = )"), "cannot read this line"},

	{body("total := 0\nif n > 1 {\ntotal := 1\n}\nn = total"), "write = in place of :="},
	{body("for i, c := range hand {\nn = c.Rank\n}"), "write _ in its place"},
	{body("total := 0"), "total is made but never used"},
	{file(`import "strings"`), `"strings" is imported but never used`},
	{body("n := 1"), "exists already"},
	{body("hand[0] := Card{}"), "hand[0] cannot be one"},
	{file("func g() {}\nfunc g() {}"), "g is declared twice"},
	{file("type T int\nfunc (T) M() {}\nfunc (T) M() {}"), "T.M is declared twice"},
	{file("import \"strings\"\nvar a = strings.toUpper(\"a\")"), "Write ToUpper"},
	{file("import \"strings\"\nvar a = strings.Upper(\"a\")"), "nothing called Upper"},
	{file("import \"strings\"\nvar a strings.asciiSet"), "package strings"},
	{body("n = rand.IntN(3)"), `import "math/rand/v2"`},
	{body("println(True)"), "Write true"},
	{body("hand = []card{}"), "but there is Card"},
	{body("if n > 1 {\ntotal := 1\nn = total\n}\nn = total"), "only inside the braces"},
	{body("total = 1"), "never made"},
	{body("n = len(hands)"), "Did you mean hand?"},
	{body("s = win"), "double quotes"},
	{body("n = hand[0].rank"), "but it has Rank"},
	{body("n = hand.length"), "Write len(hand)"},
	{body("hand.append(Card{})"), "hand = append(hand, value)"},
	{body("n = hand[0].Value"), "no field or method called Value"},
	{file("import \"strings\"\nvar a = strings.Builder{}.buf"), "private to another package"},
	{body("hand[0] = Card{Value: 1}"), "no field called Value"},
	{file("import \"strings\"\nvar a, b = strings, strings.ToUpper"), "is a package"},

	{file("func g(n int) int {\nif n > 1 {\nreturn 1\n}\n}"), "without returning a value"},
	{file("func g() (int, bool) {\nreturn 1\n}"), "promises (int, bool)"},
	{file("func g() {\nreturn 1\n}"), "promises nothing"},
	{body("f(n)"), "f is given (int), but needs (int, float64, string, []Card)"},
	{file("func g() { g(true) }"), "needs nothing"},
	{file("func g() (int, int) { a := g(); return a, a }"), "left side has 1 variable, but g returns 2 values"},
	{file("func g() (int, int) { return g() + 1, 2 }"), "several values"},
	{file("func g() { _ = g() }"), "returns nothing"},
	{body("append(hand, Card{})"), "result of append"},
	{file("func g() { g }"), "named but not called"},
	{body("n == 1"), "one equals sign"},
	{body("n + 1"), "worked out and then thrown away"},
	{body("if n {\n}"), "not true or false"},
	{body("if 1 < n < 10 {\n}"), "do not chain"},
	{body("if n == 1 || 2 {\n}"), "n == 1 || n == 2"},
	{body("if !n {\n}"), "! needs true or false"},
	{body("x = x * n"), "float64(n)"},
	{body("s = s + n"), "strconv.Itoa"},
	{body(`println(s[0] == "a")`), "single quotes"},
	{body("println(hand == hand)"), "slices.Equal"},
	{body("x = x % x"), "% needs whole numbers, and x is not one"},
	{body("n = n / 0"), "divides by zero"},
	{body("hand(0)"), "not a function"},
	{body("n = n[0]"), "n has no elements"},
	{body("println(hand[-1].Rank)"), "s[len(s)-1]"},
	{body("var two [2]int\nn = two[2]"), "no position 2 among 2"},
	{file("type T int\nfunc (*T) Error() string { return \"\" }\nvar e error = T(1)"), "Put & before"},
	{file("type T int\nvar e error = T(1)"), "missing method Error"},
	{body("n = 1.5"), "1.5 has a fraction"},
	{body("n = n * 1.5"), "n * 3 / 2"},
	{file("func g() int { return g }"), "function itself"},
	{body("n = nil"), "nil is not a value of type int"},
	{body("s = n"), "n has type int, but string is needed"},
	{body(`n = "1"`), `"1" has type string, but int is needed`},
	{body("n = hand[0]"), "hand[0] has type Card, but int is needed"},
	{body("hand = append(hand, hand)"), "put ... after it"},
	{body("n = int(s)"), "s cannot be turned into int"},
	{body("m := map[int]Card{}\nm[0].Rank = 1"), "inside a map"},
	{body("s[0] = 'a'"), "s[0] cannot be changed"},
	{body("for range x {\n}"), "cannot go through x"},
	{body("switch n {\ncase 1:\ncase 1:\n}"), "same case twice"},
	{body("switch n {\ncase n > 1:\n}"), "does not fit its switch"},
	{body("switch n {\ncase s:\n}"), "does not fit its switch"},
	{body("break"), "outside every loop"},
	{body("hand[0] = Card{1}"), "every field"},
	{body("hand[0] = Card"), "Card is a type"},
	{file("func g()"), "no body"},
	{body("go func() {\nn++\n}"), "go func() { ... }()"},
	{body("defer func() { n++ }"), "defer func() { ... }()"},
	{body("defer f"), "as in defer work()"},
	{body("goto end"), "this code does not compile"},
}

// goOutput runs the go command, and returns what it printed.
func goOutput(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("go", args...).Output()
	if err != nil {
		t.Fatalf("go %v: %v", args, err)
	}
	return strings.TrimSpace(string(out))
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestCompileErrorsOfTheRealCompiler(t *testing.T) {
	dir := t.TempDir()
	compiler := filepath.Join(goOutput(t, "env", "GOTOOLDIR"), "compile")
	write(t, filepath.Join(dir, "imports"), goOutput(t, "list", "-export", "-f", "packagefile {{.ImportPath}}={{.Export}}", "strings", "fmt"))
	firstError := regexp.MustCompile(`a\.go:(\d+):(\d+): (.*(?:\n\t.*)*)`)
	for _, c := range compileCases {
		write(t, filepath.Join(dir, "a.go"), c.source)
		compile := exec.Command(compiler, "-p", "p", "-complete", "-importcfg", "imports", "a.go")
		compile.Dir = dir
		out, _ := compile.CombinedOutput()
		found := firstError.FindStringSubmatch(string(out))
		if found == nil {
			t.Errorf("no error in\n%s\n%s", c.source, out)
			continue
		}
		at := Place{File: "a.go", Source: []byte(c.source), Lessons: builtin.Course().IDs()}
		at.Declaring = func(name string) string { return map[string]string{"Sum": "01-sum"}[name] }
		at.Line, _ = strconv.Atoi(found[1])
		at.Column, _ = strconv.Atoi(found[2])
		wantWords(t, CompileError(at, found[3]), c.want)
		wantKorean(t, func() string { return CompileError(at, found[3]) })
	}
}

// wantKorean words a message in Korean, where only its excerpt and Go's own words may be English.
func wantKorean(t *testing.T, message func() string) {
	t.Run("Korean", func(t *testing.T) {
		langtest.UseKorean(t)
		ours, _, quoted := strings.Cut(message(), "\nGo 원문: ")
		if !quoted || langtest.English(ours, " | ") != nil || unfilled.MatchString(ours) {
			t.Errorf("want only Korean in\n%s", ours)
		}
		for _, line := range strings.Split(ours, "\n")[1:] {
			if !strings.HasPrefix(line, " ") && uniseg.StringWidth(line) > adviceWidth {
				t.Errorf("%q is too wide", line)
			}
		}
	})
}

var unfilled = regexp.MustCompile(`\{(code|[a-z]\w*\d)[|}]`)

// wantWords looks only at our part of a message, wherever its lines break.
func wantWords(t *testing.T, message, want string) {
	t.Helper()
	ours, _, quoted := strings.Cut(message, "\nGo said: ")
	if !quoted || unfilled.MatchString(ours) || !strings.Contains(strings.Join(strings.Fields(ours), " "), want) {
		t.Errorf("want %q in\n%s", want, message)
	}
	if testing.Verbose() {
		t.Log(message)
	}
}
