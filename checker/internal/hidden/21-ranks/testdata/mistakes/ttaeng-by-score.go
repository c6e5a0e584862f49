// Task 3: a ttaeng is named after its score. Take the 20 off to get its month.
package ranks

import "fmt"

func Name(score int) string {
	if name, ok := names[score]; ok {
		return name
	}
	if score > Ttaeng {
		return fmt.Sprintf("%d-ttaeng", score)
	}
	return fmt.Sprintf("%d-kkeut", score)
}
