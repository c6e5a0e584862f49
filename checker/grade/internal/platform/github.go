package platform

import (
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// GitHub has a repository for each student, and can run a workflow on it.
var GitHub = &Platform{
	Name:       "repositories",
	Split:      readRepositories,
	LooseNames: true,
	Roster:     Roster{OtherIDs: longerUsers},
	Workflow:   githubWorkflow,
}

// readRepositories takes folders named <course>-<assignment>-<user>. Any part
// may hold hyphens, so the user is whatever follows the part that all share.
func readRepositories(d Download) (taken []*Submission, rest []Entry, err error) {
	byFirstWord := map[string][]Entry{}
	var clones []Entry
	for _, entry := range d.Entries {
		if word, _, ok := strings.Cut(entry.Name(), "-"); ok && entry.IsFolder() {
			if byFirstWord[word] = append(byFirstWord[word], entry); len(byFirstWord[word]) > len(clones) {
				clones = byFirstWord[word]
			}
		}
	}
	if len(clones) < 2 || 2*len(clones) < len(d.Entries) {
		return nil, d.Entries, nil
	}
	var names []string
	for _, clone := range clones {
		names = append(names, clone.Name())
	}
	prefix := sharedPrefix(names, "-")
	if strings.Count(prefix, "-") < 2 && !clones[0].Has(".git") {
		return nil, d.Entries, nil
	}
	for _, entry := range d.Entries {
		user, ok := strings.CutPrefix(entry.Name(), prefix)
		if !ok || user == "" || !entry.IsFolder() {
			rest = append(rest, entry)
			continue
		}
		person := Person{ID: user, Name: user, Aliases: []string{entry.Name()}}
		taken = append(taken, &Submission{Label: entry.Name(), People: []Person{person}, Entries: []Entry{entry}})
	}
	return taken, rest, nil
}

// longerUsers finds mina-seo in cs1-hw1-mina-seo, where the part that all share may have taken mina.
func longerUsers(p Person) (users []string) {
	for _, rest := range p.Aliases {
		for len(rest) > len(p.ID) {
			_, rest, _ = strings.Cut(rest, "-")
			users = append(users, rest)
		}
	}
	return users
}

// mostShards is the most jobs that GitHub allows in a matrix.
const mostShards = 256

// githubWorkflow returns a workflow: one that checks a student's repository at every
// push or, with Shards, one that grades a class.
func githubWorkflow(o WorkflowOptions) (file File, notes []string, err error) {
	repository, ref, _ := strings.Cut(o.Repository, "@")
	switch {
	case o.Repository == "":
		repository = "${{ vars.HANPAN_REPOSITORY }}"
		notes = append(notes, "Set the Actions variable HANPAN_REPOSITORY to the OWNER/NAME of a public repository that holds Hanpan, or export again with --repository.")
	case !regexp.MustCompile(`^[\w-]+/[\w.-]+(@[\w./-]+)?$`).MatchString(o.Repository):
		return File{}, nil, fmt.Errorf("--repository is %q; write it as OWNER/NAME or OWNER/NAME@TAG", o.Repository)
	}
	replacements := []string{"@REPOSITORY@", repository, "@REF@", ref, "@INSTALL@", strings.TrimRight(string(fill("install.yml")), "\n")}
	write := studentWorkflow
	if o.Shards != 0 {
		write = classWorkflow
	}
	workflow, more, err := write(o, replacements)
	if err != nil {
		return File{}, nil, err
	}
	return File{Name: "hanpan.yml", Data: workflow}, append(notes, more), nil
}

func studentWorkflow(o WorkflowOptions, replacements []string) (workflow []byte, note string, err error) {
	const indent = "\n            "
	block := strings.ReplaceAll(strings.TrimSpace(strings.ReplaceAll(string(o.Settings), "\n\n", "\n")), "\n", indent)
	note = "Commit it to each student's repository, or to their template. Students can read it, so it holds no seed and no private cases."
	unpack := ""
	if o.Pack != nil {
		unpack = "echo " + base64.StdEncoding.EncodeToString(o.Pack) + " | base64 --decode > " + WorkflowPack + "\n          "
	}
	// GitHub refuses a longer script.
	if len(unpack) > 20_000 {
		return nil, "", errors.New("the lessons' folders are too large for a workflow; export fewer of them, or with fewer examples")
	}
	return fill("student.yml", append(replacements, "@UNPACK@", unpack, "@COURSE@", block)...), note, nil
}

func classWorkflow(o WorkflowOptions, replacements []string) (workflow []byte, note string, err error) {
	if o.Shards < 1 || o.Shards > mostShards {
		return nil, "", fmt.Errorf("--shards is %d, and must be from 1 to %d", o.Shards, mostShards)
	}
	if o.SettingsGiven {
		return nil, "", errors.New("with --shards, the workflow reads course.toml from its repository; leave out --course and --lessons")
	}
	shards := make([]string, o.Shards)
	for i := range shards {
		shards[i] = strconv.Itoa(i + 1)
	}
	note = "Commit it to a private repository with submissions.zip and course.toml, and start it from the Actions tab."
	return fill("class.yml", append(replacements, "@SHARDS@", strings.Join(shards, ", "), "@COUNT@", strconv.Itoa(o.Shards))...), note, nil
}
