package platform

import (
	"archive/tar"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"hanpan/checker/grade/internal/marks"
)

// Autolab grades each submission as it comes in.
var Autolab = &Platform{Name: "autolab", Autograder: autolabAutograder, WriteScore: writeAutolab}

func autolabAutograder(k Kit) (files []File, next string, err error) {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for _, f := range k.Files {
		err := archive.WriteHeader(&tar.Header{Name: ".hanpan-grader/" + f.Name, Mode: int64(f.Mode), Size: int64(len(f.Data)), ModTime: time.Now()})
		if err == nil {
			_, err = archive.Write(f.Data)
		}
		if err != nil {
			return nil, "", err
		}
	}
	err = archive.Close()
	next = fmt.Sprintf("Upload both under Autograder Settings. The image needs Go %s or later. Add these problems, with these maximum scores:", k.language())
	for _, lesson := range k.Lessons {
		next += fmt.Sprintf("\n  %-16s %s", lesson.ID, marks.Number(lesson.Weight))
	}
	return []File{{Name: "autograde.tar", Data: out.Bytes()}, {Name: "autograde-Makefile", Data: fill("autolab.mk")}}, next, err
}

// writeAutolab writes the feedback, and on the last line a score for each lesson's id.
func writeAutolab(w io.Writer, score Score) error {
	scores := map[string]float64{}
	for _, lesson := range score.Lessons {
		scores[lesson.ID] = lesson.Points
	}
	if _, err := fmt.Fprintln(w, score.Feedback); err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(map[string]map[string]float64{"scores": scores})
}
