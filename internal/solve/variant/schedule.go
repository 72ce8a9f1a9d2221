package variant

import "math/bits"

// A schedule says when to restart, and whether to learn from dead ends.
//
// Learning cuts most searches down many times over, but a dead end then costs about
// four times as much, and on the very hardest puzzles lemmas seldom apply twice. So
// a long search takes turns: one part learning, four parts plain backtracking.
type schedule struct {
	learning bool
	// turnEnds is the spending at which the turn ends; turnLength is that of the
	// latest turn of learning.
	turnEnds, turnLength int64
	// deadEndsLeft counts down to the next restart within a turn of learning.
	deadEndsLeft, restarts int
}

const (
	firstTurn       = 30e6 // nanoseconds
	plainShare      = 4
	restartDeadEnds = 100
)

func newSchedule(spent int64) schedule {
	return schedule{learning: true, turnEnds: spent + firstTurn, turnLength: firstTurn, deadEndsLeft: restartDeadEnds}
}

// due reports whether to restart now, and if so moves the schedule on.
func (sc *schedule) due(spent int64) bool {
	switch {
	case spent > sc.turnEnds && sc.learning:
		sc.learning, sc.turnEnds = false, spent+plainShare*sc.turnLength
	case spent > sc.turnEnds:
		sc.turnLength += sc.turnLength / 2
		sc.learning, sc.turnEnds = true, spent+sc.turnLength
	case !sc.learning || sc.deadEndsLeft > 0:
		return false
	}
	sc.restarts++
	sc.deadEndsLeft = restartDeadEnds * luby(sc.restarts+1)
	return true
}

// luby returns the i-th of 1, 1, 2, 1, 1, 2, 4, 1, …
func luby(i int) int {
	for {
		half := 1 << (bits.Len(uint(i)) - 1)
		if i == 2*half-1 {
			return half
		}
		i -= half - 1
	}
}
