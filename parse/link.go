package parse

import (
	"iter"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/gridjudge/gridjudge/internal/work"
	"github.com/gridjudge/gridjudge/parse/internal/setter"
)

const (
	// maxHost bounds the look back from a slash for the start of its link.
	maxHost = 80
	// minPayloadPart is the shortest piece of a payload that is not taken for a word.
	minPayloadPart = 12
	// maxPayloadParts bounds the words that are tried as the rest of a payload.
	maxPayloadParts = 256
)

// A setter's link can unpack to far more than its length, so a text has a budget
// for them. Each link adds to it several times what a usual one costs.
const (
	linkAllowance                    = work.Second
	linkAllowancePerByte             = 2 * work.Microsecond
	noLinkLimit          work.Budget = math.MaxInt64 / 2
)

// A link is the place of an address, or of a bare sudoku.coach code, in a text.
type link struct{ start, end int }

// linksIn yields the links of text. One without a scheme must have a path.
func linksIn(text string) iter.Seq[link] {
	return func(yield func(link) bool) {
		for at, done := 0, 0; at < len(text); at++ {
			start := -1
			if text[at] == '/' {
				start = linkStart(text, done, at)
			} else if text[at] == coachPrefix[0] && strings.HasPrefix(text[at:], coachPrefix) {
				start = at
			}
			if start < 0 {
				continue
			}
			done = linkEnd(text, at)
			if !yield(link{start, done}) {
				return
			}
			at = done - 1
		}
	}
}

// linkStart returns where the link starts whose first slash is at a place, or -1.
func linkStart(text string, floor, slash int) int {
	floor = max(floor, slash-maxHost)
	if slash > floor && text[slash-1] == ':' && strings.HasPrefix(text[slash:], "//") {
		for _, scheme := range []string{"https:", "http:", "sudokupad:"} {
			if start := slash - len(scheme); start >= floor && strings.EqualFold(text[start:slash], scheme) {
				return start
			}
		}
	}
	start := slash
	for start > floor && (isLetter(text[start-1]) || isDigit(text[start-1]) || text[start-1] == '.' || text[start-1] == '-') {
		start--
	}
	host := strings.TrimLeft(text[start:slash], ".-")
	switch host[strings.LastIndexByte(host, '.')+1:] {
	case "com", "org", "net", "app", "coach", "io", "de", "be", "ly", "gg", "uk":
		if strings.Contains(host, ".") {
			return slash - len(host)
		}
	}
	return -1
}

func linkEnd(text string, at int) int {
	from := at
	for at < len(text) {
		r, length := utf8.DecodeRuneInString(text[at:])
		if r <= ' ' || r < utf8.RuneSelf && strings.IndexByte("<>|()[]\"'`", text[at]) >= 0 || r >= utf8.RuneSelf && r != '…' {
			break
		}
		at += length
	}
	// Dots and underscores may be blanks, so they are left to each site.
	return from + max(len(strings.TrimRight(text[from:at], ",;:!?*~\\")), 1)
}

func holdsPuzzleLink(text string) bool {
	for l := range linksIn(text) {
		if address := text[l.start:l.end]; siteOf(address) != nil || setter.Recognises(address) {
			return true
		}
	}
	return false
}

// readLinks returns every link, since none may be taken for cells, and the
// boards or refusals of those that lead to puzzles.
func (p passage) readLinks() (links []cutout, found []finding) {
	for l := range linksIn(p.text) {
		if len(links) > 0 && l.start < links[len(links)-1].end {
			continue
		}
		// In "[text](address)" only the address counts, even if the text is one too.
		if p.game != TicTacToe && !strings.HasPrefix(p.text[l.end:], "](") {
			var paste Paste
			switch paste, l.end = readLink(p.text, l, p.linkBudget); {
			case paste.Err != nil && paste.Err.Problem == NoBoard:
				if p.game == Sudoku {
					found = append(found, finding{Paste: paste, start: l.start, end: l.end, rank: rankLastResort})
				}
			case paste != Paste{}:
				found = append(found, finding{Paste: paste, start: maskStart(p.text, l), end: l.end, rank: rankCertain})
			}
		}
		links = append(links, cutout{l.start, l.end, linkStandIn})
	}
	return links, found
}

// maskStart returns where the "[text](" before a link starts if that text is
// in a spoiler, and otherwise where the link does.
func maskStart(text string, l link) int {
	if before, masked := strings.CutSuffix(strings.TrimSuffix(text[:l.start], "<"), spoilerBar+"]("); masked {
		return len(before)
	}
	return l.start
}

// readLink returns what l holds, or nothing if it is no puzzle link, and where
// it turned out to end.
func readLink(text string, l link, budget *work.Budget) (Paste, int) {
	address := strings.ReplaceAll(strings.ReplaceAll(text[l.start:l.end], `\`, ""), "…", "...")
	if read := siteOf(address); read != nil {
		return read(address), l.end
	}
	if address = strings.TrimRight(address, "._"); !setter.Recognises(address) {
		return Paste{}, l.end
	}
	*budget += work.Budget(len(address)) * linkAllowancePerByte
	puzzle, err := setter.DecodeWithin(address, budget)
	if err != nil {
		// Some programs turn each '+' of a payload into a space.
		tried, end := payloadParts(text, l.end)
		if tried == l.end {
			return unreadable("%s", err), l.end
		}
		var again error
		if puzzle, again = setter.DecodeWithin(address+text[l.end:tried], budget); again != nil {
			return unreadable("%s", err), end
		}
		l.end = end
	}
	return Paste{Sudoku: puzzle.Sudoku, Setter: &Setter{
		Title: puzzle.Title, Author: puzzle.Author, Fog: puzzle.Fog, Prose: puzzle.Prose,
		Unread: puzzle.Unread, Solution: puzzle.Solution,
	}}, l.end
}

// payloadParts returns the end of the words after a place that could continue a
// payload, and the end of the last that can't be chatter or a board.
func payloadParts(text string, at int) (possible, sure int) {
	possible, sure = at, at
	for parts := 0; parts < maxPayloadParts && strings.HasPrefix(text[possible:], " "); parts++ {
		end := possible + 1
		for end < len(text) && (isLetter(text[end]) || isDigit(text[end]) || strings.IndexByte("+/=%", text[end]) >= 0) {
			end++
		}
		part := text[possible+1 : end]
		if len(part) >= minPayloadPart && !allDigits(part) || strings.HasSuffix(part, "=") {
			sure = end
		}
		possible = end
	}
	return possible, sure
}

func unreadable(format string, args ...any) Paste {
	return Paste{Err: refusal(UnreadableLink, Sudoku, format, args...)}
}
