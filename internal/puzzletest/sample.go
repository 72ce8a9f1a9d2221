package puzzletest

// One puzzle, with first rows that make it sound or unsound.
const (
	LowerRows = "6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

	Sound     = "53..7...." + LowerRows
	Clashing  = "83..7...." + LowerRows
	Dead      = "531.7...." + LowerRows
	Ambiguous = "........." + LowerRows
	Slipped   = "53+1.7...." + LowerRows // sound givens, and a player's wrong digit
	Solution  = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)
