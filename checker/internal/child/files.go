package child

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hanpan/checker/internal/sandbox"
	"hanpan/checker/internal/wire"
	"hanpan/internal/atomicfile"
	"hanpan/internal/lang"
	"hanpan/internal/userfile"
)

// pipes are the checker's ends of a child's two pipes.
type pipes struct{ requests, answers *os.File }

// open makes the pipes and adds the child's ends to cmd. Call started once cmd has started, or has failed to.
func (p *pipes) open(cmd *exec.Cmd) (started func(), err error) {
	var childEnds [2]*os.File
	started = func() { _, _ = childEnds[0].Close(), childEnds[1].Close() }
	if childEnds[0], p.requests, err = os.Pipe(); err != nil {
		return started, err
	}
	if p.answers, childEnds[1], err = os.Pipe(); err != nil {
		return started, err
	}
	for _, end := range childEnds {
		fd, err := sandbox.Inherit(cmd, end)
		if err != nil {
			return started, err
		}
		cmd.Args = append(cmd.Args, fmt.Sprint(fd))
	}
	return started, nil
}

func (p *pipes) close() { _, _ = p.requests.Close(), p.answers.Close() }

// StartGame starts cmd with these further arguments, and reads and writes files in dir for it.
// With no dir it has no files. Call finish after the process has ended.
func StartGame(cmd *exec.Cmd, memory int64, dir string, args ...string) (process *sandbox.Process, finish func(), err error) {
	var p pipes
	started, err := p.open(cmd)
	defer started()
	if err == nil {
		cmd.Args = append(cmd.Args, args...)
		process, err = sandbox.Start(cmd, sandbox.Options{Memory: memory, Confine: true})
	}
	if err != nil {
		p.close()
		return nil, nil, err
	}
	served := make(chan struct{})
	go func() {
		defer close(served)
		serveGame(dir, bufio.NewReader(p.answers), p.requests)
		p.close()
	}()
	return process, func() { <-served }, nil
}

func serveGame(dir string, from *bufio.Reader, to io.Writer) {
	for {
		kind, body, err := wire.Read(from, 2*wire.MostFileBytes)
		if err != nil {
			return
		}
		if _, err := to.Write(wire.Append(nil, wire.Value, reply(dir, kind, body))); err != nil {
			return
		}
	}
}

func reply(dir string, kind byte, body []byte) []byte {
	if kind == wire.Translate {
		message, _ := wire.Unmarshal[wire.Untranslated](body) // a garbled one has no translation
		return wire.Marshal(lang.Translate(message.English, message.Count))
	}
	request, _ := wire.Unmarshal[wire.FileRequest](body) // a garbled one has no name, and is refused
	data, err := useFile(dir, request)
	answer := wire.FileAnswer{Data: string(data), Missing: !request.Write && errors.Is(err, fs.ErrNotExist)}
	if err != nil {
		answer.Refusal = userfile.Cause(err).Error()
	}
	return wire.Marshal(answer)
}

// useFile takes only names of data files, so that a game cannot touch a workspace's code or records.
func useFile(dir string, request wire.FileRequest) ([]byte, error) {
	name := path.Clean(request.Name)
	isPlain := filepath.IsLocal(name) && !strings.ContainsAny(name, `/\:`) && name[0] != '.'
	switch {
	case dir == "" && request.Write:
		return nil, lang.Error("this run has no folder for files")
	case dir == "":
		return nil, fs.ErrNotExist
	case !isPlain || !slices.Contains([]string{".txt", ".json", ".csv"}, path.Ext(name)):
		return nil, lang.Error("under hanpan run, a file's name has no folder in it, and ends in .txt, .json or .csv")
	case request.Write:
		return nil, atomicfile.Write(filepath.Join(dir, name), []byte(request.Data))
	}
	return userfile.Read(filepath.Join(dir, name), wire.MostFileBytes)
}
