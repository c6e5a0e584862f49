// Package probekit has the scripted things that probes hand to a student's
// code: random sources, readers, writers and contexts.
package probekit

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/wire"
)

// Rand returns a random source that repeats for a seed.
func Rand(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, 0))
}

// ErrBroken is the error of a reader or writer that was made to fail.
var ErrBroken = errors.New("the connection broke")

// Input returns a reader of text. It stops a loop that ignores the end of the
// input at once, rather than at the time limit.
func Input(text string) io.Reader {
	return &reader{strings.NewReader(text), io.EOF, 0}
}

// FailingReader is like Input, but ends in ErrBroken.
func FailingReader(text string) io.Reader {
	return &reader{strings.NewReader(text), ErrBroken, 0}
}

type reader struct {
	text    *strings.Reader
	end     error
	pastEnd int
}

func (r *reader) Read(p []byte) (int, error) {
	if r.text.Len() > 0 {
		return r.text.Read(p)
	}
	if r.pastEnd++; r.pastEnd > 1000 {
		panic(wire.EndlessInput)
	}
	return 0, r.end
}

// Page is a writer that keeps what it is given, and stops endless output.
type Page struct{ text strings.Builder }

func (p *Page) Write(data []byte) (int, error) {
	if p.text.Len() > 4<<20 {
		panic(wire.EndlessOutput)
	}
	if hooks.Tracing.Steps > 0 {
		_, _ = os.Stdout.Write(data) // to be shown among the steps
	}
	return p.text.Write(data)
}

func (p *Page) String() string { return p.text.String() }

// FailingWriter returns a writer that takes room bytes, and then fails with ErrBroken.
func FailingWriter(room int) io.Writer { return &fullWriter{room} }

type fullWriter struct{ room int }

func (w *fullWriter) Write(data []byte) (int, error) {
	n := min(len(data), w.room)
	w.room -= n
	if n < len(data) {
		return n, ErrBroken
	}
	return n, nil
}

// ErrorText returns an error's message, or "" for nil.
func ErrorText(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
