package deadline

import (
	"context"
	"fmt"
)

func ExampleSearch() {
	ctx, stop := context.WithCancel(context.Background())
	fmt.Println(Search(ctx, 4, 3))
	stop()
	fmt.Println(Search(ctx, 4, 3))
	// Output:
	// 1 <nil>
	// 0 context canceled
}

func ExampleDeepen() {
	ctx, stop := context.WithCancel(context.Background())
	fmt.Println(Deepen(ctx, Planner(5), 3))
	stop()
	fmt.Println(Deepen(ctx, Planner(5), 3))
	// Output:
	// {3 2 1}
	// {0 1 0}
}

func ExampleThink() {
	fmt.Println(Think(context.Background(), Planner(5), 60000))
	fmt.Println(Think(context.Background(), Planner(5), 0))
	// Output:
	// {100 2 1}
	// {0 1 0}
}
