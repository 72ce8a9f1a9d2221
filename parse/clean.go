package parse

import (
	"bytes"
	"slices"
	"strings"
)

const (
	spoilerBar = "||"
	fence      = "```"
	signOff    = "xoxo"
)

// A view is a text with the chat client's work undone: no markup and no links,
// and one ASCII byte for each cell, wall and space.
type view struct {
	dialect
	text string
	// origin holds the place in the raw text of each byte.
	origin []int32
}

type cleaner struct {
	dialect
	raw    string
	out    []byte
	origin []int32
	// flat is set for a message that may have lost its newlines.
	flat             bool
	inCode, longCode bool
	openedAt         int // Where the open spoiler's content starts, or 0.
}

// A cutout is a part of the raw text that is dealt with, and what takes its place.
type cutout struct {
	start, end int
	standIn    string
}

const (
	linkStandIn = " "
	// divider is a line of prose, which no board runs across.
	divider = "\nprose\n"
)

func clean(raw string, cutouts []cutout, d dialect) view {
	c := cleaner{dialect: d, raw: raw, out: make([]byte, 0, len(raw)), origin: make([]int32, 0, len(raw))}
	c.flat = !strings.Contains(strings.TrimSpace(raw), "\n")
	for at := 0; at < len(raw); {
		var plain string
		var length int
		if len(cutouts) > 0 && at >= cutouts[0].start {
			plain, length = cutouts[0].standIn, max(cutouts[0].end-at, 0)
			cutouts = cutouts[1:]
		} else if plain, length = c.markup(at); length == 0 {
			plain, length = glyph(raw[at:])
		}
		for i := range len(plain) {
			c.out, c.origin = append(c.out, plain[i]), append(c.origin, int32(at))
		}
		at += length
	}
	return view{dialect: d, text: string(c.out), origin: c.origin}
}

// markup returns what replaces the Markdown at a place, or chatter there that
// looks like cells, and its length or 0.
func (c *cleaner) markup(at int) (string, int) {
	switch rest := c.raw[at:]; rest[0] {
	case '`':
		length := leading(rest, "`")
		if c.flat && (length >= len(fence) || c.boundsLongCode(at, length)) {
			c.dropLostNewline()
			if leading(rest[length:], " ")%len(lostTab) != 0 {
				length++
			}
			return divider, length
		}
		return c.boundary(at + length), length
	case '>':
		for _, quote := range []string{"> ", ">>> ", ">\n"} {
			if !c.afterSpace() || !strings.HasPrefix(rest, quote) {
				continue
			}
			if c.flat && len(c.out) > 0 {
				c.dropLostNewline()
				return "\n", len(quote)
			}
			return "", len(strings.TrimSuffix(quote, "\n"))
		}
	case 'X', 'O':
		if c.afterSpace() && isTalkOfAPlayer(rest[1:]) {
			return "player", 1
		}
	case 'x':
		if c.afterSpace() && strings.HasPrefix(rest, signOff) && strings.TrimSpace(rest[len(signOff):]) == "" {
			return "regards", len(signOff)
		}
	case '|':
		if strings.HasPrefix(rest, spoilerBar) {
			return c.doubleBar(at)
		}
	case '*', '_', '~':
		if strings.HasPrefix(rest, "~~") || c.emphasis != "" && strings.HasPrefix(rest, c.emphasis) {
			return "", 2
		}
	}
	return "", 0
}

// boundsLongCode reports whether the ticks at a place open or close inline code
// that is too long to be a mere row.
func (c *cleaner) boundsLongCode(at, length int) bool {
	if c.inCode = !c.inCode; c.inCode {
		c.longCode = strings.IndexByte(c.raw[at+length:], '`') >= 2*classicCells-1
	}
	return c.longCode
}

// dropLostNewline takes back the space before markup that once started a line,
// unless it is part of a lost tab.
func (c *cleaner) dropLostNewline() {
	if last := len(c.out) - 1; (len(c.out)-len(bytes.TrimRight(c.out, " ")))%len(lostTab) != 0 {
		c.out, c.origin = c.out[:last], c.origin[:last]
	}
}

// isTalkOfAPlayer reports whether the text after an X or O shows it to be no cell.
func isTalkOfAPlayer(after string) bool {
	if len(after) < len(" won") || after[0] != ' ' || after[1] < 'a' {
		return false
	}
	return slices.ContainsFunc([]string{"to move", "to play", "to go", "wins", "won", "moves", "plays", "starts", "goes", "went"}, func(verb string) bool {
		return strings.HasPrefix(after[1:], verb) && letterRun(after[1+len(verb):]) == 0
	})
}

func (c *cleaner) doubleBar(at int) (string, int) {
	switch besideCode := strings.HasSuffix(c.raw[:at], fence) || strings.HasPrefix(c.raw[at:], spoilerBar+fence); {
	case besideCode:
	case c.bars == barsAreOneWall:
		return "|", leading(c.raw[at:], "|")
	case c.bars == barsAreTwoWalls:
		return "", 0
	}
	after, opened := at+len(spoilerBar), c.openedAt
	if opened == 0 {
		c.openedAt = after
		return "", len(spoilerBar)
	}
	// A full stop after a whole hidden board is no blank.
	if c.openedAt = 0; at-opened >= classicCells && !strings.HasPrefix(c.raw[after:], "|") {
		return c.boundary(after), len(spoilerBar)
	}
	return "", len(spoilerBar)
}

// boundary keeps apart the words on both sides of markup that ends at a place,
// without adding to any spaces, which may be blanks.
func (c *cleaner) boundary(end int) string {
	if c.afterSpace() || end == len(c.raw) || isSpace(c.raw[end]) || c.raw[end] == '|' {
		return ""
	}
	return " "
}

func (c *cleaner) afterSpace() bool { return len(c.out) == 0 || isSpace(c.out[len(c.out)-1]) }
