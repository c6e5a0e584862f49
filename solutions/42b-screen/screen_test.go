package screen

import (
	"fmt"

	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	omok "hanpan/solutions/28-omok"
)

func ExamplePicture() {
	b := grid.MustParse(".B\nW.")
	fmt.Printf("%q\n", Picture(b, grid.Point{Row: 0, Col: 1}))
	// Output: " . [B]\n W  . \n"
}

func ExampleState_Status() {
	s := New()
	fmt.Println(s.Status())
	s.Refusal = omok.ErrNoMoves
	fmt.Println(s.Status())
	// Output:
	// White to move
	// Refused: there is no move to take back
}

func ExampleState_Step() {
	s := New()
	s.Step(five.Direction{Right: 1})
	fmt.Println(s.Cursor)
	// Output: [4, 5]
}

func ExampleState_Press() {
	s := New()
	s.Press(Place)
	s.Press(Place)
	fmt.Println(s.Refusal != nil)
	s.Press(Up)
	fmt.Println(s.Status())
	// Output:
	// true
	// Black to move
}
