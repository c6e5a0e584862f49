package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

const root = "../../.."

func TestEveryPictureInTheDocsExistsAndCanBeRenewed(t *testing.T) {
	kept := picturesIn(filepath.Join(root, docsFolder))
	if _, err := choose(kept); err != nil {
		t.Error(err)
	}
	readmes, _ := filepath.Glob(filepath.Join(root, "*.md"))
	docs, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	link, links := regexp.MustCompile(`screenshots/([\w-]+)\.png`), 0
	for _, page := range slices.Concat(readmes, docs) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range link.FindAllStringSubmatch(string(text), -1) {
			if links++; !slices.Contains(kept, m[1]) {
				t.Errorf("%s links %s, which is missing", page, m[0])
			}
		}
	}
	if links == 0 {
		t.Error("no page links a picture")
	}
}
