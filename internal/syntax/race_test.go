package syntax

import (
	"strings"
	"testing"

	"hanpan/internal/source"
)

func TestRaces(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"a shared slice", "for range n { wg.Go(func() { for j := range jobs { all = append(all, work(j)) } }) }", "all"},
		{"each variable once", "for i := 0; i < n; i++ { go func() { count++; sum += i; count-- }() }", "count sum"},
		{"jobs taken by hand", "for range n { go func() { j := <-jobs; last = j }() }", "last"},
		{"a variable of an outer loop", "for range n { sum := 0; for range n { go func() { sum++ }() } }", "sum"},
		{"a mutex", "for range n { go func() { mu.Lock(); sum++; mu.Unlock() }() }", ""},
		{"a channel as a lock", "for range n { go func() { turn <- true; sum++; <-turn }() }", ""},
		{"a sync.Once", "for range n { go func() { once.Do(func() { first = 1 }) }() }", ""},
		{"an element each", "for i := range n { go func() { parts[i] = append(parts[i], 1) }() }", ""},
		{"one collector", "go func() { for r := range results { all = append(all, r) } }()", ""},
		{"variables of its own", "for i := range n { var a int; b := 0; go func(c int) { i++; a, b, c, _ = 1, 2, 3, 4 }(0) }", ""},
		{"no goroutine", "for range n { each(func() { sum++ }) }", ""},
	} {
		f := Parse(source.File{Name: "a.go", Data: []byte("package a\nfunc f() {\n" + c.body + "\n}")})[0]
		if f.Err != nil {
			t.Fatalf("%s: %v", c.name, f.Err)
		}
		var names []string
		for _, variable := range Races(f) {
			names = append(names, variable.Name)
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
