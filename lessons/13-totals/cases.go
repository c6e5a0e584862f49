package totals

// Case is one row of a table test: a hand, and what Total must say of it.
type Case struct {
	Hand  string // as in "AS 10D"
	Total int
	Soft  bool
	Why   string // shown when the case fails
}

// NoAce holds the cases for hands without an ace.
var NoAce = []Case{
	{Hand: "8S 9H", Total: 17, Soft: false, Why: "number cards count their number"},
	// TODO(task 1): add cases.
}

// OneAce holds the cases for hands with exactly one ace.
var OneAce = []Case{
	{Hand: "AS 6D", Total: 17, Soft: true, Why: "the ace counts 11 when it fits"},
	// TODO(task 2): add cases.
}

// ManyAces holds the cases for hands with two aces or more.
var ManyAces = []Case{
	// TODO(task 3): add cases.
}
