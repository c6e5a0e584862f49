package explain

import (
	"bytes"
	"go/token"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"hanpan/internal/course"
)

const capitals = "Go tells capitals from small letters."

var nameRules = []rule{
	{said: "declared and not used: *", when: shadows, what: "this := makes a new {name1}, which is never used", advice: "If you meant to change the {name1} from above, write = in place of :=. Otherwise use the new one or delete it."},
	{said: "declared and not used: *", line: "for *", what: "the loop's variable {variable1} is never used", advice: "Use it in the loop, or write _ in its place."},
	{said: "declared and not used: *", what: "the variable {variable1} is made but never used", advice: "Go refuses a variable that nothing reads. Use it (return it, perhaps), or delete it."},
	{said: "* imported*and not used", what: "the package {package1} is imported but never used", advice: "Go refuses an import that nothing needs. Delete this line, or write the code that uses it."},
	{said: "no new variables on left side of :=", what: ":= makes a new variable, but this one exists already", advice: "To change a variable, write = in place of :=."},
	{said: "non-name * on left side of :=", what: ":= makes a new variable, and {name1} cannot be one", advice: "To change a field or an element, write = in place of :=."},
	{said: "* redeclared in this block", what: "{name1} is declared twice", advice: "Keep one, or rename one. All the files in a lesson's folder share their names, so look for a copy of a file too."},
	{said: "method * already declared*", what: "the method {method1} is declared twice", advice: "Keep one. Look for a copy of a file in the lesson's folder too."},
	{said: "undefined: * (but have *)", what: "there is no {name1}, but there is {meant2}", advice: capitals + " What another package offers starts with a capital. Write {meant2}."},
	{said: "name * not exported by package *", what: "{name1} is private to package {package2}", advice: "Only names that start with a capital can be used from another package."},
	{said: "undefined: *.*", what: "package {package1} has nothing called {name2}", advice: "Check the spelling and the capitals. The command go doc {package1} lists what it has."},
	{said: "undefined: *", when: isPackage, what: "the package {package1} is used but not imported", advice: "Add this under the package line, or add its path to the imports that are there:\n    import \"{path2}\""},
	{said: "undefined: *", when: isLesson, what: "{package1} is the package of lesson {lesson2}, which this file does not import", advice: "Add this under the package line, or add it to the imports that are there:\n    import {package1} \"hanpan/lessons/{lesson2}\"\nIn that lesson itself, leave out {package1} and the dot."},
	{said: "undefined: *", when: isForeign, what: "Go has no {name1}", advice: "Write {meant2}."},
	{said: "undefined: *", when: otherCase, what: "there is no {name1}, but there is {meant2}", advice: capitals + " Write {meant2}."},
	{said: "undefined: *", when: declaredAbove, what: "{name1} is not known here", advice: "A variable lives only inside the braces where it was made. Declare {name1} earlier, outside them, and set it inside with =."},
	{said: "undefined: *", when: assigned, what: "{name1} is given a value, but was never made", advice: "Make a new variable with := in place of =, or check the spelling."},
	{said: "undefined: *", when: ofEarlierLesson, what: "{name1} belongs to lesson {lesson2}, which is another package", advice: "Write {meant3}.{name1}, with this among the file's imports:\n    {meant3} \"hanpan/lessons/{lesson2}\""},
	{said: "undefined: *", when: misspelt, what: "nothing is called {name1} here", advice: "Did you mean {meant2}?"},
	{said: "undefined: *", what: "nothing is called {name1} here", advice: "Check the spelling, and declare it before this line. If it is meant as text, put it in double quotes.", mayBeText: true},
	{said: "* undefined (type * has no field or method *, but does have * *)", what: "{name2} has no {name3}, but it has {meant5}", advice: capitals + " Only names that start with a capital can be used from another package."},
	{said: "*.* undefined (type * has no field or method *)", when: asksLength, what: "a length is not a field or a method in Go", advice: "Write len({name1})."},
	{said: "*.append undefined (*", what: "append is not a method in Go", advice: "Write it so:\n    {name1} = append({name1}, value)"},
	{said: "* undefined (type * has no field or method *)", what: "the type {type2} has no field or method called {name3}", advice: "Check the spelling against the type's declaration, and that the value before the dot is the one you mean."},
	{said: "* undefined (cannot refer to unexported *)", what: "{name1} is private to another package", advice: "Only names that start with a capital can be used from there. Look for a method that gives you what you need."},
	{said: "unknown field * in struct literal of type *", what: "this struct has no field called {name1}", advice: "Check the spelling and the capitals against the type's declaration."},
	{said: "use of package * *selector", what: "{package1} is a package, not a value", advice: "Add a dot and the name that you want from it, or give your variable another name."},
}

