package explain

import (
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	anySyntax  = "syntax error: *"
	forLoops   = "Its one loop is for:\n    for n < 21 { ... }\n    for i := 0; i < 5; i++ { ... }"
	nameFirst  = "In Go the name comes first and the type after it:\n    var total int\n    func Sum(a int, b int) int {"
	countBrace = "Every { needs its }. Formatting the file in your editor shows where the indentation goes wrong."
)

var syntaxRules = []rule{
	{said: anySyntax, when: startsWith("while", "do"), what: "Go has no {word2} loop", advice: forLoops},
	{said: "undefined: while", what: "Go has no while loop", advice: forLoops},
	{said: anySyntax, when: hasWord("elif", "elsif", "elseif"), what: "Go has no {word2}", advice: "Write it as two words, on the line of the closing brace:\n    } else if total > 21 {"},
	{said: "syntax error: unexpected name and,*", what: "Go has no word and", advice: "Write && between two conditions that must both hold."},
	{said: "syntax error: unexpected name or,*", what: "Go has no word or", advice: "Write || between two conditions of which one must hold."},
	{said: anySyntax, when: misspeltKeyword, what: "Go does not know the word {word2}", advice: "Did you mean {meant3}? Go's own words are all in small letters."},
	{said: "syntax error: unexpected name *, expected {", when: hasWord("not"), what: "Go has no word not", advice: "Write ! before the condition, as in !done or !(a < b)."},
	{said: anySyntax, line: "for *,*,*", when: lacksSemicolon, what: "the three parts of a for are set apart by semicolons", advice: "Write it so:\n    for i := 0; i < 5; i++ {"},
	{said: anySyntax, line: "for * in *", what: "Go has no for ... in", advice: "Loop over a slice with range:\n    for _, card := range hand {"},
	{said: anySyntax, line: "for (*;*", what: "a for loop takes no parentheses in Go", advice: "Write it so:\n    for i := 0; i < 5; i++ {"},
	{said: anySyntax, when: startsWith("def", "function", "fn"), what: "a function starts with func in Go, not {word2}", advice: "Write it so:\n    func Sum(a, b int) int {"},
	{said: anySyntax, when: startsWith("let"), what: "Go has no let", advice: "Make a variable with :=, as in total := 0."},
	{said: anySyntax, when: startsWith("int", "string", "bool", "float64", "float", "double", "void"), what: "the type {type2} stands before the name", advice: nameFirst},
	{said: "syntax error: unexpected semicolon or newline before {", what: "this { must be on the line above", advice: "Go ends a statement at the end of its line, so an opening brace never starts one. Move it up."},
	{said: anySyntax, when: braceBelow, what: "the { on the next line must be on this one", advice: "Go ends a statement at the end of its line, so an opening brace never starts one. Move it up."},
	{said: "syntax error: unexpected keyword else*", when: func(c *clue) bool { return strings.HasPrefix(c.line, "}") }, what: "the } before this else does not close an if", advice: countBrace},
	{said: "syntax error: unexpected keyword else*", what: "else must follow the } of its if, on the same line", advice: "Write it so:\n    } else {"},
	{said: "syntax error: else must be followed by if or statement block", what: "else needs braces", advice: "Write } else { or, with a condition, } else if total > 21 {."},
	{said: "syntax error: cannot use assignment * as value", what: "= stores a value, but a condition is needed here", advice: "Compare with two equals signs: ==."},
	{said: anySyntax, when: hasText("===", "!==", "=<", "=>", "<>"), what: "Go has no {operator2} operator", advice: "The comparisons are ==, !=, <, <=, > and >=."},
	{said: "syntax error: unexpected ++*", what: "++ is a whole statement in Go, and has no value", advice: "Put n++ on a line of its own, with the ++ after the name, or write n + 1."},
	{said: "syntax error: unexpected --*", what: "-- is a whole statement in Go, and has no value", advice: "Put n-- on a line of its own, with the -- after the name, or write n - 1."},
	{said: "syntax error: non-declaration statement outside function body", line: "*:=*", what: "this line is outside every function, and := works only inside one", advice: "Move it between a function's braces. If it seems to be there already, a } above has closed that too early. For a variable of the whole package, write var {word1}= ... instead."},
	{said: "syntax error: non-declaration statement outside function body", line: "*// =>*", what: "this line is an example from the lesson's text, not a part of the answer", advice: "It only shows what a call gives. Delete it here. To run it, use hanpan try."},
	{said: "syntax error: non-declaration statement outside function body", what: "this line is outside every function", advice: "Move it between a function's braces. If it seems to be there already, look above for a } too many."},
	{said: "syntax error: unexpected EOF*", what: "the file ends while something is still open", advice: countBrace},
	{said: anySyntax, line: "func *)*", when: func(c *clue) bool {
		return strings.Contains(c.said, "interface") || strings.HasSuffix(strings.TrimSpace(c.at.text(c.at.Line-1)), "interface {")
	}, what: "a method in an interface is written without func", advice: "Give only its name, parameters and results:\n    Roll() int"},
	{said: "syntax error: unexpected name *", line: "func *", when: insideAnother, what: "this function starts before the one above has ended", advice: "A named function cannot be inside another. " + countBrace},
	{said: "syntax error: unexpected } after top level declaration", what: "this } has nothing to close", advice: countBrace},
	{said: "syntax error: unexpected newline in composite literal*", what: "a comma or a } is missing at the end of this line", advice: "When a list goes over several lines, every line ends with a comma, even the last."},
	{said: "syntax error: unexpected newline in argument list*", what: "a ) or a comma is missing at the end of this line", advice: "Count the parentheses. If the call goes on below, end this line with a comma."},
	{said: "syntax error: unexpected name * in argument list*", line: "*Print*", when: lacksQuotes, what: "this call holds words that Go cannot read", advice: `Put text in double quotes: "like this". Between values, put commas.`},
	{said: "syntax error: unexpected * in argument list*", what: "a comma or a ) is missing in this call", advice: "Put commas between the values. To join two strings, use +."},
	{said: anySyntax, line: "if *", when: lacksBrace, what: "an if needs braces in Go, even around one statement", advice: "Write it so:\n    if total > 21 {\n        return true\n    }"},
	{said: "syntax error: package statement must be first", what: "the file does not start with its package line", advice: "Put back the line with package and the lesson's name, as in the starter. Only comments may stand above it."},
	{said: "syntax error: imports must appear before other declarations", what: "this import is too far down", advice: "Move it up, just under the package line."},
	{said: "*import path*", line: "*", when: func(c *clue) bool { return !strings.Contains(c.line, `"`) }, what: "an import's path needs double quotes", advice: "Write it so:\n    import \"fmt\""},
	{said: "expression in * must be function call", line: "*func*(*", what: "this function is written but never called", advice: "{word1} needs a call, so put () after the closing brace:\n    {word1} func() {\n        ...\n    }()"},
	{said: "expression in * must be function call", what: "{word1} needs a call", advice: "Put parentheses after the function, as in {word1} work(). Wrap anything else in func() { ... }()."},
	{said: "newline in string", what: "a string on this line is never closed", advice: `End it with a straight " on the same line. For a line break inside it, write \n.`},
	{said: "more than one character in rune literal", what: "single quotes hold only one character", advice: `Put text in double quotes: "like this".`},
	{said: "unknown escape*", what: "a backslash in this string starts an escape that Go does not know", advice: `A line break is \n. For the backslash itself, write two: \\.`},
	{said: "comment not terminated", what: "this comment is never closed", advice: "End it with */, or start each of its lines with //."},
	{said: "invalid UTF-8 encoding", what: "this file is not saved as UTF-8", advice: "Save it again from your editor, and choose the encoding UTF-8."},
	{said: "syntax error: unexpected keyword *", when: usedAsName, what: "{word2} is one of Go's own words, so it cannot be a name", advice: "Choose another name."},
	{said: "syntax error: unexpected :=*", line: "var *", what: "var and := are two ways to make a variable, so use only one", advice: "Write total := 0, or var total int = 0."},
	{said: anySyntax, line: "*: =*", what: "there is a space inside :=", advice: "Write the colon and the equals sign together."},
	{said: "syntax error: unexpected name * at end of statement", line: "* * :=*", when: twoWordName, what: "a name cannot hold a space", advice: "Join the words, with a capital at each joint: chipsLeft."},
	{said: "syntax error: unexpected * at end of statement", when: callWithoutParentheses, what: "a call needs parentheses", advice: "Put them around what {word2} is given: {word2}(...)."},
	{said: "syntax error: unexpected * at end of statement", line: "return *", when: secondValue, what: "two things follow this return, with nothing between them", advice: "If one is left over from the starter, delete it. Otherwise an operator or a comma is missing."},
	{said: anySyntax, when: bareList, what: "a list starts with its type in Go, and stands in braces", advice: "Write it so:\n    hand := []int{4, 7}"},
	{said: "syntax error: unexpected *, expected :", line: "case *", what: "a case ends with a colon", advice: "Write it so:\n    case Draw:"},
	{said: "syntax error: unexpected keyword import*", what: "an import cannot stand inside a function", advice: "Move it up, just under the package line."},
	{said: "syntax error: unexpected comma*", line: `*"*",*`, when: listsImports, what: "imports are not set apart by commas", advice: "Give each a line:\n    import (\n        \"fmt\"\n        \"strings\"\n    )"},
	{said: "syntax error: unexpected : in parameter list*", what: "no colon stands between a name and its type", advice: "Write it so:\n    func Sum(a int, b int) int {"},
	{said: anySyntax, line: "func *->*", what: "no arrow stands before a function's result", advice: "Write it so:\n    func Sum(a, b int) int {"},
	{said: "invalid operation: cannot indirect *", when: func(c *clue) bool { return strings.Contains(c.line, "**") }, what: "Go has no ** operator", advice: "Multiply it out, as in n * n. For float64 there is math.Pow."},
	{said: anySyntax, when: literalInHeader, what: "Go takes the { of this literal for the start of the {word2}'s block", advice: "Put parentheses around the literal, or store it in a variable first:\n    if p == (Point{1, 2}) {"},
}

