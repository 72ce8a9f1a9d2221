package parse

import (
	"iter"
	"strings"
)

// A dialect is one way to take the signs that are markup to Discord but may
// also be part of a board. Each one that could apply is tried.
type dialect struct {
	bars barMeaning
	// emphasis is "**" or "__" when that is markup and not two blanks.
	emphasis string
}

type barMeaning uint8

const (
	barsHide barMeaning = iota
	barsAreOneWall
	barsAreTwoWalls
)

// minDoubleWalls is the fewest double walls that any board is drawn with.
const minDoubleWalls = 6

func dialects(text string) iter.Seq[dialect] {
	meanings := barMeanings(text)
	emphases := emphasesOf(text)
	return func(yield func(dialect) bool) {
		for _, bars := range meanings {
			for _, emphasis := range emphases {
				if !yield(dialect{bars, emphasis}) {
					return
				}
			}
		}
	}
}

func emphasesOf(text string) []string {
	const bold, underline = "**", "__"
	stars, pairs := strings.Count(text, "*"), strings.Count(text, bold)
	before, _, _ := strings.Cut(text, bold)
	after := text[strings.LastIndexByte(text, '*')+1:]
	wrapsWords := (before == "" || isSpace(before[len(before)-1])) && (after == "" || after[0] <= ' ')
	switch {
	case stars == 4 && pairs == 2 && wrapsWords:
		return []string{bold}
	case pairs >= 2 || pairs == 1 && stars == 2:
		return []string{"", bold}
	case strings.Count(text, underline) >= 2:
		return []string{"", underline}
	}
	return []string{""}
}

func barMeanings(text string) []barMeaning {
	meanings := []barMeaning{barsHide}
	bars := strings.Count(text, spoilerBar)
	wrapsAll := bars == 2 && strings.Index(text, spoilerBar) == strings.IndexByte(text, '|') && strings.LastIndex(text, spoilerBar)+1 == strings.LastIndexByte(text, '|')
	if bars == 0 || wrapsAll {
		return meanings
	}
	if strings.Count(text, " "+spoilerBar+" ") >= minDoubleWalls {
		meanings = append(meanings, barsAreOneWall)
	}
	// Only a table without padding has nothing at all between two walls.
	if strings.Count(text, "|") > 2*bars && !strings.Contains(text, " | ") {
		meanings = append(meanings, barsAreTwoWalls)
	}
	return meanings
}
