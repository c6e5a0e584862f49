package source

import (
	"bytes"
	"go/scanner"
	"go/token"
)

// mostNesting keeps the parser and the compiler from running out of memory.
const mostNesting = 1000

func nestsTooDeep(text []byte) bool {
	if bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("("))+bytes.Count(text, []byte("[")) <= mostNesting {
		return false
	}
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(text)), text, nil, 0)
	for depth := 0; depth <= mostNesting; {
		switch _, tok, _ := s.Scan(); tok {
		case token.EOF:
			return false
		case token.LBRACE, token.LPAREN, token.LBRACK:
			depth++
		case token.RBRACE, token.RPAREN, token.RBRACK:
			depth = max(0, depth-1)
		}
	}
	return true
}
