package explain

import (
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/lang"
)

const (
	variableEach  = "Give each value a variable, and write _ for one that you do not need."
	fitsInterface = "A type fits an interface when it has every method of it, with the same names, parameters and results."
	switchForms   = "After switch n, a case lists values: case 1, 2. For conditions such as case n > 10, write switch { with nothing between."
)

var typeRules = []rule{
	{said: "missing return", what: "this function can reach its end without returning a value", advice: "Every way through it must end in a return. Add one before this last }, for when no if or case applies."},
	{said: "not enough return values", when: haveAndWant, what: "this return gives {given1}, but the function promises {wanted2}", advice: "Return one value for each result in the function's first line, in that order."},
	{said: "too many return values", when: haveAndWant, what: "this return gives {given1}, but the function promises {wanted2}", advice: "Return one value for each result in the function's first line. The result types stand after the parameters."},
	{said: "not enough arguments in call to *", when: haveAndWant, what: "{value1} is given {given2}, but needs {wanted3}", advice: "Pass one value for each parameter, in that order."},
	{said: "too many arguments in call to *", when: haveAndWant, what: "{value1} is given {given2}, but needs {wanted3}", advice: "Pass one value for each parameter, in that order."},
	{said: "assignment mismatch: * variable* but * returns * value*", when: counted(0, 3), what: "the left side has {variables6}, but {call3} returns {values7}", advice: variableEach},
	{said: "assignment mismatch: * variable* but * value*", when: counted(0, 2), what: "the left side has {variables5}, but {values6}", advice: variableEach},
	{said: "multiple-value * (value of type *) in single-value context", what: "{value1} gives several values where only one fits", advice: "Store them in variables on a line of their own, and then use the one that you need."},
	{said: "* (no value) used as value", what: "{value1} returns nothing, so there is no value to use", advice: "Call it on a line of its own. If it should return something, give it a result type."},
	{said: "append(*) (value of type *) is not used", what: "the result of append is thrown away", advice: "append returns the longer slice. Store it:\n    hand = append(hand, card)"},
	{said: "* (value of type func(*) is not used", what: "{value1} is named but not called", advice: "Add parentheses to call it: {value1}()."},
	{said: "* == * (*) is not used", what: "== compares, and the answer is thrown away", advice: "To store a value, write one equals sign. To give the answer back, put return in front."},
	{said: "* is not used", what: "this value is worked out and then thrown away", advice: "Return it, or store it in a variable. To change a variable, assign to it, as in total = total + 1."},
	{said: "non-boolean condition in * statement", what: "the condition of this {value1} is not true or false", advice: "Go does not take a number or a string as a condition. Compare it with something, as in n != 0."},
	{said: "invalid operation: * (mismatched types * and *)", when: mixesLogic, what: "each side of && and || must be true or false", advice: "Write each comparison out in full:\n    n == 1 || n == 2"},
	{said: "invalid operation: * (mismatched types untyped bool and *)", what: "a comparison's true or false is mixed with another type", advice: "Comparisons do not chain. Write each one out:\n    1 <= n && n <= 10"},
	{said: "invalid operation: operator * not defined on * (*)", when: isLogic, what: "{value1} needs true or false, and {value2} is neither", advice: "Write each comparison out in full:\n    n == 1 || n == 2"},
	{said: "invalid operation: * (mismatched types * and *)", when: twoTypes, what: "{value1} mixes two types, {type4} and {value5}", advice: "Both sides must have the same type. {advice6}"},
	{said: "invalid operation: * (slice can only be compared to nil)", what: "== cannot compare two slices", advice: "Use slices.Equal(a, b), or compare the elements in a loop."},
	{said: "invalid operation: operator * not defined on * (* of struct type *)", what: "{value2} is a struct of type {type4}, and {value1} does not work on a struct", advice: "Work on its fields one by one, or call a method of {type4} that does."},
	{said: "invalid operation: operator % not defined on * (*)", what: "% needs whole numbers, and {value1} is not one", advice: "Convert it with int(), or use math.Mod."},
	{said: "invalid operation: operator * not defined on * (*)", what: "the operator {operator1} does not work on the type of {value2}", advice: "Check that this is the value you mean. Go says its type below."},
	{said: "invalid operation: *[*] (* is not a generic type)", what: "{value3} is the name of a type, and only a value has elements", advice: "Write the variable's name before the [ ]. In a method that is the receiver, which stands in parentheses after func."},
	{said: "invalid argument: * (* of struct type *) for built-in len", what: "{value1} is a struct of type {type3}, which has no length", advice: "Take len of the field that holds its elements. The declaration of {type3} lists its fields."},
	{said: "invalid argument: * (* of type *) for built-in *", when: isPointer, what: "{value1} is a pointer, and {value4} needs what it points at", advice: "Put * before it: *{value1}."},
	{said: "invalid argument: * (*) for built-in len", what: "{value1} has no length", advice: "len takes a slice, an array, a string, a map or a channel."},
	{said: "cannot slice * (* of type *)", when: isPointer, what: "{value1} is a pointer, and the [ : ] is worked out before the *", advice: "Parentheses follow the pointer first:\n    (*{value1})[:n]"},
	{said: "*cannot index * (* of type *)", when: isPointer, what: "{value2} is a pointer, and the [ ] is worked out before the *", advice: "Parentheses follow the pointer first:\n    (*{value2})[i]"},
	{said: "* (*) is not constant", what: "{value1} is worked out when the program runs, so it cannot be a const", advice: "Declare it with var. A const holds only a number, a text, or true or false, that the compiler can work out."},
	{said: "invalid operation: division by zero", what: "this divides by zero", advice: "Check the value on the right of / or %."},
	{said: "*cannot call *", what: "this calls something that is not a function", advice: "An element takes square brackets, as in hand[0], and a field takes none. A variable may also hide a function of the same name."},
	{said: "*cannot index * (*)", what: "{value2} has no elements to pick with [ ]", advice: "Only arrays, slices, strings and maps do. A function is called with ( )."},
	{said: "invalid argument: index * must not be negative", what: "a position cannot be negative", advice: "The last element of s is s[len(s)-1]."},
	{said: "invalid argument: index * out of bounds [0:*]", what: "there is no position {position1} among {length2} elements", advice: "Positions start at 0, so the last one is the length minus 1."},
	{said: "cannot use * as * value in *: * does not implement * (method * has pointer receiver)", what: "only a pointer to {value4} is a {type2}", advice: "Its method {method6} has a pointer receiver. Put & before the value."},
	{said: "cannot use * as io.Writer value in argument to fmt.Fprint*", what: "the first thing that this function takes is the writer", advice: "Put the writer before what is to be printed:\n    fmt.Fprintln(w, \"Hello\")"},
	{said: "missing init expr for *", what: "this constant has a type, but no value", advice: "Give it a value after =. Or leave only its name on the line, which repeats the type and the value of the line above."},
	{said: "cannot use * as * value in *: * does not implement * (missing method *)", what: "{type4} does not fit the interface {type5}: missing method {method6}", advice: fitsInterface},
	{said: "cannot use * as * value in *: * does not implement * (wrong type for method *)", what: "{type4} does not fit the interface {type5}: wrong type for method {method6}", advice: fitsInterface},
	{said: "cannot use * as * value in *: * does not implement * (*)", what: "{type4} does not fit the interface {type5}: {goSaid6}", advice: fitsInterface},
	{said: "cannot use * (*) as * value in * (truncated)", what: "{value1} has a fraction, but {type3} holds whole numbers", advice: "Use float64 for numbers with fractions."},
	{said: "cannot use * (value of type func(*) as * value in *", what: "{value1} is the function itself, not its result", advice: "Add parentheses to call it: {value1}()."},
	{said: `cannot use "*" (untyped string constant) as * value in *`, when: namesConstant, what: `"{value1}" in quotes is only text, but {type2} is needed here`, advice: "To use the constant of that name, leave out the quotes."},
	{said: "cannot use nil as * value in *", what: "nil is not a value of type {type1}", advice: `Give that type's empty value: 0, "", false, or a struct's name with {}.`},
	{said: "cannot use * as * value in *", when: typeOfValue, what: "{value4} has type {type5}, but {type2} is needed here", advice: "{advice6}"},
	{said: "* truncated to *", what: "a number with a fraction is used with whole numbers", advice: "Convert the whole number first, as in float64(n) * 1.5, or keep to whole numbers, as in n * 3 / 2."},
	{said: "cannot convert * (untyped bool value) to type *", line: "case *", what: "this case does not fit its switch", advice: switchForms},
	{said: "cannot convert * (*) to type *", what: "{value1} cannot be turned into {type3}", advice: "For text and numbers, use strconv.Atoi and strconv.Itoa. Otherwise check that both sides are the values you mean."},
	{said: "cannot assign to struct field * in map", what: "a struct inside a map cannot be changed in place", advice: "Copy it to a variable, change the copy, and store it in the map again."},
	{said: "cannot assign to * (neither addressable*", what: "{value1} cannot be changed", advice: "Constants, the letters of a string and the results of calls are fixed. Make a variable for the new value."},
	{said: "range over * permits only one iteration variable", what: "a range over a channel or a count gives one value at a time, with no position", advice: "Write just one name before the :=, as in:\n    for n := range numbers {"},
	{said: "cannot range over * (*)", what: "range cannot go through {value1}", advice: "It takes a slice, an array, a map, a string or a count. For a struct, you may mean one of its fields."},
	{said: "duplicate case *", what: "this switch has the same case twice", advice: "Only the first could ever run. Join them, or correct the value."},
	{said: "invalid case * in switch*", what: "this case does not fit its switch", advice: switchForms},
	{said: "* is not in a loop*", what: "{value1} is outside every loop", advice: "To leave a function, use return."},
	{said: "too few values in struct literal*", what: "this struct needs a value for every field", advice: "Give them all, or name the ones that you set, as in Card{Rank: 3}."},
	{said: "* (type) is not an expression", what: "{value1} is a type, but a value is needed here", advice: "Use a variable of that type, or make a value, as in {value1}{...} for a struct."},
	{said: "missing function body", what: "this function has no body", advice: "Put { at the end of this line, then the function's statements, then }."},
}

