package variant

import (
	"cmp"
	"slices"
)

// A lemma is a list of literals, on different cells, of which one must be true.
// Its first two are watched: while neither is false, it has nothing to say.
type lemma struct {
	start, end int32 // in lemmaStore.literals
	// levels counts the guesses that it was learnt from; the fewer, the more
	// useful. Those of one level, or none as when a solution is excluded, are
	// never forgotten.
	levels int32
}

// A watch stands for a lemma in the list of one of its watched cells.
type watch struct {
	id int32
	// own is the literal on that cell. While other is true, so is the lemma.
	own, other literal
}

// How many lemmas are held. Each one slows the search a little.
const (
	firstRoom  = 1000
	roomGrowth = 100
	plainRoom  = 200 // while backtracking plainly
)

type lemmaStore struct {
	lemmas   []lemma
	literals []literal
	watches  [maxCells][]watch
	// room is how many lemmas may be held before some are forgotten.
	room int
}

func (st *lemmaStore) reset() {
	st.lemmas, st.literals, st.room = st.lemmas[:0], st.literals[:0], firstRoom
	st.unwatchAll()
}

func (st *lemmaStore) unwatchAll() {
	for c := range st.watches {
		st.watches[c] = st.watches[c][:0]
	}
}

func (st *lemmaStore) literalsOf(id int32) []literal {
	return st.literals[st.lemmas[id].start:st.lemmas[id].end]
}

func (st *lemmaStore) add(literals []literal, levels int) int32 {
	id, start := int32(len(st.lemmas)), int32(len(st.literals))
	st.literals = append(st.literals, literals...)
	st.lemmas = append(st.lemmas, lemma{start, int32(len(st.literals)), int32(levels)})
	first, second := st.literals[start], st.literals[start+1]
	st.watch(watch{id, first, second})
	st.watch(watch{id, second, first})
	return id
}

func (st *lemmaStore) watch(w watch) {
	st.watches[w.own.cell] = append(st.watches[w.own.cell], w)
}

// checkLemmas visits the lemmas whose watched literal on cell has become false.
func (s *search) checkLemmas(cell index) bool {
	watches, has := s.lemmas.watches[cell], s.candidates[cell]
	s.spent += int64(2 * len(watches))
	for i := len(watches) - 1; i >= 0; i-- {
		w := &watches[i]
		if has&w.own.digits != 0 || s.candidates[w.other.cell]&^w.other.digits == 0 {
			continue
		}
		s.spent += 30
		literals := s.lemmas.literalsOf(w.id)
		if literals[0].cell == cell {
			literals[0], literals[1] = literals[1], literals[0]
		}
		if w.other = literals[0]; s.candidates[w.other.cell]&^w.other.digits == 0 {
			continue
		}
		k := 2
		for k < len(literals) && s.candidates[literals[k].cell]&literals[k].digits == 0 {
			k++
		}
		if k < len(literals) {
			literals[1], literals[k] = literals[k], literals[1]
			s.lemmas.watch(watch{w.id, literals[1], literals[0]})
			*w, watches = watches[len(watches)-1], watches[:len(watches)-1]
			s.lemmas.watches[cell] = watches
		} else if !s.restrict(w.other.cell, w.other.digits, cause{kind: byLemma, id: w.id}) {
			return false
		}
	}
	return true
}

// forgetLemmas keeps the most useful half of room, once there are more lemmas than
// that. No guess may be in force, so that no step needs its lemma any more.
func (s *search) forgetLemmas(room int) {
	st := &s.lemmas
	if len(st.lemmas) < room {
		return
	}
	s.spent += int64(200*len(st.lemmas) + 2*len(st.literals))
	ranked := slices.Clone(st.lemmas)
	slices.SortFunc(ranked, func(a, b lemma) int { return cmp.Or(cmp.Compare(a.levels, b.levels), cmp.Compare(b.start, a.start)) })
	kept := room / 2
	for kept < len(ranked) && ranked[kept].levels <= 1 {
		kept++
	}
	ranked = ranked[:kept]
	// In their old order, the survivors can close up in place.
	slices.SortFunc(ranked, func(a, b lemma) int { return cmp.Compare(a.start, b.start) })
	old := st.literals
	st.lemmas, st.literals, st.room = st.lemmas[:0], old[:0], st.room+roomGrowth
	st.unwatchAll()
	for _, l := range ranked {
		st.add(old[l.start:l.end], int(l.levels))
	}
}
