// Task 2: 4Y 9Y counts as a plain gusa. That happens if plain gusa is tested first, or if
// the case for meongteongguri is missing or asks for other cards.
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
