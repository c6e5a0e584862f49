package review

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/userfile"
)

const (
	formatName = "hanpan review"
	// Version is the version of a reviewer's file.
	Version = 1

	mostFileBytes = 64 << 20
)

// header is a file's first line. It tells assignments apart by what is no secret.
type header struct {
	Format  string   `json:"format"`
	Version int      `json:"version"`
	Title   string   `json:"title"`
	Lessons []string `json:"lessons"`
}

func headerOf(results *marks.Results) header {
	h := header{Format: formatName, Version: Version, Title: results.Title}
	for _, lesson := range results.Lessons {
		h.Lessons = append(h.Lessons, lesson.ID)
	}
	return h
}

func (h header) sameAssignment(other header) bool {
	return h.Title == other.Title && slices.Equal(slices.Sorted(slices.Values(h.Lessons)), slices.Sorted(slices.Values(other.Lessons)))
}

// file is one reviewer's file: a header, then a change on each line, as JSON.
type file struct {
	header
	changes []*Change
	damaged []damagedLine
}

type damagedLine struct {
	number int
	text   string
}

func readFile(path string) (*file, error) {
	data, err := userfile.Read(path, mostFileBytes)
	if err != nil {
		return nil, err
	}
	return parse(string(data))
}

func parse(text string) (*file, error) {
	f := &file{}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		if line = strings.Trim(line, " \t\x00"+userfile.BOM); line == "" {
			continue
		}
		var h header
		var c Change
		switch isHeader := strings.Contains(line, formatName) && json.Unmarshal([]byte(line), &h) == nil && h.Format == formatName; {
		case isHeader && h.Version > Version:
			return nil, fmt.Errorf("its version is %d, and this hanpan reads version %d; install a newer hanpan", h.Version, Version)
		case isHeader && f.Format == "":
			f.header = h
		case isHeader && !h.sameAssignment(f.header):
			return nil, fmt.Errorf("line %d starts the review of another assignment; keep each in a file of its own", i+1)
		case isHeader: // two files were pasted together
		case f.Format != "" && json.Unmarshal([]byte(line), &c) == nil && c.check() == nil:
			f.changes = append(f.changes, &c)
		default:
			f.damaged = append(f.damaged, damagedLine{i + 1, line})
		}
	}
	if f.Format == "" {
		return nil, errors.New("it does not start as a reviewer's file does; copy it again, or move it out")
	}
	return f, nil
}

// bytes keeps the damaged lines, which a person may yet mend.
func (f *file) bytes() []byte {
	var b bytes.Buffer
	b.WriteString(jsonLine(f.header))
	for _, line := range f.damaged {
		b.WriteString(line.text + "\n")
	}
	for _, c := range f.changes {
		b.WriteString(jsonLine(c))
	}
	return b.Bytes()
}

func jsonLine[T header | *Change](value T) string {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it holds only plain values
	return line.String()
}

// lacking returns those of an earlier copy's changes that the file does not have.
func (f *file) lacking(earlier []*Change) []*Change {
	has := map[string]bool{}
	for _, c := range f.changes {
		has[c.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(earlier), func(c *Change) bool { return has[c.ID] })
}
