// Task 4: PastCut is true from the very start. That happens if 3 / 4 is worked out first,
// which in ints gives 0, and also if New leaves size at 0.
package shoe

func (s *Shoe) PastCut() bool { return s.dealt >= s.size*(3/4) }
