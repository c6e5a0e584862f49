package wire

import (
	"errors"
	"math"
	"reflect"
)

// ErrShape means that the bytes are not a value of the type asked for.
var ErrShape = errors.New("the value has another type than the lesson gives it")

const maxDepth = 1000

// Decode fills v, which must be settable and zero, from data.
func Decode(data []byte, v reflect.Value) error {
	d := decoder{data: data}
	d.value(v, 0)
	if d.bad || len(d.data) > 0 {
		return ErrShape
	}
	return nil
}

// Unmarshal returns the value that data holds.
func Unmarshal[T any](data []byte) (T, error) {
	var v T
	err := Decode(data, reflect.ValueOf(&v).Elem())
	return v, err
}

// decoder trusts nothing: once it is bad, it has no data and reads zeros.
type decoder struct {
	data []byte
	bad  bool
}

func (d *decoder) fail() { d.data, d.bad = nil, true }

func (d *decoder) byte() byte {
	if len(d.data) == 0 {
		d.fail()
		return 0
	}
	b := d.data[0]
	d.data = d.data[1:]
	return b
}

func (d *decoder) uint() (n uint64) {
	for shift := 0; ; shift += 7 {
		b := d.byte()
		n |= uint64(b&0x7f) << shift
		if b < 0x80 {
			return n
		}
	}
}

// count reads the number of things that follow, each at least a byte long.
func (d *decoder) count() int {
	n := d.uint()
	if n > uint64(len(d.data)) {
		d.fail()
		return 0
	}
	return int(n)
}

func (d *decoder) bytes() []byte {
	n := d.count()
	b := d.data[:n:n]
	d.data = d.data[n:]
	return b
}

// value reads one value into v, or skips it if v is the zero Value.
func (d *decoder) value(v reflect.Value, depth int) {
	tag := d.byte()
	if depth > maxDepth {
		d.fail()
	}
	if tag == tagNil || d.bad {
		return
	}
	for v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	var fits bool
	switch tag {
	case tagFalse, tagTrue:
		if fits = v.Kind() == reflect.Bool; fits {
			v.SetBool(tag == tagTrue)
		}
	case tagInt, tagUint, tagFloat:
		fits = setNumber(v, tag, d.uint())
	case tagString:
		s := d.bytes()
		if fits = v.Kind() == reflect.String; fits {
			v.SetString(string(s))
		}
	case tagList:
		fits = d.list(v, depth+1)
	case tagMap:
		fits = d.entries(v, depth+1)
	case tagStruct:
		fits = d.fields(v, depth+1)
	}
	if !fits && v.IsValid() {
		d.fail()
	}
}

func setNumber(v reflect.Value, tag byte, n uint64) bool {
	if tag == tagInt {
		n = n>>1 ^ -(n & 1)
	}
	switch {
	case tag == tagFloat && v.CanFloat():
		v.SetFloat(math.Float64frombits(n))
	case tag != tagFloat && v.CanInt() && !v.OverflowInt(int64(n)):
		v.SetInt(int64(n))
	case tag != tagFloat && v.CanUint() && !v.OverflowUint(n):
		v.SetUint(n)
	default:
		return false
	}
	return true
}

func (d *decoder) list(v reflect.Value, depth int) bool {
	n := d.count()
	if v.Kind() == reflect.Slice {
		v.Grow(n)
		v.SetLen(n)
		v.SetCap(n)
	}
	fits := v.Kind() == reflect.Slice || v.Kind() == reflect.Array && v.Len() == n
	for i := range n {
		var element reflect.Value
		if fits {
			element = v.Index(i)
		}
		d.value(element, depth)
	}
	return fits
}

func (d *decoder) entries(v reflect.Value, depth int) bool {
	fits := v.Kind() == reflect.Map
	if fits {
		v.Set(reflect.MakeMap(v.Type()))
	}
	for range d.count() {
		var key, element reflect.Value
		if fits {
			key, element = reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		}
		d.value(key, depth)
		d.value(element, depth)
		if fits {
			v.SetMapIndex(key, element)
		}
	}
	return fits
}

func (d *decoder) fields(v reflect.Value, depth int) bool {
	var known []Field
	fits := v.Kind() == reflect.Struct
	if fits {
		known = FieldsOf(v.Type())
	}
	for range d.count() {
		name := d.bytes()
		var target reflect.Value
		for _, f := range known {
			if f.Name == string(name) {
				target = v.Field(f.Index)
				break
			}
		}
		d.value(target, depth)
	}
	return fits
}
