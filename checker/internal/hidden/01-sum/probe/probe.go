// Package probe calls lesson 01.
package probe

import sum "hanpan/solutions/01-sum"

type Named struct {
	Name string
	A, B int
}

func Sum(n [2]int) int     { return sum.Sum(n[0], n[1]) }
func Line(in Named) string { return sum.Line(in.Name, in.A, in.B) }
func Lead(n [4]int) int    { return sum.Lead(n[0], n[1], n[2], n[3]) }
