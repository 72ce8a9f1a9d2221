package shell

import (
	"encoding/json"
	"strconv"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/validate"
)

// An object is a JSON object being appended to a buffer. Reflection would cost
// as much as solving an easy puzzle does, so the keys that every board has are
// written directly; their values never need escaping.
type object []byte

func (o object) key(name string) object {
	return append(append(append(o, `,"`...), name...), `":`...)
}

// word adds a string of our own that has nothing to escape.
func (o object) word(name, value string) object {
	return append(append(append(o.key(name), '"'), value...), '"')
}

// text adds any string.
func (o object) text(name, value string) object {
	encoded, _ := json.Marshal(value) // a string always encodes
	return append(o.key(name), encoded...)
}

// texts adds a list of any strings, unless it is empty.
func (o object) texts(name string, values []string) object {
	if len(values) == 0 {
		return o
	}
	encoded, _ := json.Marshal(values) // strings always encode
	return append(o.key(name), encoded...)
}

func (o object) cells(name string, cells []grid.Cell) object {
	o = append(o.key(name), '[')
	for i, cell := range cells {
		if i > 0 {
			o = append(o, ',')
		}
		o = append(append(append(o, '"'), cell.String()...), '"')
	}
	return append(o, ']')
}

func appendErrorJSON(out []byte, file string, r *judge.Report) []byte {
	encoded, _ := json.Marshal(struct { // plain data always encodes
		Error string `json:"error"`
		File  string `json:"file,omitempty"`
		Line  int    `json:"line,omitempty"`
	}{card.Cause(r), file, r.Line})
	return append(append(out, encoded...), '\n')
}

func appendJSON(out []byte, file string, r *judge.Report, c cards) []byte {
	o := object(append(append(append(out, `{"kind":"`...), card.Kind(r)...), '"'))
	if file != "" {
		o = o.text("file", file)
	}
	o = strconv.AppendInt(o.key("line"), int64(r.Line), 10)
	o = append(card.AppendCells(append(o.key("cells"), '"'), r), '"')
	o = strconv.AppendBool(o.key("valid"), r.Valid())
	o = o.cells("conflicts", validate.Cells(r.Faults)).texts("faults", card.Conflicts(r))
	if r.Game != nil {
		o = o.game(r.Game)
	} else {
		o = o.sudoku(r)
	}
	o = o.card("why", c.why).card("hint", c.hint).card("steps", c.steps).card("reveal", c.solution)
	return append(o, "}\n"...)
}

func (o object) sudoku(r *judge.Report) object {
	if r.Solutions != judge.NotCounted {
		o = o.word("solutions", string(r.Solutions))
	}
	if r.Solutions == judge.Unique {
		o = append(r.Solution.AppendTo(append(o.key("solution"), '"')), '"')
	}
	if r.Rating != nil {
		name := "rating"
		if r.Rating.AtLeast {
			name = "rating_at_least"
		}
		o = append(o.key(name), r.Rating.Level.String()...).word("technique", r.Rating.Hardest.String())
	}
	if r.Fingerprint != nil {
		o = o.word("fingerprint", r.Fingerprint.String())
	}
	if r.Sudoku.HasProgress() {
		o = o.word("givens", r.Sudoku.Givens().String())
	}
	if r.HasUnseenRules() {
		o = o.texts("not_checked", r.UnseenReasons())
	}
	if r.Visible != r.Solutions {
		o = o.word("solutions_by_visible_rules", string(r.Visible))
	}
	if r.Setter != nil {
		o = o.text("title", r.Setter.Title).text("author", r.Setter.Author)
	}
	if matches, compared := r.ClaimMatches(); compared {
		o = strconv.AppendBool(o.key("matches_link"), matches)
	}
	return o
}

func (o object) game(game *judge.Game) object {
	if game.Winner != grid.Blank {
		o = o.word("winner", game.Winner.String())
	}
	if game.ToMove != grid.Blank {
		o = o.word("to_move", game.ToMove.String())
	}
	if len(game.Moves) > 0 {
		o = o.cells("moves", game.Moves)
	}
	return o
}

// card adds a card, unless it is nil, as a list of its title and sentences.
func (o object) card(name string, c *card.Card) object {
	if c == nil {
		return o
	}
	lines := []string{c.Title}
	for _, p := range c.Paragraphs {
		if p.Text != "" {
			lines = append(lines, p.Text)
		}
		lines = append(lines, p.Items...)
		if p.Code != "" {
			lines = append(lines, p.Code)
		}
	}
	return o.texts(name, lines)
}
