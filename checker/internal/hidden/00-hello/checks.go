// Package hello holds the hidden tests of lesson 00.
package hello

import (
	"strings"
	"unicode"

	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	return []judge.Check{
		printsLine(1, "welcome", "One line is the welcome", "Welcome to the table!", ""),
		printsLine(2, "luck", "One line wishes someone luck", "Good luck, Mina", "Good luck, "),
		printsLine(3, "chips", "One line gives the chips that are left", "Chips left: 70", ""),
	}
}

// printsLine passes if some line is want, or goes on after prefix. Other
// lines may be debug prints.
func printsLine(task int, id string, name lang.Message, want, prefix string) judge.Check {
	const command = "go run ./lessons/00-hello"
	return judge.Custom(task, id, name, func(t *judge.T) {
		printed := judge.Program(command).Run(t, struct{}{})[0]
		nearest := ""
		for line := range strings.Lines(printed) {
			line = strings.TrimSpace(line)
			rest, ok := strings.CutPrefix(line, prefix)
			if line == want || prefix != "" && ok && rest != "name" && !strings.HasPrefix(rest, " ") {
				return
			}
			if strings.Contains(strings.ToLower(line), strings.ToLower(want[:4])) {
				nearest = line
			}
		}
		failure := judge.Failure{Call: command, Got: nearest, Want: want, Why: difference(nearest, want, prefix)}
		if nearest == "" {
			failure.Got, failure.Why = lang.Text("no such line"), lang.With("Your program printed:\n{printed}", printed[:min(len(printed), 500)])
		}
		if printed == "" {
			failure.Why = "Your program printed nothing. A line is printed by a call of fmt.Println inside main."
		}
		t.Fail(failure)
	})
}

// difference says what is wrong with a line, where the line itself shows it.
func difference(line, want, prefix string) lang.Message {
	_, value, _ := strings.Cut(line, ":")
	before, _, subtracts := strings.Cut(value, "-")
	name, greets := strings.CutPrefix(bare(line), bare(prefix))
	greets = greets && prefix != ""
	switch {
	case subtracts && bare(before) != "":
		return "The subtraction is printed, not worked out. Whatever stands inside quotes is only text."
	case greets && name == "name":
		return "The word name is printed, not a name. Whatever stands inside quotes is only text."
	case strings.Contains(line, "  "):
		return "There are two spaces in a row. Println puts one between its values by itself."
	case !subtracts && bare(line) == bare(want), greets && name != "":
		return "Capitals, spaces and punctuation all count."
	}
	return ""
}

// bare returns the letters and digits of text, in lower case.
func bare(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
