package judge

// A Requirement is what a board must be to pass. Its value is the word that
// users give for it.
type Requirement string

// The requirements, each stricter than the last.
const (
	RequireValid    Requirement = "valid"
	RequireSolvable Requirement = "solvable"
	RequireUnique   Requirement = "unique"
)

// Requirements lists them all.
var Requirements = []Requirement{RequireValid, RequireSolvable, RequireUnique}

// An Outcome is whether a board meets a requirement.
type Outcome uint8

// The outcomes.
const (
	Undecided Outcome = iota // unreadable, out of budget, or up to rules that we can't see
	Met
	Unmet
)

// Meets says whether the board, as it stands, is shown to meet req. A legal
// tic-tac-toe board meets them all.
func (r *Report) Meets(req Requirement) Outcome {
	switch {
	case r.CertainlyBroken():
		return Unmet
	case !r.Valid():
		return Undecided
	case req == RequireValid, r.TicTacToe != nil, r.Solutions == Unique:
		return Met
	case r.Solutions == Multiple && req == RequireSolvable:
		return Met
	case r.Solutions == Multiple, r.Solutions == None:
		return Unmet
	default:
		return Undecided
	}
}
