package scoring

// GwangCases test the points for gwang.
var GwangCases = []Case{
	{Cards: "1G 3G", Want: 0, Why: "two gwang are too few"},
	{Cards: "1G 3G 8G", Want: 3, Why: "three gwang"},
	{Cards: "1G 3G 12G", Want: 2, Why: "the rain spoils three"},
	{Cards: "1G 3G 8G 11G", Want: 4, Why: "four gwang"},
	{Cards: "1G 3G 8G 12G", Want: 4, Why: "the rain does not spoil four"},
	{Cards: "1G 3G 8G 11G 12G", Want: 15, Why: "all five"},
}

// CountCases test the points for many yeol, tti or pi.
var CountCases = []Case{
	{Cards: "5Y 6Y 7Y 10Y", Want: 0, Why: "four yeol are too few"},
	{Cards: "5Y 6Y 7Y 10Y 12Y", Want: 1, Why: "the fifth yeol scores"},
	{Cards: "2Y 5Y 6Y 7Y 10Y 12Y", Want: 2, Why: "so does the sixth"},
	{Cards: "1T 2T 4T 6T", Want: 0, Why: "four tti are too few"},
	{Cards: "1T 2T 4T 6T 12T", Want: 1, Why: "12T counts as the fifth tti"},
	{Cards: "1T 2T 4T 6T 9T 12T", Want: 2, Why: "the sixth tti scores too"},
	{Cards: "pi:9", Want: 0, Why: "nine pi are too few"},
	{Cards: "pi:10", Want: 1, Why: "the tenth pi scores"},
	{Cards: "pi:11", Want: 2, Why: "so does the eleventh"},
	{Cards: "pi:8 11S", Want: 1, Why: "a ssangpi is worth two"},
	{Cards: "pi:8 B2", Want: 1, Why: "B2 is worth two"},
	{Cards: "pi:7 B3", Want: 1, Why: "B3 is worth three"},
}

// SetCases test godori and the three sets of tti.
var SetCases = []Case{
	{Cards: "2Y 4Y 8Y", Want: 5, Why: "godori"},
	{Cards: "2Y 4Y 12Y", Want: 0, Why: "12Y is no part of godori"},
	{Cards: "1T 2T 3T", Want: 3, Why: "hongdan"},
	{Cards: "4T 5T 7T", Want: 3, Why: "chodan"},
	{Cards: "6T 9T 10T", Want: 3, Why: "cheongdan"},
	{Cards: "4T 5T 12T", Want: 0, Why: "12T is no part of chodan"},
	{Cards: "1T 2T 3T 4T 5T 7T", Want: 8, Why: "two sets and six tti add up"},
}

// CupCases test the cup's two places.
var CupCases = []Case{
	{Cards: "5Y 6Y 7Y 10Y 9Y", Want: 1, Why: "the cup is the fifth yeol"},
	{Cards: "9Y pi:8", Want: 1, Why: "the cup makes ten pi"},
	{Cards: "5Y 6Y 7Y 10Y 9Y pi:8", Want: 1, Why: "the cup has only one place"},
}
