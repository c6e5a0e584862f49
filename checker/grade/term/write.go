package term

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/report"
	"hanpan/internal/atomicfile"
	"hanpan/internal/sheet"
	"hanpan/internal/userfile"
)

// The outputs, within their folder.
const (
	csvFile      = "term.csv"
	workbookFile = "term.xlsx"
	pageFile     = "term.html"
	writtenFile  = ".term-written.json"
)

// written tells the outputs of the last run from files that a person has made or changed.
type written struct {
	Version int               `json:"version"`
	Digests map[string]string `json:"digests"`
}

const writtenVersion = 1

// write makes every output, each whole or not at all.
func (t *term) write(o Options, book *report.Gradebook) error {
	outputs := []string{csvFile, workbookFile, pageFile}
	if book != nil {
		outputs = append(outputs, book.File())
	}
	if err := checkOut(o, outputs); err != nil {
		return err
	}
	last, err := t.keepEdits(o.Out, outputs)
	if err != nil {
		return err
	}
	write := func(name string, fill func(io.Writer) error) error {
		return atomicfile.Stream(filepath.Join(o.Out, name), fill)
	}
	err = errors.Join(
		t.fillGradebook(o.Out, book), // first, as the others tell how it went
		write(csvFile, func(w io.Writer) error { return report.WriteCSV(w, t.totalsTable()) }),
		write(workbookFile, func(w io.Writer) error {
			return sheet.WriteWorkbook(w, t.totalsTable(), t.workingTable(), t.studentsTable(), t.notesTable())
		}),
		write(pageFile, t.writePage),
	)
	if err != nil {
		return err
	}
	for _, name := range outputs {
		last.Digests[name] = digestOf(filepath.Join(o.Out, name))
	}
	return write(writtenFile, func(w io.Writer) error { return json.NewEncoder(w).Encode(last) })
}

func checkOut(o Options, outputs []string) error {
	if exists(filepath.Join(o.Out, marks.File)) {
		return fmt.Errorf("%s holds a graded assignment; give the term an --out folder of its own", o.Out)
	}
	for _, input := range []string{o.Settings, o.Roster, o.Gradebook.Path} {
		input, _ = sheet.SplitPath(input)
		for _, name := range outputs {
			if isSame(input, filepath.Join(o.Out, name)) {
				return fmt.Errorf("%s would be overwritten by the term's files; move it out of %s", input, o.Out)
			}
		}
	}
	if err := os.MkdirAll(o.Out, 0o777); err != nil {
		return fmt.Errorf("the folder %s cannot be made (%w); give another --out", o.Out, userfile.Cause(err))
	}
	return nil
}

// keepEdits copies aside each output that is not as the last run left it.
func (t *term) keepEdits(dir string, outputs []string) (last written, err error) {
	data, _ := userfile.ReadBytes(filepath.Join(dir, writtenFile), 1<<20) // without it, everything is kept
	if json.Unmarshal(data, &last) != nil || last.Version != writtenVersion || last.Digests == nil {
		last = written{writtenVersion, map[string]string{}}
	}
	for _, name := range outputs {
		path := filepath.Join(dir, name)
		if digest := digestOf(path); digest != "" && digest == last.Digests[name] {
			continue
		}
		kept, err := atomicfile.Keep(path, nil)
		if err != nil {
			return last, err
		}
		if kept != "" {
			t.notes = append(t.notes, fmt.Sprintf("%s was not as hanpan wrote it, so a copy is in %s", name, kept))
		}
	}
	return last, nil
}

// digestOf returns "" for a file that cannot be read.
func digestOf(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	data, err := userfile.ReadBytes(path, 256<<20)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%.16x", sha256.Sum256(data))
}
