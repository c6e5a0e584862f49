package term

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"text/template"

	"hanpan/checker/grade/internal/coursefile"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/sheet"
	"hanpan/internal/suggest"
	"hanpan/internal/userfile"
)

const (
	settingsVersion   = 1
	mostSettingsBytes = 8 << 20
)

// settings is the TOML file. settings.toml explains each key.
type settings struct {
	Version        int                 `toml:"version"`
	Title          string              `toml:"title"`
	DropLowest     int                 `toml:"drop_lowest"`
	NeverDrop      []string            `toml:"never_drop"`
	UngradedAsZero bool                `toml:"ungraded_as_zero"`
	BehindPercent  float64             `toml:"behind_percent"`
	OutOf          float64             `toml:"out_of"`
	Weights        map[string]float64  `toml:"weights"`
	Assignments    map[string][]string `toml:"assignments"`
	Numbers        map[string]id       `toml:"numbers"`
	Excused        []struct {
		Student     id       `toml:"student"`
		Assignments []string `toml:"assignments"`
		Reason      string   `toml:"reason"`
	} `toml:"excused"`
	Left []struct {
		Student id     `toml:"student"`
		Reason  string `toml:"reason"`
	} `toml:"left"`

	path string
}

// id may be written as a number.
type id string

func (i *id) UnmarshalText(text []byte) error {
	*i = id(strings.TrimSpace(string(text)))
	return nil
}

func (s *settings) errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %w", cmp.Or(s.path, "the settings"), fmt.Errorf(format, args...))
}

// readSettings returns the defaults for an empty path.
func readSettings(path string) (*settings, error) {
	s := &settings{Version: settingsVersion, BehindPercent: 60, path: path}
	if path == "" {
		return s, nil
	}
	data, err := userfile.ReadBytes(path, mostSettingsBytes)
	if errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("there is no file %s. To write one, give --write-settings %[1]s in place of --settings", path)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", path, err)
	}
	text := coursefile.Text(data)
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, fmt.Errorf("%s is empty. To see what it may hold: hanpan term DIR... --write-settings -", path)
	}
	err = coursefile.Decode(path, text, s, "hanpan term DIR... --write-settings -")
	if s.Version > settingsVersion {
		return nil, fmt.Errorf("%s has version %d, and this hanpan reads version %d; install a newer hanpan", path, s.Version, settingsVersion)
	}
	if err != nil {
		return nil, err
	}
	return s, s.check()
}

func (s *settings) check() error {
	within := func(value, most float64) bool { return value >= 0 && value <= most }
	switch {
	case s.Version != settingsVersion:
		return s.errorf("version is %d, and must be %d", s.Version, settingsVersion)
	case s.DropLowest < 0:
		return s.errorf("drop_lowest is %d, and must be 0 or more", s.DropLowest)
	case !within(s.BehindPercent, 100):
		return s.errorf("behind_percent is %g, and must be from 0 to 100", s.BehindPercent)
	case !within(s.OutOf, 1e6):
		return s.errorf("out_of is %g, and must be from 0 to a million", s.OutOf)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Weights)) {
		if !within(s.Weights[name], 1e6) {
			return s.errorf("the weight of %q is %g, and must be from 0 to a million", name, s.Weights[name])
		}
	}
	for _, key := range slices.Sorted(maps.Keys(s.Numbers)) {
		if number := strings.TrimSpace(string(s.Numbers[key])); key == "" || number == "" || number == "NUMBER" {
			return s.errorf("under [numbers], %q needs the student's own number after the =", key)
		}
	}
	return nil
}

// applySettings gives the assignments their weights, and the students their excuses.
func (t *term) applySettings() error {
	s := t.settings
	weighted := map[*assignment]bool{}
	for _, name := range slices.Sorted(maps.Keys(s.Weights)) {
		a, err := t.assignmentCalled(name)
		if err != nil {
			return err
		}
		if weighted[a] {
			return s.errorf("%s has two weights; keep one", a.name)
		}
		a.weight, weighted[a] = s.Weights[name], true
	}
	for _, a := range t.assignments {
		if len(weighted) > 0 && !weighted[a] {
			t.raise(fmt.Sprintf("%s has no weight, so it is worth its %s points. Add it under [weights] in the settings.", a.name, marks.Number(a.weight)))
		}
	}
	for _, name := range s.NeverDrop {
		a, err := t.assignmentCalled(name)
		if err != nil {
			return err
		}
		a.neverDrop = true
	}
	if s.DropLowest >= len(t.assignments) {
		return s.errorf("drop_lowest is %d, which would leave nothing of %d assignments; lower it", s.DropLowest, len(t.assignments))
	}
	for _, left := range s.Left {
		p, err := t.personCalled(string(left.Student))
		if err != nil {
			return err
		}
		p.left = &left.Reason
	}
	for _, excuse := range s.Excused {
		p, err := t.personCalled(string(excuse.Student))
		if err != nil {
			return err
		}
		if len(excuse.Assignments) == 0 {
			return s.errorf("%q is excused from nothing; add a line such as: assignments = [%q]", excuse.Student, t.assignments[0].name)
		}
		for _, name := range excuse.Assignments {
			a, err := t.assignmentCalled(name)
			if err != nil {
				return err
			}
			p.excuse(a, excuse.Reason)
		}
	}
	return nil
}

// personCalled finds a student by their number, and else by a record or any lasting id. A name will not do.
func (t *term) personCalled(wanted string) (*person, error) {
	same := sheet.Is(sheet.Fold(wanted))
	for _, is := range []func(*record) bool{
		func(r *record) bool { return same(r.person.id()) },
		func(r *record) bool {
			return r.folder != nil && same(r.handle()) || slices.ContainsFunc(r.lastingIDs(), same)
		},
	} {
		found := slices.DeleteFunc(slices.Clone(t.people), func(p *person) bool { return !slices.ContainsFunc(p.records, is) })
		if len(found) > 1 {
			return nil, t.settings.errorf("%q may be %s or %s; settle that under [numbers] first", wanted, found[0].label(), found[1].label())
		}
		if len(found) == 1 {
			return found[0], nil
		}
	}
	return nil, t.settings.errorf("nobody in these folders has the number or id %q. The nearest is %s", wanted, suggest.Nearest(wanted, labels(t.people)))
}

//go:embed settings.toml
var settingsTemplate string

// NewSettings returns a commented settings file for the options' folders, with which the totals are as they are without one.
func NewSettings(o Options) ([]byte, error) {
	o.Settings = ""
	t, err := load(o)
	if err != nil {
		return nil, err
	}
	type line struct {
		Name    string
		Weight  float64
		Folders []string
	}
	var lines []line
	for _, a := range t.assignments {
		lines = append(lines, line{a.name, a.weight, a.folderNames()})
	}
	var text bytes.Buffer
	err = template.Must(template.New("").Funcs(template.FuncMap{"number": marks.Number}).Parse(settingsTemplate)).Execute(&text, lines)
	return text.Bytes(), err
}
