package lessondir

import (
	"bytes"
	"errors"
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"strings"
	"sync"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// signatureFormat opens each file of a dealt paper, so that it tells whose paper it was written on.
const signatureFormat = "// Paper %s. Leave this line as it is.\n\n"

var signaturePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`// Paper ([0-9a-f]{10})\.`) })

func (d *Dir) signed(files []source.File, v Variant) []source.File {
	for i, f := range files {
		if v != nil && course.IsCode(f.Name) {
			files[i].Data = append(fmt.Appendf(nil, signatureFormat, d.Paper.Code(v)), f.Data...)
		}
	}
	return files
}

// CodesIn returns the codes of the papers that files say they were written on.
func CodesIn(files []source.File) (codes []string) {
	for _, f := range files {
		for _, match := range signaturePattern().FindAllSubmatch(f.Data, 10) {
			codes = append(codes, string(match[1]))
		}
	}
	return codes
}

var holePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{([^{}\n]*)\}`) })

// fill returns a paper's files with a variant's values: in the rules' own
// declarations, for their names in the calls and tests, and in each ${hole}.
func (p *Paper) fill(files []source.File, v Variant) (filled []source.File, err error) {
	values, scope := Variant{}, types.NewPackage("", "rules")
	for _, rule := range p.Rules {
		if values[rule.Name] = rule.Written; v != nil {
			values[rule.Name] = v[rule.Name]
		}
		value, err := types.Eval(token.NewFileSet(), nil, token.NoPos, values[rule.Name])
		if err != nil || value.Value == nil {
			return nil, fmt.Errorf("the rule %s must be written as a plain number or string, not as %s", rule.Name, values[rule.Name])
		}
		scope.Scope().Insert(types.NewConst(token.NoPos, scope, rule.Name, value.Type, value.Value))
	}
	for _, f := range files {
		if isSolution(f.Name) {
			f = withRules(f, values)
		} else if path.Ext(f.Name) == ".go" && path.Dir(f.Name) == "." {
			f = syntax.WithValues(f, values)
		}
		if f, err = fillHoles(f, scope); err != nil {
			return nil, err
		}
		filled = append(filled, f)
	}
	return filled, nil
}

func withRules(file source.File, v Variant) source.File {
	f := syntax.Parse(file)[0]
	var edits []syntax.Edit
	for _, spec := range ruleSpecs(f) {
		// The other values are no student's business, should the constant be given.
		edits = append(edits, syntax.Replace(spec.Values[0], v[spec.Names[0].Name]), syntax.Replace(spec.Comment.List[0], ""))
	}
	return f.Apply(edits...)
}

func fillHoles(f source.File, scope *types.Package) (source.File, error) {
	var data []byte
	done := 0
	for _, at := range holePattern().FindAllSubmatchIndex(f.Data, -1) {
		expression, particle := cutParticle(string(f.Data[at[2]:at[3]]))
		result, err := types.Eval(token.NewFileSet(), scope, token.NoPos, expression)
		if typeError, ok := errors.AsType[types.Error](err); ok {
			err = errors.New(typeError.Msg)
		} else if err != nil || result.Value == nil {
			err = errors.New("it is no constant expression")
		}
		if err != nil {
			return f, fmt.Errorf("%s:%d: %s cannot be filled from the rules: %w", f.Name, 1+bytes.Count(f.Data[:at[0]], []byte("\n")), f.Data[at[0]:at[1]], err)
		}
		value := plainValue(result.Value)
		data, done = fmt.Append(append(data, f.Data[done:at[0]]...), value, lang.Particle(value, particle)), at[1]
	}
	return source.File{Name: f.Name, Data: append(data, f.Data[done:]...)}, nil
}

// cutParticle takes the Korean particle from a hole such as ${limit|을}. Any other bar is Go's.
func cutParticle(hole string) (expression, particle string) {
	bar := strings.LastIndex(hole, "|")
	if bar >= 0 && lang.IsParticle(hole[bar+1:]) {
		return hole[:bar], hole[bar+1:]
	}
	return hole, ""
}

// plainValue writes a constant as fmt.Print would.
func plainValue(value constant.Value) string {
	if value.Kind() == constant.Float {
		number, _ := constant.Float64Val(value)
		return fmt.Sprint(number)
	}
	return fmt.Sprint(constant.Val(value))
}
