package rate

// A Technique is a kind of deduction that players know by name. The zero value
// is none.
type Technique uint8

// The techniques, in the order that they are tried.
const (
	LastCell Technique = iota + 1
	HiddenSingle
	DirectPointing
	DirectHiddenPair
	NakedSingle
	DirectHiddenTriple
	Pointing
	Claiming
	NakedPair
	XWing
	HiddenPair
	NakedTriple
	Swordfish
	HiddenTriple
	Skyscraper
	TwoStringKite
	TurbotFish
	GroupedTurbotFish
	XYWing
	XYZWing
	UniqueRectangle
	UniqueLoop
	NakedQuad
	Jellyfish
	HiddenQuad
	ThreeStrongLinks
	WXYZWing
	BivalueGrave
	VWXYZWing
	AlignedPair
	XCycle
	YCycle
	XChain
	XYCycle
	ForcingChain
	AlignedTriple
	Nishio
	CellForcingChains
	HouseForcingChains
	DynamicChains
	DynamicChainsPlus
	// NestedChains lie beyond the ladder: a Rating may name them, a Step never.
	NestedChains
)

var techniqueNames = [...]string{
	LastCell:           "last cell",
	HiddenSingle:       "hidden single",
	DirectPointing:     "direct pointing",
	DirectHiddenPair:   "direct hidden pair",
	NakedSingle:        "naked single",
	DirectHiddenTriple: "direct hidden triple",
	Pointing:           "pointing",
	Claiming:           "claiming",
	NakedPair:          "naked pair",
	XWing:              "X-wing",
	HiddenPair:         "hidden pair",
	NakedTriple:        "naked triple",
	Swordfish:          "swordfish",
	HiddenTriple:       "hidden triple",
	Skyscraper:         "skyscraper",
	TwoStringKite:      "two-string kite",
	TurbotFish:         "turbot fish",
	GroupedTurbotFish:  "grouped turbot fish",
	XYWing:             "XY-wing",
	XYZWing:            "XYZ-wing",
	UniqueRectangle:    "unique rectangle",
	UniqueLoop:         "unique loop",
	NakedQuad:          "naked quad",
	Jellyfish:          "jellyfish",
	HiddenQuad:         "hidden quad",
	ThreeStrongLinks:   "three strong links",
	WXYZWing:           "WXYZ-wing",
	BivalueGrave:       "bivalue universal grave",
	VWXYZWing:          "VWXYZ-wing",
	AlignedPair:        "aligned pair exclusion",
	XCycle:             "X-cycle",
	YCycle:             "Y-cycle",
	XChain:             "X-chain",
	XYCycle:            "continuous loop",
	ForcingChain:       "forcing chain",
	AlignedTriple:      "aligned triple exclusion",
	Nishio:             "Nishio",
	CellForcingChains:  "cell forcing chains",
	HouseForcingChains: "house forcing chains",
	DynamicChains:      "dynamic forcing chains",
	DynamicChainsPlus:  "dynamic forcing chains plus",
	NestedChains:       "nested forcing chains",
}

// String is the name as it stands inside a sentence: "hidden pair", "X-wing".
func (t Technique) String() string { return techniqueNames[t] }
