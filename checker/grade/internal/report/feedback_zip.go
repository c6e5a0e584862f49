package report

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/atomicfile"
	"hanpan/internal/source"
)

// Upload is an output that goes to a platform. How is a sentence whose one argument is the file's path.
type Upload struct{ File, How string }

// Uploads returns what Write has made for a platform, in the order in which to upload it.
func Uploads(results *marks.Results, book *Gradebook) (uploads []Upload) {
	if book != nil && book.Upload != "" {
		uploads = append(uploads, Upload{book.File(), book.Upload})
	}
	if parcels, _ := parcelsOf(results); len(parcels) > 0 {
		uploads = append(uploads, Upload{FeedbackZipFile, platform.Named(results.Platform).Feedback.Upload})
	}
	return uploads
}

// A parcel is one file of the zip, and the students who handed in the work that it is about.
type parcel struct {
	platform.Place
	members []marks.Student
}

// parcelsOf returns the zip's files, and notes on those who handed in work and may not get theirs.
func parcelsOf(results *marks.Results) (parcels []*parcel, notes []string) {
	place := platform.Named(results.Platform).Feedback.Place
	if place == nil {
		return nil, nil
	}
	if !slices.ContainsFunc(results.Students, func(s marks.Student) bool { return s.ReturnTo != "" }) {
		return nil, []string{"it was not made, as the results do not say where any feedback goes. If an earlier hanpan wrote them, grade again"}
	}
	var log noteLog
	byRecipient := map[string]*parcel{}
	for _, s := range results.Students {
		where, known := place(s.ReturnTo)
		switch {
		case s.Status == marks.Missing:
		case !known:
			log.add("the download does not say where the feedback of these goes, so give them their files from the folder "+FeedbackDir, label(s))
		case byRecipient[where.Recipient] == nil:
			byRecipient[where.Recipient] = &parcel{where, []marks.Student{s}}
			parcels = append(parcels, byRecipient[where.Recipient])
		default:
			byRecipient[where.Recipient].members = append(byRecipient[where.Recipient].members, s)
		}
	}
	parcels = slices.DeleteFunc(parcels, func(p *parcel) bool {
		contested := slices.ContainsFunc(p.members, func(s marks.Student) bool { return s.Submission != p.members[0].Submission })
		for _, s := range p.members {
			if contested {
				log.add("these submissions bear one number, so their feedback was left out, lest it reach the wrong student", label(s))
			} else if p.Warning != "" {
				log.add(p.Warning, label(s))
			}
		}
		return contested
	})
	if slices.ContainsFunc(results.Students, func(s marks.Student) bool { return strings.Contains(s.Submission, "/") }) {
		log.add("it serves all the downloads. If each section has an assignment of its own, upload it to each, which ignores the others' files", "")
	}
	return parcels, log.notes()
}

// writeFeedbackZip writes the feedback as the platform that the work came from takes it, if it does.
func writeFeedbackZip(dir string, results *marks.Results, starters [][]source.File) (notes []string, err error) {
	path := filepath.Join(dir, FeedbackZipFile)
	parcels, notes := parcelsOf(results)
	for i, note := range notes {
		notes[i] = FeedbackZipFile + ": " + note
	}
	if len(parcels) == 0 {
		if _, err := os.Stat(path); err == nil {
			notes = append(notes, FeedbackZipFile+" is from an earlier run; do not upload it")
		}
		return notes, nil
	}
	return notes, atomicfile.Stream(path, func(w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, p := range parcels {
			l, err := letterToAll(results, p.members, starters)
			if err != nil {
				return err
			}
			data, err := l.as(p.Form)
			if err = cmp.Or(err, addToZip(archive, p.Path, data)); err != nil {
				return err
			}
		}
		return archive.Close()
	})
}

func (l letter) as(form platform.Form) ([]byte, error) {
	if form == platform.FormText {
		return l.text(), nil
	}
	page, err := l.page()
	if err != nil || form == platform.FormPage {
		return page, err
	}
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	err = cmp.Or(addToZip(archive, "feedback.html", page), archive.Close())
	return zipped.Bytes(), err
}

// addToZip gives every file one date, so that the same marks make the same zip.
func addToZip(archive *zip.Writer, name string, data []byte) error {
	w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}