func isPackage(c *clue) bool {
	switch name := c.parts[0]; name {
	case "bufio", "bytes", "cmp", "context", "errors", "fmt", "io", "iter", "maps", "math", "os", "slices", "sort", "strconv", "strings", "sync", "time", "unicode":
		return dotted(c) && c.add(name)
	case "rand":
		return dotted(c) && c.add("math/rand/v2")
	case "bits":
		return dotted(c) && c.add("math/bits")
	case "json":
		return dotted(c) && c.add("encoding/json")
	case "utf8":
		return dotted(c) && c.add("unicode/utf8")
	case "atomic":
		return dotted(c) && c.add("sync/atomic")
	}
	return false
}

// isLesson takes name.Exported for a use of the lesson of that name.
func isLesson(c *clue) bool {
	_, after, _ := strings.Cut(c.line, c.parts[0]+".")
	for _, id := range c.at.Lessons {
		if course.PackageOf(id) == c.parts[0] && token.IsExported(after) {
			return c.add(id)
		}
	}
	return false
}

func ofEarlierLesson(c *clue) bool {
	if c.at.Declaring == nil {
		return false
	}
	id := c.at.Declaring(c.parts[0])
	return id != "" && c.add(id, course.PackageOf(id))
}

func dotted(c *clue) bool { return strings.Contains(c.line, c.parts[0]+".") }

// isForeign knows the words that students bring from other languages.
func isForeign(c *clue) bool {
	switch name := c.parts[0]; name {
	case "True", "False", "String", "Int", "Bool":
		return !strings.Contains(c.line, name+"(") && c.add(strings.ToLower(name))
	case "null", "NULL", "None":
		return c.add("nil")
	case "float", "double":
		return c.add("float64")
	case "boolean":
		return c.add("bool")
	case "Println", "Printf", "Sprintf":
		return c.add("fmt." + name)
	}
	return false
}

func otherCase(c *clue) bool {
	for _, name := range c.otherNames() {
		if strings.EqualFold(name, c.parts[0]) {
			return c.add(name)
		}
	}
	imported := strings.ToLower(c.parts[0])
	return imported != c.parts[0] && dotted(c) && bytes.Contains(c.at.Source, []byte(imported+`"`)) && c.add(imported)
}

func misspelt(c *clue) bool {
	word := c.parts[0]
	if len(word) < 4 || len(word) > 40 {
		return false
	}
	best, least := "", 3
	for _, name := range c.otherNames() {
		if len(name) < 4 || max(len(name)-len(word), len(word)-len(name)) >= least {
			continue
		}
		if d := levenshtein.ComputeDistance(name, word); d < least && 2*d < len(word) {
			best, least = name, d
		}
	}
	return best != "" && c.add(best)
}

func (c *clue) otherNames() []string {
	names := identifiers(c.at.Source)
	delete(names, c.parts[0])
	return slices.Sorted(maps.Keys(names))
}

func assigned(c *clue) bool { return strings.HasPrefix(c.line, c.parts[0]+" = ") }

func shadows(c *clue) bool { return strings.Contains(c.line, ":=") && declaredAbove(c) }

// declaredAbove reports whether an earlier line of the same function declares the name.
func declaredAbove(c *clue) bool {
	lines := strings.Split(string(c.at.Source), "\n")
	for i := min(c.at.Line-1, len(lines)) - 1; i >= 0 && !strings.HasPrefix(lines[i], "func "); i-- {
		left, _, declares := strings.Cut(strings.TrimSpace(lines[i]), ":=")
		if !declares {
			left, _, _ = strings.Cut(left, "=")
			declares = strings.HasPrefix(left, "var ")
		}
		if declares && identifiers([]byte(left))[c.parts[0]] {
			return true
		}
	}
	return false
}

func asksLength(c *clue) bool {
	return slices.Contains([]string{"len", "length", "size"}, strings.ToLower(c.parts[1]))
}

// identifiers returns the names in some code, without those in comments and strings.
func identifiers(code []byte) map[string]bool {
	names := map[string]bool{}
	for line := range strings.Lines(string(code)) {
		line, _, _ = strings.Cut(line, "//")
		for i, piece := range strings.Split(line, `"`) {
			if i%2 == 1 {
				continue
			}
			for name := range strings.FieldsFuncSeq(piece, endsName) {
				names[name] = true
			}
		}
	}
	return names
}

func endsName(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
