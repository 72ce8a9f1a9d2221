package setter

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridjudge/gridjudge/grid"
)

// readCommonKey reports whether key is one that f-puzzles and SudokuPad links both
// may have beside their clues, and takes it in.
func (d *draft) readCommonKey(key string, value json.RawMessage) bool {
	switch key {
	case "id", "cellSize", "settings", "source", "duration", "disabledlogic", "truecandidatesoptions", "successMessage":
		return true
	case "metadata", "metaData":
		var metadata object
		err := json.Unmarshal(value, &metadata)
		for _, name := range metadata.keysInUse() {
			d.readNote(name, textOf(metadata[name]))
		}
		return err == nil
	}
	return d.setText(key, textOf(value))
}

// setText reports whether name is that of a text that comes with a puzzle, and takes it in.
func (d *draft) setText(name string, value text) bool {
	switch name {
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
	case "msgcorrect":
	default:
		return false
	}
	return true
}

// readNote takes one entry of SudokuPad's metadata, and reports whether its name is
// known. Notes of other names are for the editor, and hold no rules.
func (d *draft) readNote(name string, value text) bool {
	switch name = strings.ToLower(name); name {
	case "bgimage":
		d.unread("a background image")
	case "norowcol", "antiknight", "antiking", "nonconsecutive":
		if value != "false" && !d.readSwitch(name, value) {
			d.unknown(name)
		}
	default:
		return d.setText(name, value)
	}
	return true
}

// takeCageText reports whether a cage only carries fog or a "name: text" note,
// and takes that in. In a cage that players see, an unknown name may be a clue.
func (d *draft) takeCageText(value text, visible bool) bool {
	if strings.EqualFold(string(value), "FOW") || strings.EqualFold(string(value), "FOGLIGHT") {
		d.Fog = true
		return true
	}
	name, note, found := strings.Cut(string(value), ":")
	return found && (d.readNote(name, text(strings.TrimSpace(note))) || !visible)
}

// setSolution takes a list of numbers or a run of symbols. Anything short of a full
// grid is no claim at all.
func (d *draft) setSolution(value text) {
	const roomPerCell = 16
	if len(value) > roomPerCell*len(d.Sudoku.Digits) {
		return
	}
	if strings.Contains(string(value), ",") {
		value = "[" + text(strings.Trim(string(value), "[]")) + "]"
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
	row rows column columns box boxes region regions empty cell cells once exactly so contain contains appear appears must`

// noRules is what SudokuPad writes when it converts a link without prose.
const noRules = "No rules provided for this puzzle. Please check the related video or website for rules."

// statesRules reports whether prose may say more than the usual rules do.
func statesRules(prose string, size int) bool {
	const longestOrdinary = 1000
	switch {
	case prose == noRules:
		return false
	case len(prose) > longestOrdinary:
		return true
	}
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
