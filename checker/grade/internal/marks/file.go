package marks

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"

	"hanpan/internal/atomicfile"
)

// File is the name of the results in a run's folder.
const File = "results.json"

// Round rounds points to hundredths, as every mark is.
func Round(points float64) float64 { return math.Round(points*100) / 100 }

// Write saves the results in dir, one student at a time and on a line each.
func Write(dir string, r *Results) error {
	head := *r
	head.Students, head.Notes = nil, orEmpty(r.Notes)
	opening, err := json.Marshal(head)
	if err != nil {
		return err
	}
	return atomicfile.Stream(filepath.Join(dir, File), func(file io.Writer) error {
		w := bufio.NewWriter(file)
		fmt.Fprintf(w, `%s,"students":[`, bytes.TrimSuffix(opening, []byte("}")))
		separator := "\n"
		for _, s := range r.Students {
			detail, err := r.Detail(s)
			if err != nil {
				return err
			}
			s.Lessons = orEmpty(detail.Lessons)
			line, err := json.Marshal(s)
			if err != nil {
				return err
			}
			fmt.Fprintf(w, "%s%s", separator, line)
			separator = ",\n"
		}
		fmt.Fprint(w, "\n]}\n")
		return w.Flush()
	})
}

// orEmpty keeps null out of the places where readers expect a list.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// Read loads the results in dir. Their Detail has the checks, and no sources.
func Read(dir string) (*Results, error) {
	path := filepath.Join(dir, File)
	f, err := os.Open(path)
	if errors.Is(err, os.ErrNotExist) {
		if within, _ := fs.Glob(os.DirFS(dir), "*/"+File); len(within) == 1 {
			return nil, fmt.Errorf("%s has no %s; did you mean %s?", dir, File, filepath.Join(dir, filepath.Dir(within[0])))
		}
		return nil, fmt.Errorf("%s has no %s; give the --out folder of a run that finished", dir, File)
	}
	if err != nil {
		return nil, err
	}
	defer f.Close()
	r, spans, err := decode(f)
	if r.Version > Version {
		return nil, fmt.Errorf("%s has version %d, and this hanpan reads version %d; install a newer hanpan", path, r.Version, Version)
	}
	if err == nil && (r.Version != Version || len(r.Lessons) == 0) {
		err = errors.New("it does not hold a graded class")
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read (%w); grade again", path, err)
	}
	r.Detail = func(s Student) (Detail, error) {
		f, err := os.Open(path)
		if err != nil {
			return Detail{}, err
		}
		defer f.Close()
		var whole Student
		err = json.NewDecoder(io.NewSectionReader(f, spans[s.ID].start, spans[s.ID].size)).Decode(&whole)
		if err != nil || whole.ID != s.ID {
			return Detail{}, fmt.Errorf("%s changed while it was being read", path)
		}
		return Detail{Lessons: whole.Lessons}, nil
	}
	return r, nil
}

// span is where a student is in the file.
type span struct{ start, size int64 }

// boundedDecoder holds at most mostRecordBytes of a file at a time, whatever the size of the class.
type boundedDecoder struct {
	*json.Decoder
	input *io.LimitedReader
}

func (d boundedDecoder) More() bool {
	d.input.N = mostRecordBytes
	return d.Decoder.More()
}

func decode(file io.Reader) (*Results, map[string]span, error) {
	input := &io.LimitedReader{R: file, N: 1 << 10}
	d := boundedDecoder{json.NewDecoder(input), input}
	r, spans := &Results{}, map[string]span{}
	if _, err := d.Token(); err != nil {
		return r, nil, err
	}
	for d.More() {
		key, err := d.Token()
		if err == nil && key == "students" {
			err = decodeStudents(d, r, spans)
		} else if err == nil {
			var value json.RawMessage
			if err = d.Decode(&value); err == nil {
				err = json.Unmarshal(fmt.Appendf(nil, "{%q:%s}", key, value), r)
			}
		}
		if err != nil {
			return r, nil, err
		}
	}
	_, err := d.Token()
	return r, spans, err
}

func decodeStudents(d boundedDecoder, r *Results, spans map[string]span) error {
	if _, err := d.Token(); err != nil {
		return err
	}
	for d.More() {
		var raw json.RawMessage
		if err := d.Decode(&raw); err != nil {
			return err
		}
		var s Student
		if err := json.Unmarshal(raw, &s); err != nil {
			return err
		}
		if !filepath.IsLocal(s.Slug) || filepath.Base(s.Slug) != s.Slug || len(s.Lessons) > 0 && len(s.Lessons) != len(r.Lessons) {
			return fmt.Errorf("the record of %q is damaged", s.ID)
		}
		spans[s.ID] = span{d.InputOffset() - int64(len(raw)), int64(len(raw))}
		s.Lessons = WithoutChecks(s.Lessons)
		r.Students = append(r.Students, s)
	}
	_, err := d.Token()
	return err
}

// WithoutChecks returns the lessons as a class keeps them in memory.
func WithoutChecks(lessons []Lesson) []Lesson {
	lessons = slices.Clone(lessons)
	for i := range lessons {
		lessons[i].Checks = nil
	}
	return lessons
}
