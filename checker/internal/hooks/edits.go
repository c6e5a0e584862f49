package hooks

import "math"

// Edit chooses one of the changes that package cause has built into a student's code.
type Edit struct {
	// Number is 0 for the code as it was written. Below 0, that is stopped at the statement -Number.
	Number int
	Value
	// Steps is how many statements one call may run. 0 is any number.
	Steps int64
}

// Value is what an edit puts in place of a number or a text.
type Value struct {
	Amount float64
	Text   string
}

// Coverage is what the calls under an edit did.
type Coverage struct {
	// Sites are the statements that ran.
	Sites []int
	// Steps is the most that one call ran.
	Steps int64
	// Witnessed is set if the edit saw what it looks for.
	Witnessed bool
}

// MostSteps is how many statements one call may run before it counts as endless. It is many times what any solution needs.
const MostSteps = 30_000_000

// MostSites bounds the statements of a package that can be edited.
const MostSites = 1 << 12

// Goroutines may lose a few counts between them, which costs less than a lock.
var (
	edit           = Edit{Steps: math.MaxInt64}
	ran            [MostSites]bool
	steps, longest int64
	witnessed      bool
)

// SetEdit sets the edit for the calls from now on.
func SetEdit(e Edit) {
	if edit = e; e.Steps == 0 {
		edit.Steps = math.MaxInt64
	}
}

// BeginCall gives a call its steps, unless an earlier one has used up its own.
func BeginCall() {
	if longest = max(longest, steps); steps <= edit.Steps {
		steps = 0
	}
}

// Covered returns what ran since it was last asked.
func Covered() Coverage {
	c := Coverage{Steps: max(longest, steps), Witnessed: witnessed}
	for site := 0; c.Steps > 0 && site < MostSites; site++ {
		if ran[site] {
			c.Sites, ran[site] = append(c.Sites, site), false
		}
	}
	steps, longest, witnessed = 0, 0, false
	return c
}

// Stopped is the panic at a statement that an edit stops at.
const Stopped = "hanpan has stopped here"

// At stands before a statement, and returns the number of the edit to run.
func At(site int) int {
	ran[site] = true
	if steps++; steps > edit.Steps {
		panic("too many steps")
	}
	if site > 0 && site == -edit.Number {
		panic(Stopped)
	}
	return edit.Number
}

// Amount is the number that the edit tries.
func Amount() float64 { return edit.Amount }

// Text is the text that the edit tries.
func Text() string { return edit.Text }

// Witness notes whether a fault has come about.
func Witness(fault bool) { witnessed = witnessed || fault }
