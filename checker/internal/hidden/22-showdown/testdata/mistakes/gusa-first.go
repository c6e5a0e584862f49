// Task 2: plain gusa is tested first, so 4Y 9Y never reaches its own case. Put
// the narrower rule first.
package showdown

import (
	hwatu "hanpan/solutions/20-hwatu"
	ranks "hanpan/solutions/21-ranks"
)

func PowerOf(h Hand) Power {
	switch {
	case h.Months() == ranks.Months{Low: 4, High: 9}:
		return Gusa
	case h.Has(4, hwatu.Yeol) && h.Has(7, hwatu.Yeol):
		return AmhaengEosa
	case h.Has(3, hwatu.Gwang) && h.Has(7, hwatu.Yeol):
		return TtaengJabi
	}
	return NoPower
}
