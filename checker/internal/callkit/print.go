package callkit

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// Past these, the rest of a value is left out.
const mostBytes, mostDepth = 4000, 8

// Wanted returns the results as they are asked of a student, for whom an error's wording is free.
func (t Tried) Wanted() string {
	if strings.HasPrefix(t.Shown, anError+": ") {
		return lang.Text("an error, in any words")
	}
	return t.Shown
}

// Got returns the results as a student reads them. Shown itself is stored, and so is the same in every language.
func (t Tried) Got() string {
	if text, failed := strings.CutPrefix(t.Shown, anError+": "); failed {
		return lang.Text("an error: {text}", text)
	}
	return t.Shown
}

func showResults(results []any) string {
	if err := failure(results); err != nil {
		return fmt.Sprintf("%s: %q", anError, fmt.Sprint(err))
	}
	var shown []string
	for _, result := range results {
		v := reflect.ValueOf(result)
		text, isText := textOf(v)
		if v.Kind() == reflect.String {
			text, isText = v.String(), true
		}
		// Lines are easier to compare as lines.
		if isText && len(results) == 1 && strings.Contains(strings.TrimRight(text, "\n"), "\n") {
			return strings.ToValidUTF8(text[:min(len(text), 16*mostBytes)], "\uFFFD")
		}
		var p printer
		p.print(v, true, 0)
		shown = append(shown, p.String())
	}
	return strings.Join(shown, ", ")
}

// printer writes a value much as Go source does.
type printer struct {
	strings.Builder
	// opaque is set if what was written does not tell the value.
	opaque bool
}

// print writes the value's type too if typed is set.
func (p *printer) print(v reflect.Value, typed bool, depth int) {
	if text, ok := textOf(v); ok {
		p.opaque = p.opaque || v.Kind() == reflect.Pointer
		p.WriteString(strconv.Quote(text))
		return
	}
	switch kind := v.Kind(); {
	case isNil(v):
		p.WriteString("nil")
	case depth > mostDepth:
		p.WriteString("...")
	case isError(v):
		p.opaque = true
		p.WriteString(anError)
	case kind == reflect.Interface:
		p.print(v.Elem(), true, depth)
	case kind == reflect.Pointer:
		p.WriteByte('&')
		p.print(v.Elem(), typed, depth+1)
	case v.Type().PkgPath() != lesson.PkgPath() && implements[fmt.Stringer](v):
		// The lesson's own String may be a task that is not done yet.
		fmt.Fprint(p, v.Interface())
	case kind == reflect.Slice && v.Type().Elem() == reflect.TypeFor[byte]() && isPrintable(string(v.Bytes())):
		fmt.Fprintf(p, "[]byte(%q)", v.Bytes())
	case kind == reflect.Slice, kind == reflect.Array, kind == reflect.Map, kind == reflect.Struct:
		if typed && (kind != reflect.Struct || v.Type().Name() != "") {
			qualifier := strings.TrimSuffix(lesson.String(), lesson.Name())
			p.WriteString(strings.ReplaceAll(strings.ReplaceAll(v.Type().String(), qualifier, ""), "]int32", "]rune"))
		}
		p.WriteString("{" + strings.Join(p.elements(v, depth+1), ", ") + "}")
	case v.Type() == reflect.TypeFor[rune]() && unicode.IsPrint(rune(v.Int())):
		p.WriteString(strconv.QuoteRune(rune(v.Int())))
	default:
		p.opaque = p.opaque || kind == reflect.Func || kind == reflect.Chan
		p.WriteString(basic(v))
	}
}

func (p *printer) elements(v reflect.Value, depth int) (all []string) {
	size := 0
	show := func(element reflect.Value) string {
		var inner printer
		inner.print(element, false, depth)
		p.opaque, size = p.opaque || inner.opaque, size+inner.Len()+len(", ")
		return inner.String()
	}
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range wire.FieldsOf(v.Type()) {
			all = append(all, field.Name+": "+show(v.Field(field.Index)))
		}
		p.opaque = p.opaque || len(all) < v.NumField()
	case reflect.Map:
		for key, element := range v.Seq2() {
			all = append(all, show(key)+": "+show(element))
		}
		slices.Sort(all)
	default:
		for i := 0; i < v.Len() && size <= mostBytes; i++ {
			all = append(all, show(v.Index(i)))
		}
		if len(all) < v.Len() {
			all = append(all, "...")
		}
	}
	return all
}

func isPrintable(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r == unicode.ReplacementChar || r != '\n' && !unicode.IsPrint(r) })
}
