package toolchain

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Vet returns go vet's findings in p, whose imports must have been compiled.
// They are only advice, so if vet cannot run there are none.
func (b *Build) Vet(ctx context.Context, p Package) []Diagnostic {
	dir := b.newName()
	names, err := writeFiles(dir, p.Files)
	if err != nil {
		return nil
	}
	cmd := b.g.Command("vet", "-json", ".")
	if b.g.Direct {
		// This is the file that go vet writes for its tool.
		config := struct {
			ID, ImportPath, Compiler, GoVersion, VetxOutput string
			GoFiles                                         []string
			ImportMap, PackageFile                          map[string]string
		}{p.Path, p.Path, "gc", Language, "facts", names, map[string]string{"unsafe": "unsafe"}, b.allArchives()}
		for path := range config.PackageFile {
			config.ImportMap[path] = path
		}
		data, _ := json.Marshal(config) // it holds only strings
		if os.WriteFile(filepath.Join(dir, "vet.cfg"), data, 0o600) != nil {
			return nil
		}
		cmd = b.tool("vet", dir, []string{"-json", "vet.cfg"})
	}
	cmd.Dir = dir
	output, _ := runTool(ctx, cmd, toolCPU)

	var byPackage map[string]map[string][]struct{ Posn, Message string }
	_ = json.NewDecoder(strings.NewReader(output[max(0, strings.IndexByte(output, '{')):])).Decode(&byPackage)
	var found []Diagnostic
	for _, byAnalyzer := range byPackage {
		for analyzer, findings := range byAnalyzer {
			for _, f := range findings {
				if d, ok := parseDiagnostic(f.Posn + ": " + restoreNames(f.Message, p.Files)); ok && d.File < len(p.Files) {
					d.Analyzer = analyzer
					found = append(found, d)
				}
			}
		}
	}
	slices.SortFunc(found, func(a, b Diagnostic) int { return (a.File-b.File)<<20 + a.Line - b.Line })
	return found
}
