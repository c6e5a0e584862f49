package explain

import (
	"strconv"
	"strings"
	"unicode"

	"hanpan/internal/lang"
)

// explainCharacter explains a character that has no place in code. Most come
// from pasting, or from an input method that was left on.
func explainCharacter(c clue) (explanation, bool) {
	parts, ok := match("*character U+*", c.said)
	if !ok {
		return explanation{}, false
	}
	digits, _, _ := strings.Cut(parts[1], " ")
	code, err := strconv.ParseInt(digits, 16, 32)
	if err != nil {
		return explanation{}, false
	}
	const fullWidthOffset = 'Ａ' - 'A'
	switch r := rune(code); {
	case strings.ContainsRune("“”„‘’", r):
		return explanation{
			what:   lang.With("{character:c} is a curly quote, and Go takes only straight ones", r),
			advice: `Word processors and web pages curl quotes. Type them again in your editor: "text" for a string, 'x' for one character.`,
		}, true
	case unicode.IsSpace(r) || !unicode.IsPrint(r):
		return explanation{
			what:   lang.With("this line holds an invisible character or a special space, {character:U}", r),
			advice: "It comes from pasting, or from a keyboard in full-width mode. Delete it, or type the line again with ordinary spaces.",
		}, true
	case r >= '！' && r <= '～':
		return explanation{
			what:   lang.With("{character:c} is a full-width character, which only looks like {plain:c}", r, r-fullWidthOffset),
			advice: lang.With("Switch your keyboard to English and type {plain:c} in its place.", r-fullWidthOffset),
		}, true
	case r == '#':
		return explanation{what: "# does not start a comment in Go", advice: "Start a comment with //."}, true
	case r == '?':
		return explanation{what: "Go has no ? operator", advice: "Choose between two values with if and else."}, true
	default:
		e := explanation{what: lang.With("{character:c} cannot stand outside a string or a comment", r), advice: "Delete it, or put it in double quotes if it is text.", mayBeText: true}
		if operator := operatorLike(r); operator != "" {
			e.advice, e.mayBeText = lang.With("Type {operator} in its place.", operator), false
		}
		return e, true
	}
}

func operatorLike(r rune) string {
	switch r {
	case '−', '–', '—':
		return "-"
	case '×':
		return "*"
	case '÷':
		return "/"
	case '≤':
		return "<="
	case '≥':
		return ">="
	case '≠':
		return "!="
	}
	return ""
}
