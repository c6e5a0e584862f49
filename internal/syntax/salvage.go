package syntax

import (
	"bytes"
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hanpan/internal/source"
)

// MostDamage is how many damaged stretches Salvage takes in one file. Each can cost a scan of the rest.
const MostDamage = 50

// Damage is a stretch of a file that does not parse.
type Damage struct {
	// First is its first line, and Last the line at which the file goes on.
	First, Last int
	// Names are what it seems to declare.
	Names []string
	// Line and Message are the parser's first complaint.
	Line    int
	Message string
}

// Salvage returns a file of package pkg that parses, with each whole
// declaration on the lines where it was. A damaged function whose signature is
// whole gets the body that standIn gives; other damage is cut out. ok is false
// if there is more than MostDamage.
func Salvage(file source.File, pkg string, standIn func(name string) string) (whole source.File, damage []Damage, ok bool) {
	var kept []byte
	var hasPackage, hasCode bool
	line := 1
	for rest := file.Data; len(rest) > 0; {
		start, end, first := nextDeclaration(rest)
		kept, line = append(kept, rest[:start]...), line+bytes.Count(rest[:start], newline)
		rest, end = rest[start:], end-start
		text := rest[:end]
		misplaced := first == token.PACKAGE && (hasPackage || hasCode) || first == token.IMPORT && hasCode
		if first == token.EOF || !misplaced && isWhole(text, first) {
			hasPackage = hasPackage || first == token.PACKAGE
			hasCode = hasCode || first != token.PACKAGE && first != token.IMPORT
			kept = append(kept, text...)
		} else {
			if len(damage) == MostDamage {
				return file, nil, false
			}
			text = rest[:nextStart(rest)]
			d, remains := readDamage(text, line, standIn)
			if first == token.IMPORT && !misplaced {
				remains = wholeImports(text)
			}
			hasCode = hasCode || first == token.FUNC && remains != ""
			lost := bytes.Count(text, newline) - strings.Count(remains, "\n")
			kept, damage = append(kept, remains+strings.Repeat("\n", lost)...), append(damage, d)
		}
		rest, line = rest[len(text):], line+bytes.Count(text, newline)
	}
	if !hasPackage {
		kept = append([]byte("package "+pkg+";"), kept...)
	}
	return source.File{Name: file.Name, Data: kept}, damage, true
}

var newline = []byte("\n")

// lexeme is a token, and where it starts.
type lexeme struct {
	offset int
	token  token.Token
	text   string
	// malformed marks such as a comment or a string that is never closed.
	malformed bool
}

// scan yields the tokens of text, comments included.
func scan(text []byte) func(yield func(lexeme) bool) {
	return func(yield func(lexeme) bool) {
		var s scanner.Scanner
		file := token.NewFileSet().AddFile("", -1, len(text))
		s.Init(file, text, nil, scanner.ScanComments)
		for {
			errorsBefore := s.ErrorCount
			pos, tok, literal := s.Scan()
			if tok == token.EOF || !yield(lexeme{file.Offset(pos), tok, literal, s.ErrorCount > errorsBefore}) {
				return
			}
		}
	}
}

// nextDeclaration finds what stands next in text, up to where its brackets are closed and its line ends.
func nextDeclaration(text []byte) (start, end int, first token.Token) {
	start, end, first = len(text), len(text), token.EOF
	depth := 0
	for l := range scan(text) {
		if first == token.EOF {
			if l.token == token.COMMENT && !l.malformed {
				continue
			}
			start, first = l.offset, l.token
		}
		switch {
		case l.token == token.COMMENT:
			end = min(end, l.offset)
			continue
		case l.token == token.SEMICOLON && depth <= 0 && l.text == ";":
			return start, l.offset + 1, first
		case l.token == token.SEMICOLON && depth <= 0:
			return start, min(end, l.offset), first
		case l.token == token.LBRACE, l.token == token.LPAREN, l.token == token.LBRACK:
			depth++
		case l.token == token.RBRACE, l.token == token.RPAREN, l.token == token.RBRACK:
			depth--
		}
		end = len(text)
	}
	return start, end, first
}

const clause = "package p;"

func parseAlone(text []byte) *File {
	return parse([]source.File{{Data: append([]byte(clause), text...)}}, parser.AllErrors)[0]
}

func isWhole(text []byte, first token.Token) bool {
	if first == token.PACKAGE {
		return Parse(source.File{Data: text})[0].Err == nil
	}
	f := parseAlone(text)
	if f.Err != nil || len(f.Tree.Decls) != 1 {
		return false
	}
	function, isFunc := f.Tree.Decls[0].(*ast.FuncDecl)
	return !isFunc || function.Body != nil
}

// declarationStart trusts the layout, as the brackets cannot be trusted. Only a
// named function is known for a declaration however far it is indented.
var declarationStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\n(?:(?:package|import|type|var|const)\b|[ \t]*func[ \t]+\pL|func\b|[ \t]*func[ \t]*\([^()\n]*\)[ \t]*\pL[\pL\pN_]*\()`)
})

// nextStart returns the next line after the first that looks like the start of
// a declaration. Code that is commented out stays out.
func nextStart(text []byte) int {
	from := 0
	next := func() int {
		if at := declarationStart().FindIndex(text[from:]); at != nil {
			return from + at[0] + 1
		}
		return len(text)
	}
	start := next()
	for l := range scan(text) {
		if l.offset >= start {
			break
		}
		if length := bytes.Index(text[l.offset:], []byte("*/")); strings.HasPrefix(l.text, "/*") && l.offset+length >= start {
			from = l.offset + length
			start = next()
		}
	}
	return start
}

// readDamage describes text that starts at a line, and returns what remains of it.
func readDamage(text []byte, line int, standIn func(name string) string) (d Damage, remains string) {
	f := parseAlone(text)
	d = Damage{First: line, Last: line + bytes.Count(text, newline), Line: line, Message: "this is out of place"}
	sound := len(f.Data)
	if complaints, ok := errors.AsType[scanner.ErrorList](f.Err); ok {
		at := complaints[0].Pos
		d.Line, d.Message, sound = line+at.Line-1, complaints[0].Msg, at.Offset
	}
	if len(f.Tree.Decls) == 0 {
		return d, ""
	}
	d.Names = slices.DeleteFunc(declared(f.Tree.Decls[0]), func(name string) bool { return name == "_" })
	if function, ok := f.Tree.Decls[0].(*ast.FuncDecl); ok && function.Body != nil && len(d.Names) > 0 && f.Offset(function.Body.Pos()) < sound {
		remains = string(f.Data[len(clause):f.Offset(function.Body.Pos())]) + standIn(d.Names[0])
	}
	return d, remains
}

var importSpec = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\w+[ \t]+)?"[\w/.-]+"`)
})

// wholeImports returns the imports that can be read in a damaged list, each on its line.
func wholeImports(text []byte) string {
	lines := strings.Split(strings.TrimPrefix(string(text), "import"), "\n")
	for i, line := range lines {
		code, _, _ := strings.Cut(line, "//")
		lines[i] = ""
		for _, spec := range importSpec().FindAllString(code, -1) {
			if spec = "import " + spec + ";"; isWhole([]byte(spec), token.IMPORT) {
				lines[i] += spec
			}
		}
	}
	return strings.Join(lines, "\n")
}
