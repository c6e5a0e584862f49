package intake

import (
	"errors"
	"path"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/workspace"
)

// Work holds a submission's raw files by lesson id.
type Work = map[string][]source.File

const maxNotes = 100

// Read returns the submission's lessons, and a note for each repair. An error
// names why this submission cannot be graded, and concerns no other. It is
// safe for concurrent use.
func (s *Submission) Read() (work Work, notes []marks.Note, err error) {
	s.class.reading.Lock()
	defer s.class.reading.Unlock()

	w := &walk{names: &s.class.names, catalog: s.class.catalog, limits: s.class.options.Limits, notes: slices.Clone(s.Notes)}
	items := nodes(s.Entries)
	for _, item := range items {
		if err := w.visit(item, "", 0); err != nil {
			return nil, w.notes, err
		}
	}
	if signatures := slices.Compact(w.signatures); len(signatures) == 1 {
		s.Signature = signatures[0]
	}
	p := &placement{catalog: s.class.catalog, assigned: s.class.options.Assigned}
	if len(items) == 1 && !items[0].isCode() {
		p.top = items[0].name + "/"
	}
	work, err = p.place(w.found)
	if notes = append(w.notes, p.notes...); len(notes) > maxNotes {
		notes = append(notes[:maxNotes:maxNotes], repair("and {number} more such notes", len(notes)-maxNotes))
	}
	switch {
	case err != nil:
		return nil, notes, err
	case len(w.unopened) > 0 && !p.isComplete(work):
		return nil, notes, w.unopened[0]
	case len(w.found) == 0:
		return nil, notes, w.noCode()
	case len(work) == 0:
		return nil, notes, lang.Error("none of its Go files belongs to a lesson; put each in its lesson's folder, such as 03-pairs")
	}
	if p.unplaced != "" && !p.isComplete(work) {
		notes = append(notes, marks.NewNote(marks.NoteUnplaced, "{file} was left out, and may be the code of a lesson that counts as not handed in", p.unplaced))
	}
	for _, err := range w.unopened {
		notes = append(notes, repair("{reason}", err))
	}
	return work, notes, nil
}

func repair(m lang.Message, values ...any) marks.Note {
	return marks.NewNote(marks.NoteRepair, m, values...)
}

// refusal is an error that no other file of the submission can make up for.
type refusal struct{ error }

func refuse(m lang.Message, values ...any) error { return refusal{lang.Error(m, values...)} }

func (l Limits) tooLarge() error {
	return refuse("it is over the limit of {size} MiB unpacked; hand in only the lessons' Go files", float64(l.Bytes)/(1<<20))
}

func (l Limits) tooMany() error {
	return refuse("it has more than the limit of {files} files; hand in only the lessons' Go files", l.Files)
}

// found is a Go file, and the folder in the submission that it was in.
type found struct {
	dir string
	source.File
}

// walk collects one submission's Go files, within the limits.
type walk struct {
	*catalog
	limits Limits
	names  *nameReader
	// packed counts archives, whose content is counted again in bytes.
	bytes, packed  int64
	files, folders int

	found    []found
	other    string // the first file that is not Go
	unopened []error
	notes    []marks.Note

	signatures []workspace.Signature
}

func (w *walk) noteOnce(m lang.Message) {
	if note := repair(m); m != "" && !slices.Contains(w.notes, note) {
		w.notes = append(w.notes, note)
	}
}

func (w *walk) noCode() error {
	if w.other == "" {
		return lang.Error("it holds no Go code")
	}
	return lang.Error("it holds no Go code, only files such as {file}", w.other)
}

func (w *walk) visit(n *node, dir string, depth int) error {
	where := path.Join(dir, n.name)
	w.noteOnce(n.repair)
	switch {
	case n.kind == escape:
		return refuse("the path {path} in {folder} leads out of its folder", n.name, dir)
	case n.isClutter() && dir != "":
		if n.name == "__MACOSX" || source.IsLitter(n.name) {
			w.noteOnce("left out files that a system or an editor made, such as __MACOSX or ._name")
		}
		return nil
	case n.kind == link:
		return refuse("{file} is a link or a special file, which is never followed; hand in the file itself", where)
	case n.kind == folder:
		return w.visitFolder(n, where, depth)
	}
	if w.files++; w.files > w.limits.Files {
		return w.limits.tooMany()
	}
	if n.isArchive() {
		return w.visitArchive(n, where, depth)
	}
	if w.bytes += n.size; w.bytes > w.limits.Bytes {
		return w.limits.tooLarge()
	}
	if n.name == workspace.SignatureFile {
		data, _ := n.Read(workspace.MostSignatureBytes) // what cannot be read names nobody
		w.signatures = append(w.signatures, workspace.ParseSignature(data))
		return nil
	}
	if w.isSavedAsText(n) {
		w.noteOnce(lang.With("read {file} as Go code", n.name))
		n = n.Renamed(strings.TrimSuffix(n.name, path.Ext(n.name)) + ".go.txt").(*node)
	}
	if !n.isCode() {
		if w.other == "" {
			w.other = n.name
		}
		return nil
	}
	data, err := n.Read(source.MaxFileSize + 1)
	if err != nil {
		return lang.Error("{file} cannot be read: {err:w}", where, explainUnpacking(err))
	}
	w.found = append(w.found, found{dir, source.File{Name: n.name, Data: data}})
	return nil
}

func (w *walk) visitFolder(n *node, where string, depth int) error {
	if w.folders++; w.folders > w.limits.Files {
		return w.limits.tooMany()
	}
	if len(where) > 4096 {
		return refuse("its folders are nested too deep")
	}
	children, err := n.list()
	if err != nil {
		return lang.Error("{file} cannot be read: {err:w}", where, err)
	}
	if n := w.studentsIn(children); n > 1 {
		return refuse("{file} is a platform's download, with the work of {students} students; give it to hanpan grade by itself", where, n)
	}
	has := func(name string) bool {
		return slices.ContainsFunc(children, func(n *node) bool { return n.name == name && n.kind == folder })
	}
	// A copy of the course's repository has the published solutions in it.
	isCourse := has("lessons") && has("solutions")
	if isCourse {
		w.noteOnce("left out solutions/ and whatever else stands beside lessons/")
	}
	for _, child := range children {
		if isCourse && child.name != "lessons" && child.kind != escape {
			continue
		}
		if err := w.visit(child, where, depth); err != nil {
			return err
		}
	}
	return nil
}

func (w *walk) visitArchive(n *node, where string, depth int) error {
	if depth == w.limits.Depth {
		return refuse("{file} is an archive nested more than {depth} deep", where, w.limits.Depth)
	}
	if w.packed += n.size; n.size > w.limits.Bytes || w.packed > 3*w.limits.Bytes {
		return w.limits.tooLarge()
	}
	root, err := unpack(n, w.limits, w.names)
	if _, refused := errors.AsType[refusal](err); refused {
		return err
	}
	if err != nil {
		w.unopened = append(w.unopened, lang.Error("{file} cannot be opened: {err:w}", where, err))
		return nil
	}
	w.packed += root.size // a tar is unpacked whole
	return w.visitFolder(root, where, depth+1)
}