func haveAndWant(c *clue) bool {
	lists, ok := match("*have *\n*want *", c.more)
	if !ok {
		return false
	}
	for _, list := range []string{lists[1], lists[3]} {
		if list == "()" {
			c.addWords("nothing{#no values}")
		} else {
			c.add(list)
		}
	}
	return true
}

// counted words the numbers of variables and of values, which are these parts.
func counted(variablesAt, valuesAt int) func(*clue) bool {
	return func(c *clue) bool {
		variables, _ := strconv.Atoi(c.parts[variablesAt])
		values, _ := strconv.Atoi(c.parts[valuesAt])
		return c.addWords(lang.Count(variables, "{count} variable", "{count} variables")) && c.addWords(lang.Count(values, "{count} value", "{count} values"))
	}
}

func isLogic(c *clue) bool { return c.parts[0] == "||" || c.parts[0] == "&&" || c.parts[0] == "!" }

func mixesLogic(c *clue) bool {
	return (bare(c.parts[1]) == "bool" || bare(c.parts[2]) == "bool") &&
		(strings.Contains(c.parts[0], "||") || strings.Contains(c.parts[0], "&&"))
}

func twoTypes(c *clue) bool {
	return c.add(bare(c.parts[1]), bare(c.parts[2])) && c.addWords(conversion(c.parts[1], c.parts[2]))
}

