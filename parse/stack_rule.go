package parse

import "slices"

// withoutRules drops what the rows near it show to be a rule or chatter.
func (k kind) withoutRules(rows []row) []row {
	for i := range rows {
		rows[i].blanks, rows[i].marked = k.blanksIn(rows[i].cells)
	}
	for i := range rows {
		row := &rows[i]
		row.stranger = isStranger(rows, i)
		row.rule = !row.marked && !row.guessed && k.isRuleRow(rows, i)
	}
	kept, gap := rows[:0], 0
	for _, row := range rows {
		switch {
		case row.stranger:
		case row.rule:
			gap += row.gap + 1
		default:
			row.gap, gap = row.gap+gap, 0
			kept = append(kept, row)
		}
	}
	return kept
}

// isStranger reports whether rows[i] is part of a sentence, and laid out unlike
// the rows next to it.
func isStranger(rows []row, i int) bool {
	if !inProse(rows[i]) || rows[i].guessed {
		return false
	}
	near := rows[max(i-2, 0):min(i+3, len(rows))]
	alike := 0
	for _, row := range near {
		if row.shape == rows[i].shape && (len(row.cells) == len(rows[i].cells) || !inProse(row)) {
			alike++
		}
	}
	return len(near) > 2 && alike == 1
}

// isRuleRow reports whether rows[i], which has only blanks, writes them unlike
// the rows near it that have marks.
func (k kind) isRuleRow(rows []row, i int) bool {
	var around blankSet
	anyMarked, sameShape := false, false
	for j := max(i-k.size-1, 0); j < min(i+k.size+2, len(rows)); j++ {
		if near := &rows[j]; near.marked {
			around, anyMarked, sameShape = around|near.blanks, true, sameShape || near.shape == rows[i].shape
		}
	}
	own := rows[i].blanks
	return around != 0 && own&around == 0 || anyMarked && own&ruleBlanks != 0 && !sameShape
}

// withoutSpacers drops rules that look just like empty rows, such as nine
// dashes among dash blanks, if they are where a frame has its rules.
func (k kind) withoutSpacers(rows []row) []row {
	if len(rows) <= k.size || len(rows) > 2*k.size+1 {
		return rows
	}
	var fitting [][]row
	for _, every := range slices.Compact([]int{1, k.band, k.size}) {
		for outer := range 2 {
			if kept := k.withoutFrame(rows, every, outer); kept != nil {
				fitting = append(fitting, kept)
			}
		}
	}
	if len(fitting) != 1 {
		return rows
	}
	return fitting[0]
}

// withoutFrame drops a spacer after every so many rows and, if outer is 1, at
// both ends. It returns nil if rows are not laid out so.
func (k kind) withoutFrame(rows []row, every, outer int) []row {
	if len(rows) != k.size+k.size/every-1+2*outer {
		return nil
	}
	var kept []row
	for i, row := range rows {
		if (i+1-outer)%(every+1) != 0 {
			kept = append(kept, row)
		} else if blanks, marked := k.blanksIn(row.cells); marked || blanks&(ruleBlanks|emptyBlank) == 0 {
			return nil
		}
	}
	return kept
}
