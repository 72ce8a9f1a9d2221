package render

import "github.com/gridjudge/gridjudge/grid"

// A layer is a stage in drawing clues. Broad shapes come before fine ones, so
// that none hides another.
type layer int

const (
	shadingLayer layer = iota
	bulbLayer
	lineLayer
	thinLineLayer
	cageLayer
	symbolLayer
)

// A look is how one rule's clues are drawn.
type look struct {
	layer layer
	draw  func(*variant, *grid.Clue)
	// ink and texture tell apart the rules that share a draw function.
	ink     ink
	texture texture
	// sample, unless nil, is the rule's entry in the legend. The rules that
	// every solver knows by sight have none.
	sample *sample
}

// lookOf returns a look with no draw function for a rule over the whole board.
func lookOf(clue *grid.Clue) look {
	line := func(in ink, t texture) look { return look{lineLayer, (*variant).drawLine, in, t, lineSample} }
	joined := func(in ink, t texture) look {
		return look{thinLineLayer, (*variant).drawJoinedEnds, in, t, endsSample}
	}
	indexer := func(in ink) look { return look{shadingLayer, (*variant).drawIndexer, in, plain, shadingSample} }
	outside := func(t texture) look {
		return look{symbolLayer, (*variant).drawOutside, givenInk, t, outsideSample}
	}

	switch clue.Rule {
	case grid.Even, grid.Odd:
		return look{layer: bulbLayer, draw: (*variant).drawParity}
	case grid.AllowedDigits:
		return look{layer: symbolLayer, draw: (*variant).drawAllowedDigits}
	case grid.Maximum, grid.Minimum:
		return look{layer: shadingLayer, draw: (*variant).drawExtreme}
	case grid.RowIndexer:
		return indexer(sky)
	case grid.ColumnIndexer:
		return indexer(coral)
	case grid.BoxIndexer:
		return indexer(green)
	case grid.Difference:
		return look{layer: symbolLayer, draw: (*variant).drawDot, ink: paper}
	case grid.Ratio:
		return look{layer: symbolLayer, draw: (*variant).drawDot, ink: givenInk}
	case grid.XV:
		return look{layer: symbolLayer, draw: (*variant).drawXV}
	case grid.KillerCage:
		return look{layer: cageLayer, draw: (*variant).drawCage}
	case grid.ExtraRegion:
		return look{shadingLayer, (*variant).drawExtraRegion, silver, plain, shadingSample}
	case grid.Diagonal:
		return look{layer: thinLineLayer, draw: (*variant).drawDiagonal}
	case grid.Quadruple:
		return look{layer: symbolLayer, draw: (*variant).drawQuadruple}
	case grid.Clone:
		return look{shadingLayer, (*variant).drawClone, lilac, plain, shadingSample}
	case grid.Thermometer:
		return look{layer: bulbLayer, draw: (*variant).drawThermometer, ink: silver}
	case grid.SlowThermometer:
		return look{bulbLayer, (*variant).drawThermometer, silver, cored, lineSample}
	case grid.Arrow:
		return look{layer: thinLineLayer, draw: (*variant).drawArrow}
	case grid.DoubleArrow:
		return joined(steel, plain)
	case grid.BetweenLine:
		return joined(violet, circled)
	case grid.LockoutLine:
		return joined(azure, boxed)
	case grid.Renban:
		return line(pink, plain)
	case grid.Nabner:
		return line(yellow, dashed)
	case grid.Whisper:
		if clue.Value == dutchWhisper {
			return line(orange, plain)
		}
		return line(green, plain)
	case grid.Palindrome:
		return line(silver, plain)
	case grid.RegionSumLine:
		return line(sky, plain)
	case grid.EntropicLine:
		return line(peach, dotted)
	case grid.ModularLine:
		return line(teal, cored)
	case grid.ZipperLine:
		return line(lilac, dashed)
	case grid.LittleKiller:
		return look{layer: symbolLayer, draw: (*variant).drawLittleKiller}
	case grid.Sandwich:
		return outside(plain)
	case grid.Skyscraper:
		return outside(boxed)
	case grid.XSum:
		return outside(circled)
	default:
		return look{sample: bulletSample}
	}
}

// dutchWhisper is the gap of the whisper lines that are drawn in orange.
const dutchWhisper = 4

// A texture sets a clue apart from others of its shape by more than colour.
type texture uint8

const (
	plain texture = iota
	cored
	dashed
	dotted
	circled
	boxed
)
