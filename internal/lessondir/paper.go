package lessondir

import (
	"bytes"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"hanpan/internal/course"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

const (
	paperFile    = "paper.toml"
	paperVersion = 1
	// ruleMark starts the comment after a constant that is dealt. Its values follow.
	ruleMark = "// rule:"
	// mostValues bounds one rule.
	mostValues = 10_000
)

// Paper is what makes a lesson an exam paper.
type Paper struct {
	Rules  []Rule
	secret string
}

// Rule is a constant of the solution whose value is dealt. Values are as Go writes them.
type Rule struct {
	Name, Written string
	Values        []string
}

// Variant holds the value of each rule.
type Variant map[string]string

func newPaperFile() []byte {
	return fmt.Appendf(nil, "# The secret decides who is dealt which paper. Keep it from students.\nversion = %d\nsecret = %q\n", paperVersion, rand.Text())
}

// readPaper returns nil for a lesson that is no paper.
func (d *Dir) readPaper() (*Paper, error) {
	rules, err := rulesIn(d.Files)
	data := d.file(paperFile)
	switch {
	case err != nil || rules == nil && data == nil:
		return nil, err
	case rules == nil:
		return nil, fmt.Errorf("%s makes this an exam paper, but the solution has no rule such as: const limit = 21 %s 22..30", paperFile, ruleMark)
	case data == nil:
		return nil, fmt.Errorf("the solution has rules to deal, and so needs a secret. Save this as %s:\n\n%s", paperFile, newPaperFile())
	}
	var settings struct {
		Version int    `toml:"version"`
		Secret  string `toml:"secret"`
	}
	err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&settings)
	switch {
	case settings.Version > paperVersion:
		return nil, fmt.Errorf("%s has version %d, and this hanpan reads version %d; install a newer hanpan", paperFile, settings.Version, paperVersion)
	case err != nil:
		return nil, course.DescribeTOML(paperFile, err)
	case settings.Secret == "":
		return nil, fmt.Errorf("%s has no secret. It should read like this:\n\n%s", paperFile, newPaperFile())
	}
	return &Paper{Rules: rules, secret: settings.Secret}, nil
}

// ruleSpecs returns the constants of a file that are marked as rules.
func ruleSpecs(f *syntax.File) (specs []*ast.ValueSpec) {
	for _, d := range syntax.Decls(f) {
		if group, ok := d.Node.(*ast.GenDecl); ok && group.Tok == token.CONST {
			for _, spec := range group.Specs {
				if spec := spec.(*ast.ValueSpec); spec.Comment != nil && strings.HasPrefix(spec.Comment.List[0].Text, ruleMark) && len(spec.Names) == 1 && len(spec.Values) == 1 {
					specs = append(specs, spec)
				}
			}
		}
	}
	return specs
}

func rulesIn(files []source.File) (rules []Rule, err error) {
	for _, f := range syntax.Parse(slices.DeleteFunc(slices.Clone(files), func(f source.File) bool { return !isSolution(f.Name) })...) {
		if f.Err != nil {
			return nil, f.Err
		}
		specs := ruleSpecs(f)
		for _, group := range f.Tree.Comments {
			for _, comment := range group.List {
				values, isRule := strings.CutPrefix(comment.Text, ruleMark)
				if !isRule {
					continue
				}
				i := slices.IndexFunc(specs, func(spec *ast.ValueSpec) bool { return spec.Comment.List[0] == comment })
				if i < 0 || specs[i].Names[0].IsExported() {
					return nil, fmt.Errorf("%s:%d: a rule stands after one constant whose name starts in lower case, as in: const limit = 21 %s 22..30", f.Name, f.Line(comment.Pos()), ruleMark)
				}
				rule := Rule{Name: specs[i].Names[0].Name, Written: f.Text(specs[i].Values[0])}
				if rule.Values, err = valuesOf(values); err != nil {
					return nil, fmt.Errorf("%s:%d: %w", f.Name, f.Line(comment.Pos()), err)
				}
				rules = append(rules, rule)
			}
		}
	}
	return rules, nil
}

var valuePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*(?:(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})|(-?\d{1,9}(?:\.\d+)?|true|false|"[^"\\]*"))\s*(?:,|$)`)
})

func valuesOf(list string) (values []string, err error) {
	for list != "" && len(values) <= mostValues {
		item := valuePattern().FindStringSubmatch(list)
		if item == nil {
			return nil, fmt.Errorf(`%q is not a rule's value. Write numbers, ranges or strings with commas between, as in 2..9, 12 or "red", "blue"`, strings.TrimSpace(list))
		}
		if list = list[len(item[0]):]; item[3] != "" {
			values = append(values, item[3])
			continue
		}
		first, _ := strconv.Atoi(item[1]) // both are short runs of digits
		last, _ := strconv.Atoi(item[2])
		for n := first; n <= min(last, first+mostValues); n++ {
			values = append(values, strconv.Itoa(n))
		}
	}
	if len(values) < 2 || len(values) > mostValues || len(slices.Compact(slices.Sorted(slices.Values(values)))) < len(values) {
		return nil, fmt.Errorf("a rule needs from 2 to %d values, each given once", mostValues)
	}
	return values, nil
}

// mostVariants is where counting stops.
const mostVariants = 1_000_000_000

// Count returns how many variants there are, up to a billion.
func (p *Paper) Count() int {
	count := int64(1)
	for _, rule := range p.Rules {
		count = min(count*int64(len(rule.Values)), mostVariants)
	}
	return int(count)
}

// Pick returns the variant that has, of each rule's n values, the one at choose(n).
func (p *Paper) Pick(choose func(n int) int) Variant {
	v := Variant{}
	for _, rule := range p.Rules {
		v[rule.Name] = rule.Values[choose(len(rule.Values))]
	}
	return v
}

// String lists the values by the rules' names.
func (v Variant) String() string {
	var values []string
	for name, value := range v {
		values = append(values, name+" = "+value)
	}
	slices.Sort(values)
	return strings.Join(values, ", ")
}

// sum is a digest of words that only the secret's holder can make.
func (p *Paper) sum(words ...string) []byte {
	mac := hmac.New(sha256.New, []byte(p.secret))
	fmt.Fprintf(mac, "%q", words)
	return mac.Sum(nil)
}

// Code names a variant without telling its values.
func (p *Paper) Code(v Variant) string { return fmt.Sprintf("%x", p.sum("code", v.String())[:5]) }
