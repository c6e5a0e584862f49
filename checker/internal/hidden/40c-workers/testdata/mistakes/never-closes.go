// Task 1: the channel is left open, so a range over it would wait for ever.
package workers

import flowers "hanpan/solutions/34-flowers"

func Send(hands []flowers.Set, jobs chan<- flowers.Set) {
	for _, hand := range hands {
		jobs <- hand
	}
}
