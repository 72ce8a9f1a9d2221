package lesson

import "github.com/gridjudge/gridjudge/internal/rate"

// A technique teaches one technique: in general, and as it applies in a step.
type technique struct {
	reasoning func(rate.Step) string
	summary   string
}

var techniques = [...]technique{
	rate.LastCell:     {tellLastCell, "a row, column or box with one open cell takes the one digit that it lacks."},
	rate.HiddenSingle: {tellHiddenSingle, "a digit that has only one place left in a row, column or box goes there."},
	rate.NakedSingle:  {tellNakedSingle, "a cell that has only one candidate left takes it."},

	rate.DirectPointing: {tellLocked, "a digit of one box is confined to one line, which leaves it a single place in another box on that line."},
	rate.Pointing:       {tellLocked, "when a box's places for a digit all lie on one line, the rest of that line can't have the digit."},
	rate.Claiming:       {tellLocked, "when a line's places for a digit all lie in one box, the rest of that box can't have the digit."},

	rate.DirectHiddenPair:   {tellHiddenSet, "two digits need the same two cells of a row, column or box, which leaves another digit a single place."},
	rate.DirectHiddenTriple: {tellHiddenSet, "three digits need the same three cells of a row, column or box, which leaves another digit a single place."},
	rate.HiddenPair:         {tellHiddenSet, "when two digits fit in only two cells of a row, column or box, those cells can hold nothing else."},
	rate.HiddenTriple:       {tellHiddenSet, "when three digits fit in only three cells of a row, column or box, those cells can hold nothing else."},
	rate.HiddenQuad:         {tellHiddenSet, "when four digits fit in only four cells of a row, column or box, those cells can hold nothing else."},
	rate.NakedPair:          {tellNakedSet, "two cells of a row, column or box that have only two candidates between them use up both."},
	rate.NakedTriple:        {tellNakedSet, "three cells of a row, column or box that have only three candidates between them use up all three."},
	rate.NakedQuad:          {tellNakedSet, "four cells of a row, column or box that have only four candidates between them use up all four."},

	rate.XWing:     {tellFish, "when two lines can have a digit only in the same two crossing lines, the rest of the crossing lines can't have it."},
	rate.Swordfish: {tellFish, "when three lines can have a digit only in the same three crossing lines, the rest of the crossing lines can't have it."},
	rate.Jellyfish: {tellFish, "when four lines can have a digit only in the same four crossing lines, the rest of the crossing lines can't have it."},

	rate.Skyscraper:        {tellStrongLinks, "two parallel lines each have two places for a digit; if a place in one sees a place in the other, one of the remaining two has the digit."},
	rate.TwoStringKite:     {tellStrongLinks, "a row and a column each have two places for a digit; if a place in one shares a box with a place in the other, one of the remaining two has the digit."},
	rate.TurbotFish:        {tellStrongLinks, "a line and a box each have two places for a digit; if a place in one sees a place in the other, one of the remaining two has the digit."},
	rate.GroupedTurbotFish: {tellStrongLinks, "a digit's places fall into two groups in each of two rows, columns or boxes; if a group in one sees a group in the other, one of the remaining two has the digit."},
	rate.ThreeStrongLinks:  {tellStrongLinks, "three rows, columns or boxes each have two places, or groups of places, for a digit; if they join end to end, one of the two free ends has the digit."},

	rate.XYWing:    {tellSmallWing, "a cell with two candidates sees two more such cells, and either of its digits forces one of them to the same third digit."},
	rate.XYZWing:   {tellSmallWing, "a cell with three candidates sees two cells that each have two of them, so one of the three holds the digit that they all share."},
	rate.WXYZWing:  {tellBigWing, "four cells have four digits between them and at most one digit could repeat, so that one can't be left out."},
	rate.VWXYZWing: {tellBigWing, "five cells have five digits between them and at most one digit could repeat, so that one can't be left out."},

	rate.UniqueRectangle: {tellDeadly, "four open cells in two rows, two columns and two boxes can't hold just two digits, because swapping them would give a second solution."},
	rate.UniqueLoop:      {tellDeadly, "a ring of open cells, two to a row, column and box, can't hold just two digits, because swapping them would give a second solution."},
	rate.BivalueGrave:    {tellDeadly, "a board where every open cell has two candidates, and every digit two places in each row, column and box that lacks it, can't have exactly one solution."},

	rate.AlignedPair:   {tellAligned, "list the ways to fill two cells, and strike out those that repeat a digit or leave a cell that sees both with nothing."},
	rate.AlignedTriple: {tellAligned, "list the ways to fill three cells, and strike out those that repeat a digit or leave a cell that sees them all with nothing."},

	rate.XCycle:             {tellChains, "a ring of places for one digit can be filled in only two alternating ways, so what both rule out is false."},
	rate.YCycle:             {tellChains, "a ring of cells with two candidates each can be filled in only two ways, so what both rule out is false."},
	rate.XYCycle:            {tellChains, "a ring of candidates that are true and false by turns can go only two ways, so what both rule out is false."},
	rate.XChain:             {tellChains, "a guess about one digit, followed from place to place, ends by contradicting itself."},
	rate.ForcingChain:       {tellChains, "a guess about one candidate, followed from cell to cell, ends by contradicting itself."},
	rate.Nishio:             {tellChains, "a guess about one digit, with all that it forces for that digit, leads to a contradiction."},
	rate.CellForcingChains:  {tellChains, "if every candidate of a cell leads to the same result, the result is true."},
	rate.HouseForcingChains: {tellChains, "if every place for a digit in a row, column or box leads to the same result, the result is true."},
	rate.DynamicChains:      {tellChains, "a guess is followed with each result building on those before, until it contradicts itself or agrees with every alternative."},
	rate.DynamicChainsPlus:  {tellChains, "a guess is followed through singles, pairs and other simple patterns, until it contradicts itself or agrees with every alternative."},
}
