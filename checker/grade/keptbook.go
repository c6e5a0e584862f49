package grade

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/report"
	"hanpan/internal/atomicfile"
	"hanpan/internal/sheet"
	"hanpan/internal/userfile"
)

// keptGradebook describes a copy of the instructor's sheet, which a review fills again.
type keptGradebook struct {
	Version int `json:"version"`
	// File is the copy's name among the records.
	File     string `json:"file"`
	Column   string `json:"column,omitempty"`
	Encoding string `json:"encoding,omitempty"`
	// Sheet is the one of a workbook that was named.
	Sheet string `json:"sheet,omitempty"`
}

const (
	keptGradebookFile    = marks.RecordsDir + "/gradebook.json"
	keptGradebookVersion = 1
)

// keepGradebook copies the sheet among the records. Without one, it forgets that of another assignment.
func (f *outFolder) keepGradebook(book Gradebook, encoding, title string) error {
	if book.Path == "" {
		if f.earlier != nil && f.earlier.Title == title {
			return nil
		}
		if err := os.Remove(filepath.Join(f.Out, keptGradebookFile)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	file, named := sheet.SplitPath(book.Path)
	kept := keptGradebook{keptGradebookVersion, "sheet" + filepath.Ext(file), book.Column, encoding, named}
	if err := atomicfile.Copy(filepath.Join(f.Out, marks.RecordsDir, kept.File), file); err != nil {
		return err
	}
	data, _ := json.Marshal(kept) // it holds only plain values
	return atomicfile.Write(filepath.Join(f.Out, keptGradebookFile), data)
}

// openKeptGradebook returns nil if there is none that can be filled. The outputs then say that theirs is old.
func openKeptGradebook(out string) *report.Gradebook {
	var kept keptGradebook
	data, _ := userfile.ReadBytes(filepath.Join(out, keptGradebookFile), 1<<20)
	if json.Unmarshal(data, &kept) != nil || kept.Version != keptGradebookVersion {
		return nil
	}
	encoding, err := userfile.ParseEncoding(kept.Encoding)
	if err != nil {
		return nil
	}
	path := filepath.Join(out, marks.RecordsDir, filepath.Base(kept.File))
	if kept.Sheet != "" {
		path += "#" + kept.Sheet
	}
	book, _ := Gradebook{path, kept.Column}.open(encoding)
	return book
}
