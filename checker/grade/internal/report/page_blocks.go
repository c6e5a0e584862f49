package report

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/similar"
	"hanpan/internal/source"
)

// A block is what the page's script unpacks at once. Answers to one lesson are
// much alike, so a block of them packs far better than one student's course.
type block[T studentRecord | *lessonRecord | matchRecord] struct {
	id      string
	Records []T `json:"records"`
	// Texts are by their files' name, so that those which are alike lie within gzip's reach of each other.
	Texts map[string][]string `json:"texts,omitempty"`
}

// fileRecord says where a file's text is, which may be in another block.
type fileRecord struct {
	Name  string `json:"name"`
	Block string `json:"block"`
	// Under is the name that the text was first stored under, and Text its place there.
	Under string `json:"under"`
	Text  int    `json:"text"`
}

// packer writes blocks, and holds on to the first error.
type packer struct {
	w      io.Writer
	gzip   *gzip.Writer
	stored map[[sha256.Size]byte]fileRecord
	err    error
}

func newPacker(w io.Writer) *packer {
	return &packer{w: w, gzip: gzip.NewWriter(nil), stored: map[[sha256.Size]byte]fileRecord{}}
}

// store adds to the block those of the files whose text no block has yet.
func (b *block[T]) store(p *packer, files []source.File) (records []fileRecord) {
	for _, f := range files {
		hash := sha256.Sum256(f.Data)
		record, known := p.stored[hash]
		if !known {
			if b.Texts == nil {
				b.Texts = map[string][]string{}
			}
			under := strings.ToValidUTF8(f.Name, "?") // as JSON can hold it
			record = fileRecord{Block: b.id, Under: under, Text: len(b.Texts[under])}
			p.stored[hash], b.Texts[under] = record, append(b.Texts[under], marks.Text(string(f.Data)))
		}
		record.Name = f.Name
		records = append(records, record)
	}
	return records
}

// write puts the block in the page as JSON, in gzip, in base64, which no text can break out of.
func (b *block[T]) write(p *packer) {
	if p.err != nil {
		return
	}
	_, opening := fmt.Fprintf(p.w, `<script type="application/gzip" id="%s">`, b.id)
	text := base64.NewEncoder(base64.StdEncoding, p.w)
	p.gzip.Reset(text)
	encoder := json.NewEncoder(p.gzip)
	encoder.SetEscapeHTML(false)
	err := errors.Join(opening, encoder.Encode(b), p.gzip.Close(), text.Close())
	_, closing := io.WriteString(p.w, "</script>\n")
	p.err = errors.Join(err, closing)
}

// matchBlock holds a lesson's matches, in which students are positions in the class.
func matchBlock(lesson int, found similar.Findings) *block[matchRecord] {
	b := &block[matchRecord]{id: fmt.Sprint("matches-", lesson), Records: []matchRecord{}}
	for _, matches := range [][]similar.Match{found.Pairs, found.LikeSolution} {
		for _, m := range matches {
			b.Records = append(b.Records, matchRecord{m.A, m.B, m.Percent, m.LinesA, m.LinesB})
		}
	}
	return b
}
