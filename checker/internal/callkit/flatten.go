package callkit

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"hanpan/checker/internal/wire"
)

// Approximate starts a part that is a float, and so need not be equal to its last digit.
const Approximate = "~"

// anError is all that is compared of one: its wording is the student's.
const anError = "an error"

// failure returns the last of the results, if that is an error. The others then mean nothing.
func failure(results []any) error {
	if len(results) == 0 {
		return nil
	}
	err, _ := results[len(results)-1].(error)
	return err
}

func flatten(results []any) map[string]string {
	parts := flattener{}
	failed := failure(results) != nil
	for i, result := range results {
		if !failed || i == len(results)-1 {
			parts.add(strconv.Itoa(i), reflect.ValueOf(result), nil)
		}
	}
	return parts
}

type flattener map[string]string

// add records a value's parts. A list has its length among them, so nil is the same as empty.
func (f flattener) add(path string, v reflect.Value, within []uintptr) {
	if text, ok := textOf(v); ok {
		f[path] = strconv.Quote(text)
		return
	}
	switch kind := v.Kind(); {
	case isNil(v):
		f[path] = "nil"
	case isError(v):
		f[path] = anError
	case kind == reflect.Pointer && slices.Contains(within, v.Pointer()):
		f[path] = "a cycle"
	case kind == reflect.Pointer:
		f.add(path, v.Elem(), append(within, v.Pointer()))
	case kind == reflect.Interface:
		f.add(path, v.Elem(), within)
	case kind == reflect.Slice, kind == reflect.Array:
		f[path] = strconv.Itoa(v.Len()) + " long"
		for i := range v.Len() {
			f.add(path+"["+strconv.Itoa(i)+"]", v.Index(i), within)
		}
	case kind == reflect.Map:
		f[path] = strconv.Itoa(v.Len()) + " long"
		for key, element := range v.Seq2() {
			keyParts := flattener{}
			keyParts.add("", key, within)
			f.add(path+"["+fmt.Sprint(map[string]string(keyParts))+"]", element, within)
		}
	case kind == reflect.Struct:
		f[path] = "a struct"
		for _, field := range wire.FieldsOf(v.Type()) {
			f.add(path+"."+field.Name, v.Field(field.Index), within)
		}
	case v.CanFloat():
		f[path] = Approximate + basic(v)
	default:
		f[path] = basic(v)
	}
}

func isNil(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Func, reflect.Chan:
		return v.IsNil()
	}
	return !v.IsValid()
}

func isError(v reflect.Value) bool { return implements[error](v) }

func implements[I any](v reflect.Value) bool {
	return v.Type().NumMethod() > 0 && v.Type().Implements(reflect.TypeFor[I]())
}

// textOf returns the text of a value of another package that shows nothing else, such as a strings.Builder.
func textOf(v reflect.Value) (text string, ok bool) {
	inner := reflect.Indirect(v)
	if inner.Kind() != reflect.Struct || inner.Type().PkgPath() == lesson.PkgPath() || isError(v) || wire.FieldsOf(inner.Type()) != nil {
		return "", false
	}
	if !inner.CanAddr() {
		inner = reflect.New(inner.Type()).Elem()
		inner.Set(v)
	}
	if stringer, ok := inner.Addr().Interface().(fmt.Stringer); ok {
		return stringer.String(), true
	}
	return "", false
}

// basic writes a value that has no parts. It calls no method of the value's type.
func basic(v reflect.Value) string {
	switch {
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.CanComplex():
		return fmt.Sprint(v.Complex())
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	case v.Kind() == reflect.String:
		return strconv.Quote(v.String())
	}
	return "a " + v.Kind().String()
}
