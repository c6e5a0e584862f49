// Task 1: the falling diagonal is there twice, once in each direction, and the
// rising one never.
package five

func Directions() [4]Direction {
	return [4]Direction{
		{Down: 0, Right: 1},
		{Down: 1, Right: 0},
		{Down: 1, Right: 1},
		{Down: -1, Right: -1},
	}
}
