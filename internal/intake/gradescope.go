package intake

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"
)

const gradescopeMetadata = "submission_metadata.yml"

// TimeUnread ends the note on a time that was given, but not understood.
const TimeUnread = "cannot be read, so the work counts as on time"

type gradescopeRecord struct {
	Submitters []struct {
		Name  string `yaml:":name"`
		SID   string `yaml:":sid"`
		Email string `yaml:":email"`
	} `yaml:":submitters"`
	// CreatedAt is a node so that a time in some other form costs only that time.
	CreatedAt yaml.Node `yaml:":created_at"`
}

func readGradescope(entries []*node, options Options) (taken []*Submission, rest []*node, err error) {
	i := slices.IndexFunc(entries, func(n *node) bool { return n.name == gradescopeMetadata && n.kind == regular })
	if i < 0 {
		return nil, entries, nil
	}
	var records map[string]gradescopeRecord
	data, err := entries[i].read(256 << 20)
	if err == nil {
		err = yaml.Unmarshal(data, &records)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s says whose work is whose, and cannot be read; export it again: %w", gradescopeMetadata, err)
	}
	byLabel := map[string]*Submission{}
	for label, record := range records {
		byLabel[label] = record.submission(label, options.Zone)
		taken = append(taken, byLabel[label])
	}
	for _, entry := range slices.Delete(slices.Clone(entries), i, i+1) {
		if s := byLabel[entry.name]; s != nil {
			s.items = append(s.items, entry)
		} else {
			rest = append(rest, entry)
		}
	}
	return taken, rest, nil
}

func (r gradescopeRecord) submission(label string, zone *time.Location) *Submission {
	s := &Submission{Label: label}
	for _, who := range r.Submitters {
		name := norm.NFC.String(who.Name)
		person := Person{ID: cmp.Or(strings.TrimSpace(who.SID), who.Email, name, label), Name: name}
		if who.Email != "" && who.Email != person.ID {
			person.Aliases = []string{who.Email}
		}
		s.People = append(s.People, person)
	}
	if len(s.People) == 0 {
		s.People = []Person{{ID: label, Name: label}}
		s.notes = append(s.notes, gradescopeMetadata+" names nobody for this submission")
	}
	for _, layout := range []string{"2006-01-02 15:04:05 Z07:00", "2006-01-02 15:04:05 Z0700", "2006-01-02 15:04:05Z07:00", time.RFC3339, time.DateTime} {
		if when, err := time.ParseInLocation(layout, r.CreatedAt.Value, zone); err == nil {
			s.Submitted = when.Truncate(time.Second).In(zone)
			return s
		}
	}
	if r.CreatedAt.Value != "" || len(r.CreatedAt.Content) > 0 {
		s.notes = append(s.notes, fmt.Sprintf("the time on line %d of %s %s", r.CreatedAt.Line, gradescopeMetadata, TimeUnread))
	}
	return s
}
