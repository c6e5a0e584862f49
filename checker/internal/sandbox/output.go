package sandbox

import "sync"

// Output keeps the start and the end of what a process prints: the start is
// for the student, and the end holds the trace of a crash.
type Output struct {
	mu         sync.Mutex
	limit      int
	head, tail []byte
	total      int
}

const tailSize = 64 << 10

// NewOutput returns an Output whose start holds limit bytes.
func NewOutput(limit int) *Output { return &Output{limit: limit} }

func (o *Output) Write(data []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.total += len(data)
	n := min(len(data), o.limit-len(o.head))
	o.head = append(o.head, data[:n]...)
	if o.tail = append(o.tail, data[n:]...); len(o.tail) > 2*tailSize {
		o.tail = append(o.tail[:0], o.tail[len(o.tail)-tailSize:]...)
	}
	return len(data), nil
}

// Head returns the start, and whether more followed.
func (o *Output) Head() (text string, cut bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return string(o.head), o.total > len(o.head)
}

// String returns all that was kept.
func (o *Output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return string(o.head) + string(o.tail)
}
