package export

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// mostShards is the most jobs that GitHub allows in a matrix.
const mostShards = 256

// GitHub returns a workflow: one that checks a student's repository at every
// push or, with Shards, one that grades a class.
func GitHub(o Options) (*Bundle, error) {
	repository, ref, _ := strings.Cut(o.Repository, "@")
	var notes []string
	switch {
	case o.Repository == "":
		repository = "${{ vars.HANPAN_REPOSITORY }}"
		notes = append(notes, "Set the Actions variable HANPAN_REPOSITORY to the OWNER/NAME of a public repository that holds Hanpan, or export again with --repository.")
	case !regexp.MustCompile(`^[\w-]+/[\w.-]+(@[\w./-]+)?$`).MatchString(o.Repository):
		return nil, fmt.Errorf("--repository is %q; write it as OWNER/NAME or OWNER/NAME@TAG", o.Repository)
	}
	replacements := []string{"@REPOSITORY@", repository, "@REF@", ref, "@INSTALL@", strings.TrimRight(string(fill("install.yml")), "\n")}
	write := studentWorkflow
	if o.Shards != 0 {
		write = classWorkflow
	}
	workflow, more, err := write(o, replacements)
	if err != nil {
		return nil, err
	}
	return &Bundle{Files: []File{{"hanpan.yml", workflow}}, Notes: append(notes, more)}, nil
}

func studentWorkflow(o Options, replacements []string) (workflow []byte, note string, err error) {
	a, err := loadAssignment(o)
	if err != nil {
		return nil, "", err
	}
	settings, err := a.public()
	const indent = "\n            "
	block := strings.ReplaceAll(strings.TrimSpace(strings.ReplaceAll(string(settings), "\n\n", "\n")), "\n", indent)
	note = "Commit it to each student's repository, or to their template. Students can read it, so it holds no seed and no private cases."
	return fill("student.yml", append(replacements, "@COURSE@", block)...), note, err
}

func classWorkflow(o Options, replacements []string) (workflow []byte, note string, err error) {
	if o.Shards < 1 || o.Shards > mostShards {
		return nil, "", fmt.Errorf("--shards is %d, and must be from 1 to %d", o.Shards, mostShards)
	}
	if o.Course != "" || len(o.Lessons) > 0 {
		return nil, "", errors.New("with --shards, the workflow reads course.toml from its repository; leave out --course and --lessons")
	}
	shards := make([]string, o.Shards)
	for i := range shards {
		shards[i] = strconv.Itoa(i + 1)
	}
	note = "Commit it to a private repository with submissions.zip and course.toml, and start it from the Actions tab."
	return fill("class.yml", append(replacements, "@SHARDS@", strings.Join(shards, ", "), "@COUNT@", strconv.Itoa(o.Shards))...), note, nil
}
