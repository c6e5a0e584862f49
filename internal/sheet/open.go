package sheet

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"hanpan/internal/userfile"
)

const mostBytes = 16 << 20

// Read reads a CSV file, as Parse does, or a workbook's one sheet. Its errors name the file.
func Read(path string, given *userfile.Encoding) (*Sheet, error) {
	return Open(path, given, func(s *Sheet) (*Sheet, error) { return s, nil })
}

// Open returns what understand makes of a CSV file, or of the one sheet of a workbook that it
// accepts. A path such as class.xlsx#Autumn names the sheet. Its errors name the file.
func Open[T any](path string, given *userfile.Encoding, understand func(*Sheet) (T, error)) (understood T, err error) {
	file, wanted := SplitPath(path)
	data, err := userfile.ReadBytes(file, mostBytes)
	if err != nil {
		return understood, fmt.Errorf("%s cannot be read: %w", path, err)
	}
	sheets, err := sheetsIn(data, given, wanted)
	if err != nil {
		return understood, fmt.Errorf("%s: %w", file, err)
	}
	var accepted, refused []string
	for _, s := range sheets {
		switch value, err := understand(s); {
		case err == nil:
			understood, accepted = value, append(accepted, s.Name)
		case len(sheets) == 1:
			return understood, fmt.Errorf("%s: %w", path, err)
		default:
			refused = append(refused, fmt.Sprintf("\n  %q: %v", s.Name, err))
		}
	}
	switch {
	case len(accepted) == 0:
		err = fmt.Errorf("%s: none of its sheets can be used:%s", path, strings.Join(refused, ""))
	case len(accepted) > 1:
		err = fmt.Errorf("%s: which of the sheets %s is meant? Give its name after the file's, as in %q", path, quoted(accepted), file+"#"+accepted[0])
	}
	return understood, err
}

// SplitPath takes the name of a sheet, if there is one, off a path such as class.xlsx#Autumn.
func SplitPath(path string) (file, sheet string) {
	if _, err := os.Stat(path); err == nil {
		return path, ""
	}
	for i := range len(path) {
		if path[i] != '#' {
			continue
		}
		if info, err := os.Stat(path[:i]); err == nil && !info.IsDir() {
			return path[:i], path[i+1:]
		}
	}
	return path, ""
}

// sheetsIn returns the sheets of a file that may be meant, and at least one.
func sheetsIn(data []byte, given *userfile.Encoding, wanted string) ([]*Sheet, error) {
	if isWorkbook(data) {
		if err := checkWorkbook(data); err != nil {
			return nil, err
		}
		return readWorkbook(data, wanted)
	}
	if wanted != "" {
		return nil, errors.New("this is not a workbook, and has no sheets; leave out the # and what follows it")
	}
	s, err := Parse(data, given)
	return []*Sheet{s}, err
}

func quoted(names []string) string {
	names = slices.Clone(names)
	for i, name := range names {
		names[i] = fmt.Sprintf("%q", name)
	}
	return strings.Join(names, ", ")
}