// typeOfValue takes apart such words as `n (variable of type int)` and `"a" (untyped string constant)`.
func typeOfValue(c *clue) bool {
	cut := strings.LastIndex(c.parts[0], " (")
	if cut < 0 {
		return false
	}
	value, kind := c.parts[0][:cut], c.parts[0][cut+1:]
	if parts, ok := match("(*type *)", kind); ok {
		return c.add(value, parts[1]) && c.addWords(conversion(parts[1], c.parts[1]))
	}
	if parts, ok := match("(untyped * *)", kind); ok {
		return c.add(value, parts[0]) && c.addWords(conversion(parts[0], c.parts[1]))
	}
	return false
}

func bare(typ string) string { return strings.TrimPrefix(typ, "untyped ") }

// conversion says how to get from one type to the other.
func conversion(from, to string) lang.Message {
	from, to = bare(from), bare(to)
	either := func(a, b string) bool { return from == a && to == b || from == b && to == a }
	switch {
	case either("int", "string"):
		return "strconv.Itoa turns a number into text, and strconv.Atoi text into a number. fmt.Sprintf joins them."
	case either("int", "float64"):
		return "Go never converts by itself: write float64(n), or int(x) to drop the fraction."
	case either("byte", "string"), either("rune", "string"):
		return `One character goes in single quotes, as in 'a', and a string in double quotes.`
	case to == "bool":
		return "Only true or false will do. To ask something about a value, compare it, as in n != 0."
	case to == "*"+from:
		return "Put & before a value to get a pointer to it."
	case from == "*"+to:
		return "Put * before a pointer to get the value that it points at."
	case from == "[]"+to:
		return "Pick one element with [ ]. To append a whole slice, put ... after it."
	}
	return "Check that this is the value you mean, and whether a function or a method gives the one that you need. If only its type is wrong, convert it with the type's name, as in int(n)."
}

// namesConstant reports whether quoted text is also a name in the file, and a type of the course's own is wanted.
func namesConstant(c *clue) bool {
	return identifiers(c.at.Source)[c.parts[0]] && c.parts[1] != strings.ToLower(c.parts[1])
}

func isPointer(c *clue) bool {
	return slices.ContainsFunc(c.parts[2:], func(part string) bool { return strings.HasPrefix(part, "*") })
}
