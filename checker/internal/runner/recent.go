package runner

import (
	"slices"
	"sync"
)

// mostRecent bounds the memory of a class in which each student has a paper of their own.
const mostRecent = 32

// recent keeps the values that were last asked for. Callers that ask for one at once share its making.
type recent[K comparable, V any] struct {
	mu      sync.Mutex
	entries []*entry[K, V]
}

type entry[K comparable, V any] struct {
	key   K
	value func() (V, error)
}

// get does not keep an error, which may be a cancellation.
func (r *recent[K, V]) get(key K, compute func() (V, error)) (V, error) {
	r.mu.Lock()
	e := &entry[K, V]{key, sync.OnceValues(compute)}
	if i := slices.IndexFunc(r.entries, func(e *entry[K, V]) bool { return e.key == key }); i >= 0 {
		e = r.entries[i]
		r.entries = slices.Delete(r.entries, i, i+1)
	}
	r.entries = append(slices.Delete(r.entries, 0, max(0, len(r.entries)-mostRecent+1)), e)
	r.mu.Unlock()

	value, err := e.value()
	if err != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.entries = slices.DeleteFunc(r.entries, func(other *entry[K, V]) bool { return other == e })
	}
	return value, err
}