func startsWith(words ...string) func(*clue) bool {
	return func(c *clue) bool {
		for _, word := range words {
			if rest, ok := strings.CutPrefix(c.line, word); ok && rest != "" && (rest[0] == ' ' || word == "while" && rest[0] == '(') {
				return c.add(word)
			}
		}
		return false
	}
}

func hasWord(words ...string) func(*clue) bool {
	return func(c *clue) bool {
		names := identifiers([]byte(c.line))
		for _, word := range words {
			if names[word] {
				return c.add(word)
			}
		}
		return false
	}
}

// hasText looks only beside the error, since a string or a comment may hold anything.
func hasText(texts ...string) func(*clue) bool {
	return func(c *clue) bool {
		before, after := c.at.split()
		near := before[max(len(before)-2, 0):] + after[:min(len(after), 2)]
		for _, text := range texts {
			if strings.Contains(near, text) {
				return c.add(text)
			}
		}
		return false
	}
}

func braceBelow(c *clue) bool {
	return strings.Contains(c.said, "newline") && strings.HasPrefix(strings.TrimSpace(c.at.text(c.at.Line+1)), "{")
}

func lacksBrace(c *clue) bool { return !strings.Contains(c.line, "{") }

// insideAnother tells a function inside another, where Go expects a literal.
func insideAnother(c *clue) bool { return strings.HasSuffix(c.said, "expected (") }

