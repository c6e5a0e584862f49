package policy

import (
	"strings"
	"testing"

	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

func TestCheck(t *testing.T) {
	lesson := &course.Lesson{ID: "05-draw", Number: 5, Course: builtin.Course(), Settings: course.Settings{Bans: []string{"Shuffle"}}}
	for code, want := range map[string]string{
		`import ("fmt"; "os"; "math/big"); func f() { fmt.Fprintln(os.Stderr); os.Exit(1) }`: "",
		`import h "hanpan/lessons/04-hands"`:                                                 "",
		"//line up the cards\nfunc Shuffle() { Shuffle() }":                                  "",
		`import "reflect"; var _ = reflect.DeepEqual`:                                        "",
		`import "os"; var _ = os.ReadFile`:                                                   "os.ReadFile is not allowed",
		`import system "os"; var _ = system.Getenv`:                                          "os.Getenv is not allowed",
		`import . "os"`:                             "with a dot",
		`import "os"; var _ = os.Stdin.Chmod`:       "Chmod is not allowed",
		`import "reflect"; var _ = reflect.ValueOf`: "reflect.ValueOf",
		`import "flag"`:                             "not among those",
		`import "unsafe"`:                           "not among those",
		"import `syscall`":                          "not among those",
		`import "C"`:                                "not among those",
		`import "net/http"`:                         "not among those",
		`import "os/exec"`:                          "not among those",
		`import _ "embed"`:                          "not among those",
		`import "hanpan/checker/internal/serve"`:    "not among those",
		`import "hanpan/solutions/engine"`:          "may not import a solution",
		`import "hanpan/lessons/05-draw"`:           "only earlier lessons",
		`import "hanpan/lessons/00-hello"`:          "is a program",
		`import "hanpan/lessons/04-hand"`:           `Did you mean "hanpan/lessons/04-hands"`,
		`import "string"`:                           `Did you mean "strings"`,
		`import "rand"`:                             `Did you mean "math/rand/v2"`,
		`import "../04-hands"`:                      `Did you mean "hanpan/lessons/04-hands"`,
		`import "github.com/google/go-cmp/cmp"`:     `the standard "cmp"`,
		`import "testing"`:                          "_test.go",
		"//go:embed checks.go\nvar s string":        "//go:embed is not allowed",
		"//go:linkname now time.now\nfunc now()":    "//go:linkname is not allowed",
		"//line other.go:1\nvar s string":           "//line is not allowed",
		`func f(r *Rand) { r.Shuffle(52, nil) }`:    "not allowed in this lesson",
	} {
		got := ""
		if r := Check(lesson, syntax.Parse(source.File{Name: "x.go", Data: []byte("package draw\n" + code + "\n")})); r != nil {
			got = r.Reason.String() + " " + r.Advice.String()
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s\ngot  %q\nwant %q", code, got, want)
		}
	}
}

func TestAProjectMayUseMoreAndImportLess(t *testing.T) {
	project := *builtin.Course().ByID("07b-mytwocard")
	project.Pieces = []string{"01-sum"}
	for code, want := range map[string]string{
		`import ("flag"; "io/fs"; "os"); var _, _, _ = flag.Int, os.WriteFile, fs.ErrNotExist`: "",
		`import "hanpan/lessons/01-sum"`:     "",
		`import "hanpan/lessons/06-twocard"`: "it may use 01-sum",
		`import "hanpan/lessons/08-decks"`:   "only earlier lessons",
		`import "os"; var _ = os.Open`:       "os.Open is not allowed in a project",
		`import "os"; var _ = os.Play`:       "os.Play is not allowed",
		`import "io/fs"; var _ = fs.WalkDir`: "fs.WalkDir is not allowed",
		`import . "fmt"`:                     "with a dot",
	} {
		got := ""
		if r := Check(&project, syntax.Parse(source.File{Name: "x.go", Data: []byte("package main\n" + code + "\n")})); r != nil {
			got = r.Reason.String() + " " + r.Advice.String()
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s\ngot  %q\nwant %q", code, got, want)
		}
	}
}
