package tracekit

import (
	"reflect"
	"strconv"
)

// place is a variable whose address the code takes.
type place struct{ pointer any }

// Place stands for a variable that a pointer may point at.
func Place(pointer any) any { return place{pointer} }

// Reference is memory that a variable, or a part of one, holds or leads to.
type Reference struct {
	Variable int
	// Path leads from the variable to the part, as .Deck or [2] does.
	Path string
	// Kind is Slice, Pointer or Map, or Invalid for the variable's own memory.
	Kind reflect.Kind
	// From and To bound the memory, to the end of a slice's capacity. Size is an element's.
	From, To, Size uint64
	// Holder is where the reference itself is kept. Two with one holder are one.
	Holder uint64
}

const mostReferences, mostRows = 96, 20

func appendReferences(all []Reference, variable int, v reflect.Value, isPlace bool) []Reference {
	if isPlace {
		at, size := uint64(v.Addr().Pointer()), uint64(v.Type().Size())
		all = append(all, Reference{Variable: variable, From: at, To: at + size, Size: size})
	}
	var walk func(v reflect.Value, path string, depth int, isCopy bool)
	walk = func(v reflect.Value, path string, depth int, isCopy bool) {
		if !v.IsValid() || isNil(v) || depth > 3 || len(all) > mostReferences || isForeign(v.Type()) {
			return
		}
		refer := func(size uintptr, count int) {
			r := Reference{Variable: variable, Path: path, Kind: v.Kind(), From: uint64(v.Pointer()), Size: uint64(size)}
			if r.To = r.From + r.Size*uint64(count); !isCopy {
				r.Holder = uint64(v.Addr().Pointer())
			}
			if r.To > r.From {
				all = append(all, r)
			}
		}
		switch v.Kind() {
		case reflect.Map:
			refer(1, 1)
		case reflect.Pointer:
			if !isForeign(v.Type().Elem()) {
				refer(v.Type().Elem().Size(), 1)
				walk(v.Elem(), path, depth+1, false)
			}
		case reflect.Struct:
			for i := range v.NumField() {
				walk(field(v, i), path+"."+v.Type().Field(i).Name, depth+1, isCopy)
			}
		case reflect.Slice, reflect.Array:
			if v.Kind() == reflect.Slice {
				refer(v.Type().Elem().Size(), v.Cap())
			}
			if kind := v.Type().Elem().Kind(); kind == reflect.Slice || kind == reflect.Pointer || kind == reflect.Map {
				for i := range min(v.Len(), mostRows) {
					walk(v.Index(i), path+"["+strconv.Itoa(i)+"]", depth+1, isCopy && v.Kind() == reflect.Array)
				}
			}
		}
	}
	walk(v, "", 0, !isPlace)
	return all
}
