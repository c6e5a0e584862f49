package tracer

import (
	"go/constant"
	"go/types"
	"path"
	"reflect"
	"strconv"
	"strings"

	"hanpan/checker/internal/tracekit"
	"hanpan/internal/trace"
	cards "hanpan/solutions/12-cards"
	hwatu "hanpan/solutions/20-hwatu"
	flowers "hanpan/solutions/34-flowers"
)

// names is hooks.Trace.Names.
type names map[string]map[string]string

// namesFor returns the names of the cards, and of the constants that a package can see.
// They come from here, as a student's own String methods may be what is wrong.
func namesFor(own *types.Package, id string) names {
	all := names{}
	all.addConstants(own, id)
	for _, imported := range own.Imports() {
		if strings.HasPrefix(imported.Path(), "hanpan/") {
			all.addConstants(imported, path.Base(imported.Path()))
		}
	}
	for _, c := range cards.Deck() {
		addName(all, c, trace.CardStart+c.Rank().String()+string([]rune("♠♣♥♦")[c.Suit()])+trace.CardEnd)
	}
	for _, c := range hwatu.Deck() {
		addName(all, c, trace.CardStart+c.String()+trace.CardEnd)
	}
	for c := range flowers.Card(flowers.DeckSize) {
		addName(all, c, trace.CardStart+c.String()+trace.CardEnd)
	}
	return all
}

func addName[Card any](all names, card Card, name string) {
	key := tracekit.Key(reflect.TypeFor[Card]())
	if all[key] == nil {
		all[key] = map[string]string{}
	}
	all[key][tracekit.Plain(card)] = name
}

// addConstants names the values of each type whose constants count up, as those of an iota do.
func (all names) addConstants(p *types.Package, id string) {
	found := map[string]map[int64]string{}
	for _, name := range p.Scope().Names() {
		c, ok := p.Scope().Lookup(name).(*types.Const)
		if !ok || c.Val().Kind() != constant.Int {
			continue
		}
		if t, isNamed := c.Type().(*types.Named); isNamed && t.Obj().Pkg() == p {
			n, _ := constant.Int64Val(c.Val())
			if found[t.Obj().Name()] == nil {
				found[t.Obj().Name()] = map[int64]string{}
			}
			found[t.Obj().Name()][n] = name
		}
	}
	for typeName, values := range found {
		named, gaps := map[string]string{}, 0
		for n, name := range values {
			if named[strconv.FormatInt(n, 10)] = name; values[n+1] == "" {
				gaps++
			}
		}
		if len(values) > 1 && gaps == 1 {
			all[id+"."+typeName] = named
		}
	}
}
