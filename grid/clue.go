package grid

// A Clue is one variant rule at one place. The comment on each [Rule] says how
// it uses the fields; a rule that covers the whole board has no Cells.
type Clue struct {
	Rule  Rule
	Cells []Cell
	// Value is the clue's number, with any default filled in.
	Value int
	// Digits lists the digits of a Quadruple, AllowedDigits or NegativeRatio.
	Digits []Digit
	// Anchor is where a clue beside the board is written: its row or column
	// is -1 or the board's size. An Arrow has one too.
	Anchor Cell
}

// Rules over the whole board.
const (
	AntiKnight     Rule = "anti-knight"
	AntiKing       Rule = "anti-king"
	DisjointGroups Rule = "disjoint groups"
	NonConsecutive Rule = "non-consecutive" // except across a dot
	NegativeRatio  Rule = "all black dots"  // Digits are the ratios that need a dot
	NegativeXV     Rule = "all Xs and Vs"
)

// Rules on single cells.
const (
	Even          Rule = "even cell"
	Odd           Rule = "odd cell"
	AllowedDigits Rule = "given pencil marks"
	Maximum       Rule = "maximum cell" // above each neighbour that is not one too
	Minimum       Rule = "minimum cell" // below each neighbour that is not one too
	RowIndexer    Rule = "row indexer"
	ColumnIndexer Rule = "column indexer"
	BoxIndexer    Rule = "box indexer"
)

// Rules between two cells.
const (
	Difference Rule = "white dot" // the cells differ by Value
	Ratio      Rule = "black dot" // one is Value times the other
	XV         Rule = "XV"        // the cells sum to Value, 10 or 5
)

// Rules on a group of cells.
const (
	KillerCage  Rule = "killer cage" // a Value of 0 means no sum
	ExtraRegion Rule = "extra region"
	Diagonal    Rule = "diagonal" // Cells run from one corner to the other
	Quadruple   Rule = "quadruple"
	Clone       Rule = "clone" // the second half of Cells copies the first
)

// Rules along a line, whose Cells run from one end to the other.
const (
	Thermometer     Rule = "thermometer"      // from the bulb
	SlowThermometer Rule = "slow thermometer" // from the bulb
	// Arrow's Cells are its bulb of Value cells, most significant first, then
	// the shaft. Anchor is the bulb cell where the shaft starts.
	Arrow         Rule = "arrow"
	DoubleArrow   Rule = "double arrow"
	Renban        Rule = "renban line"
	Nabner        Rule = "nabner line"
	Whisper       Rule = "whisper line" // neighbours differ by at least Value
	BetweenLine   Rule = "between line"
	LockoutLine   Rule = "lockout line" // the ends differ by at least Value
	Palindrome    Rule = "palindrome"
	RegionSumLine Rule = "region sum line"
	EntropicLine  Rule = "entropic line"
	ModularLine   Rule = "modular line"
	ZipperLine    Rule = "zipper line"
)

// Rules written outside the board, whose Cells run away from the clue.
const (
	LittleKiller Rule = "little killer"
	Sandwich     Rule = "sandwich"
	Skyscraper   Rule = "skyscraper"
	XSum         Rule = "X-sum"
)
