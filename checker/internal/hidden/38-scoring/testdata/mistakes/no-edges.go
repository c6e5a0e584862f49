// Task 1: only the usual gwang cases are tried. Try two gwang, and 12G among
// three and among four.
package scoring

var GwangCases = []Case{
	{Cards: "1G 3G 8G", Want: 3, Why: "three gwang"},
	{Cards: "1G 3G 8G 11G", Want: 4, Why: "four gwang"},
	{Cards: "1G 3G 8G 11G 12G", Want: 15, Why: "five gwang"},
}
