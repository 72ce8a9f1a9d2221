package parse

import "strings"

const (
	brackets = "[{(]})"
	// maxListGap is the most text between two rows of a list: room for a comment.
	maxListGap = 40
)

// findLists finds boards written in code. Only the innermost lists matter:
// each is a row, a list of row strings, or a whole board.
func (r *reader) findLists() {
	r.enclosed = true
	defer func() { r.enclosed = false }()
	var stack []row
	endStack := func() {
		r.readFields(stack)
		stack = stack[:0]
	}
	open := -1
	for at := 0; ; at++ {
		next := strings.IndexAny(r.text[at:], brackets)
		if next < 0 {
			break
		}
		at += next
		closes := strings.IndexByte(brackets, r.text[at]) >= len(brackets)/2
		switch {
		case !closes && open < 0 && (len(stack) == 0 || at-stack[len(stack)-1].end <= maxListGap):
			open = at
		case !closes:
			endStack()
			open = at
		case open < 0:
			endStack()
		default:
			list := row{cells: listItems(r.text[open+1 : at]), start: open, end: at + 1}
			if rows := r.rowStrings(list); rows != nil {
				endStack()
				r.readStack(rows)
			} else if len(list.cells) > 1 {
				stack = appendDoubling(stack, list)
			}
			open = -1
		}
	}
	endStack()
}

// listItems splits at commas or, if there are none, at spaces. Strings keep
// their quotes.
func listItems(text string) []string {
	if text = strings.TrimSpace(text); text == "" {
		return nil
	}
	separators := " \n\t"
	if strings.Contains(text, ",") {
		separators = ","
	}
	var items []string
	for text != "" {
		quoted := 0
		if text[0] == '"' || text[0] == '\'' {
			quoted = strings.IndexByte(text[1:min(len(text), maxListGap)], text[0]) + 1
		}
		length := strings.IndexAny(text[quoted:], separators)
		if length < 0 {
			return append(items, text)
		}
		items = append(items, strings.TrimSpace(text[:quoted+length]))
		text = strings.TrimSpace(text[quoted+length+1:])
	}
	return items
}

// rowStrings returns the rows of a list such as ["XOX","O O","XOX"], or nil.
func (k kind) rowStrings(list row) []row {
	var rows []row
	near := 0
	for _, item := range list.cells {
		text, quoted := unquote(item)
		if !quoted || len(text) >= 2*k.size-1 && k.size > ticTacToe.size || len(text) > k.area() {
			return nil
		}
		cells := strings.Split(text, "")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if k.nearRow(len(cells)) && !allDigits(strings.TrimPrefix(text, "1")) || len(cells) == k.size {
			near++
		}
		rows = append(rows, row{cells: cells, start: list.start, end: list.end, joined: true, shape: shape{grouping: packedRow}})
	}
	if 2*near <= len(rows) || len(rows) > 2*k.size-1 {
		return nil
	}
	return rows
}
