package judge

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/lang"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// firstDifference says where two results first differ. The text is empty if
// they differ as a whole.
func firstDifference[T any](got, want T) (text string, differs bool) {
	var r firstReporter
	equal := cmp.Equal(got, want, cmpopts.EquateEmpty(), cmpopts.EquateApprox(1e-9, 1e-9), cmpopts.EquateNaNs(), cmp.Reporter(&r))
	return r.text, !equal
}

type firstReporter struct {
	path  cmp.Path
	text  string
	found bool
}

func (r *firstReporter) PushStep(step cmp.PathStep) { r.path = append(r.path, step) }
func (r *firstReporter) PopStep()                   { r.path = r.path[:len(r.path)-1] }

func (r *firstReporter) Report(result cmp.Result) {
	if result.Equal() || r.found {
		return
	}
	r.found = true
	got, want := r.path.Last().Values()
	where := ""
	for i, step := range r.path {
		switch step := step.(type) {
		case cmp.StructField:
			where += "." + step.Name()
		case cmp.MapIndex:
			where += "[" + describe(step.Key()) + "]"
		case cmp.SliceIndex:
			// go-cmp lines lists up by insertions; a student counts positions.
			gotList, wantList := r.path[i-1].Values()
			at := max(step.SplitKeys())
			where += fmt.Sprintf("[%d]", at)
			if step.Key() < 0 {
				got, want = elementAt(gotList, at), elementAt(wantList, at)
			}
		}
	}
	if where != "" {
		r.text = lang.Text("First difference, at {place}: got {got}, want {want}.", strings.TrimPrefix(where, "."), describe(got), describe(want))
	}
}

func elementAt(list reflect.Value, i int) reflect.Value {
	if i < list.Len() {
		return list.Index(i)
	}
	return reflect.Value{}
}

// describe shows a value when the lesson has not said how.
func describe(v reflect.Value) string {
	if !v.IsValid() {
		return lang.Text("nothing")
	}
	if v.Kind() == reflect.Pointer && v.IsNil() {
		return "nil"
	}
	if stringer, ok := v.Interface().(fmt.Stringer); ok {
		if text := fmt.Sprint(stringer); !strings.Contains(text, "(PANIC=") {
			return text
		}
	}
	var parts []string
	switch v.Kind() {
	case reflect.String:
		if text := v.String(); strings.Contains(strings.TrimRight(text, "\n"), "\n") {
			return text
		}
		return strconv.Quote(v.String())
	case reflect.Pointer:
		return describe(v.Elem())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			parts = append(parts, describe(v.Index(i)))
		}
		return "[" + strings.Join(parts, " ") + "]"
	case reflect.Map:
		for key, element := range v.Seq2() {
			parts = append(parts, describe(key)+": "+describe(element))
		}
		slices.Sort(parts)
	case reflect.Struct:
		for field, element := range v.Fields() {
			parts = append(parts, field.Name+": "+describe(element))
		}
	default:
		return fmt.Sprint(v)
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
