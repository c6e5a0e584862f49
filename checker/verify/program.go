package verify

import (
	"fmt"

	"hanpan/checker/internal/snippet"
	"hanpan/internal/course"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// valueMark surrounds a value that an example shows, in what the example prints.
const valueMark = "\x00"

// program is a block of a lesson's text, made to run on the solution.
type program struct {
	file source.File
	// values are what the // => comments say, in order.
	values []string
	// output is what the // Output: comment says, or nil.
	output *string
	// isTest means that only go test can compile it.
	isTest bool
}

func parseCode(code string) *syntax.File {
	return syntax.Parse(source.File{Name: snippet.FileName, Data: []byte(code)})[0]
}

func newProgram(l *course.Lesson, code string) program {
	s := snippet.New(code)
	p := program{file: s.File.File, output: s.Output}
	if s.Err != nil {
		return p
	}
	needs, header, trailer := s.Needs(l, nil), "", ""
	for _, path := range needs.Imports {
		header += fmt.Sprintf("; import %q", path)
	}
	if needs.Qualified {
		header += fmt.Sprintf("; import %q", course.LessonsPath+l.ID)
	}
	if needs.Bare {
		header += fmt.Sprintf("; import . %q", course.LessonsPath+l.ID)
	}
	values, edits := snippet.Claims(s.File, "hanpanShow")
	if len(edits) > 0 {
		header, trailer = header+`; import hanpanfmt "fmt"`, showFunc
	}
	if snippet.Function(s.File, "main") == nil {
		trailer += "\nfunc main() {}\n"
	}
	p.values, p.isTest, p.file = values, needs.Test, s.Apply(append(edits, syntax.Replace(s.Tree.Name, "main"+header))...)
	p.file.Data = append(p.file.Data, trailer...)
	return p
}

const showFunc = `
func hanpanShow(values ...any) {
	hanpanfmt.Print("\x00")
	for i, value := range values {
		if i > 0 {
			hanpanfmt.Print(", ")
		}
		if text, ok := value.(string); ok {
			hanpanfmt.Printf("%q", text)
		} else {
			hanpanfmt.Print(value)
		}
	}
	hanpanfmt.Print("\x00")
}
`
