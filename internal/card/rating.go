package card

import (
	"fmt"

	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/rate"
)

// rating is a puzzle's rating in brief, such as "SE 7.2", or "" if it has none.
func rating(r *judge.Report) string {
	switch {
	case r.Rating == nil:
		return ""
	case r.Rating.AtLeast:
		return "SE at least " + r.Rating.Level.String()
	default:
		return "SE " + r.Rating.Level.String()
	}
}

// difficulty is a puzzle's rating as a sentence, or "" if it has none.
func difficulty(r *judge.Report) string {
	if r.Rating == nil {
		return ""
	}
	word, technique := r.Rating.Level.Word(), r.Rating.Hardest.String()
	if r.Rating.AtLeast {
		technique += ", or a harder one"
		if r.Rating.Level < rate.Extreme {
			word += " or above"
		}
	}
	return fmt.Sprintf("Difficulty: %s (%s). Hardest technique needed: %s.", word, rating(r), technique)
}
