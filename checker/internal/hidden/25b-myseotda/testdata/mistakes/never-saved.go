// Task 6: no file called tally.txt is written, as when the save is missing, or uses another name.
package main

import ranks "hanpan/solutions/21-ranks"

func saveTally(ranks.Tally) error { return nil }
