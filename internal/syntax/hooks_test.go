package syntax

import (
	"strings"
	"testing"

	"hanpan/internal/source"
)

func fileOf(code string) source.File {
	return source.File{Name: "a.go", Data: []byte("package a\n" + code + "\n")}
}

func TestAddHooks(t *testing.T) {
	for _, c := range []struct{ name, code, want string }{
		{"a map", "func f(m map[int]int) { for range m {} }", "for range H.All(m) {}"},
		{"a named map of an imported key", `import "x/cards"; type set map[cards.Card]bool; func f() { s := set{}; for range s {} }`, "range H.All(s)"},
		{"a map that a function makes", `import "x/cards"; func g(cards.Card) map[int]int; func f() { for range g(cards.Ace) {} }`, "range H.All(g(cards.Ace))"},
		{"keys under another name", `import m "maps"; var keys = m.Keys(map[int]int{})`, "H.Keys(map[int]int{})\n\nvar _ = m.Clone"},
		{"a sleep", `import "time"; func f() { time.Sleep(1) }`, "time.Sleep(H.Wait(1))"},
		{"the cores", `import "runtime"; var n = runtime.GOMAXPROCS(runtime.NumCPU())`, "runtime.GOMAXPROCS(H.KeepThreads(H.Cores(runtime.NumCPU())))"},
		{"goroutines", "func f(a []int) { go f(a); switch { default: a = append(a, 1) } }", "{ H.Yield(); go f(a); H.Yield(); switch { default: H.Yield(); a = H.Yielded(append(a, 1)) } }"},
		{"a slice in a map", "func f(m map[int][]int) { for range m[0] {} }", ""},
		{"a variable called time", `import "time"; func f(time clock) { time.Sleep(1) }`, ""},
		{"code that names the hooks", "func f(m map[int]int) { for range m { hanpanhooks.Yield() } }", ""},
		{"a syntax error", "func f(m map[int]int) { for range m {", ""},
	} {
		got := ""
		for _, f := range AddHooks([]source.File{fileOf(c.code)}, "hooks") {
			got = strings.ReplaceAll(string(f.Data), hooksName, "H")
		}
		if (got == "") != (c.want == "") || !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q in it", c.name, got, c.want)
		}
	}
}

func TestAffectsProcess(t *testing.T) {
	for code, want := range map[string]bool{
		`import "time"; func init() { time.AfterFunc(1, nil) }`: true,
		`import "os"; func f() { os.Stdout = nil }`:             true,
		`import "time"; func f() { time.Sleep(1) }`:             false,
		`import "os"; func f(g *game) { g.out = os.Stdout }`:    false,
	} {
		if got := AffectsProcess(Parse(fileOf(code))[0]); got != want {
			t.Errorf("%s: got %t", code, got)
		}
	}
}

func TestReachFollowsOnlyWhatIsNamed(t *testing.T) {
	f := Parse(fileOf("func A() { x.b(); A() }; func (T) b() { _ = table }; var table = near; var other = far"))[0]
	_, nodes := Reach([]*File{f}, "A")
	var texts []string
	for _, n := range nodes {
		texts = append(texts, f.Text(n))
	}
	if all := strings.Join(texts, " "); !strings.Contains(all, "near") || strings.Contains(all, "far") {
		t.Errorf("A reaches %s", all)
	}
}
