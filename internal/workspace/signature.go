package workspace

import (
	"cmp"
	"encoding/json"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanpan/internal/lang"
	"hanpan/internal/userfile"
)

// SignatureFile holds a Signature, both in .hanpan and at the top of the zip to hand in.
const SignatureFile = "hanpan-student.json"

// MostSignatureBytes is far more than a SignatureFile needs.
const MostSignatureBytes = 4 << 10

// Signature is who a student says they are.
type Signature struct {
	StudentNumber string `json:"student_number"`
	Section       string `json:"section,omitempty"`
}

type signatureFile struct {
	Version int `json:"version"`
	Signature
}

// ParseSignature reads a SignatureFile. It returns the zero value for one that it cannot use.
func ParseSignature(data []byte) Signature {
	var file signatureFile
	if json.Unmarshal(userfile.Decode(data), &file) != nil || file.Version != formatVersion || file.check() != nil {
		return Signature{}
	}
	return file.Signature
}

func (s Signature) check() error {
	const mostLetters = 64
	for _, text := range []string{s.StudentNumber, s.Section} {
		if utf8.RuneCountInString(text) > mostLetters || strings.ContainsFunc(text, unicode.IsControl) {
			return lang.Error("a student number or a section is one line of at most {mostLetters} characters; type it again", mostLetters)
		}
	}
	return nil
}

func (s Signature) encode() []byte {
	data, _ := json.Marshal(signatureFile{formatVersion, s}) // it holds only plain values
	return append(data, '\n')
}

// Signature returns what Sign has kept.
func (w *Workspace) Signature() Signature {
	data, _ := userfile.ReadBytes(w.path(stateDir, SignatureFile), MostSignatureBytes) // most students have none
	return ParseSignature(data)
}

// Sign keeps a signature for every later zip. A part that is left empty stays as it was.
func (w *Workspace) Sign(given Signature) error {
	if given == (Signature{}) {
		return nil
	}
	old := w.Signature()
	s := Signature{cmp.Or(strings.TrimSpace(given.StudentNumber), old.StudentNumber), cmp.Or(strings.TrimSpace(given.Section), old.Section)}
	if err := s.check(); err != nil {
		return err
	}
	return w.write(w.path(stateDir, SignatureFile), s.encode())
}
