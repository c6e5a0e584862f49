// Package probe calls lesson 01b.
package probe

import choices "hanpan/solutions/01b-choices"

func Higher(n [2]int) int { return choices.Higher(n[0], n[1]) }

func Rate(sum int) string { return choices.Rate(sum) }

func Prize(n [2]int) int { return choices.Prize(n[0], n[1]) }
