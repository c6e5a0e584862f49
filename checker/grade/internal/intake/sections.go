package intake

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// sectionNames names each of several downloads by the last part of its path
// that tells it from the others. A lone one gets no name.
func sectionNames(paths []string) ([]string, error) {
	parts := make([][]string, len(paths))
	for i, p := range paths {
		if other := slices.IndexFunc(paths[:i], func(other string) bool { return IsInside(p, other) || IsInside(other, p) }); other >= 0 {
			return nil, fmt.Errorf("%s and %s overlap; give each download once", paths[other], p)
		}
		full, _ := filepath.Abs(p) // opening it will name any fault
		parts[i] = strings.Split(full, string(os.PathSeparator))
		slices.Reverse(parts[i])
		parts[i][0], _ = archiveStem(parts[i][0])
	}
	if len(paths) == 1 {
		return []string{""}, nil
	}
	for up := range len(slices.MinFunc(parts, func(a, b []string) int { return len(a) - len(b) })) {
		var names []string
		for _, p := range parts {
			names = append(names, p[up])
		}
		if len(slices.Compact(slices.Sorted(slices.Values(names)))) == len(names) {
			return names, nil
		}
	}
	return paths, nil
}

// addSection adds the submissions of one download. Those of a named one get its name before their labels.
func (c *Class) addSection(name string, root *node) error {
	before := len(c.Submissions)
	if err := c.divide(root); err != nil {
		return err
	}
	if len(c.Submissions) == before {
		return errors.New("it holds no submissions; expected a platform's download, or a folder or a zip for each student")
	}
	for _, s := range c.Submissions[before:] {
		s.Section, s.Label = cmp.Or(s.Section, name), strings.TrimPrefix(name+"/"+s.Label, "/")
	}
	return nil
}

// mostSections spares a class of zips the opening of each.
const mostSections = 64

// addSections takes the entries for a download each, if most are platforms' downloads.
func (c *Class) addSections(entries []*node) (found bool, err error) {
	candidates := slices.DeleteFunc(slices.Clone(entries), func(n *node) bool { return !mayBeSubmission(n) })
	if len(candidates) > mostSections {
		return false, nil
	}
	downloads, largest := map[*node]*node{}, 0
	for _, entry := range candidates {
		root, students := c.peek(entry), 0
		for _, level := range c.wrappers(root) {
			students = max(students, c.studentsIn(level.visible()))
		}
		if largest = max(largest, students); students > 0 {
			downloads[entry] = root
		}
	}
	if 2*len(downloads) <= len(candidates) || largest < 2 && len(downloads) < 2 {
		return false, nil
	}
	for _, entry := range candidates {
		if root := downloads[entry]; root != nil {
			name, _ := archiveStem(entry.name)
			if err := c.addSection(name, root); err != nil {
				return false, fmt.Errorf("%s: %w", entry.name, err)
			}
		}
	}
	c.addPlain(slices.DeleteFunc(entries, func(n *node) bool { return downloads[n] != nil }))
	return true, nil
}

// peek returns a zip as a folder. What cannot be opened stays as it is, and is reported when it is read.
func (c *Class) peek(entry *node) *node {
	var root *node
	if _, format := archiveStem(entry.name); entry.kind == regular && format == ".zip" && entry.path != "" {
		root, _ = c.openRoot(entry.path)
	} else if entry.isArchive() && entry.size <= c.options.Limits.Bytes {
		root, _ = unpack(entry, c.options.Limits, &c.names)
	}
	return cmp.Or(root, entry)
}
