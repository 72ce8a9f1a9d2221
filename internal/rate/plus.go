package rate

import "github.com/gridjudge/gridjudge/grid"

// A patternUse is a pattern that appeared while an assumption was followed.
type patternUse struct {
	technique Technique
	digits    grid.DigitSet
	houses    houseSet
	// from and to delimit the premises that had to be off for it to appear.
	from, to int
}

// plusPatterns are the patterns that a stalled propagation tries, in order.
var plusPatterns = [...]func(*finder) bool{
	(*finder).lockedCandidates,
	func(f *finder) bool { return f.hiddenSet(hiddenPair) },
	func(f *finder) bool { return f.nakedSet(nakedPair) },
	func(f *finder) bool { return f.fish(xWing) },
}

// patternState is what a propagation remembers from one stall to the next.
type patternState struct {
	// noted counts the off nodes that unsearched takes account of.
	noted      int
	unsearched [len(plusPatterns)]scope
}

func (p *propagator) resetPatterns() {
	p.tree.patterns, p.tree.premises = p.tree.patterns[:0], p.tree.premises[:0]
	p.trial.open = p.base.open
	// The ladder has shown that the board itself has none of these patterns.
	p.stalls = patternState{}
}

// applyPatterns turns off what all the instances of the first pattern to appear
// remove, and reports whether there was any.
func (p *propagator) applyPatterns() bool {
	t := p.tree
	var touched scope
	for _, n := range t.offs[p.stalls.noted:] {
		touched.include(scopeOf(n.candidate().cell(), n.candidate().digit()))
	}
	p.stalls.noted = len(t.offs)
	for d := range p.trial.holders {
		p.trial.holders[d] = p.base.holders[d].minus(t.off[d])
	}
	for i := range p.stalls.unsearched {
		p.stalls.unsearched[i].include(touched)
	}
	for i, search := range plusPatterns {
		p.trial.scope, p.stalls.unsearched[i] = p.stalls.unsearched[i], scope{}
		p.effort += 2 + count(p.trial.scope.houses) + count(p.trial.scope.digits)
		if search(&p.trial); len(t.offs) > p.stalls.noted {
			return true
		}
	}
	return false
}

// usePattern collects a finding on the trial board.
func (p *propagator) usePattern(f *finding) {
	t := p.tree
	use := patternUse{technique: f.technique, digits: f.pattern, houses: f.houses, from: len(t.premises)}
	// The premises are the candidates that spoil the pattern on the real board.
	digits, cells := f.pattern, f.houses.area().minus(f.cover.area()).minus(f.cells)
	if f.technique == NakedPair {
		digits, cells = allNine&^f.pattern, f.cells
	}
	why := cause{parent: node(len(t.patterns)), via: byPattern}
	for d := range digitsIn(digits) {
		for c := range p.base.holders[d].and(cells).all() {
			premise := candidateAt(c, d).off()
			t.premises = append(t.premises, premise)
			why.depth = max(why.depth, t.causes[premise].depth+1)
		}
	}
	use.to = len(t.premises)
	t.patterns = append(t.patterns, use)
	for c := range f.removed.cells().all() {
		for d := range digitsIn(p.trial.candidates[c]) {
			if f.removed[d].minus(t.off[d]).has(c) {
				p.turnOff(c, d, why)
			}
		}
	}
}
