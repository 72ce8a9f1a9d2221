package card

import "github.com/gridjudge/gridjudge/internal/rate"

// A stepLesson teaches one technique: in general, and as it applies in a step.
type stepLesson struct {
	reasoning func(rate.Step) string
	summary   string
}

var stepLessons = [...]stepLesson{
	rate.LastCell:     {stepLastCell, "a row, column or box with one open cell takes the one digit that it lacks."},
	rate.HiddenSingle: {stepHiddenSingle, "a digit that has only one place left in a row, column or box goes there."},
	rate.NakedSingle:  {stepNakedSingle, "a cell that has only one candidate left takes it."},

	rate.DirectPointing: {stepLocked, "a digit of one box is confined to one line, which leaves it a single place in another box on that line."},
	rate.Pointing:       {stepLocked, "when a box's places for a digit all lie on one line, the rest of that line can't have the digit."},
	rate.Claiming:       {stepLocked, "when a line's places for a digit all lie in one box, the rest of that box can't have the digit."},

	rate.DirectHiddenPair:   {stepHiddenSet, "two digits need the same two cells of a row, column or box, which leaves another digit a single place."},
	rate.DirectHiddenTriple: {stepHiddenSet, "three digits need the same three cells of a row, column or box, which leaves another digit a single place."},
	rate.HiddenPair:         {stepHiddenSet, "when two digits fit in only two cells of a row, column or box, those cells can hold nothing else."},
	rate.HiddenTriple:       {stepHiddenSet, "when three digits fit in only three cells of a row, column or box, those cells can hold nothing else."},
	rate.HiddenQuad:         {stepHiddenSet, "when four digits fit in only four cells of a row, column or box, those cells can hold nothing else."},
	rate.NakedPair:          {stepNakedSet, "two cells of a row, column or box that have only two candidates between them use up both."},
	rate.NakedTriple:        {stepNakedSet, "three cells of a row, column or box that have only three candidates between them use up all three."},
	rate.NakedQuad:          {stepNakedSet, "four cells of a row, column or box that have only four candidates between them use up all four."},

	rate.XWing:     {stepFish, "when two lines can have a digit only in the same two crossing lines, the rest of the crossing lines can't have it."},
	rate.Swordfish: {stepFish, "when three lines can have a digit only in the same three crossing lines, the rest of the crossing lines can't have it."},
	rate.Jellyfish: {stepFish, "when four lines can have a digit only in the same four crossing lines, the rest of the crossing lines can't have it."},

	rate.Skyscraper:        {stepStrongLinks, "two parallel lines each have two places for a digit; if a place in one sees a place in the other, one of the remaining two has the digit."},
	rate.TwoStringKite:     {stepStrongLinks, "a row and a column each have two places for a digit; if a place in one shares a box with a place in the other, one of the remaining two has the digit."},
	rate.TurbotFish:        {stepStrongLinks, "a line and a box each have two places for a digit; if a place in one sees a place in the other, one of the remaining two has the digit."},
	rate.GroupedTurbotFish: {stepStrongLinks, "a digit's places fall into two groups in each of two rows, columns or boxes; if a group in one sees a group in the other, one of the remaining two has the digit."},
	rate.ThreeStrongLinks:  {stepStrongLinks, "three rows, columns or boxes each have two places, or groups of places, for a digit; if they join end to end, one of the two free ends has the digit."},

	rate.XYWing:    {stepSmallWing, "a cell with two candidates sees two more such cells, and either of its digits forces one of them to the same third digit."},
	rate.XYZWing:   {stepSmallWing, "a cell with three candidates sees two cells that each have two of them, so one of the three holds the digit that they all share."},
	rate.WXYZWing:  {stepBigWing, "four cells have four digits between them and at most one digit could repeat, so that one can't be left out."},
	rate.VWXYZWing: {stepBigWing, "five cells have five digits between them and at most one digit could repeat, so that one can't be left out."},

	rate.UniqueRectangle: {stepDeadly, "four open cells in two rows, two columns and two boxes can't hold just two digits, because swapping them would give a second solution."},
	rate.UniqueLoop:      {stepDeadly, "a ring of open cells, two to a row, column and box, can't hold just two digits, because swapping them would give a second solution."},
	rate.BivalueGrave:    {stepDeadly, "a board where every open cell has two candidates, and every digit two places in each row, column and box that lacks it, can't have exactly one solution."},

	rate.AlignedPair:   {stepAligned, "list the ways to fill two cells, and strike out those that repeat a digit or leave a cell that sees both with nothing."},
	rate.AlignedTriple: {stepAligned, "list the ways to fill three cells, and strike out those that repeat a digit or leave a cell that sees them all with nothing."},

	rate.XCycle:             {stepChains, "a ring of places for one digit can be filled in only two alternating ways, so what both rule out is false."},
	rate.YCycle:             {stepChains, "a ring of cells with two candidates each can be filled in only two ways, so what both rule out is false."},
	rate.XYCycle:            {stepChains, "a ring of candidates that are true and false by turns can go only two ways, so what both rule out is false."},
	rate.XChain:             {stepChains, "a guess about one digit, followed from place to place, ends by contradicting itself."},
	rate.ForcingChain:       {stepChains, "a guess about one candidate, followed from cell to cell, ends by contradicting itself."},
	rate.Nishio:             {stepChains, "a guess about one digit, with all that it forces for that digit, leads to a contradiction."},
	rate.CellForcingChains:  {stepChains, "if every candidate of a cell leads to the same result, the result is true."},
	rate.HouseForcingChains: {stepChains, "if every place for a digit in a row, column or box leads to the same result, the result is true."},
	rate.DynamicChains:      {stepChains, "a guess is followed with each result building on those before, until it contradicts itself or agrees with every alternative."},
	rate.DynamicChainsPlus:  {stepChains, "a guess is followed through singles, pairs and other simple patterns, until it contradicts itself or agrees with every alternative."},
}
