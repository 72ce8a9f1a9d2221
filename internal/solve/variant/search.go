package variant

import "github.com/gridjudge/gridjudge/grid"

// A search is the state of one count. Its buffers serve the next.
type search struct {
	*model
	candidates [maxCells]grid.DigitSet
	// possible holds the candidates as they stand before any guess.
	possible [maxCells]grid.DigitSet
	// trail records every narrowing in order; those before head have been followed up.
	trail []step
	head  int
	// guesses holds the place on the trail of each guess in force.
	guesses []int

	houseQueue, constraintQueue queue
	// houseLosses holds the digits that each queued house has lost a place for.
	houseLosses []grid.DigitSet
	// conflict holds the losses that together broke a rule.
	conflict []literal

	lemmas   lemmaStore
	analysis analysis
	chooser  chooser
	schedule schedule

	// Scratch space.
	sets    [maxCells]grid.DigitSet
	trial   supposition
	holders [maxCells]index

	// spent and allowance are in estimated nanoseconds.
	spent, allowance int64
	gaveUp           bool
}

func (s *search) init(m *model) {
	s.model, s.spent = m, m.setupCost
	s.trail = make([]step, 0, m.cells*(m.size-1))
	s.houseQueue, s.constraintQueue = newQueue(len(m.houses)), newQueue(len(m.constraints))
	s.houseLosses = make([]grid.DigitSet, len(m.houses))
}

// start sets out digits, and reports false if that alone shows them to be wrong.
func (s *search) start(digits grid.Digits) bool {
	s.trail, s.head, s.guesses = s.trail[:0], 0, s.guesses[:0]
	s.schedule, s.gaveUp = newSchedule(s.spent), false
	s.clearQueues()
	s.lemmas.reset()
	s.chooser.reset(s.model)
	s.spent += int64(30 * s.cells)
	if s.impossible {
		return false
	}
	for c := range digits {
		s.candidates[c] = s.all
	}
	for c, d := range digits {
		allowed := s.allowed[c]
		if d != 0 {
			allowed &= d.Set()
		}
		if allowed == 0 {
			return false
		}
		s.restrict(index(c), allowed, cause{kind: byGuess})
	}
	for c := range s.constraints {
		s.constraintQueue.push(int32(c))
	}
	for c := range digits {
		if !s.followArcs(index(c)) {
			return false
		}
	}
	return true
}

// findSolution searches on from the present state until every cell is settled. It
// reports false if no solution is left, or if it gave up.
func (s *search) findSolution() bool {
	for {
		consistent := s.propagate()
		switch {
		case !consistent && !s.leaveDeadEnd():
			return false
		case s.spent > s.allowance:
			s.gaveUp = true
			return false
		case !consistent:
		case s.schedule.due(s.spent):
			s.restart()
		case !s.guess():
			return true
		}
	}
}

// guess settles an open cell on its lowest candidate, and reports false if there
// is no such cell.
func (s *search) guess() bool {
	s.spent += int64(2 * s.cells)
	cell, found := s.chooser.choose(s.candidates[:s.cells])
	if !found {
		return false
	}
	if len(s.guesses) == 0 {
		s.possible = s.candidates
	}
	s.guesses = append(s.guesses, len(s.trail))
	return s.restrict(cell, s.candidates[cell].Min().Set(), cause{kind: byGuess})
}

// leaveDeadEnd reports false if no guess is to blame for the conflict.
func (s *search) leaveDeadEnd() bool {
	if len(s.guesses) == 0 {
		return false
	}
	if s.schedule.learning {
		s.schedule.deadEndsLeft--
		s.chooser.age(1.05)
		return s.learn(false)
	}
	latest := s.trail[s.guesses[len(s.guesses)-1]]
	s.chooser.age(1.0005)
	s.chooser.bump(latest.cell)
	for _, l := range s.conflict {
		s.chooser.bump(l.cell)
	}
	s.backtrack(len(s.guesses) - 1)
	return s.restrict(latest.cell, latest.lost, cause{kind: byRefutation})
}

// excludeSolution rules out the solution on the board, by forbidding the guesses
// that led to it. It reports false if there were none.
func (s *search) excludeSolution() bool {
	s.conflict = s.conflict[:0]
	for _, at := range s.guesses {
		s.conflict = append(s.conflict, literal{s.trail[at].cell, s.trail[at].lost})
	}
	return s.learn(true)
}

// restart drops all guesses, so that what has been learnt can lead to better ones.
// What plain backtracking has refuted under them is kept as lemmas.
func (s *search) restart() {
	if len(s.guesses) > 0 {
		wrongGuesses := s.conflict[:0]
		for _, st := range s.trail[s.guesses[0]:] {
			switch st.cause.kind {
			case byGuess:
				wrongGuesses = append(wrongGuesses, literal{st.cell, st.lost})
			case byRefutation:
				s.lemmas.add(append(wrongGuesses, literal{st.cell, s.all &^ st.lost}), 1)
			}
		}
	}
	s.backtrack(0)
	if s.schedule.learning {
		s.forgetLemmas(s.lemmas.room)
	} else {
		s.forgetLemmas(plainRoom)
	}
}

// backtrack keeps only the first level guesses and what follows from them.
func (s *search) backtrack(level int) {
	if level >= len(s.guesses) {
		return
	}
	for len(s.trail) > s.guesses[level] {
		s.undo()
	}
	s.guesses, s.head = s.guesses[:level], len(s.trail)
	s.clearQueues()
}

// undo takes back the last step and returns it.
func (s *search) undo() step {
	last := s.trail[len(s.trail)-1]
	s.trail = s.trail[:len(s.trail)-1]
	s.candidates[last.cell] = last.left | last.lost
	return last
}
