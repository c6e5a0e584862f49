package exam

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"hanpan/checker/internal"
	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/syntax"
	"hanpan/checker/internal/toolchain"
	"hanpan/checker/internal/wire"
	"hanpan/internal/course"
	"hanpan/lessons"
	"hanpan/solutions"
)

// Fingerprint identifies the course: its lessons, solutions and hidden tests.
var Fingerprint = sync.OnceValue(func() string {
	hash := sha256.New()
	for _, files := range []fs.FS{lessons.Files, solutions.Files, hidden.Files, internal.Kit} {
		// Embedded files always read.
		_ = fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, _ error) error {
			data, _ := fs.ReadFile(files, path)
			fmt.Fprintln(hash, path, len(data))
			hash.Write(data)
			return nil
		})
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:10])
})

// exchange is one batch of calls with its answers.
type exchange struct {
	probe   string
	inputs  [][]byte
	answers []child.Answer
}

type digest [sha256.Size]byte

func digestOf(parts [][]byte) digest {
	var buf []byte
	for _, part := range parts {
		buf = wire.Append(buf, 0, part)
	}
	return sha256.Sum256(buf)
}

// resultsOf digests answers. Of a panic it takes the message, not the place.
func resultsOf(answers []child.Answer) digest {
	parts := make([][]byte, len(answers))
	for i, answer := range answers {
		if parts[i] = answer.Body; answer.Panicked {
			p, _ := wire.Unmarshal[wire.Panic](answer.Body)
			parts[i] = []byte("panic: " + p.Message)
		}
	}
	return digestOf(parts)
}

// mistakeBook holds what a lesson's known mistakes answer.
type mistakeBook struct {
	building sync.Mutex
	mu       sync.Mutex
	results  map[question]digest
}

type question struct {
	mistake int
	probe   string
	inputs  digest
}

// MistakeUnits returns a lesson's known mistakes, ready to build.
func MistakeUnits(l *course.Lesson) []build.Unit {
	var units []build.Unit
	for _, m := range hidden.Mistakes(l.ID) {
		units = append(units, build.Unit{Lesson: l, Files: syntax.Overlay(l.Solution(), m.Overlay), Exact: true})
	}
	return units
}

// Matches returns the known mistakes that give, in a task that failed, the
// very results that outcomes hold. A mistake that cannot be tried is no match.
func (e *Examiner) Matches(ctx context.Context, l *course.Lesson, outcomes []Outcome) []hidden.Mistake {
	known, _ := e.mistakes.LoadOrStore(l.ID, &mistakeBook{})
	book := known.(*mistakeBook)
	var running *child.Child
	defer func() { running.Close() }()
	ask := func(mistake int, x exchange) (digest, bool) {
		q := question{mistake, x.probe, digestOf(x.inputs)}
		if results, ok := book.recall(q); ok {
			return results, true
		}
		if !running.Alive() {
			program, err := e.mistakeProgram(ctx, l, book)
			if err != nil {
				return digest{}, false
			}
			if running, err = e.start(ctx, program, 0); err != nil {
				return digest{}, false
			}
		}
		running.Refill()
		answers, err := running.Call(ctx, wire.Request{Probe: build.UnitName(mistake) + "." + x.probe}, x.inputs)
		if err != nil {
			return digest{}, false
		}
		return book.note(q, resultsOf(answers)), true
	}

	var matches []hidden.Mistake
next:
	for i, m := range hidden.Mistakes(l.ID) {
		transcript := failedTranscript(outcomes, m.Task)
		for _, x := range transcript {
			if results, ok := ask(i, x); !ok || results != resultsOf(x.answers) {
				continue next
			}
		}
		if len(transcript) > 0 {
			matches = append(matches, m)
		}
	}
	return matches
}

// failedTranscript returns all the exchanges of a task, if it failed and every answer came.
func failedTranscript(outcomes []Outcome, task int) []exchange {
	var all []exchange
	failed := false
	for _, o := range outcomes {
		if o.Task != task {
			continue
		}
		if o.transcript == nil {
			return nil
		}
		all, failed = append(all, o.transcript...), failed || o.Status != Pass
	}
	if !failed {
		return nil
	}
	return all
}

func (b *mistakeBook) recall(q question) (digest, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	results, ok := b.results[q]
	return results, ok
}

func (b *mistakeBook) note(q question, results digest) digest {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.results == nil || len(b.results) > 5000 {
		b.results = map[question]digest{}
	}
	b.results[q] = results
	return results
}

// mistakeProgram returns one program of all the lesson's mistakes, which is built once and kept.
func (e *Examiner) mistakeProgram(ctx context.Context, l *course.Lesson, book *mistakeBook) (string, error) {
	book.building.Lock()
	defer book.building.Unlock()
	kept := filepath.Join(e.Builder.Go.Dir("programs"), l.ID+"-"+Fingerprint()+toolchain.ExeSuffix())
	if _, err := os.Stat(kept); err == nil {
		return kept, nil
	}
	program, err := e.Builder.Build(ctx, MistakeUnits(l), nil)
	if err != nil {
		return "", err
	}
	defer program.Close()
	return kept, os.Rename(program.Path, kept)
}
