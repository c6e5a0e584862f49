// Package probe calls lesson 38.
package probe

import (
	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
)

func GwangCases(struct{}) []scoring.Case { return scoring.GwangCases }
func CountCases(struct{}) []scoring.Case { return scoring.CountCases }
func SetCases(struct{}) []scoring.Case   { return scoring.SetCases }
func CupCases(struct{}) []scoring.Case   { return scoring.CupCases }

func Best(captured flowers.Set) scoring.Score { return scoring.Best(captured) }
