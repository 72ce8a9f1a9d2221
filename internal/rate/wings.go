package rate

// smallWing finds a pivot that sees two pincers, xz and yz. The pivot is xy in
// an XY-wing and xyz in an XYZ-wing; either way one of the three cells is z.
func (f *finder) smallWing(s shape) bool {
	pairs := f.withAtMost(2)
	for pivot := range f.withAtMost(s.size).minus(f.withAtMost(s.size - 1)).all() {
		own := f.candidates[pivot]
		for pincers := pairs.and(peers[pivot]); pincers.several(); pincers = pincers.rest() {
			a := pincers.first()
			if count(own|f.candidates[a]) != 3 {
				continue
			}
			for b := range pincers.rest().all() {
				z, xy := f.candidates[a]&f.candidates[b], f.candidates[a]^f.candidates[b]
				if !isSingle(z) || own&^z != xy {
					continue
				}
				outer := only(a).or(only(b))
				holders := f.holding(z)
				if victims := outer.or(only(pivot)).and(holders).seenByAll(); victims.meets(holders) {
					f.found = finding{technique: s.technique, level: s.level, pattern: xy | z, cells: only(pivot), outer: outer}
					f.strike(z, victims)
					return true
				}
			}
		}
	}
	return false
}
