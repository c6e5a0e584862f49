package grade

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"hanpan/internal/atomicfile"
)

//go:embed sample.txtar
var sampleClass []byte

// WriteSample makes dir, and puts in it a Canvas download, a roster, a gradebook and
// a course file. It overwrites nothing.
func WriteSample(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s is not empty; give a new folder", dir)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	files, err := pack(txtar.Parse(sampleClass).Files)
	for _, file := range files {
		err = errors.Join(err, atomicfile.Write(filepath.Join(dir, file.Name), file.Data))
	}
	return err
}

// pack turns each folder whose name ends in .zip into a zip.
func pack(files []txtar.File) (packed []txtar.File, err error) {
	var names []string
	inside := map[string][]txtar.File{}
	for _, file := range files {
		stem, rest, zipped := strings.Cut(file.Name, ".zip/")
		if !zipped {
			packed = append(packed, file)
			continue
		}
		if inside[stem] == nil {
			names = append(names, stem)
		}
		inside[stem] = append(inside[stem], txtar.File{Name: rest, Data: file.Data})
	}
	for _, stem := range names {
		data, err := zipOf(inside[stem])
		if err != nil {
			return nil, err
		}
		packed = append(packed, txtar.File{Name: stem + ".zip", Data: data})
	}
	return packed, nil
}

func zipOf(files []txtar.File) ([]byte, error) {
	files, err := pack(files)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, file := range files {
		entry, err := w.Create(file.Name)
		if err == nil {
			_, err = entry.Write(file.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err = w.Close()
	return data.Bytes(), err
}
