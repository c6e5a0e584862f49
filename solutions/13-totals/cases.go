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
	{Hand: "2S 3H", Total: 5, Soft: false, Why: "a low hand is not soft without an ace"},
	{Hand: "JS 4D", Total: 14, Soft: false, Why: "a jack counts 10"},
	{Hand: "QH 10C", Total: 20, Soft: false, Why: "a queen counts 10, like a ten"},
	{Hand: "KD 5S 9C", Total: 24, Soft: false, Why: "a king counts 10, and a bust keeps its total"},
}

// OneAce holds the cases for hands with exactly one ace.
var OneAce = []Case{
	{Hand: "AS 6D", Total: 17, Soft: true, Why: "the ace counts 11 when it fits"},
	{Hand: "KH AC", Total: 21, Soft: true, Why: "21 still fits, and the ace may come last"},
	{Hand: "AS 5D 6C", Total: 12, Soft: false, Why: "22 does not fit, so an early ace drops to 1"},
	{Hand: "2C AD 4H", Total: 17, Soft: true, Why: "three cards can be soft"},
}

// ManyAces holds the cases for hands with two aces or more.
var ManyAces = []Case{
	{Hand: "AS AH", Total: 12, Soft: true, Why: "only one ace counts 11"},
	{Hand: "AS AH 10D", Total: 12, Soft: false, Why: "both aces drop to 1"},
	{Hand: "AS AH AD 6C", Total: 19, Soft: true, Why: "every further ace counts 1"},
}
