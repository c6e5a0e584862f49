package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"hanpan/internal/lang/catalog"
)

const catalogDir = "internal/lang/catalog/"

// updateCatalog gives each area's file its messages in the order of the source, and checks the translations.
func (j *job) updateCatalog(found areas) error {
	catalogs := catalog.Catalogs{FS: os.DirFS(j.path(catalogDir))}
	names, _ := fs.Glob(catalogs, j.tag+"/*.toml") // a bad tag has no files
	files, known := map[string]map[string]catalog.Translation{}, map[string]catalog.Translation{}
	for _, name := range names {
		file, err := catalogs.Read(name)
		if err != nil {
			return err
		}
		area := strings.TrimSuffix(path.Base(name), ".toml")
		if files[area] = file; found[area] == nil && len(j.paths) == 0 {
			found.of(area)
		}
		for english, translation := range file {
			if translation[catalog.Other] != "" {
				known[english] = translation
			}
		}
	}
	for _, area := range slices.Sorted(maps.Keys(found)) {
		name := catalogDir + j.tag + "/" + area + ".toml"
		var content strings.Builder
		missing := 0
		for _, english := range found[area].messages {
			translation := files[area][english]
			if translation[catalog.Other] == "" {
				translation = known[english]
			}
			if translation == nil {
				missing++
			}
			for _, other := range slices.Sorted(maps.Keys(files)) {
				if theirs := files[other][english]; theirs[catalog.Other] != "" && !maps.Equal(theirs, translation) {
					j.problem("%s: %q is %q here, but %q in %s. Make them alike, or tell the English apart with a {#note}", name, english, translation[catalog.Other], theirs[catalog.Other], other)
				}
			}
			j.checkTranslation(name, english, translation)
			content.WriteString(entry(english, translation))
		}
		// What was translated from an English that has gone is left for a person to move or delete.
		for _, english := range slices.Sorted(maps.Keys(files[area])) {
			if old := files[area][english]; old[catalog.Other] != "" && !slices.Contains(found[area].messages, english) {
				j.problem("%s: %.70q is stale, as the source no longer has it. Delete it", name, english)
				content.WriteString(entry(english, old))
			}
		}
		if j.partial {
			continue
		}
		if missing > 0 {
			j.problem("%s: %d messages have no translation", name, missing)
		}
		if err := j.save(name, content.String()); err != nil {
			return err
		}
	}
	return nil
}

func entry(english string, t catalog.Translation) string {
	if len(t) <= 1 {
		return quote(english) + " = " + quote(t[catalog.Other]) + "\n"
	}
	var forms []string
	for _, form := range slices.Sorted(maps.Keys(t)) {
		forms = append(forms, form+" = "+quote(t[form]))
	}
	return quote(english) + " = { " + strings.Join(forms, ", ") + " }\n"
}

// quote keeps an entry on one line. A string of JSON is one of TOML too.
func quote(text string) string {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return strings.TrimSpace(b.String())
}
