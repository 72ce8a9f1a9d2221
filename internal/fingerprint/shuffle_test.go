package fingerprint_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/fingerprint"
	"github.com/gridjudge/gridjudge/internal/rule/ruletest"
)

func TestSmallPlainBoardsKeepTheirIDWhenShuffled(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	order := func(size, perChute int) (lines []int) {
		for _, chute := range rng.Perm(size / perChute) {
			for _, line := range rng.Perm(perChute) {
				lines = append(lines, chute*perChute+line)
			}
		}
		return lines
	}
	for range 50 {
		size := 4 + 2*rng.IntN(2)
		s, shuffled := grid.NewSudoku(size), grid.NewSudoku(size)
		height, width := grid.BoxShape(size)
		rows, columns, names := order(size, height), order(size, width), rng.Perm(size)
		for _, i := range rng.Perm(size * size)[:2*size] {
			d := rng.IntN(size)
			s.Digits[i], shuffled.Digits[rows[i/size]*size+columns[i%size]] = grid.Digit(d+1), grid.Digit(names[d]+1)
		}
		if want := variantID(s); variantID(shuffled) != want || variantID(moved(shuffled, transpose)) != want {
			t.Errorf("%v and %v, or its transpose, have different IDs", s, shuffled)
		}
	}
}

func TestThereAreTwoEssentiallyDifferent4x4Grids(t *testing.T) {
	ids := map[fingerprint.ID]bool{}
	for _, full := range ruletest.Fillings(grid.NewSudoku(4)) {
		ids[variantID(full)] = true
	}
	if len(ids) != 2 {
		t.Errorf("they have %d IDs", len(ids))
	}
}

func BenchmarkPlain6x6(b *testing.B) {
	s := sixBySix()
	for b.Loop() {
		variantID(s)
	}
}
