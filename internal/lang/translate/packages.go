package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// listed is a package as go list gives it.
type listed struct {
	ImportPath, Dir, Export string
	GoFiles, IgnoredGoFiles []string
}

// typed is a package with the types of its expressions.
type typed struct {
	dir   string
	set   *token.FileSet
	files []*ast.File
	info  *types.Info
}

func (j *job) goList(args ...string) (packages []listed, err error) {
	cmd := exec.Command("go", append([]string{"list", "-e", "-json=ImportPath,Dir,Export,GoFiles,IgnoredGoFiles"}, args...)...)
	var complaint bytes.Buffer
	cmd.Dir, cmd.Stderr = j.root, &complaint
	out, err := cmd.Output()
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		var p listed
		err = decoder.Decode(&p)
		packages = append(packages, p)
	}
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &complaint)
	}
	return packages, nil
}

// packages returns those of the job that may hold messages. Lessons and solutions are students' code, and hold none.
func (j *job) packages() (all []typed, err error) {
	own, err := j.goList("./checker/...", "./internal/...", "./tui/...")
	if err != nil {
		return nil, err
	}
	own = slices.DeleteFunc(own, func(p listed) bool { return !j.covers(strings.TrimPrefix(p.ImportPath, "hanpan/")) })
	if len(own) == 0 {
		return nil, nil
	}
	args := []string{"-export", "-deps"}
	for _, p := range own {
		args = append(args, p.ImportPath)
	}
	compiled, err := j.goList(args...)
	if err != nil {
		return nil, err
	}
	exports, set := map[string]string{}, token.NewFileSet()
	for _, p := range compiled {
		exports[p.ImportPath] = p.Export
	}
	// Files for other systems and editions are read too, so some names clash, and errors are let be.
	config := types.Config{Error: func(error) {}, Importer: importer.ForCompiler(set, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })}
	for _, p := range own {
		if exports[p.ImportPath] == "" && len(p.GoFiles) > 0 {
			return nil, fmt.Errorf("%s does not compile", p.ImportPath)
		}
		t := typed{dir: strings.TrimPrefix(p.ImportPath, "hanpan/"), set: set, info: &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}}
		for _, name := range slices.Concat(p.GoFiles, p.IgnoredGoFiles) {
			if strings.HasSuffix(name, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(set, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
			t.files = append(t.files, file)
		}
		_, _ = config.Check(p.ImportPath, set, t.files, t.info)
		all = append(all, t)
	}
	return all, nil
}
