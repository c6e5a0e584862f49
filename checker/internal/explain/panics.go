package explain

import "strings"

var panicRules = []rule{
	{said: "index out of range [-*]*", what: "{code} asked for position -{position1}", advice: "Positions start at 0 and are never negative. Before you subtract, check that you are not at the start, and that there is something there."},
	{said: "index out of range [*] with length 0", what: "{code} asked for position {position1} of something empty", advice: "Check the length first. To add an element to a slice, use append."},
	{said: "index out of range [*] with length *", when: indexed, what: "{code} asked for position {position1} of {name3}, whose length is {length2}", advice: "Positions start at 0, so the last one is len({name3})-1."},
	{said: "index out of range [*] with length *", what: "{code} asked for position {position1} of something whose length is {length2}", advice: "Positions start at 0, so the last one is the length minus 1."},
	{said: "slice bounds out of range *", what: "{code} cut a slice or a string outside its ends", advice: "In s[low:high], low must be from 0 to high, and high at most len(s). Check the length first."},
	{said: "assignment to entry in nil map", what: "{code} stored into a map that was never made", advice: "Make it first:\n    counts := map[string]int{}"},
	{said: "invalid memory address or nil pointer dereference*", what: "{code} used something that is nil", advice: "A pointer, an interface or a function on this line has no value yet. Give it one first, or check it against nil."},
	{said: "integer divide by zero", what: "{code} divided by zero", advice: "The right side of / or % was 0. Deal with that case first: an empty hand, perhaps, or no rounds."},
	{said: "*stack overflow", line: "*fmt.*", what: "a function kept calling itself and never came back", advice: "It needs a case that returns without another call. A String method that prints its own receiver with %v or %s calls itself too."},
	{said: "*stack overflow", what: "a function kept calling itself and never came back", advice: "It needs a case that returns without another call, and each call must come nearer to that case. Look at what this call passes on."},
	{said: "all goroutines are asleep*", what: "every goroutine is waiting, so none can go on", advice: "Look for a Wait without its Done, or a Lock without its Unlock. If you use channels, look for one that nobody reads, writes or closes."},
	{said: "concurrent map *", what: "two goroutines used one map at the same time", advice: "Guard it with a sync.Mutex, or give each goroutine its own and join them at the end."},
	{said: "interface conversion: *", what: "a type assertion met another type than it expected", advice: "Ask with two results, which never panics:\n    v, ok := x.(T)"},
	{said: "makeslice: * out of range", what: "make was given a size that is negative or far too large", advice: "Check the numbers that you pass to make. The length may not exceed the capacity."},
	{said: "invalid argument to *N", what: "a random number was asked for from an empty range", advice: "{name1}N(n) picks from 0 to n-1, so n must be at least 1."},
	{said: "strings: negative Repeat count", what: "strings.Repeat was given a negative count", advice: "Keep the count at 0 or more, as in max(n, 0)."},
	{said: "negative shift amount", what: "{code} shifted by a negative number", advice: "The right side of << and >> must be 0 or more."},
	{said: "send on closed channel", what: "{code} sent on a channel that was closed", advice: "Close a channel only when every sender has finished."},
	{said: "close of closed channel", what: "{code} closed a channel twice", advice: "Close it in one place, once, outside any loop."},
	{said: "close of nil channel", what: "{code} closed a channel that was never made", advice: "Make it first, as in make(chan int)."},
	{said: "sync: negative WaitGroup counter", what: "Done was called more often than Add", advice: "Call Add(1) before starting each goroutine, or let wg.Go do the counting."},
	{said: "sync: *nlock of unlocked *", what: "{code} unlocked a mutex that was not locked", advice: "Pair each Lock with exactly one Unlock. With defer, leave out the other Unlock."},
	{said: "range function continued iteration after *", what: "your iterator went on after the loop had ended", advice: "Stop when yield returns false:\n    if !yield(v) {\n        return\n    }"},
	{said: "*out of memory*", what: "{code} used up its memory", advice: "Look for a loop that appends and never ends."},
}

// indexed finds what was indexed, if the line has only one pair of brackets.
func indexed(c *clue) bool {
	if strings.Count(c.line, "[") != 1 {
		return false
	}
	before, _, _ := strings.Cut(c.line, "[")
	words := strings.FieldsFunc(before, func(r rune) bool { return r != '.' && endsName(r) })
	if len(words) == 0 {
		return false
	}
	name := words[len(words)-1]
	return strings.HasSuffix(before, name) && name[0] != '.' && c.add(name)
}
