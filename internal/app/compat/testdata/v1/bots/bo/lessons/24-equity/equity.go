package equity

import (
	"math/rand/v2"

	betting "hanpan/lessons/23-betting"
)

func Choose(v View, r *rand.Rand) betting.Action { return "steal" }
