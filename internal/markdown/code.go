package markdown

import (
	"go/scanner"
	"go/token"
	"strings"
)

// Code returns Go source as highlighted lines, one for each line of src.
// Go's own scanner does the work, so nothing has to be set up at start-up.
func Code(src string) []Line {
	src = strings.NewReplacer("\t", "    ", "\r", "").Replace(strings.TrimSuffix(src, "\n"))
	lines := []Line{nil}
	add := func(text string, style Style) {
		for i, part := range strings.Split(text, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			if part != "" {
				lines[len(lines)-1] = append(lines[len(lines)-1], Span{part, style})
			}
		}
	}

	file := token.NewFileSet().AddFile("", -1, len(src))
	var s scanner.Scanner
	s.Init(file, []byte(src), nil, scanner.ScanComments)
	done := 0
	for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
		start, style := file.Offset(pos), styleOf(tok)
		if style == Plain || start < done || !strings.HasPrefix(src[start:], text) {
			continue
		}
		add(src[done:start], Plain)
		add(text, style)
		done = start + len(text)
	}
	add(src[done:], Plain)
	return lines
}

func styleOf(tok token.Token) Style {
	switch {
	case tok.IsKeyword():
		return Keyword
	case tok == token.STRING || tok == token.CHAR:
		return String
	case tok == token.INT || tok == token.FLOAT:
		return Number
	case tok == token.COMMENT:
		return Comment
	default:
		return Plain
	}
}
