package drill

import (
	"slices"
	"strings"
	"unicode"

	"hanpan/internal/lang"
)

// IsPrinted reports whether code printed the drill's output. Only space at the ends of lines, and empty lines at the end, may differ.
func (d Drill) IsPrinted(printed string) bool { return trimEnds(printed) == trimEnds(d.Output) }

func trimEnds(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimRightFunc(line, unicode.IsSpace))
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

// SameWords reports whether two texts differ at most in spacing. A space that splits a word or a number counts.
func SameWords(a, b string) bool { return slices.Equal(words(a), words(b)) }

func words(text string) []string {
	var spaced strings.Builder
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			spaced.WriteRune(r)
		} else {
			spaced.WriteString(" " + string(r) + " ")
		}
	}
	return strings.Fields(spaced.String())
}

// TakesOneLine reports whether an answer is a single line.
func (d Drill) TakesOneLine() bool {
	return d.Kind == Mend || d.Kind == Order || d.Kind == Predict && !strings.Contains(d.Output, "\n")
}

// IsComplete reports whether the lines typed so far are a whole answer.
// One of several lines ends with an empty line, or with the function's closing brace.
func (d Drill) IsComplete(typed []string) bool {
	if strings.TrimSpace(strings.Join(typed, "")) == "" {
		return false
	}
	return d.TakesOneLine() || strings.TrimSpace(typed[len(typed)-1]) == "" ||
		d.Kind == Write && openBrackets(strings.Join(d.function(typed), "\n")) <= 0
}

// function puts the signature before a typed body, unless that was typed too.
func (d Drill) function(typed []string) []string {
	lines := strings.Split(strings.TrimSpace(strings.Join(typed, "\n")), "\n")
	if strings.HasPrefix(lines[0], "func ") {
		return lines
	}
	return append([]string{d.Signature()}, lines...)
}

// Program returns the code with a typed answer in it. The error says what to type instead.
func (d Drill) Program(typed []string) (string, error) {
	text := strings.TrimSpace(strings.Join(typed, "\n"))
	switch d.Kind {
	case Order:
		lines, err := d.ordered(text)
		return d.Fill(Indent(lines)), err
	case Write:
		lines := d.function(typed)
		if openBrackets(strings.Join(lines, "\n")) == 1 {
			lines = append(lines, "}")
		}
		return d.Fill(Indent(lines)), nil
	}
	return d.Fill(text), nil
}

// ordered returns the lines that numbers name. Each has one digit, so nothing need stand between them.
func (d Drill) ordered(numbers string) (lines []string, err error) {
	shown := d.Shuffled()
	digits := strings.Join(strings.FieldsFunc(numbers, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }), "")
	if sorted := slices.Sorted(slices.Values([]rune(digits))); string(sorted) != "123456789"[:len(shown)] {
		return nil, lang.Error("type each of the numbers from 1 to {shown} once, in the order in which their lines should stand", len(shown))
	}
	for _, digit := range digits {
		lines = append(lines, shown[digit-'1'])
	}
	return lines, nil
}
