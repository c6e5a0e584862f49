// Package probe calls lesson 03.
package probe

import (
	compare "hanpan/solutions/02-compare"
	pairs "hanpan/solutions/03-pairs"
)

func IsPair(n [2]int) bool          { return pairs.IsPair(n[0], n[1]) }
func Judge(n [4]int) compare.Result { return pairs.Judge(n[0], n[1], n[2], n[3]) }
func Reason(n [4]int) string        { return pairs.Reason(n[0], n[1], n[2], n[3]) }
