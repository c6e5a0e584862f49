package similar

import (
	"go/scanner"
	"go/token"
	"hash/crc32"
	"math"

	"hanpan/internal/source"
)

// A word is a token without what renaming or formatting can change. It is
// small, because a whole class's words are kept.
type word struct{ kind, line uint16 }

// A declaration is one at the top level. Runs of words never cross from one
// to the next, so their order does not matter.
type declaration struct {
	file  string
	words []word
}

type lexeme struct {
	token token.Token
	text  string
	line  int
	// selected is set on a name that follows a dot.
	selected bool
}

// scan cuts a file into its declarations. It needs no parse, so code that
// does not compile is compared too.
func scan(f source.File) [][]lexeme {
	file := token.NewFileSet().AddFile(f.Name, -1, len(f.Data))
	var s scanner.Scanner
	s.Init(file, f.Data, nil, 0)
	var all [][]lexeme
	var current []lexeme
	finish := func() {
		if len(current) > 0 && current[0].token != token.PACKAGE && current[0].token != token.IMPORT {
			all = append(all, current)
		}
		current = nil
	}
	for depth, previous := 0, token.ILLEGAL; ; {
		pos, tok, text := s.Scan()
		switch tok {
		case token.EOF:
			finish()
			return all
		case token.LPAREN, token.LBRACE, token.LBRACK:
			depth++
		case token.RPAREN, token.RBRACE, token.RBRACK:
			depth = max(depth-1, 0)
		}
		switch {
		case tok == token.SEMICOLON && depth == 0:
			finish()
		case tok != token.SEMICOLON && tok != token.COMMA: // both come and go with line breaks
			current = append(current, lexeme{tok, text, file.PositionFor(pos, false).Line, previous == token.PERIOD})
		}
		previous = tok
	}
}

// exportedNames returns the names with a capital that the files may declare:
// those that stand somewhere without a dot before them.
func exportedNames(declarations [][]lexeme, names map[string]bool) {
	for _, d := range declarations {
		for _, l := range d {
			if l.token == token.IDENT && !l.selected && token.IsExported(l.text) {
				names[l.text] = true
			}
		}
	}
}

// normalise turns files into words. The names in api keep their spelling.
func normalise(files []source.File, api map[string]bool) []declaration {
	scanned := make([][][]lexeme, len(files))
	chosen := map[string]bool{}
	for i, f := range files {
		scanned[i] = scan(f)
		exportedNames(scanned[i], chosen)
	}
	var all []declaration
	for i, f := range files {
		for _, lexemes := range scanned[i] {
			d := declaration{file: f.Name, words: make([]word, len(lexemes))}
			for j, l := range lexemes {
				kind := uint16(l.token)
				called := j+1 < len(lexemes) && lexemes[j+1].token == token.LPAREN
				fixed := api[l.text] || l.selected && token.IsExported(l.text) && !chosen[l.text] || predeclared(l.text, called)
				// A message can be reworded, but in a table the strings are the work.
				data := l.token == token.INT || l.token == token.STRING && lexemes[0].token == token.VAR
				if data || l.token == token.IDENT && fixed {
					kind = uint16(crc32.ChecksumIEEE([]byte(l.text))) | 1<<15
				}
				d.words[j] = word{kind, uint16(min(l.line, math.MaxUint16))}
			}
			all = append(all, d)
		}
	}
	return all
}

// predeclared takes max or len for Go's own only in a call: they are also
// names that students give to variables.
func predeclared(name string, called bool) bool {
	switch name {
	case "true", "false", "nil", "iota", "int", "string", "bool", "float64", "error":
		return true
	case "append", "len", "make", "min", "max", "copy", "delete":
		return called
	}
	return false
}
