package scoring

// GwangCases test the points for gwang.
var GwangCases = []Case{
	{Cards: "1G 3G 8G", Want: 3, Why: "three gwang"},
	// TODO(task 1): add cases on both sides of each edge.
}

// CountCases test the points for many yeol, tti or pi.
var CountCases = []Case{
	// TODO(task 2): go below each edge, on it and above it.
}

// SetCases test godori and the three sets of tti.
var SetCases = []Case{
	// TODO(task 3): add whole sets and near misses.
}

// CupCases test the cup's two places.
var CupCases = []Case{
	// TODO(task 4): put the cup to use as a yeol, as pi, and as either.
}
