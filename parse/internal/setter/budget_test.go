package setter_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/internal/work"
	"github.com/gridjudge/gridjudge/parse/internal/setter"
)

func TestABombIsRefusedBeforeItIsUnpacked(t *testing.T) {
	bomb := fpuzzlesLink(strings.Repeat(" ", 1<<20))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := tryDecode(bomb)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err == nil || used > 100<<10 {
		t.Errorf("took %d bytes to say %v", used, err)
	}
}

func TestABudgetAdmitsManyHonestLinksAndFewHeavyOnes(t *testing.T) {
	list := func(entry string, count int) string { return strings.Repeat(entry+",", count-1) + entry }
	ones := strings.Fields(strings.Repeat(`{"value":1,"given":true} `, 256))
	for name, test := range map[string]struct {
		json        string
		least, most int
	}{
		"honest":    {document(9, ones[:9], `"antiking":true,"killercage":[`+list(`{`+twoCells+`,"value":7}`, 25)+`]`), 80, 200},
		"long":      {document(9, nil, `"ruleset":"`+strings.Repeat("a", 250<<10)+`"`), 1, 15},
		"clues":     {document(9, nil, `"rowindexer":[{"cells":[`+list(`"R1C1"`, 1000)+`]}]`), 1, 15},
		"conflicts": {document(16, ones, `"antiknight":true`), 1, 15},
	} {
		link, budget, read := fpuzzlesLink(test.json), 100*work.Millisecond, 0
		for ; !budget.Exhausted(); read++ {
			if _, err := setter.DecodeWithin(link, &budget); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
		if _, err := setter.DecodeWithin(link, &budget); read < test.least || read > test.most || err == nil {
			t.Errorf("%s: read %d, then said %v; want %d to %d", name, read, err, test.least, test.most)
		}
	}
}