func usedAsName(c *clue) bool {
	word, _, _ := strings.Cut(strings.ReplaceAll(c.parts[0], ",", " "), " ")
	return (strings.HasSuffix(c.said, "expected name") || strings.HasPrefix(c.line, word+" :=")) && c.add(word)
}

// misspeltKeyword looks at a line's first word, if what follows it is unexpected.
func misspeltKeyword(c *clue) bool {
	word, rest, _ := strings.Cut(strings.TrimPrefix(c.line, "} "), " ")
	if !token.IsIdentifier(word) || rest == "" || strings.Contains(":=+-*/,.([<", rest[:1]) {
		return false
	}
	lower := strings.ToLower(word)
	letters := func(s string) string { return string(slices.Sorted(slices.Values([]rune(s)))) }
	for _, keyword := range strings.Fields("return func if else for switch case var const type import") {
		isNear := len(keyword) > 5 && levenshtein.ComputeDistance(lower, keyword) == 1
		if isNear || lower[0] == keyword[0] && letters(lower) == letters(keyword) {
			return c.add(word, keyword)
		}
	}
	return false
}

func lacksSemicolon(c *clue) bool {
	return !strings.Contains(c.line, ";") && strings.Contains(c.line, ":=") && !identifiers([]byte(c.line))["range"]
}

func lacksQuotes(c *clue) bool { return !strings.Contains(c.line, `"`) }

func twoWordName(c *clue) bool {
	return token.IsIdentifier(c.parts[1]) && token.IsIdentifier(c.parts[2])
}

func callWithoutParentheses(c *clue) bool {
	first, _, _ := strings.Cut(c.line, " ")
	owner, name, _ := strings.Cut(first, ".")
	before, _ := c.at.split()
	return token.IsIdentifier(owner) && token.IsExported(name) && token.IsIdentifier(name) && strings.TrimSpace(before) == first && c.add(first)
}

func secondValue(c *clue) bool {
	return strings.HasPrefix(c.parts[0], "name ") || strings.HasPrefix(c.parts[0], "literal ")
}

func bareList(c *clue) bool {
	before, _ := c.at.split()
	before = strings.TrimSpace(before)
	inBraces := strings.HasPrefix(c.said, "syntax error: unexpected {") && strings.HasSuffix(before, "=") && !strings.HasSuffix(c.line, "{")
	return inBraces || strings.Contains(c.line, "= [") && strings.HasPrefix(c.said, "syntax error: unexpected comma")
}

func listsImports(c *clue) bool {
	return strings.HasPrefix(c.line, "import") || strings.HasPrefix(c.line, `"`) && strings.Contains(c.said, "grouped declaration")
}

var literalBeforeBlock = regexp.MustCompile(`^(?:} else )?(if|for|switch) .*[\w\]]\{.*\}.* \{($| )`)

func literalInHeader(c *clue) bool {
	found := literalBeforeBlock.FindStringSubmatch(c.line)
	return found != nil && c.add(found[1])
}
