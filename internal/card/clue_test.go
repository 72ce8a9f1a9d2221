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
		"its digits must differ and sum to 15":               {Rule: grid.KillerCage, Value: 15},
		"its digits must differ":                             {Rule: grid.KillerCage},
		"its four cells must include 1, 1 and 12":            {Rule: grid.Quadruple, Digits: []grid.Digit{1, 1, 12}},
		"its digit must give the column of the 5 in its row": {Rule: grid.ColumnIndexer, Cells: []grid.Cell{{Col: 4}}},
	} {
		if got := clueMeaning(clue); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
