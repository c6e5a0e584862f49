// Given: the form of a test case.

package scoring

// Case is some captured cards, such as "1G 3G 8G pi:10", the base points that
// they should score, and the reason.
type Case struct {
	Cards string
	Want  int
	Why   string
}
