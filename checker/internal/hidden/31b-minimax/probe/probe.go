// Package probe calls lesson 31b.
package probe

import minimax "hanpan/solutions/31b-minimax"

func Value(pile int) int { return minimax.Value(pile) }

func BestTake(pile int) int { return minimax.BestTake(pile) }

type Look struct{ Pile, Depth int }

func Search(in Look) int { return minimax.Search(in.Pile, in.Depth) }
