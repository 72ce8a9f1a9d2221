package parse

import (
	"slices"
	"strings"
)

// A spoilerState is the markup that is open at some place in a text. A spoiler
// that is never closed counts too: hiding too much leaks nothing.
type spoilerState struct {
	open bool
	// code is the backticks that will end the code we are in, or "".
	code string
	// openInCode is a spoiler inside code. Discord shows it, but it was meant.
	openInCode bool
}

func (s *spoilerState) hidden() bool { return s.open || s.openInCode }

// A bar is one "||", with the state after it.
type bar struct {
	at     int
	inCode bool
	after  spoilerState
}

// bars are the places where a passage's spoilers change, after one for its start.
type bars []bar

// scan lists the bars of text and moves the state past it.
func (s *spoilerState) scan(text string) bars {
	found := bars{{at: -len(spoilerBar) - 1, after: *s}}
	lastFence, lastTick := strings.LastIndex(text, fence), strings.LastIndexByte(text, '`')
	for at := 0; at < len(text); at++ {
		switch rest := text[at:]; {
		case rest[0] == '\\' && s.code == "":
			at++
		case rest[0] == '`':
			ticks := 1
			for ticks < min(len(fence), len(rest)) && rest[ticks] == '`' {
				ticks++
			}
			at += ticks - 1
			if s.code == "" && (ticks == len(fence) || at < lastTick) {
				s.code = fence[:ticks]
			} else if ticks >= len(s.code) {
				s.code, s.openInCode = "", false
				found = append(found, bar{at: at, inCode: true, after: *s})
			}
		case strings.HasPrefix(rest, spoilerBar):
			inCode := s.code != "" && (s.code != fence || at < lastFence)
			s.open, s.openInCode = s.open != !inCode, s.openInCode != inCode
			found = append(found, bar{at: at, inCode: inCode, after: *s})
			at++
		}
	}
	return found
}

// cover reports whether a spoiler covers any part of f.
func (b bars) cover(f finding) bool {
	byPlace := func(b bar, at int) int { return b.at - at }
	first, _ := slices.BinarySearchFunc(b, f.start, byPlace)
	end, _ := slices.BinarySearchFunc(b, f.end, byPlace)
	before, within := b[first-1], b[first:end]
	// Bars that hug the board count even if a stray pair before them upset the pairing.
	hugged := !before.inCode && before.at+len(spoilerBar) == f.start && end < len(b) && b[end].at == f.end
	if before.after.open || hugged || slices.ContainsFunc(within, func(b bar) bool { return !b.inCode }) {
		return true
	}
	opens := slices.ContainsFunc(within, func(b bar) bool { return b.after.openInCode })
	return (before.after.openInCode || opens) && !within.areWalls(before.after.openInCode)
}

// areWalls reports whether bars in code are the double walls between the boxes
// of a sudoku, and not spoilers round its rows or cells.
func (b bars) areWalls(framed bool) bool {
	perRow := 2
	if framed {
		perRow = 4
	}
	for i := 1; i < len(b); i++ {
		if b[i-1].after.openInCode && b[i].at-b[i-1].at == len("||5") {
			return false
		}
	}
	return len(b) >= perRow*(classic.size-1)
}
