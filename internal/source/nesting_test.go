package source

import (
	"strings"
	"testing"
)

func TestOnlyDeepNestingIsRefused(t *testing.T) {
	for code, refused := range map[string]bool{
		"func f() " + strings.Repeat("{", 1000) + strings.Repeat("}", 1000): false,
		"func f() " + strings.Repeat("{", 1001) + strings.Repeat("}", 1001): true,
		"var x = " + strings.Repeat("(", 40000):                             true,
		"var x = " + strings.Repeat("(1)+", 5000) + "1":                     false,
		"var x = `" + strings.Repeat("(", 5000) + "`":                       false,
	} {
		_, _, err := Clean([]File{{Name: "a.go", Data: []byte("package a\n" + code)}}, "a", nil)
		if (err != nil) != refused {
			t.Errorf("%.30s of %d bytes: got %v", code, len(code), err)
		}
	}
}
