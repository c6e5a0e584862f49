package probekit

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"sync"

	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// Files are what a game keeps from one run to the next. The errors are those of package os.
type Files interface {
	ReadFile(name string) ([]byte, error)
	WriteFile(name string, data []byte) error
}

// pipedFiles has hanpan read and write, so that a game is confined like a check.
type pipedFiles struct {
	turn sync.Mutex
	from *bufio.Reader
	to   io.Writer
}

func (f *pipedFiles) ReadFile(name string) ([]byte, error) {
	return f.ask(wire.FileRequest{Name: name})
}

func (f *pipedFiles) WriteFile(name string, data []byte) error {
	if len(data) > wire.MostFileBytes {
		return FileError(name, ErrFileTooLarge)
	}
	_, err := f.ask(wire.FileRequest{Name: name, Write: true, Data: string(data)})
	return err
}

// ErrFileTooLarge is why a file past wire.MostFileBytes is not written.
var ErrFileTooLarge = lang.Error("under hanpan a file holds at most 1 MiB")

// FileError words a cause as package os would.
func FileError(name string, cause error) error {
	return &fs.PathError{Op: "open", Path: name, Err: cause}
}

func (f *pipedFiles) request(kind byte, body []byte) (reply []byte, err error) {
	f.turn.Lock()
	defer f.turn.Unlock()
	if _, err := f.to.Write(wire.Append(nil, kind, body)); err != nil {
		return nil, err
	}
	_, reply, err = wire.Read(f.from, 2*wire.MostFileBytes)
	return reply, err
}

// translate is a lang.Translator, as the catalogues are in hanpan.
func (f *pipedFiles) translate(english string, count int) string {
	reply, _ := f.request(wire.Translate, wire.Marshal(wire.Untranslated{English: english, Count: count})) // with none, the English stands
	text, _ := wire.Unmarshal[string](reply)
	return text
}

func (f *pipedFiles) ask(request wire.FileRequest) ([]byte, error) {
	body, err := f.request(wire.Ask, wire.Marshal(request))
	answer, _ := wire.Unmarshal[wire.FileAnswer](body) // hanpan wrote it
	switch {
	case err != nil:
		return nil, FileError(request.Name, err)
	case answer.Missing:
		return nil, FileError(request.Name, fs.ErrNotExist)
	case answer.Refusal != "":
		return nil, FileError(request.Name, errors.New(answer.Refusal))
	}
	return []byte(answer.Data), nil
}
