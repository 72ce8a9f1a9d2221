package setter

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridjudge/gridjudge/grid"
)

// setMetadata takes one of the named texts that come with a puzzle.
func (d *draft) setMetadata(name string, value text) {
	switch name = strings.ToLower(name); name {
	case "title":
		d.Title = plain(value)
	case "author":
		d.Author = plain(value)
	case "rules", "ruleset":
		d.Prose = d.Prose || statesRules(string(value), d.size)
	case "solution":
		d.setSolution(value)
	case "foglight", "fogofwar", "triggereffect":
		d.Fog = true
	case "bgimage":
		d.unread("a background image")
	case "norowcol", "antiknight", "antiking", "nonconsecutive":
		d.unknown(name)
	}
}

// takeCageText reports whether a cage only carries fog or a "name: text" note,
// and takes that in. Notes are kept in cages that a player does not see.
func (d *draft) takeCageText(value text, visible bool) bool {
	if strings.EqualFold(string(value), "FOW") || strings.EqualFold(string(value), "FOGLIGHT") {
		d.Fog = true
		return true
	}
	name, note, found := strings.Cut(string(value), ":")
	if !found || visible && !strings.EqualFold(name, "foglight") {
		return false
	}
	d.setMetadata(name, text(strings.TrimSpace(note)))
	return true
}

// setSolution takes a JSON list or a run of symbols. Anything short of a full
// grid is no claim at all.
func (d *draft) setSolution(value text) {
	const roomPerCell = 16
	if len(value) > roomPerCell*len(d.Sudoku.Digits) {
		return
	}
	var values []text
	if json.Unmarshal([]byte(value), &values) != nil {
		for _, symbol := range value {
			digit, _ := strconv.ParseInt(string(symbol), grid.MaxSize+1, 0)
			values = append(values, text(strconv.FormatInt(digit, 10)))
		}
	}
	if digits, ok := d.digits(values); ok && len(digits) == len(d.Sudoku.Digits) {
		d.Solution = digits
	}
}

// plain returns value on one short line, without invisible characters.
func plain(value text) string {
	visible := []rune(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, strings.Join(strings.Fields(string(value)), " ")))
	if len(visible) > maxTextLength {
		visible = append(visible[:maxTextLength-1], '…')
	}
	return string(visible)
}

// ordinaryWords are enough to state the usual rules, and too few for any other.
const ordinaryWords = `normal standard classic regular usual ordinary basic plain vanilla sudoku rule rules
	apply applies just only and that thats s it is a the all have fun enjoy good luck
	place fill put enter grid with digit digits number numbers from to through in into each every
	row column box region once exactly so contains must`

// statesRules reports whether prose may say more than the usual rules do.
func statesRules(prose string, size int) bool {
	n := strconv.Itoa(size)
	rows, cols := grid.BoxShape(size)
	ordinary := append(strings.Fields(ordinaryWords), "1", n, n+"x"+n, strconv.Itoa(rows)+"x"+strconv.Itoa(cols))
	isBreak := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`.,:;!-–'’"()[]`, r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(strings.ReplaceAll(prose, "×", "x")), isBreak) {
		if !slices.Contains(ordinary, word) {
			return true
		}
	}
	return false
}
