// Task 1: the two results are the other way round. / gives the share, which comes first,
// and % gives what is left over.
package bets

func Share(pot, winners int) (int, int) { return pot % winners, pot / winners }
