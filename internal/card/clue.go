package card

import (
	"fmt"
	"strconv"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card/words"
)

// fixedMeanings words the rules that read the same on every clue.
var fixedMeanings = map[grid.Rule]string{
	grid.AntiKnight:      "cells a knight's move apart must differ",
	grid.AntiKing:        "cells a king's move apart must differ",
	grid.DisjointGroups:  "cells at the same place in their boxes must differ",
	grid.NonConsecutive:  "neighbours without a dot must not be consecutive",
	grid.NegativeXV:      "neighbours without an X or V must not sum to 5 or 10",
	grid.Even:            "its digit must be even",
	grid.Odd:             "its digit must be odd",
	grid.Maximum:         "its digit must be higher than its neighbours",
	grid.Minimum:         "its digit must be lower than its neighbours",
	grid.ExtraRegion:     "its digits must differ",
	grid.Diagonal:        "its digits must differ",
	grid.Clone:           "both shapes must hold the same digits in the same places",
	grid.BoxIndexer:      "a digit V at place P of its box, in reading order, must put the digit P at place V",
	grid.Thermometer:     "its digits must rise from the bulb",
	grid.SlowThermometer: "its digits must never fall from the bulb",
	grid.DoubleArrow:     "its two ends must sum to the same as the digits between them",
	grid.Renban:          "its digits must form a run without repeats, in any order",
	grid.Nabner:          "no two of its digits may be equal or consecutive",
	grid.BetweenLine:     "its digits must lie strictly between those at its ends",
	grid.Palindrome:      "it must read the same both ways",
	grid.RegionSumLine:   "it must have the same sum in each region that it passes through",
	grid.EntropicLine:    "any three cells in a row must hold a low, a middle and a high digit",
	grid.ModularLine:     "any three cells in a row must leave different remainders on division by 3",
	grid.ZipperLine:      "digits equally far from its middle must share one sum, which is the middle digit if there is one",
}

// valueMeanings words the rules that quote their clue's Value.
var valueMeanings = map[grid.Rule]string{
	grid.KillerCage:   "its digits must differ and sum to %d",
	grid.Difference:   "its two digits must differ by %d",
	grid.Ratio:        "one of its digits must be %d times the other",
	grid.XV:           "its two digits must sum to %d",
	grid.Whisper:      "neighbours on it must differ by at least %d",
	grid.LockoutLine:  "its ends must differ by at least %d, and its other digits must lie outside their range",
	grid.LittleKiller: "the digits along its diagonal must sum to %d",
	grid.Sandwich:     "the digits between the lowest and the highest must sum to %d",
	grid.Skyscraper:   "looking in from it, exactly %d of the digits must be higher than all before them",
	grid.XSum:         "the first X digits must sum to %d, where X is the first digit",
}

// clueMeaning says what c demands, as a clause that follows the clue's name.
func clueMeaning(c grid.Clue) string {
	switch c.Rule {
	case grid.KillerCage:
		if c.Value == 0 {
			return fixedMeanings[grid.ExtraRegion]
		}
	case grid.Arrow:
		if c.Value > 1 {
			return "the digits along it must sum to the number in its pill"
		}
		return "the digits along it must sum to the digit in its circle"
	case grid.AllowedDigits:
		return "its digit must be " + words.Either(drawnDigits(c.Digits))
	case grid.Quadruple:
		return "its four cells must include " + words.Listed(drawnDigits(c.Digits))
	case grid.NegativeRatio:
		return "of two neighbours without a dot, neither may be " + words.Either(numbers(c.Digits)) + " times the other"
	case grid.RowIndexer:
		return fmt.Sprintf("its digit must give the row of the %v in its column", grid.Digit(c.Cells[0].Row+1))
	case grid.ColumnIndexer:
		return fmt.Sprintf("its digit must give the column of the %v in its row", grid.Digit(c.Cells[0].Col+1))
	}
	if format, found := valueMeanings[c.Rule]; found {
		return fmt.Sprintf(format, c.Value)
	}
	return fixedMeanings[c.Rule]
}

// numbers writes values that are not cells' contents, such as ratios.
func numbers(values []grid.Digit) []string {
	written := make([]string, len(values))
	for i, value := range values {
		written[i] = strconv.Itoa(int(value))
	}
	return written
}

// drawnDigits writes digits as the picture does. A link may ask for one that no
// cell could hold, which stays a number.
func drawnDigits(digits []grid.Digit) []string {
	written := numbers(digits)
	for i, d := range digits {
		if 0 < d && d <= grid.MaxSize {
			written[i] = d.String()
		}
	}
	return written
}
