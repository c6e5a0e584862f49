package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// dataFiles hold messages outside Go, as the values of some keys.
var dataFiles = []struct {
	pattern string
	keys    []string
}{
	{"checker/internal/hidden/*/mistakes.json", []string{"text"}},
	{"internal/app/demo/sessions.toml", []string{"title"}},
	{"internal/games/*/scenes.toml", []string{"title", "text"}},
	{"lessons/*/drills.toml", []string{"idea", "ask", "why"}},
}

func (j *job) extractData(found areas) error {
	for _, kind := range dataFiles {
		names, _ := fs.Glob(os.DirFS(j.root), kind.pattern) // the patterns are sound
		for _, name := range names {
			if !j.covers(path.Dir(name)) {
				continue
			}
			unmarshal := toml.Unmarshal
			if path.Ext(name) == ".json" {
				unmarshal = json.Unmarshal
			}
			var content any
			data, err := os.ReadFile(j.path(name))
			if err == nil {
				err = unmarshal(data, &content)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			found.of(path.Dir(name)).add(valuesOf(content, kind.keys)...)
		}
	}
	return nil
}

func valuesOf(content any, keys []string) (texts []string) {
	switch content := content.(type) {
	case []any:
		for _, item := range content {
			texts = append(texts, valuesOf(item, keys)...)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(content)) {
			if text, ok := content[key].(string); ok && slices.Contains(keys, key) {
				texts = append(texts, strings.TrimRight(text, "\n"))
			}
			texts = append(texts, valuesOf(content[key], keys)...)
		}
	}
	return texts
}
