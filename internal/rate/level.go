package rate

import "strconv"

// A Level is a place on the Sudoku Explainer scale, in tenths: 72 is 7.2.
type Level int

func (l Level) String() string { return strconv.Itoa(int(l/10)) + "." + strconv.Itoa(int(l%10)) }

// Extreme is where the top band begins.
const Extreme Level = 85

// Word names the band that l lies in, from "easy" to "extreme".
func (l Level) Word() string {
	switch {
	case l < 15:
		return "easy"
	case l < 25:
		return "medium"
	case l < 50:
		return "hard"
	case l < 65:
		return "very hard"
	case l < Extreme:
		return "diabolical"
	default:
		return "extreme"
	}
}
