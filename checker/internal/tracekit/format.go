package tracekit

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// Past these, the rest of a value is left out.
const mostElements, mostDepth, mostText = 60, 6, 2000

// valueOf returns a variable's value, in a form whose unexported fields can be read.
func valueOf(variable any) reflect.Value {
	if p, ok := variable.(place); ok {
		return reflect.ValueOf(p.pointer).Elem()
	}
	return copied(reflect.ValueOf(variable))
}

func copied(v reflect.Value) reflect.Value {
	if !v.IsValid() || v.CanAddr() {
		return v
	}
	c := reflect.New(v.Type()).Elem()
	c.Set(v)
	return c
}

func field(v reflect.Value, i int) reflect.Value {
	return reflect.NewAt(v.Field(i).Type(), v.Field(i).Addr().UnsafePointer()).Elem()
}

// lessonOf returns the id of the lesson that declares a type, or "".
func lessonOf(t reflect.Type) string {
	if path := t.PkgPath(); strings.HasPrefix(path, "hanpan/") && !strings.HasPrefix(path, "hanpan/checker/internal/") {
		return path[strings.LastIndexByte(path, '/')+1:]
	}
	return ""
}

// Key returns what hooks.Trace.Names calls a type.
func Key(t reflect.Type) string { return lessonOf(t) + "." + t.Name() }

// isForeign reports whether a type's insides are none of the student's business.
func isForeign(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.PkgPath() != "" && lessonOf(t) == ""
}

// Plain writes a value without any names or methods.
func Plain(value any) string {
	p := printer{plain: true}
	p.print(valueOf(value), 0)
	return p.String()
}

func asText(value any) string {
	if text, ok := value.(string); ok {
		return strconv.Quote(text)
	}
	return fmt.Sprint(value)
}

// format writes a value much as %+v does, without calling a method of the lesson unfinished.
func format(v reflect.Value, unfinished string) string {
	p := printer{unfinished: unfinished}
	p.print(v, 0)
	return p.String()
}

type printer struct {
	strings.Builder
	unfinished string
	plain      bool
}

func (p *printer) print(v reflect.Value, depth int) {
	switch kind := v.Kind(); {
	case !v.IsValid(), kind != reflect.Slice && isNil(v):
		p.WriteString("nil")
	case depth > mostDepth || p.Len() > mostText:
		p.WriteString("...")
	case kind == reflect.Interface:
		p.print(copied(v.Elem()), depth)
	case !p.plain && (p.printNamed(v, depth) || p.printByMethod(v)):
	case kind == reflect.Pointer && isForeign(v.Type().Elem()), isForeign(v.Type()):
		p.printForeign(v)
	case kind == reflect.Pointer:
		p.WriteByte('&')
		p.print(v.Elem(), depth+1)
	case kind == reflect.Struct:
		p.list("{", "}", v.NumField(), func(i int) {
			p.WriteString(v.Type().Field(i).Name + ":")
			p.print(field(v, i), depth+1)
		})
	case kind == reflect.Slice, kind == reflect.Array:
		p.list("[", "]", v.Len(), func(i int) { p.print(v.Index(i), depth+1) })
	case kind == reflect.Map:
		p.printMap(v, depth)
	default:
		p.WriteString(basic(v))
	}
}

func isNil(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Map, reflect.Slice, reflect.Func, reflect.Chan:
		return v.IsNil()
	}
	return false
}

func (p *printer) list(open, end string, length int, element func(i int)) {
	p.WriteString(open)
	for i := range length {
		if i > 0 {
			p.WriteByte(' ')
		}
		if i == mostElements || p.Len() > mostText {
			p.WriteString(lang.Text(wire.MoreElements, length))
			break
		}
		element(i)
	}
	p.WriteString(end)
}

func (p *printer) printMap(v reflect.Value, depth int) {
	if v.Len() > 20*mostElements {
		p.WriteString("map[" + lang.Text(wire.MoreElements, v.Len()) + "]")
		return
	}
	type entry struct {
		number     int64
		text       string
		key, value reflect.Value
	}
	var entries []entry
	for key, value := range v.Seq2() {
		e := entry{key: copied(key), value: copied(value)}
		if key.CanInt() {
			e.number = key.Int()
		} else {
			e.text = Plain(key.Interface())
		}
		entries = append(entries, e)
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.number, b.number), cmp.Compare(a.text, b.text)) })
	p.list("map[", "]", len(entries), func(i int) {
		p.print(entries[i].key, depth+1)
		p.WriteByte(':')
		p.print(entries[i].value, depth+1)
	})
}

// printNamed writes a constant, a card, a set of cards or a board.
func (p *printer) printNamed(v reflect.Value, depth int) bool {
	if v.Kind() == reflect.Slice {
		return p.printBoard(v)
	}
	if lessonOf(v.Type()) == "" {
		return false
	}
	key := Key(v.Type())
	if key == "34-flowers.Set" && v.CanUint() {
		p.printSet(v.Uint())
		return true
	}
	names := hooks.Tracing.Names[key]
	if names == nil {
		return false
	}
	plain := printer{plain: true}
	plain.print(v, 0)
	name, isNamed := names[plain.String()]
	p.WriteString(cmp.Or(name, plain.String()))
	// The code computes with the number.
	if isNamed && depth == 0 && v.CanInt() && name != plain.String() {
		p.WriteString(" (" + plain.String() + ")")
	}
	return true
}

func (p *printer) printByMethod(v reflect.Value) (printed bool) {
	t := v.Type()
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	} else if isForeign(t) && v.CanAddr() {
		v = v.Addr()
	}
	if v.NumMethod() == 0 || t.PkgPath() == "context" || p.unfinished != "" && lessonOf(t) == p.unfinished {
		return false
	}
	defer func() { _ = recover() }() // the value is then shown as it is built
	var text string
	switch value := v.Interface().(type) {
	case error:
		text = lang.Text(wire.ErrorValue, quote(value.Error()))
	case fmt.Stringer:
		if text = value.String(); isForeign(t) || strings.ContainsFunc(text, unicode.IsControl) {
			text = quote(text)
		}
	}
	p.WriteString(text)
	return text != ""
}

func (p *printer) printForeign(v reflect.Value) {
	if v.Kind() == reflect.Struct && v.Type().PkgPath() == "sync/atomic" {
		p.print(field(v, v.NumField()-1), 1)
	} else if strings.Contains(v.Type().String(), "context.") || strings.Contains(v.Type().String(), "probekit.") {
		p.WriteString(wire.GivenValue.String())
	} else {
		p.WriteString("(" + v.Type().String() + ")")
	}
}

func basic(v reflect.Value) string {
	switch {
	case v.Kind() == reflect.String:
		return quote(v.String())
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	case v.Type() == reflect.TypeFor[rune]() && unicode.IsPrint(rune(v.Int())):
		return strconv.QuoteRune(rune(v.Int()))
	case v.Type() == reflect.TypeFor[byte]() && v.Uint() < unicode.MaxASCII && unicode.IsPrint(rune(v.Uint())):
		return strconv.QuoteRune(rune(v.Uint()))
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.CanComplex():
		return fmt.Sprint(v.Complex())
	case v.Kind() == reflect.Chan:
		return lang.Text(wire.Channel, v.Len())
	}
	return wire.Function.String()
}

func quote(text string) string {
	if len(text) > mostText {
		return strconv.Quote(strings.ToValidUTF8(text[:mostText], "")) + "..."
	}
	return strconv.Quote(text)
}
