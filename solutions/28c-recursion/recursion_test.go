package recursion

import (
	"fmt"

	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func ExampleTriangle() {
	fmt.Println(Triangle(4), Triangle(0))
	// Output: 10 0
}

func ExampleRoom() {
	b := grid.MustParse("..W\n...\n...")
	corner := grid.Point{Row: 0, Col: 0}
	fmt.Println(Room(b, corner, five.Direction{Right: 1}))
	fmt.Println(Room(b, corner, five.Direction{Down: 1}))
	// Output:
	// 2
	// 3
}

func ExampleCanWin() {
	b := grid.MustParse("BB.B.\n.....\n.....\n.....\n.....")
	fmt.Println(CanWin(b, grid.Black, 1), CanWin(b, grid.Black, 2))
	fmt.Println(b.Count(grid.Black))
	// Output:
	// false true
	// 3
}
