package judge

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanpan/internal/lang"

	"golang.org/x/text/unicode/norm"
)

// Failure is a wrong result in the game's own terms. Any field may be empty,
// or have several lines.
type Failure struct {
	Call, Got, Want string
	// Why is the rule that was broken.
	Why lang.Message
	// Rule, in a project, is the same for all the failures that break one rule. A mistake is known by it.
	Rule string

	difference string
}

const (
	lineWidth = 60  // a longer value is large
	mostRunes = 240 // of one line
	mostLines = 30
	// commonStart is the least that counts as one: an opening quote or bracket does not.
	commonStart = 4
)

// String lays the failure out for a student.
func (f Failure) String() string {
	// What comes before a difference is cut, never the difference itself.
	line, column := -1, 0
	if f.Got != "" && f.Want != "" && f.Got != f.Want {
		line, column = firstMismatch(f.Got, f.Want)
	}
	var lines []string
	if f.Call != "" {
		lines = append(lines, excerpt(f.Call, 0, 0)...)
	}
	gotLabel, wantLabel := Labels()
	for _, value := range []struct{ label, text string }{{gotLabel, f.Got}, {wantLabel, f.Want}} {
		if value.text == "" {
			continue
		}
		for _, text := range excerpt(value.text, line, column) {
			lines = append(lines, strings.TrimRight(value.label+text, " "))
			value.label = strings.Repeat(" ", labelColumns)
		}
	}
	paragraphs := []string{strings.Join(lines, "\n")}
	if f.difference != "" {
		paragraphs = append(paragraphs, excerpt(f.difference, 0, 0)[0])
	} else if line >= 0 {
		paragraphs = append(paragraphs, pointAt(f.Got, f.Want, line, column))
	}
	var message string
	for _, p := range append(paragraphs, f.Why.String()) {
		if p != "" && message != "" {
			message += "\n\n"
		}
		message += p
	}
	return message
}

const labelColumns = 6

// Labels returns what stands before the result that came, and before the right one.
func Labels() (got, want string) {
	return lang.Text("{got:-6s}", lang.Message("got")), lang.Text("{want:-6s}", lang.Message("want"))
}

func isLarge(got, want string) bool {
	return max(utf8.RuneCountInString(got), utf8.RuneCountInString(want)) > lineWidth || strings.Contains(got+want, "\n")
}

// firstMismatch returns the line and the character, from 0, where a and b part.
func firstMismatch(a, b string) (line, column int) {
	for a != "" {
		r, size := utf8.DecodeRuneInString(a)
		if !strings.HasPrefix(b, a[:size]) {
			break
		}
		a, b, column = a[size:], b[size:], column+1
		if r == '\n' {
			line, column = line+1, 0
		}
	}
	return line, column
}

// excerpt returns text's lines, cut down around a line and a column if need be.
func excerpt(text string, line, column int) []string {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for i := range lines {
		if i == line {
			lines[i] = window(lines[i], column, mostRunes)
		} else {
			lines[i] = window(lines[i], 0, mostRunes)
		}
	}
	first := max(0, min(line-mostLines/2, len(lines)-mostLines))
	last := min(first+mostLines, len(lines))
	var kept []string
	if first > 0 {
		kept = append(kept, lang.Count(first, "({count} line before)", "({count} lines before)").String())
	}
	kept = append(kept, lines[first:last]...)
	if last < len(lines) {
		kept = append(kept, lang.Count(len(lines)-last, "({count} more line)", "({count} more lines)").String())
	}
	return kept
}

// window returns at most size characters of line, around column.
func window(line string, column, size int) string {
	var starts []int
	for i := range line {
		starts = append(starts, i)
	}
	// The cut depends on the column alone, so that got and want line up.
	first := 0
	if column >= size*3/4 {
		first = min(column-size/2, len(starts)-1)
	}
	text := line
	if first+size < len(starts) {
		text = line[:starts[first+size]] + "..."
	}
	if first > 0 {
		text = "..." + text[starts[first]:]
	}
	return text
}

// pointAt shows the first difference of values that are large or look alike.
func pointAt(got, want string, line, column int) string {
	alike := looks(got) == looks(want)
	// A difference at the start is in plain sight already. That is also where
	// a value parts from a description of what is wanted.
	inSight := line == 0 && column == 0 || column < commonStart && !strings.Contains(got+want, "\n")
	if !alike && (inSight || !isLarge(got, want)) {
		return ""
	}
	// Where one just has more lines, the difference is the first of those.
	if !alike && (strings.HasPrefix(got, want+"\n") || strings.HasPrefix(want, got+"\n")) {
		line, column = line+1, 0
	}
	var parts [2]string
	for i, text := range []string{got, want} {
		if lines := strings.SplitAfter(text, "\n"); line < len(lines) {
			parts[i] = window(lines[line], column, lineWidth-20)
		}
	}
	heading := lang.Message("First difference:")
	if strings.Contains(got+want, "\n") {
		heading = lang.With("First difference, in line {line}:", line+1)
	}
	if looks(parts[0]) == looks(parts[1]) {
		heading = lang.With("They look alike. {firstDifference} (␣ is a space)", heading)
		for i := range parts {
			parts[i] = spellOut(strings.Trim(parts[i], `"`))
		}
	}
	for i := range parts {
		if parts[i] = strings.TrimSuffix(parts[i], "\n"); parts[i] == "" {
			parts[i] = lang.Text("(nothing)")
		}
	}
	gotLabel, wantLabel := Labels()
	return fmt.Sprintf("%s\n%s%s\n%s%s", heading, gotLabel, parts[0], wantLabel, parts[1])
}

// spellOut makes every character visible. It adds no backslash to one that is
// there, since text may be quoted already.
func spellOut(text string) string {
	quoted := strconv.QuoteToASCII(text)
	return strings.NewReplacer(`\\`, `\`, `\"`, `"`, " ", "␣").Replace(quoted[1 : len(quoted)-1])
}

// looks reduces text to what the eye takes from it.
func looks(text string) string {
	const twins, latin = "“”‘’–—−аеорсхοΑ", `""''---aeopcxoA`
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || !unicode.IsGraphic(r) {
			return -1
		}
		if i := strings.IndexRune(twins, r); i >= 0 {
			return rune(latin[utf8.RuneCountInString(twins[:i])])
		}
		return r
	}, norm.NFKC.String(text))
}

// sentence turns an error's text, which Go style keeps in lower case, into a sentence.
func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text)
	if text != "" && !strings.ContainsRune(".?!", last) && !strings.Contains(text, "\n") {
		text += "."
	}
	if word, _, _ := strings.Cut(text, " "); size > 0 && len(word) > 1 && !strings.ContainsAny(word, "(.[") && !strings.ContainsFunc(word, isCaseless) || word == "a" {
		return string(unicode.ToUpper(first)) + text[size:]
	}
	return text
}

// isCaseless finds a letter such as a Korean particle, which tells that the word before it is a name from the code.
func isCaseless(r rune) bool { return unicode.Is(unicode.Lo, r) }
