package explain

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var panicCases = []struct{ line, want string }{
	{"print(deck[zero-1])", "position -1"},
	{"print(deck[:zero][0])", "something empty"},
	{"print(deck[len(deck)])", "position 52 of deck, whose length is 52"},
	{"print(deck[deck[0]+60])", "something whose length is 52"},
	{"print(deck[zero+53:])", "outside its ends"},
	{"var m map[int]int; m[1] = 1", "never made"},
	{"var p *int; print(*p)", "something that is nil"},
	{"print(1 / zero)", "divided by zero"},
	{"debug.SetMaxStack(1 << 16); var f func(); f = func() { f() }; f()", "kept calling itself"},
	{"<-make(chan int)", "every goroutine is waiting"},
	{"var wg sync.WaitGroup; wg.Add(1); wg.Wait()", "Look for a Wait without its Done"},
	{"runtime.GOMAXPROCS(4); m := map[int]int{}; f := func() { for { m[1]++ } }; go f(); f()", "one map at the same time"},
	{"print(any(zero).(string))", "type assertion"},
	{"print(make([]int, zero-1))", "make was given"},
	{"rand.IntN(zero)", "IntN(n) picks"},
	{`print(strings.Repeat("a", zero-1))`, "negative count"},
	{"print(1 << (zero - 1))", "shifted by a negative"},
	{"c := make(chan int); close(c); c <- 1", "sent on a channel"},
	{"c := make(chan int); close(c); close(c)", "twice"},
	{"var c chan int; close(c)", "never made"},
	{"new(sync.WaitGroup).Done()", "more often than Add"},
	{"new(sync.Mutex).Unlock()", "not locked"},
	{"for range func(yield func() bool) { yield(); yield() } { break }", "yield returns false"},
	{`panic("not done")`, "your code panicked"},
}

func TestPanicsOfTheRealRuntime(t *testing.T) {
	const head = `package main
import ("math/rand/v2"; "os"; "runtime"; "runtime/debug"; "strings"; "sync")
var deck, zero = make([]int, 52), 0
func main() { switch os.Args[1] {
`
	program := head
	for i, c := range panicCases {
		program += fmt.Sprintf("case \"%d\": %s\n", i, c.line)
	}
	program += "}}\n"
	dir := t.TempDir()
	source, binary := filepath.Join(dir, "a.go"), filepath.Join(dir, "a.exe")
	write(t, source, program)
	goOutput(t, "build", "-ldflags=-s -w", "-o", binary, source)

	reason := regexp.MustCompile(`(?m)^(?:panic|fatal error): .*`)
	for i, c := range panicCases {
		out, _ := exec.Command(binary, strconv.Itoa(i)).CombinedOutput()
		at := Place{File: "a.go", Line: strings.Count(head, "\n") + i + 1, Source: []byte(program)}
		said := reason.FindString(string(out))
		wantWords(t, Panic(at, said), c.want)
		for _, at.Owner = range []Owner{Student, Given, Callee} {
			wantKorean(t, func() string { return Panic(at, said) })
		}
	}
}
