package tracer

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hanpan/checker/internal/tracekit"
)

// mostShares is how many are told of one variable, and mostCallers how far up the stack they are looked for.
const mostShares, mostCallers = 3, 4

// holder is a reference with its name in the source.
type holder struct {
	tracekit.Reference
	name string
	// where is empty for the present call, and else names the caller.
	where string
}

// noteShares says of a step's variables what they share with each other, and with those of its callers.
func (r *reader) noteShares(at int) {
	step := r.Steps[at]
	var own, others []holder
	for i, depth := at, 0; i >= 0 && depth <= mostCallers; i, depth = r.Steps[i].Caller, depth+1 {
		for _, ref := range r.references[i] {
			variable := r.Steps[i].Vars[ref.Variable].Name
			if h := (holder{ref, variable + ref.Path, " in " + r.Steps[i].Func}); i == at {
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

// shared says what h has in common with another, or is empty.
func shared(h, other holder) string {
	if h.From >= other.To || other.From >= h.To || h.Holder != 0 && h.Holder == other.Holder {
		return ""
	}
	name := other.name + other.where
	switch pair := [2]reflect.Kind{h.Kind, other.Kind}; pair {
	case [2]reflect.Kind{reflect.Slice, reflect.Slice}:
		text := h.name + " shares an array with " + name
		if h.From > other.From {
			return fmt.Sprintf("%s: %s[0] is %s[%d]", text, h.name, other.name, (h.From-other.From)/h.Size)
		} else if h.From < other.From {
			return fmt.Sprintf("%s: %s[%d] is %s[0]", text, h.name, (other.From-h.From)/h.Size, other.name)
		}
		return text
	case [2]reflect.Kind{reflect.Slice, reflect.Invalid}:
		return h.name + " shares the array " + name
	case [2]reflect.Kind{reflect.Map, reflect.Map}:
		return h.name + " is the same map as " + name
	case [2]reflect.Kind{reflect.Pointer, reflect.Slice}:
		if h.Size <= other.Size {
			return fmt.Sprintf("%s points at %s[%d]%s", h.name, other.name, (h.From-other.From)/other.Size, other.where)
		}
	case [2]reflect.Kind{reflect.Pointer, reflect.Invalid}:
		if h.Size < other.Size {
			return h.name + " points into " + name
		}
		return h.name + " points at " + name
	case [2]reflect.Kind{reflect.Pointer, reflect.Pointer}:
		if h.Size == other.Size {
			return h.name + " points at the same value as " + name
		}
	}
	return ""
}
