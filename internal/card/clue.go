package card

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gridjudge/gridjudge/grid"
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
	grid.BoxIndexer:      "its digit must give the place in its box of the digit that names its own place",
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
		return "its digit must be " + digitSeries(c.Digits, "or")
	case grid.Quadruple:
		return "its four cells must include " + digitSeries(c.Digits, "and")
	case grid.NegativeRatio:
		return "of two neighbours without a dot, neither may be " + digitSeries(c.Digits, "or") + " times the other"
	case grid.RowIndexer:
		return fmt.Sprintf("its digit must give the row of the %d in its column", c.Cells[0].Row+1)
	case grid.ColumnIndexer:
		return fmt.Sprintf("its digit must give the column of the %d in its row", c.Cells[0].Col+1)
	}
	if format, found := valueMeanings[c.Rule]; found {
		return fmt.Sprintf(format, c.Value)
	}
	return fixedMeanings[c.Rule]
}

// digitSeries writes digits as "1, 2 or 3".
func digitSeries(digits []grid.Digit, conjunction string) string {
	var series strings.Builder
	for i, d := range digits {
		switch {
		case i == 0:
		case i == len(digits)-1:
			series.WriteString(" " + conjunction + " ")
		default:
			series.WriteString(", ")
		}
		series.WriteString(strconv.Itoa(int(d)))
	}
	return series.String()
}
