// Task 6: the file is written, but the next run does not go on from it, as when the loaded tally is not used, or is read in another order. JSON also leaves out every field whose name starts with a small letter.
package main

import ranks "hanpan/solutions/21-ranks"

func loadTally() (ranks.Tally, error) { return ranks.Tally{}, nil }
