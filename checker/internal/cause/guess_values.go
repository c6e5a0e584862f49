package cause

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/runner"
	"hanpan/internal/lang"
)

// These guesses try many values with one edit.

// amount returns code that gives the value being tried, as a number of x's type.
func (f *function) amount(x ast.Expr) string {
	// An untyped constant takes the type of the constant expression around it.
	for outer, ok := f.parents[x].(ast.Expr); ok && isBasic(f.TypeOf(x), types.IsUntyped); outer, ok = f.parents[x].(ast.Expr) {
		if !isBasic(f.TypeOf(outer), types.IsNumeric) {
			break
		}
		x = outer
	}
	return f.typeName(f.TypeOf(x)) + "(" + hooksName + ".Amount())"
}

// fill puts code where the suspect's edit has a hole.
func (s *suspect) fill(code string, values func(*runner.Trial) []value) {
	s.edits[0].Text, s.values = strings.ReplaceAll(s.edits[0].Text, hole, code), values
}

// mostNumbers is how many are tried in one place.
const mostNumbers = 32

func wrongNumber(f *function, x ast.Expr) {
	literal, isLiteral := x.(*ast.BasicLit)
	_, isName := x.(*ast.Ident)
	if !f.isRead(x) || !f.isConstant(x) || !isBasic(f.TypeOf(x), types.IsNumeric) || !isName && (!isLiteral || literal.Kind == token.CHAR) {
		return
	}
	if _, isNamed := f.TypeOf(x).(*types.Named); isName && isNamed {
		return
	}
	n, _ := constant.Float64Val(constant.ToFloat(f.Types[x].Value))
	f.replace("wrong-number", x, hole, "This is the wrong number.").fill(f.amount(x), func(*runner.Trial) (values []value) {
		numbers := []float64{n + 1, n - 1, 0, 1, -1, 2, n * 10, n * 2, n / 2}
		for word := range strings.FieldsFuncSeq(f.lessonText, func(r rune) bool { return r != '.' && (r < '0' || r > '9') }) {
			if number, err := strconv.ParseFloat(strings.Trim(word, "."), 64); err == nil {
				numbers = append(numbers, number)
			}
		}
		// The best so far must start below, or above, all that can come.
		if _, isOperand := f.parents[x].(*ast.BinaryExpr); !isOperand {
			numbers = slices.Insert(numbers, 6, -1e9, 1e9)
		}
		for _, number := range numbers {
			v := value{hooks.Value{Amount: number}, strconv.FormatFloat(number, 'f', -1, 64)}
			fits := number == float64(int64(number)) || isBasic(f.TypeOf(x), types.IsFloat)
			if fits && number != n && !slices.Contains(values, v) && len(values) < mostNumbers {
				values = append(values, v)
			}
		}
		return values
	})
}

func offByOne(f *function, x ast.Expr) {
	if !f.isWholeNumber(x) {
		return
	}
	s := f.replace("off-by-one", x, f.text(x)+hole, lang.With("{code} is off by one.", f.quote(x)))
	s.fill(" + "+f.amount(x), func(*runner.Trial) []value {
		return []value{{hooks.Value{Amount: 1}, " + 1"}, {hooks.Value{Amount: -1}, " - 1"}}
	})
}

func wrongText(f *function, literal *ast.BasicLit) {
	if literal.Kind != token.STRING {
		return
	}
	text, _ := strconv.Unquote(literal.Value) // it has compiled
	code := f.typeName(f.TypeOf(literal)) + "(" + hooksName + ".Text())"
	if !isBasic(f.TypeOf(literal), types.IsString) {
		code = hooksName + ".Text()"
	}
	f.replace("wrong-text", literal, hole, "This text is not as the lesson has it.").fill(code, func(failed *runner.Trial) (values []value) {
		for _, other := range slices.Concat(textsBetween(text, failed.Verdict.Got, failed.Verdict.Want), textsNear(text, f.lessonText)) {
			if v := (value{hooks.Value{Text: other}, strconv.Quote(other)}); other != text && !typesAnAnswer(text, other) && !slices.Contains(values, v) {
				values = append(values, v)
			}
		}
		return values
	})
}

// typesAnAnswer reports whether a text would pass by holding a number that the code should work out.
func typesAnAnswer(text, other string) bool {
	return !strings.ContainsFunc(text, unicode.IsDigit) && strings.ContainsFunc(other, unicode.IsDigit) && !strings.Contains(other, "%")
}

// textsBetween returns text with the change that would turn got into want, wherever it fits.
func textsBetween(text, got, want string) (texts []string) {
	if want == "" {
		return nil
	}
	got, want = unquoted(got), unquoted(want)
	start := 0
	for start < min(len(got), len(want)) && got[start] == want[start] {
		start++
	}
	if got == text {
		texts = append(texts, want)
	}
	for _, agreed := range []int{1, 3, 8} {
		old, with, ok := firstChange(got[start:], want[start:], agreed)
		for at := 0; ok && at <= len(text); at++ {
			rest, fits := strings.CutPrefix(text[at:], old)
			// One of its neighbours must be as in got, unless a value stands there.
			fits = fits && (at == 0 || rest == "" || strings.HasSuffix(got[:start], text[at-1:at]) || strings.HasPrefix(got[start+len(old):], rest[:1]) || rest[0] == '%')
			if fits {
				texts = append(texts, text[:at]+with+rest)
			}
		}
		if ok && old != "" {
			texts = append(texts, strings.ReplaceAll(text, old, with))
		}
	}
	return texts
}

func unquoted(text string) string {
	if plain, err := strconv.Unquote(text); err == nil {
		return plain
	}
	return text
}

// firstChange returns the shortest starts of a and b after which they agree for so many bytes, or to their ends.
func firstChange(a, b string, agreed int) (old, with string, ok bool) {
	const longest = 24
	for size := 1; size <= longest; size++ {
		for i := max(0, size-len(b)); i <= min(size, len(a)); i++ {
			restA, restB := a[i:], b[size-i:]
			if restA[:min(agreed, len(restA))] == restB[:min(agreed, len(restB))] {
				return a[:i], b[:size-i], true
			}
		}
	}
	return "", "", false
}

// textsNear returns the usual slips of a text put right, and what the lesson quotes that is much like it.
func textsNear(text, lesson string) []string {
	texts := []string{text + "\n", strings.TrimSuffix(text, "\n"), text + " ", strings.TrimSpace(text), strings.ToLower(text), strings.ToUpper(text)}
	for at := range text {
		if strings.HasPrefix(text[at:], "%") && at+1 < len(text) {
			for _, verb := range []string{"v", "q", "d", "s", "2d", "3d", ".1f", ".2f"} {
				texts = append(texts, text[:at+1]+verb+strings.TrimLeft(text[at+1:], "-.0123456789")[min(1, len(strings.TrimLeft(text[at+1:], "-.0123456789"))):])
			}
		}
	}
	for i, quoted := range strings.Split(lesson, "`") {
		if quoted = unquoted(quoted); i%2 == 1 && len(quoted) < 3*len(text) && levenshtein.ComputeDistance(quoted, text) <= max(1, len(text)/3) {
			texts = append(texts, quoted)
		}
	}
	return texts
}
