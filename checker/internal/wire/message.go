package wire

import (
	"bufio"
	"errors"
	"io"

	"hanpan/checker/internal/hooks"
)

// A message is a kind, a length and that many bytes. The child opens with
// Done. The checker then sends an Ask and its Inputs, and gets a Value or a
// Panicked for each input, and Done.
const (
	Ask byte = iota + 1
	Input
	Value
	Panicked
	Done
	// Translate is a game's, and holds an Untranslated.
	Translate
)

// Request is the body of an Ask.
type Request struct {
	Probe string
	Count int
	// Loud lets prints through. Otherwise they are dropped in the child, so
	// that printing costs a check next to nothing.
	Loud bool
	// Stepwise sends each answer at once, which shows where a child died.
	Stepwise bool
	// MapOrder is the order in which the code ranges over maps.
	MapOrder hooks.MapOrder
	Edit     hooks.Edit
	// Trace has a traced package report its steps among its prints.
	Trace hooks.Trace
	// Words come only with a Loud request, which is for show, so no answer that is judged depends on them.
	Words Words
}

// Sequence is what a probe returns if its answers build on each other. The
// probe takes a seed, and is asked with Positions that follow one another.
// Past the sequence's end, an answer is empty.
type Sequence func(yield func(answer []byte) bool)

// Position is an input for the probe of a Sequence.
type Position struct {
	Seed  uint64
	Index int
}

// Report is the body of a Done.
type Report struct {
	// Dirty means that goroutines or much memory were left behind, which the
	// next check should not inherit.
	Dirty bool
	// RangedOverMap means that the answers may depend on the MapOrder.
	RangedOverMap bool
	Coverage      hooks.Coverage
}

// Panic is the body of a Panicked.
type Panic struct {
	Message string
	Kind    StopKind
	// Frames are the calls under way, the innermost first.
	Frames []Frame
	// Outside is set if the panic began in a lesson's solution or probe.
	Outside bool
}

// Frame is a place in a source file, as the compiler was told its name.
type Frame struct {
	File string
	Line int
	// Func is the function's bare name, where it is known.
	Func string
}

// StopKind says why the checker's own code stopped a call.
type StopKind int

// NotStopped marks a panic of the student's own.
const (
	NotStopped StopKind = iota
	Missing             // a stand-in for a declaration was called; the message is its name
	WritesOn            // the call would write for ever
	ReadsOn             // the call would read for ever
)

// Stop is a panic value with which the checker's code ends a call.
type Stop struct {
	Kind    StopKind
	Message string
}

func (s Stop) Error() string { return s.Message }

// The Stops for a call that would never end. Their messages go into digests, so hanpan words them by their kinds.
var (
	EndlessOutput = Stop{WritesOn, "your code writes endless output"}
	EndlessInput  = Stop{ReadsOn, "your code keeps reading after the input has ended"}
)

// WorkPath starts the import path, and so the file names, of a student's code.
const WorkPath = "hanpan/checker/work/"

// SampleMark comes before each stack dump of a child that overran its watchdog.
const SampleMark = "\nhanpan: still running\n"

// ErrTooLarge means that a message is longer than its reader allows.
var ErrTooLarge = errors.New("the answer is too large")

// Append appends a message to buf.
func Append(buf []byte, kind byte, body []byte) []byte {
	n := len(body)
	return append(append(buf, kind, byte(n), byte(n>>8), byte(n>>16), byte(n>>24)), body...)
}

// Read reads a message whose body has at most limit bytes.
func Read(r *bufio.Reader, limit int) (kind byte, body []byte, err error) {
	head, err := r.Peek(5)
	if err != nil {
		return 0, nil, err
	}
	kind = head[0]
	n := int64(head[1]) | int64(head[2])<<8 | int64(head[3])<<16 | int64(head[4])<<24
	if n > int64(limit) {
		return 0, nil, ErrTooLarge
	}
	_, _ = r.Discard(5) // they were just peeked
	body = make([]byte, n)
	_, err = io.ReadFull(r, body)
	return kind, body, err
}
