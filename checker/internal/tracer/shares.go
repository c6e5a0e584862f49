package tracer

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hanpan/checker/internal/tracekit"
	"hanpan/internal/lang"
)

// mostShares is how many are told of one variable, and mostCallers how far up the stack they are looked for.
const mostShares, mostCallers = 3, 4

// holder is a reference with its name in the source.
type holder struct {
	tracekit.Reference
	name string
	// caller is the function that has it, or empty for the present call.
	caller string
}

// placed returns the holder's name, or a part's, with the caller that has it.
func (h holder) placed(name string) string {
	if h.caller == "" {
		return name
	}
	return lang.Text("{variable} in {function}", name, h.caller)
}

// noteShares says of a step's variables what they share with each other, and with those of its callers.
func (r *reader) noteShares(at int) {
	step := r.Steps[at]
	var own, others []holder
	for i, depth := at, 0; i >= 0 && depth <= mostCallers; i, depth = r.Steps[i].Caller, depth+1 {
		for _, ref := range r.references[i] {
			variable := r.Steps[i].Vars[ref.Variable].Name
			if h := (holder{ref, variable + ref.Path, r.Steps[i].Func}); i == at {
				own = append(own, holder{ref, h.name, ""})
			} else if !slices.Contains(r.siteOf[at].captured, variable) {
				others = append(others, h)
			}
		}
	}
	var told []string
	for i, h := range own {
		v := &step.Vars[h.Variable]
		// What a shared thing holds is shared too, which needs no saying.
		if h.Kind == reflect.Invalid || len(v.Shares) >= mostShares || slices.ContainsFunc(told, func(name string) bool { return isPartOf(h.name, name) }) {
			continue
		}
		later := slices.DeleteFunc(slices.Clone(own[i+1:]), func(other holder) bool { return other.Kind == h.Kind })
		for _, other := range slices.Concat(own[:i], later, others) {
			if text := shared(h, other); text != "" {
				v.Shares, told = append(v.Shares, text), append(told, h.name)
				break
			}
		}
	}
}

func isPartOf(name, whole string) bool {
	return name == whole || strings.HasPrefix(name, whole+".") || strings.HasPrefix(name, whole+"[")
}

const sameElement lang.Message = "{shares}: {element} is {other}"

func element(slice string, index uint64) string { return fmt.Sprintf("%s[%d]", slice, index) }

// shared says what h has in common with another, or is empty.
func shared(h, other holder) string {
	if h.From >= other.To || other.From >= h.To || h.Holder != 0 && h.Holder == other.Holder {
		return ""
	}
	name := other.placed(other.name)
	switch pair := [2]reflect.Kind{h.Kind, other.Kind}; pair {
	case [2]reflect.Kind{reflect.Slice, reflect.Slice}:
		text := lang.Text("{slice} shares an array with {other}", h.name, name)
		if h.From > other.From {
			return lang.Text(sameElement, text, element(h.name, 0), element(other.name, (h.From-other.From)/h.Size))
		} else if h.From < other.From {
			return lang.Text(sameElement, text, element(h.name, (other.From-h.From)/h.Size), element(other.name, 0))
		}
		return text
	case [2]reflect.Kind{reflect.Slice, reflect.Invalid}:
		return lang.Text("{slice} shares the array {array}", h.name, name)
	case [2]reflect.Kind{reflect.Map, reflect.Map}:
		return lang.Text("{map} is the same map as {other}", h.name, name)
	case [2]reflect.Kind{reflect.Pointer, reflect.Slice}:
		if h.Size <= other.Size {
			return lang.Text("{pointer} points at {target}", h.name, other.placed(element(other.name, (h.From-other.From)/other.Size)))
		}
	case [2]reflect.Kind{reflect.Pointer, reflect.Invalid}:
		if h.Size < other.Size {
			return lang.Text("{pointer} points into {target}", h.name, name)
		}
		return lang.Text("{pointer} points at {target}", h.name, name)
	case [2]reflect.Kind{reflect.Pointer, reflect.Pointer}:
		if h.Size == other.Size {
			return lang.Text("{pointer} points at the same value as {other}", h.name, name)
		}
	}
	return ""
}
