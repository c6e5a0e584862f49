package lessondir

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"hanpan/internal/atomicfile"
	"hanpan/internal/userfile"
)

// DealFile records, in a paper's folder, who was dealt which variant.
const DealFile = "deal.json"

const dealVersion = 1

// Deal is the content of a DealFile.
type Deal struct {
	Version int `json:"version"`
	// Secret is a digest of the secret that dealt it.
	Secret string `json:"secret_digest"`
	Copies []Copy `json:"students"`
}

// Copy is one student's paper.
type Copy struct {
	// IDs are the student's on the roster, the main one first.
	IDs   []string `json:"ids"`
	Name  string   `json:"name,omitempty"`
	Rules Variant  `json:"rules"`
}

// Who names the student for an instructor.
func (c Copy) Who() string {
	if c.Name == "" || c.Name == c.IDs[0] {
		return c.IDs[0]
	}
	return c.Name + " (" + c.IDs[0] + ")"
}

// ReadDeal returns a paper's deal, which has no copies if it has not been dealt.
func (d *Dir) ReadDeal() (*Deal, error) {
	path, secret := filepath.Join(d.Path, DealFile), fmt.Sprintf("%x", d.Paper.sum("deal")[:8])
	data, err := userfile.Read(path, 16<<20)
	if errors.Is(err, fs.ErrNotExist) {
		return &Deal{Version: dealVersion, Secret: secret}, nil
	}
	var deal Deal
	if err == nil {
		err = json.Unmarshal(data, &deal)
	}
	const afresh = "If no student has the paper yet, move it away, and the paper is dealt afresh"
	switch {
	case deal.Version > dealVersion:
		return nil, fmt.Errorf("%s has version %d, and this hanpan reads version %d; install a newer hanpan", path, deal.Version, dealVersion)
	case err != nil || deal.Version < 1 || slices.ContainsFunc(deal.Copies, func(c Copy) bool { return len(c.IDs) == 0 }):
		return nil, fmt.Errorf("%s is damaged. Put back a copy, or move it away and pack again: the same secret, rules and rosters give the same deal", path)
	case deal.Secret != secret:
		return nil, fmt.Errorf("%s was dealt by another secret than that in %s. Put that secret back. %s", path, paperFile, afresh)
	}
	for _, c := range deal.Copies {
		if len(c.Rules) != len(d.Paper.Rules) || slices.ContainsFunc(d.Paper.Rules, func(r Rule) bool { return !slices.Contains(r.Values, c.Rules[r.Name]) }) {
			return nil, fmt.Errorf("%s gives %s rules that the solution does not offer (%s). Put the rules back as they were. %s", path, c.Who(), c.Rules, afresh)
		}
	}
	return &deal, nil
}

// Draw gives each copy that has no rules a variant that no other has. Which one
// depends on the secret and the student's id, and not on the roster's order.
func (p *Paper) Draw(copies []Copy) error {
	taken := map[string]bool{}
	var waiting []*Copy
	for i, c := range copies {
		if c.Rules == nil {
			waiting = append(waiting, &copies[i])
		} else {
			taken[c.Rules.String()] = true
		}
	}
	if len(taken)+len(waiting) > p.Count() {
		return fmt.Errorf("the paper has %d variants, which is too few for %d students. Give its rules more values", p.Count(), len(copies))
	}
	slices.SortFunc(waiting, func(a, b *Copy) int { return strings.Compare(a.IDs[0], b.IDs[0]) })
	for _, c := range waiting {
		source := rand.NewChaCha8([32]byte(p.sum("student", c.IDs[0])))
		for c.Rules == nil || taken[c.Rules.String()] {
			c.Rules = p.Pick(func(n int) int { return int(source.Uint64() % uint64(n)) })
		}
		taken[c.Rules.String()] = true
	}
	return nil
}

// WriteDeal records a deal in the paper's folder.
func (d *Dir) WriteDeal(deal *Deal) error {
	data, _ := json.MarshalIndent(deal, "", "\t") // it holds only plain values
	return atomicfile.Write(filepath.Join(d.Path, DealFile), append(data, '\n'))
}
