package hooks

import (
	"cmp"
	"iter"
	"math"
	"reflect"
	"slices"
	"sync/atomic"
)

// MapOrder is an order in which to range over maps.
type MapOrder int32

// Between them, Rising and Falling put any two keys both ways round. Each
// order from Shuffled to LastOrder is another one at every loop, but repeats
// from run to run.
const (
	RandomOrder MapOrder = iota // Go's own
	Rising
	Falling
	Shuffled
	LastOrder = Shuffled + 2
)

var (
	mapOrder atomic.Int32
	loops    atomic.Uint64
	ranged   atomic.Bool
)

// SetMapOrder sets the order of the loops that start from now on.
func SetMapOrder(order MapOrder) {
	if mapOrder.Swap(int32(order)) != int32(order) {
		loops.Store(uint64(order) << 32)
	}
}

// FixMapOrder makes the loops that start from now on repeat, for a program that is run again and again.
func FixMapOrder() {
	mapOrder.CompareAndSwap(int32(RandomOrder), int32(Rising))
	loops.Store(uint64(mapOrder.Load()) << 32)
}

// RangedOverMap reports whether an order could have mattered since it was last asked.
func RangedOverMap() bool { return ranged.Swap(false) }

// All stands for maps.All, and for a map after range.
func All[M ~map[K]V, K comparable, V any](m M) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		if len(m) > 1 {
			ranged.Store(true)
		}
		order := MapOrder(mapOrder.Load())
		if order == RandomOrder {
			for key, value := range m {
				if !yield(key, value) {
					return
				}
			}
			return
		}
		keys := make([]K, 0, len(m))
		for key := range m {
			keys = append(keys, key)
		}
		for _, i := range order.arrange(reflect.ValueOf(keys)) {
			// The loop may have deleted the key by now.
			if value, ok := m[keys[i]]; ok && !yield(keys[i], value) {
				return
			}
		}
	}
}

// Keys stands for maps.Keys.
func Keys[M ~map[K]V, K comparable, V any](m M) iter.Seq[K] {
	return func(yield func(K) bool) {
		All(m)(func(key K, _ V) bool { return yield(key) })
	}
}

// Values stands for maps.Values.
func Values[M ~map[K]V, K comparable, V any](m M) iter.Seq[V] {
	return func(yield func(V) bool) {
		All(m)(func(_ K, value V) bool { return yield(value) })
	}
}

// arrange returns the positions of a slice of keys, in this order.
func (order MapOrder) arrange(keys reflect.Value) []int {
	salt := mix(loops.Add(1))
	positions, ranks := make([]int, keys.Len()), make([]uint64, keys.Len())
	for i := range positions {
		positions[i], ranks[i] = i, rank(keys.Index(i))
		if order >= Shuffled {
			ranks[i] = mix(ranks[i] ^ salt)
		}
	}
	slices.SortFunc(positions, func(a, b int) int { return cmp.Compare(ranks[a], ranks[b]) })
	if order == Falling {
		slices.Reverse(positions)
	}
	return positions
}

// rank is a hash that is the same in every run, and keeps counts in their
// order. Addresses differ from run to run, so pointers get no fixed order.
func rank(key reflect.Value) (hash uint64) {
	add := func(part uint64) { hash = hash*1099511628211 + part }
	switch kind := key.Kind(); {
	case key.CanInt():
		add(uint64(key.Int()))
	case key.CanUint():
		add(key.Uint())
	case key.CanFloat():
		add(math.Float64bits(key.Float()))
	case kind == reflect.Bool && key.Bool():
		add(1)
	case kind == reflect.String, kind == reflect.Array:
		for i := range key.Len() {
			add(rank(key.Index(i)))
		}
	case kind == reflect.Struct:
		for i := range key.NumField() {
			add(rank(key.Field(i)))
		}
	case kind == reflect.Interface:
		add(rank(key.Elem()))
	case kind == reflect.Pointer:
		add(uint64(key.Pointer()))
	}
	return hash
}

// mix spreads neighbouring numbers far apart, and keeps different ones different.
func mix(n uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	n *= golden
	return (n ^ n>>32) * golden
}
