package watch

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/app/verdict"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/userfile"
	"hanpan/internal/workspace"
)

// Editor is the student's text editor.
type Editor struct {
	// Command is the program and its own arguments.
	Command []string
}

// FindEditor returns the editor that VISUAL or EDITOR names, or else one that
// is installed. It never picks vi, which a beginner cannot leave.
func FindEditor() (Editor, error) {
	if chosen := strings.TrimSpace(cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR"))); chosen != "" {
		command := splitCommand(chosen)
		if !installed(command[0]) {
			return Editor{}, lang.Error("the editor {command:q} is not installed. Set VISUAL or EDITOR to one that is, such as code or nano", command[0])
		}
		return Editor{command}, nil
	}
	choices := []string{"nano", "micro"}
	switch {
	case runtime.GOOS == "windows":
		choices = []string{"code", "notepad"}
	case runtime.GOOS == "darwin":
		choices = []string{"code", "nano"}
	case os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "" || os.Getenv("TERM_PROGRAM") == "vscode":
		choices = []string{"code", "nano", "micro", "gnome-text-editor", "gedit", "kate"}
	}
	if i := slices.IndexFunc(choices, installed); i >= 0 {
		return Editor{choices[i : i+1]}, nil
	}
	return Editor{}, lang.Error("no editor was found. Set EDITOR to yours, such as code, nano or vim")
}

func installed(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

// splitCommand takes a program's path with spaces in it, quoted or alone.
func splitCommand(text string) []string {
	if installed(text) {
		return []string{text}
	}
	if quote := text[:1]; quote == `"` || quote == "'" {
		program, rest, _ := strings.Cut(text[1:], quote)
		return append([]string{program}, strings.Fields(rest)...)
	}
	return strings.Fields(text)
}

// arguments says how the editor is told of a line, and whether it has a window of its own.
func (e Editor) arguments(file string, line int) (args []string, window bool) {
	name, n := strings.ToLower(filepath.Base(e.Command[0])), strconv.Itoa(line)
	switch strings.TrimSuffix(name, filepath.Ext(name)) {
	case "code", "code-insiders", "codium", "cursor":
		return []string{"--goto", file + ":" + n}, true
	case "subl", "zed":
		return []string{file + ":" + n}, true
	case "goland", "goland64", "idea", "idea64", "kate":
		return []string{"--line", n, file}, true
	case "notepad++":
		return []string{"-n" + n, file}, true
	case "gedit", "gvim", "mvim":
		return []string{"+" + n, file}, true
	case "notepad", "open", "gnome-text-editor":
		return []string{file}, true
	case "hx", "helix":
		return []string{file + ":" + n}, false
	case "vi", "vim", "nvim", "nano", "pico", "micro", "emacs", "emacsclient", "kak", "joe":
		return []string{"+" + n, file}, false
	}
	return []string{file}, false
}

// Edit opens the editor where the state's lesson needs work. An editor that
// runs in the terminal is run inside lend, and is waited for.
func Edit(w *workspace.Workspace, s State, lend func(run func())) error {
	file, line := place(w, s)
	editor, err := FindEditor()
	if err != nil {
		return lang.Error("{err:w}. Or open {file} yourself, at line {line}", err, file, line)
	}
	args, window := editor.arguments(file, line)
	cmd := exec.Command(editor.Command[0], slices.Concat(editor.Command[1:], args)...)
	if !window {
		cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
		lend(func() { err = cmd.Run() })
	} else if err = cmd.Start(); err == nil {
		go func() { _ = cmd.Wait() }()
	}
	if err != nil {
		return lang.Error("the editor {command} failed ({err:w}). Open {file} yourself, at line {line}", editor.Command[0], err, file, line)
	}
	return nil
}

// FileToEdit returns the file that the first failure names, or else that of
// its task. The path is from the workspace's root.
func (s State) FileToEdit() string {
	file, _, _ := s.landmarks()
	return filepath.FromSlash(file)
}

// landmarks returns a file, and either a line in it or texts that mark one.
func (s State) landmarks() (file string, line int, texts [][]byte) {
	l, task := s.Lesson, 1
	if s.Result != nil {
		if failure := verdict.FirstFailure(*s.Result); failure != nil && failure.Line > 0 && strings.HasPrefix(failure.File, l.Dir()) {
			return failure.File, failure.Line, nil
		} else if failure != nil {
			task = failure.Task
		}
	}
	mark := fmt.Appendf(nil, "%s%d)", course.TodoMark, task)
	for _, f := range l.Starter() {
		if before, _, found := bytes.Cut(f.Data, mark); found {
			texts = [][]byte{mark}
			// Students delete the mark, but keep the function that it was in.
			if start := bytes.LastIndex(before, []byte("\nfunc ")); start >= 0 {
				declaration, _, _ := bytes.Cut(before[start+1:], []byte("\n"))
				texts = append(texts, declaration)
			}
			return l.Dir() + "/" + f.Name, 1, texts
		}
	}
	return l.Dir() + "/" + l.WorkFile(), 1, nil
}

func place(w *workspace.Workspace, s State) (file string, line int) {
	file, line, texts := s.landmarks()
	file = filepath.Join(w.Root, file)
	data, _ := userfile.ReadBytes(file, source.MaxFileSize) // the editor will say what is wrong with it
	for _, text := range texts {
		if before, _, found := bytes.Cut(data, text); found {
			return file, bytes.Count(before, []byte("\n")) + 1
		}
	}
	return file, line
}
