package similar

import "slices"

// runLength is how many words in a row must agree to count as shared. That is
// about two lines: more than any loop's header.
const runLength = 15

// A run is the hash of runLength words, or of a whole shorter declaration.
type run uint64

// runSet is sorted, and has no repeats.
type runSet []run

func (s runSet) has(r run) bool {
	_, found := slices.BinarySearch(s, r)
	return found
}

// eachRun calls visit with each run of d, and the words that it covers.
func (d declaration) eachRun(visit func(r run, from, to int)) {
	const base = 0x9e3779b97f4a7c15
	length := min(runLength, len(d.words))
	var hash, oldest run = 0, 1
	for i, w := range d.words {
		hash = hash*base + run(w.kind)
		if i < length {
			oldest *= base
		} else {
			hash -= oldest * run(d.words[i-length].kind)
		}
		if i >= length-1 {
			visit(hash, i+1-length, i+1)
		}
	}
}

// runsOf returns the runs of some code that are not in except.
func runsOf(code []declaration, except runSet) runSet {
	var set runSet
	for _, d := range code {
		d.eachRun(func(r run, _, _ int) {
			if !except.has(r) {
				set = append(set, r)
			}
		})
	}
	slices.Sort(set)
	return slices.Clip(slices.Compact(set))
}

func (s runSet) intersect(t runSet) runSet {
	var both runSet
	for len(s) > 0 && len(t) > 0 {
		switch {
		case s[0] < t[0]:
			s = s[1:]
		case s[0] > t[0]:
			t = t[1:]
		default:
			both, s, t = append(both, s[0]), s[1:], t[1:]
		}
	}
	return both
}

// Lines holds line numbers, in order, by file name.
type Lines map[string][]int

// cover returns how many words of the code lie in the given runs, and on which lines.
func cover(code []declaration, runs runSet) (words int, lines Lines) {
	lines = Lines{}
	for _, d := range code {
		next := 0
		d.eachRun(func(r run, from, to int) {
			if !runs.has(r) {
				return
			}
			for _, w := range d.words[max(from, next):to] {
				words++
				lines[d.file] = append(lines[d.file], int(w.line))
			}
			next = to
		})
	}
	for file, numbers := range lines {
		lines[file] = slices.Clone(slices.Compact(numbers))
	}
	return words, lines
}
