// Package wire is what the checker and a child process say to each other.
//
// Values have a codec of their own because JSON changes what it carries
// (invalid UTF-8, NaN), and because this package is linked into every child,
// where its size is time. Equal values have equal bytes.
package wire

import (
	"bytes"
	"math"
	"reflect"
	"slices"
	"sync"
)

// Every value starts with one of these. Structs name their fields, so that a
// student may add to or reorder a lesson's struct.
const (
	tagNil byte = iota
	tagFalse
	tagTrue
	tagInt
	tagUint
	tagFloat
	tagString
	tagList
	tagMap
	tagStruct
)

// Encode appends v to buf. What is not plain data travels as nil.
func Encode(buf []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case kind == reflect.Bool && v.Bool():
		return append(buf, tagTrue)
	case kind == reflect.Bool:
		return append(buf, tagFalse)
	case v.CanInt():
		n := v.Int()
		return appendUint(append(buf, tagInt), uint64(n<<1^n>>63))
	case v.CanUint():
		return appendUint(append(buf, tagUint), v.Uint())
	case v.CanFloat():
		return appendUint(append(buf, tagFloat), math.Float64bits(v.Float()))
	case kind == reflect.String:
		return appendString(append(buf, tagString), v.String())
	case kind == reflect.Array, kind == reflect.Slice && v.Len() > 0:
		buf = appendUint(append(buf, tagList), uint64(v.Len()))
		for i := range v.Len() {
			buf = Encode(buf, v.Index(i))
		}
		return buf
	case kind == reflect.Map && v.Len() > 0:
		entries := make([][]byte, 0, v.Len())
		for iter := v.MapRange(); iter.Next(); {
			entries = append(entries, Encode(Encode(nil, iter.Key()), iter.Value()))
		}
		slices.SortFunc(entries, bytes.Compare)
		buf = appendUint(append(buf, tagMap), uint64(len(entries)))
		for _, entry := range entries {
			buf = append(buf, entry...)
		}
		return buf
	case kind == reflect.Struct:
		fields := FieldsOf(v.Type())
		buf = appendUint(append(buf, tagStruct), uint64(len(fields)))
		for _, f := range fields {
			buf = Encode(appendString(buf, f.Name), v.Field(f.Index))
		}
		return buf
	case kind == reflect.Pointer && !v.IsNil():
		return Encode(buf, v.Elem())
	default:
		return append(buf, tagNil)
	}
}

// Marshal returns the bytes of v.
func Marshal[T any](v T) []byte { return Encode(nil, reflect.ValueOf(&v).Elem()) }

func appendUint(buf []byte, n uint64) []byte {
	for ; n >= 0x80; n >>= 7 {
		buf = append(buf, byte(n)|0x80)
	}
	return append(buf, byte(n))
}

func appendString(buf []byte, s string) []byte {
	return append(appendUint(buf, uint64(len(s))), s...)
}

// Field is an exported field of a struct.
type Field struct {
	Name  string
	Index int
}

var exportedFields sync.Map // reflect.Type to []Field

// FieldsOf returns the fields of a struct type that travel.
func FieldsOf(t reflect.Type) []Field {
	if fields, ok := exportedFields.Load(t); ok {
		return fields.([]Field)
	}
	var fields []Field
	for i := range t.NumField() {
		if f := t.Field(i); f.IsExported() {
			fields = append(fields, Field{f.Name, i})
		}
	}
	exportedFields.Store(t, fields)
	return fields
}
