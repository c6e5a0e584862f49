package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// Diagnostic is one compile error.
type Diagnostic struct {
	// File is an index into the package's files, or -1.
	File, Line, Column int
	Message            string
	// Analyzer is the pass of go vet that found it, if one did.
	Analyzer string
}

const filePrefix = "hanpanfile"

func fileName(i int) string { return filePrefix + strconv.Itoa(i) + ".go" }

// FileIndex returns which of a package's files a name in a stack trace means, or -1.
func FileIndex(name string) int {
	_, rest, _ := strings.Cut(name, filePrefix)
	i, err := strconv.Atoi(strings.TrimSuffix(rest, ".go"))
	if err != nil {
		return -1
	}
	return i
}

func diagnose(ctx context.Context, cmd *exec.Cmd, files []source.File, limit time.Duration) ([]Diagnostic, error) {
	output, err := runTool(ctx, cmd, limit)
	switch {
	case err == nil:
		return nil, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, errOverLimit):
		return []Diagnostic{{File: -1, Message: err.Error()}}, nil
	}
	var problems []Diagnostic
	for line := range strings.Lines(output) {
		line = strings.TrimRight(line, "\r\n")
		if strings.HasPrefix(line, "\t") && problems != nil {
			problems[len(problems)-1].Message += "\n" + restoreNames(line, files)
		} else if d, ok := parseDiagnostic(line); ok && d.File < len(files) && d.Message != "too many errors" {
			d.Message = restoreNames(d.Message, files)
			problems = append(problems, d)
		}
	}
	// A library that will not open is the cache's fault, not the student's.
	if problems == nil || strings.Contains(problems[0].Message, "could not import") {
		return nil, lang.Error("the compiler failed: {err:w}\n{output}", err, strings.TrimSpace(output))
	}
	return problems, nil
}

func parseDiagnostic(line string) (d Diagnostic, ok bool) {
	_, rest, _ := strings.Cut(line, filePrefix)
	position, message, _ := strings.Cut(rest, ": ")
	// The column is not always there.
	n, _ := fmt.Sscanf(position, "%d.go:%d:%d", &d.File, &d.Line, &d.Column)
	d.Message = message
	return d, n >= 2 && d.File >= 0
}

// restoreNames gives files their own names again, where a message mentions them.
func restoreNames(message string, files []source.File) string {
	if !strings.Contains(message, filePrefix) {
		return message
	}
	for i, f := range files {
		for {
			before, after, found := strings.Cut(message, fileName(i))
			if !found || strings.Contains(f.Name, filePrefix) {
				break
			}
			message = before[:strings.LastIndexAny(before, " \t(")+1] + f.Name + after
		}
	}
	return message
}
