package card

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/rule/ruletest"
)

func TestEveryRuleHasAMeaning(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, rule := range ruletest.Rules {
		if meaning := clueMeaning(ruletest.Clue(r, ruletest.FullBoard(r, 9), rule)); meaning == "" || strings.Contains(meaning, "%") {
			t.Errorf("%s: %q", rule, meaning)
		}
	}
}

func TestMeaningsQuoteTheirClue(t *testing.T) {
	for want, clue := range map[string]grid.Clue{
		"its digits must differ and sum to 15":                                    {Rule: grid.KillerCage, Value: 15},
		"its digits must differ":                                                  {Rule: grid.KillerCage},
		"its four cells must include 1, 1 and C":                                  {Rule: grid.Quadruple, Digits: []grid.Digit{1, 1, 12}},
		"its digit must be 9, A or 40":                                            {Rule: grid.AllowedDigits, Digits: []grid.Digit{9, 10, 40}},
		"of two neighbours without a dot, neither may be 2 or 10 times the other": {Rule: grid.NegativeRatio, Digits: []grid.Digit{2, 10}},
		"its digit must give the row of the B in its column":                      {Rule: grid.RowIndexer, Cells: []grid.Cell{{Row: 10}}},
		"its digit must give the column of the 5 in its row":                      {Rule: grid.ColumnIndexer, Cells: []grid.Cell{{Col: 4}}},
	} {
		if got := clueMeaning(clue); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
