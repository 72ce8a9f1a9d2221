package setter

import (
	"slices"

	"github.com/gridjudge/gridjudge/grid"
)

// setRegions takes any labels for the regions of the cells, or grid.NoRegion.
func (d *draft) setRegions(labels []int) {
	sizes := map[int]int{}
	for _, label := range labels {
		sizes[label]++
	}
	var order []int
	regions, usual := make([]int8, len(labels)), true
	for i, label := range labels {
		switch {
		case label == grid.NoRegion:
		case sizes[label] != d.size:
			d.decline(grid.Region)
		case !slices.Contains(order, label):
			order = append(order, label)
		}
		regions[i] = int8(slices.Index(order, label)) // NoRegion if it is absent
		usual = usual && int(regions[i]) == d.Sudoku.Region(grid.CellAt(i, d.size))
	}
	// A prime size has no boxes, for which editors write one region a row.
	if boxRows, _ := grid.BoxShape(d.size); !usual && (boxRows > 1 || !d.areRows(regions)) {
		d.Sudoku.Regions = regions
	}
}

// dropRowRegions removes regions that only repeat the rows, which is how setters
// ask for none, unless a clue gives them a meaning.
func (d *draft) dropRowRegions() {
	if s := d.Sudoku; d.areRows(s.Regions) && !slices.ContainsFunc(s.Clues, readsRegions) {
		s.Regions = slices.Repeat([]int8{grid.NoRegion}, len(s.Regions))
	}
}

func (d *draft) areRows(regions []int8) bool {
	for i, region := range regions {
		if int(region) != i/d.size {
			return false
		}
	}
	return regions != nil
}

func readsRegions(clue grid.Clue) bool {
	return clue.Rule == grid.DisjointGroups || clue.Rule == grid.RegionSumLine || clue.Rule == grid.BoxIndexer
}
