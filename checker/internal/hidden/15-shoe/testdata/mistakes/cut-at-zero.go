// Task 4: 3 / 4 is worked out in ints, which gives 0. Multiply before you divide.
package shoe

func (s *Shoe) PastCut() bool { return s.dealt >= s.size*(3/4) }
